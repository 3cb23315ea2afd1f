//! How the rules bear on a character's checks: bonus dice, tiers and abilities.

use super::counters::{self, ENCROACHMENT, HP, LOIS, TABLE, TITUS, WEALTH};
use super::palettes::cut;
use super::{Overed, tiers, ytsheet};
use crate::answer::question::Named;
use crate::character::files::Document;
use crate::character::{CharacterRules, KnownCounter, LoadedCharacter, Tier};
use crate::games::dx::rules::{self, Adjustment, BonusTable};
use crate::notation::{
    Cause, Check, Mistake, NamedChecks, Parsed, Variable, Variables, core_of, name_key,
    read_number, references,
};
use crate::odds::Meter;
use serde_json::{Map, Value as Json};

/// What palettes call the bonus dice.
const BONUS_NAMES: [&str; 7] = [
    "侵蝕率ダイスボーナス",
    "侵蝕率D",
    "侵蝕ダイス修正",
    "侵蝕率ボーナス",
    "侵蝕D",
    "侵食率D",
    "EDB",
];

/// A skill that a character lacks is rolled on its ability alone.
const ABILITIES: [(&str, [&str; 3]); 4] = [
    ("肉体", ["白兵", "回避", "運転"]),
    ("感覚", ["射撃", "知覚", "芸術"]),
    ("精神", ["rc", "意志", "知識"]),
    ("社会", ["交渉", "調達", "情報"]),
];

fn is_bonus(key: &str) -> bool {
    BONUS_NAMES
        .iter()
        .any(|name| name.eq_ignore_ascii_case(key))
}

/// Where a check's dice come by their bonus.
#[derive(Clone, Copy, PartialEq)]
pub enum Bonus {
    /// The formula has none.
    Added,
    InVariable,
    /// The palette has a sum of its own for it.
    WorkedOut,
}

/// `None` for a formula that is no check of this game.
pub fn bonus_in(formula: &str, who: &LoadedCharacter, meter: &Meter) -> Option<Bonus> {
    let is_kept = |key: &str| is_bonus(key) || ENCROACHMENT.is_called(key);
    let expanded = who.variables().expand_except(formula, is_kept, meter)?;
    let mut bonus = Bonus::Added;
    for name in references(cut(&expanded)?.dice) {
        if is_bonus(&name_key(name)) {
            return Some(Bonus::InVariable);
        }
        if ENCROACHMENT.is_called(name) {
            bonus = Bonus::WorkedOut;
        }
    }
    Some(bonus)
}

impl CharacterRules for Overed {
    fn counters(&self) -> &'static [KnownCounter] {
        &[ENCROACHMENT, HP, LOIS, TITUS, WEALTH]
    }

    fn dice_bots(&self) -> &'static [&'static str] {
        &["DoubleCross"]
    }

    fn read_sheet(&self, object: &Map<String, Json>) -> Option<Document> {
        ytsheet::read(object)
    }

    fn is_derived(&self, key: &str) -> bool {
        is_bonus(key)
    }

    fn derive(&self, variables: &mut Variables) {
        let text = |name| variables.get(name).map(|variable| variable.value.as_str());
        let table = text(TABLE).and_then(BonusTable::named).unwrap_or_default();
        let dice = table.dice(text(ENCROACHMENT.name()).and_then(read_number).unwrap_or(0));
        for name in BONUS_NAMES {
            variables.set(Variable {
                name: name.to_owned(),
                value: dice.to_string(),
            });
        }
    }

    fn understands(&self, condition: &str) -> bool {
        tiers::range_of(condition).is_some()
    }

    fn tier(&self, tiers: &[Tier], who: &LoadedCharacter) -> usize {
        if tiers.len() < 2 {
            return 0;
        }
        tiers::position(tiers, counters::encroachment(who))
    }

    fn complete(
        &self,
        check: Check,
        formula: &str,
        who: &LoadedCharacter,
        meter: &Meter,
    ) -> Parsed<Check> {
        let dice = counters::bonus_dice(who);
        if dice == 0 {
            return Ok(check);
        }
        let Some(&own) = check.downcast::<rules::Check>() else {
            return Ok(check);
        };
        let refuse = |cause: Cause| Mistake::at_start(formula, cause, who.dialect());
        if bonus_in(formula, who, meter).ok_or_else(|| refuse(Cause::TooMuchWork))? != Bonus::Added
        {
            return Ok(check);
        }
        let bonus = Adjustment {
            dice,
            ..Adjustment::default()
        };
        Ok(bonus
            .apply(own)
            .map_err(|error| refuse(error.into()))?
            .into())
    }

    fn stand_in_for(&self, name: &str) -> Option<&'static str> {
        let key = name_key(name);
        let skill = core_of(&key).split(':').next()?.trim();
        ABILITIES
            .iter()
            .find(|(_, skills)| skills.contains(&skill))
            .map(|&(ability, _)| ability)
    }
}
