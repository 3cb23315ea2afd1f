use super::{chance_that, check, every_throw, meter, pool};
use crate::games::dx::rules::attack::{Damage, Dodge, Landing};
use crate::games::dx::rules::damage::{self, Means};
use crate::games::dx::rules::exchange::dice_to_deal;
use crate::games::dx::rules::peril::{Defender, Peril};
use crate::games::dx::rules::{Amount, Check};
use crate::odds::testing::{assert_close, assert_plausible, seeded, seeded_dice};
use crate::odds::{Curve, Dice, Rules};
use proptest::prelude::*;
use std::collections::BTreeMap;

fn damage_of(attack: Check, dodge: Dodge, reduction: Amount) -> Damage {
    Damage::of(attack, &dodge.odds(&meter()).unwrap(), reduction, &meter()).unwrap()
}

fn dodge_score(dodge: Dodge, dice: &mut dyn Dice) -> i32 {
    match dodge {
        Dodge::None => 0,
        Dodge::Fixed(score) => score,
        Dodge::Rolled(check) => check.roll(dice).total,
    }
}

/// Each achievement of an attack that never explodes, with its chance and its every damage roll.
struct Hit {
    achievement: i32,
    chance: f64,
    damage: BTreeMap<i32, f64>,
}

fn every_hit(attack: Check) -> Vec<Hit> {
    let power = attack.tags.power.unwrap_or_default();
    let mut by_dice = BTreeMap::new();
    let mut hits = Vec::new();
    for (result, chance) in every_throw(3, |dice| {
        let outcome = attack.roll(dice);
        Some(outcome.total).filter(|_| !outcome.fumble)
    }) {
        let Some(achievement) = result else { continue };
        let roll =
            |dice: &mut dyn Dice| damage::roll(achievement, power, attack.tags.claw, dice).total;
        let damage = by_dice
            .entry(damage::dice_for(achievement))
            .or_insert_with(|| every_throw(6, roll));
        hits.push(Hit {
            achievement,
            chance,
            damage: damage.clone(),
        });
    }
    hits
}

#[test]
fn attacks_equal_every_throw_scored() {
    let dodges = [
        Dodge::None,
        Dodge::Fixed(9),
        Dodge::Rolled(check("2DX11+4[支配1]")),
        Dodge::Rolled(check("1DX11-8")),
        Dodge::Rolled(check("1DX11[妖精]")),
    ];
    for text in [
        "1DX11-5[攻3]",
        "2DX11+4[攻1+1D][風鳴り1]",
        "3DX11+12[支配1][風鳴り2]",
        "1DX11+2[攻-2][妖精][風鳴り3]",
    ] {
        let attack = check(text);
        let hits = every_hit(attack);
        for dodge in dodges {
            let scores = every_throw(2, |dice| dodge_score(dodge, dice));
            let lands =
                |hit: &Hit| hit.chance * chance_that(&scores, |&score| score < hit.achievement);
            let damage = damage_of(attack, dodge, Amount { flat: 2, dice: 1 });
            assert_close(damage.hit.hit(), hits.iter().map(lands).sum());
            for least in 1..=32 {
                let mut chance = 0.0;
                for hit in &hits {
                    for reduced in 1..=10 {
                        let enough = |rolled: &i32| rolled - 2 - reduced >= least;
                        chance += lands(hit) * chance_that(&hit.damage, enough) / 10.0;
                    }
                }
                assert_close(damage.chance(least).hit(), chance);
            }
        }
    }
}

#[test]
fn a_defenders_fall_equals_every_throw_scored() {
    let attack = check("2DX11+5[攻4][風鳴り1]");
    let defender = Defender {
        hp: 11,
        dodge: Dodge::Rolled(check("2DX11+2")),
        guard: 3,
        armor: 2,
    };
    let scores = every_throw(2, |dice| dodge_score(defender.dodge, dice));
    let mut dodging = 0.0;
    let mut guarding = 0.0;
    let mut at_best = 0.0;
    for hit in every_hit(attack) {
        let lands = chance_that(&scores, |&score| score < hit.achievement);
        let dodged = lands * chance_that(&hit.damage, |&rolled| rolled - 2 >= 11);
        let guarded = chance_that(&hit.damage, |&rolled| rolled - 2 - 3 >= 11);
        dodging += hit.chance * dodged;
        guarding += hit.chance * guarded;
        at_best += hit.chance * dodged.min(guarded);
    }
    let mut peril = Peril::new(attack, &meter()).unwrap();
    let falls = peril.falls(defender, &meter()).unwrap();
    assert_close(falls.dodging.hit(), dodging);
    assert_close(falls.guarding.hit(), guarding);
    assert_close(falls.at_best.hit(), at_best);
    assert!(at_best < dodging.min(guarding) - 0.001);
}

#[test]
fn exploding_attacks_fit_seeded_fights() {
    const TRIALS: usize = 20_000;
    let mut dice = seeded_dice(3);
    for attack in ["1DX8-5", "3DX7+4[攻1D][妖精][風鳴り2]"].map(check) {
        let power = attack.tags.power.unwrap_or_default();
        for dodge in [Dodge::Fixed(9), Dodge::Rolled(check("3DX7-8[支配1]"))] {
            let mut hits = 0;
            let mut kills = 0;
            for _ in 0..TRIALS {
                let rolled = attack.roll(&mut dice);
                if !rolled.fumble && rolled.total > dodge_score(dodge, &mut dice) {
                    hits += 1;
                    let dealt = damage::roll(rolled.total, power, attack.tags.claw, &mut dice);
                    kills += usize::from(dealt.total - 3 >= 14);
                }
            }
            let damage = damage_of(attack, dodge, Amount::flat(3));
            assert_plausible(hits, TRIALS, damage.hit.hit());
            assert_plausible(kills, TRIALS, damage.chance(14).hit());
        }
    }
}

#[test]
fn attacks_keep_their_boundaries() {
    let attack = |text, dodge| damage_of(check(text), dodge, Amount::default());
    assert!(
        attack("5DX11", Dodge::Fixed(10)).hit.is_impossible(),
        "the defender wins ties"
    );
    assert_close(attack("1DX11", Dodge::Fixed(9)).hit.hit(), 0.1);
    assert!(attack("0DX7+9[妖精]", Dodge::None).hit.is_impossible());
    assert!(
        attack("1DX11-10", Dodge::None).hit.is_impossible(),
        "no reaction is a dodge of 0"
    );
    assert!(
        !attack("200DX2+9999", Dodge::None).hit.is_certain(),
        "a fumble still misses"
    );
    assert!(attack("1DX[妖精]", Dodge::None).hit.is_certain());
    assert!(
        !attack("1DX+9999[妖精]", Dodge::Rolled(check("1DX")))
            .hit
            .is_certain()
    );
    let hopeless = attack("1DX", Dodge::Fixed(9999));
    assert!(!hopeless.hit.is_impossible() && !hopeless.chance(9999).is_impossible());
    // Between equals, a win is as likely as a loss.
    let giant = pool(200, 2, 0);
    let exactly = |total| giant.chance(total).hit() - giant.chance(total + 1).hit();
    let tie: f64 = (2..6000).map(|total| exactly(total).powi(2)).sum();
    let between_equals = attack("200DX2", Dodge::Rolled(check("200DX2")));
    assert_close(between_equals.hit.hit(), (1.0 - tie) / 2.0);
}

#[test]
fn the_dice_to_deal_a_mean_are_the_fewest() {
    let dodge = Dodge::Fixed(15);
    for reduction in [0, 27].map(Amount::flat) {
        let mean = |check| damage_of(check, dodge, reduction).mean();
        let attack = check("6DX8+4[攻7]");
        let wanted = mean(check("6DX7+4[攻7]"));
        let odds = dodge.odds(&meter()).unwrap();
        let extra = dice_to_deal(
            wanted,
            attack,
            &odds,
            &mut Means::against(reduction),
            &meter(),
        );
        let extra = extra.unwrap().unwrap();
        assert!(mean(attack.with_more_dice(extra)) >= wanted);
        assert!(mean(attack.with_more_dice(extra - 1)) < wanted);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_quick_mean_is_that_of_the_whole_distribution(
        text in "[1-9]DX([7-9]|11)\\+[0-9]\\[攻[0-9](\\+2D)?\\](\\[妖精\\])?(\\[風鳴り[1-4]\\])?",
        flat in 0..20,
        dice in 0..3,
    ) {
        let attack = check(&text);
        let reduction = Amount { flat, dice };
        let dodge = Dodge::Rolled(check("3DX9+1"));
        let landing = Landing::of(attack, &dodge.odds(&meter()).unwrap(), &meter()).unwrap();
        let quick = Means::against(reduction).of(&landing, attack.tags, &meter()).unwrap();
        assert_close(quick, damage_of(attack, dodge, reduction).mean());
    }
}
