//! `dx chart`: the reference sheets for one crit, and for the 50% line.

use serde::Serialize;

use super::common::label;
use crate::answer::question::{Declaration, Named, Route};
use crate::answer::{
    self, Answer, Ask, AskContext, Cell, Detail, Grid, Headings, Lines, Offer, Picture, Plot,
    Refusal, Row, Scale, Series, Spreadsheet, Step, Value,
};
use crate::games::dx::rules::{Achievement, CRIT, DEFAULT_CRIT, Pool};
use crate::odds::{Chance, Span};

const POOLS: [i32; 15] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30, 40, 50];
/// The pools that the curves and the tables in words show.
const SOME_POOLS: [i32; 6] = [1, 3, 5, 10, 20, 50];
const GRID_COLUMNS: i32 = 10;
const MEDIAN_DICE: Span = Span::new(1, 50);
/// The crits that occur in play. The sheet has them all.
const MEDIAN_CRITS: Span = Span::new(6, 10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Odds,
    Median,
    Curves,
}

impl Named for View {
    const NAMES: &[(Self, &str)] = &[
        (Self::Odds, "odds"),
        (Self::Median, "median"),
        (Self::Curves, "curves"),
    ];
}

question! {
    route = Route::new("dx chart", "dx-chart");
    pub struct ChartSheet {
        crit: i32 = Declaration::number(CRIT).or(DEFAULT_CRIT),
        view: View = Declaration::one_of::<View>().or_named("odds"),
    }
}

#[derive(Serialize)]
struct OddsFigures {
    crit: i32,
    pools: Vec<PoolFigures>,
}

#[derive(Serialize)]
struct PoolFigures {
    dice: i32,
    mean: f64,
    median: i32,
}

#[derive(Serialize)]
struct MedianFigures {
    crits: Vec<i32>,
    dice: Vec<i32>,
    /// By dice, and then by crit.
    medians: Vec<Vec<i32>>,
}

fn row_of(numbers: impl IntoIterator<Item = i32>) -> Vec<Value> {
    numbers.into_iter().map(Value::from).collect()
}

/// The highest target passed at least `level` of the time.
fn line(pool: Pool, level: f64) -> i32 {
    Achievement::plain(pool).line(level).unwrap_or(0)
}

/// Round targets, up to where the largest pool has even odds.
fn grid_targets(largest: Pool) -> Vec<i32> {
    if !largest.crit().explodes() {
        return (2..=10).collect();
    }
    let even_odds = line(largest, 0.5);
    let is_enough = |step: &i32| step * GRID_COLUMNS >= even_odds;
    let step = [3, 5, 10, 20].into_iter().find(is_enough).unwrap_or(50);
    (1..=GRID_COLUMNS).map(|column| column * step).collect()
}

fn grid(pools: &[Pool], targets: &[i32]) -> answer::Chart {
    let cell = |chance: Chance| Cell {
        chance,
        highlighted: chance.reaches(0.5),
    };
    let mut rows = Vec::new();
    for pool in pools {
        let cells = targets.iter().map(|&target| cell(pool.chance(target)));
        rows.push((format!("{}D", pool.dice()), cells.collect()));
    }
    answer::Chart {
        caption: text!("dx-grid-caption"),
        picture: Picture::Grid(Grid {
            columns: targets.iter().map(i32::to_string).collect(),
            rows,
        }),
    }
}

fn curves(pools: &[Pool], largest: Pool) -> Plot {
    let span = |level| Span::new(1, line(largest, level) + 2);
    let caption = text!("dx-caption");
    let mut plot =
        Plot::new(text!("dx-column-target"), caption, span(0.08), None).listing(span(1e-4));
    for &pool in pools {
        let name = label(pool);
        plot.line(format!("{}D", pool.dice()), name, move |target| {
            pool.chance(target)
        });
    }
    plot
}

impl ChartSheet {
    fn odds(&self) -> Result<Answer, Refusal> {
        let mut pools = Vec::new();
        for dice in POOLS {
            pools.push(Pool::new(dice, self.crit, 0)?);
        }
        let largest = pools[pools.len() - 1];
        let mut few = pools.clone();
        few.retain(|pool| SOME_POOLS.contains(&pool.dice()));

        let of_pool = |&pool: &Pool| PoolFigures {
            dice: pool.dice(),
            mean: pool.mean(),
            median: line(pool, 0.5),
        };
        let figures = OddsFigures {
            crit: self.crit,
            pools: pools.iter().map(of_pool).collect(),
        };
        let sheet = Detail::from(curves(&pools, largest)).sheet();
        let (chart, other_view, label) = if self.view == View::Curves {
            let chart = Detail::from(curves(&few, largest)).chart();
            (chart, View::Odds, text!("button-grid"))
        } else {
            let chart = grid(&pools, &grid_targets(largest));
            (Some(chart), View::Curves, text!("button-curves"))
        };
        let title = text!("dx-chart-title", crit = self.crit);
        let mut answer = Answer::new(title, figures, Detail::Spreadsheet(sheet, chart));
        let other = Self {
            view: other_view,
            ..*self
        };
        answer.offers.push(Offer::ask(label, other));

        let mut heads = vec![Value::from(text!("head-dice"))];
        heads.extend(["90%", "50%", "10%"].map(Value::from));
        let mut rows = Vec::new();
        for pool in few {
            let lines = [0.9, 0.5, 0.1].map(|level| line(pool, level));
            let cells = row_of([pool.dice()].into_iter().chain(lines));
            rows.push(Row::new(cells, Value::EMPTY));
        }
        answer.table(Headings::new(heads).under(text!("dx-chart-table")), rows);
        Ok(answer)
    }

    fn medians() -> Result<Answer, Refusal> {
        let crits: Vec<_> = (CRIT.min..=10).collect();
        let mut sheet = Spreadsheet::new([text!("column-dice")], []);
        for &crit in &crits {
            sheet.header.push(text!("column-crit", crit = crit).into());
        }
        let mut heads = vec![Value::from(text!("head-dice"))];
        heads.extend(MEDIAN_CRITS.values().map(|crit| format!("C{crit}").into()));
        let mut rows = Vec::new();

        let first_shown = (MEDIAN_CRITS.low - CRIT.min) as usize;
        let mut medians = Vec::new();
        for dice in MEDIAN_DICE.values() {
            let mut by_crit = Vec::new();
            for &crit in &crits {
                by_crit.push(line(Pool::new(dice, crit, 0)?, 0.5));
            }
            sheet.rows.push(row_of([&[dice], &by_crit[..]].concat()));
            if SOME_POOLS.contains(&dice) {
                let cells = row_of([&[dice], &by_crit[first_shown..]].concat());
                rows.push(Row::new(cells, Value::EMPTY));
            }
            medians.push(by_crit);
        }

        let mut series = Vec::new();
        let mut names = Vec::new();
        for (column, &crit) in crits.iter().enumerate().skip(first_shown) {
            let heights = medians.iter().map(|by_crit| f64::from(by_crit[column]));
            series.push(Series {
                label: format!("C{crit}"),
                steps: MEDIAN_DICE.values().zip(heights).collect(),
            });
            names.push(text!("column-crit", crit = crit).into());
        }
        let lines = Lines {
            across: MEDIAN_DICE,
            scale: Scale::Logarithmic,
            mark: None,
            series,
        };
        let chart = answer::Chart::of_lines(text!("dx-median-caption"), lines, names);
        let figures = MedianFigures {
            crits,
            dice: MEDIAN_DICE.values().collect(),
            medians,
        };
        let detail = Detail::Spreadsheet(sheet, Some(chart));
        let mut answer = Answer::new(text!("dx-median-title"), figures, detail);
        answer.table(Headings::new(heads).under(text!("dx-median-table")), rows);
        Ok(answer)
    }
}

impl Ask for ChartSheet {
    fn answer(&self, _: &AskContext) -> Result<Answer, Refusal> {
        match self.view {
            View::Odds | View::Curves => self.odds(),
            View::Median => {
                let mut of_every_crit = Self::medians()?;
                of_every_crit.unused_options.push("crit");
                Ok(of_every_crit)
            }
        }
    }

    fn steps(&self) -> Vec<Step> {
        if self.view == View::Median {
            Vec::new()
        } else {
            vec![Step::new("crit")]
        }
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
