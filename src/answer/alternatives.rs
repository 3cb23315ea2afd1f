//! The one way to advise: what a player could do, what each gains and costs, and doing nothing.

use super::{Answer, Headings, Row, Text, Value};
use crate::odds::Chance;

/// From here up, a chance is as good as certain.
pub const NEARLY_CERTAIN: f64 = 0.999;
/// From here up, nothing is worth paying for before the roll.
pub const LIKELY_ENOUGH: f64 = 0.9;
/// Under this a roll is out of reach: nothing is spent on it, and its button has no colour.
pub const REAL_CHANCE: f64 = 0.05;
/// The share that something scarce must add to the best that is cheaper.
const WORTH_A_LARGE_PRICE: f64 = 0.1;

/// Whether two chances are too close to choose by: under half a point apart, and, since a long shot
/// that doubles is no toss-up, under a tenth of the larger.
pub fn is_toss_up(first: Chance, second: Chance) -> bool {
    let gap = (first.hit() - second.hit()).abs();
    gap < 0.005 && gap <= 0.1 * first.max(second).hit()
}

/// All that an alternative costs, the cheapest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Price {
    /// What players spend in every scene.
    Small,
    /// This many of something that a scenario has few of.
    Large(i32),
    /// It puts the character at real risk, so it is never advised.
    Risky,
    /// Nothing says that this player has it, so it is never advised.
    WhatIf,
}

/// What alternatives are weighed in: a chance, or an average.
pub trait Measure: Copy + Into<Value> {
    fn exceeds(self, other: Self) -> bool;

    fn gain_over(self, other: Self) -> Value;

    /// Whether to pay `price` for it, when `cheaper` can be had for less.
    fn justifies(self, price: Price, cheaper: Self) -> bool;
}

impl Measure for Chance {
    fn exceeds(self, other: Self) -> bool {
        self.beats(other)
    }

    fn gain_over(self, other: Self) -> Value {
        Value::gain(self, other)
    }

    fn justifies(self, price: Price, cheaper: Self) -> bool {
        let gains_enough = match price {
            Price::Large(_) => self.hit() - cheaper.hit() > WORTH_A_LARGE_PRICE + 1e-9,
            _ => self.beats(cheaper) && !is_toss_up(self, cheaper),
        };
        gains_enough && self.reaches(REAL_CHANCE) && !cheaper.reaches(LIKELY_ENOUGH)
    }
}

impl Measure for f64 {
    fn exceeds(self, other: Self) -> bool {
        self - other > 1e-12 * other.abs().max(1.0)
    }

    fn gain_over(self, other: Self) -> Value {
        Value::Gain(self.exceeds(other).then_some(self - other))
    }

    fn justifies(self, price: Price, cheaper: Self) -> bool {
        match price {
            Price::Large(_) => self.exceeds(cheaper + WORTH_A_LARGE_PRICE * cheaper.abs()),
            _ => self.exceeds(cheaper),
        }
    }
}

#[derive(Clone)]
pub struct Alternative<K, M = Chance> {
    pub key: K,
    pub label: Text,
    pub price: Price,
    pub worth: M,
}

/// `K` is the question's own name for each. Doing nothing is always among them.
pub struct Alternatives<K, M = Chance> {
    /// What doing nothing gives.
    base: M,
    /// The best first; of equals, the one that was added first.
    ranked: Vec<Alternative<K, M>>,
}

impl<K: Copy, M: Measure> Alternatives<K, M> {
    pub fn to(base: M) -> Self {
        Self {
            base,
            ranked: Vec::new(),
        }
    }

    /// A worth of `None` is an alternative that doesn't exist here.
    pub fn add(&mut self, key: K, label: Text, price: Price, worth: impl Into<Option<M>>) {
        let Some(worth) = worth.into() else { return };
        let place = self
            .ranked
            .iter()
            .position(|other| worth.exceeds(other.worth));
        self.ranked.insert(
            place.unwrap_or(self.ranked.len()),
            Alternative {
                key,
                label,
                price,
                worth,
            },
        );
    }

    pub fn count(&self) -> usize {
        self.ranked.len()
    }

    /// The one that gains most, whatever it costs. `None` if nothing helps.
    pub fn best(&self) -> Option<&Alternative<K, M>> {
        self.ranked
            .first()
            .filter(|top| top.worth.exceeds(self.base))
    }

    /// The best at this price, if it is enough better than `cheaper`.
    fn upgrade(&self, price: Price, cheaper: M) -> Option<&Alternative<K, M>> {
        let best = self.ranked.iter().find(|each| each.price == price);
        best.filter(|best| best.worth.justifies(price, cheaper))
    }

    /// Starts from doing nothing, and takes the best at each higher price if it earns that price.
    /// `None` is to do nothing.
    pub fn advised(&self) -> Option<&Alternative<K, M>> {
        let mut prices: Vec<_> = self.ranked.iter().map(|each| each.price).collect();
        prices.retain(|&price| price < Price::Risky);
        prices.sort_unstable();
        prices.dedup();
        let mut advised = None;
        let mut worth = self.base;
        for price in prices {
            if let Some(better) = self.upgrade(price, worth) {
                advised = Some(better);
                worth = better.worth;
            }
        }
        advised
    }

    pub fn advised_key(&self) -> Option<K> {
        self.advised().map(|advised| advised.key)
    }

    /// What the advice gives.
    pub fn outcome(&self) -> M {
        self.advised().map_or(self.base, |advised| advised.worth)
    }

    /// The best that the player may not have, if it would improve on the advice.
    pub fn what_if(&self) -> Option<&Alternative<K, M>> {
        self.upgrade(Price::WhatIf, self.outcome())
    }

    /// A row for each, with what it gives and what it gains.
    fn rows(&self) -> Vec<Row> {
        let row = |each: &Alternative<K, M>| {
            Row::new(
                vec![each.worth.into(), each.worth.gain_over(self.base)],
                each.label.clone(),
            )
        };
        self.ranked.iter().map(row).collect()
    }
}

impl<K: Copy> Alternatives<K> {
    /// The advised one and those that do as well at its price, if there are several.
    pub fn toss_up(&self) -> Option<Text> {
        let advised = self.advised()?;
        let mut close = Vec::new();
        for each in &self.ranked {
            if each.price == advised.price && is_toss_up(each.worth, advised.worth) {
                close.push(text!(
                    "choice-with-chance",
                    choice = each.label.clone(),
                    chance = each.worth
                ));
            }
        }
        (close.len() > 1).then(|| text!("hint-toss-up", choices = Value::list(close)))
    }

    /// Why nothing is advised.
    pub fn why_nothing(&self) -> Text {
        match self.best() {
            _ if self.base.is_certain() => text!("hint-certain"),
            _ if self.base.reaches(LIKELY_ENOUGH) => text!("hint-likely-enough"),
            Some(best) if !best.worth.reaches(REAL_CHANCE) => {
                text!(
                    "hint-out-of-reach",
                    choice = best.label.clone(),
                    chance = best.worth
                )
            }
            Some(_) => text!("hint-not-worth-it"),
            None => text!("hint-nothing-helps"),
        }
    }

    /// The advice, or else the best what-if, or else why there is neither.
    pub fn verdict(&self) -> Text {
        let (said, about) = match (self.advised(), self.what_if()) {
            _ if let Some(toss_up) = self.toss_up() => return toss_up,
            (Some(advised), _) => (text!("hint-best"), advised),
            (None, Some(what_if)) => (text!("hint-what-if"), what_if),
            (None, None) => return self.why_nothing(),
        };
        said.with("choice", about.label.clone())
            .with("chance", about.worth)
    }

    /// Says the verdict, unless the roll is impossible whatever is done: the question knows why.
    pub fn recommend(&self, answer: &mut Answer) {
        if !self.base.is_impossible() || self.best().is_some() {
            answer.say(self.verdict());
        }
    }

    pub fn tabulate(&self, answer: &mut Answer) {
        if self.best().is_some() {
            answer.table(
                Headings::new([text!("head-chance"), text!("head-gain")]).then(text!("head-with")),
                self.rows(),
            );
        }
    }
}

impl<K: Copy> Alternatives<K, f64> {
    /// Says the advice, in a `verdict` that takes its `choice` and `mean`, and tabulates them all.
    pub fn recommend(&self, verdict: Text, answer: &mut Answer) {
        let Some(advised) = self.advised() else {
            return answer.say(text!("hint-nothing-raises-average"));
        };
        answer.say(
            verdict
                .with("choice", advised.label.clone())
                .with("mean", advised.worth),
        );
        self.tabulate_means(answer);
    }

    /// False, with no table, if nothing helps.
    pub fn tabulate_means(&self, answer: &mut Answer) -> bool {
        let helps = self.best().is_some();
        if helps {
            answer.table(
                Headings::new([text!("head-average"), text!("head-gain")]).then(text!("head-with")),
                self.rows(),
            );
        }
        helps
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    const PRICES: [Price; 5] = [
        Price::Small,
        Price::Large(1),
        Price::Large(2),
        Price::Risky,
        Price::WhatIf,
    ];

    fn weighed(base: i32, options: &[(Price, i32)]) -> Alternatives<usize> {
        let mut alternatives = Alternatives::to(Chance::ratio(base, 100));
        for (key, &(price, percent)) in options.iter().enumerate() {
            alternatives.add(
                key,
                text!("choice-reroll"),
                price,
                Chance::ratio(percent, 100),
            );
        }
        alternatives
    }

    #[test]
    fn each_price_must_be_earned() {
        let (small, large) = (Price::Small, Price::Large(1));
        let advised = |base, options: &[_]| weighed(base, options).advised_key();
        assert_eq!(advised(50, &[(small, 55), (large, 65)]), Some(0));
        assert_eq!(advised(50, &[(small, 55), (large, 66)]), Some(1));
        assert_eq!(advised(90, &[(small, 99)]), None);
        assert_eq!(advised(1, &[(small, 4)]), None);
        assert_eq!(
            advised(10, &[(Price::Risky, 99), (Price::WhatIf, 99)]),
            None
        );
    }

    proptest! {
        #[test]
        fn nothing_beats_the_advice_at_no_greater_price(
            base in 0..=100,
            options in prop::collection::vec((prop::sample::select(&PRICES[..]), 0..=100), 0..6),
        ) {
            if let Some(key) = weighed(base, &options).advised_key() {
                let (price, percent) = options[key];
                prop_assert!(price < Price::Risky && percent > base && percent >= 5);
                prop_assert!(options.iter().all(|&(other, gives)| other > price || gives <= percent));
            }
        }
    }
}
