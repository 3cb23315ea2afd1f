//! Rectangles and text on indexed pixels. Steps need nothing else, and a palette keeps the file small.

use super::colours::{Colour, GROUND};
use super::font::{Font, SHADES};
use super::geometry::{Point, Rect};

/// A phone shows a chart about 300 pixels wide; text is sized for that.
pub const WIDTH: i32 = 720;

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
        if let Some(index) = self.palette.iter().position(|&known| known == colour) {
            return index as u8;
        }
        let index = self.palette.len();
        self.palette.push(colour);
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

    pub fn dot(&mut self, (x, y): Point, radius: i32, colour: Colour) {
        for rise in -radius..=radius {
            let reach = (radius * radius + radius - rise * rise).isqrt();
            self.fill(Rect::new(x - reach, y + rise, 2 * reach + 1, 1), colour);
        }
    }

    /// Centres `text` on a point. Its edges are blended for a ground of `behind`.
    pub fn text(&mut self, (x, y): Point, text: &str, font: &Font, colour: Colour, behind: Colour) {
        let shades: [u8; SHADES] =
            std::array::from_fn(|shade| self.index(blend(colour, behind, shade)));
        let mut pen = x - font.width(text) / 2;
        let baseline = y + font.height / 2;
        for glyph in font.glyphs(text) {
            for pixel in &glyph.pixels {
                let x = pen + pixel.right;
                let y = baseline + pixel.down;
                if (0..WIDTH).contains(&x) && (0..self.height).contains(&y) {
                    self.pixels[(y * WIDTH + x) as usize] = shades[usize::from(pixel.shade)];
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
        let mut file = Vec::with_capacity(32 * 1024);
        let mut encoder = png::Encoder::new(&mut file, WIDTH as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.as_flattened());
        match packing {
            Packing::Quick => {
                encoder.set_deflate_compression(png::DeflateCompression::FdeflateUltraFast);
                encoder.set_filter(png::Filter::Up);
            }
            Packing::Tight => {
                encoder.set_deflate_compression(png::DeflateCompression::Level(1));
                encoder.set_filter(png::Filter::NoFilter);
            }
        }
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(file)
    }
}

fn blend(ink: Colour, ground: Colour, shade: usize) -> Colour {
    const FULL: usize = SHADES - 1;
    std::array::from_fn(|channel| {
        let mixed =
            usize::from(ink[channel]) * shade + usize::from(ground[channel]) * (FULL - shade);
        (mixed / FULL) as u8
    })
}
