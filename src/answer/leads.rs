//! Which of several chances is highest at which targets.

use super::Value;
use crate::odds::{Chance, Span};

/// The indices of those that share the highest chance; empty if all are level.
pub fn leaders(chances: &[Chance]) -> Vec<usize> {
    let top = chances.iter().copied().fold(Chance::NEVER, Chance::max);
    let leaders: Vec<_> = (0..chances.len())
        .filter(|&index| !top.beats(chances[index]))
        .collect();
    if leaders.len() == chances.len() {
        Vec::new()
    } else {
        leaders
    }
}

/// Consecutive targets with the same leader.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lead<L> {
    pub leader: L,
    pub span: Span,
}

/// The runs of `leader` over `targets`, leaving out targets that have none.
pub fn leads<L: PartialEq>(
    targets: Span,
    mut leader: impl FnMut(i32) -> Option<L>,
) -> Vec<Lead<L>> {
    let mut leads: Vec<Lead<L>> = Vec::new();
    for target in targets.values() {
        let Some(leader) = leader(target) else {
            continue;
        };
        if let Some(last) = leads.last_mut()
            && last.leader == leader
            && last.span.high == target - 1
        {
            last.span.high = target;
        } else {
            leads.push(Lead {
                leader,
                span: Span::new(target, target),
            });
        }
    }
    leads
}

/// Where one of several is ahead of all the rest.
pub struct Stronghold {
    pub contender: usize,
    pub runs: Vec<Span>,
    /// The target at which it is furthest ahead, and by how much.
    pub best_target: i32,
    pub widest_margin: f64,
}

/// One for each contender that is ever ahead by a margin that would show.
pub fn strongholds(targets: Span, chances: impl Fn(i32) -> Vec<Chance>) -> Vec<Stronghold> {
    const VISIBLE: f64 = 1e-4;
    let mut found: Vec<Stronghold> = Vec::new();
    for target in targets.values() {
        let mut chances = chances(target);
        let [contender] = leaders(&chances)[..] else {
            continue;
        };
        let top = chances.swap_remove(contender);
        let margin = top.hit() - chances.into_iter().fold(Chance::NEVER, Chance::max).hit();
        let here = Span::new(target, target);
        let Some(own) = found.iter_mut().find(|each| each.contender == contender) else {
            found.push(Stronghold {
                contender,
                runs: vec![here],
                best_target: target,
                widest_margin: margin,
            });
            continue;
        };
        match own.runs.last_mut() {
            Some(run) if run.high == target - 1 => run.high = target,
            _ => own.runs.push(here),
        }
        if margin > own.widest_margin {
            own.best_target = target;
            own.widest_margin = margin;
        }
    }
    found.retain(|each| each.widest_margin >= VISIBLE);
    found.sort_by_key(|each| each.contender);
    found
}

/// A span in words, open at any end that it shares with `whole`.
pub fn open_ended(span: Span, whole: Span) -> Value {
    match (span.low <= whole.low, span.high >= whole.high) {
        (true, true) => text!("span-all").into(),
        (true, false) => text!("span-up-to", high = span.high).into(),
        (false, true) => text!("span-from", low = span.low).into(),
        (false, false) => span.into(),
    }
}
