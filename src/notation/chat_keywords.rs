//! Telling from conversation what has no dice to show for itself: a table's name, a book's keyword, or a command of BCDice's.

use super::characters::{fold, trim};
use super::chat::{first_word, goes_on_as_sentence, has_digit, has_letter, has_modifier, is_sign};
use super::{Cause, Line, Reader};

/// As the books' tables have them, and as no word of a sentence is typed: `SST`.
fn is_a_keyword(word: &str) -> bool {
    let is_capital = |c: char| fold(c).is_ascii_alphanumeric() && !c.is_lowercase();
    has_letter(word) && word.chars().all(is_capital)
}

/// Whether the words after a keyword are marked as a comment, or are what a Japanese palette calls it.
fn is_a_label(rest: &str) -> bool {
    let is_japanese = !rest.is_ascii() && !rest.starts_with(|c: char| c.is_ascii_alphabetic());
    rest.starts_with(['#', '＃']) || (is_japanese && !goes_on_as_sentence(rest))
}

fn is_typed_as_a_word(text: &str) -> bool {
    text.chars().skip(1).all(|c| c.is_ascii_lowercase())
}

/// `1st`, `3days`, or `10pm then?`
fn is_a_quantity(word: &str, rest: &str) -> bool {
    let word = word.trim_end_matches([',', '.', '?', '!']);
    let unit = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_in_english = ["st", "nd", "rd", "th"].contains(&unit)
        || unit.len() > 3
        || rest.starts_with(|c: char| c.is_ascii_alphabetic());
    unit.len() < word.len() && unit.chars().all(|c| c.is_ascii_lowercase()) && is_in_english
}

pub struct RemoteWord {
    pub text: String,
    /// It has no digit, and so is a command only if all of it is one.
    pub must_match_whole: bool,
    /// False for `set`, which is no secret roll of `ET`.
    pub may_be_secret: bool,
}

impl Reader<'_> {
    /// The first word of a line that may be another program's command, in ASCII. That program's pattern matches
    /// any word that only begins as a command does, so most conversation has to be told apart here.
    pub fn remote_word_in_chat(self, line: &str) -> Option<RemoteWord> {
        let (_, command) = self.after_prefix_words(line);
        let word = first_word(command);
        let rest = trim(&command[word.len()..]);
        let is_ascii = word
            .chars()
            .all(|c| c != 'ー' && (fold(c).is_ascii() || is_sign(c)));
        // A variable may have any name.
        let uses_variable =
            word.contains(['{', '｛']) && word.starts_with(|c| fold(c).is_ascii_alphanumeric());
        if !(is_ascii || uses_variable) || !has_letter(word) || goes_on_as_sentence(rest) {
            return None;
        }
        let must_match_whole = !has_digit(word) && !uses_variable;
        let stands_alone = rest.is_empty() || (is_a_keyword(word) && is_a_label(rest));
        (!is_a_quantity(word, rest) && (stands_alone || !must_match_whole)).then(|| RemoteWord {
            may_be_secret: !is_typed_as_a_word(word),
            text: word.chars().map(fold).collect(),
            must_match_whole,
        })
    }

    /// Its name alone, or with a modifier or a marked comment. `ST シーン表` is a line of a palette, and counts too.
    pub(super) fn is_a_table_in_chat(self, line: &str) -> bool {
        match self.read_table_roll(line) {
            None => self.is_a_books_keyword(line),
            Some(Ok(roll)) if roll.has_bare_comment => {
                is_a_keyword(&roll.typed_name) && is_a_label(&roll.comment)
            }
            // `set` is no secret roll of `ET`.
            Some(Ok(roll)) => !(roll.is_secret && is_typed_as_a_word(line)),
            Some(Err(_)) => has_modifier(line) && !line.contains(char::is_whitespace),
        }
    }

    /// That of a table in the books of the game that is played here, which is answered with how to get it.
    fn is_a_books_keyword(self, line: &str) -> bool {
        let word = first_word(line);
        let (played, rest) = (self.dialect.played, trim(&line[word.len()..]));
        is_a_keyword(word)
            && (rest.is_empty() || is_a_label(rest))
            && Line::parse(word, self.dialect).is_err_and(|mistake| {
                mistake.cause == Cause::BookTable && mistake.game == played.label()
            })
    }
}
