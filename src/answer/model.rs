//! The shape of every answer.

use super::{Chart, Lines, Picture, Question, Scale, Series, Text, Value};
use crate::odds::{Chance, Outcome, Span};

pub struct Answer {
    /// The verdict.
    pub title: Text,
    pub body: Vec<Block>,
    pub footnotes: Vec<Text>,
    pub tone: Tone,
    /// What `--json` prints.
    pub figures: serde_json::Value,
    pub detail: Detail,
    /// What the player is likely to ask next, with its button's label.
    pub next: Option<(Text, Question)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Neutral,
    Good,
    Bad,
}

pub enum Block {
    Line(Text),
    Table(Table),
    Dice(Outcome),
    /// Several rolls, each with its verdict.
    Repeats(Vec<(Outcome, Value)>),
}

/// Cells are narrow and right-aligned. Words go in a row's label, which comes last, because
/// Discord's code font doesn't keep Japanese at double width.
pub struct Table {
    pub caption: Option<Text>,
    pub rows: Vec<Row>,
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

impl Answer {
    pub fn new(title: Text, figures: serde_json::Value, detail: impl Into<Detail>) -> Self {
        let (body, footnotes) = (Vec::with_capacity(8), Vec::new());
        Self {
            title,
            body,
            footnotes,
            tone: Tone::Neutral,
            figures,
            detail: detail.into(),
            next: None,
        }
    }

    pub fn say(&mut self, line: Text) {
        self.body.push(Block::Line(line));
    }

    pub fn table(&mut self, caption: impl Into<Option<Text>>, rows: impl IntoIterator<Item = Row>) {
        self.body.push(Block::Table(Table {
            caption: caption.into(),
            rows: rows.into_iter().collect(),
        }));
    }
}

/// The full table behind an answer.
#[derive(Clone)]
pub struct Sheet {
    pub header: Vec<Value>,
    pub rows: Vec<Vec<Value>>,
}

impl Sheet {
    pub fn new(
        header: impl IntoIterator<Item = Text>,
        rows: impl IntoIterator<Item = Vec<Value>>,
    ) -> Self {
        Self {
            header: header.into_iter().map(Value::from).collect(),
            rows: rows.into_iter().collect(),
        }
    }
}

/// Chances against a whole number, worked out only when a chart or a sheet is asked for.
pub struct Plot {
    axis: Text,
    caption: Text,
    shown: Span,
    listed: Span,
    mark: Option<i32>,
    lines: Vec<PlotLine>,
}

struct PlotLine {
    /// Charts have no Japanese font, so this is notation.
    label: String,
    heading: Value,
    chance: Box<dyn Fn(i32) -> Chance + Send>,
}

impl Plot {
    pub fn new(axis: Text, caption: Text, shown: Span, mark: Option<i32>) -> Self {
        let shown = shown.including(mark);
        Self {
            axis,
            caption,
            shown,
            listed: shown,
            mark,
            lines: Vec::new(),
        }
    }

    /// Lets the sheet go further than the chart.
    pub fn listing(self, more: Span) -> Self {
        Self {
            listed: self.listed.join(more),
            ..self
        }
    }

    pub fn line(
        &mut self,
        label: String,
        heading: impl Into<Value>,
        chance: impl Fn(i32) -> Chance + Send + 'static,
    ) {
        self.lines.push(PlotLine {
            label,
            heading: heading.into(),
            chance: Box::new(chance),
        });
    }

    fn sheet(&self) -> Sheet {
        const MOST_ROWS: i32 = 250_000;
        let headings = self.lines.iter().map(|line| line.heading.clone());
        let row = |at: i32| {
            [at.into()]
                .into_iter()
                .chain(self.lines.iter().map(|l| (l.chance)(at).into()))
                .collect()
        };
        Sheet {
            header: [self.axis.clone().into()]
                .into_iter()
                .chain(headings)
                .collect(),
            rows: sampled(self.listed, MOST_ROWS).map(row).collect(),
        }
    }

    fn chart(&self) -> Chart {
        // Finer than this, a step would be under a pixel wide.
        const MOST_STEPS: i32 = 640;
        let mut targets: Vec<_> = sampled(self.shown, MOST_STEPS).chain(self.mark).collect();
        targets.sort_unstable();
        targets.dedup();
        let series = self.lines.iter().map(|line| Series {
            label: line.label.clone(),
            steps: targets
                .iter()
                .map(|&at| (at, (line.chance)(at).hit()))
                .collect(),
        });
        let lines = Lines {
            across: self.shown,
            scale: Scale::Percent,
            mark: self.mark,
            series: series.collect(),
        };
        Chart {
            caption: self.caption.clone(),
            picture: Picture::Lines(lines),
        }
    }
}

fn sampled(span: Span, most: i32) -> impl Iterator<Item = i32> {
    span.values()
        .step_by((span.high.abs_diff(span.low) / most as u32 + 1) as usize)
}

pub enum Detail {
    Plot(Plot),
    Sheet(Sheet, Option<Chart>),
    /// A sheet that takes some work, beside a plot.
    Deferred(Box<dyn Fn() -> Sheet + Send>, Plot),
}

impl Detail {
    pub fn sheet(&self) -> Sheet {
        match self {
            Self::Plot(plot) => plot.sheet(),
            Self::Sheet(sheet, _) => sheet.clone(),
            Self::Deferred(sheet, _) => sheet(),
        }
    }

    pub fn chart(&self) -> Option<Chart> {
        match self {
            Self::Plot(plot) | Self::Deferred(_, plot) => Some(plot.chart()),
            Self::Sheet(_, chart) => chart.clone(),
        }
    }

    pub fn has_chart(&self) -> bool {
        !matches!(self, Self::Sheet(_, None))
    }
}

impl From<Plot> for Detail {
    fn from(plot: Plot) -> Self {
        Self::Plot(plot)
    }
}

impl From<Sheet> for Detail {
    fn from(sheet: Sheet) -> Self {
        Self::Sheet(sheet, None)
    }
}
