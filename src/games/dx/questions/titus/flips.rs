//! The nearest targets at which another use of one Titus is better.

use super::uses::{Tried, Use};
use crate::answer::{Answer, Headings, Row};
use crate::odds::limits::TARGET;
use crate::odds::{Chance, Exhausted, Meter};
use serde::Serialize;

#[derive(Clone, Copy, Default, Serialize)]
pub struct Flips {
    below: Option<Flip>,
    above: Option<Flip>,
    /// How far up they were sought.
    #[serde(skip)]
    last: Option<i32>,
}

#[derive(Clone, Copy, Serialize)]
struct Flip {
    target: i32,
    best: Use,
}

impl Flips {
    /// They are sought as far as any use still passes one time in a thousand.
    pub fn around(
        target: i32,
        uses: &[Tried],
        best: &Tried,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let lines = uses
            .iter()
            .filter_map(|each| each.odds.achievement.line(0.001));
        let last = (lines.fold(target, i32::max) + 20).min(TARGET.max);
        let first = (best.odds.achievement.pool().modifier() + 2).max(TARGET.min);
        Ok(Self {
            below: first_flip(uses, best, (first..target).rev(), meter)?,
            above: first_flip(uses, best, (target + 1).max(first)..=last, meter)?,
            last: Some(last).filter(|&last| last > target),
        })
    }

    pub fn tell(self, answer: &mut Answer) {
        let mut rows = Vec::new();
        for flip in [self.below, self.above].into_iter().flatten() {
            rows.push(Row::new(vec![flip.target.into()], flip.best.name()));
        }
        if !rows.is_empty() {
            answer.table(
                Headings::new([text!("head-target")])
                    .then(text!("head-best-use"))
                    .under(text!("titus-flips")),
                rows,
            );
        }
        if let (None, Some(last)) = (self.above, self.last) {
            answer.say(text!("titus-no-flip", last = last));
        }
    }
}

fn first_flip(
    uses: &[Tried],
    best: &Tried,
    targets: impl Iterator<Item = i32>,
    meter: &Meter,
) -> Result<Option<Flip>, Exhausted> {
    let per_target = if best.odds.achievement.is_plain() {
        2000
    } else {
        4500
    };
    for target in targets {
        meter.spend(per_target)?;
        let mut leader = best.split;
        let mut top: Chance = best.odds.chance(target);
        for rival in uses.iter().filter(|each| each.split != best.split) {
            let chance = rival.odds.chance(target);
            if chance.beats(top) {
                leader = rival.split;
                top = chance;
            }
        }
        if leader != best.split {
            let best = Use::of(leader);
            return Ok(Some(Flip { target, best }));
        }
    }
    Ok(None)
}
