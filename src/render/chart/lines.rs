//! Step lines on axes, with the asked target marked.

use super::axes::Axes;
use super::canvas::Canvas;
use super::colours::{BRIGHT, Colour, GREEN, GROUND, ORANGE, PURPLE, SKY, YELLOW};
use super::font::LARGE;
use super::geometry::Size;
use super::labels::{self, Label};
use super::path::Path;
use crate::answer::{Lines, Series};

const HEIGHT: i32 = 280;
const COLOURS: [Colour; Lines::COLOURS] = [BRIGHT, ORANGE, SKY, PURPLE, YELLOW, GREEN];
const SQUARES: [&str; Lines::COLOURS] = ["⬜", "🟧", "🟦", "🟪", "🟨", "🟩"];

/// What stands for a line's colour in a caption.
pub fn square(index: usize) -> &'static str {
    SQUARES[index % SQUARES.len()]
}

pub fn draw(lines: &Lines) -> Canvas {
    let mut canvas = Canvas::new(HEIGHT);
    let axes = Axes::new(lines, HEIGHT);
    axes.draw(&mut canvas, lines.mark);

    let paths: Vec<_> = lines
        .series
        .iter()
        .map(|series| axes.path(series))
        .collect();
    draw_paths(&mut canvas, &paths);
    let mark = lines.mark.map(|mark| axes.x(mark.into()));
    if let Some(x) = mark {
        draw_dots(&mut canvas, &paths, x);
    }

    let sizes: Vec<_> = lines.series.iter().map(label_size).collect();
    let labels = labels::beside_lines(&paths, &sizes, axes.area, mark);
    draw_labels(&mut canvas, &labels, &lines.series);
    canvas
}

fn colour(index: usize) -> Colour {
    COLOURS[index % COLOURS.len()]
}

fn draw_paths(canvas: &mut Canvas, paths: &[Path]) {
    for (index, path) in paths.iter().enumerate() {
        // The first is the widest, so that it still shows where another runs along it.
        let thickness = if index == 0 { 7 } else { 4 };
        for stroke in path.strokes(thickness) {
            canvas.fill(stroke, colour(index));
        }
    }
}

fn draw_dots(canvas: &mut Canvas, paths: &[Path], x: i32) {
    for (index, path) in paths.iter().enumerate() {
        let point = (x, path.height_at(x));
        let radius = if index == 0 { 10 } else { 6 };
        canvas.dot(point, radius + 2, GROUND);
        canvas.dot(point, radius, colour(index));
    }
}

fn label_size(series: &Series) -> Option<Size> {
    if series.label.is_empty() {
        return None;
    }
    Some(Size {
        width: LARGE.width(&series.label) + 8,
        height: LARGE.height + 10,
    })
}

fn draw_labels(canvas: &mut Canvas, labels: &[Label], series: &[Series]) {
    for label in labels {
        canvas.fill(label.leader(), colour(label.line));
    }
    for label in labels {
        let index = label.line;
        let text = &series[index].label;
        canvas.plate(label.rect, text, &LARGE, colour(index), GROUND);
    }
}
