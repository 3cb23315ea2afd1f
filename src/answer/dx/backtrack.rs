//! `dx backtrack`: whether to double the roll, and how much more encroachment is safe.

use crate::answer::{Answer, Ask, Knob, Plot, Refusal, Row, Text, Tone, Value};
use crate::odds::Span;
use crate::odds::dx::backtrack::{self, HIGHEST_HUMAN, Plan};
use serde::{Deserialize, Serialize};
use serde_json::{Map, json};
use std::sync::Arc;

/// The single roll is advised only if, with the extra roll behind it, it is at least this safe.
const SAFE_ENOUGH: f64 = 0.99;

const PLANS: [(&str, Plan); 4] = [
    (
        "single",
        Plan {
            doubled: false,
            extra: false,
        },
    ),
    (
        "single_extra",
        Plan {
            doubled: false,
            extra: true,
        },
    ),
    (
        "double",
        Plan {
            doubled: true,
            extra: false,
        },
    ),
    (
        "double_extra",
        Plan {
            doubled: true,
            extra: true,
        },
    ),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backtrack {
    pub encroachment: i32,
    pub lois: i32,
    pub e_lois: i32,
}

fn name(key: &str) -> Text {
    text!(format!("backtrack-{}", key.replace('_', "-")))
}

impl Backtrack {
    fn odds(&self) -> Result<backtrack::Backtrack, Refusal> {
        Ok(backtrack::Backtrack::new(
            self.encroachment,
            self.lois,
            self.e_lois,
        )?)
    }

    /// The plans that differ: without a Lois there is nothing to double or to add.
    fn plans(&self) -> &'static [(&'static str, Plan)] {
        if self.lois == 0 { &PLANS[..1] } else { &PLANS }
    }

    fn plot(&self, odds: &Arc<backtrack::Backtrack>) -> Plot {
        let shown = Span::new(
            odds.ceiling(PLANS[0].1, 0.999) - 3,
            odds.ceiling(PLANS[3].1, 0.01) + 3,
        );
        let mut plot = Plot::new(
            text!("column-encroachment"),
            text!("backtrack-caption"),
            shown,
            Some(self.encroachment),
        );
        for &(key, plan) in self
            .plans()
            .iter()
            .filter(|(key, _)| *key != "single_extra")
        {
            let (odds, each) = (
                Arc::clone(odds),
                1 + i32::from(plan.doubled) + i32::from(plan.extra),
            );
            let label = format!("{}D10", each * self.lois + self.e_lois);
            plot.line(label, name(key), move |rate| odds.returns_from(rate, plan));
        }
        plot
    }
}

impl Ask for Backtrack {
    fn validate(&self) -> Result<(), Refusal> {
        self.odds().map(drop)
    }

    fn answer(&self) -> Result<Answer, Refusal> {
        let odds = Arc::new(self.odds()?);
        let last_resort = |doubled| {
            odds.returns(Plan {
                doubled,
                extra: true,
            })
        };
        let experience = |doubled| odds.expected_experience(doubled);
        let safe = last_resort(false).reaches(SAFE_ENOUGH);
        let doubles = self.lois > 0 && (!safe || experience(true) > experience(false) + 1e-12);
        let lost = !last_resort(doubles);
        let title = match (self.lois, doubles) {
            _ if lost.is_certain() => text!("backtrack-title-lost"),
            (_, false) if odds.returns(PLANS[0].1).is_certain() => text!("backtrack-title-safe"),
            (0, _) => text!("backtrack-title-no-lois", lost = lost),
            (_, true) if lost.reaches(0.5) => text!("backtrack-title-unlikely", lost = lost),
            (_, true) => text!("backtrack-title-double", lost = lost),
            (_, false) => text!("backtrack-title-single", lost = lost),
        };

        let room = |plan, level| odds.ceiling(plan, level) - self.encroachment;
        let mut figures: Map<_, _> = PLANS
            .iter()
            .map(|&(key, plan)| (key.to_owned(), json!(odds.returns(plan))))
            .collect();
        let rooms = PLANS.iter().map(|&(key, plan)| {
            (
                key.to_owned(),
                json!({ "90": room(plan, 0.9), "99": room(plan, 0.99) }),
            )
        });
        let best = (!lost.is_certain()).then_some(if doubles { "double" } else { "single" });
        figures.extend([
            ("best".to_owned(), json!(best)),
            ("lost".to_owned(), json!(lost)),
            (
                "experience".to_owned(),
                json!({ "single": experience(false), "double": (self.lois > 0).then(|| experience(true)) }),
            ),
            ("room".to_owned(), rooms.collect::<Map<_, _>>().into()),
        ]);
        let mut answer = Answer::new(title, figures.into(), self.plot(&odds));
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
        if lost.is_certain() {
            let highest = HIGHEST_HUMAN + odds.reduction(PLANS[3].1).max();
            if highest > HIGHEST_HUMAN {
                answer.say(text!("backtrack-beyond-reach", highest = highest));
            }
        } else if self.lois > 0 && (doubles || !odds.returns(PLANS[0].1).is_certain()) {
            let (other, first_roll) = (
                !last_resort(!doubles),
                odds.returns(Plan {
                    doubled: doubles,
                    extra: false,
                }),
            );
            answer.say(match (doubles, safe) {
                (true, false) => text!("backtrack-why-double", other = other),
                (true, true) => text!("backtrack-why-double-experience", other = other),
                (false, _) => text!("backtrack-why-single", other = other),
            });
            if !first_roll.is_certain() {
                answer.say(text!("backtrack-take-extra", lost = !first_roll));
            }
        }
        let returns = self.plans().iter().map(|&(key, plan)| {
            let advised =
                plan == Plan {
                    doubled: doubles,
                    extra: self.lois > 0,
                } && !lost.is_certain();
            Row::new(
                vec![odds.returns(plan).into(), experience(plan.doubled).into()],
                name(key),
            )
            .marked(advised)
        });
        answer.table(text!("backtrack-table"), returns);
        let rooms = self.plans().iter().map(|&(key, plan)| {
            Row::new(
                [0.9, 0.99]
                    .map(|level| format!("{:+}", room(plan, level)).into())
                    .into(),
                name(key),
            )
        });
        let head = Row::new(vec!["90%".into(), "99%".into()], Value::EMPTY);
        answer.table(text!("backtrack-room"), [head].into_iter().chain(rooms));
        answer.footnotes.push(text!("backtrack-note"));
        Ok(answer)
    }

    fn knobs(&mut self) -> Vec<(Knob, &mut i32)> {
        vec![
            (Knob("lois"), &mut self.lois),
            (Knob("rate"), &mut self.encroachment),
        ]
    }
}
