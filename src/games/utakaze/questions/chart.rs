//! `utakaze chart`: the quick-reference sheets.

use super::{REROLLS_SHOWN, key, name};
use crate::answer::question::{Declaration, Route};
use crate::answer::{
    self, Answer, Ask, AskContext, Cell, Detail, Grid, Picture, Refusal, Spreadsheet, Step, Text,
    round_step,
};
use crate::games::utakaze::rules::{BothStyles, DICE, EASIEST, Pool, Style};
use crate::odds::{Chance, Curve, Span};
use serde::Serialize;

const POOLS: Span = Span::new(2, 15);
/// As many as read on a phone; the CSV has the rest.
const DIFFICULTIES: Span = Span::new(EASIEST, 12);

question! {
    route = Route::new("utakaze chart", "uk-chart");
    pub struct ChartSheet {
        dice: Option<i32> = Declaration::number(DICE),
    }
}

#[derive(Default, Serialize)]
struct Figures {
    cells: Vec<CellFigures>,
}

#[derive(Serialize)]
struct CellFigures {
    dice: i32,
    target: i32,
    rerolls: i32,
    normal: Chance,
    call: Chance,
    best: &'static str,
}

/// Every difficulty of every pool, which is more than the grid shows.
#[derive(Default)]
struct Listing {
    figures: Figures,
    rows: Vec<Vec<answer::Value>>,
}

impl Listing {
    fn add(&mut self, dice: i32, both: &BothStyles, most_rerolls: i32) {
        for target in EASIEST..=2 * dice {
            for rerolls in 0..=most_rerolls {
                let normal = both.normal.chance(target).in_tries(rerolls + 1);
                let call = both.call.chance(target).in_tries(rerolls + 1);
                let better = both.better(target);
                self.rows.push(vec![
                    dice.into(),
                    target.into(),
                    rerolls.into(),
                    normal.into(),
                    call.into(),
                    name(better).into(),
                ]);
                self.figures.cells.push(CellFigures {
                    dice,
                    target,
                    rerolls,
                    normal,
                    call,
                    best: key(better),
                });
            }
        }
    }

    fn answer(self, title: Text, caption: Text, grid: Grid) -> Answer {
        let header = [
            text!("column-dice"),
            text!("column-difficulty"),
            text!("column-rerolls"),
            text!("utakaze-normal"),
            text!("utakaze-call"),
            text!("column-better"),
        ];
        let chart = answer::Chart {
            caption,
            picture: Picture::Grid(grid),
        };
        Answer::new(
            title,
            self.figures,
            Detail::Spreadsheet(Spreadsheet::new(header, self.rows), Some(chart)),
        )
    }
}

fn cell(both: &BothStyles, target: i32, rerolls: i32) -> Cell {
    Cell {
        chance: both.best_chance(target).in_tries(rerolls + 1),
        highlighted: both.better(target) == Some(Style::Call),
    }
}

fn every_pool() -> Result<Answer, Refusal> {
    let mut listing = Listing::default();
    let mut grid = Grid {
        columns: DIFFICULTIES
            .values()
            .map(|target| format!("≥{target}"))
            .collect(),
        rows: Vec::new(),
    };
    for dice in POOLS.values() {
        let both = BothStyles::new(Pool::new(dice)?);
        let cells = DIFFICULTIES.values().map(|target| cell(&both, target, 0));
        grid.rows.push((format!("{dice}D"), cells.collect()));
        listing.add(dice, &both, 0);
    }
    Ok(listing.answer(
        text!("utakaze-sheet-title"),
        text!("utakaze-sheet-caption"),
        grid,
    ))
}

fn one_pool(dice: i32) -> Result<Answer, Refusal> {
    let both = BothStyles::new(Pool::new(dice)?);
    let span = both.normal.span().join(both.call.span());
    let mut grid = Grid {
        columns: (0..=REROLLS_SHOWN)
            .map(|rerolls| rerolls.to_string())
            .collect(),
        rows: Vec::new(),
    };
    for target in span.values().step_by(round_step(span, 14) as usize) {
        let cells = (0..=REROLLS_SHOWN).map(|rerolls| cell(&both, target, rerolls));
        grid.rows.push((format!("≥{target}"), cells.collect()));
    }
    let mut listing = Listing::default();
    listing.add(dice, &both, REROLLS_SHOWN);
    let mut answer = listing.answer(
        text!("utakaze-pool-title", dice = dice),
        text!("utakaze-pool-caption"),
        grid,
    );
    answer.footnotes.push(text!("utakaze-note-reroll"));
    Ok(answer)
}

impl Ask for ChartSheet {
    fn answer(&self, _: &AskContext) -> Result<Answer, Refusal> {
        match self.dice {
            Some(dice) => one_pool(dice),
            None => every_pool(),
        }
    }

    fn steps(&self) -> Vec<Step> {
        vec![Step::new("dice")]
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
