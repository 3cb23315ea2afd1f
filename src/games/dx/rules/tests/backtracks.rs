use super::{chance_that, every_throw, meter};
use crate::games::dx::rules::backtrack::{Backtrack, DLois, Odds, Strategy};
use crate::odds::ScriptedDice;
use crate::odds::testing::assert_close;

fn standing(encroachment: i32, lois: i32, e_lois: i32, d_lois: Option<DLois>) -> Backtrack {
    Backtrack {
        encroachment,
        lois,
        e_lois,
        d_lois,
        reduce: 10,
    }
}

fn odds(backtrack: Backtrack) -> Odds {
    Odds::new(backtrack, &meter()).unwrap()
}

#[test]
fn backtracks_equal_every_throw_scored() {
    for backtrack in [
        standing(45, 1, 1, None),
        standing(88, 1, 1, None),
        standing(121, 1, 1, None),
        standing(124, 2, 0, Some(DLois::Persona)),
        standing(110, 0, 0, Some(DLois::Persona)),
        standing(128, 0, 1, Some(DLois::Survivor)),
        standing(133, 1, 0, Some(DLois::Comrade)),
        standing(130, 0, 0, Some(DLois::EnhancedComrade)),
        standing(139, 1, 1, Some(DLois::Undying)),
        standing(120, 1, 2, Some(DLois::Corpse)),
        standing(118, 1, 1, Some(DLois::Stable)),
        standing(132, 2, 0, Some(DLois::Stable)),
    ] {
        for doubled in [false, true] {
            assert_equals_every_throw(backtrack, doubled);
        }
    }
}

fn assert_equals_every_throw(backtrack: Backtrack, doubled: bool) {
    let odds = odds(backtrack);
    let first = every_throw(4, |dice| backtrack.roll_first(doubled, dice).total);
    let is_back = |left: &i32| *left <= backtrack.highest_human();
    let with_extra = |left: i32| {
        let extra = every_throw(2, |dice| backtrack.roll_extra(left, dice).total);
        chance_that(&extra, is_back)
    };
    let average = |of: &dyn Fn(i32) -> f64| -> f64 {
        first.iter().map(|(&left, weight)| weight * of(left)).sum()
    };
    let earned = |left| f64::from(backtrack.experience(left, doubled));
    let mut alone = chance_that(&first, is_back);
    let mut in_all = average(&with_extra);
    let mut experience = average(&earned);
    if backtrack.d_lois == Some(DLois::Stable) {
        let afresh = in_all;
        for &left in first.keys() {
            assert_eq!(odds.throws_again(left, doubled), with_extra(left) < afresh);
        }
        alone += (1.0 - alone) * alone;
        in_all = average(&|left| with_extra(left).max(afresh));
        experience *= 1.0 + chance_that(&first, |&left| with_extra(left) < afresh);
    }
    assert_close(odds.returns(Strategy::new(doubled, false)).hit(), alone);
    assert_close(odds.returns(Strategy::new(doubled, true)).hit(), in_all);
    assert_close(odds.expected_experience(doubled), experience);
}

#[test]
fn experience_goes_by_what_is_left() {
    let earned =
        [30, 31, 50, 51, 70, 71, 99, 100].map(|left| Backtrack::default().experience(left, false));
    assert_eq!(earned, [2, 3, 3, 4, 4, 5, 5, 0]);
    assert_eq!(Backtrack::default().experience(75, true), 3);
}

#[test]
fn the_safe_ceiling_is_the_last_that_returns_99_times_in_100() {
    // 2D10 rolls 3 or more exactly 99% of the time, and 10 comes off first.
    assert_eq!(
        odds(standing(0, 2, 0, None)).ceiling(Strategy::SINGLE, 0.99),
        112
    );
    let safe = odds(standing(0, 4, 0, None)).safe_ceiling();
    let lost = |encroachment| odds(standing(encroachment, 4, 0, None)).lost_after(0).hit();
    assert!(lost(safe) <= 0.01 && lost(safe + 1) > 0.01);
}

#[test]
fn e_lois_dice_come_before_the_choice_to_double() {
    let backtrack = standing(150, 3, 2, None);
    assert!(backtrack.rolls_e_lois_first());
    let (_, rest) = backtrack.roll_e_lois(&mut ScriptedDice::new(&[7, 4]));
    assert_eq!(
        (rest.encroachment, rest.reduce, rest.first_dice(true)),
        (129, 0, 6)
    );
}
