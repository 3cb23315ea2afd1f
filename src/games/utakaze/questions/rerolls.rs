//! What an answer says about rerolls and the Hope that they cost.

use crate::answer::{Answer, Row, Text, Value};
use crate::games::utakaze::hope::{
    HOPE, STARTING_HOPE, cost_of_success, mean_rerolls, worthwhile_rerolls,
};
use crate::odds::Chance;

/// As many as fit a phone's screen.
const ROWS: i32 = 4;

pub struct Rerolls {
    /// The chance of one roll, which is neither impossible nor certain.
    pub once: Chance,
    /// How many the player means to make.
    pub planned: i32,
    pub hope: Option<i32>,
}

impl Rerolls {
    fn hope(&self) -> i32 {
        self.hope.unwrap_or(STARTING_HOPE)
    }

    fn worthwhile(&self) -> i32 {
        worthwhile_rerolls(self.once, self.hope())
    }

    pub fn advice(&self) -> Text {
        let hope = self.hope();
        let cost = cost_of_success(self.once);
        if hope <= 1 {
            return text!("utakaze-no-hope", hope = hope);
        }
        if cost > f64::from(HOPE.max) {
            return text!("utakaze-reroll-hopeless", most = HOPE.max);
        }
        match self.worthwhile() {
            0 => text!("utakaze-reroll-not-worth", hope = hope, cost = cost),
            count => text!(
                "utakaze-reroll-worth",
                hope = hope,
                count = count,
                cost = cost
            ),
        }
    }

    /// The first few, and the planned number in place of the last if it is beyond them.
    pub fn tabulate(&self, answer: &mut Answer) {
        let mut rows = Vec::new();
        for rerolls in (0..ROWS - 1).chain([self.planned.max(ROWS - 1)]) {
            let cells = vec![
                rerolls.into(),
                self.once.in_tries(rerolls + 1).into(),
                mean_rerolls(self.once, rerolls).into(),
            ];
            let label = if rerolls > self.worthwhile() {
                text!("utakaze-too-dear").into()
            } else {
                Value::EMPTY
            };
            rows.push(Row::new(cells, label).marked(rerolls == self.planned));
        }
        answer.table(text!("utakaze-rerolls-table"), rows);
    }
}

/// The chances still count them all, as they were asked for.
pub fn warn_if_unaffordable(planned: i32, hope: Option<i32>, answer: &mut Answer) {
    if let Some(hope) = hope
        && planned > 0
        && planned >= hope
    {
        answer.say(text!("utakaze-all-hope", hope = hope));
    }
}

/// A line that sets the scene, with the rerolls that its chances count.
pub fn counting(setup: Text, planned: i32) -> Text {
    if planned == 0 {
        return setup;
    }
    text!("utakaze-with-rerolls", setup = setup, count = planned)
}
