//! Where values fall on a line chart, and the rules and numbers that show it.

use super::canvas::{Canvas, WIDTH};
use super::colours::{BRIGHT, GROUND, MUTED, RULE};
use super::font::LARGE;
use super::geometry::Rect;
use super::path::Path;
use crate::answer::{Lines, Scale, Series, round_step};
use crate::odds::Span;

/// The tops that a chart of small chances may have in place of 100%.
const LOW_TOPS: [f64; 6] = [0.002, 0.01, 0.02, 0.1, 0.2, 0.5];

pub struct Axes {
    pub area: Rect,
    across: Span,
    scale: Scale,
    lowest: f64,
    highest: f64,
}

/// A level rule.
struct Level {
    value: f64,
    label: String,
}

impl Axes {
    pub fn new(lines: &Lines, height: i32) -> Self {
        let mut least = f64::INFINITY;
        let mut most = 0.0_f64;
        for series in &lines.series {
            for &(_, value) in &series.steps {
                least = least.min(value);
                most = most.max(value);
            }
        }
        let lowest = match lines.scale {
            Scale::Percent | Scale::Count => 0.0,
            Scale::Logarithmic => 0.8 * least.max(1.0),
        };
        let highest = match lines.scale {
            Scale::Percent => LOW_TOPS.into_iter().find(|&top| most <= top).unwrap_or(1.0),
            Scale::Logarithmic => 1.25 * most.max(2.0),
            Scale::Count => 1.1 * most.max(4.0),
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
            lowest,
            highest,
        }
    }

    /// Each whole number has a step of its own, centred on it.
    pub fn x(&self, value: f64) -> i32 {
        let low = f64::from(self.across.low) - 0.5;
        let high = f64::from(self.across.high) + 0.5;
        let share = (value - low) / (high - low);
        self.area.left + (share * f64::from(self.area.right - self.area.left)).round() as i32
    }

    fn y(&self, value: f64) -> i32 {
        let share = match self.scale {
            Scale::Percent | Scale::Count => value.max(0.0) / self.highest,
            Scale::Logarithmic => {
                (value.max(self.lowest) / self.lowest).ln() / (self.highest / self.lowest).ln()
            }
        };
        self.area.bottom - (share * f64::from(self.area.bottom - self.area.top)).round() as i32
    }

    pub fn path(&self, series: &Series) -> Path {
        let starts = series
            .steps
            .iter()
            .map(|&(at, value)| (self.x(f64::from(at) - 0.5), self.y(value)));
        Path::new(starts.collect(), self.area.right)
    }

    pub fn draw(&self, canvas: &mut Canvas, mark: Option<i32>) {
        self.draw_levels(canvas);
        self.draw_uprights(canvas, mark);
        if let Some(mark) = mark {
            self.draw_mark(canvas, mark);
        }
    }

    fn quarters(&self) -> Vec<Level> {
        let mut levels = Vec::new();
        for quarter in 0..=4 {
            let value = self.highest * f64::from(quarter) / 4.0;
            let label = if quarter % 2 == 0 {
                format!("{}%", (value * 1e4).round() / 100.0)
            } else {
                String::new()
            };
            levels.push(Level { value, label });
        }
        levels
    }

    fn round_numbers(&self) -> Vec<Level> {
        let span = Span::new(0, self.highest as i32);
        let level = |value: i32| Level {
            value: value.into(),
            label: value.to_string(),
        };
        span.multiples_of(round_step(span, 5)).map(level).collect()
    }

    fn ones_twos_and_fives(&self) -> Vec<Level> {
        let mut levels = Vec::new();
        for power in 0..5 {
            for digit in [1.0, 2.0, 5.0] {
                let value = digit * 10_f64.powi(power);
                if (self.lowest..=self.highest).contains(&value) {
                    levels.push(Level {
                        value,
                        label: value.to_string(),
                    });
                }
            }
        }
        levels
    }

    fn draw_levels(&self, canvas: &mut Canvas) {
        let area = self.area;
        let levels = match self.scale {
            Scale::Percent => self.quarters(),
            Scale::Logarithmic => self.ones_twos_and_fives(),
            Scale::Count => self.round_numbers(),
        };
        for level in levels {
            let y = self.y(level.value);
            canvas.fill(Rect::stroke((area.left, y), (area.right, y), 2), RULE);
            let x = area.left - 10 - LARGE.width(&level.label) / 2;
            canvas.text((x, y), &level.label, &LARGE, MUTED, GROUND);
        }
    }

    /// The place of a number under the axis, kept on the canvas.
    fn tick(&self, value: i32) -> Rect {
        let width = LARGE.width(&value.to_string()) + 14;
        let x = self.x(value.into()).min(WIDTH - width / 2 - 2);
        Rect::around((x, self.area.bottom + 27), width, LARGE.height + 12)
    }

    fn draw_uprights(&self, canvas: &mut Canvas, mark: Option<i32>) {
        let area = self.area;
        let ends = [self.across.low.to_string(), self.across.high.to_string()];
        let most_numbers = (area.right - area.left) / (LARGE.widest(ends.iter()) + 20);
        let mut previous: Option<Rect> = None;
        for value in self
            .across
            .multiples_of(round_step(self.across, most_numbers))
        {
            let x = self.x(value.into());
            canvas.fill(Rect::stroke((x, area.top), (x, area.bottom + 6), 2), RULE);
            let tick = self.tick(value);
            let touches_mark = mark.is_some_and(|mark| self.tick(mark).overlaps(tick));
            let touches_previous = previous.is_some_and(|previous| previous.overlaps(tick));
            if !touches_mark && !touches_previous {
                canvas.text(tick.centre(), &value.to_string(), &LARGE, MUTED, GROUND);
                previous = Some(tick);
            }
        }
    }

    fn draw_mark(&self, canvas: &mut Canvas, mark: i32) {
        let x = self.x(mark.into());
        for y in (self.area.top..self.area.bottom + 10).step_by(14) {
            canvas.fill(Rect::new(x - 1, y, 3, 8), MUTED);
        }
        canvas.plate(self.tick(mark), &mark.to_string(), &LARGE, GROUND, BRIGHT);
    }
}
