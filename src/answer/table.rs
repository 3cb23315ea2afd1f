//! A table of an answer.

use super::{Text, Value};

/// Cells are narrow and right-aligned. Words go in a row's label, which comes last, because
/// Discord's code font doesn't keep Japanese at double width.
pub struct Table {
    pub headings: Headings,
    pub rows: Vec<Row>,
}

/// What stands over the columns: a word for each cell, and one for the labels unless those are bars.
#[derive(Clone)]
pub struct Headings {
    /// A line above the table, for what the headings have no room to say.
    pub caption: Option<Text>,
    pub cells: Vec<Value>,
    pub label: Value,
}

impl Headings {
    pub fn new<T: Into<Value>>(cells: impl IntoIterator<Item = T>) -> Self {
        Self {
            caption: None,
            cells: cells.into_iter().map(Into::into).collect(),
            label: Value::EMPTY,
        }
    }

    /// Heads the labels.
    pub fn then(self, label: impl Into<Value>) -> Self {
        Self {
            label: label.into(),
            ..self
        }
    }

    pub fn under(self, caption: Text) -> Self {
        Self {
            caption: Some(caption),
            ..self
        }
    }
}

pub struct Row {
    pub marked: bool,
    pub cells: Vec<Value>,
    pub label: Value,
}

impl Row {
    pub fn new(cells: Vec<Value>, label: impl Into<Value>) -> Self {
        Self {
            marked: false,
            cells,
            label: label.into(),
        }
    }

    pub fn marked(self, marked: bool) -> Self {
        Self { marked, ..self }
    }
}
