//! What an investigator's counters mean.

use crate::character::{Ceiling, KnownCounter};

pub const SAN: KnownCounter = KnownCounter::new(&["SAN", "SAN値", "正気度", "sanity"])
    .up_to(Ceiling::Rules(99))
    .marking(DAY_START);
/// The SAN that indefinite insanity is counted from.
pub const DAY_START: &str = "今日の開始SAN";
pub const LUCK: KnownCounter = KnownCounter::new(&["幸運", "luck"])
    .up_to(Ceiling::Rules(99))
    .currency();
pub const HP: KnownCounter = KnownCounter::new(&["HP", "耐久力"]).up_to(Ceiling::Sheet);
