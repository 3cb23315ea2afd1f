//! After a failure in the 7th: push the roll, or spend Luck.

use serde::Serialize;

use crate::answer::{Answer, Text};
use crate::games::coc::rules::{Difficulty, Edition, Reading};
use crate::odds::Chance;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Remedy {
    Push,
    Luck,
    Accept,
}

/// A point of Luck is 1% on each later Luck roll. Under this many, each counts twice: they are what
/// saves a life.
const RESERVE: i32 = 30;
/// No ordinary failure is worth more Luck than this.
const MOST_WORTH_PAYING: f64 = 40.0;

/// A failed roll that can still be saved.
#[derive(Clone, Copy)]
pub struct Failed {
    roll: i32,
    /// In points of Luck, which can't buy a critical.
    pub price: Option<i32>,
    luck: Option<i32>,
    /// The chance that a push passes, where there may be one.
    pub push: Option<Chance>,
}

impl Failed {
    pub fn new(
        reading: Reading,
        skill: i32,
        roll: i32,
        luck: Option<i32>,
        may_push: bool,
    ) -> Option<Self> {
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
            push: may_push.then(|| reading.chance(skill)),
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

    /// What each remedy risks, in points of a hundred, the least first.
    fn ranked(self) -> Vec<(Remedy, f64)> {
        let mut risks = Vec::new();
        if let Some(price) = self.open_price() {
            let from_reserve = self
                .luck
                .map_or(0, |luck| (RESERVE - (luck - price)).clamp(0, price));
            risks.push((Remedy::Luck, f64::from(price + from_reserve)));
        }
        risks.retain(|&(_, risk)| risk <= MOST_WORTH_PAYING);
        // A push that fails makes things worse, so one that mostly fails is no better than stopping.
        risks.extend(
            self.push
                .filter(|push| push.reaches(0.4))
                .map(|push| (Remedy::Push, 100.0 * push.miss())),
        );
        risks.sort_by(|(_, first), (_, second)| first.total_cmp(second));
        risks
    }

    fn is_toss_up(self) -> bool {
        matches!(self.ranked()[..], [(_, best), (_, next)] if next - best < 0.5)
    }

    pub fn best(self) -> Remedy {
        self.ranked()
            .first()
            .map_or(Remedy::Accept, |&(remedy, _)| remedy)
    }

    pub fn advises(self, remedy: Remedy) -> bool {
        self.best() == remedy && !self.is_toss_up()
    }

    pub fn title(self) -> Text {
        let title = match (self.best(), self.open_price(), self.push) {
            (_, Some(price), Some(chance)) if self.is_toss_up() => {
                text!("coc-title-toss-up", price = price, chance = chance)
            }
            (Remedy::Luck, Some(price), _) => text!("coc-title-luck", price = price),
            (Remedy::Push, _, Some(chance)) => text!("coc-title-push", chance = chance),
            _ => text!("coc-title-accept"),
        };
        title.with("roll", self.roll)
    }

    pub fn explain(self, answer: &mut Answer) {
        let push = self.push.map_or(text!("coc-no-push-in-combat"), |push| {
            text!("coc-push-costs", risk = !push)
        });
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
            Remedy::Luck | Remedy::Accept => [luck, push],
        };
        for line in lines {
            answer.say(line);
        }
        answer.fold();
        if self.open_price().is_some() {
            answer.say(text!("coc-note-weighing"));
        }
        answer.say(text!("coc-note-push"));
    }
}
