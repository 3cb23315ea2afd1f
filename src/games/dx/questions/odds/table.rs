//! The chance at a few targets, as it is and with each remedy.

use super::study::Study;
use crate::answer::ladder::around;
use crate::answer::{Answer, Headings, Row, Value, round_step};
use crate::odds::{Chance, Curve, Span};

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

/// Whether it is printed as `>99.99`.
fn is_long(chance: Chance) -> bool {
    chance.miss() < 0.0001 && !chance.is_certain()
}

pub fn tabulate(study: &Study, answer: &mut Answer) {
    let targets = targets(study);
    let mut columns = vec![(Value::from(text!("dx-column-now")), &study.tried)];
    columns.extend(study.lower.as_ref().map(|lower| ("C-1".into(), lower)));
    columns.push((format!("+{}D", study.asked.extra_dice).into(), &study.more));
    let leaves_room = |&target: &i32| {
        let mut chances = columns.iter().map(|(_, odds)| odds.chance(target));
        SHORT_TARGETS.values().contains(&target) && !chances.any(is_long)
    };
    if targets.iter().all(leaves_room) {
        columns.push((text!("dx-column-reroll").into(), &study.rerolled));
    }
    let mut headings = vec![Value::from(text!("head-target"))];
    headings.extend(columns.iter().map(|(heading, _)| heading.clone()));
    let mut rows = Vec::new();
    for target in targets {
        let mut cells = vec![target.into()];
        cells.extend(
            columns
                .iter()
                .map(|(_, odds)| Value::BareChance(odds.chance(target))),
        );
        rows.push(Row::new(cells, Value::EMPTY).marked(Some(target) == study.check.target));
    }
    answer.table(Headings::new(headings).under(text!("dx-table")), rows);
}
