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

#[tokio::test]
async fn a_forums_post_has_its_own_party_and_settings_or_else_the_forums() {
    let (_bot, forum) = table().await;
    let [first, second] = [601, 602].map(|post| forum.in_forum_post(post).manager());
    forum.say("/party add check:4DX Old").await;
    second
        .say("/settings channel game:dx compact:true whole_forum:true")
        .await;
    first.say("/party list").await.says("Old");
    first.say("/odds check:2D").await.says("2D10");

    first.say("/party add check:5DX New").await.says("1 in all");
    first
        .say("/settings channel game:plain")
        .await
        .says("This post's");
    first.say("/party list").await.says("New");
    assert!(first.say("/odds check:2D").await.says("2D6").file.is_none());
    second.say("/odds check:2D").await.says("2D10");
    second.say("/party remove").await.says("Old");
    first.say("/party list").await.says("New");
}

#[tokio::test]
async fn a_check_too_heavy_for_its_odds_cannot_join() {
    let (_bot, player) = table().await;
    player
        .say("/party add check:200D1000KH199")
        .await
        .privately("100 ms");
    player.say("/party list").await.says("no party yet");
}

#[tokio::test]
async fn a_character_is_seen_only_after_joining_in_public() {
    let (_bot, gm) = table().await;
    let player = gm.discord.player(2);
    gm.say("/character new stats:黒幕 HP180 攻撃24DX6+9[攻40]")
        .await
        .privately("黒幕");
    gm.say("/character set variable:HP value:150")
        .await
        .privately("180 → 150");
    player.say("/gm boss").await.privately("no party yet");

    let imported = crate::characters::import(&player, crate::characters::YTSHEET).await;
    gm.click(&imported, "Join the party")
        .await
        .privately("person who asked");
    assert!(
        !player
            .click(&imported, "Join the party")
            .await
            .says("試験 & 甲")
            .is_private()
    );
    gm.say("/party add check:蓮 HP26 侵蝕40 攻撃6DX8[攻7]")
        .await;
    player
        .say("/party list")
        .await
        .says("HP **27/27**")
        .says("HP **26/26**");
    let boss = player.say("/gm boss").await;
    assert!(
        boss.parts()[2].starts_with("Party: 試験 & 甲, 蓮") && !boss.text().contains("黒幕"),
        "{}",
        boss.text()
    );
}
