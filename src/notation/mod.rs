//! Typed text to checks, in BCDice's notation, and checks back to text.
//!
//! What all games share is read here. Each game's own letters come in its [`Grammar`].

mod arithmetic;
mod characters;
mod chat;
mod check;
mod comment;
pub mod counters;
mod grammar;
mod keywords;
mod line;
mod lists;
mod mentions;
mod mistake;
mod named;
pub mod palette;
mod preset;
mod reader;
mod rule_words;
mod scanner;
mod variables;

pub use characters::{
    fold, is_hiragana, is_separator, name_key, read_number, read_numbers, tidy, trim,
};
pub use check::{Check, GameCheck, Printed, sign_of};
pub use grammar::{Dialect, Grammar, Keyword, Label, NotationVersion, RuleWord, Takes};
pub use keywords::Head;
pub use line::{CHECK_LENGTH, Line, REPEATS};
pub use mentions::Reading;
pub use mistake::{Cause, Mistake, Parsed};
pub use named::{Implied, NAME_LENGTH, NamedChecks, Names, core_of};
pub use preset::{Origin, Preset};
pub use reader::Reader;
pub use scanner::Scanner;
pub use variables::{Variable, Variables, may_use_variables, references};
