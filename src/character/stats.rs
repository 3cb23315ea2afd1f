//! The one vocabulary: the values that any game's fighters have, and the words that people write them with.
//!
//! Stat blocks, imported files, `/fight set`, `/buff` and `:name+1` all read their words here.

use crate::notation::{core_of, fold, name_key};

pub const HP: &str = "HP";
pub const INITIATIVE: &str = "行動値";
pub const ARMOR: &str = "装甲値";
pub const GUARD: &str = "ガード値";
/// A check, or a variable with a fixed score.
pub const DODGE: &str = "回避";
pub const ATTACK: &str = "攻撃";
pub const TURNS: &str = "行動回数";
pub const REVIVALS: &str = "復活";
/// This and the next describe the attack before them.
pub const POWER: &str = "攻撃力";
pub const DAMAGE: &str = "ダメージ";
/// Dice that a fighter adds to damage.
pub const DAMAGE_BONUS: &str = "DB";
/// It gives the order of one who has no initiative.
pub const DEXTERITY: &str = "DEX";
/// The name of the buff that a stat block gives.
pub const SUPPORT: &str = "支援";
/// A value that says which game a character plays, where the sheet was taken for another's.
pub const GAME: &str = "game";

/// Those that are one whole number.
pub const NUMBERS: [&str; 6] = [HP, INITIATIVE, ARMOR, GUARD, TURNS, REVIVALS];

/// Each name that a value is kept under, with the keys of all the words for it. Of two on one sheet, the earlier holds.
const WORDS: &[(&str, &[&str])] = &[
    (
        HP,
        &[
            "hp",
            "耐久力",
            "耐久値",
            "耐久",
            "ヒットポイント",
            "hitpoints",
            "最大hp",
            "hp最大値",
            "maxhp",
        ],
    ),
    (
        INITIATIVE,
        &[
            "行動値",
            "行動",
            "init",
            "initiative",
            "イニシアチブ",
            "イニシアティブ",
        ],
    ),
    (
        ARMOR,
        &["装甲値", "装甲", "装甲点", "防護点", "armor", "armour"],
    ),
    (GUARD, &["ガード値", "ガード", "guard"]),
    (
        DODGE,
        &[
            "回避",
            "ドッジ",
            "dodge",
            "回避値",
            "回避力",
            "防御",
            "defense",
            "defence",
        ],
    ),
    (ATTACK, &["攻撃", "attack", "attacks", "命中", "命中力"]),
    (TURNS, &["行動回数", "turns", "攻撃回数", "attacksperround"]),
    (REVIVALS, &["復活", "revive", "revives", "revivals"]),
    (POWER, &["攻撃力", "power", "attackpower"]),
    (DAMAGE, &["ダメージ", "damage", "dmg", "打撃点"]),
    (DAMAGE_BONUS, &["db", "ダメージボーナス", "damagebonus"]),
];

/// What damage comes off in games that have no HP, each with its English word.
const LIVES: [[&str; 2]; 3] = [["体力", "stamina"], ["気力", "will"], ["希望", "hope"]];

/// Words for them that have spaces or a number in them, each with one that has none.
const PHRASES: [(&str, &str); 9] = [
    ("HIT POINTS", HP),
    ("MAX HP", HP),
    ("DAMAGE BONUS", DAMAGE_BONUS),
    ("ATTACK POWER", "power"),
    ("ATTACKS PER ROUND", "turns"),
    ("1ラウンドの攻撃回数", TURNS),
    ("1ラウンドあたりの攻撃回数", TURNS),
    ("ダメ-ジ・ボ-ナス", DAMAGE_BONUS),
    ("ダメ-ジボ-ナス", DAMAGE_BONUS),
];

fn key_of(word: &str) -> String {
    name_key(core_of(word)).replace([' ', '・', '_'], "")
}

/// The name that a word's value is kept under: `行動値` for `init` or `【行動】`.
pub fn meaning(word: &str) -> Option<&'static str> {
    let key = key_of(word);
    let found = WORDS
        .iter()
        .find(|(_, words)| words.contains(&key.as_str()));
    found.map(|&(kept, _)| kept)
}

/// The same for every spelling of a check's name, such as `dodge` and `〈回避〉`.
pub fn check_key(name: &str) -> String {
    meaning(name).map_or_else(|| name_key(core_of(name)), String::from)
}

/// The name of such a counter, from either of its words.
pub fn life_called(word: &str) -> Option<&'static str> {
    let key = key_of(word);
    let found = LIVES.iter().find(|words| words.contains(&key.as_str()));
    found.map(|words| words[0])
}

pub fn words_for(kept: &str) -> &'static [&'static str] {
    WORDS
        .iter()
        .find(|(name, _)| *name == kept)
        .map_or(&[], |(_, words)| words)
}

/// A stat block's `最大HP30` gives the HP too, but in play the two differ.
pub fn is_a_maximum(word: &str) -> bool {
    let key = key_of(word);
    key.contains("最大") || key.starts_with("max")
}

pub fn is_number(word: &str) -> bool {
    meaning(word).is_some_and(|kept| NUMBERS.contains(&kept))
}

/// The word that this one is one slip away from. Short words have too many such neighbours: `回復` is no `回避`.
pub fn nearly(word: &str) -> Option<&'static str> {
    let key = key_of(word);
    let is_near = |known: &&str| {
        let longest = key.chars().count().max(known.chars().count());
        let is_long = longest >= if known.is_ascii() { 5 } else { 3 };
        is_long && strsim::damerau_levenshtein(&key, known) == 1
    };
    WORDS
        .iter()
        .flat_map(|(_, words)| words.iter().copied())
        .find(is_near)
}

/// With each phrase, such as `Hit Points`, as one word.
pub fn joining_phrases(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let begins_word = !joined.ends_with(|c| fold(c).is_ascii_alphanumeric());
        let phrase = PHRASES
            .iter()
            .find_map(|(phrase, word)| Some((word, after(rest, phrase)?)));
        match phrase.filter(|_| begins_word) {
            Some((word, after)) => {
                joined += word;
                rest = after;
            }
            None => {
                joined.push(first);
                rest = &rest[first.len_utf8()..];
            }
        }
    }
    joined
}

/// What follows `start`, in any width or case.
fn after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    start
        .chars()
        .all(|wanted| rest.next().map(fold) == Some(wanted))
        .then_some(rest.as_str())
}
