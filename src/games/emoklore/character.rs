//! A resonator's sheet.

use crate::answer::character::CharacterAdvice;
use crate::character::{CharacterRules, KnownCounter};

/// Sheets roll resonance as `{共鳴}DM<={強度}`, and leave the intensity for the Dealer to name.
const INTENSITY: KnownCounter = KnownCounter::new(&["強度", "intensity"]).assuming(0);
const RESONANCE: KnownCounter = KnownCounter::new(&["共鳴", "∞共鳴", "resonance"]);

pub struct Resonator;

impl CharacterRules for Resonator {
    fn counters(&self) -> &'static [KnownCounter] {
        &[RESONANCE, INTENSITY]
    }

    fn dice_bots(&self) -> &'static [&'static str] {
        &["Emoklore"]
    }
}

impl CharacterAdvice for Resonator {}
