//! Answers as words, CSV and pictures.

pub mod chart;
pub mod csv;
pub mod emoji;
mod escape;
mod language;
mod numbers;
mod page;
mod session_file;
mod table;
mod throws;
mod wording;

#[cfg(test)]
pub use language::SOURCES;
pub use page::Page;
pub use session_file::{FinishedFile, SessionFile};
pub use wording::Wording;
