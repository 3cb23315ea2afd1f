//! An investigator: their SAN and Luck, and the checks that use them.

mod advice;
mod sanity_check;
#[cfg(test)]
mod tests;

use super::counters::{HP, LUCK, SAN};
use crate::notation::Line;

use super::rules::{self, Edition, Reading};
use crate::character::{CharacterRules, Entry, KnownCounter, LoadedCharacter};
use crate::notation::{Check, Parsed, references};
use crate::odds::Meter;

pub struct Investigator(pub Edition);

impl CharacterRules for Investigator {
    /// The 6th's Luck never changes.
    fn counters(&self) -> &'static [KnownCounter] {
        match self.0 {
            Edition::Sixth => &[SAN, HP],
            Edition::Seventh => &[SAN, LUCK, HP],
        }
    }

    fn dice_bots(&self) -> &'static [&'static str] {
        match self.0 {
            Edition::Sixth => &["Cthulhu"],
            Edition::Seventh => &["Cthulhu7th"],
        }
    }

    fn shorthand(&self, typed: &str, who: &LoadedCharacter, _: &Meter) -> Option<Parsed<Line>> {
        sanity_check::read(typed, self.0, who)
    }

    /// Many sheets write the SAN check as `1D100<={SAN}`, which could take no loss.
    fn complete(
        &self,
        check: Check,
        formula: &str,
        _: &LoadedCharacter,
        _: &Meter,
    ) -> Parsed<Check> {
        let is_plain_d100 = check.to_string().starts_with("1D100<=");
        let san = check.target().filter(|&san| rules::SAN.check(san).is_ok());
        match san {
            Some(san) if is_plain_d100 && uses(formula, &SAN) => {
                Ok(rules::Check::skill(Reading::strict(self.0), san).into())
            }
            _ => Ok(check),
        }
    }
}

fn uses(formula: &str, counter: &KnownCounter) -> bool {
    references(formula).any(|name| counter.is_called(name))
}

fn is_rolled_against(counter: &KnownCounter, entry: &Entry) -> bool {
    entry.tiers.iter().any(|tier| uses(&tier.formula, counter))
}
