//! Several players on two processes that share one database.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::action::{Action, ActionContext, Quote};
use crate::answer::{Answer, Intent, Refusal};
use crate::character::{Change, CharacterRef, Import, LoadedCharacter, Movement};
use crate::games::CATALOG;
use crate::notation::Preset;
use crate::odds::testing::seeded_dice;
use crate::render::Language;
use crate::store::testing::{count, on_both, open};
use crate::store::{EventId, Id, Mutation, Place};
use crate::tests::dialect;

on_both!(
    every_counter_is_what_its_surviving_events_give,
    opposite_orders_never_deadlock_and_undo_restores_both,
    a_refusal_for_either_character_changes_neither,
    presets_are_saved_whole_and_never_lost_between_processes
);

const SHEET: &str = r#"{"kind":"character","data":{"name":"A","commands":"1DX 技 :侵蝕+2","status":[
    {"label":"HP","value":20,"max":20},{"label":"侵蝕","value":30},{"label":"ロイス","value":7},{"label":"財産","value":10}]}}"#;
const COUNTERS: [(&str, i32); 4] = [("HP", 20), ("侵蝕", 30), ("ロイス", 7), ("財産", 10)];

action! {
    tag = "gift", once = PerButton;
    /// Hands 財産 to another user's character.
    pub struct Gift {
        user: i32,
        id: i32,
        counter: String,
    }
}

impl Action for Gift {
    fn others(&self) -> Vec<CharacterRef> {
        vec![CharacterRef {
            user: self.user.into(),
            id: self.id.into(),
        }]
    }

    fn quote(&self, _: &LoadedCharacter) -> Result<Quote, Refusal> {
        Ok(Quote::costing(vec![Change::spend("財産", 1)]))
    }

    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        context.change(self.others()[0], &Change::add(&self.counter, 1))?;
        Ok(Answer::about_changes())
    }
}

fn caller(user: Id) -> Caller {
    Caller::new(user, Place::default(), Language::En)
}

/// Something that a player may send, any number of times.
#[derive(Clone)]
struct Press {
    who: CharacterRef,
    trigger: Trigger,
    order: Order,
}

struct Table {
    processes: Vec<Play>,
    characters: Vec<CharacterRef>,
}

impl Table {
    async fn new(url: &str) -> Self {
        let mut processes = Vec::new();
        for seed in 0..2 {
            let mut play = Play::new(open(url).await);
            play.scripted_dice = Some(Arc::new(Mutex::new(seeded_dice(seed))));
            processes.push(play);
        }
        let mut characters = Vec::new();
        for user in 1..=3 {
            let import = Import::read(
                SHEET.as_bytes(),
                &CATALOG.character_rules(),
                dialect(),
                &Meter::for_question(),
            )
            .unwrap();
            let imported = processes[0]
                .import(&caller(user), -user, import.sheet, None, ImportFor::ItsName)
                .await
                .unwrap();
            characters.push(CharacterRef {
                user,
                id: imported.character.character.id,
            });
        }
        Self {
            processes,
            characters,
        }
    }

    /// As they are stored, whatever is cached.
    async fn stored(&self, who: CharacterRef) -> Arc<LoadedCharacter> {
        let read = async |mut writer: crate::store::Writer<'_>| Ok(writer.character(who).await?);
        self.processes[0]
            .store
            .write(&[], read)
            .await
            .unwrap()
            .unwrap()
            .loaded
    }

    async fn wealth(&self) -> Vec<i32> {
        join_all(
            self.characters
                .iter()
                .map(async |&who| self.stored(who).await.number("財産").unwrap()),
        )
        .await
    }

    async fn typed(&self, who: CharacterRef, text: &str, command: Id) -> Press {
        let around = Surroundings {
            character: Some(self.stored(who).await),
            ..Surroundings::default()
        };
        let (order, _) = Order::typed(text, &around, &Meter::for_question()).unwrap();
        Press {
            who,
            trigger: Trigger::Command(command),
            order,
        }
    }

    async fn send(&self, process: usize, press: Press) -> Result<Played, RequestError> {
        self.processes[process % 2]
            .execute(
                &caller(press.who.user),
                press.trigger,
                Task::Order(press.order),
                false,
            )
            .await
    }
}

fn gift(from: CharacterRef, to: CharacterRef, counter: &str, command: Id) -> Press {
    let Intent { values, .. } = Gift {
        user: to.user as i32,
        id: to.id as i32,
        counter: counter.to_owned(),
    }
    .into();
    let order = Order {
        header: Header::new(Some(from.id), ""),
        kind: &Gift::KIND,
        values,
    };
    Press {
        who: from,
        trigger: Trigger::Command(command),
        order,
    }
}

fn event_of(played: Result<Played, RequestError>) -> EventId {
    match played.unwrap() {
        Played::Done { event, .. } => event.unwrap(),
        _ => panic!("it was not carried out"),
    }
}

async fn opposite_orders_never_deadlock_and_undo_restores_both(url: &str) {
    let table = Table::new(url).await;
    let [first, second, _] = table.characters[..] else {
        unreachable!()
    };
    for round in 0..10 {
        let (there, back) = tokio::join!(
            table.send(0, gift(first, second, "財産", 2 * round + 1)),
            table.send(round as usize, gift(second, first, "財産", 2 * round + 2))
        );
        let (there, back) = (event_of(there), event_of(back));
        assert_eq!(table.wealth().await, [10, 10, 10]);
        table.processes[1]
            .undo(&caller(1), there, false)
            .await
            .unwrap();
        assert_eq!(table.wealth().await, [11, 9, 10]);
        table.processes[0]
            .undo(&caller(2), back, false)
            .await
            .unwrap();
    }
}

async fn a_refusal_for_either_character_changes_neither(url: &str) {
    let table = Table::new(url).await;
    let refused = table
        .send(
            0,
            gift(
                table.characters[0],
                table.characters[1],
                "no such counter",
                1,
            ),
        )
        .await;
    assert!(matches!(refused, Err(RequestError::Refused(_))));
    assert_eq!(
        (table.wealth().await, count(url, "events").await),
        (vec![10, 10, 10], 3)
    );
}

/// What the players have been told, which the database is held to at the end.
#[derive(Default)]
struct Ledger {
    /// Every command and button so far, so that any may come again.
    presses: Vec<Press>,
    events: Vec<(Id, EventId)>,
    undone: HashSet<EventId>,
    /// Those that each key has led to.
    by_key: HashMap<String, Vec<EventId>>,
    repeats: usize,
}

impl Ledger {
    fn note(&mut self, press: Press, played: Result<Played, RequestError>) {
        match played {
            Ok(Played::Done {
                resolved,
                event: Some(event),
            }) => {
                let key = execute::IdempotencyKey::of(
                    &caller(press.who.user),
                    press.trigger,
                    &Task::Order(press.order),
                    false,
                );
                self.by_key
                    .entry(key.unwrap().to_string())
                    .or_default()
                    .push(event);
                self.events.push((press.who.user, event));
                for offer in resolved.offers {
                    if let Next::Do(order) = offer.action {
                        self.presses.push(Press {
                            who: press.who,
                            trigger: Trigger::Button {
                                owner: press.who.user,
                            },
                            order,
                        });
                    }
                }
            }
            Ok(Played::Repeated(_)) => self.repeats += 1,
            Ok(_) | Err(RequestError::Refused(_)) => {}
            Err(other) => panic!("{other:?}"),
        }
    }

    /// Each counter, from its start through the events that stand.
    async fn replay(&self, table: &Table, who: CharacterRef) -> HashMap<String, i32> {
        let mut effects = Vec::new();
        for &(user, event) in self
            .events
            .iter()
            .filter(|(_, event)| !self.undone.contains(event))
        {
            effects.extend(table.processes[0].store.effects(user, event).await.unwrap());
        }
        effects.sort_by_key(|effect| effect.revision);
        let mut counters = HashMap::from(COUNTERS.map(|(name, start)| (name.to_owned(), start)));
        for effect in effects.into_iter().filter(|effect| effect.who == who) {
            let Mutation::Values(changes) = effect.mutation else {
                unreachable!()
            };
            for change in changes {
                let [old, new] =
                    [change.old, change.new].map(|held| held.unwrap().number().unwrap());
                let counter = counters.get_mut(&change.name).unwrap();
                *counter = if change.movement == Movement::Set {
                    new
                } else {
                    *counter + new - old
                };
            }
        }
        counters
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
    let mut random = StdRng::seed_from_u64(18);
    let mut ledger = Ledger::default();
    for round in 1..=150 {
        let who = *table.characters.choose(&mut random).unwrap();
        let fresh = match table.characters.choose(&mut random) {
            Some(&other) if other != who && random.random_bool(0.4) => {
                gift(who, other, "財産", round)
            }
            _ => {
                table
                    .typed(who, TYPED.choose(&mut random).unwrap(), round)
                    .await
            }
        };
        ledger.presses.push(fresh.clone());
        let recent = &ledger.presses[ledger.presses.len().saturating_sub(8)..];
        let again = recent.choose(&mut random).unwrap().clone();
        let at_once = [fresh, again.clone(), again];
        let latest = &ledger.events[ledger.events.len().saturating_sub(6)..];
        let to_undo = latest
            .choose(&mut random)
            .copied()
            .filter(|_| random.random_bool(0.5));

        let undo = async |process: &Play| {
            let (user, event) = to_undo?;
            process
                .undo(&caller(user), event, false)
                .await
                .ok()
                .map(|_| event)
        };
        let sent = at_once
            .iter()
            .cloned()
            .enumerate()
            .map(|(process, press)| table.send(process, press));
        let (results, undone) =
            tokio::join!(join_all(sent), join_all(table.processes.iter().map(undo)));
        for (press, played) in at_once.into_iter().zip(results) {
            ledger.note(press, played);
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
        let stored = table.stored(who).await;
        for (name, replayed) in ledger.replay(&table, who).await {
            assert_eq!(stored.number(&name), Some(replayed), "{name}");
        }
        assert!((0..=20).contains(&stored.number("HP").unwrap()));
    }
    assert_eq!(table.wealth().await.iter().sum::<i32>(), 30);
    assert_eq!(count(url, "events").await as usize, 3 + ledger.events.len());
    assert!(
        ledger.events.len() > 100 && ledger.undone.len() > 20 && ledger.repeats > 100,
        "too little was played"
    );
}

async fn presets_are_saved_whole_and_never_lost_between_processes(url: &str) {
    let table = Table::new(url).await;
    let save = async |turn: usize| {
        let add = move |sheet: &mut crate::character::Sheet| {
            sheet.add_preset(Preset::new(&format!("技'\0$1 {turn} 🎲"), "2D6", dialect()));
            if turn < 6 {
                Ok(())
            } else {
                Err(text!("cancelled").into())
            }
        };
        table.processes[turn % 2]
            .edit_presets(Id::MAX, add)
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
