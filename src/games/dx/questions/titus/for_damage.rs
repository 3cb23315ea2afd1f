//! Tituses spent for the most damage.

use super::figures::{Figures, SplitFigures};
use super::flips::Flips;
use super::price::Costs;
use super::uses::{ByUse, Use, charted, in_words};
use crate::answer::{Answer, Headings, Plot, Row, Value};
use crate::games::dx::questions::boost::CLOSE_DAMAGE;
use crate::games::dx::questions::common::damage_plot;
use crate::games::dx::rules::damage::Means;
use crate::games::dx::rules::titus::Split;
use crate::games::dx::rules::{Amount, Check};
use crate::odds::{Exhausted, Meter};

#[derive(Clone, Copy)]
struct Tried {
    split: Split,
    mean: f64,
}

pub struct Study {
    check: Check,
    /// Every split, the best first, for each number of Tituses from none up.
    by_count: Vec<Vec<Tried>>,
}

impl Study {
    pub fn new(check: Check, count: i32, meter: &Meter) -> Result<Self, Exhausted> {
        let mut means = Means::against(Amount::default());
        let mut by_count = Vec::new();
        for count in 0..=count {
            let mut splits = Vec::new();
            for split in Split::all(count, check.pool.crit()) {
                let mean = means.of(&split.landing(check, meter)?, check.tags, meter)?;
                splits.push(Tried { split, mean });
            }
            splits.sort_by(|first, second| second.mean.total_cmp(&first.mean));
            by_count.push(splits);
        }
        Ok(Self { check, by_count })
    }

    fn count(&self) -> usize {
        self.by_count.len() - 1
    }

    fn best(&self, count: usize) -> Tried {
        self.by_count[count][0]
    }

    fn gain(&self, tried: Tried) -> Option<f64> {
        Some(tried.mean - self.best(0).mean).filter(|&gain| gain > 1e-9)
    }

    pub fn advice(&self) -> Option<Split> {
        let best = self.best(self.count());
        self.gain(best).map(|_| best.split)
    }

    fn plot(&self, meter: &Meter) -> Result<Plot, Exhausted> {
        let mut named = vec![(text!("titus-none"), Split::default())];
        if self.count() == 1 {
            let uses = self.by_count[1].iter();
            named.extend(uses.map(|each| (Use::of(each.split).name(), each.split)));
        } else {
            for count in charted(self.count()) {
                named.push((text!("titus-count", count = count), self.best(count).split));
            }
        }
        let mut lines = Vec::new();
        for (name, split) in named {
            let landing = split.landing(self.check, meter)?;
            let damage = landing.damage(self.check.tags, Amount::default(), meter)?;
            lines.push((name, damage));
        }
        Ok(damage_plot(lines))
    }

    fn figures(&self, costs: &Costs) -> Figures {
        let best = self.best(self.count());
        let uses = self.by_count[1].iter();
        Figures {
            check: self.check.into(),
            chance: None,
            options: ByUse::new([]),
            mean_damage: Some(self.best(0).mean),
            option_means: Some(ByUse::new(uses.map(|each| (each.split, each.mean)))),
            best: self
                .gain(self.best(1))
                .filter(|_| !costs.forbids(1))
                .map(|_| Use::of(self.best(1).split)),
            unspent: None,
            flips: Flips::default(),
            split: SplitFigures {
                split: best.split,
                chance: None,
                mean_damage: Some(best.mean),
            },
            lost: costs.in_full().lost(),
        }
    }

    pub fn answer(&self, costs: &Costs, meter: &Meter) -> Result<Answer, Exhausted> {
        let best = self.best(self.count());
        let title = match self.advice() {
            None => text!("titus-title-useless"),
            Some(split) => text!(
                "titus-title-damage",
                count = self.count(),
                choice = in_words(split),
                mean = best.mean
            ),
        };
        let mut answer = Answer::new(title, self.figures(costs), self.plot(meter)?);
        let mean = self.best(0).mean;
        answer.say(text!(
            "titus-without-damage",
            check = self.check,
            mean = mean
        ));
        if self.advice().is_none() {
            return Ok(answer);
        }
        let runner_up = self.by_count[self.count()][1];
        if best.mean - runner_up.mean < CLOSE_DAMAGE {
            answer.say(text!("titus-toss-up", choice = in_words(runner_up.split)));
        }
        answer.say(costs.in_full().in_words());
        answer.footnotes.push(text!("titus-note-damage"));
        if self.count() > 1 {
            let bests = self.by_count.iter().map(|splits| splits[0]);
            let rows = bests.map(|best| (best.split, best.mean.into())).collect();
            costs.tabulate(text!("head-damage"), rows, &mut answer);
            answer.footnotes.push(text!("titus-note-mixed"));
            return Ok(answer);
        }
        let rows = self.by_count[1].iter().map(|&each| {
            let cells = vec![each.mean.into(), Value::Gain(self.gain(each))];
            Row::new(cells, Use::of(each.split).name()).marked(each.split == best.split)
        });
        answer.table(
            Headings::new([text!("head-damage"), text!("head-gain")]).then(text!("head-use")),
            rows,
        );
        Ok(answer)
    }
}
