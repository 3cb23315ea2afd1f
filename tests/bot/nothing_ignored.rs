//! Change any one word, value or option. Play then goes otherwise, or the reply has said that it is only a note.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};

use rand::prelude::*;
use serde_json::Value as Json;

use crate::answers::questions;
use crate::characters::import;
use crate::enemies::{BOSS, add};
use crate::stand_in::{Discord, Player, Process, Reply};
use crate::table;

/// Everything of a reply that its reader sees.
fn seen(reply: &Reply) -> String {
    let labels: Vec<_> = reply
        .buttons()
        .iter()
        .map(|button| button["label"].to_string())
        .collect();
    let file = reply.file.as_ref().map(|(_, bytes)| {
        bytes.iter().fold(0_u64, |sum, &byte| {
            sum.wrapping_mul(31).wrapping_add(byte.into())
        })
    });
    format!(
        "{} {} {labels:?} {file:?}\n",
        reply.is_private(),
        reply.text()
    )
}

/// A GM and a player whom the bot has never met, in a server of their own.
struct World {
    gm: Player,
    player: Player,
    /// All that play has shown, without the replies that only list what was read.
    shown: String,
}

impl World {
    fn new(bot: &Process, discord: &Discord) -> Self {
        bot.dice_go_round(&[4, 3, 4, 2, 4, 4, 3]);
        static NEXT: AtomicU64 = AtomicU64::new(100_000);
        let id = NEXT.fetch_add(2, Ordering::Relaxed);
        let [gm, player] = [id, id + 1].map(|user| Player {
            guild: Some(id),
            channel: id,
            ..discord.player(user)
        });
        Self {
            gm: gm.manager(),
            player,
            shown: String::new(),
        }
    }

    fn note(&mut self, reply: &Reply) {
        let names = [&self.gm, &self.player].map(|person| person.user.to_string());
        self.shown += &seen(reply).replace(&names[0], "").replace(&names[1], "");
    }

    /// Then presses the first button that moves it on, for as long as there is one.
    async fn play(&mut self, by: &Player, line: &str) {
        let mut reply = by.say(line).await;
        for _ in 0..4 {
            self.note(&reply);
            let goes_on = |label: &&str| {
                [
                    "Guard",
                    "Dodge",
                    "Damage",
                    "No reaction",
                    "Backtrack",
                    "Roll",
                ]
                .iter()
                .any(|word| label.starts_with(word) && !label.ends_with("again"))
            };
            let Some(label) = reply
                .buttons()
                .iter()
                .filter_map(|button| button["label"].as_str())
                .find(goes_on)
            else {
                return;
            };
            let presser = if label == "Roll" {
                &self.player
            } else {
                &self.gm
            };
            reply = presser.click(&reply, label).await;
            if reply.kind == Reply::DIALOG {
                reply = presser.fill_in(&reply, &["7"]).await;
            }
        }
    }

    /// The player's `PC` and the GM's `Foe` each use these names on the other, and then the fight ends.
    async fn fight(&mut self, of_player: &[&str], of_enemy: &[&str]) {
        let (gm, player) = (self.gm.clone(), self.player.clone());
        self.play(&gm, "/fight start").await;
        for life in ["HP", "希望"] {
            self.play(&gm, &format!("/fight set name:Foe change:{life}-1"))
                .await;
        }
        for name in of_enemy {
            self.play(&gm, &format!("/roll check:{name} as:Foe target:PC"))
                .await;
            self.play(&gm, "/fight set name:PC change:HP=40").await;
        }
        for name in of_player {
            self.play(&player, &format!("/roll check:{name} target:Foe"))
                .await;
        }
        self.play(&gm, "/fight end").await;
    }
}

/// Whether the reply refused something, or named this word among what it doesn't use.
fn owns_up(reply: &Reply, word: &str) -> bool {
    let says_so = |line: &str| {
        ["only as notes", "Not kept"]
            .iter()
            .any(|words| line.contains(words))
            && line.contains(word)
    };
    reply.buttons().is_empty() || reply.text().lines().any(says_so)
}

/// Each number in turn, as a text with that number raised, and the raised number with what follows it in its word.
fn with_one_number_raised(text: &str, random: &mut StdRng) -> Vec<(String, String)> {
    let mut changed = Vec::new();
    let mut searched = 0;
    while let Some(found) = text[searched..].find(|c: char| c.is_ascii_digit()) {
        let start = searched + found;
        searched = text[start..]
            .find(|c: char| !c.is_ascii_digit())
            .map_or(text.len(), |length| start + length);
        let raised = text[start..searched].parse::<i32>().unwrap() + random.random_range(1..=2);
        changed.push((
            format!("{}{raised}{}", &text[..start], &text[searched..]),
            raised.to_string(),
        ));
    }
    changed
}

/// A character's stat block, an enemy's, and the names that the enemy rolls.
const DUELS: [(&str, &str, &[&str]); 3] = [
    (
        "game:dx stats:PC hp:40 init:9 encroachment:120 lois:5 armor:2 guard:1 attack:9DX7+30[power 30]",
        "Foe HP90 行動値12 装甲4 ドッジ4DX8+2 Eロイス2 年齢30 攻撃8DX8+9 攻撃力11 範囲 2回",
        &["攻撃", "攻撃", "攻撃", "回避"],
    ),
    (
        "game:coc7 stats:PC HP40 SAN50 DEX50 装甲1 攻撃CC<=90[2D6]",
        "Foe\nSTR 60 DEX 70\n耐久力 20 装甲 1 DB+1D4 移動 8\n噛みつき 70%、ダメージ 1D6+DB\n回避 30%",
        &["噛みつき", "STR", "回避", "飛行"],
    ),
    (
        "game:utakaze stats:PC 勇気2 戦い1 希望10 装甲1 攻撃3UK",
        "Foe 攻撃8UK 防御2UK 希望9 行動値4",
        &["攻撃"],
    ),
];

async fn against(
    bot: &Process,
    discord: &Discord,
    character: &str,
    enemy: &str,
    rolled: &[&str],
) -> (Reply, String) {
    let mut world = World::new(bot, discord);
    let made = world
        .player
        .say(&format!("/character new {character}"))
        .await;
    world.player.click(&made, "Join the party").await;
    let added = add(&world.gm, enemy).await;
    world.fight(&["攻撃"], rolled).await;
    (added, world.shown)
}

#[tokio::test]
async fn no_word_of_an_enemy_is_ignored() {
    let (bot, gm) = table().await;
    let mut random = StdRng::seed_from_u64(1);
    let piece = BOSS
        .replace("硝子の女王", "Foe")
        .replace(r#""max": 130"#, r#""max": null"#);
    let of_piece: (_, _, &[_]) = (
        DUELS[0].0,
        piece.as_str(),
        &[
            "硝子の槍",
            "硝子の雨",
            "硝子の雨",
            "硝子の雨",
            "硝子の雨",
            "ドッジ",
        ],
    );
    let mut ignored = Vec::new();
    for (character, enemy, rolled) in DUELS.into_iter().chain([of_piece]) {
        let (_, as_it_is) = against(&bot, &gm.discord, character, enemy, rolled).await;
        assert_eq!(
            as_it_is,
            against(&bot, &gm.discord, character, enemy, rolled).await.1
        );
        let mut changes = with_one_number_raised(enemy, &mut random);
        if enemy != piece {
            changes.extend(["飛行", "飛行3", "（夜だけ）", "装甲無視"].map(|word| {
                (
                    format!("{enemy} {word}"),
                    word.trim_end_matches('3').to_owned(),
                )
            }));
        }
        for (changed, word) in changes {
            let (added, shown) = against(&bot, &gm.discord, character, &changed, rolled).await;
            if shown == as_it_is && !owns_up(&added, &word) {
                ignored.push(changed);
            }
        }
    }
    assert_eq!(ignored, [""; 0]);
}

#[tokio::test]
async fn no_status_param_or_palette_line_of_a_character_is_ignored() {
    let (bot, gm) = table().await;
    let piece = include_str!("../fixtures/sheets/tank.json")
        .replace("岩永 護", "PC")
        // The rules give encroachment no maximum, whatever its gauge has.
        .replace(r#""max": 100"#, r#""max": null"#)
        .replace(
            r#""params": ["#,
            r#""params": [{"label": "身長", "value": "182"},"#,
        )
        .replace(r#""commands": ""#, r#""commands": "座右の銘は7転び\n"#);
    let play = async |file: &str| {
        let mut world = World::new(&bot, &gm.discord);
        let imported = import(&world.player, file).await;
        if imported.has_button("Join the party") {
            world.player.click(&imported, "Join the party").await;
        }
        add(&world.gm, "Foe hp:99 init:7 attack:5DX+20[power 20]").await;
        world
            .fight(
                &[
                    "白兵",
                    "回避",
                    "情報:裏社会",
                    "岩砕き",
                    ":HP+99",
                    ":侵蝕率+99",
                    ":ロイス+9",
                ],
                &["攻撃"],
            )
            .await;
        (imported, world.shown)
    };
    let (_, as_it_is) = play(&piece).await;
    let mut ignored = Vec::new();
    for (changed, word) in with_one_number_raised(&piece, &mut StdRng::seed_from_u64(2)) {
        let (imported, shown) = play(&changed).await;
        if shown == as_it_is && !owns_up(&imported, &word) {
            ignored.push(changed);
        }
    }
    assert_eq!(ignored, [""; 0]);
}

/// Values that an option might be given.
fn values_for(option: &Json) -> Vec<String> {
    if let Some(choices) = option["choices"].as_array() {
        return choices
            .iter()
            .map(|choice| choice["value"].as_str().unwrap().to_owned())
            .collect();
    }
    if let (Some(least), Some(most)) = (option["min_value"].as_i64(), option["max_value"].as_i64())
    {
        return [1, 2, 5, 9, 95]
            .map(|number: i64| number.clamp(least, most).to_string())
            .into();
    }
    let texts: &[&str] = if option["type"] == 5 {
        &["true", "false"]
    } else {
        &["3DX", "7DX8", "4", "1/1D6"]
    };
    texts.iter().map(|&text| text.to_owned()).collect()
}

/// The command's words, and each option with its value.
fn parts_of<'a>(line: &'a str, discord: &Discord) -> (Vec<&'a str>, Vec<(String, String)>) {
    let path: Vec<_> = line[1..]
        .split(' ')
        .take_while(|word| !word.contains(':'))
        .collect();
    let registered = discord.registered(&path);
    let mut given: Vec<(String, String)> = Vec::new();
    for word in line.split(' ').skip(path.len()) {
        let is_option = |(name, _): &(&str, &str)| {
            registered["options"]
                .as_array()
                .unwrap()
                .iter()
                .any(|option| option["name"] == *name)
        };
        match (word.split_once(':').filter(is_option), given.last_mut()) {
            (Some((name, value)), _) => given.push((name.to_owned(), value.to_owned())),
            (None, Some((_, value))) => *value += &format!(" {word}"),
            (None, None) => panic!("{line}"),
        }
    }
    (path, given)
}

#[tokio::test]
async fn no_option_of_a_question_is_ignored() {
    let (_bot, player) = table().await;
    let mut ignored = BTreeSet::new();
    let mut tried = 0;
    for line in questions()
        .values()
        .flatten()
        .filter(|line| !line.starts_with("/roll"))
    {
        let (path, given) = parts_of(line, &player.discord);
        let answered = player.say(line).await;
        if answered.buttons().is_empty() {
            continue;
        }
        let as_it_is = seen(&answered);
        'options: for option in player.discord.registered(&path)["options"]
            .as_array()
            .into_iter()
            .flatten()
        {
            let name = option["name"].as_str().unwrap();
            // What holds a secret is private, whatever is asked for.
            if name == "private" && answered.is_private() {
                continue;
            }
            let others: String = given
                .iter()
                .filter(|(other, _)| other != name)
                .map(|(name, value)| format!(" {name}:{value}"))
                .collect();
            tried += 1;
            for value in values_for(option) {
                if seen(
                    &player
                        .say(&format!("/{}{others} {name}:{value}", path.join(" ")))
                        .await,
                ) != as_it_is
                {
                    continue 'options;
                }
            }
            ignored.insert(format!("{name} in {line}"));
        }
    }
    assert!(tried > 200);
    assert_eq!(ignored, BTreeSet::new());
}

/// Each command, and an option more. `PC` and `Ally` are in a fight with `Foe`.
const WITH_ONE_MORE: [(&str, &[&str]); 12] = [
    (
        "/roll check:2D6",
        &["private:true", "target:Ally", "target:Foe", "as:Foe"],
    ),
    (
        "/roll check:攻撃",
        &["private:true", "target:Ally", "target:Foe", "as:Foe"],
    ),
    ("/roll check:攻撃 target:Foe", &["private:true", "as:Ally"]),
    (
        "/roll check::HP-1",
        &["private:true", "target:Ally", "target:Foe", "as:Ally"],
    ),
    (
        "/roll check:登場",
        &["private:true", "target:Ally", "as:Ally"],
    ),
    (
        "/roll check:choice[a,b,c,d]",
        &["private:true", "target:Ally", "as:Ally"],
    ),
    (
        "/buff effect:+2D to:PC",
        &["until:round", "name:Luck", "only:攻撃"],
    ),
    (
        "/buff effect:装甲+2 to:PC",
        &["until:round", "name:Luck", "only:攻撃"],
    ),
    (
        "/buff effect:放心 to:PC",
        &["until:session", "name:Luck", "only:攻撃"],
    ),
    ("/gm call check:登場", &["secret:true"]),
    ("/character new stats:New hp:3", &["game:coc7"]),
    ("/character show", &["private:true", "name:Nobody"]),
];

#[tokio::test]
async fn no_option_of_a_command_of_play_is_ignored() {
    let (bot, gm) = table().await;
    let play = async |line: &str| {
        let mut world = World::new(&bot, &gm.discord);
        let gm = world.gm.clone();
        for (person, name) in [(&gm, "PC"), (&world.player, "Ally")] {
            let made = person
                .say(&format!(
                    "/character new stats:{name} hp:20 encroachment:30 attack:5DX[power 3]"
                ))
                .await;
            person.click(&made, "Join the party").await;
        }
        gm.start_fight("Foe hp:30 attack:4DX[power 2]; Rat hp:1")
            .await;
        world.note(&gm.say(line).await);
        world.shown
    };
    let mut ignored = Vec::new();
    for (line, options) in WITH_ONE_MORE {
        let as_it_is = play(line).await;
        for line in options.iter().map(|option| format!("{line} {option}")) {
            if play(&line).await == as_it_is {
                ignored.push(line);
            }
        }
    }
    assert_eq!(ignored, [""; 0]);
}
