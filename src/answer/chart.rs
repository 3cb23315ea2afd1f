//! What a chart plots. Its words are notation and numbers; the caption has the rest.

use super::{Text, Value};
use crate::odds::{Chance, Span};

#[derive(Clone, Debug)]
pub struct Chart {
    pub caption: Text,
    pub picture: Picture,
}

impl Chart {
    /// Its caption names each line beside a square of its colour. One line needs no name.
    pub fn of_lines(caption: Text, lines: Lines, names: Vec<Value>) -> Self {
        let picture = Picture::Lines(lines);
        if names.len() < 2 {
            return Self { caption, picture };
        }
        let mut legend = Vec::new();
        for (line, name) in names.into_iter().enumerate() {
            legend.push(text!("legend-entry", square = Value::Swatch(line), name = name).into());
        }
        Self {
            caption: text!(
                "with-legend",
                caption = caption,
                legend = Value::Spaced(legend)
            ),
            picture,
        }
    }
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
    /// Whole numbers, from 0.
    Count,
}

#[derive(Clone, Debug)]
pub struct Lines {
    pub across: Span,
    pub scale: Scale,
    /// The target that was asked about.
    pub mark: Option<i32>,
    pub series: Vec<Series>,
}

impl Lines {
    /// The most that a chart may have, each in a colour of its own.
    pub const COLOURS: usize = 6;
}

#[derive(Clone, Debug)]
pub struct Series {
    /// Drawn beside the line, unless it is empty.
    pub label: String,
    /// Ascending; each height holds until the next step.
    pub steps: Vec<(i32, f64)>,
}

/// A table of chances in which each cell is of one of two kinds. Its caption names them: 🟦 and 🟧.
#[derive(Clone, Debug)]
pub struct Grid {
    pub columns: Vec<String>,
    pub rows: Vec<(String, Vec<Cell>)>,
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
