//! Databases that are old, new, shared, locked or gone.

use crate::stand_in::{Discord, Player, eventually};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;
use tokio::net::{TcpListener, TcpStream};

fn sqlite(folder: &TempDir) -> String {
    format!("sqlite:{}", folder.path().join("saiyomi.db").display())
}

fn first_format() -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(
        folder.path().join("saiyomi.db"),
        include_bytes!("../fixtures/format-1.db"),
    )
    .unwrap();
    folder
}

async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

/// A new database on the server that `TEST_POSTGRES_URL` names, if it names one.
async fn postgres() -> Option<String> {
    let (server, name) = (
        std::env::var("TEST_POSTGRES_URL").ok()?,
        format!("saiyomi_test_{}", rand::random::<u64>()),
    );
    connect(&format!("{server}/postgres"))
        .await
        .execute(AssertSqlSafe(format!("CREATE DATABASE {name}")))
        .await
        .unwrap();
    Some(format!("{server}/{name}"))
}

async fn works_without_its_database(player: &Player) {
    player
        .say("/preset save name:lost check:2D6")
        .await
        .privately("could not be saved");
    player
        .say("/dx odds dice:10 crit:8 target:30")
        .await
        .says("23.94%");
    player.say("/roll check:2D6").await.says("2D6 →");
}

async fn saves_again(player: &Player) {
    eventually(async || {
        player
            .say("/preset save name:found check:2D6")
            .await
            .text()
            .contains("Saved")
    })
    .await;
}

#[tokio::test]
async fn a_database_of_the_first_format_opens_whole() {
    let (folder, discord) = (first_format(), Discord::start(1).await);
    let (_bot, player) = (
        discord.serve(&[("DATABASE_URL", &sqlite(&folder))]).await,
        discord.player(1),
    );
    player
        .say("/odds check:〈白兵〉判定")
        .await
        .says("4DX10+4　期待値");
    player
        .say("/preset list")
        .await
        .says("プリセット7件／変数6件");
    player
        .say("/preset delete name:ｃｏｍｂｏ")
        .await
        .says("10DX7+4>=30");
    player
        .say("/party list")
        .await
        .says("**葵** 8DX8+2\n**Ren** 4DX10");
    assert!(
        player
            .say("/odds check:2D")
            .await
            .says("2D10")
            .file
            .is_none()
    );
    Player {
        guild: None,
        channel: 7,
        ..player.japanese()
    }
    .say("/settings show")
    .await
    .says("Utakaze");
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_untouched() {
    let (folder, discord) = (first_format(), Discord::start(1).await);
    let mut database = connect(&sqlite(&folder)).await;
    let newer = "PRAGMA journal_mode = DELETE; INSERT INTO _sqlx_migrations VALUES (9999, 'later', '2030-01-01', 1, x'00', 0)";
    database.execute(newer).await.unwrap();
    database.close().await.unwrap();
    let contents = || std::fs::read(folder.path().join("saiyomi.db")).unwrap();
    let before = contents();
    let mut bot = discord.launch(&[], &[("DATABASE_URL", &sqlite(&folder))]);
    assert_eq!(bot.exit().await.code(), Some(1));
    assert!(
        bot.log().contains("newer version")
            && contents() == before
            && discord.state().connections == 0
    );
}

#[tokio::test]
async fn a_locked_or_failing_database_costs_only_the_saves() {
    let (bot, player) = crate::table().await;
    let mut intruder = connect(&format!("sqlite:{}", bot.file("saiyomi.db").display())).await;
    intruder.execute("BEGIN EXCLUSIVE").await.unwrap();
    works_without_its_database(&player).await;
    let full = "CREATE TRIGGER no_room BEFORE INSERT ON variables BEGIN SELECT RAISE(FAIL, 'disk is full'); END; COMMIT";
    intruder.execute(full).await.unwrap();
    player
        .import(b"2D6 half\n//a=1")
        .await
        .privately("could not be saved");
    player.say("/preset list").await.says("no presets");
    saves_again(&player).await;
}

#[tokio::test]
async fn a_database_that_is_missing_at_start_is_taken_up_when_it_appears() {
    let (folder, discord) = (TempDir::new().unwrap(), Discord::start(1).await);
    let url = format!(
        "sqlite:{}",
        folder.path().join("later/saiyomi.db").display()
    );
    let (_bot, player) = (
        discord.serve(&[("DATABASE_URL", &url)]).await,
        discord.player(1),
    );
    works_without_its_database(&player).await;
    player
        .say("/roll check:combo")
        .await
        .privately("can't reach my saved data");
    std::fs::create_dir(folder.path().join("later")).unwrap();
    saves_again(&player).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn postgres_that_hangs_and_comes_back_costs_only_the_saves() {
    let mut url: reqwest::Url = postgres()
        .await
        .expect("TEST_POSTGRES_URL")
        .parse()
        .unwrap();
    let (server, relay) = (
        url.socket_addrs(|| Some(5432)).unwrap()[0],
        TcpListener::bind("127.0.0.1:0").await.unwrap(),
    );
    url.set_port(Some(relay.local_addr().unwrap().port()))
        .unwrap();
    let (switch, flowing) = tokio::sync::watch::channel(true);
    tokio::spawn(async move {
        while let Ok((mut near, _)) = relay.accept().await {
            let (mut far, mut flowing) =
                (TcpStream::connect(server).await.unwrap(), flowing.clone());
            tokio::spawn(async move {
                tokio::select! {
                    biased;
                    _ = flowing.wait_for(|flowing| !flowing) => {}
                    _ = tokio::io::copy_bidirectional(&mut near, &mut far) => return,
                }
                drop(flowing.wait_for(|flowing| *flowing).await);
            });
        }
    });
    let discord = Discord::start(1).await;
    let (_bot, player) = (
        discord.serve(&[("DATABASE_URL", url.as_str())]).await,
        discord.player(1),
    );
    saves_again(&player).await;
    switch.send(false).unwrap();
    works_without_its_database(&player).await;
    switch.send(true).unwrap();
    saves_again(&player).await;
}

/// On PostgreSQL where there is one, and otherwise on one SQLite file.
#[tokio::test]
async fn two_processes_split_the_shards_and_share_everything() {
    let (folder, discord) = (TempDir::new().unwrap(), Discord::start(2).await);
    let url = postgres().await.unwrap_or_else(|| sqlite(&folder));
    let bots = ["0", "1-1"].map(|range| {
        discord.launch(
            &[],
            &[
                ("DATABASE_URL", &url),
                ("SHARD_COUNT", "2"),
                ("SHARD_RANGE", range),
            ],
        )
    });
    for bot in &bots {
        bot.logs("connected").await;
    }
    let (first, second) = (
        discord.player(1),
        Player {
            guild: Some(1 << 22),
            ..discord.player(1)
        },
    );
    saves_again(&second).await;
    saves_again(&first).await;
    second.say("/odds check:combo").await.says("isn't a check");
    first
        .say("/preset save name:combo check:10DX8>=30")
        .await
        .says("Saved");
    eventually(async || {
        second
            .say("/odds check:combo")
            .await
            .text()
            .contains("23.94%")
    })
    .await;
    second
        .click(&first.say("/odds check:combo").await, "Crit −1")
        .await
        .says("48.39%");
    assert_eq!(discord.state().identifies.len(), 2);
}
