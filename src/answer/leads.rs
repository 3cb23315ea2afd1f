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

/// A span in words, open at any end that it shares with `whole`.
pub fn open_ended(span: Span, whole: Span) -> Value {
    match (span.low <= whole.low, span.high >= whole.high) {
        (true, true) => text!("span-all").into(),
        (true, false) => text!("span-up-to", high = span.high).into(),
        (false, true) => text!("span-from", low = span.low).into(),
        (false, false) => span.into(),
    }
}
