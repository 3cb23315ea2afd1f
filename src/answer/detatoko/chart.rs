//! `detatoko chart`: the distribution at each rank.

use crate::answer::{self, Answer, Ask, Bars, Detail, Picture, Refusal, Row, Sheet, Value};
use crate::odds::Span;
use crate::odds::detatoko::{DEFAULT_TARGET, Form, Skill};
use serde::{Deserialize, Serialize};
use serde_json::json;

const RANKS: Span = Span::new(0, 6);
const RESULTS: Span = Span::new(2, 12);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {}

impl Ask for Chart {
    fn validate(&self) -> Result<(), Refusal> {
        Ok(())
    }

    fn answer(&self) -> Result<Answer, Refusal> {
        let ranks = RANKS
            .values()
            .map(|rank| Ok((rank, Skill::new(rank, 0, 0, Form::Check)?.pairs())));
        let ranks = ranks.collect::<Result<Vec<_>, Refusal>>()?;
        let (mut bars, mut cells, mut figures, mut summary) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (rank, results) in ranks {
            let exactly: Vec<_> = RESULTS
                .values()
                .map(|result| results.exactly(result))
                .collect();
            cells.extend(RESULTS.values().map(|n| {
                vec![
                    rank.into(),
                    n.into(),
                    results.exactly(n).into(),
                    results.at_least(n).into(),
                ]
            }));
            figures.push(json!({ "rank": rank, "mean": results.mean(), "sd": results.standard_deviation(), "exactly": exactly }));
            let line = vec![
                rank.into(),
                results.mean().into(),
                results.at_least(DEFAULT_TARGET).into(),
            ];
            summary.push(Row::new(line, Value::EMPTY));
            bars.push((format!("{rank}DS"), exactly));
        }
        let bars = Bars {
            columns: RESULTS.values().map(|result| result.to_string()).collect(),
            rows: bars,
        };
        let chart = answer::Chart {
            caption: text!("detatoko-chart-caption"),
            picture: Picture::Bars(bars),
        };
        let header = [
            "column-rank",
            "column-result",
            "column-exactly",
            "column-or-more",
        ]
        .map(|key| text!(key));
        let detail = Detail::Sheet(Sheet::new(header, cells), Some(chart));
        let mut answer = Answer::new(
            text!("detatoko-chart-title"),
            json!({ "ranks": figures }),
            detail,
        );
        answer.table(text!("detatoko-chart-table"), summary);
        Ok(answer)
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
