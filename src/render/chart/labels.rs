//! Finding room for each line's label.

use super::canvas::Rect;

type Point = (i32, i32);

/// A step line in pixels.
pub struct Path {
    /// Where each level stretch begins, from left to right.
    starts: Vec<Point>,
    end: i32,
}

impl Path {
    pub fn new(mut starts: Vec<Point>, end: i32) -> Self {
        starts.dedup_by_key(|start| start.1);
        Self { starts, end }
    }

    pub fn height_at(&self, x: i32) -> i32 {
        let passed = self.starts.partition_point(|start| start.0 <= x);
        self.starts.get(passed.saturating_sub(1)).map_or(0, |start| start.1)
    }

    pub fn strokes(&self, thickness: i32) -> impl Iterator<Item = Rect> {
        self.starts.iter().enumerate().flat_map(move |(index, &(x, y))| {
            let next = self.starts.get(index + 1).copied().unwrap_or((self.end, y));
            [Rect::stroke((x, y), (next.0, y), thickness), Rect::stroke((next.0, y), next, thickness)]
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
    /// Points from the line to the label's nearest edge.
    pub fn leader(&self) -> impl Iterator<Item = Point> {
        let (x, y) = self.anchor;
        let (right, down) =
            (x.clamp(self.rect.left, self.rect.right) - x, y.clamp(self.rect.top, self.rect.bottom) - y);
        let length = right.abs().max(down.abs());
        (0..length).map(move |step| (x + right * step / length, y + down * step / length))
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
        let mut ink = Self { columns, rows, sums: vec![0; (columns * rows) as usize] };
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
        let Rect { left, top, right, bottom } = self.cells(rect);
        self.sum(right, bottom) - self.sum(left, bottom) - self.sum(right, top) + self.sum(left, top)
    }
}

/// The cheapest of the candidates that lies in the area; covering an earlier label costs most.
fn cheapest(
    candidates: impl Iterator<Item = (Label, i32)>,
    placed: &[Label],
    area: Rect,
    size: Point,
) -> Label {
    let mut best =
        (Label { rect: Rect::around(area.centre(), size.0, size.1), anchor: area.centre() }, i32::MAX);
    for (label, cost) in candidates {
        if cost < best.1 && area.grown(6).contains(label.rect) {
            let clashes = |other: &&Label| {
                other.rect.grown(3).overlaps(label.rect)
                    || other.leader().step_by(6).any(|point| label.rect.overlaps(Rect::around(point, 6, 6)))
            };
            let cost = cost + 10_000 * placed.iter().filter(clashes).count() as i32;
            if cost < best.1 {
                best = (label, cost);
            }
        }
    }
    best.0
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
    let ink = Ink::new(area, paths.iter().flat_map(|path| path.strokes(6)).chain(mark));
    let mut placed = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        let ((width, height), ink) = (size(index), &ink);
        let (others, taken) = (|| paths.iter().enumerate().filter(|other| other.0 != index), &placed);
        let around = |x: i32| {
            let y = path.height_at(x);
            let gaps =
                move || others().flat_map(move |(_, other)| [x - 4, x + 4].map(|x| other.height_at(x) - y));
            let crowding = APART - gaps().map(i32::abs).min().unwrap_or(APART).min(APART);
            [-110, -80, -56, -34, -12, 12, 34, 56, 80, 110].into_iter().flat_map(move |rise: i32| {
                let crossed = gaps()
                    .filter(|gap| gap.signum() == rise.signum() && gap.abs() < rise.abs())
                    .count() as i32;
                let leader = Rect::stroke((x, y), (x, y + rise), 4);
                let blocked =
                    taken.iter().filter(|other: &&Label| other.rect.overlaps(leader)).count() as i32;
                let cost = rise.abs() + 12 * crowding + 20 * crossed + 1000 * blocked;
                [-6, -width / 2, 6 - width].map(|shift| {
                    let rect = Rect::new(
                        x + shift,
                        if rise < 0 { y + rise - height } else { y + rise },
                        width,
                        height,
                    );
                    (Label { rect, anchor: (x, y) }, cost + 60 * ink.within(rect))
                })
            })
        };
        let label = cheapest(
            (area.left + 8..area.right - 4).step_by(9).flat_map(around),
            taken,
            area,
            (width, height),
        );
        placed.push(label);
    }
    placed
}

/// For many lines: each label on its own line, where it hides the least of the others.
pub fn on_lines(paths: &[Path], size: impl Fn(usize) -> Point, area: Rect) -> Vec<Label> {
    let ink = Ink::new(area, paths.iter().flat_map(|path| path.strokes(1)));
    let mut placed = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        let (width, height) = size(index);
        // At the top and the bottom all lines run together, and a label there would name any of them.
        let apart = |point: &Point| (area.top + height..area.bottom - 2 * height).contains(&point.1);
        let candidates = path.points(5).filter(apart).map(|anchor| {
            let rect = Rect::around(anchor, width, height);
            (Label { rect, anchor }, ink.within(rect) + 4 * ink.within(Rect::around(anchor, 10, 10)))
        });
        let label = cheapest(candidates, &placed, area, (width, height));
        placed.push(label);
    }
    placed
}
