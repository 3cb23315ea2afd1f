//! Floods, and stopping.

use crate::stand_in::Discord;
#[cfg(unix)]
use {crate::stand_in::Fault, crate::table, std::sync::Arc, tokio::sync::Notify};

const QUESTION: &str = "/odds check:2D6>=7";

#[tokio::test]
async fn too_many_commands_get_a_polite_private_message() {
    let discord = Discord::start(1).await;
    let _bot = discord.serve(&[("RATE_LIMIT_PER_MINUTE", "1")]).await;
    let player = discord.player(1);
    player.say(QUESTION).await.says("58.33%");
    player.japanese().say(QUESTION).await.privately("速すぎる");
    discord.player(2).say(QUESTION).await.says("58.33%");
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_finishes_the_replies_in_flight() {
    let (mut bot, player) = table().await;
    let release = Arc::new(Notify::new());
    player
        .discord
        .state()
        .faults
        .extend([Fault::Hold(Arc::clone(&release)), Fault::Wait(1.0)]);
    let held = player.start_saying(QUESTION);
    let retried = player.start_saying(QUESTION);
    player.discord.until(|state| state.faults.is_empty()).await;
    bot.terminate().await;
    bot.logs("shutting down").await;
    release.notify_one();
    held.await.says("58.33%");
    retried.await.says("58.33%");
    assert_eq!(bot.exit().await.code(), Some(0));
    assert_eq!(player.discord.state().goodbyes, [1000]);
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_exits_cleanly_before_a_connection_exists() {
    let discord = Discord::start(1).await;
    discord.state().silent = true;
    let mut bot = discord.launch(&[], &[]);
    discord.until(|state| state.connections > 0).await;
    bot.terminate().await;
    assert_eq!(bot.exit().await.code(), Some(0));

    let never_answers = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut bot = discord.launch(
        &[],
        &[(
            "DISCORD_API_PROXY",
            &format!("http://{}", never_answers.local_addr().unwrap()),
        )],
    );
    let _first_request = never_answers.accept().await;
    bot.terminate().await;
    assert_eq!(bot.exit().await.code(), Some(0));
}
