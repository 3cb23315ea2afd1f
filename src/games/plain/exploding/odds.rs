//! The odds of `R` and `U` dice.

use super::Exploding;
use crate::answer::ladder::chance_rows;
use crate::answer::question::{Accepts, Declaration, Route};
use crate::answer::{
    Advise, Answer, Ask, AskContext, Headings, Offer, Plot, Question, Refusal, RollReport,
};
use crate::notation::Check;
use crate::odds::{Chance, Curve, Outcome, Span};
use serde::Serialize;
use std::sync::Arc;

question! {
    route = Route::unlisted("again");
    pub struct Odds {
        check: Check = Declaration::new(Accepts::Check),
    }
}

#[derive(Serialize)]
struct Figures {
    check: Check,
    /// These dice have no verdict, so it is always `None`.
    chance: Option<Chance>,
    mean: f64,
    sd: f64,
    min: i32,
    /// `None` if there is no end.
    max: Option<i32>,
    /// Of `U` dice that are added up.
    mean_highest: Option<f64>,
}

impl Ask for Odds {
    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let check: &Exploding = self
            .check
            .downcast()
            .ok_or_else(|| text!("mistake-not-a-check"))?;
        let curve = Arc::new(check.open_curve(context.meter)?);
        let results = curve.results();
        let mean = results.mean();
        let mean_highest = if check.counts_successes() {
            None
        } else {
            Some(check.mean_highest(context.meter)?)
        };
        let figures = Figures {
            check: self.check.clone(),
            chance: None,
            mean,
            sd: results.standard_deviation(),
            min: results.min(),
            max: curve.max(),
            mean_highest,
        };
        let (title, hint, counted) = match mean_highest {
            Some(highest) => (
                text!("title-average", check = &self.check, mean = mean),
                text!("exploding-highest", mean = highest),
                text!("head-total"),
            ),
            None => (
                text!("title-successes", check = &self.check, mean = mean),
                text!("exploding-any", chance = curve.chance(1)),
                text!("head-successes"),
            ),
        };

        let span = curve.span();
        let mut plot = Plot::new(
            text!("column-result"),
            text!("exploding-caption"),
            Span::new(span.low, span.high + 1),
            None,
        )
        .listing(Span::new(results.min(), results.max()));
        let plotted = Arc::clone(&curve);
        plot.line(String::new(), text!("column-or-more"), move |result| {
            plotted.chance(result)
        });

        let mut answer = Answer::new(title, figures, plot);
        answer.say(hint);
        let least = results.min();
        // Nobody needs to be told that the least result is certain.
        let shown = Span::new(span.low.max(least + 1).min(span.high), span.high);
        answer.table(
            Headings::new([counted, text!("head-or-more")]),
            chance_rows(shown, None, |result| curve.chance(result)),
        );
        Ok(answer)
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        vec![Offer::new(text!("button-roll"), self.check.clone())]
    }
}

impl Advise for Exploding {
    fn odds(&self) -> Question {
        let check = self.clone().into();
        Odds { check }.into()
    }

    fn report<'a>(&'a self, outcome: &'a Outcome) -> RollReport<'a> {
        RollReport {
            result: self
                .counts_successes()
                .then(|| text!("roll-successes", count = outcome.total).into()),
            ..RollReport::default()
        }
    }
}
