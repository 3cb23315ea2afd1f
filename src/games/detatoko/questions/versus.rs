//! `detatoko versus`: an opposed check.

use super::warn_of_flag;
use crate::answer::question::{Declaration, Route};
use crate::answer::{
    Answer, Ask, AskContext, Headings, Offer, Refusal, Row, Spreadsheet, Step, Text,
};
use crate::games::detatoko::rules::{self, FLAG, Form, RANK, Skill};
use crate::notation::Check;
use crate::odds::Contest;
use crate::odds::limits::{MODIFIER, OutOfRange};

question! {
    route = Route::new("detatoko versus", "ds-versus");
    pub struct Versus {
        rank: i32 = Declaration::number(RANK),
        against: i32 = Declaration::number(RANK),
        modifier: i32 = Declaration::number(MODIFIER).or(0),
        against_modifier: i32 = Declaration::number(MODIFIER).or(0),
        flag: i32 = Declaration::number(FLAG).or(0).recalled(),
    }
}

fn skill(rank: i32, flag: i32, modifier: i32) -> Result<Skill, OutOfRange> {
    Skill::new(rank, flag, modifier, Form::Value { divisor: 1 })
}

fn describe(skill: Skill) -> Text {
    let rank = text!("detatoko-rank", rank = skill.rank());
    match skill.modifier() {
        0 => rank,
        modifier => text!(
            "detatoko-rank-modified",
            rank = rank,
            modifier = format!("{modifier:+}").replace('-', "−")
        ),
    }
}

fn check(skill: Skill) -> Check {
    rules::Check {
        skill,
        target: None,
    }
    .into()
}

impl Ask for Versus {
    fn answer(&self, _: &AskContext) -> Result<Answer, Refusal> {
        let ours = skill(self.rank, self.flag, self.modifier)?;
        let theirs = skill(self.against, 0, self.against_modifier)?;
        let now = ours.results().against(&theirs.results());
        let stronger = ours
            .with_one_more_rank()
            .results()
            .against(&theirs.results());
        let Contest { win, draw, loss } = now;
        let sheet = Spreadsheet::new(
            [
                text!("column-win"),
                text!("column-draw"),
                text!("column-loss"),
            ],
            [vec![win.into(), draw.into(), loss.into()]],
        );
        let mut answer = Answer::new(
            text!("detatoko-versus-title", win = win, draw = draw, loss = loss),
            now,
            sheet,
        );
        answer.say(text!(
            "detatoko-versus-setup",
            ours = describe(ours),
            theirs = describe(theirs)
        ));
        let risk = ours.flag_risk();
        if !risk.is_impossible() {
            warn_of_flag(ours, risk, &mut answer);
        }
        let row = |contest: Contest, label| {
            Row::new(vec![contest.win.into(), (!contest.loss).into()], label)
        };
        answer.table(
            Headings::new([text!("head-win"), text!("head-win-or-tie")]).then(text!("head-with")),
            [
                row(now, text!("as-you-are")),
                row(stronger, text!("choice-add-rank")),
            ],
        );
        answer.footnotes.push(text!("detatoko-versus-note"));
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        vec![Step::new("rank"), Step::new("against")]
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        match skill(self.rank, self.flag, self.modifier) {
            Ok(ours) => vec![Offer::new(text!("button-roll"), check(ours)).advised()],
            Err(_) => Vec::new(),
        }
    }
}
