//! Choosing the few targets that a table shows.

use super::{Row, Value};
use crate::odds::{Chance, Span};

/// The smallest of 1, 2, 5, 10, 20, ... that crosses `span` in at most `most` steps.
pub fn round_step(span: Span, most: i32) -> i32 {
    let width = i64::from(span.high) - i64::from(span.low);
    let steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
    steps
        .into_iter()
        .find(|&step| width <= i64::from(step) * i64::from(most))
        .unwrap_or(1_000_000_000)
}

pub fn ladder_step(span: Span) -> i32 {
    round_step(span, 13)
}

/// Round targets across `span`. With a `focus`, that one and its six nearest.
pub fn ladder(span: Span, focus: Option<i32>) -> Vec<i32> {
    let step = ladder_step(span);
    let mut targets: Vec<_> = span.multiples_of(step).collect();
    if let Some(focus) = focus {
        targets.retain(|&target| target != focus);
        targets.sort_by_key(|target| target.abs_diff(focus));
        targets.truncate(6);
        targets.push(focus);
        targets.sort_unstable();
    }
    targets
}

/// A row for each target of the ladder: its chance, and a bar.
pub fn chance_rows(
    span: Span,
    focus: Option<i32>,
    chance: impl Fn(i32) -> Chance,
) -> impl Iterator<Item = Row> {
    ladder(span, focus).into_iter().map(move |target| {
        let chance = chance(target);
        Row::new(vec![target.into(), chance.into()], Value::Bar(chance.hit()))
            .marked(Some(target) == focus)
    })
}

/// `count` targets in order: `centre`, and the multiples of `step` nearest to it, none under `lowest`.
pub fn around(centre: i32, step: i32, count: usize, lowest: i32) -> Vec<i32> {
    let next_below = (centre - 1).div_euclid(step) * step;
    let next_above = (centre.div_euclid(step) + 1) * step;
    let below = (0..)
        .map(|rung| next_below - rung * step)
        .take((count - 1) / 2);
    let mut targets: Vec<_> = below.filter(|&target| target >= lowest).collect();
    targets.reverse();
    targets.push(centre);
    targets.extend(
        (0..)
            .map(|rung| next_above + rung * step)
            .take(count - targets.len()),
    );
    targets
}
