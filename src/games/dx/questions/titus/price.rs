//! What Tituses cost: each Lois that becomes one is a backtrack die lost.

use super::uses::in_notation;
use crate::answer::{Answer, Headings, Row, Text, Value};
use crate::games::dx::character::stakes::{Cost, Stakes};
use crate::games::dx::rules::titus::Split;
use crate::odds::{Exhausted, Meter};

/// All that the roll costs, by the Tituses spent on it from none up.
pub struct Costs(Vec<Cost>);

impl Costs {
    /// `encroachment` is what the check itself costs.
    pub fn new(
        stakes: Stakes,
        count: i32,
        encroachment: i32,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let costs = (0..=count).map(|count| stakes.cost(count, encroachment, meter));
        Ok(Self(costs.collect::<Result<_, _>>()?))
    }

    pub fn of(&self, count: usize) -> Cost {
        self.0[count]
    }

    /// With every Titus spent.
    pub fn in_full(&self) -> Cost {
        self.of(self.0.len() - 1)
    }

    /// Whether so many are better kept. One that is held takes nothing from the backtrack.
    pub fn forbids(&self, count: usize) -> bool {
        self.of(count).is_risky() && self.of(count).takes_lois()
    }

    /// A row for each number of Tituses from none up, with its best split and what that gives.
    pub fn tabulate(&self, gives: Text, best: Vec<(Split, Value)>, answer: &mut Answer) {
        let last = best.len() - 1;
        let mut rows = Vec::new();
        for (count, (split, value)) in best.into_iter().enumerate() {
            let mut cells = vec![count.into(), value];
            cells.extend(self.of(count).lost().map(Value::from));
            rows.push(Row::new(cells, in_notation(split)).marked(count == last));
        }
        let mut headings = vec![text!("head-tituses"), gives];
        headings.extend(self.in_full().lost().map(|_| text!("head-lost")));
        answer.table(Headings::new(headings).then(text!("head-use")), rows);
    }
}
