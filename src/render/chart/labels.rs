//! Finding room for each line's label.

use super::canvas::Rect;

type Point = (i32, i32);

/// A step line in pixels.
pub struct Path {
    /// Where each level stretch begins, from left to right.
    starts: Vec<Point>,
    /// The height at each pixel, from the canvas's left edge to the line's end.
    heights: Vec<i32>,
}

impl Path {
    pub fn new(mut starts: Vec<Point>, end: i32) -> Self {
        starts.dedup_by_key(|start| start.1);
        let mut heights = Vec::with_capacity(end as usize);
        for (index, &(_, y)) in starts.iter().enumerate() {
            heights.resize(
                starts.get(index + 1).map_or(end, |next| next.0.max(0)) as usize,
                y,
            );
        }
        Self { starts, heights }
    }

    pub fn height_at(&self, x: i32) -> i32 {
        self.heights
            .get(x.max(0) as usize)
            .or(self.heights.last())
            .copied()
            .unwrap_or(0)
    }

    /// How far above or below the point the line passes, within a few pixels to either side.
    fn distance_to(&self, (x, y): Point) -> i32 {
        let (before, after) = (self.height_at(x - 4), self.height_at(x + 4));
        (y - y.clamp(before.min(after), before.max(after))).abs()
    }

    pub fn strokes(&self, thickness: i32) -> impl Iterator<Item = Rect> {
        self.starts
            .iter()
            .enumerate()
            .flat_map(move |(index, &(x, y))| {
                let next = self
                    .starts
                    .get(index + 1)
                    .copied()
                    .unwrap_or((self.heights.len() as i32, y));
                [
                    Rect::stroke((x, y), (next.0, y), thickness),
                    Rect::stroke((next.0, y), next, thickness),
                ]
            })
    }

    /// Points along the line, about `spacing` apart.
    fn points(&self, spacing: usize) -> impl Iterator<Item = Point> {
        let pixels = |line: Rect| {
            (line.left..line.right).flat_map(move |x| (line.top..line.bottom).map(move |y| (x, y)))
        };
        self.strokes(1).flat_map(pixels).step_by(spacing)
    }
}

pub struct Label {
    pub rect: Rect,
    /// The point on the line that it names.
    anchor: Point,
}

impl Label {
    /// From the line straight up or down to the label.
    pub fn leader(&self) -> Rect {
        let (x, y) = self.anchor;
        Rect::stroke((x, y), (x, y.clamp(self.rect.top, self.rect.bottom)), 2)
    }
}

/// How much ink lies in any rectangle, from a coarse table of running sums.
struct Ink {
    columns: i32,
    rows: i32,
    sums: Vec<i32>,
}

impl Ink {
    const CELL: i32 = 6;

    fn new(area: Rect, strokes: impl Iterator<Item = Rect>) -> Self {
        let (columns, rows) = (area.right / Self::CELL + 3, area.bottom / Self::CELL + 3);
        let mut ink = Self {
            columns,
            rows,
            sums: vec![0; (columns * rows) as usize],
        };
        for stroke in strokes {
            let cells = ink.cells(stroke);
            for y in cells.top..cells.bottom {
                ink.sums[(y * columns + cells.left + columns + 1) as usize
                    ..=(y * columns + cells.right + columns) as usize]
                    .fill(1);
            }
        }
        for (x, y) in (1..rows).flat_map(|y| (1..columns).map(move |x| (x, y))) {
            ink.sums[(y * columns + x) as usize] +=
                ink.sum(x - 1, y) + ink.sum(x, y - 1) - ink.sum(x - 1, y - 1);
        }
        ink
    }

    fn cells(&self, rect: Rect) -> Rect {
        let cell = |pixel: i32, count: i32| (pixel / Self::CELL).clamp(0, count - 2);
        let (left, top) = (cell(rect.left, self.columns), cell(rect.top, self.rows));
        Rect {
            left,
            top,
            right: cell(rect.right - 1, self.columns) + 1,
            bottom: cell(rect.bottom - 1, self.rows) + 1,
        }
    }

    fn sum(&self, x: i32, y: i32) -> i32 {
        self.sums[(y * self.columns + x) as usize]
    }

    fn within(&self, rect: Rect) -> i32 {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = self.cells(rect);
        self.sum(right, bottom) - self.sum(left, bottom) - self.sum(right, top)
            + self.sum(left, top)
    }
}

/// The cheapest place yet for one label.
struct Search<'a> {
    best: Label,
    cost: i32,
    placed: &'a [Label],
    area: Rect,
}

impl<'a> Search<'a> {
    fn new(placed: &'a [Label], area: Rect, (width, height): Point) -> Self {
        let best = Label {
            rect: Rect::around(area.centre(), width, height),
            anchor: area.centre(),
        };
        Self {
            best,
            cost: i32::MAX,
            placed,
            area: area.grown(6),
        }
    }

    /// Touching an earlier label or its leader costs more than anything else.
    fn offer(&mut self, label: Label, cost: i32) {
        if cost < self.cost && self.area.contains(label.rect) {
            let clashes = |other: &&Label| {
                let near = other.rect.grown(3);
                near.overlaps(label.rect)
                    || near.overlaps(label.leader())
                    || other.leader().grown(3).overlaps(label.rect)
            };
            let cost = cost + 10_000 * self.placed.iter().filter(clashes).count() as i32;
            if cost < self.cost {
                (self.best, self.cost) = (label, cost);
            }
        }
    }
}

fn others(paths: &[Path], index: usize) -> impl Iterator<Item = &Path> {
    paths[..index].iter().chain(&paths[index + 1..])
}

/// For a few lines: each label in clear space, joined to a stretch where its line runs alone.
pub fn beside_lines(
    paths: &[Path],
    size: impl Fn(usize) -> Point,
    area: Rect,
    mark: Option<i32>,
) -> Vec<Label> {
    const APART: i32 = 14;
    let mark = mark.map(|x| Rect::stroke((x, area.top), (x, area.bottom), 10));
    let ink = Ink::new(
        area,
        paths.iter().flat_map(|path| path.strokes(6)).chain(mark),
    );
    let mut placed = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        let (width, height) = size(index);
        let mut search = Search::new(&placed, area, (width, height));
        let anchor = |x: i32| {
            let point = (x, path.height_at(x));
            (
                point,
                APART
                    - others(paths, index)
                        .map(|other| other.distance_to(point))
                        .fold(APART, i32::min),
            )
        };
        let anchors: Vec<_> = (area.left + 8..area.right - 4)
            .step_by(9)
            .map(anchor)
            .collect();
        // Nearest first, so that most of the rest are ruled out unseen.
        for rise in [12, -12, 34, -34, 56, -56, 80, -80, 110, -110_i32] {
            for &((x, y), crowding) in &anchors {
                let least = rise.abs() + 12 * crowding;
                if least >= search.cost {
                    continue;
                }
                let between = y.min(y + rise)..y.max(y + rise);
                let crossed = others(paths, index)
                    .filter(|other| between.contains(&other.height_at(x)))
                    .count() as i32;
                for shift in [-6, -width / 2, 6 - width] {
                    let rect = Rect::new(
                        x + shift,
                        if rise < 0 {
                            y + rise - height
                        } else {
                            y + rise
                        },
                        width,
                        height,
                    );
                    search.offer(
                        Label {
                            rect,
                            anchor: (x, y),
                        },
                        least + 40 * crossed + 60 * ink.within(rect),
                    );
                }
            }
        }
        placed.push(search.best);
    }
    placed
}

/// For many lines: each label on its own line, where that runs alone and the label hides least.
pub fn on_lines(paths: &[Path], size: impl Fn(usize) -> Point, area: Rect) -> Vec<Label> {
    let ink = Ink::new(area, paths.iter().flat_map(|path| path.strokes(1)));
    let mut placed = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        let (width, height) = size(index);
        let mut search = Search::new(&placed, area, (width, height));
        for anchor in path.points(5) {
            let rect = Rect::around(anchor, width, height);
            let crowding: i32 = others(paths, index)
                .map(|other| (height / 2 - other.distance_to(anchor)).max(0).pow(2))
                .sum();
            search.offer(Label { rect, anchor }, crowding + 4 * ink.within(rect));
        }
        placed.push(search.best);
    }
    placed
}
