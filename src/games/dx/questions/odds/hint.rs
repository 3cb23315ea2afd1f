//! Lower the crit, add dice or add to the modifier? The answer is an exchange rate.

use super::study::Study;
use crate::answer::alternatives::{NEARLY_CERTAIN, is_toss_up};
use crate::answer::{Answer, Row, Text, Value};
use crate::games::dx::questions::boost::{exchange_rate, warn_of_usual_floor};
use crate::games::dx::rules::CRIT;
use crate::games::dx::rules::exchange::points_until;
use crate::odds::{Chance, Curve};

/// The smallest modifier that changes the chance at all.
#[derive(Clone, Copy)]
struct NextStep {
    points: i32,
    chance: Chance,
}

fn more_modifier(points: i32) -> Text {
    text!("choice-add-modifier", points = points)
}

pub fn for_target(study: &Study, target: i32, answer: &mut Answer) {
    let base = study.tried.chance(target);
    let next_step =
        points_until(&study.tried, target, |chance| chance.beats(base)).map(|points| NextStep {
            points,
            chance: study.tried.chance(target - points),
        });
    if say_if_hopeless(study, target, answer) {
        // What would help has been said.
    } else if base.is_certain() {
        return answer.say(text!("hint-certain"));
    } else if base.reaches(NEARLY_CERTAIN) {
        answer.say(text!("hint-nearly-certain"));
    } else {
        advise(study, target, next_step, answer);
    }

    let mut choices = Vec::new();
    if let Some(lower) = &study.lower {
        choices.push((lower.chance(target), text!("choice-lower-crit")));
    }
    choices.push((study.more.chance(target), study.asked.more_dice()));
    if let Some(NextStep { points, chance }) = next_step {
        choices.push((chance, more_modifier(points)));
    }
    choices.push((study.rerolled.chance(target), text!("choice-reroll")));
    let rows = choices
        .into_iter()
        .map(|(chance, name)| Row::new(vec![chance.into(), Value::gain(chance, base)], name));
    answer.table(text!("dx-gains-table"), rows);
}

fn say_if_hopeless(study: &Study, target: i32, answer: &mut Answer) -> bool {
    let check = study.check;
    if !study.tried.chance(target).is_impossible() {
        return false;
    }
    let highest = check.pool.modifier() + 10;
    answer.say(if check.pool.dice() == 0 {
        text!("dx-no-dice")
    } else if study.tried.fails_outright().is_certain() {
        text!("dx-all-dominated", count = check.tags.dominion + 1)
    } else {
        text!(
            "dx-out-of-reach",
            highest = highest,
            short = target - highest
        )
    });
    true
}

fn advise(study: &Study, target: i32, next_step: Option<NextStep>, answer: &mut Answer) {
    let base = study.tried.chance(target);
    let with_dice = study.more.chance(target);
    let Some(lower) = &study.lower else {
        return advise_without_crit(study, target, floor_reached(study), next_step, answer);
    };
    let with_crit = lower.chance(target);
    if !with_crit.beats(base) {
        return advise_without_crit(study, target, text!("dx-crit-useless"), next_step, answer);
    }
    let dice = study.asked.more_dice();
    if is_toss_up(with_crit, with_dice) {
        answer.say(text!("dx-toss-up", dice = dice));
    } else if with_dice.beats(with_crit) {
        let verdict = text!("dx-dice-win", dice = dice, chance = with_dice);
        return answer.say(text!(
            "dx-hint",
            verdict = verdict,
            rate = crit_falls_short(study)
        ));
    } else {
        let verdict = text!("dx-crit-makes", chance = with_crit);
        let rate = exchange_rate(study.worth);
        answer.say(text!("dx-hint", verdict = verdict, rate = rate));
    }
    warn_if_floor_unknown(study, answer);
}

/// With the crit out of the question, the exchange is between dice and the modifier.
fn advise_without_crit(
    study: &Study,
    target: i32,
    verdict: Text,
    next_step: Option<NextStep>,
    answer: &mut Answer,
) {
    let with_dice = study.more.chance(target);
    let dice = study.asked.more_dice();
    let matching = points_until(&study.tried, target, |chance| !with_dice.beats(chance));
    let rate = match (next_step, matching) {
        (Some(_), Some(points)) => text!("dx-rate-without-crit", dice = dice, points = points),
        _ => text!("dx-only-dice-help"),
    };
    answer.say(text!("dx-hint", verdict = verdict, rate = rate));
}

/// Where the dice that were asked about beat it, so that some number of them matches it.
fn crit_falls_short(study: &Study) -> Text {
    let dice = study
        .worth
        .dice
        .map_or(study.asked.extra_dice, |dice| dice as i32);
    text!("dx-crit-worth-only", dice = dice)
}

fn floor_reached(study: &Study) -> Text {
    if study.asked.crit > CRIT.min {
        text!("dx-crit-at-own-floor", floor = study.asked.crit_floor)
    } else {
        text!("dx-crit-at-floor")
    }
}

fn warn_if_floor_unknown(study: &Study, answer: &mut Answer) {
    if study.asked.crit_floor == CRIT.min {
        warn_of_usual_floor(study.check.pool.crit(), answer);
    }
}

pub fn for_average(study: &Study, answer: &mut Answer) {
    let Some(means) = study.means else { return };
    if study.check.pool.dice() == 0 {
        return answer.say(text!("dx-no-dice"));
    }
    let gain = |mean: f64| Some(mean - study.mean).filter(|&gain| gain > 1e-9);
    let dice = study.asked.more_dice();
    match means.lower_crit {
        None => {
            let rate = text!("dx-add-dice-or-modifier");
            answer.say(text!(
                "dx-hint",
                verdict = floor_reached(study),
                rate = rate
            ));
        }
        Some(with_crit) if gain(with_crit).is_none() => {
            answer.say(text!("dx-all-dominated", count = study.asked.dominion + 1));
        }
        Some(with_crit) if means.add_dice > with_crit => {
            let verdict = text!(
                "dx-dice-win-average",
                dice = dice.clone(),
                mean = means.add_dice
            );
            answer.say(text!(
                "dx-hint",
                verdict = verdict,
                rate = crit_falls_short(study)
            ));
        }
        Some(with_crit) => {
            let verdict = text!("dx-crit-makes-average", mean = with_crit);
            let rate = exchange_rate(study.worth);
            answer.say(text!("dx-hint", verdict = verdict, rate = rate));
            warn_if_floor_unknown(study, answer);
        }
    }
    let row = |mean: f64, name: Text| Row::new(vec![mean.into(), Value::Gain(gain(mean))], name);
    let mut rows = Vec::new();
    if let Some(mean) = means.lower_crit {
        rows.push(row(mean, text!("choice-lower-crit")));
    }
    rows.push(row(means.add_dice, dice));
    answer.table(text!("dx-gains-table-average"), rows);
}
