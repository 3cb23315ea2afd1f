//! A shinobi's sheet. Its checks are often plain `2D6>=5`, so only the file can say whose they are.

use crate::answer::character::CharacterAdvice;
use crate::character::CharacterRules;

pub struct Shinobi;

impl CharacterRules for Shinobi {
    fn dice_bots(&self) -> &'static [&'static str] {
        &["ShinobiGami"]
    }
}

impl CharacterAdvice for Shinobi {}
