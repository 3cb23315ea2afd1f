//! Several players on two processes that share one database.

use std::collections::{HashMap, HashSet};

use futures_util::future::join_all;
use rand::prelude::*;

use super::channel::*;
use crate::character::{CharacterRef, Import, Sheet};
use crate::games::CATALOG;
use crate::notation::Preset;
use crate::odds::Meter;
use crate::play::{Play, Played};
use crate::request::{Caller, EventId, EventRef, Id};
use crate::store::RequestError;
use crate::store::testing::{count, on_both, open};
use crate::table::{Command, UndoCause};
use crate::tests::dialect;
use crate::view::{Shown, Tap};

on_both!(
    every_counter_is_what_its_surviving_events_give,
    events_on_the_same_characters_never_deadlock_and_undo_restores_all,
    a_refusal_for_one_character_undoes_nothing_for_the_others,
    presets_are_saved_whole_and_never_lost_between_processes
);

const SHEET: &str = r#"{"kind":"character","data":{"name":"A","commands":"1DX 技 :侵蝕+2","status":[
    {"label":"HP","value":20,"max":20},{"label":"侵蝕","value":30},{"label":"ロイス","value":7},{"label":"財産","value":10}]}}"#;
const COUNTERS: [(&str, i32); 4] = [("HP", 20), ("侵蝕", 30), ("ロイス", 7), ("財産", 10)];

struct Table {
    processes: [Play; 2],
    characters: Vec<CharacterRef>,
}

fn undo(user: Id, id: EventId) -> Command {
    Command::Undo {
        event: EventRef { user, id },
        cause: UndoCause::Asked { is_private: false },
    }
}

/// One event that changes the whole party, for a manager.
fn everyone(change: &str) -> Command {
    roll(change, Some("all"), None)
}

impl Table {
    async fn new(url: &str) -> Self {
        let processes = [process(url, 0).await, process(url, 1).await];
        let mut characters = Vec::new();
        for user in 1..=3 {
            let import = Import::read(
                SHEET.as_bytes(),
                &CATALOG.character_rules(),
                dialect(),
                &Meter::for_question(),
            );
            characters.push(seat(&processes[0], user, import.unwrap().sheet).await);
        }
        Self {
            processes,
            characters,
        }
    }

    async fn wealth(&self) -> Vec<i32> {
        let of_one = async |&who| {
            stored(&self.processes[0], who)
                .await
                .number("財産")
                .unwrap()
        };
        join_all(self.characters.iter().map(of_one)).await
    }

    async fn send(
        &self,
        process: usize,
        user: Id,
        command: Command,
    ) -> Result<Option<EventId>, RequestError> {
        Ok(self.processes[process % 2]
            .play(&caller(user), command)
            .await?
            .event)
    }
}

async fn events_on_the_same_characters_never_deadlock_and_undo_restores_all(url: &str) {
    let table = Table::new(url).await;
    for round in 0..10 {
        let (gain, loss) = tokio::join!(
            table.send(0, 7, everyone(":財産+3")),
            table.send(round, 8, everyone(":財産-1"))
        );
        assert_eq!(table.wealth().await, [12, 12, 12]);
        table
            .send(1, 7, undo(7, gain.unwrap().unwrap()))
            .await
            .unwrap();
        assert_eq!(table.wealth().await, [9, 9, 9]);
        table
            .send(0, 8, undo(8, loss.unwrap().unwrap()))
            .await
            .unwrap();
    }
}

async fn a_refusal_for_one_character_undoes_nothing_for_the_others(url: &str) {
    let table = Table::new(url).await;
    let gain = table
        .send(0, 7, everyone(":財産+3"))
        .await
        .unwrap()
        .unwrap();
    table.send(1, 2, Command::roll(":財産=1")).await.unwrap();
    let refused = table.send(0, 7, undo(7, gain)).await;
    assert!(matches!(refused, Err(RequestError::Refused(_))));
    assert_eq!(table.wealth().await, [13, 1, 13]);
}

/// Something that a player has sent, and that may come any number of times.
#[derive(Clone)]
struct Sent {
    caller: Caller,
    command: Command,
}

impl Sent {
    /// A typed command comes again as the same interaction, and a button's as a new one.
    fn again(&self) -> Self {
        let mut caller = self.caller.again();
        if !matches!(self.command, Command::Do { .. }) {
            caller.command = self.caller.command;
        }
        Self {
            caller,
            command: self.command.clone(),
        }
    }
}

/// What the players have been told, which the database is held to at the end.
#[derive(Default)]
struct Ledger {
    sent: Vec<Sent>,
    events: Vec<(Id, EventId)>,
    undone: HashSet<EventId>,
    /// Those that each key has led to.
    by_key: HashMap<String, Vec<EventId>>,
    repeats: usize,
}

impl Ledger {
    fn note(&mut self, Sent { caller, command }: Sent, played: Result<Played, RequestError>) {
        match played {
            Ok(Played {
                event: Some(event),
                shown: Shown::Message(reply, _),
                ..
            }) => {
                self.by_key
                    .entry(command.key(&caller).to_string())
                    .or_default()
                    .push(event);
                self.events.push((caller.user, event));
                for control in reply
                    .controls
                    .into_iter()
                    .filter(|control| matches!(control.tap, Tap::Do { .. }))
                {
                    let command = control.tap.into_command(caller.user, false).unwrap();
                    self.sent.push(Sent {
                        caller: caller.again(),
                        command,
                    });
                }
            }
            Ok(Played {
                is_repeat: true, ..
            }) => self.repeats += 1,
            Ok(_) | Err(RequestError::Refused(_)) => {}
            Err(other) => panic!("{other:?}"),
        }
    }
}

async fn every_counter_is_what_its_surviving_events_give(url: &str) {
    const TYPED: [&str; 9] = [
        ":HP-1D10",
        ":HP-12",
        ":HP+5",
        ":HP=15",
        "技",
        "x2 技",
        "リザレクト",
        "登場",
        ":侵蝕-1D10 :HP-1",
    ];
    let table = Table::new(url).await;
    let events_at_first = count(url, "events").await as usize;
    let mut random = StdRng::seed_from_u64(18);
    let mut ledger = Ledger::default();
    for _ in 0..150 {
        let fresh = if random.random_bool(0.25) {
            Sent {
                caller: caller(7),
                command: everyone(":財産+1"),
            }
        } else {
            let command = Command::roll(TYPED.choose(&mut random).unwrap());
            Sent {
                caller: caller(random.random_range(1..=3)),
                command,
            }
        };
        ledger.sent.push(fresh.clone());
        let earlier = ledger.sent[ledger.sent.len().saturating_sub(8)..]
            .choose(&mut random)
            .unwrap();
        let at_once = [fresh, earlier.again(), earlier.again()];
        let latest = &ledger.events[ledger.events.len().saturating_sub(6)..];
        let to_undo = latest
            .choose(&mut random)
            .copied()
            .filter(|_| random.random_bool(0.5));

        let undo_on = async |process| {
            let (user, event) = to_undo?;
            table
                .send(process, user, undo(user, event))
                .await
                .ok()
                .map(|_| event)
        };
        let send = async |(at, sent): (usize, &Sent)| {
            table.processes[at % 2]
                .play(&sent.caller, sent.command.clone())
                .await
        };
        let (results, undone) = tokio::join!(
            join_all(at_once.iter().enumerate().map(send)),
            join_all([0, 1].map(undo_on))
        );
        for (sent, played) in at_once.into_iter().zip(results) {
            ledger.note(sent, played);
        }
        for event in undone.into_iter().flatten() {
            assert!(ledger.undone.insert(event), "undone twice");
        }
    }

    for (key, events) in &ledger.by_key {
        // Only a choice about a roll may be made anew, once it has been undone.
        let counts =
            |event: &&EventId| !(key.starts_with("after:") && ledger.undone.contains(event));
        assert!(
            events.iter().filter(counts).count() <= 1,
            "{key} acted twice"
        );
    }
    for &who in &table.characters {
        assert_counters_follow_events(url, &table.processes[0], who, &COUNTERS).await;
        assert!((0..=20).contains(&stored(&table.processes[0], who).await.number("HP").unwrap()));
    }
    let wealth = table.wealth().await;
    assert!(
        wealth[0] > 10 && wealth.iter().all(|&each| each == wealth[0]),
        "{wealth:?}"
    );
    assert_eq!(
        count(url, "events").await as usize,
        events_at_first + ledger.events.len() + ledger.undone.len()
    );
    assert!(
        ledger.events.len() > 100 && ledger.undone.len() > 20 && ledger.repeats > 100,
        "too little was played"
    );
}

async fn presets_are_saved_whole_and_never_lost_between_processes(url: &str) {
    let table = Table::new(url).await;
    let save = async |turn: usize| {
        let add = move |sheet: &mut Sheet| {
            sheet.add_preset(Preset::new(&format!("技'\0$1 {turn} 🎲"), "2D6", dialect()));
            if turn < 6 {
                Ok(())
            } else {
                Err(text!("cancelled").into())
            }
        };
        table.processes[turn % 2]
            .edit_presets(&caller(Id::MAX), add)
            .await
            .is_ok()
    };
    assert_eq!(
        join_all((0..7).map(save)).await,
        [true, true, true, true, true, true, false]
    );
    let saved = Play::new(open(url).await)
        .presets(Id::MAX)
        .await
        .unwrap()
        .unwrap();
    assert_eq!(saved.entries().len(), 6);
}
