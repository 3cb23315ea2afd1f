//! A GM and three players press at random, on two processes that share one database.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use futures_util::future::join_all;
use rand::prelude::*;

use super::{Press, Shown, TableCommand};
use crate::character::{CharacterRef, Movement};
use crate::odds::testing::seeded_dice;
use crate::play::{Caller, ImportFor, Play, Surroundings};
use crate::render::Language;
use crate::store::testing::{connect, on_both, open};
use crate::store::{Id, Member, Mutation, Place, RequestError, Which, Writer};

mod forecast;

on_both!(a_fight_keeps_its_secrets_and_every_counter_is_what_its_surviving_events_give);

const GM: Id = 1;
const PLACE: Place = Place {
    guild: Some(5),
    channel: 6,
    post: None,
};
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

fn caller(user: Id) -> Caller {
    Caller::new(user, PLACE, Language::En)
}

fn sheets(blocks: &str) -> Vec<crate::character::Sheet> {
    Surroundings::default()
        .stat_blocks(|reader| reader.read_list(blocks))
        .unwrap()
}

/// Gives what may be pressed next, and checks what the players can read of it.
fn read(shown: Shown, user: Id) -> Vec<TableCommand> {
    let (words, is_private, presses) = match shown {
        Shown::View {
            view, placement, ..
        } => {
            let controls: Vec<_> = view
                .buttons
                .iter()
                .chain(view.menus.iter().flat_map(|menu| &menu.options))
                .collect();
            let labels: String = controls
                .iter()
                .map(|control| control.label.clone())
                .collect();
            // The GM keeps the third attack back.
            let presses = controls
                .iter()
                .filter(|control| !control.label.contains("(3)"))
                .map(|control| {
                    assert_eq!(
                        Press::read(&control.press.write()).as_ref(),
                        Some(&control.press)
                    );
                    TableCommand::Press {
                        press: control.press.clone(),
                        answers: None,
                    }
                });
            let is_menu = view.page.title.ends_with(" acts");
            (
                format!("{}{labels}", view.page),
                placement == super::Placement::Private || is_menu,
                presses.collect(),
            )
        }
        Shown::Form(form) => {
            let answers = ["1D", "2", "", ""][..form.boxes.len()]
                .iter()
                .map(|&text| text.to_owned())
                .collect();
            (
                String::new(),
                true,
                vec![TableCommand::Press {
                    press: form.press,
                    answers: Some(answers),
                }],
            )
        }
        Shown::Result(reply, _) => (reply.page.to_string(), reply.is_private, Vec::new()),
    };
    assert!(
        !tells_a_secret(&words) || (is_private && user == GM),
        "user {user} reads: {words}"
    );
    presses
}

async fn a_fight_keeps_its_secrets_and_every_counter_is_what_its_surviving_events_give(url: &str) {
    let mut processes = Vec::new();
    for seed in 0..2 {
        let mut play = Play::new(open(url).await);
        play.scripted_dice = Some(Arc::new(Mutex::new(seeded_dice(seed))));
        processes.push(play);
    }
    let mut characters = Vec::new();
    for (user, name) in [(2, "A"), (3, "B"), (4, "C")] {
        let sheet = sheets(&format!("{name} hp:25 init:{user} encroachment:70 lois:7 body:3 mind:2 cost:3 guard:2 fairy:4 dodge:3DX attack:6DX8[power 8]")).remove(0);
        let id = processes[0]
            .import(&caller(user), -user, sheet, None, ImportFor::ItsName)
            .await
            .unwrap()
            .character
            .character
            .id;
        let member = Member {
            user,
            name: name.to_owned(),
            check: String::new(),
            character: Some(id),
        };
        processes[0]
            .store
            .edit_party(PLACE, Which::Own, |party| {
                party.push(member);
                Ok(())
            })
            .await
            .unwrap();
        characters.push(CharacterRef { user, id });
    }
    let mut offered = read(
        processes[0]
            .at_table(&caller(GM), 1, TableCommand::Start(sheets(ENEMIES)))
            .await
            .unwrap(),
        GM,
    );

    let mut random = StdRng::seed_from_u64(21);
    let mut landed = 0;
    for round in 1..=300 {
        let set = |name: &str, change: &str| TableCommand::Set {
            name: name.to_owned(),
            change: change.to_owned(),
        };
        let roll = |text: &str, targets: &str, actor: Option<&str>| TableCommand::Roll {
            text: text.to_owned(),
            targets: Some(targets.to_owned()),
            actor: actor.map(String::from),
            is_private: false,
        };
        let typed = [
            TableCommand::Show {
                is_private: random.random(),
            },
            TableCommand::Call {
                text: "登場".to_owned(),
                is_secret: false,
            },
            set("Boss", "HP-7 邪毒1"),
            set("A", "HP+9 侵蝕-20 放心"),
            set("B", "邪毒1 ロイス+1"),
            roll("攻撃", "Boss", None),
            roll("攻撃", "all", Some("Boss")),
            roll(":HP-1", "A", Some("Boss")),
        ];
        let recent = &offered[offered.len().saturating_sub(8)..];
        let command = if random.random_bool(0.2) {
            typed.choose(&mut random)
        } else {
            recent.choose(&mut random)
        }
        .unwrap()
        .clone();
        // Two users at once, and the first one's interaction arrives twice.
        let [first, second] = [random.random_range(1..=4), random.random_range(1..=4)];
        let sent = [
            (first, 10 * round),
            (first, 10 * round),
            (second, 10 * round + 1),
        ];
        let send = async |(at, (user, id)): (usize, (Id, Id))| {
            processes[at % 2]
                .at_table(&caller(user), id, command.clone())
                .await
        };
        for (result, (user, _)) in join_all(sent.into_iter().enumerate().map(send))
            .await
            .into_iter()
            .zip(sent)
        {
            match result {
                Ok(shown) => {
                    landed += 1;
                    offered.extend(read(shown, user));
                }
                Err(RequestError::Refused(refusal)) => {
                    assert!(user == GM || !tells_a_secret(&Language::En.plain().refusal(&refusal)))
                }
                Err(other) => panic!("{other:?}"),
            }
        }
    }

    let query = "SELECT owner_id, effect, status FROM effects JOIN events ON events.user_id = effects.user_id AND id = event_id ORDER BY revision";
    let effects: Vec<(Id, String, String)> = sqlx::query_as(query)
        .fetch_all(&mut connect(url).await)
        .await
        .unwrap();
    let undone = effects
        .iter()
        .filter(|(_, _, status)| status == "undone")
        .count();
    assert!(
        landed > 300 && effects.len() > 50 && undone > 5,
        "too little was played: {landed} {} {undone}",
        effects.len()
    );
    for who in characters {
        let mut counters = HashMap::from([("HP", 25), ("侵蝕", 70), ("ロイス", 7)]);
        for (_, effect, _) in effects
            .iter()
            .filter(|(owner, _, status)| *owner == who.user && status == "standing")
        {
            let Mutation::Values(changes) = serde_json::from_str(effect).unwrap() else {
                continue;
            };
            for change in changes {
                let Some(counter) = counters.get_mut(change.name.as_str()) else {
                    continue;
                };
                let [old, new] =
                    [change.old, change.new].map(|held| held.unwrap().number().unwrap());
                *counter = if change.movement == Movement::Set {
                    new
                } else {
                    *counter + new - old
                };
            }
        }
        let load = async |mut writer: Writer<'_>| Ok(writer.character(who).await?);
        let stored = processes[0]
            .store
            .write(&[], load)
            .await
            .unwrap()
            .unwrap()
            .loaded;
        for (name, replayed) in counters {
            assert_eq!(stored.number(name), Some(replayed), "{name}");
        }
    }
}
