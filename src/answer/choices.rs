//! Ranking what a player could do by what each gains.

use super::{Answer, Row, Text, Value};
use crate::odds::Chance;
use serde_json::{Map, Value as Json, json};

/// From here up, no choice is worth paying for.
pub const NEARLY_CERTAIN: f64 = 0.999;

pub struct Choice {
    /// Its key under `options`.
    key: &'static str,
    label: Text,
    /// `None` if this choice doesn't exist here.
    chance: Option<Chance>,
}

impl Choice {
    pub fn new(key: &'static str, label: Text, chance: impl Into<Option<Chance>>) -> Self {
        Self {
            key,
            label,
            chance: chance.into(),
        }
    }
}

/// Of equally good choices, the one listed first is the best.
pub struct Choices {
    base: Chance,
    listed: Vec<Choice>,
}

impl Choices {
    pub fn new(base: Chance, listed: Vec<Choice>) -> Self {
        Self { base, listed }
    }

    fn ranked(&self) -> Vec<(&Choice, Chance)> {
        let mut ranked: Vec<(&Choice, Chance)> = Vec::with_capacity(self.listed.len());
        for (choice, chance) in self
            .listed
            .iter()
            .filter_map(|choice| Some((choice, choice.chance?)))
        {
            let place = ranked
                .iter()
                .position(|other| chance.beats(other.1))
                .unwrap_or(ranked.len());
            ranked.insert(place, (choice, chance));
        }
        ranked
    }

    fn top(&self) -> Option<(&Choice, Chance)> {
        self.ranked()
            .first()
            .copied()
            .filter(|top| top.1.beats(self.base))
    }

    /// The key of the best choice, if any helps.
    pub fn best(&self) -> Option<&'static str> {
        self.top().map(|top| top.0.key)
    }

    /// The best choice with any that tie it, and its chance.
    pub fn winners(&self) -> Option<(Value, Chance)> {
        let (_, top) = self.top()?;
        let tied = self
            .ranked()
            .into_iter()
            .filter(|entry| !top.beats(entry.1))
            .map(|entry| entry.0.label.clone());
        Some((any_of(tied), top))
    }

    pub fn options(&self) -> Json {
        self.listed
            .iter()
            .map(|choice| (choice.key.to_owned(), json!(choice.chance)))
            .collect::<Map<_, _>>()
            .into()
    }

    pub fn rows(&self) -> Vec<Row> {
        let row = |(choice, chance): (&Choice, Chance)| {
            Row::new(
                vec![chance.into(), Value::gain(chance, self.base)],
                choice.label.clone(),
            )
        };
        self.ranked().into_iter().map(row).collect()
    }

    /// Says which is best, or that none helps.
    pub fn recommend(&self, answer: &mut Answer) {
        match self.winners() {
            Some(_) if self.base.reaches(NEARLY_CERTAIN) => {
                answer.say(text!("hint-nearly-certain"))
            }
            Some((choice, chance)) => {
                answer.say(text!("hint-best", choice = choice, chance = chance))
            }
            None if self.base.is_certain() => answer.say(text!("hint-certain")),
            None if self.base.is_impossible() => {}
            None => answer.say(text!("hint-nothing-helps")),
        }
    }

    /// The ranking as a table, and a word on the choices that gain nothing.
    pub fn tabulate(&self, answer: &mut Answer) {
        if self.best().is_none() {
            return;
        }
        let useless = self
            .ranked()
            .into_iter()
            .filter(|entry| !entry.1.beats(self.base));
        let useless: Vec<_> = useless.map(|entry| entry.0.label.clone()).collect();
        if !useless.is_empty() {
            answer.say(text!("hint-gains-nothing", choices = any_of(useless)));
        }
        answer.table(None, self.rows());
    }
}

fn any_of(labels: impl IntoIterator<Item = Text>) -> Value {
    labels
        .into_iter()
        .reduce(|first, second| text!("either", first = first, second = second))
        .map_or(Value::EMPTY, Value::from)
}

/// The same for averages: says which choice raises `base` most, tabulates them, and gives its key.
pub fn rank_averages(
    answer: &mut Answer,
    (base, says): (f64, &'static str),
    mut choices: Vec<(&'static str, Text, f64)>,
) -> Option<&'static str> {
    let gain = |mean: f64| (mean - base > 1e-12 * base.abs().max(1.0)).then_some(mean - base);
    choices.sort_by(|a, b| b.2.total_cmp(&a.2));
    let best = choices.first().filter(|best| gain(best.2).is_some());
    answer.say(match best {
        Some((_, label, mean)) => text!(says, choice = label.clone(), mean = *mean),
        None => text!("hint-nothing-raises-average"),
    });
    let best = best.map(|best| best.0);
    if best.is_some() {
        let row = |(_, label, mean): (_, Text, f64)| {
            Row::new(vec![mean.into(), Value::Gain(gain(mean))], label)
        };
        answer.table(None, choices.into_iter().map(row));
    }
    best
}
