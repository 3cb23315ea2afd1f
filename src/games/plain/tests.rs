use super::rules::Check;
use crate::odds::expression::*;
use crate::odds::testing::{assert_close, assert_matches_enumeration};
use crate::odds::{Comparison, Distribution, Goal, Meter, Span};

fn dice(count: i32, sides: i32, keep: i32, highest: bool) -> Expr {
    Expr::sum(Handful::like(count, sides, keep, highest).unwrap())
}

fn assert_exact(expr: Expr) {
    use Comparison::*;
    let Span { low, high } = expr.bounds();
    for comparison in [AtLeast, Above, AtMost, Below, Equal, Unequal] {
        for target in [low - 1, low, low.midpoint(high), high - 1, high] {
            assert_matches_enumeration(&Check {
                expr: expr.clone(),
                goal: Some(Goal { comparison, target }),
            });
        }
    }
}

#[test]
fn kept_dice_equal_every_throw_scored() {
    for (count, sides) in [(0, 6), (1, 1), (3, 1), (2, 20), (4, 4), (5, 3)] {
        for keep in 0..=count + 1 {
            assert_exact(dice(count, sides, keep, true));
            assert_exact(dice(count, sides, keep, false));
        }
    }
}

#[test]
fn arithmetic_equals_every_throw_scored() {
    use {Operator::*, Rounding::*};
    for operator in [
        Add,
        Subtract,
        Multiply,
        Divide(Down),
        Divide(Up),
        Divide(Nearest),
    ] {
        let signed = Expr::binary(dice(2, 6, 2, true), Subtract, Expr::number(7)).unwrap();
        assert_exact(Expr::binary(signed.clone(), operator, dice(1, 4, 1, true).negate()).unwrap());
        assert_exact(Expr::binary(signed, operator, Expr::number(2)).unwrap());
    }
}

#[test]
fn successes_and_d66_equal_every_throw_scored() {
    let goal = Goal {
        comparison: Comparison::AtLeast,
        target: 5,
    };
    assert_exact(
        Expr::successes(
            vec![Group { count: 2, sides: 6 }, Group { count: 2, sides: 4 }],
            goal,
        )
        .unwrap(),
    );
    for order in [
        D66Order::AsRolled,
        D66Order::Ascending,
        D66Order::Descending,
    ] {
        assert_exact(Expr::sum(Handful::d66(2, order).unwrap()));
    }
}

#[test]
fn large_handfuls_sum_to_one_and_keep_their_extremes() {
    for (count, sides, keep) in [
        (200, 1000, 200),
        (200, 6, 100),
        (200, 1000, 1),
        (200, 2, 199),
        (50, 100, 10),
    ] {
        let results = dice(count, sides, keep, true)
            .distribution(&Meter::new(u64::MAX))
            .unwrap();
        assert_close(results.points().iter().map(|point| point.1).sum(), 1.0);
        assert_eq!((results.min(), results.max()), (keep, keep * sides));
        assert!(!results.at_least(keep + 1).is_certain());
    }
    let variance = Distribution::sum_of_dice(200, 1000)
        .standard_deviation()
        .powi(2);
    assert_close(variance, 200.0 * (1e6 - 1.0) / 12.0);
}
