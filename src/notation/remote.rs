//! A command that another program is to roll. All that is known of it here is where it ends.

use super::characters::{fold, trim, without_backticks};
use super::line::{Prefixes, check_length};
use super::{Cause, Parsed, Reader, Scanner, comment, references};

#[derive(Debug, PartialEq)]
pub struct RemoteCommand {
    /// In ASCII, with its variables filled in. An `S` at its start is still a part of it.
    pub text: String,
    /// An `S` stood apart from it, as in `S x3 ET`.
    pub is_secret: bool,
    pub repeats: i32,
    pub comment: String,
}

/// As it would be typed on an ASCII keyboard, in its own letter case. `None` for what can't be.
fn in_ascii(c: char) -> Option<String> {
    match fold(c) {
        '≥' => Some(">=".to_owned()),
        '≤' => Some("<=".to_owned()),
        folded if !folded.is_ascii_graphic() => None,
        folded if c.is_lowercase() => Some(folded.to_ascii_lowercase().into()),
        folded => Some(folded.into()),
    }
}

/// Commands have a `#` before a number or a letter. Before a word, it opens a comment.
fn before_comment(text: &str) -> &str {
    let opens_comment = |&(at, mark): &(usize, &str)| {
        let mut word = text[at + mark.len()..]
            .chars()
            .take_while(|c| c.is_alphabetic());
        word.clone().count() > 2 || word.any(|c| !fold(c).is_ascii())
    };
    let comment = text.match_indices(['#', '＃']).find(opens_comment);
    comment.map_or(text, |(at, _)| &text[..at])
}

impl Reader<'_> {
    /// Any `x3` or `S` that is a word of its own, and what follows.
    pub(super) fn after_prefix_words(self, text: &str) -> (Prefixes, &str) {
        let after_spaces = |(_, start): &(Prefixes, usize)| {
            text[..*start].ends_with(char::is_whitespace) && *start < text.len()
        };
        let has_prefix = text.starts_with(|c| "SXR".contains(fold(c)));
        match has_prefix.then(|| self.each_prefix(text).filter(after_spaces).last()) {
            Some(Some((prefixes, start))) => (prefixes, trim(&text[start..])),
            _ => (Prefixes::default(), text),
        }
    }

    /// `None` unless the text begins with a word in ASCII.
    pub fn read_remote(self, text: &str) -> Option<Parsed<RemoteCommand>> {
        let text = without_backticks(text);
        let (prefixes, rest) = self.after_prefix_words(&text);
        in_ascii(rest.chars().next()?)?;
        let read = || {
            let expanded = self.expand(rest)?;
            check_length(&expanded, self.dialect)?;
            let mut scanner = Scanner::new(&expanded, self.dialect);
            if let Some(name) = references(&expanded).next() {
                return Err(scanner.mistake(Cause::UnsetVariable(name.to_owned())));
            }
            let characters: Vec<_> = before_comment(&expanded)
                .chars()
                .map_while(in_ascii)
                .collect();
            let end = expanded.char_indices().nth(characters.len());
            scanner.seek(end.map_or(expanded.len(), |(at, _)| at));
            Ok(RemoteCommand {
                text: characters.concat(),
                is_secret: prefixes.secret,
                repeats: prefixes.repeats.unwrap_or(1),
                comment: comment::read(&mut scanner)?,
            })
        };
        Some(read())
    }
}
