//! Nobody pays for what they weren't shown, and what is forgotten leaves the disk.

use crate::characters::{YTSHEET, counter, import};
use crate::stand_in::{Fault, eventually, snowflake};
use crate::{table, watched_table};
use sqlx::{AnyConnection, Connection, Executor};
use std::time::Duration;

#[tokio::test]
async fn a_change_is_undone_if_its_reply_surely_was_not_shown() {
    let (bot, player) = watched_table().await;
    import(&player, YTSHEET).await;
    for (earlier, fault) in [Fault::Status(404, 10062), Fault::Wait(5.0)]
        .into_iter()
        .enumerate()
    {
        player.discord.state().faults.push_back(fault);
        let _lost = player.start_saying("/roll check::HP-3");
        bot.counts("command", "undelivered", earlier + 1).await;
        assert_eq!(counter(&player, "HP").await, 27);
    }
    let late = player.with_quirk(|event| event["id"] = snowflake(Duration::from_secs(20)).into());
    let _lost = late.start_saying("/roll check::HP-3");
    bot.counts("command", "undelivered", 3).await;
    assert_eq!(counter(&player, "HP").await, 27);
}

#[tokio::test]
async fn a_change_that_may_not_have_been_shown_comes_with_the_next_reply() {
    let (mut bot, player) = watched_table().await;
    import(&player, YTSHEET).await;
    player
        .discord
        .state()
        .faults
        .extend([500; 3].map(|status| Fault::Status(status, 0)));
    let _lost = player.start_saying("/roll check::HP-3");
    bot.counts("command", "undelivered", 1).await;
    bot.restart().await;
    let next = player.say("/odds check:2D6").await;
    next.says("HP 27 → 24");
    let undo = next.buttons().last().unwrap()["label"]
        .as_str()
        .unwrap()
        .to_owned();
    player.click(&next, &undo).await.says("HP 24 → 27");
    assert!(!player.say("/odds check:2D6").await.text().contains("HP"));
}

#[tokio::test]
async fn forgotten_names_leave_the_log_once_another_reader_has_left() {
    let (bot, player) = table().await;
    import(&player, YTSHEET).await;
    player.say("/roll check:流星").await;
    sqlx::any::install_default_drivers();
    let mut reader =
        AnyConnection::connect(&format!("sqlite:{}", bot.file("saiyomi.db").display()))
            .await
            .unwrap();
    reader
        .execute("BEGIN; SELECT * FROM characters")
        .await
        .unwrap();
    let is_on_disk = || {
        let bytes = ["saiyomi.db", "saiyomi.db-wal"]
            .map(|name| std::fs::read(bot.file(name)).unwrap())
            .concat();
        String::from_utf8_lossy(&bytes).contains("流星")
    };
    player
        .click(&player.say("/forget").await, "Erase")
        .await
        .says("Erased");
    assert!(is_on_disk());
    reader.close().await.unwrap();
    eventually(async || !is_on_disk()).await;
}
