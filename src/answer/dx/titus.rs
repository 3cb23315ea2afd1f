//! `dx titus`: +10 dice, crit -1, or keep it for +1D10 afterwards.

use super::{check, label};
use crate::answer::choices::{Choice, Choices};
use crate::answer::{Answer, Ask, Knob, Plot, Refusal, Row, Text};
use crate::odds::dx::Pool;
use crate::odds::limits::TARGET;
use crate::odds::{Chance, Curve};
use serde::{Deserialize, Serialize};
use serde_json::json;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Titus {
    pub dice: i32,
    pub crit: i32,
    pub target: i32,
    pub modifier: i32,
}

/// A roll that will probably pass alone isn't worth a Titus for a gain this small.
const SLIGHT: f64 = 0.005;

/// Keeping it comes first: on a tie, it may never be spent.
const USES: [&str; 3] = ["add_d10", "add_dice", "lower_crit"];

fn name(key: &str) -> Text {
    match key {
        "add_d10" => text!("choice-keep-titus"),
        "add_dice" => text!("choice-add-dice", count = 10),
        _ => text!("choice-lower-crit"),
    }
}

fn chances(pool: Pool, target: i32) -> [Option<Chance>; 3] {
    let lower = pool.with_lower_crit().map(|lower| lower.chance(target));
    [
        Some(pool.chance_with_d10(target)),
        Some(pool.with_more_dice(10).chance(target)),
        lower,
    ]
}

/// The first of `targets` at which another use is strictly better than `best`, and that use.
fn flip(
    pool: Pool,
    best: &str,
    mut targets: impl Iterator<Item = i32>,
) -> Option<(i32, &'static str)> {
    let index = USES.iter().position(|&key| key == best)?;
    targets.find_map(|target| {
        let chances = chances(pool, target).map(|chance| chance.unwrap_or(Chance::NEVER));
        let top = chances.into_iter().fold(Chance::NEVER, Chance::max);
        let leader = chances.iter().position(|&chance| !top.beats(chance))?;
        top.beats(chances[index]).then_some((target, USES[leader]))
    })
}

impl Titus {
    fn pool(&self) -> Result<Pool, Refusal> {
        TARGET.check(self.target)?;
        Ok(Pool::new(self.dice, self.crit, self.modifier)?)
    }

    fn plot(&self, pool: Pool) -> Plot {
        let (more, lower) = (pool.with_more_dice(10), pool.with_lower_crit());
        let shown = pool
            .span()
            .including(lower.unwrap_or(more).line(0.1))
            .including(more.line(0.1));
        let mut plot = Plot::new(
            text!("column-target"),
            text!("plot-caption"),
            shown,
            Some(self.target),
        );
        plot.line(label(pool), text!("column-chance"), move |target| {
            pool.chance(target)
        });
        if let Some(lower) = lower {
            plot.line(label(lower), name("lower_crit"), move |target| {
                lower.chance(target)
            });
        }
        plot.line(label(more), name("add_dice"), move |target| {
            more.chance(target)
        });
        plot.line("+1D10".to_owned(), name("add_d10"), move |target| {
            pool.chance_with_d10(target)
        });
        plot
    }
}

impl Ask for Titus {
    fn validate(&self) -> Result<(), Refusal> {
        self.pool().map(drop)
    }

    fn answer(&self) -> Result<Answer, Refusal> {
        let (pool, target) = (self.pool()?, self.target);
        let (base, unspent) = (pool.chance(target), !pool.needs_d10(target));
        let listed = USES
            .into_iter()
            .zip(chances(pool, target))
            .map(|(key, chance)| Choice::new(key, name(key), chance));
        let choices = Choices::new(base, listed.collect());
        // Flips are sought as far as any use still passes one time in a thousand.
        let strongest = pool.with_lower_crit().unwrap_or(pool).with_more_dice(10);
        let last = strongest
            .line(0.001)
            .unwrap_or(target)
            .max(target + 20)
            .min(TARGET.max);
        let first = (pool.modifier() + 2).max(TARGET.min);
        let below = choices
            .best()
            .and_then(|best| flip(pool, best, (first..target).rev()));
        let above = choices
            .best()
            .and_then(|best| flip(pool, best, (target + 1).max(first)..=last));

        let kept = pool.chance_with_d10(target);
        let title = match choices.winners() {
            Some((choice, chance))
                if chance.beats(kept)
                    && kept.reaches(chance.hit() - SLIGHT)
                    && base.reaches(0.5) =>
            {
                text!(
                    "titus-title-wait",
                    kept = kept,
                    choice = choice,
                    chance = chance
                )
            }
            Some((choice, chance)) => text!("titus-title", choice = choice, chance = chance),
            None => text!("titus-title-useless"),
        };
        let check = check(pool, target);
        let as_json = |flip: Option<(i32, &str)>| {
            flip.map(|(target, best)| json!({ "target": target, "best": best }))
        };
        let figures = json!({
            "check": check, "chance": base, "options": choices.options(), "best": choices.best(),
            "unspent": unspent, "flips": { "below": as_json(below), "above": as_json(above) },
        });
        let mut answer = Answer::new(title, figures, self.plot(pool));
        answer.say(text!("titus-without", check = &check, chance = base));
        if choices.best().is_none() {
            answer.say(text!("titus-out-of-reach", highest = pool.modifier() + 20));
            return Ok(answer);
        }
        choices.tabulate(&mut answer);
        let flips = [below, above].into_iter().flatten();
        let rows: Vec<_> = flips
            .map(|(target, best)| Row::new(vec![target.into()], name(best)))
            .collect();
        if !rows.is_empty() {
            answer.table(text!("titus-flips"), rows);
        }
        if above.is_none() && last > target {
            answer.say(text!("titus-no-flip", last = last));
        }
        if kept.beats(base) {
            answer.say(text!("titus-unspent", unspent = unspent, passes = base));
        }
        answer.footnotes.push(text!("titus-note"));
        Ok(answer)
    }

    fn knobs(&mut self) -> Vec<(Knob, &mut i32)> {
        vec![
            (Knob::DICE, &mut self.dice),
            (Knob::CRIT, &mut self.crit),
            (Knob::TARGET, &mut self.target),
        ]
    }
}
