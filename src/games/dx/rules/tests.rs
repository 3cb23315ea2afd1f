use super::attack::{Attack, Dodge};
use super::backtrack::{Backtrack, Strategy};
use super::rescue::{NoSuchRoll, Rolled};
use super::*;
use crate::odds::testing::*;
use proptest::prelude::*;

const TRIALS: usize = 20_000;

fn pool(dice: i32, crit: i32, modifier: i32) -> Pool {
    Pool::new(dice, crit, modifier).unwrap()
}

fn roll(pool: Pool, dice: &mut dyn Dice) -> Outcome {
    Check { pool, target: None }.roll(dice)
}

#[test]
fn pools_that_never_explode_equal_every_throw_scored() {
    for (dice, modifier) in [(0, 3), (1, 0), (2, -4), (3, 5)] {
        for target in -5..=17 {
            assert_matches_enumeration(&Check {
                pool: pool(dice, 11, modifier),
                target: Some(target),
            });
        }
    }
}

/// Every roll that fails these targets ends within two rounds, so those rolls give the whole miss.
#[test]
fn exploding_pools_equal_every_failing_throw_scored() {
    for (dice, crit) in [(1, 2), (1, 7), (2, 2), (2, 6), (2, 10)] {
        let pool = pool(dice, crit, 3);
        let rolls = enumerate(&Check { pool, target: None }, 2 * dice as usize);
        for target in 0..=24 {
            let failing = rolls
                .iter()
                .filter(|(outcome, _)| outcome.fumble || outcome.total < target);
            assert_close(pool.chance(target).miss(), failing.map(|roll| roll.1).sum());
        }
    }
}

#[test]
fn the_mean_is_the_sum_of_the_chances() {
    for (dice, crit) in [1, 2, 7, 30, 200]
        .into_iter()
        .flat_map(|dice| (2..=11).map(move |crit| (dice, crit)))
    {
        let pool = pool(dice, crit, 0);
        assert_close(
            pool.mean(),
            (1..6000)
                .rev()
                .map(|target| pool.chance(target).hit())
                .sum(),
        );
    }
}

#[test]
fn encroachment_adds_a_die_at_each_step() {
    let dice = [
        0, 59, 60, 79, 80, 100, 129, 130, 160, 200, 240, 299, 300, 999,
    ]
    .map(encroachment_dice);
    assert_eq!(dice, [0, 0, 1, 1, 2, 3, 3, 4, 5, 6, 7, 7, 8, 8]);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn more_dice_or_a_lower_crit_never_hurts(
        dice in 1..=200, crit in 2..=11, rerolls in 0..=20, modifier in prop_oneof![-20..20, -9999..=9999],
        target in prop_oneof![0..120, -9999..=9999],
    ) {
        let pool = pool(dice, crit, modifier).with_rerolls(rerolls);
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

#[test]
fn a_kept_titus_fits_seeded_rolls() {
    let (pool, target, mut dice) = (pool(2, 8, 2), 19, seeded_dice(1));
    let rolls: Vec<_> = (0..TRIALS)
        .map(|_| (roll(pool, &mut dice), dice.roll(10)))
        .collect();
    let count = |test: &dyn Fn(i32, i32) -> bool| {
        rolls
            .iter()
            .filter(|(o, d10)| !o.fumble && test(o.total, *d10))
            .count()
    };
    assert_plausible(
        count(&|total, d10| total + d10 >= target),
        TRIALS,
        pool.chance_with_d10(target).hit(),
    );
    assert_plausible(
        count(&|total, _| (target - 10..target).contains(&total)),
        TRIALS,
        pool.needs_d10(target).hit(),
    );
}

#[test]
fn rescues_fit_seeded_rolls() {
    let mut dice = seeded_dice(2);
    for (crit, target) in [(8, 30), (8, 35), (8, 36), (5, 58), (10, 45), (4, 85)] {
        let rolled = Rolled::new(17, Crit(crit), 4).unwrap();
        let mut fairy = |total: i32| {
            let chain: i32 = roll(pool(1, crit, 0), &mut dice)
                .throws
                .iter()
                .map(|throw| throw.score)
                .sum();
            ((total + 9) / 10 * 10 + chain, dice.roll(10))
        };
        let mut hits = [0; 3];
        for _ in 0..TRIALS {
            let (once, d10) = fairy(13);
            for (hits, total) in hits.iter_mut().zip([once, once + d10, fairy(once).0]) {
                *hits += usize::from(total + 4 >= target);
            }
        }
        let computed = [
            rolled.fairy_hand(target),
            rolled.fairy_hand_and_d10(target),
            rolled.fairy_hand_twice(target),
        ];
        hits.iter()
            .zip(computed)
            .for_each(|(&hits, chance)| assert_plausible(hits, TRIALS, chance.hit()));
    }
}

#[test]
fn only_totals_that_dice_can_show_are_rescued() {
    for crit in [2, 7, 10, 11] {
        let rolls = enumerate(
            &Check {
                pool: pool(1, crit, 3),
                target: None,
            },
            4,
        );
        for total in -3..=43 {
            let happens = rolls
                .iter()
                .any(|(outcome, _)| !outcome.fumble && outcome.total == total);
            assert_eq!(
                Rolled::new(total, Crit(crit), 3).is_ok(),
                happens,
                "{total} at crit {crit}"
            );
        }
    }
    assert_eq!(Rolled::new(0, Crit(10), 3).unwrap_err(), NoSuchRoll::Fumble);
    assert!(
        Rolled::new(7, Crit(11), 0)
            .unwrap()
            .fairy_hand_twice(11)
            .is_impossible()
    );
}

#[test]
fn attacks_fit_seeded_fights() {
    let mut dice = seeded_dice(3);
    let dodges = [
        Dodge::None,
        Dodge::Fixed(9),
        Dodge::Rolled(pool(1, 10, 4)),
        Dodge::Rolled(pool(1, 9, -8)),
    ];
    for (attacker, dodge) in [pool(1, 8, -5), pool(3, 7, 4)]
        .into_iter()
        .flat_map(|p| dodges.map(|d| (p, d)))
    {
        let (mut hits, mut kills) = (0, 0);
        for _ in 0..TRIALS {
            let attack = roll(attacker, &mut dice);
            let to_beat = match dodge {
                Dodge::None => i32::MIN,
                Dodge::Fixed(value) => value,
                Dodge::Rolled(pool) => roll(pool, &mut dice).total,
            };
            if !attack.fumble && attack.total > to_beat {
                hits += 1;
                kills += usize::from(
                    dice.roll_many(attack.total.div_euclid(10) + 1, 10)
                        .iter()
                        .sum::<i32>()
                        - 3
                        >= 6,
                );
            }
        }
        let damage = Attack {
            pool: attacker,
            dodge,
            net_power: -3,
        }
        .damage();
        assert_plausible(hits, TRIALS, damage.hit.hit());
        assert_plausible(kills, TRIALS, damage.at_least(6).hit());
    }
}

#[test]
fn attacks_keep_their_boundaries() {
    let attack = |pool, dodge| {
        Attack {
            pool,
            dodge,
            net_power: 0,
        }
        .damage()
    };
    assert!(
        attack(pool(5, 11, 0), Dodge::Fixed(10)).hit.is_impossible(),
        "the defender wins ties"
    );
    assert_close(attack(pool(1, 11, 0), Dodge::Fixed(9)).hit.hit(), 0.1);
    assert!(attack(pool(0, 7, 9), Dodge::None).hit.is_impossible());
    assert!(
        !attack(pool(200, 2, 9999), Dodge::None).hit.is_certain(),
        "a fumble still misses"
    );
    let hopeless = attack(pool(1, 10, 0), Dodge::Fixed(9999));
    assert!(!hopeless.hit.is_impossible() && !hopeless.at_least(9999).is_impossible());
    // Between equals, a win is as likely as a loss.
    let giant = pool(200, 2, 0);
    let tie: f64 = (2..6000)
        .map(|t| (giant.chance(t).hit() - giant.chance(t + 1).hit()).powi(2))
        .sum();
    assert_close(
        attack(giant, Dodge::Rolled(giant)).hit.hit(),
        (1.0 - tie) / 2.0,
    );
}

#[test]
fn the_dice_to_deal_a_mean_are_the_fewest() {
    for net_power in [7, -20] {
        let attack = |dice, crit| Attack {
            pool: pool(dice, crit, 4),
            dodge: Dodge::Fixed(15),
            net_power,
        };
        let wanted = attack(6, 7).damage().mean();
        let extra = attack(6, 8).dice_to_deal(wanted, 200).unwrap();
        assert!(
            attack(6 + extra, 8).damage().mean() >= wanted
                && attack(5 + extra, 8).damage().mean() < wanted
        );
    }
}

#[test]
fn backtracks_equal_every_throw() {
    let strategy = |doubled, extra| Strategy { doubled, extra };
    for encroachment in [35, 75, 99, 100, 102, 111, 125, 140] {
        let backtrack = Backtrack::new(encroachment, 1, 1).unwrap();
        let (mut returns, mut experience) = ([0.0; 3], 0.0);
        for throw in 0..10_000 {
            let left = |dice: u32| {
                encroachment
                    - (0..dice)
                        .map(|die| throw / 10_i32.pow(die) % 10 + 1)
                        .sum::<i32>()
            };
            (0..3).for_each(|more| returns[more] += f64::from(left(2 + more as u32) < 100) / 1e4);
            let tier = [(30, 2.0), (50, 3.0), (70, 4.0), (99, 5.0)]
                .into_iter()
                .find(|tier| left(2) <= tier.0);
            experience += tier.map_or(0.0, |tier| tier.1) / 1e4;
        }
        assert_close(backtrack.returns(strategy(false, false)).hit(), returns[0]);
        assert_close(backtrack.returns(strategy(false, true)).hit(), returns[1]);
        assert_close(backtrack.returns(strategy(true, true)).hit(), returns[2]);
        assert_close(backtrack.expected_experience(false), experience);
        assert_close(backtrack.expected_experience(true), 3.0 * returns[1]);
    }
    // 2D10 rolls 3 or more exactly 99% of the time.
    assert_eq!(
        Backtrack::new(0, 2, 0)
            .unwrap()
            .ceiling(strategy(false, false), 0.99),
        102
    );
    assert!(
        Backtrack::new(99, 0, 0)
            .unwrap()
            .returns(strategy(false, false))
            .is_certain()
    );
    assert!(
        Backtrack::new(100, 0, 0)
            .unwrap()
            .returns(strategy(true, true))
            .is_impossible()
    );
}
