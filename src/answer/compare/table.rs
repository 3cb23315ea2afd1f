//! The few rows that are fair to every check.

use super::field::{Field, letters};
use crate::answer::ladder::{ladder, ladder_step};
use crate::answer::leads::{Stronghold, leaders};
use crate::answer::{Headings, Row, Table, Text, Value};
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

    /// `targets` heads the column of targets, in a table that has one.
    pub fn table(&self, strongholds: &[Stronghold], targets: Text, caption: Text) -> Table {
        let Span { low, high } = self.span;
        let are_short = high < 10_000 && low > -1000;
        let mut table = if self.contenders.len() <= MOST_COLUMNS && are_short {
            self.by_target(self.fair_targets(strongholds, ROWS), targets)
        } else {
            let columns = if are_short { 4 } else { 2 };
            self.by_check(self.fair_targets(strongholds, columns))
        };
        table.headings.caption = Some(caption);
        table
    }

    fn by_target(&self, targets: Vec<i32>, heading: Text) -> Table {
        let mut head = vec![Value::from(heading)];
        head.extend(self.contenders.iter().map(|each| Value::from(each.letter)));
        let mut rows = Vec::new();
        for target in targets {
            let chances = self.chances(target);
            let mut cells = vec![target.into()];
            cells.extend(chances.iter().copied().map(Value::BareChance));
            rows.push(
                Row::new(cells, letters(&leaders(&chances))).marked(Some(target) == self.focus),
            );
        }
        let headings = Headings::new(head).then(text!("head-best"));
        Table { headings, rows }
    }

    fn by_check(&self, targets: Vec<i32>) -> Table {
        let headings = Headings::new(targets.iter().copied()).then(text!("head-check"));
        let mut rows = Vec::new();
        for each in &self.contenders {
            let cell = |&target: &i32| Value::BareChance(each.curve.chance(target));
            rows.push(Row::new(targets.iter().map(cell).collect(), each.letter));
        }
        Table { headings, rows }
    }
}
