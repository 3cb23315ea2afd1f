//! The difficulties that a GM chooses among.

use super::party::Party;
use crate::answer::ladder::around;
use crate::answer::round_step;
use crate::odds::limits::TARGET;
use crate::odds::{Grades, Span, last_where};

/// Across all that the party can roll. It is fine enough for a GM to choose between neighbours.
const MOST_STEPS: i32 = 30;

pub enum Scale {
    /// Any number to reach.
    Numbers {
        /// Where some member's chance visibly changes.
        span: Span,
        /// Where any changes at all.
        whole: Span,
        usual: Option<i32>,
    },
    Grades(Grades),
}

impl Scale {
    pub fn new(party: &Party, grades: Option<Grades>, usual: Option<i32>) -> Self {
        if let Some(grades) = grades {
            return Self::Grades(grades);
        }
        let curves = || party.approaches().map(|approach| &approach.curve);
        Self::Numbers {
            usual,
            span: Span::joining(curves().map(|curve| curve.span())).within(TARGET),
            whole: Span::joining(curves().map(|curve| curve.reach())).within(TARGET),
        }
    }

    /// The difficulty that holds where the GM names none.
    pub fn usual(&self) -> Option<i32> {
        match self {
            Self::Numbers { usual, .. } => *usual,
            Self::Grades(grades) => Some(grades.ordinary),
        }
    }

    /// The usual difficulty or, in a game that has none, the easiest that takes a roll.
    pub fn fallback(&self) -> i32 {
        match self {
            Self::Numbers { usual, span, .. } => usual.unwrap_or(span.low),
            Self::Grades(grades) => grades.ordinary,
        }
    }

    /// A grade that is easier than the ordinary one is a favour, and no difficulty to suggest.
    pub fn is_favour(&self, target: i32) -> bool {
        let Self::Grades(grades) = self else {
            return false;
        };
        let mut easier = grades
            .usual
            .iter()
            .take_while(|&&grade| grade != grades.ordinary);
        easier.any(|&grade| grade == target)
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

    /// The next harder difficulty, if there is one.
    pub fn after(&self, target: i32) -> Option<i32> {
        match self {
            Self::Numbers { .. } => TARGET.check(target + 1).ok(),
            Self::Grades(Grades { usual, .. }) => usual
                .iter()
                .skip_while(|&&grade| grade != target)
                .nth(1)
                .copied(),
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

    /// The focus and its neighbours, the easiest first. The usual difficulty is always among them.
    pub fn columns(&self, focus: i32, count: usize) -> Vec<i32> {
        let mut columns = match self {
            Self::Numbers { span, whole, .. } => {
                around(focus, round_step(*span, MOST_STEPS), count, whole.low)
            }
            Self::Grades(_) => {
                let listed = self.listed(focus);
                let easier = listed.iter().take_while(|&&grade| grade != focus).count();
                let first = easier
                    .saturating_sub(1)
                    .min(listed.len().saturating_sub(count));
                listed.into_iter().skip(first).take(count).collect()
            }
        };
        if let Some(usual) = self.usual().filter(|usual| !columns.contains(usual)) {
            let is_rising = columns.is_sorted();
            let others = columns.iter_mut().filter(|column| **column != focus);
            if let Some(nearest) = others.min_by_key(|column| column.abs_diff(usual)) {
                *nearest = usual;
            }
            columns.sort_by_key(|&column| if is_rising { column } else { -column });
        }
        columns
    }

    pub fn heading(&self) -> fn(i32) -> String {
        match self {
            Self::Numbers { .. } => |target| format!("≥{target}"),
            Self::Grades(grades) => grades.heading,
        }
    }
}
