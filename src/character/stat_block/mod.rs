//! Characters and enemies as people type or paste them: `ディアボロス HP180 行動10 攻撃12DX7+4[攻15][範囲]`, or a
//! book's block of several lines.
//!
//! `segments` cuts a text at its line ends and commas, `items` reads the words of each piece, `splitting` decides where
//! one enemy ends and the next begins, and `sheets` makes a sheet of each.

mod block;
mod columns;
mod damage;
mod error;
mod items;
mod names;
mod reader;
mod segments;
mod sheets;
mod splitting;

pub use error::StatBlockError;
pub use reader::StatBlocks;

use super::Sheet;
use super::stats::{self, HP};
use crate::notation::{fold, is_separator, read_number, trim};
use crate::odds::limits::{Limit, OutOfRange};
use block::Block;
use segments::{TIMES, split_outside_brackets};

const LENGTH: Limit = Limit::new("stat-block-length", 0, 6000);
const COPIES: Limit = Limit::new("copies", 1, 20);

/// `エージェント×2` and `Agent x2` are two of them, and `Sphinx3` is one.
fn name_and_copies(name: &str) -> Result<(&str, i32), OutOfRange> {
    let Some((at, sign)) = name.char_indices().rfind(|(_, c)| TIMES.contains(c)) else {
        return Ok((name, 1));
    };
    let (stem, count) = (
        &name[..at],
        name[at + sign.len_utf8()..].trim_end_matches('体'),
    );
    let is_in_word = sign.is_alphabetic() && stem.ends_with(|c| fold(c).is_ascii_alphabetic());
    match read_number(count) {
        Some(count) if !is_in_word && !trim(stem).is_empty() => {
            Ok((trim(stem), COPIES.check(count)?))
        }
        _ => Ok((name, 1)),
    }
}

impl StatBlocks<'_> {
    /// Whether a list is of stat blocks, and not of checks with names.
    pub fn are_in(&self, text: &str) -> bool {
        let words = split_outside_brackets(text, |c| c.is_whitespace() || is_separator(c));
        words.into_iter().take(200).any(|word| {
            let is_value = |c| fold(c).is_ascii_digit() || ":=】".contains(fold(c));
            let label = word.split(is_value).next().unwrap_or_default();
            let kept = stats::meaning(label.trim_start_matches('【'));
            kept == Some(HP) || (kept.is_some() && label.len() < word.len())
        })
    }

    /// A sheet for each, with `×2` written out as `1` and `2` after the name.
    pub fn read_list(&self, text: &str) -> Result<Vec<Sheet>, StatBlockError> {
        LENGTH.check_count(text.chars().count())?;
        let blocks = splitting::split(self.lines_of(text));
        let is_list = blocks.len() > 1;
        let mut sheets = Vec::new();
        for (number, block) in (1..).zip(blocks) {
            let located = |error| {
                if is_list {
                    StatBlockError::InBlock(number, Box::new(error))
                } else {
                    error
                }
            };
            let sheet = self.sheet_of(block).map_err(located)?;
            let (name, copies) = name_and_copies(&sheet.name)?;
            for number in 1..=copies {
                let name = if copies > 1 {
                    format!("{name}{number}")
                } else {
                    name.to_owned()
                };
                sheets.push(Sheet {
                    name,
                    ..sheet.clone()
                });
            }
            COPIES.check_count(sheets.len())?;
        }
        Ok(sheets)
    }

    /// One block, on any number of lines. Without a `name`, it begins with its own.
    pub fn read(&self, text: &str, name: Option<&str>) -> Result<Sheet, StatBlockError> {
        LENGTH.check_count(text.chars().count())?;
        self.sheet_of(Block::of_one(self.lines_of(text), name))
    }
}
