//! The odds of a check that is more than a skill, or less: `RES`, `CBR`, a weapon that may jam, a bare `CC`.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{level_headings, range, sheet_of};
use crate::answer::glance::headline;
use crate::answer::question::{Accepts, Declaration, Route};
use crate::answer::{Answer, Ask, AskContext, Offer, Refusal, Row, Text};
use crate::games::coc::rules;
use crate::games::coc::words::{automatic_verdict, note_edition};
use crate::notation::Check;
use crate::odds::Chance;

question! {
    route = Route::unlisted("cocv");
    pub struct Verdicts {
        check: Check = Declaration::new(Accepts::Check),
    }
}

#[derive(Serialize)]
struct Figures {
    check: Check,
    chance: Option<Chance>,
    mean: f64,
}

/// Each verdict, with the rolls that get it.
fn verdicts(check: &rules::Check) -> Vec<(RangeInclusive<i32>, Text)> {
    let mut runs: Vec<(RangeInclusive<i32>, Text)> = Vec::new();
    for roll in 1..=100 {
        let Some(verdict) = check.verdict_on(roll) else {
            break;
        };
        match runs.last_mut() {
            Some((rolls, last)) if *last == verdict => *rolls = *rolls.start()..=roll,
            _ => runs.push((roll..=roll, verdict)),
        }
    }
    runs
}

impl Ask for Verdicts {
    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let check: &rules::Check = self
            .check
            .downcast()
            .ok_or_else(|| text!("mistake-not-a-check"))?;
        let curve = self.check.curve(context.meter)?;
        let figures = Figures {
            check: self.check.clone(),
            chance: self.check.target().map(|skill| curve.chance(skill)),
            mean: curve.mean(),
        };
        let mut rows = Vec::new();
        if check.automatic().is_none() {
            for (rolls, verdict) in verdicts(check) {
                let chance = check.reading.percentile().chance_of(rolls.clone());
                rows.push(Row::new(vec![range(rolls), chance.into()], verdict));
            }
        }

        let title = match context
            .games
            .advice(&self.check)
            .and_then(|advice| advice.named_chances())
        {
            Some(chances) => text!("coc-title-chances", check = &self.check, chances = chances),
            None => headline(&self.check, figures.chance, figures.mean),
        };
        let mut answer = Answer::new(title, figures, sheet_of(&rows));
        match check.automatic() {
            Some(passes) => answer.say(text!("coc-no-roll", verdict = automatic_verdict(passes))),
            None if rows.is_empty() => answer.say(text!("mistake-coc-skill-missing")),
            None => answer.table(level_headings(), rows),
        }
        note_edition(check.reading.edition(), context, &mut answer);
        Ok(answer)
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        vec![Offer::new(text!("button-roll"), self.check.clone())]
    }
}
