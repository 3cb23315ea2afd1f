//! Finding room for each line's label. A line without a size has none.

use super::geometry::{Point, Rect, Size};
use super::ink::Ink;
use super::path::Path;

pub struct Label {
    /// The position of its line.
    pub line: usize,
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

    fn clashes_with(&self, earlier: &Self) -> bool {
        let near = earlier.rect.grown(3);
        near.overlaps(self.rect)
            || near.overlaps(self.leader())
            || earlier.leader().grown(3).overlaps(self.rect)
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
    fn new(line: usize, placed: &'a [Label], area: Rect, size: Size) -> Self {
        let best = Label {
            line,
            rect: Rect::around(area.centre(), size.width, size.height),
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
        if cost >= self.cost || !self.area.contains(label.rect) {
            return;
        }
        let clashes = self
            .placed
            .iter()
            .filter(|earlier| label.clashes_with(earlier));
        let cost = cost + 10_000 * clashes.count() as i32;
        if cost < self.cost {
            self.best = label;
            self.cost = cost;
        }
    }
}

fn others(paths: &[Path], index: usize) -> impl Iterator<Item = &Path> {
    paths[..index].iter().chain(&paths[index + 1..])
}

fn strokes(paths: &[Path], thickness: i32) -> Vec<Rect> {
    paths
        .iter()
        .flat_map(|path| path.strokes(thickness))
        .collect()
}

/// A point on a line that a label could name.
struct Anchor {
    point: Point,
    /// How much nearer than it should the nearest other line passes.
    crowding: i32,
}

fn anchors(paths: &[Path], index: usize, area: Rect) -> Vec<Anchor> {
    const APART: i32 = 14;
    let mut anchors = Vec::new();
    for x in (area.left + 8..area.right - 4).step_by(9) {
        let point = (x, paths[index].height_at(x));
        let mut nearest = APART;
        for other in others(paths, index) {
            nearest = nearest.min(other.distance_to(point));
        }
        anchors.push(Anchor {
            point,
            crowding: APART - nearest,
        });
    }
    anchors
}

/// Each label in clear space, joined to a stretch where its line runs alone.
pub fn beside_lines(
    paths: &[Path],
    sizes: &[Option<Size>],
    area: Rect,
    mark: Option<i32>,
) -> Vec<Label> {
    // Nearest first, so that most of the rest are ruled out unseen.
    const DROPS: [i32; 10] = [12, -12, 34, -34, 56, -56, 80, -80, 110, -110];

    let mut strokes = strokes(paths, 6);
    if let Some(x) = mark {
        strokes.push(Rect::stroke((x, area.top), (x, area.bottom), 10));
    }
    let ink = Ink::new(area, &strokes);
    let mut placed = Vec::new();
    for (index, &size) in sizes.iter().enumerate() {
        let Some(size) = size else { continue };
        let mut search = Search::new(index, &placed, area, size);
        let anchors = anchors(paths, index, area);
        for drop in DROPS {
            for anchor in &anchors {
                let least_cost = drop.abs() + 12 * anchor.crowding;
                if least_cost >= search.cost {
                    continue;
                }
                let (x, y) = anchor.point;
                let between = y.min(y + drop)..y.max(y + drop);
                let crossed = others(paths, index)
                    .filter(|other| between.contains(&other.height_at(x)))
                    .count() as i32;
                let top = if drop < 0 {
                    y + drop - size.height
                } else {
                    y + drop
                };
                for shift in [-6, -size.width / 2, 6 - size.width] {
                    let rect = Rect::new(x + shift, top, size.width, size.height);
                    let label = Label {
                        line: index,
                        rect,
                        anchor: anchor.point,
                    };
                    search.offer(label, least_cost + 40 * crossed + 60 * ink.within(rect));
                }
            }
        }
        placed.push(search.best);
    }
    placed
}
