//! Starting, stopping, and what Discord does to a bot in between.

use crate::stand_in::{Discord, Fault, Frame, eventually};
use crate::table;
use std::sync::Arc;
use tokio::sync::Notify;

const QUESTION: &str = "/odds check:2D6>=7";

#[tokio::test]
async fn a_start_that_cannot_work_exits_with_one_clear_line() {
    for (setting, broken, words) in [
        (("DISCORD_TOKEN", "wrong-secret"), None, "refused the token"),
        (("SHARD_COUNT", "many"), None, "`shard_count`"),
        (
            ("DATABASE_URL", "postgres://a:db-secret@127.0.0.1:x/b"),
            None,
            "`database_url`",
        ),
        (("LOG_LEVEL", "info"), Some(("gateway/bot", 502)), "502"),
        (
            ("LOG_LEVEL", "info"),
            Some(("applications/1001/commands", 400)),
            "400",
        ),
    ] {
        let discord = Discord::start(1).await;
        discord.state().broken = broken;
        let mut bot = discord.launch(&["serve"], &[setting]);
        assert_eq!(bot.exit().await.code(), Some(1));
        assert!(
            bot.log().contains(words) && bot.log().lines().count() == 1,
            "{}",
            bot.log()
        );
        assert_eq!(discord.state().connections, 0);
    }
}

#[tokio::test]
async fn check_says_what_to_mend() {
    let discord = Discord::start(1).await;
    let mut sound = discord.launch(&["check"], &[]);
    assert!(sound.exit().await.success() && sound.log().matches("ok ").count() == 3);
    let mut faulty = discord.launch(
        &["check"],
        &[
            ("DISCORD_TOKEN", "wrong-secret"),
            ("DATABASE_URL", "sqlite:no/such/folder.db"),
        ],
    );
    assert_eq!(faulty.exit().await.code(), Some(1));
    assert!(
        faulty.log().contains("folder must exist") && faulty.log().contains("refused the token")
    );
    assert_eq!(discord.state().connections, 0);
}

#[tokio::test]
async fn a_dropped_gateway_resumes_and_health_follows_it() {
    let discord = Discord::start(1).await;
    let bot = discord.serve(&[("HTTP_LISTEN", "0")]).await;
    let address = bot
        .log()
        .split("metrics at http://")
        .nth(1)
        .unwrap()
        .lines()
        .next()
        .unwrap()
        .to_owned();
    assert!(address.starts_with("127.0.0.1:"));
    let healthy = async || bot.beside("health", ("HTTP_LISTEN", &address)).await;
    for (resumes, frame) in [(1, Frame::Drop), (2, Frame::Close(4000))] {
        assert!(healthy().await);
        discord.state().silent = true;
        discord.push(0, frame);
        eventually(async || !healthy().await).await;
        discord.state().silent = false;
        eventually(healthy).await;
        discord.player(1).say(QUESTION).await.says("58.33%");
        assert_eq!(discord.state().resumes, resumes);
    }
    assert_eq!(discord.state().identifies.len(), 1);
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let metrics = async || {
        client
            .get(format!("http://{address}/metrics"))
            .send()
            .await
            .unwrap()
            .text()
            .await
            .unwrap()
    };
    eventually(async || {
        metrics()
            .await
            .contains("saiyomi_interactions_total{kind=\"command\",outcome=\"answered\"} 2")
    })
    .await;
    assert!(metrics().await.contains("saiyomi_shards_connected 1"));
}

#[tokio::test]
async fn a_final_close_code_exits_instead_of_looping() {
    for code in [4004, 4010, 4011, 4012, 4013, 4014] {
        let (mut bot, player) = table().await;
        player.discord.push(0, Frame::Close(code));
        assert_eq!(bot.exit().await.code(), Some(1), "{code}");
        assert_eq!(player.discord.state().identifies.len(), 1, "{code}");
    }
}

/// serenity resumes the first without a pause, and spins on the second.
#[tokio::test]
async fn a_connection_that_flaps_or_sticks_is_started_afresh() {
    let recovers = async |code, cause| {
        let (bot, player) = table().await;
        player.discord.state().refusing_resumes = Some(code);
        player.discord.push(0, Frame::Close(code));
        bot.logs(cause).await;
        player
            .discord
            .until(|state| state.identifies.len() == 2)
            .await;
        player.say(QUESTION).await.says("58.33%");
        assert!(player.discord.state().resumes < 100);
    };
    tokio::join!(
        recovers(4008, "keeps losing"),
        recovers(4003, "not responding")
    );
}

#[tokio::test]
async fn one_process_runs_every_shard_that_discord_advises() {
    let discord = Discord::start(2).await;
    let bot = discord.serve(&[]).await;
    bot.logs("connected shard=1").await;
    crate::Player {
        guild: Some(1 << 22),
        ..discord.player(1)
    }
    .say(QUESTION)
    .await
    .says("58.33%");
}

#[tokio::test]
async fn a_passing_fault_is_retried_and_a_lasting_one_costs_one_reply() {
    let (bot, player) = table().await;
    let discord = &player.discord;
    discord
        .state()
        .faults
        .extend([Fault::Wait(0.05), Fault::Status(502, 0)]);
    player.say(QUESTION).await.says("58.33%");
    let (hung, failing) = (Fault::Hold(Arc::new(Notify::new())), || {
        Fault::Status(500, 0)
    });
    for faults in [
        vec![Fault::Wait(3600.0)],
        vec![Fault::Status(404, 10062)],
        vec![failing(), failing(), failing()],
        vec![hung],
    ] {
        let attempts = discord.state().attempts + faults.len();
        discord.state().faults.extend(faults);
        let _lost = player.start_saying(QUESTION);
        discord.until(|state| state.faults.is_empty()).await;
        player.say(QUESTION).await.says("58.33%");
        assert_eq!(discord.state().attempts, attempts + 1);
    }
    bot.logs("code 10062").await;
    bot.logs("timed out").await;
}

#[tokio::test]
async fn an_unreadable_interaction_is_logged_without_its_token() {
    let (bot, player) = table().await;
    player.discord.push(
        0,
        Frame::Event(
            "INTERACTION_CREATE",
            serde_json::json!({ "token": "interaction-secret", "type": 2 }),
        ),
    );
    bot.logs("could not be read").await;
    player.say(QUESTION).await.says("58.33%");
}

#[tokio::test]
async fn too_many_commands_get_a_polite_private_message() {
    let discord = Discord::start(1).await;
    let (_bot, player) = (
        discord.serve(&[("RATE_LIMIT_PER_MINUTE", "1")]).await,
        discord.player(1),
    );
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
    let (held, retried) = (player.start_saying(QUESTION), player.start_saying(QUESTION));
    player.discord.until(|state| state.faults.is_empty()).await;
    bot.terminate().await;
    bot.logs("shutting down").await;
    release.notify_one();
    held.await.says("58.33%");
    retried.await.says("58.33%");
    assert_eq!(bot.exit().await.code(), Some(0));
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
