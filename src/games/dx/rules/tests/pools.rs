use super::{chance_that, check, every_throw, meter, pool};
use crate::games::dx::rules::exchange::Worth;
use crate::games::dx::rules::{BonusTable, Check};
use crate::odds::testing::{assert_close, assert_matches_enumeration, seeded};
use crate::odds::{Curve, Rules, Span};
use proptest::prelude::*;

#[test]
fn pools_that_never_explode_equal_every_throw_scored() {
    for dice in ["0DX11+3", "1DX11", "2DX11-4", "3DX11+5"] {
        for tags in ["", "[妖精]", "[支配1]", "[支配2]", "[妖精2][支配1]"] {
            for target in [-5, 2, 6, 7, 10, 15, 16] {
                assert_matches_enumeration(&check(&format!("{dice}{tags}>={target}")));
            }
        }
    }
}

/// Every roll that fails these targets ends within so many dice, so those give the whole miss.
#[test]
fn exploding_pools_equal_every_failing_throw_scored() {
    for (text, most_dice, highest) in [
        ("1DX2+3", 4, 44),
        ("2DX2+3", 4, 24),
        ("2DX6+3", 4, 24),
        ("2DX10+3", 4, 24),
        ("1DX7+3[妖精]", 4, 44),
        ("1DX5+3[妖精2]", 5, 54),
        ("2DX8+3[妖精]", 5, 34),
        ("2DX6+3[支配1]", 6, 34),
        ("3DX9+3[支配1]", 6, 24),
        ("3DX9+3[支配2]", 6, 24),
        ("2DX8+3[妖精][支配1]", 5, 34),
        ("2DX7+3[妖精][支配2]", 4, 34),
    ] {
        let check = check(text);
        let odds = check.achievement(&meter()).unwrap();
        let rolls = every_throw(most_dice, |dice| {
            let outcome = check.roll(dice);
            Some(outcome.total).filter(|_| !outcome.fumble)
        });
        for target in 0..=highest {
            let failing = chance_that(&rolls, |total| total.is_none_or(|total| total < target));
            assert_close(odds.chance(target).miss(), failing);
        }
    }
}

#[test]
fn the_mean_and_the_totals_follow_from_the_chances() {
    for dice in [1, 3, 30, 200] {
        for crit in [2, 5, 7, 10, 11] {
            for tags in ["", "[妖精2]", "[支配2]", "[妖精][支配1]"] {
                let odds = check(&format!("{dice}DX{crit}{tags}"));
                let odds = odds.achievement(&meter()).unwrap();
                // A target of 1 is passed as often as one of 2, and a fumble scores 0.
                let chances = (1..6000).rev().map(|target| odds.chance(target).hit());
                let mean: f64 = chances.sum();
                assert_close(odds.mean(), mean);
                let points = odds.totals(&meter()).unwrap().points;
                let weighted = points
                    .iter()
                    .map(|&(total, weight)| f64::from(total) * weight);
                assert_close(weighted.sum(), mean);
            }
        }
    }
}

#[test]
fn published_averages_and_chances_agree() {
    for (text, mean) in [
        ("10DX7", 30.904),
        ("12DX7", 32.805),
        ("9DX7-1", 28.814),
        ("12DX5-1", 57.408),
    ] {
        assert!((check(text).pool.mean() - mean).abs() < 5e-4, "{text}");
    }
    for (text, chance) in [("19DX7", 0.7154), ("7DX7+10", 0.7049)] {
        assert!(
            (check(text).pool.chance(31).hit() - chance).abs() < 5e-5,
            "{text}"
        );
    }
}

#[test]
fn encroachment_adds_a_die_at_each_step_of_its_table() {
    let rates = [59, 60, 80, 100, 129, 130, 160, 190, 200, 240, 260, 299, 300];
    let dice = |table: BonusTable| rates.map(|rate| table.dice(rate));
    assert_eq!(
        dice(BonusTable::Core),
        [0, 1, 2, 3, 3, 4, 5, 5, 6, 7, 7, 7, 8]
    );
    assert_eq!(
        dice(BonusTable::Ea),
        [0, 1, 2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 7]
    );
    assert_eq!(dice(BonusTable::Origin), [0; 13]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_exchange_rate_is_the_fewest_that_match(
        text in "[3-9]DX[6-9](\\+4)?(\\[妖精\\])?(\\[支配[12]\\])?",
        target in 5..50,
    ) {
        let check = check(&text);
        let odds = |check: Check| check.achievement(&meter()).unwrap();
        let lower = odds(check.with_lower_crit().unwrap());
        let worth = Worth::in_chance(check, &lower, target, &meter()).unwrap();
        let falls_short = |dice, points| {
            lower.chance(target).beats(odds(check.with_more_dice(dice)).chance(target - points))
        };
        let dice = worth.dice.unwrap() as i32;
        let points = worth.modifier.unwrap();
        prop_assert!(!falls_short(dice, 0) && (dice == 0 || falls_short(dice - 1, 0)));
        prop_assert!(!falls_short(0, points) && (points == 0 || falls_short(0, points - 1)));
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn more_dice_or_a_lower_crit_never_hurts(
        dice in 1..=200, crit in 2..=11, modifier in prop_oneof![-20..20, -9999..=9999],
        target in prop_oneof![0..120, -9999..=9999],
    ) {
        let pool = pool(dice, crit, modifier);
        let chance = pool.chance(target);
        prop_assert!((0.0..1.0).contains(&chance.value()) && pool.mean().is_finite());
        prop_assert_eq!(chance.is_impossible(), crit == 11 && target - modifier > 10);
        prop_assert!(pool.with_more_dice(1).chance(target).beats(chance) || chance.is_impossible());
        prop_assert!(pool.with_lower_crit().is_none_or(|lower| !chance.beats(lower.chance(target))));
        prop_assert!(!pool.chance(target + 1).beats(chance));
    }

    #[test]
    fn the_dice_worth_a_crit_are_the_fewest_that_match(dice in 1..=40, crit in 3..=10, target in 2..60) {
        let pool = pool(dice, crit, 0);
        let wanted = pool.with_lower_crit().unwrap().chance(target);
        let extra = pool.dice_worth_crit(target).unwrap() as i32;
        prop_assert!(!wanted.beats(pool.with_more_dice(extra).chance(target)));
        prop_assert!(extra == 0 || wanted.beats(pool.with_more_dice(extra - 1).chance(target)));
    }

    #[test]
    fn a_plateau_is_level_and_ends_where_it_says(crit in 2..=11, modifier in -9..9, target in -9..60) {
        let pool = pool(3, crit, modifier);
        if let Some(Span { low, high }) = pool.plateau(target) {
            prop_assert!(pool.chance(low).compare(pool.chance(high)).is_eq());
            prop_assert!(pool.chance(low - 1).beats(pool.chance(low)) && pool.chance(high).beats(pool.chance(high + 1)));
        }
    }
}
