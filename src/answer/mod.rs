//! Questions, and the figures, tables and hints that answer them. No Markdown and no language.

#[macro_use]
mod text;

mod chart;
mod choices;
mod leads;
mod model;
mod question;
mod refusal;
mod tables;

pub mod assault;
pub mod compare;
pub mod detatoko;
pub mod dx;
pub mod gm;
pub mod palette;
pub mod plain;
pub mod roll;
pub mod suggestions;
pub mod utakaze;

pub use chart::{Bars, Cell, Chart, Grid, Lines, Picture, Scale, Series};
pub use model::{Answer, Block, Detail, Plot, Row, Sheet, Table, Tone};
pub use question::{Ask, Knob, Question, Request, Step};
pub use refusal::Refusal;
pub use tables::round_step;
pub use text::{Text, Value, clip, notation};
