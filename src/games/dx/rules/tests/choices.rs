use super::{check, meter};
use crate::games::dx::notation::read_effects;
use crate::games::dx::rules::attack::{Damage, Dodge};
use crate::games::dx::rules::choice::{Aim, Effect, Judge, every_set};
use crate::games::dx::rules::{Adjustment, Amount, Check};
use crate::odds::Curve;
use crate::odds::testing::{assert_close, seeded};
use proptest::prelude::*;

const EFFECT: &str = "(C-[12]\\([5-8]\\)|C\\+1|[-+][1-4]D|\\+[1-6]|\\[攻[1-8]\\]|\\[攻1D\\]|\\[妖精\\]|\\[支配1\\]|\\[風鳴り1\\]){1,2} [0-5]%";

/// One set by itself, through the whole distribution of its damage.
fn score_alone(check: Check, aim: Aim) -> f64 {
    match aim {
        Aim::Target(target) => check.achievement(&meter()).unwrap().chance(target).hit(),
        Aim::Damage { dodge, reduction } => {
            let dodge = dodge.odds(&meter()).unwrap();
            Damage::of(check, &dodge, reduction, &meter())
                .unwrap()
                .mean()
        }
    }
}

fn assert_equals_every_subset(texts: &[String], aim: Aim) {
    let base = check("4DX+2");
    let mut effects = Vec::new();
    for read in read_effects(&texts.join(",")).unwrap() {
        effects.push(Effect {
            adjustment: read.adjustment,
            cost: read.cost.amount,
        });
    }
    let mut subsets = Vec::new();
    for bits in 0..1 << effects.len() {
        let mut adjustment = Adjustment::default();
        let mut cost = 0;
        for (position, effect) in effects.iter().enumerate() {
            if bits >> position & 1 == 1 {
                adjustment = adjustment.plus(effect.adjustment);
                cost += effect.cost;
            }
        }
        subsets.push((cost, score_alone(adjustment.apply(base).unwrap(), aim)));
    }
    let mut expected: Vec<(i32, f64)> = Vec::new();
    for budget in 0..=5 * effects.len() as i32 {
        let affordable = subsets.iter().filter(|&&(cost, _)| cost <= budget);
        let best = affordable.map(|&(_, score)| score).fold(0.0, f64::max);
        if expected
            .last()
            .is_none_or(|&(_, last)| best > last * (1.0 + 1e-11))
        {
            expected.push((budget, best));
        }
    }

    let meter = meter();
    let sets = every_set(base, &effects).unwrap();
    let frontier = Judge::new(aim, &meter).unwrap().frontier(sets).unwrap();
    assert_eq!(frontier.len(), expected.len());
    for (row, (cost, score)) in frontier.iter().zip(expected) {
        assert_eq!(row.candidate.cost, cost);
        assert_close(row.score.value(), score);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_frontier_of_chances_equals_trying_every_subset(
        effects in prop::collection::vec(EFFECT, 1..8),
        target in 30..60,
    ) {
        assert_equals_every_subset(&effects, Aim::Target(target));
    }
}

proptest! {
    #![proptest_config(seeded(15))]

    #[test]
    fn the_frontier_of_damage_equals_trying_every_subset(
        effects in prop::collection::vec(EFFECT, 3..6),
        armor in 0..15,
    ) {
        let dodge = Dodge::Rolled(check("3DX+1"));
        assert_equals_every_subset(&effects, Aim::Damage { dodge, reduction: Amount::flat(armor) });
    }
}
