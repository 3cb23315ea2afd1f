//! `dx chart`: the reference sheets for one crit, and for the 50% line.

use crate::answer::{
    self, Answer, Ask, Cell, Detail, Grid, Knob, Lines, Picture, Plot, Refusal, Row, Scale, Series,
    Sheet, Value,
};
use crate::odds::dx::{CRIT, Pool};
use crate::odds::{Chance, Curve, Span};
use serde::{Deserialize, Serialize};
use serde_json::json;

const POOLS: [i32; 15] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30, 40, 50];
const MEDIAN_DICE: Span = Span::new(1, 50);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    Odds,
    Median,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub crit: i32,
    pub view: View,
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
        let lines = pools.iter().map(
            |pool| json!({ "dice": pool.dice(), "mean": pool.mean(), "median": pool.line(0.5) }),
        );
        let figures = json!({ "crit": self.crit, "pools": lines.collect::<Vec<_>>() });
        let mut detail = Detail::from(plot);
        if !largest.crit().explodes() {
            detail = Detail::Sheet(detail.sheet(), Some(grid(&pools)));
        }
        let mut answer = Answer::new(text!("dx-chart-title", crit = self.crit), figures, detail);
        let row = |pool: &Pool| {
            let lines = [0.9, 0.5, 0.1].map(|level| pool.line(level).unwrap_or(0).into());
            Row::new(
                [pool.dice().into()].into_iter().chain(lines).collect(),
                Value::EMPTY,
            )
        };
        let head = Row::new(
            ["DX", "90%", "50%", "10%"].map(Value::from).into(),
            Value::EMPTY,
        );
        let some = pools
            .iter()
            .filter(|pool| [1, 3, 5, 10, 20, 50].contains(&pool.dice()));
        answer.table(
            text!("dx-chart-table"),
            [head].into_iter().chain(some.map(row)),
        );
        Ok(answer)
    }

    fn medians() -> Result<Answer, Refusal> {
        let crits = CRIT.min..=10;
        let by_crit = |dice| {
            crits
                .clone()
                .map(|crit| median(dice, crit))
                .collect::<Result<Vec<_>, _>>()
        };
        let by_dice = MEDIAN_DICE
            .values()
            .map(by_crit)
            .collect::<Result<Vec<_>, _>>()?;
        let rows = || MEDIAN_DICE.values().zip(&by_dice);
        let series = crits.clone().enumerate().map(|(column, crit)| Series {
            label: format!("@{crit}"),
            steps: rows()
                .map(|(dice, medians)| (dice, f64::from(medians[column])))
                .collect(),
        });
        let lines = Lines {
            across: MEDIAN_DICE,
            scale: Scale::Logarithmic,
            mark: None,
            series: series.collect(),
        };
        let chart = answer::Chart {
            caption: text!("dx-median-caption"),
            picture: Picture::Lines(lines),
        };
        let cells = |dice: i32, medians: &[i32]| {
            [dice]
                .iter()
                .chain(medians)
                .map(|&n| Value::from(n))
                .collect::<Vec<_>>()
        };
        let header = [text!("column-dice")]
            .into_iter()
            .chain(crits.clone().map(|crit| text!("column-crit", crit = crit)));
        let sheet = Sheet::new(header, rows().map(|(dice, medians)| cells(dice, medians)));
        let figures = json!({ "crits": crits.clone().collect::<Vec<_>>(), "dice": MEDIAN_DICE.values().collect::<Vec<_>>(), "medians": by_dice });
        let mut answer = Answer::new(
            text!("dx-median-title"),
            figures,
            Detail::Sheet(sheet, Some(chart)),
        );
        let head = Row::new(
            ["DX", "@6", "@7", "@8", "@9", "@10"]
                .map(Value::from)
                .into(),
            Value::EMPTY,
        );
        let some = rows().filter(|(dice, _)| [1, 3, 5, 10, 20, 50].contains(dice));
        let some = some.map(|(dice, medians)| Row::new(cells(dice, &medians[4..]), Value::EMPTY));
        answer.table(None, [head].into_iter().chain(some));
        Ok(answer)
    }
}

impl Ask for Chart {
    fn validate(&self) -> Result<(), Refusal> {
        Ok(CRIT.check(self.crit).map(drop)?)
    }

    fn answer(&self) -> Result<Answer, Refusal> {
        self.validate()?;
        match self.view {
            View::Odds => self.odds(),
            View::Median => Self::medians(),
        }
    }

    fn knobs(&mut self) -> Vec<(Knob, &mut i32)> {
        Vec::from_iter((self.view == View::Odds).then_some((Knob::CRIT, &mut self.crit)))
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
