//! Opposed rolls: the higher level wins, and then the more sets.

use super::hope::RerollCost;
use super::rules::{Check, Pool, Style};
use super::standing::{SETS, Standing};
use crate::odds::{
    Chance, Contest, Curve, Dice, Distribution, Endless, Exhausted, FLOOR, Meter, OpenCurve,
    Opposable, RankedRoll, Rules,
};

/// The distribution of a pool's [`Standing::rank`].
pub fn standings(pool: Pool, style: Style) -> Distribution {
    if style == Style::Call {
        return pool.dragons().map(|level| Standing::of_call(level).rank());
    }
    let mut shapes = Vec::new();
    each_shape(&mut Vec::new(), pool.dice(), &mut |groups| {
        shapes.push((Standing::of_groups(groups).rank(), shape_chance(groups)));
    });
    let highest = Standing {
        level: pool.dice(),
        sets: SETS.max,
    };
    Distribution::gather(0, highest.rank(), shapes)
}

impl Opposable for Check {
    fn roll_ranked(&self, dice: &mut dyn Dice) -> RankedRoll {
        let outcome = self.roll(dice);
        let standing = Standing {
            level: outcome.total,
            sets: outcome.remark("sets").unwrap_or(0),
        };
        RankedRoll {
            outcome,
            rank: standing.rank(),
        }
    }

    fn ranks(&self, meter: &Meter) -> Result<OpenCurve, Exhausted> {
        meter.spend(20 * self.pool.dice().pow(3))?;
        Ok(OpenCurve::new(
            standings(self.pool, self.style()),
            Endless::default(),
        ))
    }
}

/// Visits every way to split `left` more dice over the six faces, as descending group sizes.
fn each_shape(groups: &mut Vec<i32>, left: i32, visit: &mut impl FnMut(&[i32])) {
    let faces_left = 6 - groups.len() as i32;
    if faces_left == 0 {
        return visit(groups);
    }
    let largest = groups.last().map_or(left, |&last| last.min(left));
    for size in (left + faces_left - 1) / faces_left..=largest {
        groups.push(size);
        each_shape(groups, left - size, visit);
        groups.pop();
    }
}

fn shape_chance(groups: &[i32]) -> f64 {
    let factorial = |n: i32| (1..=n).map(f64::from).product::<f64>();
    let dice = groups.iter().sum();
    let orders = factorial(dice) / groups.iter().map(|&size| factorial(size)).product::<f64>();
    let alike: f64 = groups
        .chunk_by(|a, b| a == b)
        .map(|same| factorial(same.len() as i32))
        .product();
    orders * (factorial(6) / alike) / 6.0_f64.powi(dice)
}

/// The other side's roll stands while ours is made again, until it wins or the rerolls run out.
pub struct Duel<'a> {
    pub theirs: &'a Distribution,
    pub rerolls: i32,
}

impl Duel<'_> {
    fn win(&self, ours: &Distribution, theirs: i32) -> Chance {
        (!ours.at_most(theirs)).in_tries(self.rerolls + 1)
    }

    /// A draw or a loss is the last roll's, after every roll before it has failed to win.
    pub fn contest(&self, ours: &Distribution) -> Contest {
        let at_last = |theirs, last: Chance| {
            let no_win_yet = ours.at_most(theirs).hit().powi(self.rerolls);
            // A remote loss must not underflow into an impossible one.
            no_win_yet.max(FLOOR) * last.hit()
        };
        let win = self.theirs.expect(|rank| self.win(ours, rank).hit());
        let draw = self.theirs.expect(|rank| at_last(rank, ours.exactly(rank)));
        let loss = self
            .theirs
            .expect(|rank| at_last(rank, !ours.at_least(rank)));
        Contest::split(win, draw, loss)
    }

    /// None is spent on a roll that can't be beaten.
    pub fn mean_hope(&self, ours: &Distribution, cost: RerollCost) -> f64 {
        self.theirs.expect(|rank| {
            let once = !ours.at_most(rank);
            if once.is_impossible() {
                0.0
            } else {
                cost.mean(once, self.rerolls)
            }
        })
    }

    /// The chance to win when the style is chosen after seeing the other side's roll.
    pub fn win_choosing_last(&self, normal: &Distribution, call: &Distribution) -> Chance {
        let best = |rank| self.win(normal, rank).max(self.win(call, rank));
        Chance::split(
            self.theirs.expect(|rank| best(rank).hit()),
            self.theirs.expect(|rank| best(rank).miss()),
        )
    }
}

/// A duel fought with a normal roll, and with a call.
pub struct Ways {
    normal_ranks: Distribution,
    call_ranks: Distribution,
    pub normal: Contest,
    pub call: Contest,
}

impl Ways {
    pub fn new(pool: Pool, duel: &Duel) -> Self {
        let normal_ranks = standings(pool, Style::Normal);
        let call_ranks = standings(pool, Style::Call);
        Self {
            normal: duel.contest(&normal_ranks),
            call: duel.contest(&call_ranks),
            normal_ranks,
            call_ranks,
        }
    }

    pub fn ranks(&self, style: Style) -> &Distribution {
        match style {
            Style::Normal => &self.normal_ranks,
            Style::Call => &self.call_ranks,
        }
    }

    /// The one that loses less often.
    pub fn safer(&self) -> Option<Style> {
        Style::likelier(!self.normal.loss, !self.call.loss)
    }

    /// The one that wins more often, or else the safer.
    pub fn better(&self) -> Option<Style> {
        Style::likelier(self.normal.win, self.call.win).or(self.safer())
    }
}

impl Check {
    /// Of passing its difficulty, or of beating the other side's roll.
    pub fn chance(&self) -> Option<Chance> {
        if let Some(theirs) = self.to_beat {
            let ours = standings(self.pool, self.style());
            return Some(!ours.at_most(theirs.rank()));
        }
        Some(self.pool.levels(self.style()).chance(self.target?))
    }
}
