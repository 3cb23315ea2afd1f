//! A channel's party.

use crate::stand_in::Player;
use crate::table;

#[tokio::test]
async fn a_party_belongs_to_its_channel_and_its_threads() {
    let (mut bot, player) = table().await;
    player.say("/gm difficulty").await.privately("no party yet");
    player
        .say("/party add check:3DX")
        .await
        .says("**player1** 3DX10");
    player
        .say("/party add check:8DX8+2 Aoi")
        .await
        .says("That replaces: **player1** 3DX10");
    let in_thread = Player {
        user: 2,
        thread: Some(601),
        ..player.clone()
    };
    in_thread
        .say("/party add check:4DX Ren、5DX Mao")
        .await
        .says("3 in all");
    in_thread
        .say("/party add check:S4DX")
        .await
        .privately("secret");
    player
        .discord
        .player(3)
        .say(&format!("/party add check:{}", "2DX,".repeat(10)))
        .await
        .privately("1 to 12");
    bot.restart().await;
    in_thread
        .say("/gm difficulty target:10")
        .await
        .privately("Aoi")
        .says("Ren")
        .says("Mao");
    Player {
        channel: 700,
        ..player
    }
    .say("/party list")
    .await
    .says("no party yet");
}

#[tokio::test]
async fn removing_someone_else_takes_manage_channels() {
    let (_bot, player) = table().await;
    let other = player.discord.player(2);
    player.say("/party add check:8DX Aoi").await;
    other.say("/party add check:4DX Ren, 5DX Mao").await;
    assert_eq!(
        player.suggest("/party remove name:r").await.choices(),
        [("Ren", "Ren")]
    );
    player
        .say("/party remove name:ren")
        .await
        .privately("Manage Channels");
    player
        .say("/party clear")
        .await
        .privately("Manage Channels");
    player.say("/party list").await.says("(3)");
    player.say("/party remove").await.says("Aoi");
    player
        .manager()
        .say("/party remove name:ＲＥＮ")
        .await
        .says("Ren");
    player.manager().say("/party clear").await.says("Mao");
}
