//! A GM and three players press at random, on two processes that share one database.

use futures_util::future::join_all;
use rand::prelude::*;

use super::channel::*;
use crate::request::{Caller, Coded, EventId, Id};
use crate::store::RequestError;
use crate::store::testing::{count, on_both};
use crate::table::{Command, Delivery, FightCommand};
use crate::view::{Shown, Tap};

on_both!(a_fight_keeps_its_secrets_and_every_counter_is_what_its_surviving_events_give);

const ENEMIES: &str = "Boss hp:87654 init:10 armor:2 revive:41414 dodge:3DX attack:7DX8[power 14][area] attack:6DX[power 9] attack:131DX9+979[power 868]
    Agent×2 hp:20 init:5 dodge:9 attack:4DX[power 5]";

/// The boss's HP stays in the 80,000s, which nothing else reaches.
fn tells_a_secret(words: &str) -> bool {
    let has_hp = words
        .split(|c: char| !c.is_ascii_digit())
        .any(|number| number.len() == 5 && number.starts_with('8'));
    has_hp
        || ["41414", "131DX", "+979", "868]"]
            .iter()
            .any(|secret| words.contains(secret))
}

/// Gives what may be pressed next, and checks what the players can read of it.
fn read(shown: Shown, user: Id) -> Vec<Command> {
    let (reply, delivery) = match shown {
        Shown::Message(reply, delivery) => (reply, delivery),
        Shown::Form(form) => {
            let answers = ["1D", "2", "", ""][..form.boxes.len()]
                .iter()
                .map(|&text| text.to_owned());
            return vec![Command::Press {
                press: form.press,
                answers: Some(answers.collect()),
            }];
        }
        _ => return Vec::new(),
    };
    let labels: String = controls(&reply)
        .map(|control| control.label.clone())
        .collect();
    let words = format!("{}{}{labels}", reply.author, reply.page);
    // The list of attacks is private, also where it replaces itself.
    let is_private = delivery == Delivery::Private || reply.page.title.ends_with(" acts");
    assert!(
        !tells_a_secret(&words) || (is_private && user == GM),
        "user {user} reads: {words}"
    );

    let mut commands = Vec::new();
    // The GM keeps the third attack back.
    for control in controls(&reply).filter(|control| !control.label.contains("(3)")) {
        let code = control.tap.encoded();
        let read_back = Tap::decoded(&code).unwrap_or_else(|| panic!("{code} can't be read"));
        assert_eq!(read_back.encoded(), code);
        if matches!(read_back, Tap::Press(_)) {
            commands.extend(read_back.into_command(user, is_private));
        }
    }
    commands
}

async fn a_fight_keeps_its_secrets_and_every_counter_is_what_its_surviving_events_give(url: &str) {
    let processes = [process(url, 0).await, process(url, 1).await];
    let mut characters = Vec::new();
    for (user, name) in [(2, "A"), (3, "B"), (4, "C")] {
        let block = format!(
            "{name} hp:25 init:{user} encroachment:70 lois:7 body:3 mind:2 cost:3 guard:2 fairy:4 dodge:3DX attack:6DX8[power 8]"
        );
        characters.push(seat(&processes[0], user, sheets(&block).remove(0)).await);
    }
    processes[0]
        .play(&caller(GM), start_fight(ENEMIES))
        .await
        .unwrap();
    let started = processes[0]
        .play(&caller(GM), start_fight_as_prepared())
        .await;
    let mut offered = read(started.unwrap().shown, GM);

    let mut random = StdRng::seed_from_u64(21);
    let mut landed = 0;
    for _ in 0..300 {
        let typed = [
            Command::Fight(FightCommand::Show {
                is_private: random.random(),
            }),
            call("登場"),
            correct("Boss", "HP-7 邪毒1"),
            correct("A", "HP+9 侵蝕-20 放心"),
            correct("B", "邪毒1 ロイス+1"),
            roll("攻撃", Some("Boss"), None),
            roll("攻撃", Some("all"), Some("Boss")),
            roll(":HP-1", Some("A"), Some("Boss")),
        ];
        let recent = &offered[offered.len().saturating_sub(8)..];
        let choices = if random.random_bool(0.2) {
            &typed
        } else {
            recent
        };
        let command = choices.choose(&mut random).unwrap().clone();
        // Two users at once, and the first one's interaction arrives twice.
        let [first, second] = [(); 2].map(|()| caller(random.random_range(1..=4)));
        let callers = [
            Caller {
                event: EventId::random(),
                ..first.clone()
            },
            first,
            second,
        ];
        let send = async |(at, caller): (usize, &Caller)| {
            (
                caller.user,
                processes[at % 2].play(caller, command.clone()).await,
            )
        };
        for (user, result) in join_all(callers.iter().enumerate().map(send)).await {
            match result {
                Ok(played) => {
                    landed += 1;
                    offered.extend(read(played.shown, user));
                }
                Err(refused @ RequestError::Refused(_)) => {
                    assert!(user == GM || !tells_a_secret(&in_english(refused)))
                }
                Err(other) => panic!("{other:?}"),
            }
        }
    }

    let changes = count(url, "character_changes").await;
    let undone = count(url, "events WHERE status <> 'standing'").await;
    assert!(
        landed > 300 && changes > 30 && undone > 5,
        "too little was played: {landed} {changes} {undone}"
    );
    for who in characters {
        assert_counters_follow_events(
            url,
            &processes[0],
            who,
            &[("HP", 25), ("侵蝕", 70), ("ロイス", 7)],
        )
        .await;
    }
}
