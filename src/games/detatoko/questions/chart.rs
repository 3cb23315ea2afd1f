//! `detatoko chart`: the distribution at each rank.

use crate::answer::question::Route;
use crate::answer::{
    self, Answer, Ask, AskContext, Bars, Detail, Headings, Picture, Refusal, Row, Spreadsheet,
    Value,
};
use crate::games::detatoko::rules::{DEFAULT_TARGET, Form, Skill};
use crate::odds::{Chance, Span};
use serde::Serialize;

const RANKS: Span = Span::new(0, 6);
const RESULTS: Span = Span::new(2, 12);

question! {
    route = Route::new("detatoko chart", "ds-chart");
    pub struct ChartSheet {}
}

#[derive(Serialize)]
struct Figures {
    ranks: Vec<RankFigures>,
}

#[derive(Serialize)]
struct RankFigures {
    rank: i32,
    mean: f64,
    sd: f64,
    exactly: Vec<Chance>,
}

impl Ask for ChartSheet {
    fn answer(&self, _: &AskContext) -> Result<Answer, Refusal> {
        let mut bars = Bars {
            columns: RESULTS.values().map(|result| result.to_string()).collect(),
            rows: Vec::new(),
        };
        let mut sheet = Spreadsheet::new(
            [
                text!("column-rank"),
                text!("column-result"),
                text!("column-exactly"),
                text!("column-or-more"),
            ],
            [],
        );
        let mut ranks = Vec::new();
        let mut summary = Vec::new();
        for rank in RANKS.values() {
            let results = Skill::new(rank, 0, 0, Form::Check)?.pairs();
            let exactly: Vec<_> = RESULTS
                .values()
                .map(|result| results.exactly(result))
                .collect();
            for result in RESULTS.values() {
                sheet.rows.push(vec![
                    rank.into(),
                    result.into(),
                    results.exactly(result).into(),
                    results.at_least(result).into(),
                ]);
            }
            summary.push(Row::new(
                vec![
                    rank.into(),
                    results.mean().into(),
                    results.at_least(DEFAULT_TARGET).into(),
                ],
                Value::EMPTY,
            ));
            bars.rows.push((rank.to_string(), exactly.clone()));
            ranks.push(RankFigures {
                rank,
                mean: results.mean(),
                sd: results.standard_deviation(),
                exactly,
            });
        }
        let chart = answer::Chart {
            caption: text!("detatoko-chart-caption"),
            picture: Picture::Bars(bars),
        };
        let mut answer = Answer::new(
            text!("detatoko-chart-title"),
            Figures { ranks },
            Detail::Spreadsheet(sheet, Some(chart)),
        );
        answer.table(
            Headings::new([
                Value::from(text!("head-rank")),
                text!("head-average").into(),
                format!("≥{DEFAULT_TARGET}").into(),
            ]),
            summary,
        );
        Ok(answer)
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
