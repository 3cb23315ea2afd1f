//! A shinobi's sheet. Its checks are often plain `2D6>=5`, so only the file can say whose they are.

use crate::answer::character::CharacterAdvice;
use crate::character::{Ceiling, CharacterRules, KnownCounter, SheetFacts};

const LIFE: KnownCounter = KnownCounter::new(&["生命力", "life"]).up_to(Ceiling::Sheet);

pub struct Shinobi;

static FACTS: SheetFacts = SheetFacts {
    counters: &[LIFE],
    is_signature: |value| value.name == LIFE.name(),
    ..SheetFacts::NONE
};

impl CharacterRules for Shinobi {
    fn facts(&self) -> &'static SheetFacts {
        &FACTS
    }
}

impl CharacterAdvice for Shinobi {}
