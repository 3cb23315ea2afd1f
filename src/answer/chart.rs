//! What a chart plots. Its words are notation and numbers; the caption has the rest.

use super::Text;
use crate::odds::{Chance, Span};

#[derive(Clone, Debug)]
pub struct Chart {
    pub caption: Text,
    pub picture: Picture,
}

#[derive(Clone, Debug)]
pub enum Picture {
    Lines(Lines),
    Grid(Grid),
    Bars(Bars),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Percent,
    Logarithmic,
}

#[derive(Clone, Debug)]
pub struct Lines {
    pub across: Span,
    pub scale: Scale,
    /// The target that was asked about.
    pub mark: Option<i32>,
    pub series: Vec<Series>,
}

#[derive(Clone, Debug)]
pub struct Series {
    pub label: String,
    /// Ascending; each height holds until the next step.
    pub steps: Vec<(i32, f64)>,
}

/// A table of chances in which each cell is of one of two kinds.
#[derive(Clone, Debug)]
pub struct Grid {
    pub columns: Vec<String>,
    pub rows: Vec<(String, Vec<Cell>)>,
    /// The names of the plain and the highlighted kind.
    pub legend: [&'static str; 2],
}

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub chance: Chance,
    pub highlighted: bool,
}

/// Distributions over the same results, one above another.
#[derive(Clone, Debug)]
pub struct Bars {
    pub columns: Vec<String>,
    pub rows: Vec<(String, Vec<Chance>)>,
}
