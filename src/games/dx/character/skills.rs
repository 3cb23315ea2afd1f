//! The abilities, and the skills that are rolled on each.

use super::counters::BODY;
use crate::character::stats::DODGE;
use crate::notation::{core_of, is_separator, name_key};

/// Each ability and its skills. The last takes a subject, as `情報:噂話` does.
pub const ABILITIES: [(&str, [&str; 3]); 4] = [
    (BODY, ["白兵", DODGE, "運転"]),
    ("感覚", ["射撃", "知覚", "芸術"]),
    ("精神", ["rc", "意志", "知識"]),
    ("社会", ["交渉", "調達", "情報"]),
];

pub fn is_impulse(name: &str) -> bool {
    matches!(name_key(core_of(name)).as_str(), "衝動" | "impulse")
}

/// The ability that a skill is rolled on.
pub fn ability_of(skill: &str) -> Option<&'static str> {
    let key = name_key(core_of(skill));
    let is_among = |[first, second, with_subject]: &[&str; 3]| match key.split_once(':') {
        Some((kind, subject)) => {
            kind.trim() == *with_subject
                && !subject.is_empty()
                && !subject.contains(|c| is_separator(c) || " +->≥[@:".contains(c))
        }
        None => key == *first || key == *second,
    };
    ABILITIES
        .iter()
        .find(|(_, skills)| is_among(skills))
        .map(|&(ability, _)| ability)
}
