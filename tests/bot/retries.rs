//! Replies that Discord doesn't take at the first try.

use crate::stand_in::Fault;
use crate::{table, watched_table};
use std::sync::Arc;
use tokio::sync::Notify;

const QUESTION: &str = "/odds check:2D6>=7";

#[tokio::test]
async fn a_passing_fault_is_retried_for_commands_and_autocomplete() {
    let (bot, player) = watched_table().await;
    let faults: [fn() -> Fault; 5] = [
        || Fault::Wait(0.05),
        || Fault::WaitByHeader(1),
        || Fault::Status(502, 0),
        || Fault::Reset,
        || Fault::ResetAfterDelivery,
    ];
    for (index, fault) in faults.into_iter().enumerate() {
        player.discord.state().faults.push_back(fault());
        player.say(QUESTION).await.says("58.33%");
        bot.counts("command", "answered", index + 1).await;
        player.discord.state().faults.push_back(fault());
        assert!(!player.suggest(QUESTION).await.choices().is_empty());
        bot.counts("autocomplete", "answered", index + 1).await;
    }
    assert_eq!(player.discord.state().attempts, 4 * faults.len());
}

#[tokio::test]
async fn a_lasting_fault_costs_one_reply() {
    let (bot, player) = table().await;
    let discord = &player.discord;
    for faults in [
        vec![Fault::Wait(3600.0)],
        vec![Fault::WaitByHeader(3600)],
        vec![Fault::Status(404, 10062)],
        vec![Fault::Status(500, 0), Fault::Reset, Fault::Status(500, 0)],
        vec![Fault::Hold(Arc::new(Notify::new()))],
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
async fn what_was_not_delivered_is_not_counted_as_answered() {
    let (bot, player) = watched_table().await;
    player
        .discord
        .state()
        .faults
        .push_back(Fault::Status(404, 10062));
    let _lost = player.suggest(QUESTION);
    bot.counts("autocomplete", "undelivered", 1).await;

    player
        .discord
        .state()
        .faults
        .push_back(Fault::Status(400, 200_000));
    player.say("/roll check:2D6").await;
    bot.counts("command", "blocked", 1).await;
    assert!(!bot.metrics().await.contains("answered"));
}
