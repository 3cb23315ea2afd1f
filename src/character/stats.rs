//! The values that a stat block names in any game, under the names that they are kept by.

use crate::notation::name_key;

pub const HP: &str = "HP";
pub const INITIATIVE: &str = "行動値";
pub const ARMOR: &str = "装甲値";
pub const GUARD: &str = "ガード値";
/// A check, or a variable with a fixed score.
pub const DODGE: &str = "回避";
pub const ATTACK: &str = "攻撃";
pub const TURNS: &str = "行動回数";
pub const REVIVALS: &str = "復活";
/// The name of the buff that a stat block gives.
pub const SUPPORT: &str = "支援";
/// A value that says which game a character plays, where the sheet was taken for another's.
pub const GAME: &str = "game";

/// Each word that may be typed, and the name that it is kept under.
pub(super) const WORDS: &[(&str, &str)] = &[
    ("hp", HP),
    ("行動", INITIATIVE),
    ("行動値", INITIATIVE),
    ("init", INITIATIVE),
    ("initiative", INITIATIVE),
    ("装甲", ARMOR),
    ("armor", ARMOR),
    ("armour", ARMOR),
    ("ガード", GUARD),
    ("guard", GUARD),
    ("ドッジ", DODGE),
    ("dodge", DODGE),
    ("attack", ATTACK),
    ("turns", TURNS),
    ("revive", REVIVALS),
];

pub fn is_stat(name: &str) -> bool {
    WORDS.iter().any(|&(_, kept)| kept == name)
}

/// The name that a typed word is kept under: `行動値` for `init`.
pub fn kept_name(word: &str) -> &str {
    let key = name_key(word);
    WORDS
        .iter()
        .find(|&&(typed, _)| typed == key)
        .map_or(word, |&(_, kept)| kept)
}
