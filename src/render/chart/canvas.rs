//! Rectangles and text on indexed pixels. Steps need nothing else, and a palette keeps the file small.

use super::font::{Font, SHADES};
use super::{GROUND, WIDTH};

pub type Colour = [u8; 3];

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

    pub fn around((x, y): (i32, i32), width: i32, height: i32) -> Self {
        Self::new(x - width / 2, y - height / 2, width, height)
    }

    /// An upright or level line.
    pub fn stroke(from: (i32, i32), to: (i32, i32), thickness: i32) -> Self {
        let corner = (
            from.0.min(to.0) - thickness / 2,
            from.1.min(to.1) - thickness / 2,
        );
        Self::new(
            corner.0,
            corner.1,
            (from.0 - to.0).abs() + thickness,
            (from.1 - to.1).abs() + thickness,
        )
    }

    pub fn centre(self) -> (i32, i32) {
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

pub enum Packing {
    /// Shortens only runs, which is enough where most rows repeat the one above.
    Quick,
    /// Several times slower, but finds the repeated digits of a picture that is mostly text.
    Tight,
}

pub struct Canvas {
    height: i32,
    pixels: Vec<u8>,
    palette: Vec<Colour>,
}

impl Canvas {
    pub fn new(height: i32) -> Self {
        Self {
            height,
            pixels: vec![0; (WIDTH * height) as usize],
            palette: vec![GROUND],
        }
    }

    fn index(&mut self, colour: Colour) -> u8 {
        let index = self
            .palette
            .iter()
            .position(|&known| known == colour)
            .unwrap_or(self.palette.len());
        if index == self.palette.len() {
            self.palette.push(colour);
        }
        debug_assert!(
            index < 256,
            "a chart has a few colours, each in a few shades"
        );
        index as u8
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        let index = self.index(colour);
        let left = rect.left.clamp(0, WIDTH);
        let right = rect.right.clamp(left, WIDTH);
        for y in rect.top.max(0)..rect.bottom.min(self.height) {
            self.pixels[(y * WIDTH + left) as usize..(y * WIDTH + right) as usize].fill(index);
        }
    }

    pub fn dot(&mut self, (x, y): (i32, i32), radius: i32, colour: Colour) {
        for rise in -radius..=radius {
            let reach = (radius * radius + radius - rise * rise).isqrt();
            self.fill(Rect::new(x - reach, y + rise, 2 * reach + 1, 1), colour);
        }
    }

    /// Centres `text` on a point. Its edges are blended for a ground of `behind`.
    pub fn text(
        &mut self,
        (x, y): (i32, i32),
        text: &str,
        font: &Font,
        colour: Colour,
        behind: Colour,
    ) {
        let blend = |shade: usize, channel: usize| {
            let mixed = usize::from(colour[channel]) * shade
                + usize::from(behind[channel]) * (SHADES - 1 - shade);
            (mixed / (SHADES - 1)) as u8
        };
        let shades: [u8; SHADES] =
            std::array::from_fn(|shade| self.index([0, 1, 2].map(|channel| blend(shade, channel))));
        let (mut pen, baseline) = (x - font.width(text) / 2, y + font.height / 2);
        for glyph in font.glyphs(text) {
            for &(right, down, shade) in &glyph.pixels {
                let (x, y) = (pen + right, baseline + down);
                if (0..WIDTH).contains(&x) && (0..self.height).contains(&y) {
                    self.pixels[(y * WIDTH + x) as usize] = shades[usize::from(shade)];
                }
            }
            pen += glyph.advance;
        }
    }

    /// A filled box with `text` in the middle.
    pub fn plate(&mut self, rect: Rect, text: &str, font: &Font, colour: Colour, behind: Colour) {
        self.fill(rect, behind);
        self.text(rect.centre(), text, font, colour, behind);
    }

    pub fn encode(self, packing: Packing) -> Result<Vec<u8>, png::EncodingError> {
        let (compression, filter) = match packing {
            Packing::Quick => (png::DeflateCompression::FdeflateUltraFast, png::Filter::Up),
            Packing::Tight => (png::DeflateCompression::Level(1), png::Filter::NoFilter),
        };
        let mut file = Vec::with_capacity(32 * 1024);
        let mut encoder = png::Encoder::new(&mut file, WIDTH as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.as_flattened());
        encoder.set_deflate_compression(compression);
        encoder.set_filter(filter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(file)
    }
}
