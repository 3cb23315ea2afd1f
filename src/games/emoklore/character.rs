//! A resonator's sheet.

use crate::answer::character::CharacterAdvice;
use crate::character::{Ceiling, CharacterRules, Entry, KnownCounter, LoadedCharacter, SheetFacts};
use crate::notation::{Cause, Check, Implied, Variable, Variables, core_of, read_number};

/// Sheets roll resonance as `{共鳴}DM<={強度}`, and leave the intensity for the Dealer to name.
const INTENSITY: &str = "強度";
const RESONANCE: KnownCounter = KnownCounter::new(&["共鳴", "∞共鳴", "resonance"]);

const HP: KnownCounter = KnownCounter::new(&["HP"]).up_to(Ceiling::Sheet);

pub struct Resonator;

static FACTS: SheetFacts = SheetFacts {
    counters: &[RESONANCE, HP],
    is_signature: |value| RESONANCE.is_called(&value.name),
    ..SheetFacts::NONE
};

impl CharacterRules for Resonator {
    fn facts(&self) -> &'static SheetFacts {
        &FACTS
    }

    /// An intensity of 0 stands for one that nobody has given.
    fn derive(&self, variables: &mut Variables) {
        if variables
            .get(INTENSITY)
            .is_none_or(|given| read_number(&given.value).is_none())
        {
            variables.set(Variable {
                name: INTENSITY.to_owned(),
                value: "0".to_owned(),
            });
        }
    }

    fn implied(&self, name: &str, who: &LoadedCharacter) -> Option<Implied> {
        who.number(RESONANCE.name())
            .filter(|_| RESONANCE.is_called(core_of(name)))?;
        Some(Implied::Formula(format!(
            "({{{}}})DM<={{{INTENSITY}}}",
            RESONANCE.name()
        )))
    }

    fn vet(
        &self,
        name: &str,
        entry: Option<&Entry>,
        check: &Check,
        _: &LoadedCharacter,
    ) -> Result<(), Cause> {
        let is_resonance = entry.map_or(RESONANCE.is_called(core_of(name)), |entry| {
            entry.uses(|used| used == INTENSITY)
        });
        match check.downcast::<super::rules::Check>() {
            Some(own) if is_resonance && own.target == 0 => Err(Cause::Unsaid(INTENSITY)),
            _ => Ok(()),
        }
    }
}

impl CharacterAdvice for Resonator {}
