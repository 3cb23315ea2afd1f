//! One message that many people press, over a slow network.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::Notify;

use crate::seats::seated;
use crate::stand_in::{Fault, Player, Process, Reply};

/// Twelve players, each of whom enters the scene at 30 + 4%.
async fn called() -> (Process, Player, [Player; 12], Reply) {
    let blocks: [_; 12] = std::array::from_fn(|seat| {
        format!(
            "P{} hp:20 encroachment:30 lois:5",
            char::from(b'a' + seat as u8)
        )
    });
    let (bot, gm, players) = seated(blocks.each_ref().map(String::as_str)).await;
    let call = gm.say("/gm call check:登場").await;
    bot.every_die_shows(4);
    (bot, gm, players, call)
}

/// Waits until every row has been shown, and then counts those that the message is left with.
async fn rows_shown(gm: &Player, call: &Reply) -> usize {
    let rows = |text: &str| text.matches("30 → 34%").count();
    gm.discord
        .edited_until(call.message, |text| rows(text) == 12)
        .await;
    assert_eq!(how_many_paid(gm).await, 12);
    rows(&gm.discord.edited_until(call.message, |_| true).await.text())
}

async fn how_many_paid(gm: &Player) -> usize {
    gm.say("/party list")
        .await
        .lacks("**38%**")
        .text()
        .matches("**34%**")
        .count()
}

#[tokio::test]
async fn twelve_presses_at_half_a_second_are_all_acknowledged_and_all_shown() {
    let (_bot, gm, players, call) = called().await;
    gm.discord.state().latency = Duration::from_millis(500);
    let twice = players.iter().chain(&players);
    join_all(twice.map(|player| player.start_clicking(&call, "Roll"))).await;
    assert_eq!(rows_shown(&gm, &call).await, 12);
    let state = gm.discord.state();
    // One edit each, in turn, would have taken twelve seconds.
    assert_eq!(state.expired, 0);
    assert!(state.edits < 12, "{} edits", state.edits);
}

#[tokio::test]
async fn no_press_waits_for_an_edit_that_hangs() {
    let (_bot, gm, players, call) = called().await;
    let (discord, release) = (&gm.discord, Arc::new(Notify::new()));
    discord
        .state()
        .faults
        .push_back(Fault::Hold(Arc::clone(&release)));
    let first = players[0].start_clicking(&call, "Roll");
    discord.until(|state| state.faults.is_empty()).await;

    let others = join_all(
        players[1..]
            .iter()
            .map(|player| player.start_clicking(&call, "Roll")),
    )
    .await;
    assert!(
        others
            .iter()
            .all(|callback| callback.kind == Reply::ACKNOWLEDGED)
    );
    release.notify_one();
    first.await;
    assert_eq!(rows_shown(&gm, &call).await, 12);
}

#[tokio::test]
async fn a_press_that_no_edit_showed_costs_nothing_and_can_be_made_again() {
    let (bot, gm, [player, ..], call) = called().await;
    gm.discord
        .state()
        .faults
        .push_back(Fault::Status(404, 10062));
    let _lost = player.start_clicking(&call, "Roll");
    bot.logs("a reply was not delivered").await;
    assert_eq!(how_many_paid(&gm).await, 0);
    player.click(&call, "Roll").await.says("30 → 34%");
}
