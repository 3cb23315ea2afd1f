//! The few rows that are fair to every check.

use super::field::{Field, letters};
use crate::answer::leads::{Stronghold, leaders};
use crate::answer::tables::{ladder, ladder_step};
use crate::answer::{Row, Value};
use crate::odds::{Chance, Span};

/// With more checks than this, each is a row of the table and not a column.
pub const MOST_COLUMNS: usize = 3;
const ROWS: usize = 5;

impl Field<'_> {
    /// Round targets can all favour one check, so each check's own best target is among these, and
    /// none has more than its share while another has targets to show.
    fn fair_targets(&self, strongholds: &[Stronghold], most: usize) -> Vec<i32> {
        let mut wanted: Vec<_> = self.focus.into_iter().collect();
        wanted.extend(strongholds.iter().map(|stronghold| stronghold.best_target));
        // The nearer to even odds, the likelier that someone would set it.
        let remoteness = |target: i32| (Chance::average(&self.chances(target)).hit() - 0.5).abs();
        let half_step = (ladder_step(self.span) / 2).max(1);
        let halves = self.span.multiples_of(half_step).collect();
        for mut round in [ladder(self.span, self.focus), halves] {
            round.sort_by(|&first, &second| remoteness(first).total_cmp(&remoteness(second)));
            wanted.extend(round);
        }

        let leader = |target: i32| leaders(&self.chances(target));
        let fair_share = most.div_ceil(strongholds.len().max(1));
        let mut targets = Vec::new();
        for share in [fair_share, most] {
            for &target in &wanted {
                let alike = targets
                    .iter()
                    .filter(|&&other| leader(other) == leader(target));
                if targets.len() < most && !targets.contains(&target) && alike.count() < share {
                    targets.push(target);
                }
            }
        }
        targets.sort_unstable();
        targets
    }

    pub fn rows(&self, strongholds: &[Stronghold]) -> Vec<Row> {
        let Span { low, high } = self.span;
        if self.contenders.len() <= MOST_COLUMNS && high < 10_000 && low > -1000 {
            return self.rows_by_target(self.fair_targets(strongholds, ROWS));
        }
        let columns = if high < 1_000_000 && low > -100_000 {
            4
        } else {
            2
        };
        self.rows_by_check(self.fair_targets(strongholds, columns))
    }

    fn rows_by_target(&self, targets: Vec<i32>) -> Vec<Row> {
        let mut head = vec![Value::EMPTY];
        head.extend(self.contenders.iter().map(|each| Value::from(each.letter)));
        let mut rows = vec![Row::new(head, Value::EMPTY)];
        for target in targets {
            let chances = self.chances(target);
            let mut cells = vec![target.into()];
            cells.extend(chances.iter().copied().map(Value::BareChance));
            rows.push(
                Row::new(cells, letters(&leaders(&chances))).marked(Some(target) == self.focus),
            );
        }
        rows
    }

    fn rows_by_check(&self, targets: Vec<i32>) -> Vec<Row> {
        let mut head = vec![Value::EMPTY];
        head.extend(targets.iter().copied().map(Value::from));
        let mut rows = vec![Row::new(head, Value::EMPTY)];
        for each in &self.contenders {
            let mut cells = vec![each.letter.into()];
            cells.extend(
                targets
                    .iter()
                    .map(|&target| Value::BareChance(each.curve.chance(target))),
            );
            rows.push(Row::new(cells, Value::EMPTY));
        }
        rows
    }
}
