//! `detatoko versus`: an opposed check.

use crate::answer::{Answer, Ask, Knob, Refusal, Row, Sheet, Text, Value};
use crate::odds::detatoko::{self, Form, Skill};
use crate::odds::{Check, Contest};
use serde::{Deserialize, Serialize};
use serde_json::json;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Versus {
    pub rank: i32,
    pub against: i32,
    pub modifier: i32,
    pub against_modifier: i32,
}

fn check(skill: Skill) -> Check {
    Check::Detatoko(detatoko::Check {
        skill,
        target: None,
    })
}

impl Versus {
    fn skills(&self) -> Result<(Skill, Skill), Refusal> {
        let skill = |rank, modifier| Skill::new(rank, 0, modifier, Form::Value { divisor: 1 });
        Ok((
            skill(self.rank, self.modifier)?,
            skill(self.against, self.against_modifier)?,
        ))
    }
}

impl Ask for Versus {
    fn validate(&self) -> Result<(), Refusal> {
        self.skills().map(drop)
    }

    fn answer(&self) -> Result<Answer, Refusal> {
        let (ours, theirs) = self.skills()?;
        let [now, stronger] = [ours, ours.with_one_more_rank()]
            .map(|skill| skill.results().against(&theirs.results()));
        let Contest { win, draw, loss } = now;
        let header = ["column-win", "column-draw", "column-loss"].map(|key| text!(key));
        let sheet = Sheet::new(header, [[win, draw, loss].map(Value::from).into()]);
        let title = text!("detatoko-versus-title", win = win, draw = draw, loss = loss);
        let mut answer = Answer::new(
            title,
            json!({ "win": win, "draw": draw, "loss": loss }),
            sheet,
        );
        answer.say(text!(
            "detatoko-versus-setup",
            ours = &check(ours),
            theirs = &check(theirs)
        ));
        let ties_won = |contest: Contest, label| {
            Row::new(vec![contest.win.into(), (!contest.loss).into()], label)
        };
        let rows = [
            ties_won(now, text!("detatoko-versus-now")),
            ties_won(stronger, text!("choice-add-rank")),
        ];
        answer.table(text!("detatoko-versus-table"), rows);
        answer.footnotes.push(text!("detatoko-versus-note"));
        Ok(answer)
    }

    fn knobs(&mut self) -> Vec<(Knob, &mut i32)> {
        vec![
            (super::RANK, &mut self.rank),
            (Knob::AGAINST, &mut self.against),
        ]
    }

    fn rolls(&self) -> Vec<(Text, Check)> {
        Vec::from_iter(
            self.skills()
                .map(|(ours, _)| (text!("button-roll"), check(ours))),
        )
    }
}
