//! What an answer says about rerolls and the Hope that they cost.

use crate::answer::{Answer, Headings, Row, Text, Value};
use crate::games::utakaze::hope::{NextReroll, RerollCost, STARTING_HOPE};
use crate::odds::Chance;

/// As many as fit a phone's screen.
const ROWS: i32 = 4;

#[derive(Clone, Copy)]
pub struct Rerolls {
    /// How many the player means to make.
    pub planned: i32,
    pub cost: RerollCost,
    pub hope: Option<i32>,
}

impl Rerolls {
    /// Only on the first. Each failed roll advises on the one after it.
    pub fn advise(self, once: Chance, answer: &mut Answer) {
        let first = NextReroll {
            chance: once,
            price: self.cost.of(1),
            hope: self.hope.unwrap_or(STARTING_HOPE),
        };
        answer.say(text!("utakaze-if-it-fails", advice = first.in_words()));
        if self.cost != RerollCost::default() {
            answer.footnotes.push(self.cost.note());
        }
    }

    /// The first few, and the planned number in place of the last if it is beyond them.
    pub fn tabulate(self, once: Chance, answer: &mut Answer) {
        let mut rows = Vec::new();
        for rerolls in (0..ROWS - 1).chain([self.planned.max(ROWS - 1)]) {
            let cells = vec![
                rerolls.into(),
                once.in_tries(rerolls + 1).into(),
                self.cost.mean(once, rerolls).into(),
                self.cost.of_all(rerolls).into(),
            ];
            rows.push(Row::new(cells, Value::EMPTY).marked(rerolls == self.planned));
        }
        answer.table(
            Headings::new([
                text!("head-rerolls"),
                text!("head-chance"),
                text!("head-average"),
                text!("head-most"),
            ])
            .under(text!("utakaze-rerolls-table")),
            rows,
        );
        if self.cost == RerollCost::default() {
            answer.say(self.cost.note());
        }
    }

    /// Says `setup` with the rerolls that its chances count, which they do even past the player's Hope.
    pub fn set_the_scene(self, setup: Text, answer: &mut Answer) {
        if self.planned == 0 {
            return answer.say(setup);
        }
        answer.say(text!(
            "utakaze-with-rerolls",
            setup = setup,
            count = self.planned,
            hope = self.cost.of_all(self.planned)
        ));
        if let Some(hope) = self
            .hope
            .filter(|&hope| self.cost.of_all(self.planned) >= hope)
        {
            answer.say(text!("utakaze-all-hope", hope = hope));
        }
    }
}
