use super::{chance_that, check, every_throw, meter};
use crate::games::dx::rules::rescue::Rolled;
use crate::games::dx::rules::titus::Split;
use crate::games::dx::rules::{Amount, Crit, damage};
use crate::odds::testing::assert_close;
use crate::odds::{Curve, Dice, Outcome, Rules};

const MODIFIER: i32 = 4;

fn passes(outcome: &Outcome, target: i32) -> bool {
    !outcome.fumble && outcome.total >= target
}

/// Every throw that fails these targets takes at most four dice.
#[test]
fn rescues_equal_every_failing_throw_scored() {
    for (total, crit) in [(17, 8), (0, 8), (6, 5), (9, 11), (0, 11)] {
        let again = |outcome: &Outcome| Rolled::new(outcome.total, Crit(crit), MODIFIER).unwrap();
        let rolled = Rolled::new(total, Crit(crit), MODIFIER).unwrap();
        let fairy = |dice: &mut dyn Dice| rolled.roll_fairy_hand(None, dice);
        let totals = |roll: &dyn Fn(&mut dyn Dice) -> Outcome| {
            every_throw(4, |dice| {
                Some(roll(dice)).filter(|it| !it.fumble).map(|it| it.total)
            })
        };
        let d10 = totals(&|dice| rolled.roll_d10(None, dice));
        let once = totals(&fairy);
        let both = totals(&|dice| again(&fairy(dice)).roll_d10(None, dice));
        let twice = totals(&|dice| again(&fairy(dice)).roll_fairy_hand(None, dice));
        for target in 1..=45 {
            let fails = |total: &Option<i32>| total.is_none_or(|total| total < target);
            assert_close(rolled.add_d10(target).miss(), chance_that(&d10, fails));
            assert_close(rolled.fairy_hand(target).miss(), chance_that(&once, fails));
            assert_close(
                rolled.fairy_hand_and_d10(target).miss(),
                chance_that(&both, fails),
            );
            assert_close(
                rolled.fairy_hand_twice(target).miss(),
                chance_that(&twice, fails),
            );
        }
    }
}

#[test]
fn only_totals_that_dice_can_show_are_rescued() {
    for crit in [2, 7, 10, 11] {
        let check = check(&format!("1DX{crit}+3"));
        let rolls = every_throw(4, |dice| check.roll(dice).total);
        for total in -3..=43 {
            // A fumble may be given as 0, or as the 1 that it shows.
            let happens = rolls.contains_key(&total) || total == 4;
            let read = Rolled::new(total, Crit(crit), 3);
            assert_eq!(read.is_ok(), happens, "{total} at crit {crit}");
        }
    }
}

#[test]
fn tituses_equal_every_failing_throw_scored() {
    let base = check("1DX9+2");
    let split = Split {
        add_dice: 0,
        lower_crit: 2,
        add_d10: 2,
    };
    let odds = split.odds(base, &meter()).unwrap();
    let rolls = every_throw(4, |dice| {
        let outcome = split.before_roll(base).roll(dice);
        let kept: i32 = dice.roll_many(2, 10).iter().sum();
        (outcome.fumble, outcome.total + kept)
    });
    for target in 1..=25 {
        let fails = |&(fumble, total): &(bool, i32)| fumble || total < target;
        assert_close(odds.chance(target).miss(), chance_that(&rolls, fails));
    }

    let plain = base.achievement(&meter()).unwrap();
    let close = every_throw(3, |dice| {
        let outcome = base.roll(dice);
        passes(&outcome, 9) && !passes(&outcome, 19)
    });
    assert_close(plain.needs_d10(19).hit(), close[&true]);
}

#[test]
fn a_kept_titus_adds_to_the_damage_dice() {
    let base = check("1DX11+5[攻2]");
    let split = Split {
        add_d10: 1,
        ..Split::default()
    };
    let dealt = every_throw(5, |dice| {
        let outcome = base.roll(dice);
        let raised = outcome.total + dice.roll(10);
        if outcome.fumble {
            return 0;
        }
        damage::roll(raised, Amount::flat(2), 0, dice).total
    });
    let landing = split.landing(base, &meter()).unwrap();
    let damage = landing
        .damage(base.tags, Amount::default(), &meter())
        .unwrap();
    for least in 0..=33 {
        assert_close(
            damage.chance(least).hit(),
            chance_that(&dealt, |&it| it >= least),
        );
    }
}

#[test]
fn a_titus_lowers_the_crit_to_two_and_no_further() {
    let splits = Split::all(3, Crit(3));
    assert_eq!(splits.len(), 7);
    assert!(splits.iter().all(|split| split.lower_crit <= 1));
}
