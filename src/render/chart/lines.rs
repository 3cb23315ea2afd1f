//! Step lines on axes, with the asked target marked.

use super::canvas::{Canvas, Colour, Rect};
use super::font::LARGE;
use super::labels::{self, Path};
use super::{BRIGHT, GREEN, GROUND, MUTED, ORANGE, PINK, RULE, SKY, WIDTH, YELLOW};
use crate::answer::{Lines, Scale, Series, round_step};
use crate::odds::Span;

const COLOURS: [Colour; 6] = [BRIGHT, ORANGE, SKY, PINK, YELLOW, GREEN];

/// Where values fall on the canvas.
struct Frame {
    area: Rect,
    across: Span,
    scale: Scale,
    /// The values at the bottom and the top.
    range: (f64, f64),
}

impl Frame {
    fn new(lines: &Lines, height: i32) -> Self {
        let heights = || {
            lines
                .series
                .iter()
                .flat_map(|series| &series.steps)
                .map(|step| step.1)
        };
        let (least, most) = (
            heights().fold(f64::INFINITY, f64::min),
            heights().fold(0.0, f64::max),
        );
        let range = match lines.scale {
            Scale::Percent => (
                0.0,
                [0.002, 0.01, 0.02, 0.1, 0.2, 0.5]
                    .into_iter()
                    .find(|&top| most <= top)
                    .unwrap_or(1.0),
            ),
            Scale::Logarithmic => (0.8 * least.max(1.0), 1.25 * most.max(2.0)),
        };
        let area = Rect {
            left: 96,
            top: 22,
            right: WIDTH - 14,
            bottom: height - 48,
        };
        Self {
            area,
            across: lines.across,
            scale: lines.scale,
            range,
        }
    }

    /// Each whole number has a step of its own, centred on it.
    fn x(&self, value: f64) -> i32 {
        let (low, high) = (
            f64::from(self.across.low) - 0.5,
            f64::from(self.across.high) + 0.5,
        );
        self.area.left
            + ((value - low) / (high - low) * f64::from(self.area.right - self.area.left)).round()
                as i32
    }

    fn y(&self, value: f64) -> i32 {
        let (bottom, top) = self.range;
        let share = match self.scale {
            Scale::Percent => value / top,
            Scale::Logarithmic => (value.max(bottom) / bottom).ln() / (top / bottom).ln(),
        };
        self.area.bottom - (share * f64::from(self.area.bottom - self.area.top)).round() as i32
    }

    /// The level rules, each with its label.
    fn levels(&self) -> Vec<(f64, String)> {
        let (bottom, top) = self.range;
        match self.scale {
            Scale::Percent => (0..=4)
                .map(|quarter| {
                    let level = top * f64::from(quarter) / 4.0;
                    (
                        level,
                        if quarter % 2 == 0 {
                            format!("{}%", (level * 1e4).round() / 100.0)
                        } else {
                            String::new()
                        },
                    )
                })
                .collect(),
            Scale::Logarithmic => (0..5)
                .flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)))
                .filter(|level| (bottom..=top).contains(level))
                .map(|level| (level, level.to_string()))
                .collect(),
        }
    }

    fn path(&self, series: &Series) -> Path {
        let starts = series
            .steps
            .iter()
            .map(|&(at, height)| (self.x(f64::from(at) - 0.5), self.y(height)));
        Path::new(starts.collect(), self.area.right)
    }

    /// The place of a number under the axis, kept on the canvas.
    fn tick(&self, value: i32) -> Rect {
        let width = LARGE.width(&value.to_string()) + 14;
        let x = self.x(value.into()).min(WIDTH - width / 2 - 2);
        Rect::around((x, self.area.bottom + 27), width, LARGE.height + 12)
    }

    fn draw_axes(&self, canvas: &mut Canvas, mark: Option<i32>) {
        let (area, Span { low, high }) = (self.area, self.across);
        for (level, label) in self.levels() {
            let y = self.y(level);
            canvas.fill(Rect::stroke((area.left, y), (area.right, y), 2), RULE);
            canvas.text(
                (area.left - 10 - LARGE.width(&label) / 2, y),
                &label,
                &LARGE,
                MUTED,
                GROUND,
            );
        }
        let widest = LARGE
            .width(&low.to_string())
            .max(LARGE.width(&high.to_string()));
        let step = round_step(self.across, (area.right - area.left) / (widest + 20));
        let mut previous = None;
        for value in self.across.multiples_of(step) {
            let (x, tick) = (self.x(value.into()), self.tick(value));
            canvas.fill(Rect::stroke((x, area.top), (x, area.bottom + 6), 2), RULE);
            if !mark
                .map(|mark| self.tick(mark))
                .into_iter()
                .chain(previous)
                .any(|other| other.overlaps(tick))
            {
                canvas.text(tick.centre(), &value.to_string(), &LARGE, MUTED, GROUND);
                previous = Some(tick);
            }
        }
    }
}

pub fn draw(lines: &Lines) -> Canvas {
    let crowded = lines.series.len() > COLOURS.len();
    let height = if crowded { 480 } else { 320 };
    let (mut canvas, frame) = (Canvas::new(height), Frame::new(lines, height));
    frame.draw_axes(&mut canvas, lines.mark);
    let mark = lines.mark.map(|mark| {
        let x = frame.x(mark.into());
        for y in (frame.area.top..frame.area.bottom + 10).step_by(14) {
            canvas.fill(Rect::new(x - 1, y, 3, 8), MUTED);
        }
        canvas.plate(frame.tick(mark), &mark.to_string(), &LARGE, GROUND, BRIGHT);
        x
    });

    let paths: Vec<_> = lines
        .series
        .iter()
        .map(|series| frame.path(series))
        .collect();
    let colour = |index: usize| COLOURS[index % COLOURS.len()];
    for (index, path) in paths.iter().enumerate() {
        // The first is the widest, so that it still shows where another runs along it.
        let thickness = if crowded {
            3
        } else if index == 0 {
            7
        } else {
            4
        };
        path.strokes(thickness)
            .for_each(|stroke| canvas.fill(stroke, colour(index)));
    }
    for (x, (index, path)) in mark
        .into_iter()
        .flat_map(|x| paths.iter().enumerate().map(move |entry| (x, entry)))
    {
        let (point, radius) = ((x, path.height_at(x)), if index == 0 { 10 } else { 6 });
        canvas.dot(point, radius + 2, GROUND);
        canvas.dot(point, radius, colour(index));
    }

    let widths: Vec<_> = lines
        .series
        .iter()
        .map(|series| LARGE.width(&series.label) + 8)
        .collect();
    let size = |index: usize| (widths[index], LARGE.height + 10);
    let placed = if crowded {
        labels::on_lines(&paths, size, frame.area)
    } else {
        labels::beside_lines(&paths, size, frame.area, mark)
    };
    for (index, label) in placed.iter().enumerate() {
        canvas.fill(label.leader(), colour(index));
    }
    for (index, (label, series)) in placed.iter().zip(&lines.series).enumerate() {
        let (ink, ground) = if crowded {
            (GROUND, colour(index))
        } else {
            (colour(index), GROUND)
        };
        canvas.plate(label.rect, &series.label, &LARGE, ink, ground);
    }
    canvas
}
