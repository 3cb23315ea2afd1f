//! Typed text to checks, in BCDice's notation, and checks back to text.
//!
//! What all games share is read here. Each game's own letters come in its [`Grammar`].

mod alternatives;
mod arithmetic;
mod characters;
mod chat;
mod chat_keywords;
mod check;
mod comment;
pub mod counters;
mod elsewhere;
mod grammar;
mod handful;
mod keywords;
mod line;
mod lists;
mod mentions;
mod mistake;
mod named;
mod opposed;
mod opposed_names;
pub mod palette;
mod preset;
mod printed;
pub mod random_tables;
mod reader;
mod remote;
mod rows;
mod rule_words;
mod scanner;
mod types;
mod variables;
mod words;
mod worked_out;

pub use alternatives::{Alternatives, bare_target_in, without_target};
pub use characters::{
    fold, is_hiragana, is_separator, name_key, read_number, read_numbers, tidy, trim,
};
pub use elsewhere::{in_game, named_game};
pub use line::{CHECK_LENGTH, Line, NAME_LENGTH, REPEATS};
pub use mentions::Reading;
pub use mistake::{Cause, Mistake, Parsed};
pub use named::{Implied, NamedChecks, Names, core_of, is_of_damage};
pub use opposed::Opposed;
pub use preset::{Origin, Preset};
pub use printed::{Printed, sign_of};
pub use reader::Reader;
pub use remote::RemoteCommand;
pub use rows::{BookRow, BookRows, MissingRows, ROW_NUMBER, ROW_VALUE, RowFault, RowsError};
pub use types::{Check, Dialect, GameCheck, Grammar, Head, Keyword, LocalNotation, Scanner};
pub use variables::{Variable, Variables, may_use_variables, references};
pub use words::{GameLabel, Label, Listing, NotationVersion, RuleWord, Takes};
pub use worked_out::worked_out;
