//! After a failure in the 7th: push the roll, or spend Luck.

use crate::answer::{Answer, Text};
use crate::games::coc::rules::{Difficulty, Edition, Reading};
use crate::odds::Chance;
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Remedy {
    Push,
    Luck,
}

/// A failed roll that can still be saved.
#[derive(Clone, Copy)]
pub struct Failed {
    roll: i32,
    /// In points of Luck, which can't buy a critical.
    pub price: Option<i32>,
    luck: Option<i32>,
    /// The chance that a push passes.
    pub push: Chance,
}

impl Failed {
    pub fn new(reading: Reading, skill: i32, roll: i32, luck: Option<i32>) -> Option<Self> {
        if reading.edition() == Edition::Sixth
            || reading.passes(roll, skill)
            || roll >= reading.first_fumble(skill)
        {
            return None;
        }
        let is_for_sale = reading.difficulty() != Difficulty::Critical;
        Some(Self {
            roll,
            price: is_for_sale.then_some(roll - reading.highest_pass(skill)),
            luck,
            push: reading.chance(skill),
        })
    }

    /// `None` if the investigator's Luck isn't known.
    pub fn can_pay(self) -> Option<bool> {
        match self.price {
            Some(price) => Some(self.luck? >= price),
            None => Some(false),
        }
    }

    /// The price, unless Luck is known to be no way out.
    fn open_price(self) -> Option<i32> {
        self.price.filter(|_| self.can_pay() != Some(false))
    }

    /// A point of Luck is 1% on a later Luck roll, so the two risks can be set side by side.
    /// This is by how many points the push is the riskier.
    fn lead_of_luck(self) -> Option<f64> {
        Some(100.0 * self.push.miss() - f64::from(self.open_price()?))
    }

    fn is_toss_up(self) -> bool {
        self.lead_of_luck().is_some_and(|lead| lead.abs() < 0.5)
    }

    pub fn best(self) -> Remedy {
        match self.lead_of_luck() {
            Some(lead) if lead > -0.5 => Remedy::Luck,
            _ => Remedy::Push,
        }
    }

    pub fn advises(self, remedy: Remedy) -> bool {
        self.best() == remedy && !self.is_toss_up()
    }

    pub fn title(self) -> Text {
        let title = match (self.open_price(), self.best()) {
            (Some(price), _) if self.is_toss_up() => {
                text!("coc-title-toss-up", price = price, chance = self.push)
            }
            (Some(price), Remedy::Luck) => text!("coc-title-luck", price = price),
            _ => text!("coc-title-push", chance = self.push),
        };
        title.with("roll", self.roll)
    }

    pub fn explain(self, answer: &mut Answer) {
        let push = text!("coc-push-costs", risk = !self.push);
        let luck = match (self.price, self.luck) {
            (None, _) => text!("coc-luck-no-critical"),
            (Some(price), None) => text!("coc-luck-costs", price = price),
            (Some(price), Some(luck)) if luck < price => {
                text!("coc-luck-too-little", price = price, luck = luck)
            }
            (Some(price), Some(luck)) => {
                text!("coc-luck-leaves", luck = luck, left = luck - price)
            }
        };
        let lines = match self.best() {
            Remedy::Push => [push, luck],
            Remedy::Luck => [luck, push],
        };
        for line in lines {
            answer.say(line);
        }
        if self.open_price().is_some() {
            answer.footnotes.push(text!("coc-note-weighing"));
        }
        answer.footnotes.push(text!("coc-note-push"));
    }
}
