//! `utakaze versus`: an opposed roll, made normally or with a Critical Call.

use super::{key, name};
use crate::answer::{Answer, Ask, Knob, Refusal, Row, Sheet, Text, Value};
use crate::odds::utakaze::{Pool, Style};
use crate::odds::{Check, Contest, utakaze};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::cmp::Ordering;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Versus {
    pub dice: i32,
    pub against: i32,
    pub against_call: bool,
    pub dragon: Option<i32>,
}

impl Versus {
    fn pools(&self) -> Result<(Pool, Pool), Refusal> {
        utakaze::DRAGON_FACE.check_optional(self.dragon)?;
        Ok((Pool::opposed(self.dice)?, Pool::opposed(self.against)?))
    }
}

impl Ask for Versus {
    fn validate(&self) -> Result<(), Refusal> {
        self.pools().map(drop)
    }

    fn answer(&self) -> Result<Answer, Refusal> {
        let (ours, theirs) = self.pools()?;
        let their_style = if self.against_call {
            Style::Call
        } else {
            Style::Normal
        };
        let theirs = theirs.standings(their_style);
        let ways = [Style::Normal, Style::Call]
            .map(|style| (style, ours.standings(style).against(&theirs)));
        let [(_, normal), (_, call)] = ways;
        let by_losses = normal.loss.compare(call.loss);
        let order = call.win.compare(normal.win).then(by_losses);
        let better = match order {
            Ordering::Greater => Some(Style::Call),
            Ordering::Less => Some(Style::Normal),
            Ordering::Equal => None,
        };
        let as_json = |c: Contest| json!({ "win": c.win, "draw": c.draw, "loss": c.loss });
        let figures =
            json!({ "normal": as_json(normal), "call": as_json(call), "best": key(better) });
        let header =
            ["column-way", "column-win", "column-draw", "column-loss"].map(|key| text!(key));
        let rows = ways.map(|(style, c)| {
            vec![
                name(Some(style)).into(),
                c.win.into(),
                c.draw.into(),
                c.loss.into(),
            ]
        });
        let title = text!(
            "utakaze-versus-title",
            best = key(better),
            normal = normal.win,
            call = call.win
        );
        let mut answer = Answer::new(title, figures, Sheet::new(header, rows));
        answer.say(text!(
            "utakaze-versus-setup",
            dice = self.dice,
            against = self.against,
            way = name(Some(their_style))
        ));
        let row = |(style, c): (Style, Contest)| {
            Row::new(
                [c.win, c.draw, c.loss].map(Value::from).into(),
                name(Some(style)),
            )
            .marked(Some(style) == better)
        };
        answer.table(text!("utakaze-versus-table"), ways.map(row));
        if order.is_ne() && by_losses == order.reverse() {
            let safer = if by_losses.is_gt() {
                Style::Call
            } else {
                Style::Normal
            };
            answer.say(text!("utakaze-versus-safer", way = name(Some(safer))));
        }
        answer.footnotes.push(text!("utakaze-versus-note"));
        Ok(answer)
    }

    fn knobs(&mut self) -> Vec<(Knob, &mut i32)> {
        vec![
            (Knob::DICE, &mut self.dice),
            (Knob::AGAINST, &mut self.against),
        ]
    }

    fn rolls(&self) -> Vec<(Text, Check)> {
        let Ok((pool, _)) = self.pools() else {
            return Vec::new();
        };
        super::rolls(utakaze::Check {
            pool,
            dragon: self.dragon,
            target: None,
            opposed: true,
        })
    }
}
