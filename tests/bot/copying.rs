//! Moving from SQLite to PostgreSQL.

use std::process::Output;

use tempfile::TempDir;

use crate::databases::{connect, holding, postgres, sqlite};
use crate::random_tables::{WEATHER, add};
use crate::seats::{AOI, attack};
use crate::stand_in::Discord;

async fn copy(source: &TempDir, target: &str) -> Output {
    let mut command = tokio::process::Command::new(env!("CARGO_BIN_EXE_saiyomi"));
    command
        .args(["copy-to-postgres", target, "--lang", "en"])
        // With a token, nothing that a first run saved on this machine is read.
        .env("DISCORD_TOKEN", "unused")
        .env("DATABASE_URL", sqlite(source))
        .current_dir(source);
    command.output().await.unwrap()
}

#[track_caller]
pub fn assert_refused(output: &Output, cause: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && said.contains(cause),
        "{said}"
    );
}

#[tokio::test]
async fn a_missing_source_is_not_made_and_the_target_must_be_postgres() {
    let folder = TempDir::new().unwrap();
    assert_refused(
        &copy(&folder, "postgres://127.0.0.1:1/none").await,
        "could not be read",
    );
    assert_refused(&copy(&folder, "sqlite:other.db").await, "postgres://");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn an_evening_goes_on_in_postgres_where_it_stopped() {
    let (folder, target) = (TempDir::new().unwrap(), postgres().await.unwrap());
    let discord = Discord::with_message_content().await;
    let bot = discord.serve(&[("DATABASE_URL", &sqlite(&folder))]).await;
    let (gm, aoi) = (discord.player(1).manager(), discord.player(2));
    aoi.click(
        &aoi.say(&format!("/character new stats:{AOI}")).await,
        "Join the party",
    )
    .await;
    gm.say("/settings server chat:true").await;
    add(&gm, WEATHER).await;
    gm.say("/session start").await;
    // More rows than one statement takes.
    for _ in 0..6 {
        aoi.say("/roll check:x20 2D6>=7").await;
    }
    let secret = aoi.chat("S1D1+776").await;
    let hurt = aoi.chat(":HP-7").await;
    let board = gm.start_fight("Boss hp:90").await;
    bot.every_die_shows(3);
    let hit = attack(&aoi, &board, "攻撃 → Boss").await;
    // It is killed, so its latest writes are still in the log beside the file.
    drop(bot);

    let copied = copy(&folder, &target).await;
    let progress = String::from_utf8_lossy(&copied.stderr);
    assert!(
        copied.status.success() && progress.contains("session_entries: 121 of 121 rows"),
        "{progress}"
    );
    assert!(
        progress.contains("random_tables: 1 of 1 rows"),
        "{progress}"
    );
    assert_refused(&copy(&folder, &target).await, "not empty");

    let _bot = discord.serve(&[("DATABASE_URL", &target)]).await;
    aoi.click(&secret, "Show me").await.privately("777");
    aoi.click(&hurt, "Undo").await.says("23 → 30");
    aoi.click(&hit, "Damage").await.says("damage taken");
    aoi.chat("2d6").await;
    gm.say("/session end").await.says("123 rolls");
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_file_of_an_older_format_reaches_postgres_and_is_left_as_it_was() {
    let formats: [(&[u8], _, _); 3] = [
        (
            include_bytes!("../fixtures/format-1.db"),
            "/preset list",
            "プリセット7件／変数6件",
        ),
        (
            include_bytes!("../fixtures/format-2.db"),
            "/character show",
            "HP **15/27**",
        ),
        (
            include_bytes!("../fixtures/format-3.db"),
            "/fight show",
            crate::upgrade::BOARD,
        ),
    ];
    for (file, command, words) in formats {
        let (folder, target) = (holding(file), postgres().await.unwrap());
        assert!(copy(&folder, &target).await.status.success());
        assert!(std::fs::read(folder.path().join("saiyomi.db")).unwrap() == file);
        let discord = Discord::start(1).await;
        let _bot = discord.serve(&[("DATABASE_URL", &target)]).await;
        discord.player(1).say(command).await.says(words);
    }

    let target = postgres().await.unwrap();
    sqlx::query("CREATE TABLE invoices (id BIGINT)")
        .execute(&mut connect(&target).await)
        .await
        .unwrap();
    assert_refused(&copy(&holding(formats[1].0), &target).await, "invoices");
}
