//! Sorting an effect's words by what they change: `+2D 装甲+5 [範囲]` has one of each kind.

use super::attack_traits::AttackTraits;
use super::effects::Effect;
use super::stats::{ARMOR, GUARD, INITIATIVE, meaning};
use crate::notation::counters::Operation;
use crate::notation::{fold, read_number};

#[derive(Default)]
pub struct EffectParts {
    /// As it would be typed after a check's name.
    pub on_checks: String,
    pub stats: Vec<StatChange>,
    pub traits: AttackTraits,
}

pub struct StatChange {
    pub stat: &'static str,
    pub operation: Operation,
    pub amount: i32,
}

impl StatChange {
    fn read(word: &str) -> Option<Self> {
        let (at, sign) = word
            .char_indices()
            .rfind(|&(_, c)| "+-=".contains(fold(c)))?;
        let stat = meaning(&word[..at]).filter(|stat| [ARMOR, GUARD, INITIATIVE].contains(stat))?;
        let amount = read_number(&word[at + sign.len_utf8()..])
            .filter(|amount| (0..=9999).contains(amount))?;
        Some(match fold(sign) {
            '=' => Self {
                stat,
                operation: Operation::Set,
                amount,
            },
            '-' => Self {
                stat,
                operation: Operation::Add,
                amount: -amount,
            },
            _ => Self {
                stat,
                operation: Operation::Add,
                amount,
            },
        })
    }
}

impl EffectParts {
    /// False for a word that is left to the holder's checks.
    fn take(&mut self, word: &str) -> bool {
        let mut traits = self.traits.clone();
        if traits.take_word(word) && traits.uses.is_none() {
            self.traits = traits;
            return true;
        }
        let change = StatChange::read(word);
        let is_change = change.is_some();
        self.stats.extend(change);
        is_change
    }
}

impl Effect {
    pub fn parts(&self) -> EffectParts {
        let mut parts = EffectParts::default();
        let mut rest = self.adjustment.as_str();
        // A word ends at a space or a tag, and a tag at its bracket.
        while let Some(first) = rest.chars().next() {
            let end = match fold(first) {
                '[' => rest
                    .char_indices()
                    .find(|&(_, c)| fold(c) == ']')
                    .map(|(at, c)| at + c.len_utf8()),
                ' ' => Some(first.len_utf8()),
                _ => rest.find(|c| " [".contains(fold(c))),
            };
            let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
            if !parts.take(word) {
                parts.on_checks += word;
            }
            rest = after;
        }
        parts.on_checks = parts.on_checks.trim().to_owned();
        parts
    }
}
