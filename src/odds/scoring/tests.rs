use super::*;
use crate::odds::testing::assert_close;
use crate::odds::{Curve, Distribution, Exhausted, Meter};

fn odds(score: impl Fn(&mut Cup) -> Score) -> ScoreOdds {
    ScoreOdds::of(score, Extremes::Decide, &Meter::for_question()).unwrap()
}

fn sum_by_faces(count: i32) -> impl Fn(&mut Cup) -> Score {
    move |cup| Score::of(cup.pool(count, 6, 0, |sum, face, showing| sum + face * showing))
}

#[test]
fn a_pool_that_is_only_summed_has_the_odds_of_a_sum() {
    for count in [0, 1, 2, 7, 25] {
        let found = odds(sum_by_faces(count));
        for &(sum, weight) in Distribution::sum_of_dice(count, 6).points() {
            assert_close(found.totals.exactly(sum).hit(), weight);
        }
    }
}

#[test]
fn later_draws_may_depend_on_earlier_ones() {
    let found = odds(|cup| {
        let dice = cup.die(4);
        Score::of(cup.sum(dice, 6)).fumble_if(dice == 1)
    });
    assert_close(found.mean(), 2.5 * 3.5);
    assert_close(found.chance(-100).hit(), 0.75);
}

#[test]
fn rounds_without_an_end_stop_on_the_error_bound() {
    let found = odds(|cup| {
        let ((), total) = cup.rounds((), |(), cup| {
            let adds = cup.die(6);
            let goes_on = adds == 6;
            Round {
                state: (),
                adds,
                goes_on,
            }
        });
        Score::of(total)
    });
    assert_close(found.mean(), 4.2);
    assert!((found.chance(61).hit() - 6.0_f64.powi(-10)).abs() < 1e-16);
    assert!(!found.chance(9999).is_impossible());
}

#[test]
fn rounds_with_an_end_keep_their_rarest_result() {
    let found = odds(|cup| {
        let (_, total) = cup.rounds(40, |left, cup| Round {
            state: left - 1,
            adds: i32::from(cup.die(20) == 20),
            goes_on: left > 1,
        });
        Score::of(total)
    });
    assert_close(found.chance(40).hit(), 20.0_f64.powi(-40));
    assert!(found.chance(41).is_impossible());
}

#[test]
fn rounds_may_lead_back_to_earlier_states_or_add_nothing() {
    // A walk between two states, which a 1 or a 2 keeps on its state and a 6 ends.
    let found = odds(|cup| {
        let step = |is_far: bool, face| Round {
            state: is_far ^ (face > 2),
            adds: face - 1,
            goes_on: face < 6,
        };
        Score::of(cup.repeat(false, |cup| cup.die(6), step).1)
    });
    assert_close(found.mean(), 6.0 * 2.5);
    assert_close(found.totals.exactly(5).hit(), 0.2);
}

#[test]
fn successes_are_those_of_a_pool() {
    let by_faces = |so_far, face, showing| so_far + showing * i32::from(face >= 5);
    let pool = odds(|cup| Score::of(cup.pool(9, 6, 0, by_faces)));
    let counted = odds(|cup| Score::of(cup.successes(9, 6, 5)));
    for target in 0..=10 {
        assert_close(counted.chance(target).hit(), pool.chance(target).hit());
    }
}

#[test]
fn ten_times_the_dice_take_polynomial_work_or_are_refused() {
    let work = |count| {
        let meter = Meter::new(u64::MAX);
        ScoreOdds::of(sum_by_faces(count), Extremes::Decide, &meter).unwrap();
        meter.spent()
    };
    assert!(work(50) < 1000 * work(5));
    let refused = ScoreOdds::of(sum_by_faces(50), Extremes::Decide, &Meter::new(10_000));
    assert_eq!(refused.err(), Some(Exhausted));
}
