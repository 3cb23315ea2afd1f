//! Ranking what a player could do by what each gains.

use super::{Answer, Row, Text, Value};
use crate::odds::Chance;

/// From here up, nothing is worth paying for.
pub const NEARLY_CERTAIN: f64 = 0.999;

/// Whether two chances are too close to choose by: under half a point apart, and, since a long shot
/// that doubles is no toss-up, under a tenth of the larger.
pub fn is_toss_up(first: Chance, second: Chance) -> bool {
    let gap = (first.hit() - second.hit()).abs();
    gap < 0.005 && gap <= 0.1 * first.max(second).hit()
}

struct Alternative<K, Worth> {
    key: K,
    label: Text,
    worth: Worth,
}

/// What each alternative makes of a chance. `K` is the question's own enum of them.
pub struct Alternatives<K> {
    base: Chance,
    /// The best first; of equals, the one that was added first.
    ranked: Vec<Alternative<K, Chance>>,
}

impl<K: Copy> Alternatives<K> {
    pub fn to(base: Chance) -> Self {
        Self {
            base,
            ranked: Vec::new(),
        }
    }

    /// A chance of `None` is an alternative that doesn't exist here.
    pub fn add(&mut self, key: K, label: Text, chance: impl Into<Option<Chance>>) {
        let Some(worth) = chance.into() else { return };
        let place = self
            .ranked
            .iter()
            .position(|other| worth.beats(other.worth));
        self.ranked.insert(
            place.unwrap_or(self.ranked.len()),
            Alternative { key, label, worth },
        );
    }

    fn top(&self) -> Option<&Alternative<K, Chance>> {
        self.ranked.first().filter(|top| top.worth.beats(self.base))
    }

    /// `None` if nothing helps.
    pub fn best(&self) -> Option<K> {
        self.top().map(|top| top.key)
    }

    /// The names of the best and of any that tie it, and its chance.
    pub fn winners(&self) -> Option<(Text, Chance)> {
        let top = self.top()?.worth;
        let tied = self.ranked.iter().filter(|other| !top.beats(other.worth));
        Some((any_of(tied.map(|tied| tied.label.clone()))?, top))
    }

    /// The best and those within a hair of it, each with its chance, if there are several.
    pub fn toss_up(&self) -> Option<Text> {
        let top = self.top()?.worth;
        let mut close = Vec::new();
        for each in &self.ranked {
            if each.worth.beats(self.base) && is_toss_up(each.worth, top) {
                close.push(text!(
                    "choice-with-chance",
                    choice = each.label.clone(),
                    chance = each.worth
                ));
            }
        }
        if close.len() < 2 {
            return None;
        }
        Some(text!("hint-toss-up", choices = Value::list(close)))
    }

    /// Says which is best, or that none helps.
    pub fn recommend(&self, answer: &mut Answer) {
        match self.winners() {
            Some(_) if self.base.reaches(NEARLY_CERTAIN) => {
                answer.say(text!("hint-nearly-certain"))
            }
            Some((choice, chance)) => {
                let best = text!("hint-best", choice = choice, chance = chance);
                answer.say(self.toss_up().unwrap_or(best))
            }
            None if self.base.is_certain() => answer.say(text!("hint-certain")),
            None if self.base.is_impossible() => {}
            None => answer.say(text!("hint-nothing-helps")),
        }
    }

    /// The ranking as a table, and a word on those that gain nothing.
    pub fn tabulate(&self, answer: &mut Answer) {
        if self.best().is_none() {
            return;
        }
        let useless = self
            .ranked
            .iter()
            .filter(|each| !each.worth.beats(self.base));
        let labels = useless
            .map(|each| each.label.clone())
            .reduce(|first, second| text!("neither", first = first, second = second));
        if let Some(labels) = labels {
            answer.say(text!("hint-gains-nothing", choices = labels));
        }
        let mut rows = Vec::new();
        for each in &self.ranked {
            rows.push(Row::new(
                vec![each.worth.into(), Value::gain(each.worth, self.base)],
                each.label.clone(),
            ));
        }
        answer.table(text!("table-of-gains"), rows);
    }
}

fn any_of(labels: impl Iterator<Item = Text>) -> Option<Text> {
    labels.reduce(|first, second| text!("either", first = first, second = second))
}

/// What each alternative makes of an average.
pub struct Averages<K> {
    base: f64,
    ranked: Vec<Alternative<K, f64>>,
}

impl<K: Copy> Averages<K> {
    pub fn to(base: f64) -> Self {
        Self {
            base,
            ranked: Vec::new(),
        }
    }

    pub fn add(&mut self, key: K, label: Text, mean: impl Into<Option<f64>>) {
        let Some(worth) = mean.into() else { return };
        let place = self.ranked.iter().position(|other| worth > other.worth);
        self.ranked.insert(
            place.unwrap_or(self.ranked.len()),
            Alternative { key, label, worth },
        );
    }

    fn gain(&self, mean: f64) -> Option<f64> {
        let rounding = 1e-12 * self.base.abs().max(1.0);
        Some(mean - self.base).filter(|&gain| gain > rounding)
    }

    fn top(&self) -> Option<&Alternative<K, f64>> {
        self.ranked
            .first()
            .filter(|top| self.gain(top.worth).is_some())
    }

    pub fn best(&self) -> Option<K> {
        self.top().map(|top| top.key)
    }

    /// Says which raises it most, in a `verdict` that takes its `choice` and `mean`, and tabulates them.
    pub fn recommend(&self, verdict: Text, answer: &mut Answer) {
        let Some(top) = self.top() else {
            return answer.say(text!("hint-nothing-raises-average"));
        };
        answer.say(
            verdict
                .with("choice", top.label.clone())
                .with("mean", top.worth),
        );
        let mut rows = Vec::new();
        for each in &self.ranked {
            rows.push(Row::new(
                vec![each.worth.into(), Value::Gain(self.gain(each.worth))],
                each.label.clone(),
            ));
        }
        answer.table(text!("table-of-average-gains"), rows);
    }
}
