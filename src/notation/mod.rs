//! Typed text to checks, in BCDice's notation, and checks back to text.
//!
//! What all games share is read here. Each game's own letters come in its [`Grammar`].

mod arithmetic;
mod characters;
mod check;
mod comment;
mod grammar;
mod keywords;
mod library;
mod line;
mod lists;
mod mistake;
pub mod palette;
mod reader;
mod scanner;
mod variables;

pub use characters::{fold, name_key, read_number, read_numbers, tidy};
pub use check::{Check, GameCheck, Printed, sign_of};
pub use grammar::{Dialect, Grammar, Keyword, Label, Vintage};
pub use keywords::Head;
pub use library::{Library, NAME_LENGTH, Origin, Preset};
pub use line::{Line, REPEATS};
pub use mistake::{Cause, Mistake, Parsed};
pub use reader::Reader;
pub use scanner::Scanner;
pub use variables::{Variable, Variables, may_use_variables};
