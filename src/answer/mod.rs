//! Questions, and the figures, tables and hints that answer them. No Markdown, and no words of any language.

#[macro_use]
mod text;
#[macro_use]
mod ask;

mod advise;
pub mod alternatives;
mod both_tails;
pub mod character;
mod chart;
mod compare;
mod context;
mod detail;
mod difficulty;
pub mod glance;
pub mod ladder;
mod language;
pub mod leads;
mod model;
mod offer;
pub mod palette;
pub mod presets;
pub mod question;
pub mod random_table;
pub mod recap;
mod refusal;

pub mod remedy;
pub mod roll;
pub mod suggestions;
mod table;
mod versus;

pub use advise::{Advise, DifficultyTerms, Risk, RollReport};
pub use ask::{Ask, Kind};
pub use chart::{Bars, Cell, Chart, Grid, Lines, Picture, Scale, Series};
pub use compare::Compare;
pub use context::{AskContext, Games};
pub use detail::{Detail, Plot, Spreadsheet};
pub use difficulty::{Difficulty, PARTY};
pub use ladder::round_step;
pub use language::Language;
pub use model::{Answer, Block, EvenOdds, Headline, Judged, Tone};
pub use offer::{Intent, Offer, Offered};
pub use question::{Question, Step};
pub use refusal::Refusal;
pub use table::{Headings, Row, Table};
pub use text::{Text, Value, clip, notation};
pub use versus::Versus;
