//! Sessions and fights that nobody ends, and the bound on what is stored.

use super::channel::*;
use crate::request::{Caller, Id};
use crate::store::testing::{count, on_both, run};
use crate::store::{Freshness, IN_MEMORY, Owner};
use crate::table::{Command, FightCommand, SessionCommand};
use crate::view::Shown;

on_both!(
    what_is_idle_for_half_a_year_expires_counted_from_the_upgrade_at_the_earliest,
    one_user_and_one_server_can_store_only_so_much
);

const DAY: i64 = 24 * 60 * 60;
const PLAYER: Id = 2;

fn start_session() -> Command {
    Command::Session(SessionCommand::Start)
}

#[tokio::test]
async fn a_session_pauses_after_a_day_and_resume_keeps_the_roll_that_found_it_so() {
    let mut channel = Channel::new(1).await;
    seat(&channel.play, PLAYER, sheets("A hp:9").remove(0)).await;
    channel.send(GM, start_session()).await;
    channel.later_by = DAY - 60;
    channel.send(PLAYER, Command::roll("2D6")).await;
    assert!(channel.button("Resume").is_none());

    channel.later_by += DAY + 60;
    channel.send(PLAYER, Command::roll("3D6")).await;
    assert!(
        channel
            .latest()
            .page
            .to_string()
            .contains("paused after a day")
    );
    let resume = channel.pressing("Resume");
    channel.send(5, Command::roll("4D6")).await;
    assert!(
        channel
            .try_as(&channel.caller(5), resume.clone())
            .await
            .is_err()
    );
    channel.send(PLAYER, resume).await;

    let Shown::Recap(session) = channel
        .send(GM, Command::Session(SessionCommand::End))
        .await
        .shown
    else {
        panic!("no recap");
    };
    let log = channel
        .play
        .store
        .session_log(PLACE, session.id)
        .await
        .unwrap()
        .unwrap();
    let recap = channel.play.recap(&caller(GM), log, 0).await.unwrap();
    let file = String::from_utf8(recap.file.contents).unwrap();
    assert!(
        file.contains("2D6") && file.contains("3D6") && !file.contains("4D6"),
        "{file}"
    );
}

async fn what_is_idle_for_half_a_year_expires_counted_from_the_upgrade_at_the_earliest(url: &str) {
    let play = process(url, 1).await;
    for command in [
        start_session(),
        start_fight("Boss hp:9"),
        start_fight_as_prepared(),
        Command::roll("2D6"),
    ] {
        play.play(&caller(GM), command).await.unwrap();
    }
    let mut preparing = caller(GM);
    preparing.place.channel += 1;
    play.play(
        &preparing,
        Command::Fight(FightCommand::Add(sheets("Rat hp:1"))),
    )
    .await
    .unwrap();
    let kept = async || {
        [
            count(url, "sessions").await,
            count(url, "fights").await,
            count(url, "session_entries").await,
        ]
    };
    let now = preparing.time;
    play.store.expire_as_of(now + 179 * DAY).await.unwrap();
    assert_eq!(kept().await, [1, 2, 1]);

    // As the last release left them.
    run(
        url,
        "UPDATE sessions SET active_at = NULL; UPDATE fights SET active_at = NULL",
    )
    .await;
    let upgrade = now + 500 * DAY;
    for day in [0, 179] {
        play.store.expire_as_of(upgrade + day * DAY).await.unwrap();
        assert_eq!(kept().await, [1, 2, 1]);
    }
    play.store.expire_as_of(upgrade + 181 * DAY).await.unwrap();
    assert_eq!(kept().await, [0, 1, 0]);
    let table = play
        .store
        .table(preparing.place, Freshness::Latest)
        .await
        .unwrap();
    assert!(table.fight.is_some());
}

async fn one_user_and_one_server_can_store_only_so_much(url: &str) {
    const MOST: i64 = 400_000;
    let mut store = crate::store::testing::open(url).await;
    (store.room.users_bytes, store.room.servers_bytes) = (MOST, 2 * MOST);
    let play = crate::play::Play::new(store);
    play.play(&caller(GM), start_session()).await.unwrap();
    let flood = format!("x20 choice[{},{}]", "あ".repeat(40), "い".repeat(40));
    let until_refused = async |user: Id| {
        for _ in 0..200 {
            if let Err(error) = play.play(&caller(user), Command::roll(&flood)).await {
                return in_english(error);
            }
        }
        panic!("user {user} was never refused");
    };
    assert!(until_refused(2).await.contains("kept for you"));
    let stored = play.store.stored_bytes(Owner::User(2)).await.unwrap();
    assert!((MOST / 2..MOST * 5 / 4).contains(&stored), "{stored}");
    play.play(&caller(3), Command::roll(&flood)).await.unwrap();
    until_refused(3).await;
    assert!(until_refused(4).await.contains("for this server"));

    let mut elsewhere: Caller = caller(5);
    (elsewhere.place.guild, elsewhere.place.channel) = (Some(50), 60);
    play.play(&elsewhere, start_session()).await.unwrap();
    play.play(&caller(GM), Command::Session(SessionCommand::End))
        .await
        .unwrap();
    play.play(&caller(2), Command::roll("2D6")).await.unwrap();
}

#[tokio::test]
async fn ending_a_fight_and_undoing_that_stores_no_more_than_the_bound() {
    let mut store = crate::store::testing::open(IN_MEMORY).await;
    store.room.users_bytes = 100_000;
    let mut channel = Channel::new(1).await;
    channel.play = crate::play::Play::new(store);
    channel
        .send(
            GM,
            start_fight(&format!("Mook×20 hp:9 {}", "attack:1DX ".repeat(20))),
        )
        .await;
    for _ in 0..200 {
        channel.send(GM, Command::Fight(FightCommand::End)).await;
        if channel
            .try_as(&caller(GM), channel.pressing("Undo"))
            .await
            .is_err()
        {
            break;
        }
    }
    let stored = channel
        .play
        .store
        .stored_bytes(Owner::User(GM))
        .await
        .unwrap();
    assert!(stored < 400_000, "{stored}");
}
