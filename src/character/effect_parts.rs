//! Sorting an effect's words by what they change: `+2D 装甲+5 [範囲]` has one of each kind.

use std::fmt;

use super::AttackTraits;
use super::effects::{Effect, Timing, Until, inside_of_tag, words};
use super::stats::{ARMOR, DODGE, GUARD, HP, INITIATIVE, life_called, meaning};
use crate::notation::counters::Operation;
use crate::notation::{fold, name_key, read_number, tidy};
use crate::odds::Dice;

/// What comes off a hit once, after guard and armour. Only an effect gives it.
pub const REDUCTION: &str = "軽減";
pub const EXTRA: &str = "[extra]";
/// Only a game knows its statuses, so one that stands among other words is kept as `[状態:暴走]`.
const STATUS_TAGS: [&str; 2] = ["状態:", "status:"];

#[derive(Default)]
pub struct EffectParts {
    /// As it would be typed after a check's name.
    pub on_checks: String,
    /// HP's happen at once. The others last as long as the effect.
    pub stats: Vec<StatChange>,
    pub traits: AttackTraits,
    /// The roll in hand fails.
    pub fails: bool,
    /// More attacks in this round.
    pub extra: i32,
    /// A cover that takes no turn.
    pub covers: bool,
    /// Each is held apart from the effect, and ends as that status does.
    pub statuses: Vec<String>,
}

pub struct StatChange {
    /// As it was typed.
    label: String,
    pub stat: &'static str,
    pub operation: Operation,
    pub amount: Amount,
}

/// Numbers and dice, added up: `+1D+6`. A die without sides is the game's usual one.
#[derive(Clone, Default)]
pub struct Amount {
    pub flat: i32,
    dice: Vec<Handful>,
}

#[derive(Clone, Copy)]
struct Handful {
    /// Negative for dice that are taken off.
    count: i32,
    sides: Option<i32>,
}

impl Amount {
    fn read(text: &str) -> Option<Self> {
        let text: String = text.chars().map(fold).collect();
        let mut amount = Self::default();
        for term in text.replace('-', "+-").trim_start_matches('+').split('+') {
            let (factors, sides) = term
                .split_once('D')
                .map_or((term, None), |(count, sides)| (count, Some(sides)));
            let mut number = 1_i32;
            for factor in factors.split(['*', '×']) {
                number = number.checked_mul(read_number(factor)?)?;
            }
            let sides = match sides {
                None => {
                    amount.flat = amount.flat.checked_add(number)?;
                    continue;
                }
                Some("") => None,
                Some(sides) => Some(read_number(sides).filter(|sides| (1..=100).contains(sides))?),
            };
            let count = Some(number).filter(|count| (-100..=100).contains(count))?;
            amount.dice.push(Handful { count, sides });
        }
        (-9999..=9999).contains(&amount.flat).then_some(amount)
    }

    fn roll(&self, usual_sides: i32, dice: &mut dyn Dice, thrown: &mut Vec<i32>) -> i32 {
        let mut total = self.flat;
        for Handful { count, sides } in &self.dice {
            let faces = dice.roll_many(count.abs(), sides.unwrap_or(usual_sides));
            total += count.signum() * faces.iter().sum::<i32>();
            thrown.extend(faces);
        }
        total
    }
}

impl StatChange {
    /// For a heal that names its counter, as `気力+1D` does.
    pub fn life(&self) -> Option<&'static str> {
        life_called(&self.label)
    }

    fn read(word: &str) -> Option<Self> {
        // `ー` folds to a minus, and `ガード` has one.
        let is_sign = |&(at, c): &(usize, char)| {
            "+-=".contains(fold(c))
                && word[at + c.len_utf8()..].starts_with(|next| fold(next).is_ascii_digit())
        };
        let (at, sign) = word.char_indices().find(is_sign)?;
        let label = &word[..at];
        let stat = match name_key(label).as_str() {
            "軽減" | "ダメージ軽減" | "reduce" | "reduction" => REDUCTION,
            "回復" | "heal" => HP,
            _ if life_called(label).is_some() => HP,
            _ => meaning(label).filter(|stat| [ARMOR, GUARD, INITIATIVE, HP].contains(stat))?,
        };
        let (operation, amount) = match fold(sign) {
            '=' => (Operation::Set, &word[at + sign.len_utf8()..]),
            _ => (Operation::Add, &word[at..]),
        };
        Some(Self {
            label: label.to_owned(),
            stat,
            operation,
            amount: Amount::read(amount)?,
        })
    }
}

/// Without its dice.
impl fmt::Display for StatChange {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.operation {
            Operation::Add => write!(out, "{}{:+}", self.label, self.amount.flat),
            Operation::Set => write!(out, "{}={}", self.label, self.amount.flat.max(0)),
        }
    }
}

impl EffectParts {
    fn of(adjustment: &str) -> Self {
        let mut parts = Self::default();
        for word in words(adjustment) {
            if !parts.take(word) {
                parts.on_checks += word;
            }
        }
        parts.on_checks = parts.on_checks.trim().to_owned();
        parts
    }

    /// False for a word that is left to the holder's checks.
    fn take(&mut self, word: &str) -> bool {
        let mut traits = self.traits.clone();
        if traits.take_word(word) && traits.uses.is_none() {
            self.traits = traits;
            return true;
        }
        let tag = inside_of_tag(word).unwrap_or_default();
        if let Some(status) = STATUS_TAGS.iter().find_map(|start| tag.strip_prefix(start)) {
            self.statuses.push(status.to_owned());
            return true;
        }
        match name_key(tag).as_str() {
            "失敗" | "fails" | "fail" => self.fails = true,
            "追加行動" | "追加攻撃" | "extra" => self.extra += 1,
            "カバー" | "カバーリング" | "cover" => self.covers = true,
            _ => match StatChange::read(word) {
                Some(change) => self.stats.push(change),
                None => return false,
            },
        }
        true
    }

    pub fn changes(&self, stat: &str) -> bool {
        self.stats.iter().any(|change| change.stat == stat)
    }

    /// Whether it takes anything off a hit.
    pub fn protects(&self) -> bool {
        [ARMOR, GUARD, REDUCTION]
            .iter()
            .any(|stat| self.changes(stat))
    }

    pub fn changes_rolls(&self) -> bool {
        !self.on_checks.is_empty() || self.traits != AttackTraits::default()
    }

    /// Whether it is meant for an opponent.
    pub fn hinders(&self) -> bool {
        self.fails
            || self.on_checks.starts_with(|c| fold(c) == '-')
            || self.stats.iter().any(|change| change.amount.flat < 0)
    }

    /// Whether it is meant for an ally. One that is neither, such as a status, may be for anyone.
    pub fn helps(&self) -> bool {
        let key = name_key(&self.on_checks);
        let adds = ["+", "c-", "[攻", "[power"]
            .iter()
            .any(|start| key.starts_with(start));
        let raises = self
            .stats
            .iter()
            .any(|change| matches!(change.operation, Operation::Add));
        !self.hinders()
            && (adds || raises || self.extra > 0 || self.traits != AttackTraits::default())
    }

    /// Whether any of it stays with its holder.
    fn lasts(&self) -> bool {
        self.changes_rolls() || self.covers || self.stats.iter().any(|change| change.stat != HP)
    }
}

fn is_attack_power(word: &str) -> bool {
    let key = name_key(word);
    let name = key.trim_start_matches('[');
    name.starts_with('攻') || name.starts_with("power")
}

/// The dice that were thrown for one of an effect's words.
pub struct Thrown {
    pub word: String,
    pub faces: Vec<i32>,
}

impl Effect {
    pub fn parts(&self) -> EffectParts {
        EffectParts::of(&self.adjustment)
    }

    /// Puts a number in place of the dice of `guard+3D` and its like, so that every holder gets the same.
    pub fn roll_amounts(&mut self, usual_sides: i32, dice: &mut dyn Dice) -> Vec<Thrown> {
        let mut thrown = Vec::new();
        let mut rolled = String::new();
        for word in words(&self.adjustment) {
            let Some(mut change) =
                StatChange::read(word).filter(|change| !change.amount.dice.is_empty())
            else {
                rolled += word;
                continue;
            };
            let mut faces = Vec::new();
            change.amount.flat = change
                .amount
                .roll(usual_sides, dice, &mut faces)
                .clamp(-9999, 9999);
            rolled += &change.to_string();
            thrown.push(Thrown {
                word: word.to_owned(),
                faces,
            });
        }
        self.adjustment = rolled;
        thrown
    }

    /// With each of its words that `is_status` in a tag. One that is nothing but a status stays as it is.
    pub fn with_statuses_tagged(mut self, is_status: impl Fn(&str) -> bool) -> Self {
        let is_named = self.is_named();
        if self.clears().is_some() || (!is_named && words(&self.adjustment).count() == 1) {
            return self;
        }
        let tagged = |word: &str| {
            if word.starts_with(char::is_alphabetic) && is_status(word) {
                format!("[{}{word}]", STATUS_TAGS[usize::from(word.is_ascii())])
            } else {
                word.to_owned()
            }
        };
        self.adjustment = words(&self.adjustment).map(tagged).collect();
        if !is_named {
            self.name.clone_from(&self.adjustment);
        }
        self
    }

    /// "The next check" means the next attack, for what only an attack or a hit could use.
    pub fn settle_end(&mut self) {
        let parts = self.parts();
        let needs_an_attack = parts.on_checks.is_empty()
            || parts.traits != AttackTraits::default()
            || words(&parts.on_checks).any(is_attack_power);
        if self.until == Until::Check && needs_an_attack {
            self.until = Until::Attack;
        }
    }

    /// Without what happens at once. `None` if that is all of it.
    pub fn lasting(&self) -> Option<Self> {
        let stays = |word: &&str| word.trim().is_empty() || EffectParts::of(word).lasts();
        let adjustment = tidy(&words(&self.adjustment).filter(stays).collect::<String>());
        (!adjustment.is_empty()).then(|| Self {
            adjustment,
            ..self.clone()
        })
    }

    /// Whether it is for its holder's dodge, and not for their attack.
    pub fn is_for_a_dodge(&self) -> bool {
        let is_a_dodge = |name: &String| {
            meaning(name) == Some(DODGE) || Timing::worded(name) == Some(Timing::Reaction)
        };
        match &self.only[..] {
            [] => self.terms.timing == Some(Timing::Reaction),
            only => only.iter().all(is_a_dodge),
        }
    }

    pub fn only_defends(&self) -> bool {
        let parts = self.parts();
        self.is_for_a_dodge() || (!parts.changes_rolls() && (parts.protects() || parts.covers))
    }
}
