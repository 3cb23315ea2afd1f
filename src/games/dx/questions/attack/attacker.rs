//! The answer for whoever attacks.

use std::sync::Arc;

use super::study::{Study, draw};
use crate::answer::alternatives::REAL_CHANCE;
use crate::answer::ladder::chance_rows;
use crate::answer::{Answer, Block, Headings, Text};
use crate::games::dx::questions::boost::Boost;
use crate::games::dx::questions::common::label;
use crate::games::dx::rules::Check;
use crate::games::dx::rules::attack::Damage;
use crate::odds::limits::DICE;
use crate::odds::{Curve, Exhausted, Meter};

/// Of the table's rows, so that it fits the first screen.
const MOST_ROWS: usize = 5;

pub fn answer(study: &Study, check: Check, meter: &Meter) -> Result<Answer, Exhausted> {
    let mut neighbours: Vec<(Check, Text, Arc<Damage>)> = Vec::new();
    let more_dice = (check.with_more_dice(1), text!("choice-add-dice", count = 1));
    let lower_crit = check
        .with_lower_crit()
        .map(|lower| (lower, text!("choice-lower-crit")));
    for (boosted, name) in lower_crit.into_iter().chain([more_dice]) {
        let damage = Damage::of(boosted, &study.dodge, study.reduction, meter)?;
        neighbours.push((boosted, name, Arc::new(damage)));
    }
    let widest = neighbours.first().map(|(_, _, damage)| damage);
    let mut plot = study.plot(text!("attack-caption"), widest);
    draw(
        &mut plot,
        label(check.pool),
        text!("as-you-are"),
        &study.damage,
    );
    for (boosted, name, damage) in neighbours {
        draw(&mut plot, label(boosted.pool), name, &damage);
    }

    let mut answer = Answer::new(study.summary(), study.figures(), plot);
    answer.advises_rolling = study.damage.hit.reaches(REAL_CHANCE);
    answer.say(study.asked.described(study.setup));
    if study.damage.hit.is_impossible() {
        answer.say(why_it_cannot_hit(check));
        return Ok(answer);
    }
    answer.body.extend(hint(study).map(Block::Line));
    tabulate(study, &mut answer);
    Ok(answer)
}

fn why_it_cannot_hit(check: Check) -> Text {
    if check.pool.dice() == 0 {
        text!("dx-no-dice")
    } else if check.pool.dice() <= check.tags.dominion && check.tags.fairy == 0 {
        text!("dx-all-dominated", count = check.tags.dominion + 1)
    } else {
        text!("attack-cannot-hit")
    }
}

fn hint(study: &Study) -> Option<Text> {
    let boosts = study.boosts?;
    let one_more_die = text!("attack-one-more-die", mean = boosts.means.add_dice);
    let (verdict, rate) = match (study.ranked_boosts().advised_key(), boosts.means.lower_crit) {
        (None, _) => return Some(text!("hint-nothing-raises-average")),
        (Some(Boost::LowerCrit), Some(mean)) => {
            let rate = match boosts.dice_worth_crit {
                Some(dice) => text!("dx-rate-dice", dice = dice),
                None => text!("attack-crit-worth-more", count = DICE.max),
            };
            (text!("attack-crit-makes", mean = mean), rate)
        }
        (_, Some(mean)) => (one_more_die, text!("attack-crit-would-make", mean = mean)),
        (_, None) => (one_more_die, text!("dx-crit-at-floor")),
    };
    Some(text!("dx-hint", verdict = verdict, rate = rate))
}

/// The rows around the defender's HP, or else the middle ones.
fn tabulate(study: &Study, answer: &mut Answer) {
    let damage = &study.damage;
    let chance = |at_least| damage.chance(at_least);
    let rows: Vec<_> = chance_rows(damage.span(), study.asked.hp, chance).collect();
    let headings = Headings::new([text!("head-damage"), text!("head-or-more")]);
    let Some(marked) = rows.iter().position(|row| row.marked) else {
        let step = rows.len().div_ceil(MOST_ROWS).max(1);
        return answer.table(headings, rows.into_iter().step_by(step));
    };
    let first = marked
        .saturating_sub(MOST_ROWS / 2)
        .min(rows.len().saturating_sub(MOST_ROWS));
    answer.table(headings, rows.into_iter().skip(first).take(MOST_ROWS));
}
