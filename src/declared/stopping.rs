//! When to stop, for a player who wins successes a throw at a time and risks a fumble with each.

use serde::Serialize;

use super::check::DeclaredCheck;
use crate::answer::{Answer, Headings, Row, Text};
use crate::odds::{Chance, Exhausted, Meter};

const MOST_ROWS: usize = 6;

/// What comes of stopping at so many successes.
#[derive(Clone, Copy, Serialize)]
pub struct Stop {
    successes: i32,
    /// Of getting there.
    chance: Chance,
    fumble: Chance,
    /// The average successes, with a fumble's counted as none.
    mean_kept: f64,
}

/// One for each number of successes that can be reached, the fewest first.
pub fn stops(check: &DeclaredCheck, meter: &Meter) -> Result<Vec<Stop>, Exhausted> {
    let mut stops = Vec::new();
    for successes in 1..=check.scored.dice() {
        let stopping = check.scored.with_target(Some(successes));
        let odds = stopping
            .map_or(check.clone(), |scored| check.with(scored))
            .score_odds(meter)?;
        let chance = odds.totals.at_least(successes);
        if chance.is_impossible() {
            break;
        }
        stops.push(Stop {
            successes,
            chance,
            fumble: odds.fumble,
            mean_kept: odds.mean_kept,
        });
    }
    Ok(stops)
}

/// For a player who wants as many as they can get.
pub fn verdict(stops: &[Stop]) -> Option<Text> {
    let last = stops.last()?;
    let best = stops
        .iter()
        .max_by(|first, second| first.mean_kept.total_cmp(&second.mean_kept))?;
    Some(if best.mean_kept > last.mean_kept + 1e-9 {
        text!(
            "stop-early",
            count = best.successes,
            fumble = best.fumble,
            otherwise = last.fumble
        )
    } else {
        text!("stop-when-enough", fumble = last.fumble)
    })
}

pub fn tabulate(stops: &[Stop], focus: Option<i32>, answer: &mut Answer) {
    let row = |stop: &Stop| {
        let cells = vec![
            stop.successes.into(),
            stop.chance.into(),
            stop.fumble.into(),
        ];
        Row::new(cells, "").marked(Some(stop.successes) == focus)
    };
    let headings = Headings::new([
        text!("head-successes"),
        text!("head-chance"),
        text!("head-fumble"),
    ]);
    let first = (focus.unwrap_or(0) as usize)
        .min(stops.len())
        .saturating_sub(MOST_ROWS);
    if !stops.is_empty() {
        answer.table(
            headings.under(text!("stop-table")),
            stops[first..].iter().take(MOST_ROWS).map(row),
        );
    }
}
