//! `utakaze chart`: the quick-reference sheets.

use super::{REROLLS_SHOWN, key, name};
use crate::answer::tables::round_step;
use crate::answer::{self, Answer, Ask, Cell, Detail, Grid, Knob, Picture, Refusal, Sheet, Text};
use crate::odds::utakaze::{Choice, EASIEST, Pool, Style};
use crate::odds::{Curve, Span};
use serde::{Deserialize, Serialize};
use serde_json::json;

const POOLS: Span = Span::new(2, 15);
/// As many as read on a phone; the CSV has the rest.
const DIFFICULTIES: Span = Span::new(EASIEST, 12);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub dice: Option<i32>,
}

fn cell(choice: &Choice, target: i32, rerolls: i32) -> Cell {
    let highlighted = choice.better(target) == Some(Style::Call);
    Cell {
        chance: choice.best_chance(target).in_tries(rerolls + 1),
        highlighted,
    }
}

/// The answer for a grid, with every difficulty of every pool behind it.
fn sheet(
    title: Text,
    caption: Text,
    grid: Grid,
    pools: &[(i32, Choice)],
    most_rerolls: i32,
) -> Answer {
    let (mut rows, mut cells) = (Vec::new(), Vec::new());
    for (dice, choice) in pools {
        for (target, rerolls) in
            (EASIEST..=2 * dice).flat_map(|target| (0..=most_rerolls).map(move |r| (target, r)))
        {
            let [normal, call] =
                [&choice.normal, &choice.call].map(|way| way.chance(target).in_tries(rerolls + 1));
            let better = choice.better(target);
            rows.push(vec![
                (*dice).into(),
                target.into(),
                rerolls.into(),
                normal.into(),
                call.into(),
                name(better).into(),
            ]);
            cells.push(json!({ "dice": dice, "target": target, "rerolls": rerolls, "normal": normal, "call": call, "best": key(better) }));
        }
    }
    let header = [
        "column-dice",
        "column-difficulty",
        "column-rerolls",
        "utakaze-normal",
        "utakaze-call",
        "column-better",
    ];
    let chart = answer::Chart {
        caption,
        picture: Picture::Grid(grid),
    };
    Answer::new(
        title,
        json!({ "cells": cells }),
        Detail::Sheet(Sheet::new(header.map(|key| text!(key)), rows), Some(chart)),
    )
}

impl Ask for Chart {
    fn validate(&self) -> Result<(), Refusal> {
        Ok(self.dice.map(Pool::new).transpose().map(drop)?)
    }

    fn answer(&self) -> Result<Answer, Refusal> {
        let legend = ["UK", "UK@"];
        let Some(dice) = self.dice else {
            let pools = POOLS
                .values()
                .map(|dice| Ok((dice, Choice::new(Pool::new(dice)?))));
            let pools = pools.collect::<Result<Vec<_>, Refusal>>()?;
            let row = |(dice, choice): &(i32, Choice)| {
                (
                    format!("{dice}D"),
                    DIFFICULTIES
                        .values()
                        .map(|target| cell(choice, target, 0))
                        .collect(),
                )
            };
            let columns = DIFFICULTIES
                .values()
                .map(|target| format!("≥{target}"))
                .collect();
            let grid = Grid {
                columns,
                rows: pools.iter().map(row).collect(),
                legend,
            };
            return Ok(sheet(
                text!("utakaze-sheet-title"),
                text!("utakaze-sheet-caption"),
                grid,
                &pools,
                0,
            ));
        };
        let choice = Choice::new(Pool::new(dice)?);
        let span = choice.normal.span().join(choice.call.span());
        let row = |target| {
            (
                format!("≥{target}"),
                (0..=REROLLS_SHOWN)
                    .map(|rerolls| cell(&choice, target, rerolls))
                    .collect(),
            )
        };
        let rows = span
            .values()
            .step_by(round_step(span, 14) as usize)
            .map(row)
            .collect();
        let grid = Grid {
            columns: (0..=REROLLS_SHOWN)
                .map(|rerolls| format!("↻{rerolls}"))
                .collect(),
            rows,
            legend,
        };
        let (title, caption) = (
            text!("utakaze-pool-title", dice = dice),
            text!("utakaze-pool-caption"),
        );
        let mut answer = sheet(title, caption, grid, &[(dice, choice)], REROLLS_SHOWN);
        answer.footnotes.push(text!("utakaze-note-reroll"));
        Ok(answer)
    }

    fn knobs(&mut self) -> Vec<(Knob, &mut i32)> {
        Vec::from_iter(self.dice.as_mut().map(|dice| (Knob::DICE, dice)))
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
