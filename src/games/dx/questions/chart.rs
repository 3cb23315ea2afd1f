//! `dx chart`: the reference sheets for one crit, and for the 50% line.

use crate::answer::question::{Command, Declaration, Named};
use crate::answer::{
    self, Answer, Ask, Cell, Context, Detail, Grid, Lines, Picture, Plot, Refusal, Row, Scale,
    Series, Sheet, Steps, Value,
};
use crate::games::dx::rules::{CRIT, DEFAULT_CRIT, Pool};
use crate::odds::{Chance, Curve, Span};
use serde::Serialize;

const POOLS: [i32; 15] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30, 40, 50];
const MEDIAN_DICE: Span = Span::new(1, 50);

/// The pools that the tables in words show.
const SOME_POOLS: [i32; 6] = [1, 3, 5, 10, 20, 50];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Odds,
    Median,
}

impl Named for View {
    const NAMES: &[(Self, &str)] = &[(Self::Odds, "odds"), (Self::Median, "median")];
}

question! {
    command = Command::new("dx chart", "dx-chart");
    pub struct Chart {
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
    median: Option<i32>,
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

fn median(dice: i32, crit: i32) -> Result<i32, Refusal> {
    Ok(Pool::new(dice, crit, 0)?.line(0.5).unwrap_or(0))
}

/// Without crits every line ends in the same cliff, where no label could tell them apart.
fn grid(pools: &[Pool]) -> answer::Chart {
    let targets = Span::new(2, 10);
    let cell = |chance: Chance| Cell {
        chance,
        highlighted: chance.reaches(0.5),
    };
    let row = |pool: &Pool| {
        (
            format!("{}D", pool.dice()),
            targets
                .values()
                .map(|target| cell(pool.chance(target)))
                .collect(),
        )
    };
    let columns = targets
        .values()
        .map(|target| format!("≥{target}"))
        .collect();
    let grid = Grid {
        columns,
        rows: pools.iter().map(row).collect(),
        legend: ["<50", "≥50"],
    };
    answer::Chart {
        caption: text!("dx-grid-caption"),
        picture: Picture::Grid(grid),
    }
}

impl Chart {
    fn odds(&self) -> Result<Answer, Refusal> {
        let pools = POOLS
            .map(|dice| Pool::new(dice, self.crit, 0))
            .into_iter()
            .collect::<Result<Vec<_>, _>>()?;
        let largest = Pool::new(50, self.crit, 0)?;
        let span = |level| Span::new(1, largest.line(level).unwrap_or(10) + 2);
        let mut plot = Plot::new(
            text!("column-target"),
            text!("dx-chart-caption"),
            span(0.08),
            None,
        )
        .listing(span(1e-4));
        for &pool in &pools {
            plot.line(pool.dice().to_string(), super::label(pool), move |target| {
                pool.chance(target)
            });
        }
        let of_pool = |pool: &Pool| PoolFigures {
            dice: pool.dice(),
            mean: pool.mean(),
            median: pool.line(0.5),
        };
        let figures = OddsFigures {
            crit: self.crit,
            pools: pools.iter().map(of_pool).collect(),
        };
        let mut detail = Detail::from(plot);
        if !largest.crit().explodes() {
            detail = Detail::Sheet(detail.sheet(), Some(grid(&pools)));
        }
        let mut answer = Answer::new(text!("dx-chart-title", crit = self.crit), figures, detail);
        let mut rows = vec![Row::new(
            ["DX", "90%", "50%", "10%"].map(Value::from).into(),
            Value::EMPTY,
        )];
        for pool in pools
            .iter()
            .filter(|pool| SOME_POOLS.contains(&pool.dice()))
        {
            let line = |level| pool.line(level).unwrap_or(0);
            rows.push(Row::new(
                row_of([pool.dice(), line(0.9), line(0.5), line(0.1)]),
                Value::EMPTY,
            ));
        }
        answer.table(text!("dx-chart-table"), rows);
        Ok(answer)
    }

    fn medians() -> Result<Answer, Refusal> {
        let crits: Vec<_> = (CRIT.min..=10).collect();
        let mut sheet = Sheet::new([text!("column-dice")], []);
        let mut series = Vec::new();
        for &crit in &crits {
            sheet.header.push(text!("column-crit", crit = crit).into());
            series.push(Series {
                label: format!("@{crit}"),
                steps: Vec::new(),
            });
        }

        let mut medians = Vec::new();
        let mut rows = vec![Row::new(
            ["DX", "@6", "@7", "@8", "@9", "@10"]
                .map(Value::from)
                .into(),
            Value::EMPTY,
        )];
        for dice in MEDIAN_DICE.values() {
            let by_crit = crits
                .iter()
                .map(|&crit| median(dice, crit))
                .collect::<Result<Vec<_>, _>>()?;
            for (line, &median) in series.iter_mut().zip(&by_crit) {
                line.steps.push((dice, f64::from(median)));
            }
            sheet.rows.push(row_of([&[dice], &by_crit[..]].concat()));
            if SOME_POOLS.contains(&dice) {
                let from_crit_six = &by_crit[4..];
                rows.push(Row::new(
                    row_of([&[dice], from_crit_six].concat()),
                    Value::EMPTY,
                ));
            }
            medians.push(by_crit);
        }

        let lines = Lines {
            across: MEDIAN_DICE,
            scale: Scale::Logarithmic,
            mark: None,
            series,
        };
        let chart = answer::Chart {
            caption: text!("dx-median-caption"),
            picture: Picture::Lines(lines),
        };
        let figures = MedianFigures {
            crits,
            dice: MEDIAN_DICE.values().collect(),
            medians,
        };
        let mut answer = Answer::new(
            text!("dx-median-title"),
            figures,
            Detail::Sheet(sheet, Some(chart)),
        );
        answer.table(None, rows);
        Ok(answer)
    }
}

impl Ask for Chart {
    fn answer(&self, _: &mut Context) -> Result<Answer, Refusal> {
        match self.view {
            View::Odds => self.odds(),
            View::Median => Self::medians(),
        }
    }

    fn steps(&self) -> Steps {
        let mut steps = Steps::default();
        if self.view == View::Odds {
            steps.add("crit", |by| Self {
                crit: self.crit + by,
                ..*self
            });
        }
        steps
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
