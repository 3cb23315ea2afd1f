//! Places on a canvas, in pixels from its top left corner.

/// Across, then down.
pub type Point = (i32, i32);

#[derive(Clone, Copy)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

/// `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self {
            left,
            top,
            right: left + width,
            bottom: top + height,
        }
    }

    pub fn around((x, y): Point, width: i32, height: i32) -> Self {
        Self::new(x - width / 2, y - height / 2, width, height)
    }

    /// An upright or level line.
    pub fn stroke((from_x, from_y): Point, (to_x, to_y): Point, thickness: i32) -> Self {
        let left = from_x.min(to_x) - thickness / 2;
        let top = from_y.min(to_y) - thickness / 2;
        let width = (from_x - to_x).abs() + thickness;
        let height = (from_y - to_y).abs() + thickness;
        Self::new(left, top, width, height)
    }

    pub fn centre(self) -> Point {
        (
            self.left.midpoint(self.right),
            self.top.midpoint(self.bottom),
        )
    }

    pub fn grown(self, margin: i32) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn contains(self, other: Self) -> bool {
        self.left <= other.left
            && other.right <= self.right
            && self.top <= other.top
            && other.bottom <= self.bottom
    }
}
