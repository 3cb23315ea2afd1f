//! What Tituses cost: each Lois that becomes one is a backtrack die lost.

use super::Titus;
use super::uses::in_notation;
use crate::answer::{Answer, Refusal, Row, Text, Value};
use crate::games::dx::questions::stakes;
use crate::games::dx::rules::backtrack::{Backtrack, Odds};
use crate::games::dx::rules::titus::Split;
use crate::odds::{Chance, Meter};

pub struct Price {
    /// The Lois that the last Titus takes the count to.
    lois_spent: i32,
    /// The risk of losing the character, by the Tituses spent. Empty if the player hasn't said.
    risks: Vec<Chance>,
}

impl Price {
    pub fn new(asked: &Titus, meter: &Meter) -> Result<Self, Refusal> {
        let lois_for = |count: i32| (count - asked.tituses).max(0);
        let mut risks = Vec::new();
        if let Some(now) = stakes::backtrack(asked.encroachment, asked.lois, asked.d_lois)? {
            for count in 0..=asked.count {
                let lois = now.lois - lois_for(count);
                risks.push(Odds::new(Backtrack { lois, ..now }, meter)?.lost_after(0));
            }
        }
        Ok(Self {
            lois_spent: lois_for(asked.count),
            risks,
        })
    }

    /// With every Titus spent.
    pub fn lost(&self) -> Option<Chance> {
        self.risks.last().copied()
    }

    pub fn in_words(&self) -> Text {
        match (self.risks.first(), self.lost()) {
            _ if self.lois_spent == 0 => text!("titus-price-held"),
            (Some(&before), Some(after)) => text!(
                "titus-price-risk",
                count = self.lois_spent,
                risk = stakes::in_words(before, after)
            ),
            _ => text!("titus-price"),
        }
    }

    /// A row for each number of Tituses from none up, with its best split and what that gives.
    pub fn tabulate(&self, gives: Text, best: Vec<(Split, Value)>, answer: &mut Answer) {
        let last = best.len() - 1;
        let mut rows = Vec::new();
        for (count, (split, value)) in best.into_iter().enumerate() {
            let mut cells = vec![count.into(), value];
            cells.extend(self.risks.get(count).map(|&risk| Value::from(risk)));
            rows.push(Row::new(cells, in_notation(split)).marked(count == last));
        }
        let caption = if self.risks.is_empty() {
            text!("titus-by-count")
        } else {
            text!("titus-by-count-risk")
        };
        answer.table(caption.with("gives", gives), rows);
    }
}
