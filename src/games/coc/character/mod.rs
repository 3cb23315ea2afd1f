//! An investigator: their SAN and Luck, and the checks that use them.

mod advice;
mod growth;
mod names;
mod new_skill;
mod sanity_check;
#[cfg(test)]
mod tests;
mod wounds;

pub use growth::Grow;
pub use names::grows_with_use;
pub use new_skill::NewSkill;

use super::counters::{HP, LUCK, SAN};
use super::rules::{self, Against, Edition, Reading};
use crate::character::{CharacterRules, Entry, LoadedCharacter, RolledAgainst, SheetFacts};
use crate::notation::{Cause, Check, Implied, Line, Parsed, Variable, name_key, read_number};
use crate::odds::Meter;
use names::is_rolled_against;

pub struct Investigator(pub Edition);

const USUAL_NAMES: &[&str] = &["SANチェック 0/1", "SANチェック 1/1D6"];

static SIXTH: SheetFacts = SheetFacts {
    // Its Luck never changes.
    counters: &[SAN, HP],
    // A sheet of bare d100s is the 6th's, until its player says otherwise.
    is_signature: |value| {
        SAN.is_called(&value.name) || is_characteristic(value, &["SIZ", "POW"], 1)
    },
    is_said_to_the_table: sanity_check::is_only_a_loss,
    is_skill: grows_with_use,
    is_usual_skill: new_skill::is_usual_skill,
    usual_names: USUAL_NAMES,
    ..SheetFacts::NONE
};

static SEVENTH: SheetFacts = SheetFacts {
    counters: &[SAN, LUCK, HP],
    // Its characteristics are five times the 6th's, where few reach this.
    is_signature: |value| is_characteristic(value, &["DEX", "APP", "EDU"], 30),
    is_said_to_the_table: sanity_check::is_only_a_loss,
    is_skill: grows_with_use,
    is_usual_skill: new_skill::is_usual_skill,
    usual_names: USUAL_NAMES,
    ..SheetFacts::NONE
};

fn is_characteristic(value: &Variable, names: &[&str], at_least: i32) -> bool {
    names
        .iter()
        .any(|name| name.eq_ignore_ascii_case(&name_key(&value.name)))
        && read_number(&value.value) >= Some(at_least)
}

fn skill_in(formula: &str) -> Option<i32> {
    let (dice, skill) = formula.split_once("<=")?;
    ["cc", "ccb", "1d100"]
        .contains(&name_key(dice).as_str())
        .then(|| read_number(skill))?
}

impl CharacterRules for Investigator {
    fn facts(&self) -> &'static SheetFacts {
        match self.0 {
            Edition::Sixth => &SIXTH,
            Edition::Seventh => &SEVENTH,
        }
    }

    fn rolled_against(&self, name: &str, formula: &str) -> RolledAgainst {
        RolledAgainst {
            skill: skill_in(formula),
            counter: match self.0 {
                _ if names::is_sanity(name) => Some(&SAN),
                Edition::Seventh if names::is_luck(name) => Some(&LUCK),
                _ => None,
            },
        }
    }

    fn shorthand(&self, typed: &str, who: &LoadedCharacter, meter: &Meter) -> Option<Parsed<Line>> {
        sanity_check::read(typed, self.0, who).or_else(|| names::read_with_names(typed, who, meter))
    }

    fn goes_by(&self, called: &Check, name: &str) -> bool {
        let own = called.downcast::<rules::Check>();
        own.is_some_and(|own| matches!(own.against, Against::Sanity { .. }))
            && names::is_sanity(name)
    }

    fn is_attack(&self, name: &str, check: &Check) -> bool {
        check.downcast::<rules::Check>().is_some() && super::combat::is_weapon_skill(name)
    }

    fn implied(&self, name: &str, who: &LoadedCharacter) -> Option<Implied> {
        names::implied(name, self.0, who)
    }

    fn vet(
        &self,
        name: &str,
        entry: Option<&Entry>,
        check: &Check,
        _: &LoadedCharacter,
    ) -> Result<(), Cause> {
        let has_loss = check
            .downcast::<rules::Check>()
            .is_some_and(|own| matches!(own.against, Against::Sanity { .. }));
        let may_have_one = |entry: &Entry| {
            is_rolled_against(&SAN, entry)
                || entry.tiers.iter().any(|tier| tier.formula.contains('/'))
        };
        if has_loss && !names::is_sanity(name) && !entry.is_some_and(may_have_one) {
            return Err(Cause::Named("coc-loss-needs-san"));
        }
        Ok(())
    }

    /// Sheets write a skill as `1D100<=60` too, and one writes the 7th's as `CCB<=60`.
    fn complete(
        &self,
        check: Check,
        written: Option<&str>,
        _: &LoadedCharacter,
        _: &Meter,
    ) -> Parsed<Check> {
        if written.is_none() {
            return Ok(check);
        }
        let printed = check.to_string();
        let is_foreign = printed.starts_with("1D100<=")
            || (self.0 == Edition::Seventh
                && printed.starts_with("CCB<=")
                && !printed.contains('/'));
        match check.target() {
            Some(skill) if is_foreign && rules::SKILL.check(skill).is_ok() => {
                Ok(rules::Check::skill(Reading::strict(self.0), skill).into())
            }
            _ => Ok(check),
        }
    }
}
