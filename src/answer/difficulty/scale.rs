//! The difficulties that a GM chooses among.

use super::party::Party;
use crate::answer::tables::ladder_step;
use crate::odds::limits::TARGET;
use crate::odds::{Grades, Span, last_where};

const COLUMNS: usize = 3;

pub enum Scale {
    /// Any number to reach.
    Numbers {
        /// Where some member's chance visibly changes.
        span: Span,
        /// Where any changes at all.
        whole: Span,
    },
    Grades(Grades),
}

impl Scale {
    pub fn new(party: &Party, grades: Option<Grades>) -> Self {
        if let Some(grades) = grades {
            return Self::Grades(grades);
        }
        let curves = || party.approaches().map(|approach| &approach.curve);
        Self::Numbers {
            span: Span::joining(curves().map(|curve| curve.span())).within(TARGET),
            whole: Span::joining(curves().map(|curve| curve.reach())).within(TARGET),
        }
    }

    pub fn easiest(&self) -> i32 {
        match self {
            Self::Numbers { whole, .. } => whole.low,
            Self::Grades(grades) => grades.usual.first().copied().unwrap_or(grades.limit.min),
        }
    }

    /// For a test that holds up to some difficulty, and at none that is harder.
    pub fn hardest(&self, holds: impl Fn(i32) -> bool) -> Option<i32> {
        match self {
            Self::Numbers { whole, .. } => last_where(*whole, holds),
            Self::Grades(grades) => {
                let passed = grades.usual.partition_point(|&grade| holds(grade));
                grades.usual[..passed].last().copied()
            }
        }
    }

    /// Those worth a row of the full table, the easiest first.
    pub fn listed(&self, focus: i32) -> Vec<i32> {
        match self {
            Self::Numbers { span, .. } => span.including(Some(focus)).values().collect(),
            Self::Grades(Grades { usual, .. }) => {
                let mut listed = [usual, &[focus][..]].concat();
                listed.sort_unstable();
                listed.dedup();
                if !usual.is_sorted() {
                    listed.reverse();
                }
                listed
            }
        }
    }

    /// The focus and its neighbours.
    pub fn columns(&self, focus: i32) -> Vec<i32> {
        if let Self::Numbers { span, whole } = self {
            let step = ladder_step(*span);
            let first = if focus - step < whole.low {
                focus
            } else {
                focus - step
            };
            return vec![first, first + step, first + 2 * step];
        }
        let listed = self.listed(focus);
        let easier = listed.iter().take_while(|&&grade| grade != focus).count();
        let first = easier
            .saturating_sub(1)
            .min(listed.len().saturating_sub(COLUMNS));
        listed.into_iter().skip(first).take(COLUMNS).collect()
    }

    pub fn heading(&self) -> fn(i32) -> String {
        match self {
            Self::Numbers { .. } => |target| format!("≥{target}"),
            Self::Grades(grades) => grades.heading,
        }
    }
}
