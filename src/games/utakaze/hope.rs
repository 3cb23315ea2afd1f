//! What rerolls cost. They are paid in Hope, which is also the character's life.

use crate::answer::Text;
use crate::answer::alternatives::REAL_CHANCE;
use crate::answer::question::{Declaration, Named};
use crate::odds::Chance;
use crate::odds::limits::Limit;

pub const HOPE: Limit = Limit::new("hope", 0, 99);
pub const STARTING_HOPE: i32 = 6;

/// Tables differ on this, so it is a setting.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum RerollCost {
    /// A check's nth reroll costs n.
    #[default]
    Rising,
    Flat,
}

impl Named for RerollCost {
    const NAMES: &[(Self, &str)] = &[(Self::Rising, "rising"), (Self::Flat, "flat")];
}

impl RerollCost {
    pub const OPTION: &str = "reroll_cost";
    pub const DECLARATION: Declaration = Declaration::one_of::<Self>()
        .or_named("rising")
        .remembered();

    /// From a text that holds its name, in either language.
    pub fn titled(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let titles = [
            (Self::Rising, ["rising", "増"]),
            (Self::Flat, ["flat", "毎回"]),
        ];
        let found = titles
            .into_iter()
            .find(|(_, words)| words.iter().any(|word| text.contains(word)));
        found.map(|(cost, _)| cost)
    }

    /// `number` is 1 for the check's first reroll.
    pub fn of(self, number: i32) -> i32 {
        match self {
            Self::Rising => number,
            Self::Flat => 1,
        }
    }

    pub fn of_all(self, rerolls: i32) -> i32 {
        (1..=rerolls).map(|number| self.of(number)).sum()
    }

    /// The Hope spent on average, stopping at a success: the nth reroll is made after n failures.
    pub fn mean(self, once: Chance, most: i32) -> f64 {
        let mut mean = 0.0;
        for number in 1..=most {
            mean += f64::from(self.of(number)) * once.miss().powi(number);
        }
        mean
    }

    pub fn note(self) -> Text {
        match self {
            Self::Rising => text!("utakaze-note-rising"),
            Self::Flat => text!("utakaze-note-flat"),
        }
    }
}

/// The rerolls made on average, stopping at a success.
pub fn mean_rerolls(once: Chance, most: i32) -> f64 {
    RerollCost::Flat.mean(once, most)
}

/// The one reroll that a player has to decide on.
#[derive(Clone, Copy)]
pub struct NextReroll {
    pub chance: Chance,
    pub price: i32,
    pub hope: i32,
}

/// Only the player knows what a check is for, so a reroll is advised on only where it is clear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    Reroll,
    UpToThem,
    LongShot,
    LastHope,
    CannotPay,
}

impl NextReroll {
    pub fn advice(self) -> Advice {
        const EVEN_CHANCE: f64 = 0.5;
        const HOPE_TO_KEEP: i32 = 2;
        match self.hope - self.price {
            ..0 => Advice::CannotPay,
            0 => Advice::LastHope,
            _ if !self.chance.reaches(REAL_CHANCE) => Advice::LongShot,
            HOPE_TO_KEEP.. if self.chance.reaches(EVEN_CHANCE) => Advice::Reroll,
            _ => Advice::UpToThem,
        }
    }

    pub fn in_words(self) -> Text {
        let said = match self.advice() {
            Advice::Reroll => text!("utakaze-do-reroll"),
            Advice::UpToThem => text!("utakaze-may-reroll"),
            Advice::LongShot => text!("utakaze-dont-reroll"),
            Advice::LastHope => text!("utakaze-last-hope"),
            Advice::CannotPay => text!("utakaze-cannot-reroll", hope = self.hope),
        };
        said.with("chance", self.chance)
            .with("price", self.price)
            .with("left", self.hope - self.price)
    }
}
