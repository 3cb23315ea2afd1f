//! One more rank against one more reroll, by the chance and by the flag's risk.

use crate::answer::alternatives::{Alternatives, NEARLY_CERTAIN};
use crate::answer::{Answer, Row, Text};
use crate::games::detatoko::rules::{Ending, Skill};
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Remedy {
    AddDice,
    Reroll,
}

pub struct Remedies {
    pub now: Ending,
    pub stronger: Ending,
    pub rerolled: Ending,
    pub by_chance: Alternatives<Remedy>,
}

impl Remedies {
    pub fn new(skill: Skill, target: i32, rerolls: i32) -> Self {
        let now = skill.ending(target, rerolls);
        let stronger = skill.with_one_more_rank().ending(target, rerolls);
        let rerolled = skill.ending(target, rerolls + 1);
        let mut by_chance = Alternatives::to(now.passes);
        by_chance.add(Remedy::AddDice, text!("choice-add-rank"), stronger.passes);
        by_chance.add(Remedy::Reroll, text!("choice-reroll"), rerolled.passes);
        Self {
            now,
            stronger,
            rerolled,
            by_chance,
        }
    }

    fn is_risky(&self) -> bool {
        !self.now.flagged.is_impossible()
    }

    /// A rank lowers the flag's risk and a reroll raises it, so the reroll must lead in chance by
    /// more than it adds in risk.
    pub fn advised(&self) -> Option<Remedy> {
        if self.now.passes.reaches(NEARLY_CERTAIN) {
            return None;
        }
        let lead = self.rerolled.passes.hit() - self.stronger.passes.hit();
        let added_risk = self.rerolled.flagged.hit() - self.stronger.flagged.hit();
        match self.by_chance.best()? {
            Remedy::Reroll if self.is_risky() && lead <= added_risk => Some(Remedy::AddDice),
            best => Some(best),
        }
    }

    fn verdict(&self, advised: Remedy) -> Text {
        let (said, ending) = match advised {
            Remedy::Reroll => (text!("detatoko-best-reroll"), self.rerolled),
            Remedy::AddDice if self.by_chance.best() == Some(advised) => {
                (text!("detatoko-best-rank"), self.stronger)
            }
            Remedy::AddDice => (text!("detatoko-safer-rank"), self.stronger),
        };
        said.with("chance", ending.passes)
            .with("risk", ending.flagged)
    }

    pub fn recommend(&self, answer: &mut Answer) {
        match self.advised() {
            Some(advised) if self.is_risky() => answer.say(self.verdict(advised)),
            _ => self.by_chance.recommend(answer),
        }
    }

    pub fn tabulate(&self, answer: &mut Answer) {
        if !self.is_risky() || self.now.passes.is_impossible() {
            return self.by_chance.tabulate(answer);
        }
        let row = |ending: Ending, label: Text| {
            Row::new(vec![ending.passes.into(), ending.flagged.into()], label)
        };
        answer.table(
            text!("detatoko-remedies-table"),
            [
                row(self.now, text!("as-you-are")),
                row(self.stronger, text!("choice-add-rank")),
                row(self.rerolled, text!("choice-reroll")),
            ],
        );
    }
}
