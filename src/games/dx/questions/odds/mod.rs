//! `dx odds`: the chance at each target, and what would raise it.

mod hint;
mod options;
mod study;
mod table;

pub use options::Odds;

use super::{Attack, boost};
use crate::answer::glance::headline;
use crate::answer::{Answer, Ask, AskContext, Offer, Refusal, Step, Value};
use crate::notation::Check;
use crate::odds::limits::TARGET;
use hint::Hint;
use study::Study;

impl Odds {
    fn say_the_rest(&self, study: &Study, answer: &mut Answer) {
        let Some(median) = study.tried.line(0.5) else {
            return;
        };
        let summary = if self.rerolls > 0 {
            text!("dx-summary-rerolls", mean = study.mean)
        } else if self.target.is_some() {
            text!("dx-summary", mean = study.mean)
        } else {
            text!("dx-summary-median")
        };
        answer.fold();
        answer.say(summary.with("median", median));
        answer.say(text!("dx-note-reroll"));

        if let Some(plateau) = self.target.and_then(|target| study.tried.plateau(target)) {
            let targets = Value::from(plateau.within(TARGET));
            answer.say(text!("dx-plateau", targets = targets));
        }
    }
}

impl Ask for Odds {
    fn validate(&self) -> Result<(), Refusal> {
        self.check().map(drop)
    }

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let check = self.check()?;
        let study = Study::new(self, check, context.meter)?;
        let title = headline(&check.into(), study.chance(), study.mean);
        let hint = Hint::new(&study, context)?;
        let mut answer = Answer::new(title, study.figures(hint.advised), study.plot());
        if self.rerolls > 0 {
            answer.say(text!("with-rerolls", count = self.rerolls));
        }
        // A combo has its name and its damage button too, and a phone then has no room for the chart.
        if hint.is_long() && context.entry.is_some() {
            answer.detail = answer.detail.without_chart();
        }
        hint.add_to(&mut answer);
        table::tabulate(&study, &mut answer);
        self.say_the_rest(&study, &mut answer);
        self.bonus_dice()
            .of(context, context.is_own_check)
            .tell(&mut answer);
        boost::note_tags(check.tags, &mut answer);
        if self.power.is_some() {
            let damage = Offer::ask(text!("button-attack-odds"), Attack::about(check));
            answer.offers.push(damage);
        }
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps = vec![Step::new("dice"), Step::new("crit")];
        if self.target.is_some() {
            steps.extend([
                Step::new("dx-target").of("target").folded(),
                Step::new("rerolls").adds_first().folded(),
            ]);
        }
        steps.extend([Step::new("fairy").folded(), Step::new("dominion").folded()]);
        steps
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        match self.check() {
            Ok(check) => vec![Offer::new(text!("button-roll"), check).advised()],
            Err(_) => Vec::new(),
        }
    }
}
