//! One more rank against one more reroll. Nothing says that a player has either, so both are what-ifs.

use serde::Serialize;

use crate::answer::alternatives::{Alternatives, Price};
use crate::answer::{Answer, Headings, Row, Text};
use crate::games::detatoko::rules::{Ending, Skill};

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
    pub weighed: Alternatives<Remedy>,
}

impl Remedies {
    pub fn new(skill: Skill, target: i32, rerolls: i32) -> Self {
        let now = skill.ending(target, rerolls);
        let stronger = skill.with_one_more_rank().ending(target, rerolls);
        let rerolled = skill.ending(target, rerolls + 1);
        // A rank lowers the flag's risk and a reroll raises it, so the reroll must lead in chance by
        // more than it adds in risk.
        let lead = rerolled.passes.hit() - stronger.passes.hit();
        let added_risk = rerolled.flagged.hit() - stronger.flagged.hit();
        let is_risky = !now.flagged.is_impossible() && lead <= added_risk;
        let reroll_price = if is_risky {
            Price::Risky
        } else {
            Price::WhatIf
        };
        let mut weighed = Alternatives::to(now.passes);
        weighed.add(
            Remedy::AddDice,
            text!("choice-add-rank"),
            Price::WhatIf,
            stronger.passes,
        );
        weighed.add(
            Remedy::Reroll,
            text!("choice-reroll"),
            reroll_price,
            rerolled.passes,
        );
        Self {
            now,
            stronger,
            rerolled,
            weighed,
        }
    }

    pub fn tabulate(&self, answer: &mut Answer) {
        if self.now.flagged.is_impossible() || self.now.passes.is_impossible() {
            return self.weighed.tabulate(answer);
        }
        let row = |ending: Ending, label: Text| {
            Row::new(vec![ending.passes.into(), ending.flagged.into()], label)
        };
        let rows = [
            row(self.now, text!("as-you-are")),
            row(self.stronger, text!("choice-add-rank")),
            row(self.rerolled, text!("choice-reroll")),
        ];
        answer.table(
            Headings::new([text!("head-chance"), text!("head-flag")]).then(text!("head-with")),
            rows,
        );
    }
}
