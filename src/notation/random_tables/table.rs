//! A table that has been read and found whole, and a group's tables by their names.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use crate::notation::characters::borrowed_key;
use crate::notation::{Dialect, NotationVersion, Parsed, Scanner, name_key};
use crate::odds::expression::Expr;

/// This is stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RandomTable {
    pub name: String,
    /// Where its name is a keyword, such as `ST`: what it is shown as, and may be rolled by too.
    pub title: Option<String>,
    /// Ordinary dice, in the notation of `version`.
    pub dice: String,
    pub version: NotationVersion,
    /// The lowest first. Each result of the dice is in exactly one.
    pub rows: Vec<TableRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRow {
    pub low: i32,
    pub high: i32,
    /// It may have line breaks.
    pub text: String,
}

impl TableRow {
    /// `7`, or `2-4`.
    pub fn label(&self) -> String {
        match (self.low, self.high) {
            (low, high) if low == high => low.to_string(),
            (low @ 0.., high) => format!("{low}-{high}"),
            (low, high) => format!("{low}~{high}"),
        }
    }
}

impl RandomTable {
    pub fn shown_name(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.name)
    }

    /// They are the same in every game's channel.
    pub fn expr(&self, dialect: Dialect) -> Parsed<Expr> {
        let dialect = dialect.playing_default().of_version(self.version);
        Scanner::new(&self.dice, dialect).sum()
    }

    /// Otherwise a result could be moved to between two rows, as a D66's 16 would be by +1.
    pub fn takes_a_modifier(&self) -> bool {
        self.rows
            .windows(2)
            .all(|pair| pair[0].high + 1 == pair[1].low)
    }

    /// A result past either end takes the row at that end.
    pub fn position_of(&self, result: i32) -> usize {
        let below = self.rows.partition_point(|row| row.high < result);
        below.min(self.rows.len().saturating_sub(1))
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let rows = self.rows.iter().map(|row| 40 + row.text.len());
        200 + rows.sum::<usize>()
    }
}

/// In BCDice's format, which reads back as the same table.
impl fmt::Display for RandomTable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(title) = &self.title {
            writeln!(out, "{title}")?;
        }
        writeln!(out, "{}\n{}", self.name, self.dice)?;
        for row in &self.rows {
            writeln!(out, "{}:{}", row.label(), row.text.replace('\n', "\\n"))?;
        }
        Ok(())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RandomTables {
    /// By `name_key`.
    tables: HashMap<String, Arc<RandomTable>>,
    /// The same by their titles, which come after any name.
    titled: HashMap<String, Arc<RandomTable>>,
    /// The characters in the longest name.
    longest: usize,
}

impl RandomTables {
    pub fn none() -> &'static Self {
        static NONE: LazyLock<RandomTables> = LazyLock::new(RandomTables::default);
        &NONE
    }

    pub fn is_empty(&self) -> bool {
        self.tables.is_empty()
    }

    pub fn called(&self, name: &str) -> Option<&Arc<RandomTable>> {
        let key = borrowed_key(name);
        self.tables.get(&*key).or_else(|| self.titled.get(&*key))
    }

    /// In the order of their names.
    pub fn listed(&self) -> Vec<&RandomTable> {
        let mut tables: Vec<_> = self.tables.iter().collect();
        tables.sort_by_key(|&(key, _)| key);
        tables.into_iter().map(|(_, table)| &**table).collect()
    }

    /// Those whose names hold `part`.
    pub fn holding(&self, part: &str) -> Vec<&RandomTable> {
        let part = name_key(part);
        let mut tables = self.listed();
        let holds = |name: &str| borrowed_key(name).contains(&part);
        tables.retain(|table| holds(&table.name) || holds(table.shown_name()));
        tables
    }

    /// No text of more characters is a name. Half-width kana take up to two for each of a name's.
    pub(super) fn longest_typed(&self) -> usize {
        2 * self.longest
    }
}

/// Of two with one name, the later is kept.
impl FromIterator<RandomTable> for RandomTables {
    fn from_iter<I: IntoIterator<Item = RandomTable>>(tables: I) -> Self {
        let mut all = Self::default();
        for table in tables {
            let table = Arc::new(table);
            for name in [&table.name, table.shown_name()] {
                all.longest = all.longest.max(name.chars().count());
            }
            all.titled.extend(
                table
                    .title
                    .as_ref()
                    .map(|title| (name_key(title), Arc::clone(&table))),
            );
            all.tables.insert(name_key(&table.name), table);
        }
        all
    }
}
