//! The full table and the chart behind an answer.

use super::{Chart, Lines, Scale, Series, Text, Value};
use crate::odds::{Chance, Span};

/// The full table behind an answer.
#[derive(Clone)]
pub struct Spreadsheet {
    pub header: Vec<Value>,
    pub rows: Vec<Vec<Value>>,
}

impl Spreadsheet {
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
    /// Charts have no Japanese font, so this is notation, or empty.
    label: String,
    /// Its name in the caption's legend and in the sheet.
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

    fn sheet(&self) -> Spreadsheet {
        const MOST_ROWS: i32 = 250_000;
        let mut header = vec![self.axis.clone().into()];
        header.extend(self.lines.iter().map(|line| line.heading.clone()));
        let mut rows = Vec::new();
        for at in sampled(self.listed, MOST_ROWS) {
            let mut row = vec![at.into()];
            row.extend(self.lines.iter().map(|line| Value::from((line.chance)(at))));
            rows.push(row);
        }
        Spreadsheet { header, rows }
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
        let names = self.lines.iter().map(|line| line.heading.clone());
        let mut chart = Chart::of_lines(self.caption.clone(), lines, names.collect());
        if let Some(mark) = self.mark {
            chart.caption = text!(
                "with-mark",
                caption = chart.caption,
                axis = self.axis.clone(),
                mark = mark
            );
        }
        chart
    }
}

fn sampled(span: Span, most: i32) -> impl Iterator<Item = i32> {
    span.values()
        .step_by((span.high.abs_diff(span.low) / most as u32 + 1) as usize)
}

pub enum Detail {
    Plot(Plot),
    Spreadsheet(Spreadsheet, Option<Chart>),
    /// A sheet that takes some work, and any plot beside it.
    Deferred(Box<dyn Fn() -> Spreadsheet + Send>, Option<Plot>),
}

impl Detail {
    pub fn sheet(&self) -> Spreadsheet {
        match self {
            Self::Plot(plot) => plot.sheet(),
            Self::Spreadsheet(sheet, _) => sheet.clone(),
            Self::Deferred(sheet, _) => sheet(),
        }
    }

    pub fn chart(&self) -> Option<Chart> {
        match self {
            Self::Plot(plot) => Some(plot.chart()),
            Self::Deferred(_, plot) => plot.as_ref().map(Plot::chart),
            Self::Spreadsheet(_, chart) => chart.clone(),
        }
    }

    pub fn has_chart(&self) -> bool {
        !matches!(self, Self::Spreadsheet(_, None) | Self::Deferred(_, None))
    }

    /// The same file, for an answer that has no use or no room for a picture.
    pub fn without_chart(self) -> Self {
        Self::Deferred(Box::new(move || self.sheet()), None)
    }
}

impl From<Plot> for Detail {
    fn from(plot: Plot) -> Self {
        Self::Plot(plot)
    }
}

impl From<Spreadsheet> for Detail {
    fn from(sheet: Spreadsheet) -> Self {
        Self::Spreadsheet(sheet, None)
    }
}
