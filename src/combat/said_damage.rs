//! Damage as a player says it: `ダメージ`, `2D6+1 ダメージ`, `気力ダメージ2`.

use crate::character::stats::{DAMAGE, life_called, words_for};
use crate::notation::name_key;

#[derive(Debug, Default, PartialEq)]
pub struct SaidDamage {
    /// Empty where the attack is to give it.
    pub amount: String,
    /// The counter that it is said to come off.
    pub life: Option<&'static str>,
}

/// One comes before those that it holds.
const TOTAL_WORDS: [&str; 5] = ["判定値", "達成値", "成功レベル", "total", "level"];
const MARGIN_WORDS: [&str; 4] = ["差分値", "差分", "差", "margin"];

/// An amount such as `判定値+1D`, with the figures of the roll that it follows. Without a `margin`, its word stays.
pub fn with_roll_put_in(amount: &str, total: i32, margin: Option<i32>) -> String {
    let mut text = name_key(amount);
    for word in TOTAL_WORDS {
        text = text.replace(word, &total.to_string());
    }
    if let Some(margin) = margin {
        for word in MARGIN_WORDS {
            text = text.replace(word, &margin.to_string());
        }
    }
    text
}

impl SaidDamage {
    /// Whether an amount has such a word, and no other.
    pub fn names_the_roll(amount: &str) -> bool {
        let filled = with_roll_put_in(amount, 1, Some(1));
        let is_of_sum = |c: char| c.is_ascii_digit() || "d+-*/() ".contains(c);
        filled != name_key(amount) && filled.chars().all(is_of_sum)
    }

    /// `None` unless the text has the word for damage once, and not as a part of another word.
    pub fn read(text: &str) -> Option<Self> {
        let key = name_key(text);
        let mut words = words_for(DAMAGE).iter();
        let (before, after) = words.find_map(|word| key.split_once(word))?;
        let mut said = Self::default();
        let mut amount = Vec::new();
        for word in before.split_whitespace().chain(after.split_whitespace()) {
            match life_called(word) {
                Some(life) if said.life.is_none() => said.life = Some(life),
                _ => amount.push(word),
            }
        }
        said.amount = amount.join(" ");
        let is_in_a_word = |beside: &str| {
            let is_amount = beside.starts_with(|c: char| c.is_ascii_digit() || "+-".contains(c));
            !beside.is_empty() && !is_amount && life_called(beside).is_none()
        };
        let touching = [before.rsplit(' ').next(), after.split(' ').next()];
        (!touching.into_iter().flatten().any(is_in_a_word)).then_some(said)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_amount_and_the_counter_stand_on_either_side() {
        for (text, amount, life) in [
            ("ダメージ", "", None),
            ("ダメージ２", "2", None),
            ("2D6+1 Damage", "2d6+1", None),
            ("3点ダメージ", "3点", None),
            ("気力ダメージ 1", "1", Some("気力")),
            ("damage 2D6+2 will", "2d6+2", Some("気力")),
        ] {
            let amount = amount.to_owned();
            assert_eq!(SaidDamage::read(text), Some(SaidDamage { amount, life }));
        }
        for text in ["ダメージボーナス", "大ダメージ", "damaged", "2D6"] {
            assert_eq!(SaidDamage::read(text), None, "{text}");
        }
    }
}
