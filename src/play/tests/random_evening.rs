//! A GM, three players and an outsider type and press at random. No secret shows, and nobody is changed unseen.

use std::sync::{Arc, Mutex};

use rand::prelude::*;
use serde_json::{Value as Json, json};

use super::channel::*;
use crate::character::CharacterRef;
use crate::character::effects::{Effect, Until};
use crate::odds::testing::seeded_dice;
use crate::play::{Play, Played};
use crate::request::{Caller, Coded, Id, OwnThread, Place};
use crate::store::{Freshness, IN_MEMORY};
use crate::table::{
    Command, Delivery, FightCommand, FightPress, PartyCommand, Press, SessionCommand, TypedRoll,
};
use crate::view::{Reply, Shown, Tap};

const PLAYERS: [(Id, &str); 3] = [(2, "Aoi"), (3, "Ren"), (4, "Rin")];
const OUTSIDER: Id = 5;
const BOSS: &str = "Boss init:10 armor:2 dodge:3DX attack:7DX8[power 9][area] attack:6DX[power 5]";

/// One person's command, which every world is given with the same ids and the same dice.
#[derive(Clone)]
struct Step {
    caller: Caller,
    command: Command,
    seed: u64,
}

/// A button on a message. Only its reader can press one that is private.
struct Offered {
    command: Command,
    private_to: Option<Id>,
}

struct Evening {
    random: StdRng,
    offered: Vec<Offered>,
}

fn charm(effect: &str, to: &str, only: &str) -> Command {
    let effect = Effect::typed(effect, Some("Charm"), Until::Round, only).unwrap();
    give(effect, to)
}

impl Evening {
    fn new(seed: u64) -> Self {
        Self {
            random: StdRng::seed_from_u64(seed),
            offered: Vec::new(),
        }
    }

    fn step(&mut self, user: Id, command: Command) -> Step {
        Step {
            caller: caller(user),
            command,
            seed: self.random.random(),
        }
    }

    fn opening(&mut self) -> Vec<Step> {
        let mut steps = vec![self.step(GM, Command::Session(SessionCommand::Start))];
        for (user, name) in PLAYERS {
            let block = format!(
                "{name} hp:60 init:{user} encroachment:50 lois:7 body:3 mind:2 cost:3 guard:2 fairy:4 dodge:3DX attack:6DX8[power 8]"
            );
            steps.push(self.step(user, import(sheets(&block).remove(0))));
            steps.push(self.step(user, Command::Party(PartyCommand::Join(None))));
        }
        steps
    }

    fn typed(&mut self, user: Id) -> Command {
        let mut one_of = |texts: &[&'static str]| *texts.choose(&mut self.random).unwrap();
        let (name, change) = (
            one_of(&["Aoi", "Ren", "Rin", "Boss"]),
            one_of(&[":HP-3", ":HP+5", ":侵蝕+2"]),
        );
        // The GM's own text may use an enemy's values.
        let effect = if user == GM {
            "-2D"
        } else {
            one_of(&["-2D", "+({HP})", "+({復活}+9999)", "装甲+1", "-Charm"])
        };
        let only = one_of(&["", "", "攻撃", "奥の手"]);
        let check = one_of(&["登場", "衝動判定>=9", ":HP-2", "知覚>=8"]);
        let private_roll = TypedRoll {
            text: change.to_owned(),
            targets: Some(name.to_owned()),
            is_private: true,
            ..TypedRoll::default()
        };
        let commands = [
            Command::Fight(FightCommand::Show { is_private: false }),
            Command::Fight(FightCommand::Show { is_private: true }),
            call(check),
            secret_call(check),
            correct(name, "HP-4 邪毒1"),
            charm(effect, name, only),
            roll(change, Some(name), None),
            Command::Roll(private_roll),
            roll("攻撃", Some("Boss"), None),
            roll("攻撃", Some("Boss"), Some(name)),
            roll("攻撃", Some("all"), Some("Boss")),
            roll("0D6+{HP}", Some("Boss"), None),
            roll(change, None, Some(name)),
        ];
        commands.choose(&mut self.random).unwrap().clone()
    }

    fn next(&mut self) -> Step {
        let user = *[GM, GM, 2, 3, 4, OUTSIDER]
            .choose(&mut self.random)
            .unwrap();
        let recent = &self.offered[self.offered.len().saturating_sub(10)..];
        let Some(Offered {
            command,
            private_to,
        }) = recent
            .choose(&mut self.random)
            .filter(|_| self.random.random_bool(0.65))
        else {
            let command = self.typed(user);
            return self.step(user, command);
        };
        let (command, private_to) = (command.clone(), *private_to);
        let mut step = self.step(private_to.unwrap_or(user), command);
        step.caller.is_on_private_message = private_to.is_some();
        step
    }

    fn note(&mut self, step: &Step, shown: &Shown) {
        let private_to = public_reply(step, shown)
            .is_none()
            .then_some(step.caller.user);
        match shown {
            Shown::Message(reply, _) | Shown::Question(reply) => {
                let presses = controls(reply).filter(|control| !matches!(control.tap, Tap::Ask(_)));
                let commands = presses.filter_map(|control| {
                    control
                        .tap
                        .clone()
                        .into_command(step.caller.user, private_to.is_some())
                });
                self.offered.extend(commands.map(|command| Offered {
                    command,
                    private_to,
                }));
            }
            Shown::Form(form) => {
                let answers =
                    ["1D+{HP}", "2", "", "", ""].map(String::from)[..form.boxes.len()].to_vec();
                let command = Command::Press {
                    press: form.press.clone(),
                    answers: Some(answers),
                };
                self.offered.push(Offered {
                    command,
                    private_to: None,
                });
            }
            Shown::Outdated(_) | Shown::Ask { .. } | Shown::Imported { .. } | Shown::Recap(_) => {}
        }
    }
}

fn public_reply<'a>(step: &Step, shown: &'a Shown) -> Option<&'a Reply> {
    match shown {
        Shown::Message(reply, Delivery::Public) => Some(reply),
        Shown::Message(reply, Delivery::Update) if !step.caller.is_on_private_message => {
            Some(reply)
        }
        _ => None,
    }
}

async fn take(play: &mut Play, step: &Step) -> Result<Played, String> {
    play.scripted_dice = Some(Arc::new(Mutex::new(seeded_dice(step.seed))));
    play.play(&step.caller, step.command.clone())
        .await
        .map_err(in_english)
}

/// With its buttons' ids, which a client can read too.
fn in_full(reply: &Reply) -> String {
    let buttons: Vec<_> = controls(reply)
        .map(|control| {
            format!(
                "{} {} {}",
                control.label,
                control.advised,
                control.tap.encoded()
            )
        })
        .collect();
    format!("{}\n{}\n{buttons:?}", reply.author, reply.page)
}

/// All that anyone but the GM can read of a step.
fn read_by_players(step: &Step, result: &Result<Played, String>) -> Option<String> {
    match result {
        Ok(played) if step.caller.user == GM => public_reply(step, &played.shown).map(in_full),
        Ok(Played {
            shown: Shown::Message(reply, _) | Shown::Question(reply),
            ..
        }) => Some(in_full(reply)),
        Err(refusal) if step.caller.user != GM => Some(refusal.clone()),
        Ok(_) | Err(_) => None,
    }
}

async fn play_in_a_private_thread(play: &Play) {
    let place = Place {
        thread: Some(OwnThread::Private(77)),
        ..PLACE
    };
    for (user, command) in [
        (2, Command::roll("知覚>=8 I am the traitor")),
        (GM, start_fight("Shadow hp:9")),
        (GM, start_fight_as_prepared()),
    ] {
        drop(
            play.play(
                &Caller {
                    place,
                    ..caller(user)
                },
                command,
            )
            .await,
        );
    }
}

async fn recap_of(play: &mut Play, step: &Step) -> String {
    let Shown::Recap(session) = take(play, step).await.unwrap().shown else {
        panic!("no recap");
    };
    let log = play
        .store
        .session_log(PLACE, session.id)
        .await
        .unwrap()
        .unwrap();
    let recap = play.recap(&step.caller, log, 0).await.unwrap();
    format!(
        "{}\n{}",
        recap.page,
        String::from_utf8(recap.file.contents).unwrap()
    )
}

#[tokio::test]
async fn two_worlds_that_differ_only_in_secrets_read_the_same_to_players() {
    let secrets = ["hp:5000", "hp:9731 revive:3 奥の手:20DX6[power 40]"];
    let mut read = 0;
    for seed in 0..3 {
        let mut evening = Evening::new(seed);
        let mut worlds = [process(IN_MEMORY, 0).await, process(IN_MEMORY, 0).await];
        let opening = evening.opening();
        let preparing = evening.step(GM, start_fight_as_prepared());
        for (play, secret) in worlds.iter_mut().zip(secrets) {
            let command = start_fight(&format!("{BOSS} {secret}"));
            for step in opening.iter().chain([&Step {
                command,
                ..preparing.clone()
            }]) {
                take(play, step).await.unwrap();
            }
        }
        for number in 0..250 {
            let step = if number == 10 {
                evening.step(GM, start_fight_as_prepared())
            } else {
                evening.next()
            };
            if number % 50 == 0 {
                play_in_a_private_thread(&worlds[1]).await;
            }
            let [first, second] = [
                take(&mut worlds[0], &step).await,
                take(&mut worlds[1], &step).await,
            ];
            let readings = [&first, &second].map(|result| read_by_players(&step, result));
            // The GM knows the secrets, and may choose to bring one into the open.
            if step.caller.user == GM && first.is_ok() != second.is_ok() {
                break;
            }
            assert_eq!(readings[0], readings[1], "seed {seed}, step {number}");
            read += usize::from(readings[0].is_some());
            if let Ok(played) = first {
                evening.note(&step, &played.shown);
            }
        }
        let end = evening.step(GM, Command::Session(SessionCommand::End));
        assert_eq!(
            recap_of(&mut worlds[0], &end).await,
            recap_of(&mut worlds[1], &end).await
        );
    }
    assert!(read > 400, "{read}");
}

/// Their counters and effects, with what the fight holds of them.
async fn condition(play: &Play, user: Id) -> Json {
    let id = play
        .character_in_use(&caller(user))
        .await
        .unwrap()
        .unwrap()
        .character
        .id;
    let who = CharacterRef { user, id };
    let table = play.store.table(PLACE, Freshness::Latest).await.unwrap();
    let mut fighters = table.fight.iter().flat_map(|fight| &fight.fighters);
    let in_fight = fighters.find(|fighter| fighter.actor.character() == Some(who));
    let loaded = stored(play, who).await;
    let counters: Vec<_> = loaded
        .counters()
        .into_iter()
        .map(|counter| counter.value)
        .collect();
    let held = json!(in_fight)["state"]["effects"].as_array().cloned();
    json!([counters, loaded.effects(), held.unwrap_or_default()])
}

#[tokio::test]
async fn every_change_to_a_character_is_their_owners_or_is_shown_with_who_made_it() {
    let (mut by_others, mut undone) = (0, 0);
    for seed in 10..13 {
        let mut evening = Evening::new(seed);
        let mut play = process(IN_MEMORY, 0).await;
        let mut opening = evening.opening();
        opening.extend(
            [
                start_fight(&format!("{BOSS} hp:900")),
                start_fight_as_prepared(),
            ]
            .map(|command| evening.step(GM, command)),
        );
        for step in &opening {
            take(&mut play, step).await.unwrap();
        }
        for number in 0..300 {
            let step = if number == 280 {
                evening.step(GM, Command::Fight(FightCommand::End))
            } else {
                evening.next()
            };
            let mut before = Vec::new();
            for (user, _) in PLAYERS {
                before.push(condition(&play, user).await);
            }
            let shown = take(&mut play, &step).await.map(|played| played.shown);
            let mut to_undo = None;
            for ((owner, name), before) in PLAYERS.into_iter().zip(before) {
                if owner == step.caller.user || condition(&play, owner).await == before {
                    continue;
                }
                let place = format!("seed {seed}, step {number}, {name}");
                let reply = shown
                    .as_ref()
                    .ok()
                    .and_then(|shown| public_reply(&step, shown))
                    .expect(&place);
                let words = in_full(reply);
                // Discord heads the reply to `/fight end` with who used it, and its Undo is the GM's.
                let ends_fight = matches!(step.command, Command::Fight(FightCommand::End));
                let is_signed = words.contains(&step.caller.name) || ends_fight;
                assert!(is_signed, "{place}: {words}");
                by_others += 1;
                let undo = controls(reply).find(|control| control.label == "Undo");
                let is_an_undo = matches!(
                    step.command,
                    Command::Undo { .. }
                        | Command::Press {
                            press: Press::Fight {
                                press: FightPress::Undo(_),
                                ..
                            },
                            ..
                        }
                ) || words.contains("Undone");
                if let Some(undo) = undo.filter(|_| !is_an_undo && !ends_fight) {
                    to_undo = Some((
                        owner,
                        before,
                        undo.tap
                            .clone()
                            .into_command(step.caller.user, false)
                            .unwrap(),
                        words,
                    ));
                }
            }
            if let Ok(shown) = &shown {
                evening.note(&step, shown);
            }
            if let Some((owner, before, undo, words)) =
                to_undo.filter(|_| evening.random.random_bool(0.3))
            {
                let result = take(&mut play, &evening.step(owner, undo)).await;
                // An attack is taken back whole, with the Titus that was spent on it.
                let is_whole_attack = words.contains("Titus, ");
                let is_as_before = is_whole_attack || condition(&play, owner).await == before;
                assert!(
                    result.is_ok() && is_as_before,
                    "seed {seed}, step {number}: {:?} {words}",
                    result.err()
                );
                undone += 1;
            }
        }
    }
    assert!(by_others > 60 && undone > 10, "{by_others} {undone}");
}
