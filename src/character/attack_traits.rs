//! What an attack does beside its check, and the words that say so.

use serde::{Deserialize, Serialize};

use super::effect_terms::USES;
use crate::notation::{fold, name_key, read_number};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AttackTraits {
    pub is_area: bool,
    /// It ignores armour.
    pub pierces: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub allows_no_reaction: bool,
    /// In one fight. `None` is any number.
    pub uses: Option<i32>,
    /// The dice, in a game whose check doesn't hold them.
    pub damage: Option<String>,
}

/// The count in `2回`, `1シナリオ2回` or `uses 2`. A limit for each round is no limit for the fight.
fn uses_in(key: &str) -> Option<i32> {
    let in_japanese = key
        .trim_end_matches("まで")
        .strip_suffix('回')
        .map(|count| {
            let after_span = ["シナリオ", "シーン"]
                .iter()
                .find_map(|span| count.split_once(span));
            after_span.map_or(count, |(_, count)| count.trim_start_matches(['に', '中']))
        });
    let count = in_japanese.or(key.strip_prefix("uses"))?;
    USES.check(read_number(count.trim_start_matches(':'))?).ok()
}

impl AttackTraits {
    /// Takes on what an effect gives.
    pub fn add(&mut self, added: &Self) {
        self.is_area |= added.is_area;
        self.pierces |= added.pierces;
        self.allows_no_reaction |= added.allows_no_reaction;
    }

    /// Takes a word such as `範囲（選択）`, `[pierce]` or `2回`. False for any other.
    pub fn take_word(&mut self, word: &str) -> bool {
        let key = name_key(word.trim_matches(|c| "[]".contains(fold(c))));
        let key = key.strip_prefix("対象:").unwrap_or(&key).trim();
        let stem = key
            .strip_suffix("(選択)")
            .or(key.strip_suffix("攻撃"))
            .unwrap_or(key);
        match (stem, uses_in(key)) {
            ("範囲" | "area", _) => self.is_area = true,
            ("シーン", _) if stem != key => self.is_area = true,
            ("装甲無視" | "装甲値無視" | "pierce", _) => self.pierces = true,
            ("リアクション不可" | "no reaction", _) => self.allows_no_reaction = true,
            (_, Some(uses)) => self.uses = Some(uses),
            (_, None) => return false,
        }
        true
    }
}
