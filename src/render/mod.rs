//! Answers as words, CSV and pictures.

pub mod chart;
pub mod csv;
mod escape;
mod language;
mod numbers;
mod page;
mod table;
mod throws;
mod wording;

#[cfg(test)]
pub use language::SOURCES;
pub use page::Page;
pub use wording::Wording;
