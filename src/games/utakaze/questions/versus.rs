//! `utakaze versus`: an opposed roll, made normally or with a Critical Call.

use super::{key, name};
use crate::answer::question::{Command, Declaration};
use crate::answer::{Answer, Ask, Context, Offer, Refusal, Row, Sheet, Steps, Value};
use crate::games::utakaze::rules::{self, DRAGON_FACE, OPPOSED_DICE, Pool, Style};
use crate::notation::Check;
use crate::odds::Contest;
use serde::Serialize;
use std::cmp::Ordering;

question! {
    command = Command::new("utakaze versus", "uk-versus");
    pub struct Versus {
        dice: i32 = Declaration::number(OPPOSED_DICE),
        against: i32 = Declaration::number(OPPOSED_DICE),
        against_call: bool = Declaration::switch(),
        dragon: Option<i32> = Declaration::number(DRAGON_FACE),
    }
}

#[derive(Serialize)]
struct Figures {
    normal: Contest,
    call: Contest,
    best: &'static str,
}

/// The style that wins a comparison of the call with the normal roll.
fn favoured(call_against_normal: Ordering) -> Option<Style> {
    match call_against_normal {
        Ordering::Greater => Some(Style::Call),
        Ordering::Less => Some(Style::Normal),
        Ordering::Equal => None,
    }
}

impl Ask for Versus {
    fn answer(&self, _: &mut Context) -> Result<Answer, Refusal> {
        let ours = Pool::opposed(self.dice)?;
        let their_style = if self.against_call {
            Style::Call
        } else {
            Style::Normal
        };
        let theirs = Pool::opposed(self.against)?.standings(their_style);
        let normal = ours.standings(Style::Normal).against(&theirs);
        let call = ours.standings(Style::Call).against(&theirs);
        let safer = favoured(normal.loss.compare(call.loss));
        let better = favoured(call.win.compare(normal.win)).or(safer);

        let mut sheet = Sheet::new(
            [
                text!("column-way"),
                text!("column-win"),
                text!("column-draw"),
                text!("column-loss"),
            ],
            [],
        );
        let mut rows = Vec::new();
        for (style, contest) in [(Style::Normal, normal), (Style::Call, call)] {
            let cells: Vec<Value> =
                vec![contest.win.into(), contest.draw.into(), contest.loss.into()];
            sheet
                .rows
                .push([vec![name(Some(style)).into()], cells.clone()].concat());
            rows.push(Row::new(cells, name(Some(style))).marked(Some(style) == better));
        }

        let title = text!(
            "utakaze-versus-title",
            best = key(better),
            normal = normal.win,
            call = call.win
        );
        let mut answer = Answer::new(
            title,
            Figures {
                normal,
                call,
                best: key(better),
            },
            sheet,
        );
        answer.say(text!(
            "utakaze-versus-setup",
            dice = self.dice,
            against = self.against,
            way = name(Some(their_style))
        ));
        answer.table(text!("utakaze-versus-table"), rows);
        if safer.is_some() && safer != better {
            answer.say(text!("utakaze-versus-safer", way = name(safer)));
        }
        answer.footnotes.push(text!("utakaze-versus-note"));
        Ok(answer)
    }

    fn steps(&self) -> Steps {
        let mut steps = Steps::default();
        steps.add("dice", |by| Self {
            dice: self.dice + by,
            ..*self
        });
        steps.add("against", |by| Self {
            against: self.against + by,
            ..*self
        });
        steps
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        let Ok(pool) = Pool::opposed(self.dice) else {
            return Vec::new();
        };
        super::rolls(rules::Check {
            pool,
            dragon: self.dragon,
            target: None,
            opposed: true,
        })
    }
}
