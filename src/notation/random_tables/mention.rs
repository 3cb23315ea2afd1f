//! A table's name in what a player types: `天気表`, `x3 S天気表+1 # 明日`.

use std::sync::Arc;

use super::table::RandomTable;
use crate::notation::line::check_length;
use crate::notation::mentions::{Fit, may_follow_name};
use crate::notation::{Cause, Parsed, Reader, Scanner, comment, fold, named_game, trim};
use crate::odds::limits::MODIFIER;

pub struct TableRoll {
    pub table: Arc<RandomTable>,
    pub is_secret: bool,
    pub repeats: i32,
    pub modifier: i32,
    pub comment: String,
    /// What was typed as its name.
    pub typed_name: String,
    /// Whether its comment has no `#`, and so could be the rest of a sentence.
    pub has_bare_comment: bool,
}

impl<'a> Reader<'a> {
    /// The table with the longest name that the text begins with, and the length of that name.
    fn table_at_start(self, text: &str) -> Option<(&'a Arc<RandomTable>, usize)> {
        let characters = text.char_indices().chain([(text.len(), ' ')]);
        characters
            .take(self.tables.longest_typed() + 1)
            .filter(|&(end, c)| end > 0 && may_follow_name(c))
            .filter_map(|(end, _)| Some((self.tables.called(&text[..end])?, end)))
            .last()
    }

    /// `None` unless the text begins with a table's name. A character's name and a preset's come before it,
    /// and so does a check that the table's name is only the start of, such as `AT+5>=15`.
    pub fn read_table_roll(self, text: &str) -> Option<Parsed<TableRoll>> {
        if self.tables.is_empty() {
            return None;
        }
        let text = named_game(text, self.dialect).map_or(text, |(_, rest)| rest);
        let text = trim(text).trim_matches('`');
        // A whole name is tried first, so `SST` is no secret `ST` where there are both.
        let has_prefix = text.starts_with(|c| "SXR*".contains(fold(c)));
        let mut starts = self
            .each_prefix(text)
            .take(if has_prefix { usize::MAX } else { 1 });
        let (prefixes, start, (table, length)) = starts.find_map(|(prefixes, start)| {
            Some((prefixes, start, self.table_at_start(&text[start..])?))
        })?;
        let end = start + length;
        if self
            .find_name(text, Fit::WholeName)
            .is_some_and(|name| name.end >= end)
        {
            return None;
        }
        let read = || {
            check_length(text, self.dialect)?;
            let expanded = format!("{}{}", &text[..end], self.expand(&text[end..])?);
            let mut scanner = Scanner::new(&expanded, self.dialect.playing_default());
            scanner.seek(end);
            let at = scanner.position;
            let modifier = scanner.within(MODIFIER, Scanner::modifier)?;
            if modifier != 0 && !table.takes_a_modifier() {
                return Err(scanner.mistake_at(at, Cause::Named("table-modifier")));
            }
            let rest = trim(scanner.rest());
            Ok(TableRoll {
                table: Arc::clone(table),
                is_secret: prefixes.secret,
                repeats: prefixes.repeats.unwrap_or(1),
                modifier,
                typed_name: text[start..end].to_owned(),
                has_bare_comment: !rest.is_empty() && !rest.starts_with(['#', '＃']),
                comment: comment::read(&mut scanner)?,
            })
        };
        match read() {
            Err(_) if self.read_typed_formula(text).is_ok() => None,
            read => Some(read),
        }
    }
}
