//! Databases that are old, new, shared, locked or gone.

use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;

use crate::relay::Relay;
use crate::stand_in::{Discord, Player, eventually};

pub fn sqlite(folder: &TempDir) -> String {
    format!("sqlite:{}", folder.path().join("saiyomi.db").display())
}

pub fn holding(database: &[u8]) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("saiyomi.db"), database).unwrap();
    folder
}

fn first_format() -> TempDir {
    holding(include_bytes!("../fixtures/format-1.db"))
}

pub async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

/// A new database on the server that `TEST_POSTGRES_URL` names, if it names one.
pub async fn postgres() -> Option<String> {
    let server = std::env::var("TEST_POSTGRES_URL").ok()?;
    let name = format!("saiyomi_test_{}", rand::random::<u64>());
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
    player.say("/roll check:2D6").await.says("| 2D6\n## ");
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
    let folder = first_format();
    let discord = Discord::start(1).await;
    let _bot = discord.serve(&[("DATABASE_URL", &sqlite(&folder))]).await;
    let player = discord.player(1);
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
async fn a_database_of_the_second_format_opens_whole() {
    let folder = holding(include_bytes!("../fixtures/format-2.db"));
    let discord = Discord::start(1).await;
    let _bot = discord.serve(&[("DATABASE_URL", &sqlite(&folder))]).await;
    let player = discord.player(1);
    let dashboard = player.say("/character show").await;
    dashboard
        .says("試験 & 甲")
        .says("**104%**")
        .says("HP **15/27**")
        .says("15DX7+4");
    player.say("/character list").await.says("試験 乙");
    player
        .say("/gm difficulty skill:射撃")
        .await
        .says("試験 & 甲");
    Player {
        channel: 700,
        ..player.clone()
    }
    .say("/odds check:dice")
    .await
    .says("2D10");
    player
        .in_forum_post(601)
        .say("/settings show")
        .await
        .says("Effect Archive");

    player.say("/roll check::HP-5").await.says("HP 15 → 10");
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_untouched() {
    let folder = first_format();
    let discord = Discord::start(1).await;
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
    let full = "CREATE TRIGGER no_room BEFORE INSERT ON characters BEGIN SELECT RAISE(FAIL, 'disk is full'); END; COMMIT";
    intruder.execute(full).await.unwrap();
    player
        .import(b"2D6 half\n//a=1")
        .await
        .privately("could not be saved");
    player.say("/preset list").await.says("no presets");
    intruder.execute("DROP TRIGGER no_room").await.unwrap();
    saves_again(&player).await;
}

#[tokio::test]
async fn a_character_who_cannot_be_read_is_never_said_to_be_missing() {
    let (mut bot, _, [aoi]) = crate::seats::seated([crate::seats::AOI]).await;
    bot.restart().await;
    let mut intruder = connect(&format!("sqlite:{}", bot.file("saiyomi.db").display())).await;
    intruder
        .execute("ALTER TABLE characters RENAME TO away")
        .await
        .unwrap();
    for line in [
        "/character show",
        "/character export",
        "/roll check:攻撃",
        "/roll check::HP-1",
        "/odds check:攻撃",
        "/party add",
        "/buff effect:+1D",
        "/dx backtrack",
    ] {
        let reply = aoi.say(line).await;
        assert!(
            reply.text().contains("My database is slow"),
            "{line}: {}",
            reply.text()
        );
    }
}

#[tokio::test]
async fn a_database_that_is_missing_at_start_is_taken_up_when_it_appears() {
    let folder = TempDir::new().unwrap();
    let discord = Discord::start(1).await;
    let url = format!(
        "sqlite:{}",
        folder.path().join("later/saiyomi.db").display()
    );
    let _bot = discord.serve(&[("DATABASE_URL", &url)]).await;
    let player = discord.player(1);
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
    let url = postgres().await.expect("TEST_POSTGRES_URL");
    let relay = Relay::start(&url, Duration::ZERO).await;
    let discord = Discord::start(1).await;
    let _bot = discord.serve(&[("DATABASE_URL", &relay.url)]).await;
    let player = discord.player(1);
    saves_again(&player).await;
    relay.set_flowing(false);
    works_without_its_database(&player).await;
    relay.set_flowing(true);
    saves_again(&player).await;
}

async fn reads_and_writes(player: &Player) {
    player.say("/preset list").await.says("no presets");
    player
        .say("/preset save name:combo check:2D6")
        .await
        .says("Saved");
    player.import(b"3D6 combo\n//a=2").await.says("Imported");
    player
        .import(b"10DX8>=30 combo\n//a=1")
        .await
        .says("Imported");
    player.say("/odds check:combo").await.says("23.94%");
    player.say("/party add check:8DX8+2").await;
    player.say("/party list").await.says("8DX8+2");
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn postgres_150_ms_away_works_from_the_start_and_after_its_idle_connections_are_lost() {
    const POOL: usize = 8;
    let url = postgres().await.expect("TEST_POSTGRES_URL");
    let relay = Relay::start(&url, Duration::from_millis(150)).await;
    let discord = Discord::start(1).await;
    let settings = [("DATABASE_URL", relay.url.as_str())];
    assert!(discord.launch(&["check"], &settings).exit().await.success());
    let bot = discord.serve(&settings).await;
    let player = discord.player(1);
    reads_and_writes(&player).await;
    let tables: String = (0..30)
        .map(|number| format!("表{number}\n1D2\n*:結果\n"))
        .collect();
    crate::random_tables::add(&player, &tables)
        .await
        .says("30 tables");
    let rows: String = (0..30)
        .map(|power| format!("{power}: 1 1 1 1 1 1 1 1 1 1\n"))
        .collect();
    player
        .submit(&player.say("/settings rows").await, &rows)
        .await
        .says("saved");
    player.say("/roll check:表29").await.says("結果");

    // Nothing is asked meanwhile, so the bot has to notice by itself.
    let before = relay.connections();
    relay.cut_every_connection();
    eventually(async || relay.connections() >= before + POOL).await;
    // The relay counts a connection when it is made, some round trips before it can be used.
    tokio::time::sleep(Duration::from_secs(1)).await;
    reads_and_writes(&Player {
        channel: 601,
        ..discord.player(2)
    })
    .await;
    assert!(!bot.log().contains("WARN"));
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn two_processes_split_the_shards_and_share_everything() {
    let discord = Discord::start(2).await;
    let url = postgres().await.expect("TEST_POSTGRES_URL");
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
    let first = discord.player(1);
    let second = Player {
        guild: Some(1 << 22),
        ..discord.player(1)
    };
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

#[tokio::test]
async fn forgetting_after_an_upgrade_leaves_nothing_of_the_old_format_in_the_file() {
    let folder = holding(include_bytes!("../fixtures/format-2.db"));
    let mut old = connect(&sqlite(&folder)).await;
    let presets = "WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 3999)
        INSERT INTO presets (user_id, name_key, name, formula)
        SELECT 1000 + n / 40, 'of' || (1000 + n / 40) || '-' || n, 'of' || (1000 + n / 40) || '-' || n, '2D6' FROM numbers";
    old.execute(presets).await.unwrap();
    old.close().await.unwrap();

    let discord = Discord::start(1).await;
    let mut bot = discord.serve(&[("DATABASE_URL", &sqlite(&folder))]).await;
    let player = discord.player(1050);
    player.say("/roll check:of1050-2000").await.says("2D6");
    player.click(&player.say("/forget").await, "Erase").await;
    bot.restart().await;
    let mut files = Vec::new();
    for file in folder.path().read_dir().unwrap() {
        files.extend(std::fs::read(file.unwrap().path()).unwrap());
    }
    let holds = |words: &[u8]| files.windows(words.len()).any(|part| part == words);
    assert!(holds(b"of1051-") && !holds(b"of1050-"));
}
