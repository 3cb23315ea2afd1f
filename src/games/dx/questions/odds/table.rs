//! The chance at a few targets, as it is and with each remedy.

use super::study::Study;
use crate::answer::tables::around;
use crate::answer::{Answer, Row, Value, round_step};
use crate::odds::{Curve, Span};

const ROWS: usize = 5;
/// A phone has no room for longer targets beside four chances.
const SHORT_TARGETS: Span = Span::new(-99, 999);

/// Round the target or, without one, round the even-odds line.
fn targets(study: &Study) -> Vec<i32> {
    let line = |level| study.tried.line(level).unwrap_or(study.span.low);
    let step = round_step(Span::new(line(0.95), line(0.1)), 7);
    let middle = (line(0.5) + step / 2).div_euclid(step) * step;
    let lowest = study.check.pool.modifier() + 2;
    around(
        study.check.target.unwrap_or(middle.max(lowest)),
        step,
        ROWS,
        lowest,
    )
}

pub fn tabulate(study: &Study, answer: &mut Answer) {
    let targets = targets(study);
    let mut columns = vec![(Value::from(text!("dx-column-now")), &study.tried)];
    columns.extend(study.lower.as_ref().map(|lower| ("C-1".into(), lower)));
    columns.push((format!("+{}D", study.asked.extra_dice).into(), &study.more));
    if targets
        .iter()
        .all(|target| SHORT_TARGETS.values().contains(target))
    {
        columns.push((text!("dx-column-reroll").into(), &study.rerolled));
    }
    let mut headings = vec![Value::EMPTY];
    headings.extend(columns.iter().map(|(heading, _)| heading.clone()));
    let mut rows = vec![Row::new(headings, Value::EMPTY)];
    for target in targets {
        let mut cells = vec![target.into()];
        cells.extend(
            columns
                .iter()
                .map(|(_, odds)| Value::BareChance(odds.chance(target))),
        );
        rows.push(Row::new(cells, Value::EMPTY).marked(Some(target) == study.check.target));
    }
    answer.table(text!("dx-table"), rows);
}
