//! `dx backtrack`: whether to double the roll, and how much more encroachment is safe.

use crate::answer::question::{Command, Declaration};
use crate::answer::{Answer, Ask, Context, Plot, Refusal, Row, Steps, Text, Tone, Value};
use crate::games::dx::rules::ENCROACHMENT;
use crate::games::dx::rules::backtrack::{self, E_LOIS, HIGHEST_HUMAN, LOIS, Strategy};
use crate::odds::{Chance, Span};
use serde::Serialize;
use std::sync::Arc;

/// The single roll is advised only if, with the extra roll behind it, it is at least this safe.
const SAFE_ENOUGH: f64 = 0.99;

const SINGLE: Strategy = Strategy {
    doubled: false,
    extra: false,
};
const SINGLE_EXTRA: Strategy = Strategy {
    doubled: false,
    extra: true,
};
const DOUBLE: Strategy = Strategy {
    doubled: true,
    extra: false,
};
const DOUBLE_EXTRA: Strategy = Strategy {
    doubled: true,
    extra: true,
};

question! {
    command = Command::new("dx backtrack", "backtrack");
    pub struct Backtrack {
        encroachment: i32 = Declaration::number(ENCROACHMENT),
        lois: i32 = Declaration::number(LOIS),
        e_lois: i32 = Declaration::number(E_LOIS).or(0),
    }
}

#[derive(Serialize)]
struct Figures {
    #[serde(flatten)]
    returns: ByStrategy<Chance>,
    best: Option<&'static str>,
    lost: Chance,
    experience: Experience,
    room: ByStrategy<Room>,
}

#[derive(Serialize)]
struct ByStrategy<T> {
    single: T,
    single_extra: T,
    double: T,
    double_extra: T,
}

impl<T> ByStrategy<T> {
    fn new(of: impl Fn(Strategy) -> T) -> Self {
        Self {
            single: of(SINGLE),
            single_extra: of(SINGLE_EXTRA),
            double: of(DOUBLE),
            double_extra: of(DOUBLE_EXTRA),
        }
    }
}

#[derive(Serialize)]
struct Experience {
    single: f64,
    double: Option<f64>,
}

/// How much more encroachment is 90% safe, and 99% safe.
#[derive(Serialize)]
struct Room {
    #[serde(rename = "90")]
    fairly_safe: i32,
    #[serde(rename = "99")]
    safe: i32,
}

fn name(strategy: Strategy) -> Text {
    match strategy {
        SINGLE => text!("backtrack-single"),
        SINGLE_EXTRA => text!("backtrack-single-extra"),
        DOUBLE => text!("backtrack-double"),
        DOUBLE_EXTRA => text!("backtrack-double-extra"),
    }
}

impl Backtrack {
    /// Those that differ: without a Lois there is nothing to double or to add.
    fn strategies(&self) -> &'static [Strategy] {
        if self.lois == 0 {
            &[SINGLE]
        } else {
            &[SINGLE, SINGLE_EXTRA, DOUBLE, DOUBLE_EXTRA]
        }
    }

    fn advised(&self, odds: &backtrack::Backtrack) -> Strategy {
        if self.lois == 0 {
            return SINGLE;
        }
        let earns_more = odds.expected_experience(true) > odds.expected_experience(false) + 1e-12;
        if earns_more || !odds.returns(SINGLE_EXTRA).reaches(SAFE_ENOUGH) {
            DOUBLE_EXTRA
        } else {
            SINGLE_EXTRA
        }
    }

    fn room(&self, odds: &backtrack::Backtrack, strategy: Strategy) -> Room {
        Room {
            fairly_safe: odds.ceiling(strategy, 0.9) - self.encroachment,
            safe: odds.ceiling(strategy, 0.99) - self.encroachment,
        }
    }

    fn plot(&self, odds: &Arc<backtrack::Backtrack>) -> Plot {
        let shown = Span::new(
            odds.ceiling(SINGLE, 0.999) - 3,
            odds.ceiling(DOUBLE_EXTRA, 0.01) + 3,
        );
        let mut plot = Plot::new(
            text!("column-encroachment"),
            text!("backtrack-caption"),
            shown,
            Some(self.encroachment),
        );
        // The single roll with its extra roll throws the same dice as the double.
        for &strategy in self
            .strategies()
            .iter()
            .filter(|&&each| each != SINGLE_EXTRA)
        {
            let odds = Arc::clone(odds);
            let for_each_lois = 1 + i32::from(strategy.doubled) + i32::from(strategy.extra);
            let label = format!("{}D10", for_each_lois * self.lois + self.e_lois);
            plot.line(label, name(strategy), move |rate| {
                odds.returns_from(rate, strategy)
            });
        }
        plot
    }

    fn title(&self, odds: &backtrack::Backtrack, advised: Strategy) -> Text {
        let lost = !odds.returns(advised);
        if lost.is_certain() {
            text!("backtrack-title-lost")
        } else if !advised.doubled && odds.returns(SINGLE).is_certain() {
            text!("backtrack-title-safe")
        } else if self.lois == 0 {
            text!("backtrack-title-no-lois", lost = lost)
        } else if !advised.doubled {
            text!("backtrack-title-single", lost = lost)
        } else if lost.reaches(0.5) {
            text!("backtrack-title-unlikely", lost = lost)
        } else {
            text!("backtrack-title-double", lost = lost)
        }
    }

    fn explain(&self, odds: &backtrack::Backtrack, advised: Strategy, answer: &mut Answer) {
        if odds.returns(advised).is_impossible() {
            let highest = HIGHEST_HUMAN + odds.reduction(DOUBLE_EXTRA).max();
            if highest > HIGHEST_HUMAN {
                answer.say(text!("backtrack-beyond-reach", highest = highest));
            }
            return;
        }
        if self.lois == 0 || (!advised.doubled && odds.returns(SINGLE).is_certain()) {
            return;
        }
        let why = if !advised.doubled {
            text!("backtrack-why-single")
        } else if odds.returns(SINGLE_EXTRA).reaches(SAFE_ENOUGH) {
            text!("backtrack-why-double-experience")
        } else {
            text!("backtrack-why-double")
        };
        let other = Strategy {
            doubled: !advised.doubled,
            extra: true,
        };
        answer.say(why.with("other", !odds.returns(other)));
        let first_roll = odds.returns(Strategy {
            extra: false,
            ..advised
        });
        if !first_roll.is_certain() {
            answer.say(text!("backtrack-take-extra", lost = !first_roll));
        }
    }
}

impl Ask for Backtrack {
    fn answer(&self, _: &mut Context) -> Result<Answer, Refusal> {
        let odds = Arc::new(backtrack::Backtrack::new(
            self.encroachment,
            self.lois,
            self.e_lois,
        )?);
        let advised = self.advised(&odds);
        let lost = !odds.returns(advised);
        let best = if advised.doubled { "double" } else { "single" };
        let figures = Figures {
            returns: ByStrategy::new(|strategy| odds.returns(strategy)),
            best: if lost.is_certain() { None } else { Some(best) },
            lost,
            experience: Experience {
                single: odds.expected_experience(false),
                double: if self.lois > 0 {
                    Some(odds.expected_experience(true))
                } else {
                    None
                },
            },
            room: ByStrategy::new(|strategy| self.room(&odds, strategy)),
        };
        let mut answer = Answer::new(self.title(&odds, advised), figures, self.plot(&odds));
        answer.tone = if (!lost).reaches(SAFE_ENOUGH) {
            Tone::Good
        } else {
            Tone::Bad
        };
        answer.say(text!(
            "backtrack-setup",
            rate = self.encroachment,
            lois = self.lois,
            e_lois = self.e_lois
        ));
        self.explain(&odds, advised, &mut answer);

        let mut returns = Vec::new();
        let mut rooms = vec![Row::new(vec!["90%".into(), "99%".into()], Value::EMPTY)];
        for &strategy in self.strategies() {
            let cells = vec![
                odds.returns(strategy).into(),
                odds.expected_experience(strategy.doubled).into(),
            ];
            returns.push(
                Row::new(cells, name(strategy)).marked(strategy == advised && !lost.is_certain()),
            );
            let Room { fairly_safe, safe } = self.room(&odds, strategy);
            rooms.push(Row::new(
                vec![
                    format!("{fairly_safe:+}").into(),
                    format!("{safe:+}").into(),
                ],
                name(strategy),
            ));
        }
        answer.table(text!("backtrack-table"), returns);
        answer.table(text!("backtrack-room"), rooms);
        answer.footnotes.push(text!("backtrack-note"));
        Ok(answer)
    }

    fn steps(&self) -> Steps {
        let mut steps = Steps::default();
        steps.add("lois", |by| Self {
            lois: self.lois + by,
            ..*self
        });
        steps.add("rate", |by| Self {
            encroachment: self.encroachment + by,
            ..*self
        });
        steps
    }
}
