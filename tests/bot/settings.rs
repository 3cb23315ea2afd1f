//! A server's and a channel's settings.

use crate::stand_in::Player;
use crate::table;

#[tokio::test]
async fn a_channel_overrides_its_server_and_only_managers_change_either() {
    let (mut bot, player) = table().await;
    player
        .say("/settings server language:ja")
        .await
        .privately("Manage Server");
    player
        .say("/settings channel game:dx")
        .await
        .privately("Manage Channels");
    player
        .manager()
        .say("/settings server language:ja compact:true")
        .await
        .says("日本語");
    player
        .manager()
        .say("/settings channel game:dx compact:false")
        .await
        .says("ダブルクロス");
    bot.restart().await;
    let here = Player {
        thread: Some(601),
        ..player.clone()
    }
    .say("/odds check:2D")
    .await;
    assert!(here.says("2D10　期待値").file.is_some());
    let next_door = Player {
        channel: 700,
        ..player.clone()
    };
    player.say("/preset save name:damage check:3D+5").await;
    next_door.say("/odds check:damage").await.says("3D10+5");
    assert!(
        next_door
            .say("/odds check:2D")
            .await
            .says("2D6　期待値")
            .file
            .is_none()
    );
    assert!(next_door.say("/utakaze chart").await.file.is_some());
    Player {
        guild: Some(501),
        channel: 800,
        ..player.clone()
    }
    .say("/odds check:2D")
    .await
    .says("2D6 · average");
    player
        .manager()
        .say("/settings channel language:auto game:default")
        .await;
    player
        .say("/settings show")
        .await
        .privately("Each asker's own")
        .says("Ordinary dice");
}

#[tokio::test]
async fn a_manager_erases_the_server_after_a_confirmation() {
    let (_bot, player) = table().await;
    player.manager().say("/settings channel game:dx").await;
    player.say("/party add check:4DX").await;
    player.say("/preset save name:mine check:2D6").await;
    player
        .say("/forget scope:server")
        .await
        .privately("Manage Server");
    Player {
        guild: None,
        ..player.clone()
    }
    .say("/forget scope:server")
    .await
    .privately("only works in a server");
    let question = player.manager().say("/forget scope:server").await;
    player
        .click(&question, "Erase")
        .await
        .privately("Manage Server");
    player
        .manager()
        .click(&question, "Erase")
        .await
        .says("Erased");
    player.say("/party list").await.says("no party yet");
    player.say("/odds check:2D").await.says("2D6");
    player.say("/preset list").await.says("mine");
}

#[tokio::test]
async fn a_reply_that_automod_blocks_is_explained() {
    let (_bot, player) = table().await;
    player
        .discord
        .state()
        .faults
        .push_back(crate::stand_in::Fault::Status(400, 200_000));
    player
        .say("/roll check:2D6 rude")
        .await
        .privately("AutoMod");
}
