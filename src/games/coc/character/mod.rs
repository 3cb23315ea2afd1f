//! An investigator: their SAN and Luck, and the checks that use them.

mod advice;
mod sanity_check;
#[cfg(test)]
mod tests;

pub use sanity_check::SanityCheck;

use super::rules::{self, Edition, Reading};
use crate::answer::character::Perform;
use crate::answer::{Offer, Request, Text};
use crate::character::{CharacterRules, Entry, KnownCounter, Playing};
use crate::notation::{Check, Parsed, references};
use crate::odds::Meter;

const SAN: KnownCounter = KnownCounter::new(&["SAN", "SAN値", "正気度", "sanity"]);
const LUCK: KnownCounter = KnownCounter::new(&["幸運", "luck"]);

pub struct Investigator(pub Edition);

impl CharacterRules for Investigator {
    /// The 6th's Luck never changes.
    fn counters(&self) -> &'static [KnownCounter] {
        match self.0 {
            Edition::Sixth => &[SAN],
            Edition::Seventh => &[SAN, LUCK],
        }
    }

    fn dice_bots(&self) -> &'static [&'static str] {
        match self.0 {
            Edition::Sixth => &["Cthulhu"],
            Edition::Seventh => &["Cthulhu7th"],
        }
    }

    fn check_of_deed(&self, typed: &str, who: &Playing) -> Option<Check> {
        let (deed, _) = SanityCheck::typed(typed)?;
        deed.check(who).ok()
    }

    /// Many sheets write the SAN check as `1D100<={SAN}`, which could take no loss.
    fn complete(&self, check: Check, formula: &str, _: &Playing, _: &Meter) -> Parsed<Check> {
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

/// A button that takes `amount` from a counter, if the character has that much.
fn spending(
    counter: &KnownCounter,
    amount: i32,
    label: Text,
    who: &Playing,
) -> Option<Offer<Request>> {
    if who.number(counter.name())? < amount {
        return None;
    }
    let line = format!(":{}-{amount}", counter.name());
    Some(Offer::new(label, Perform::request(&line, "")))
}

pub fn spending_luck(price: i32, who: &Playing) -> Option<Offer<Request>> {
    let label = text!("coc-button-spend-luck", price = price);
    spending(&LUCK, price, label, who)
}
