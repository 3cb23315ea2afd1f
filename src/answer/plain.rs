//! The odds of ordinary dice.

use super::tables::{chance_rows, ladder, ladder_step};
use super::text::clip;
use super::{Answer, Ask, Detail, Knob, Plot, Refusal, Row, Sheet, Text, Value, notation};
use crate::odds::limits::TARGET;
use crate::odds::{Check, Curve, FiniteCurve, Span, plain};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds(Check);

impl From<plain::Check> for Odds {
    fn from(check: plain::Check) -> Self {
        Self(Check::Plain(check))
    }
}

impl Odds {
    fn check(&self) -> Result<&plain::Check, Refusal> {
        let Check::Plain(check) = &self.0 else {
            return Err(text!("mistake-not-a-check").into());
        };
        TARGET.check_optional(self.0.rules().target())?;
        Refusal::unless_affordable([&self.0])?;
        Ok(check)
    }
}

fn detail(check: &plain::Check, judged: &Arc<FiniteCurve>, span: Span) -> Detail {
    let shown = Span::new(span.low - 1, span.high + 1);
    let mut plot = Plot::new(
        text!("column-target"),
        text!("plot-caption"),
        shown,
        check.goal.map(|goal| goal.target),
    );
    let dice = notation(&Check::Plain(plain::Check {
        expr: check.expr.clone(),
        goal: None,
    }));
    let (plotted, listed) = (Arc::clone(judged), Arc::clone(judged));
    plot.line(clip(&dice, 16), text!("column-chance"), move |target| {
        plotted.chance(target)
    });
    let sheet = move || {
        let results = &listed.results;
        let row = |&(n, _): &(i32, f64)| {
            vec![
                n.into(),
                results.exactly(n).into(),
                results.at_least(n).into(),
                results.at_most(n).into(),
            ]
        };
        let header = [
            "column-result",
            "column-exactly",
            "column-or-more",
            "column-or-less",
        ];
        Sheet::new(
            header.map(|key| text!(key)),
            results.points().iter().map(row),
        )
    };
    Detail::Deferred(Box::new(sheet), plot)
}

impl Ask for Odds {
    fn validate(&self) -> Result<(), Refusal> {
        self.check().map(drop)
    }

    fn answer(&self) -> Result<Answer, Refusal> {
        let check = self.check()?;
        let (judged, target) = (Arc::new(check.judged()), self.0.rules().target());
        let (results, span) = (&judged.results, judged.span());
        let (mean, sd, range) = (
            results.mean(),
            results.standard_deviation(),
            Span::new(results.min(), results.max()),
        );
        let chance = target.map(|target| judged.chance(target));
        let title = match chance {
            Some(chance) => text!("title-chance", check = &self.0, chance = chance),
            None => text!("title-average", check = &self.0, mean = mean),
        };
        let figures = json!({ "check": self.0, "chance": chance, "mean": mean, "sd": sd, "min": range.low, "max": range.high });
        let mut answer = Answer::new(title, figures, detail(check, &judged, span));
        let high = check.comparison().prefers_high();
        match (target.zip(chance), high) {
            (Some((_, chance)), _) if chance.is_impossible() => {
                answer.say(text!("plain-out-of-reach", range = range))
            }
            (Some((_, chance)), _) if chance.is_certain() => answer.say(text!("hint-certain")),
            (Some((target, chance)), Some(high)) => {
                let easier = judged.chance(if high { target - 1 } else { target + 1 });
                let bonus = if high { "+1" } else { "−1" };
                answer.say(match easier.beats(chance) {
                    true => text!(
                        "plain-one-better",
                        bonus = bonus,
                        chance = easier,
                        gain = Value::gain(easier, chance)
                    ),
                    false => text!("hint-gains-nothing", choices = bonus),
                });
            }
            _ => {}
        }
        if ladder_step(span) == 1 && range.high < 1000 && range.low > -1000 {
            let row = |n: i32| {
                let cells = vec![n.into(), results.exactly(n).into(), judged.chance(n).into()];
                Row::new(cells, Value::Bar(0.7 * judged.chance(n).hit())).marked(Some(n) == target)
            };
            let caption = if target.is_some() {
                text!("plain-table-target")
            } else {
                text!("plain-table")
            };
            answer.table(caption, ladder(span, target).into_iter().map(row));
        } else {
            answer.table(
                text!("table-by-target"),
                chance_rows(span, target, |target| judged.chance(target)),
            );
        }
        answer.say(text!(
            "plain-summary",
            spread = text!("summary-spread", mean = mean, sd = sd),
            range = range
        ));
        Ok(answer)
    }

    fn knobs(&mut self) -> Vec<(Knob, &mut i32)> {
        match &mut self.0 {
            Check::Plain(plain::Check {
                goal: Some(goal), ..
            }) => vec![(Knob::TARGET, &mut goal.target)],
            _ => Vec::new(),
        }
    }

    fn rolls(&self) -> Vec<(Text, Check)> {
        vec![(text!("button-roll"), self.0.clone())]
    }
}
