//! Two checks against each other: who wins, and what would help the first.

use serde::Serialize;

use super::question::{Accepts, Declaration, Route};
use super::remedy::{ChanceHint, Means, Worth};
use super::{
    Advise, Answer, Ask, AskContext, Offer, Question, Refusal, RollReport, Spreadsheet, Text, Value,
};
use crate::notation::{Check, Opposed};
use crate::odds::{Chance, Contest, Exhausted, Meter, OpenCurve, Outcome, Ties};

question! {
    route = Route::unlisted("vs");
    pub struct Versus {
        check: Check = Declaration::new(Accepts::Check),
    }
}

#[derive(Serialize)]
struct Figures {
    check: Check,
    /// That the first side wins, with any tie that the rules give it.
    chance: Chance,
    /// Its `draw` is that of equal results, whoever they favour.
    #[serde(flatten)]
    contest: Contest,
    ties: &'static str,
    options: Vec<Worth>,
    best: Option<&'static str>,
}

/// The first side rolls again if it hasn't won, and the second side's roll stands.
fn with_reroll(
    ours: &OpenCurve,
    theirs: &OpenCurve,
    ties: Ties,
    meter: &Meter,
) -> Result<Chance, Exhausted> {
    let points = theirs.results().points();
    meter.spend(200 * points.len())?;
    let margin = i32::from(ties != Ties::ToFirst);
    let against = |&(rank, weight): &(i32, f64)| (weight, ours.at_least(rank + margin).in_tries(2));
    Ok(Chance::mix(&points.iter().map(against).collect::<Vec<_>>()))
}

fn breakdown(contest: Contest, ties: Ties) -> Text {
    let line = match ties {
        Ties::Draw => text!("versus-draws"),
        Ties::ToFirst => text!("versus-ties-won"),
        Ties::ToSecond => text!("versus-ties-lost"),
    };
    line.with("win", contest.win)
        .with("draw", contest.draw)
        .with("loss", contest.loss)
}

impl Ask for Versus {
    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let opposed: &Opposed = self
            .check
            .downcast()
            .ok_or_else(|| text!("mistake-not-a-check"))?;
        let (meter, ties) = (context.meter, opposed.ties());
        let ours = opposed.first().ranks(meter)?;
        let theirs = opposed.second().ranks(meter)?;
        let contest = ours.against(&theirs, meter)?;
        let chance = opposed.prevails(contest);

        let advice = context.games.advice(opposed.first());
        let mut options = Vec::new();
        for remedy in advice.map(Advise::remedies).unwrap_or_default() {
            let bettered = match remedy.means {
                Means::Instead(check) => {
                    opposed.prevails(check.ranks(meter)?.against(&theirs, meter)?)
                }
                Means::Reroll => with_reroll(&ours, &theirs, ties, meter)?,
            };
            options.push(Worth::new(remedy.kind, Some(bettered), None));
        }
        let hint = (!options.is_empty()).then(|| ChanceHint::new(chance, &options));

        let figures = Figures {
            check: self.check.clone(),
            chance,
            contest,
            ties: match ties {
                Ties::Draw => "draw",
                Ties::ToFirst => "first",
                Ties::ToSecond => "second",
            },
            options,
            best: hint.as_ref().and_then(ChanceHint::advised),
        };
        let sheet = Spreadsheet::new(
            [
                text!("column-win"),
                text!("column-draw"),
                text!("column-loss"),
            ],
            [vec![
                contest.win.into(),
                contest.draw.into(),
                contest.loss.into(),
            ]],
        );
        let title = text!("versus-title", check = &self.check, chance = chance);
        let mut answer = Answer::new(title, figures, sheet);
        if let Some(hint) = &hint {
            answer.say(hint.verdict(chance));
        }
        answer.say(breakdown(contest, ties));
        if let Some(hint) = &hint {
            hint.tabulate(&mut answer);
        }
        Ok(answer)
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        vec![Offer::new(text!("button-roll"), self.check.clone())]
    }
}

impl Advise for Opposed {
    fn odds(&self) -> Question {
        let check = self.clone().into();
        Versus { check }.into()
    }

    fn report<'a>(&'a self, outcome: &'a Outcome) -> RollReport<'a> {
        let is_tied = outcome.remark(Self::TIED).is_some();
        let mut verdict = match (outcome.success, is_tied) {
            (None, _) => text!("column-draw"),
            (Some(true), false) => text!("column-win"),
            (Some(false), false) => text!("column-loss"),
            (Some(true), true) => text!("versus-tie-won"),
            (Some(false), true) => text!("versus-tie-lost"),
        };
        let theirs = outcome.remark(Self::THEIRS).unwrap_or(0);
        // Otherwise a lower total that wins, or a higher one that loses, would look like a mistake.
        if outcome.fumble {
            verdict = text!(
                "verdict-with",
                verdict = verdict,
                extreme = text!("verdict-fumble")
            );
        } else if outcome.critical && outcome.success == Some(true) && outcome.total <= theirs {
            verdict = text!(
                "verdict-with",
                verdict = verdict,
                extreme = text!("verdict-critical")
            );
        }
        RollReport {
            result: Some(text!("versus-totals", ours = outcome.total, theirs = theirs).into()),
            verdict: Some(Value::from(verdict)),
            ..RollReport::default()
        }
    }
}
