//! A shinobi's sheet. Its checks are often plain `2D6>=5`, so only the file can say whose they are.

use crate::answer::character::CharacterAdvice;
use crate::character::{Ceiling, CharacterRules, KnownCounter};

const LIFE: KnownCounter = KnownCounter::new(&["生命力", "life"]).up_to(Ceiling::Sheet);

pub struct Shinobi;

impl CharacterRules for Shinobi {
    fn dice_bots(&self) -> &'static [&'static str] {
        &["ShinobiGami"]
    }

    fn is_signature(&self, name: &str) -> bool {
        name == LIFE.name()
    }

    fn counters(&self) -> &'static [KnownCounter] {
        &[LIFE]
    }
}

impl CharacterAdvice for Shinobi {}
