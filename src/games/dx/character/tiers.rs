//! Which of a combo's tiers holds at an encroachment.

use crate::character::Tier;
use crate::notation::{name_key, read_number};
use std::ops::RangeInclusive;

/// `100%未満`, `～99%`, `80%～99%` and their like. `None` for a condition in words.
pub fn range_of(condition: &str) -> Option<RangeInclusive<i32>> {
    let mut text = name_key(condition)
        .replace(['%', ' '], "")
        .replace(['〜', '-', '−'], "~");
    for word in ["侵蝕率", "侵食率", "侵蝕", "侵食"] {
        text = text.replace(word, "");
    }
    let marked = |before: &[&str], after: &[&str]| {
        let from_front = before.iter().find_map(|mark| text.strip_prefix(mark));
        read_number(from_front.or_else(|| after.iter().find_map(|mark| text.strip_suffix(mark)))?)
    };
    if text.is_empty() {
        return Some(0..=i32::MAX);
    }
    if let Some(low) = marked(&[">=", "≥"], &["以上", "~", "↑", "+"]) {
        return Some(low..=i32::MAX);
    }
    if let Some(high) = marked(&["<=", "≤", "~"], &["以下", "まで"]) {
        return Some(0..=high);
    }
    if let Some(limit) = marked(&["<"], &["未満", "↓"]) {
        return Some(0..=limit.saturating_sub(1));
    }
    let (low, high) = text.split_once('~').or_else(|| text.split_once("以上"))?;
    let high = match high.strip_suffix("未満") {
        Some(limit) => read_number(limit)?.saturating_sub(1),
        None => read_number(high.trim_end_matches("以下"))?,
    };
    Some(read_number(low)?..=high)
}

pub fn holds(tier: &Tier, encroachment: i32) -> bool {
    range_of(&tier.condition).is_some_and(|range| range.contains(&encroachment))
}

/// Of those that hold, the one that starts highest, as `160%～` does beside `100%～`. Where none does, the nearest.
pub fn position(tiers: &[Tier], encroachment: i32) -> usize {
    let rank = |&position: &usize| {
        let range = range_of(&tiers[position].condition).unwrap_or(0..=i32::MAX);
        let (low, high) = (i64::from(*range.start()), i64::from(*range.end()));
        let now = i64::from(encroachment);
        let distance = (low - now).max(now - high).max(0);
        (distance, -low, high)
    };
    (0..tiers.len()).min_by_key(rank).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conditions_are_read_as_sheets_write_them() {
        for condition in [
            "100%未満",
            "～99%",
            "〜９９％",
            "侵蝕率99%以下",
            "<100",
            "100↓",
        ] {
            assert_eq!(range_of(condition), Some(0..=99), "{condition}");
        }
        for condition in ["100%以上", "100%～", "１００％↑", ">= 100%"] {
            assert_eq!(range_of(condition), Some(100..=i32::MAX), "{condition}");
        }
        for condition in ["80%～99%", "80-99", "80%以上100%未満"] {
            assert_eq!(range_of(condition), Some(80..=99), "{condition}");
        }
        for condition in ["暴走時", "100%", "HP10以下"] {
            assert_eq!(range_of(condition), None, "{condition}");
        }
    }

    #[test]
    fn the_narrowest_tier_that_holds_is_taken_or_else_the_nearest() {
        let tiers = ["60%～79%", "160%～", "100%～"].map(|condition| Tier {
            condition: condition.to_owned(),
            formula: String::new(),
        });
        assert_eq!(
            [30, 79, 85, 99, 100, 159, 160].map(|now| position(&tiers, now)),
            [0, 0, 0, 2, 2, 2, 1]
        );
    }
}
