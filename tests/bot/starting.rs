//! What start-up, `check` and `health` tell a host.

use serde_json::json;

use crate::stand_in::{Discord, Process};
use crate::watched_table;

const JAPANESE_SERVE: &[&str] = &["serve", "--lang", "ja"];

async fn fails_saying(mut bot: Process, words: &str) -> String {
    assert_eq!(bot.exit().await.code(), Some(1));
    assert!(bot.log().contains(words), "no {words:?}");
    bot.log()
}

async fn cannot_start(discord: &Discord, settings: &[(&str, &str)], english: &str, japanese: &str) {
    let log = fails_saying(discord.launch(&["serve"], settings), english).await;
    assert_eq!(log.lines().count(), 1, "{log}");
    fails_saying(discord.launch(JAPANESE_SERVE, settings), japanese).await;
    assert_eq!(discord.state().connections, 0);
}

#[tokio::test]
async fn bad_settings_stop_start_up_with_one_clear_line() {
    let discord = Discord::start(1).await;
    let token = [("DISCORD_TOKEN", "wrong-secret")];
    cannot_start(&discord, &token, "refused the token", "トークンが無効です").await;
    let shards = [("SHARD_COUNT", "many")];
    cannot_start(&discord, &shards, "`shard_count`", "1以上の整数").await;
    let database = [("DATABASE_URL", "postgres://a:db-secret@127.0.0.1:x/b")];
    cannot_start(
        &discord,
        &database,
        "`database_url`",
        "URLが正しくありません",
    )
    .await;
}

#[tokio::test]
async fn a_refusal_from_discord_stops_start_up_with_one_clear_line() {
    let discord = Discord::start(1).await;
    discord.state().broken = Some(("gateway/bot", 502));
    cannot_start(&discord, &[], "502", "エラーが返されました（502").await;
    discord.state().broken = Some(("applications/1001/commands", 400));
    cannot_start(&discord, &[], "400", "コマンドを登録できません").await;
    discord.state().broken = None;
    discord.state().identifies_left = 10;
    cannot_start(&discord, &[], "no more connections", "1日の上限").await;
}

#[tokio::test]
async fn an_interactions_endpoint_is_named_before_it_leaves_the_bot_mute() {
    let discord = Discord::start(1).await;
    discord.state().application["interactions_endpoint_url"] =
        "https://example.invalid/a-secret".into();
    cannot_start(
        &discord,
        &[],
        "empty Interactions Endpoint URL",
        "空欄にして保存",
    )
    .await;
    let report = fails_saying(discord.launch(&["check"], &[]), "FAILED  application").await;
    assert!(report.contains("https://discord.com/developers/applications/1001/information"));
}

#[tokio::test]
async fn check_says_what_to_mend() {
    let discord = Discord::start(1).await;
    let mut sound = discord.launch(&["check"], &[]);
    assert!(sound.exit().await.success());
    assert_eq!(sound.log().matches("ok      ").count(), 5);

    discord.state().application["integration_types_config"] = json!({ "0": {} });
    let mut limited = discord.launch(&["check"], &[]);
    assert!(limited.exit().await.success());
    assert!(
        limited
            .log()
            .contains("1001/installation (Installation), tick User Install")
    );

    let faulty = [
        ("DISCORD_TOKEN", "wrong-secret"),
        ("DATABASE_URL", "sqlite:no/such/folder.db"),
    ];
    let report = fails_saying(discord.launch(&["check"], &faulty), "folder must exist").await;
    assert!(report.contains("refused the token"));
    let japanese = discord.launch(&["check", "--lang", "ja"], &faulty);
    let report = fails_saying(japanese, "NG    データベース：").await;
    assert!(report.contains("NG    トークン："));
    assert_eq!(discord.state().connections, 0);
}

#[tokio::test]
async fn health_speaks_the_hosts_language() {
    let (bot, _) = watched_table().await;
    assert!(bot.listener().starts_with("127.0.0.1:"));
    let english = bot.beside(&["health", "--lang", "en"]).await;
    assert_eq!(english.stdout, b"1 of 1 shards connected\n");
    let japanese = bot.beside(&["health", "--lang", "ja"]).await;
    assert_eq!(japanese.stdout, "接続中のシャード：1／1\n".as_bytes());
}
