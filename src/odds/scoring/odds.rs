//! The odds that a scoring function has.

use std::sync::Arc;

use super::{Cup, Extremes, Score};
use crate::odds::{
    Chance, Curve, Distribution, Endless, Exhausted, Luck, Meter, OpenCurve, Outcome, Span, Sums,
};

#[derive(Clone)]
pub struct ScoreOdds {
    pub totals: Arc<OpenCurve>,
    /// Of `Score::rank`.
    pub ranks: Arc<OpenCurve>,
    pub critical: Chance,
    pub fumble: Chance,
    /// The average total, with a fumble's counted as 0.
    pub mean_kept: f64,
    mean: f64,
}

/// The weights for and against something, each summed on its own.
#[derive(Default)]
struct Tally {
    holds: f64,
    fails: f64,
}

impl Tally {
    fn add(&mut self, holds: bool, weight: f64) {
        if holds {
            self.holds += weight;
        } else {
            self.fails += weight;
        }
    }

    fn chance(&self) -> Chance {
        Chance::split(self.holds, self.fails)
    }
}

impl ScoreOdds {
    pub fn of(
        score: impl Fn(&mut Cup) -> Score,
        extremes: Extremes,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let (mut totals, mut undecided) = (Sums::default(), Sums::default());
        let (mut critical, mut fumble) = (Tally::default(), Tally::default());
        let mut mean_kept = 0.0;
        let is_endless = Cup::weigh(meter, score, |score, weight| {
            totals.add_weight(score.total, weight);
            if extremes == Extremes::Decide && !score.critical && !score.fumble {
                undecided.add_weight(score.total, weight);
            }
            critical.add(score.critical, weight);
            fumble.add(score.fumble, weight);
            if !score.fumble {
                mean_kept += f64::from(score.total) * weight;
            }
        })?;
        meter.spend(5 * totals.weights().len())?;
        let curve = |results| Arc::new(OpenCurve::new(results, Endless::upwards_if(is_endless)));
        let totals = curve(Distribution::new(totals.points()));
        let worst = [(-Score::BEST, fumble.holds)].into_iter();
        let ranks = worst
            .chain(undecided.points())
            .chain([(Score::BEST, critical.holds)]);
        Ok(Self {
            ranks: match extremes {
                Extremes::Decide => curve(Distribution::new(ranks)),
                Extremes::AreOnlyNamed => totals.clone(),
            },
            mean: totals.mean(),
            totals,
            critical: critical.chance(),
            fumble: fumble.chance(),
            mean_kept,
        })
    }

    /// With the totals that another function gives for the same dice.
    pub fn with_totals_of(self, other: Self) -> Self {
        Self {
            totals: other.totals,
            mean: other.mean,
            ..self
        }
    }
}

impl Curve for ScoreOdds {
    fn chance(&self, target: i32) -> Chance {
        self.ranks.chance(target)
    }

    fn mean(&self) -> f64 {
        self.mean
    }

    fn span(&self) -> Span {
        self.totals.span()
    }

    fn reach(&self) -> Span {
        self.totals.reach()
    }

    fn luck(&self, outcome: &Outcome) -> Option<Luck> {
        self.totals.luck(outcome)
    }
}
