//! What Discord does to a connection.

use crate::stand_in::{Discord, Frame, PATIENCE, Player, eventually};
use crate::{table, watched_table};
use serde_json::json;
use tokio::io::AsyncReadExt;
use tokio::net::TcpListener;

const QUESTION: &str = "/odds check:2D6>=7";

#[tokio::test]
async fn a_dropped_gateway_resumes_where_it_was_told_to_and_health_follows_it() {
    let (bot, player) = watched_table().await;
    let discord = &player.discord;
    let healthy = async || bot.beside(&["health"]).await.status.success();
    let reconnect = Frame::Packet(json!({ "op": 7, "d": null }));
    let resumable = Frame::Packet(json!({ "op": 9, "d": true }));
    for frame in [Frame::Drop, Frame::Close(4000), reconnect, resumable] {
        assert!(healthy().await);
        discord.state().silent = true;
        discord.push(0, frame);
        eventually(async || !healthy().await).await;
        discord.state().silent = false;
        eventually(healthy).await;
        player.say(QUESTION).await.says("58.33%");
    }
    assert_eq!(discord.state().resumes, ["/resume/0"; 4]);
    assert_eq!(discord.state().identifies.len(), 1);
    bot.counts("command", "answered", 4).await;
    assert!(bot.metrics().await.contains("saiyomi_shards_connected 1"));
}

#[tokio::test]
async fn behind_a_proxy_a_resume_stays_with_the_gateway_that_the_proxy_named() {
    let elsewhere = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = elsewhere.local_addr().unwrap().port();
    let discord = Discord::start(1).await;
    discord.state().resume_url = Some(format!("ws://localhost:{port}"));
    let _bot = discord.serve(&[]).await;
    discord.push(0, Frame::Drop);
    tokio::select! {
        _ = elsewhere.accept() => panic!("it left the proxy's gateway"),
        () = discord.until(|state| state.resumes == ["/"]) => {}
    }
}

/// rustls picks its cryptography at run time, and panics if the crates' features leave that unclear.
#[tokio::test]
async fn a_secure_address_is_greeted_with_tls() {
    const TLS_HANDSHAKE: u8 = 0x16;
    let secure = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let discord = Discord::start(1).await;
    discord.state().resume_url = Some(format!("wss://{}", secure.local_addr().unwrap()));
    let _bot = discord.serve(&[]).await;
    discord.push(0, Frame::Drop);
    let accepted = tokio::time::timeout(PATIENCE, secure.accept()).await;
    let (mut stream, _) = accepted.unwrap().unwrap();
    assert_eq!(stream.read_u8().await.unwrap(), TLS_HANDSHAKE);
}

#[tokio::test]
async fn heartbeats_carry_the_sequence_and_an_unanswered_one_leads_to_a_resume() {
    let discord = Discord::start(1).await;
    discord.state().heartbeat_milliseconds = 500;
    let _bot = discord.serve(&[]).await;
    discord
        .until(|state| state.heartbeats.contains(&json!(1)))
        .await;
    discord.state().ignoring_heartbeats = true;
    discord.until(|state| !state.resumes.is_empty()).await;
    assert_eq!(discord.state().identifies.len(), 1);
}

#[tokio::test]
async fn a_heartbeat_is_sent_when_discord_asks_for_one() {
    let discord = Discord::start(1).await;
    discord.state().heartbeat_milliseconds = u32::MAX.into();
    let _bot = discord.serve(&[]).await;
    discord.push(0, Frame::Packet(json!({ "op": 1, "d": null })));
    discord.until(|state| !state.heartbeats.is_empty()).await;
}

#[tokio::test]
async fn a_final_close_code_exits_instead_of_looping() {
    for code in [4004, 4010, 4011, 4012, 4013, 4014] {
        let (mut bot, player) = table().await;
        player.discord.push(0, Frame::Close(code));
        assert_eq!(bot.exit().await.code(), Some(1), "{code}");
        assert!(bot.log().contains(&code.to_string()));
        assert_eq!(player.discord.state().identifies.len(), 1, "{code}");
    }
}

#[tokio::test]
async fn a_session_that_cannot_be_resumed_is_started_afresh() {
    let resumes_before_recovery = async |frame| {
        let (_bot, player) = table().await;
        player.discord.state().refusing_resumes = Some(4008);
        player.discord.push(0, frame);
        player
            .discord
            .until(|state| state.identifies.len() == 2)
            .await;
        player.say(QUESTION).await.says("58.33%");
        player.discord.state().resumes.len()
    };
    let resumes = tokio::join!(
        resumes_before_recovery(Frame::Close(4008)),
        resumes_before_recovery(Frame::Close(4003)),
        resumes_before_recovery(Frame::Packet(json!({ "op": 9, "d": false }))),
    );
    assert_eq!(resumes, (3, 0, 0));
}

#[tokio::test]
async fn shards_share_the_days_identifies_and_one_that_has_to_wait_spares_the_rest() {
    let discord = Discord::start(2).await;
    discord.state().identifies_left = 12;
    let bot = discord.serve(&[]).await;
    bot.logs("connected shard=0").await;
    bot.logs("connected shard=1").await;
    let on_second_shard = Player {
        guild: Some(1 << 22),
        ..discord.player(1)
    };

    discord.push(0, Frame::Close(4009));
    bot.logs("no more connections today").await;
    on_second_shard.say(QUESTION).await.says("58.33%");
    assert_eq!(discord.state().identifies.len(), 2);

    discord.state().identifies_left = 1000;
    discord.until(|state| state.identifies.len() == 3).await;
    discord.player(1).say(QUESTION).await.says("58.33%");
}
