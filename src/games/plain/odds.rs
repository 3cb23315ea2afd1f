//! The odds of ordinary dice.

use super::faces::Faces;
use super::{Question, rules};
use crate::answer::glance::headline;
use crate::answer::ladder::{ladder, ladder_step};
use crate::answer::question::{Accepts, Declaration, Route};
use crate::answer::{
    Answer, Ask, AskContext, Detail, Headings, Offer, Plot, Refusal, Row, Spreadsheet, Step, Value,
    clip, notation,
};
use crate::notation::Check;
use crate::odds::limits::TARGET;
use crate::odds::{Chance, Curve, Goal, OpenCurve, Span};
use serde::Serialize;
use std::sync::Arc;

question! {
    route = Route::unlisted("plain");
    pub struct Odds {
        check: Check = Declaration::new(Accepts::Check),
    }
}

#[derive(Serialize)]
struct Figures {
    check: Check,
    chance: Option<Chance>,
    mean: f64,
    sd: f64,
    /// `None` where there is no end.
    min: Option<i32>,
    max: Option<i32>,
}

impl Odds {
    fn own_check(&self) -> Result<&rules::Check, Refusal> {
        if let Some(check) = self.check.downcast() {
            return Ok(check);
        }
        let refusal = Refusal::from(text!("refused-no-odds", check = &self.check));
        Err(match self.check.downcast::<Faces>() {
            Some(_) => refusal.with(text!("mistake-threshold-missing")),
            None => refusal,
        })
    }
}

fn detail(check: &rules::Check, curve: &Arc<OpenCurve>, span: Span) -> Detail {
    let shown = Span::new(span.low - 1, span.high + 1);
    let mut plot = Plot::new(
        text!("column-target"),
        text!("plot-caption"),
        shown,
        check.goal.map(|goal| goal.target),
    );
    let dice = notation(
        &rules::Check {
            expr: check.expr.clone(),
            goal: None,
        }
        .into(),
    );
    let plotted = Arc::clone(curve);
    plot.line(clip(&dice, 16), text!("column-chance"), move |target| {
        plotted.chance(target)
    });

    let listed = Arc::clone(curve);
    let sheet = move || {
        let results = listed.results();
        let row = |&(n, _): &(i32, f64)| {
            vec![
                n.into(),
                results.exactly(n).into(),
                results.at_least(n).into(),
                results.at_most(n).into(),
            ]
        };
        let header = [
            text!("column-result"),
            text!("column-exactly"),
            text!("column-or-more"),
            text!("column-or-less"),
        ];
        Spreadsheet::new(header, results.points().iter().map(row))
    };
    Detail::Deferred(Box::new(sheet), Some(plot))
}

fn hint(curve: &OpenCurve, goal: Goal, range: Value, answer: &mut Answer) {
    let chance = curve.chance(goal.target);
    if chance.is_impossible() {
        return answer.say(text!("plain-out-of-reach", range = range));
    }
    if chance.is_certain() {
        return answer.say(text!("hint-certain"));
    }
    let Some(prefers_high) = goal.comparison.prefers_high() else {
        return;
    };
    let bonus = if prefers_high { "+1" } else { "−1" };
    let easier = curve.chance(if prefers_high {
        goal.target - 1
    } else {
        goal.target + 1
    });
    if easier.beats(chance) {
        answer.say(text!(
            "plain-one-better",
            bonus = bonus,
            chance = easier,
            gain = Value::gain(easier, chance)
        ));
    } else {
        answer.say(text!(
            "hint-gains-nothing",
            choices = text!("plain-roll-changed", bonus = bonus)
        ));
    }
}

/// Where the results are few and short, each has its own chance too.
fn tabulate(curve: &OpenCurve, focus: Option<i32>, answer: &mut Answer) {
    let results = curve.results();
    let is_small = ladder_step(curve.span()) == 1 && results.max() < 1000 && results.min() > -1000;
    let row = |target: i32| {
        let chance = curve.chance(target);
        let row = if is_small {
            let cells = vec![target.into(), curve.exactly(target).into(), chance.into()];
            Row::new(cells, Value::Bar(0.7 * chance.hit()))
        } else {
            Row::new(vec![target.into(), chance.into()], Value::Bar(chance.hit()))
        };
        row.marked(Some(target) == focus)
    };
    let headings = match focus {
        _ if !is_small => Headings::new([text!("head-target"), text!("head-chance")]),
        Some(_) => Headings::new([
            text!("head-target"),
            text!("head-exactly"),
            text!("head-chance"),
        ]),
        None => Headings::new([
            text!("head-result"),
            text!("head-exactly"),
            text!("head-or-more"),
        ]),
    };
    answer.table(headings, ladder(curve.span(), focus).into_iter().map(row));
}

impl Ask for Odds {
    fn validate(&self) -> Result<(), Refusal> {
        self.own_check()?;
        TARGET.check_optional(self.check.target())?;
        Ok(())
    }

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let check = self.own_check()?;
        let target = self.check.target();
        let curve = Arc::new(check.open_curve(context.meter)?);
        let results = curve.results();
        let span = curve.span();
        let range: Value = match (curve.min(), curve.max()) {
            (Some(low), Some(high)) => Span::new(low, high).into(),
            (Some(low), None) => text!("span-from", low = low).into(),
            (None, Some(high)) => text!("span-up-to", high = high).into(),
            (None, None) => text!("span-endless").into(),
        };
        let mean = results.mean();
        let sd = results.standard_deviation();
        let chance = target.map(|target| curve.chance(target));
        let figures = Figures {
            check: self.check.clone(),
            chance,
            mean,
            sd,
            min: curve.min(),
            max: curve.max(),
        };
        let mut answer = Answer::new(
            headline(&self.check, chance, mean),
            figures,
            detail(check, &curve, span),
        );
        if let Some(goal) = check.goal {
            hint(&curve, goal, range.clone(), &mut answer);
        }

        tabulate(&curve, target, &mut answer);
        // Without a target, the title has the average.
        let spread = match target {
            Some(_) => text!("summary-spread", mean = mean, sd = sd),
            None => text!("plain-deviation", sd = sd),
        };
        answer.say(text!("plain-summary", spread = spread, range = range));
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        self.stepped("target", 0)
            .map(|_| Step::custom("target"))
            .into_iter()
            .collect()
    }

    fn stepped(&self, _: &str, by: i32) -> Option<Question> {
        let mut check = self.own_check().ok()?.clone();
        check.goal.as_mut()?.target += by;
        Some(
            Self {
                check: check.into(),
            }
            .into(),
        )
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        vec![Offer::new(text!("button-roll"), self.check.clone())]
    }
}
