//! Questions, and the figures, tables and hints that answer them. No Markdown and no language.

#[macro_use]
mod text;
#[macro_use]
pub mod question;

mod advise;
pub mod alternatives;
mod catalog;
pub mod character;
mod chart;
mod compare;
mod context;
mod detail;
mod difficulty;
pub mod glance;
pub mod leads;
mod model;
pub mod palette;
pub mod presets;
mod refusal;
mod request;
pub mod roll;
pub mod suggestions;
pub mod tables;

pub use advise::{Advise, Risk};
pub use catalog::{Catalog, Game};
pub use chart::{Bars, Cell, Chart, Grid, Lines, Picture, Scale, Series};
pub use context::Context;
pub use detail::{Detail, Plot, Spreadsheet};
pub use difficulty::PARTY;
pub use model::{Answer, Block, Row, Table, Tone};
pub use question::{Ask, Direction, Offer, Question, Steps};
pub use refusal::Refusal;
pub use request::{Request, Subject};
pub use tables::round_step;
pub use text::{Text, Value, clip, notation};
