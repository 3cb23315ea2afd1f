//! `saiyomi backup` and `saiyomi restore`.

use std::cell::Cell;

use sqlx::Executor;

use crate::characters::{YTSHEET, counter, import};
use crate::copying::assert_refused;
use crate::databases::{connect, holding, sqlite};
use crate::stand_in::{Discord, eventually};
use crate::watched_table;

#[tokio::test]
async fn a_copy_that_is_made_during_play_is_of_one_moment() {
    let (bot, player) = watched_table().await;
    import(&player, YTSHEET).await;
    player.say("/roll check::侵蝕=0").await;
    let (steps, is_copying) = (Cell::new(0), Cell::new(true));
    let play = async {
        while is_copying.get() {
            player.say("/roll check::侵蝕+1").await.says("(+1)");
            steps.set(steps.get() + 1);
        }
    };
    let names = ["1.db", "コピー 2's.db", "3.db"];
    let copy = async {
        for name in names {
            let so_far = steps.get();
            eventually(async || steps.get() > so_far + 1).await;
            assert!(bot.beside(&["backup", name]).await.status.success());
        }
        is_copying.set(false);
    };
    tokio::join!(play, copy);

    let mut earlier = 0;
    for name in names {
        let restored = holding(&std::fs::read(bot.file(name)).unwrap());
        let mut database = connect(&sqlite(&restored)).await;
        let count = sqlx::query_scalar("SELECT COUNT(*) FROM events");
        let events: i64 = count.fetch_one(&mut database).await.unwrap();
        let discord = Discord::start(1).await;
        let _bot = discord.serve(&[("DATABASE_URL", &sqlite(&restored))]).await;
        // Each step wrote the character and an event together, after the import's and the reset's.
        let steps = counter(&discord.player(1), "侵蝕").await;
        assert_eq!(events, 2 + steps as i64, "{name}");
        assert!(steps > earlier, "{name}");
        earlier = steps;
    }
}

#[tokio::test]
async fn it_replaces_nothing_and_names_what_is_wrong() {
    let (bot, _) = watched_table().await;
    std::fs::write(bot.file("taken.db"), "mine").unwrap();
    let files = || bot.file("").read_dir().unwrap().count();
    let before = files();
    for name in ["taken.db", "saiyomi.db"] {
        assert_refused(&bot.beside(&["backup", name]).await, "replaces nothing");
    }
    assert_refused(&bot.beside(&["backup", "no/a.db"]).await, "doesn't exist");
    assert_eq!(std::fs::read(bot.file("taken.db")).unwrap(), b"mine");

    let discord = Discord::start(1).await;
    let not_a_database = format!("sqlite:{}", bot.file("log").display());
    for (url, cause) in [
        ("sqlite:missing.db", "no database at"),
        (&not_a_database, "is damaged"),
        ("postgres://127.0.0.1:9/saiyomi", "pg_dump"),
    ] {
        let mut refused = discord.launch(&["backup", "copy.db"], &[("DATABASE_URL", url)]);
        assert_eq!(refused.exit().await.code(), Some(1));
        assert!(refused.log().contains(cause));
        // Only its log.
        assert_eq!(refused.file("").read_dir().unwrap().count(), 1);
    }
    assert_eq!(files(), before);
}

#[tokio::test]
async fn an_earlier_releases_file_is_copied_without_being_upgraded() {
    let released = include_bytes!("../fixtures/format-3.db");
    let folder = holding(released);
    let discord = Discord::start(1).await;
    let mut backup = discord.launch(
        &["backup", "copy.db"],
        &[("DATABASE_URL", &sqlite(&folder))],
    );
    assert!(backup.exit().await.success());
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert!(std::fs::read(folder.path().join("saiyomi.db")).unwrap() == released);

    let newest = async |folder: &tempfile::TempDir| -> i64 {
        let query = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations");
        query
            .fetch_one(&mut connect(&sqlite(folder)).await)
            .await
            .unwrap()
    };
    let copy = holding(&std::fs::read(backup.file("copy.db")).unwrap());
    assert_eq!(newest(&copy).await, newest(&folder).await);
}

#[tokio::test]
async fn a_restore_waits_for_the_bot_to_stop_and_can_itself_be_taken_back() {
    let (mut bot, player) = watched_table().await;
    import(&player, YTSHEET).await;
    std::fs::create_dir(bot.file("copies")).unwrap();
    for change in ["20", "10"] {
        player.say(&format!("/roll check::HP={change}")).await;
        assert!(bot.beside(&["backup", "copies"]).await.status.success());
    }
    player.say("/roll check::HP=5").await;
    let first = "copies/saiyomi-backup-1.db";
    assert_refused(&bot.beside(&["restore", first]).await, "Stop it first");

    // The last save is then only in the log.
    bot.kill().await;
    for (backup, hp) in [
        (first, 20),
        ("saiyomi-replaced-1.db", 5),
        ("copies/saiyomi-backup-2.db", 10),
    ] {
        assert!(bot.beside(&["restore", backup]).await.status.success());
        bot.restart().await;
        assert_eq!(counter(&player, "HP").await, hp, "{backup}");
        bot.kill().await;
    }
}

#[tokio::test]
async fn a_damaged_file_is_neither_restored_nor_played_on() {
    let (mut bot, player) = watched_table().await;
    import(&player, YTSHEET).await;
    bot.beside(&["backup", "whole.db"]).await;
    bot.kill().await;
    let whole = std::fs::read(bot.file("whole.db")).unwrap();
    let half = &whole[..whole.len() / 2];
    for damaged in [half, b"some other file", b""] {
        std::fs::write(bot.file("damaged.db"), damaged).unwrap();
        assert_refused(&bot.beside(&["restore", "damaged.db"]).await, "is damaged");
    }
    let newer = holding(&whole);
    let later = "UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1";
    connect(&sqlite(&newer)).await.execute(later).await.unwrap();
    let newer = newer.path().join("saiyomi.db");
    assert_refused(
        &bot.beside(&["restore", newer.to_str().unwrap()]).await,
        "newer version",
    );
    bot.restart().await;
    assert_eq!(counter(&player, "HP").await, 27);

    for damaged in [half, b"some other file"] {
        let folder = holding(damaged);
        let url = sqlite(&folder);
        let mut refused = player.discord.launch(&[], &[("DATABASE_URL", &url)]);
        assert_eq!(refused.exit().await.code(), Some(1));
        assert!(refused.log().contains("saiyomi restore"));
    }
}
