//! The embedded font, with each glyph drawn once and kept.

use ab_glyph::{Font as _, FontRef, PxScaleFont, ScaleFont};
use std::collections::HashMap;
use std::sync::LazyLock;

/// The steps from no ink to full ink.
pub const SHADES: usize = 8;

pub static LARGE: LazyLock<Font> = LazyLock::new(|| Font::new(32.0));
pub static SMALL: LazyLock<Font> = LazyLock::new(|| Font::new(27.0));

pub struct Glyph {
    pub advance: i32,
    pub pixels: Vec<InkedPixel>,
}

/// Placed from the start of its glyph's baseline.
pub struct InkedPixel {
    pub right: i32,
    pub down: i32,
    pub shade: u8,
}

impl Glyph {
    fn draw(font: &PxScaleFont<&FontRef>, character: char) -> Self {
        let mut pixels = Vec::new();
        if let Some(outline) = font.outline_glyph(font.scaled_glyph(character)) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, ink| {
                let shade = (ink.min(1.0) * (SHADES - 1) as f32).round() as u8;
                if shade > 0 {
                    pixels.push(InkedPixel {
                        right: x as i32 + corner.x as i32,
                        down: y as i32 + corner.y as i32,
                        shade,
                    });
                }
            });
        }
        let advance = font.h_advance(font.glyph_id(character)).round() as i32;
        Self { advance, pixels }
    }
}

pub struct Font {
    glyphs: HashMap<char, Glyph>,
    /// Of a capital or a digit.
    pub height: i32,
}

impl Font {
    fn new(size: f32) -> Self {
        let font = FontRef::try_from_slice(dejavu::sans_condensed::bold())
            .expect("the embedded font is valid");
        let font = font.as_scaled(size);
        let mut glyphs = HashMap::new();
        for character in (' '..='~').chain("≥≤≠×↻…–".chars()) {
            glyphs.insert(character, Glyph::draw(&font, character));
        }
        let height = glyphs[&'H']
            .pixels
            .iter()
            .map(|pixel| -pixel.down)
            .max()
            .unwrap_or(0);
        Self { glyphs, height }
    }

    pub fn glyphs<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a Glyph> {
        text.chars()
            .map(|c| self.glyphs.get(&c).unwrap_or(&self.glyphs[&'?']))
    }

    pub fn width(&self, text: &str) -> i32 {
        self.glyphs(text).map(|glyph| glyph.advance).sum()
    }

    pub fn widest<'a>(&self, texts: impl Iterator<Item = &'a String>) -> i32 {
        texts.map(|text| self.width(text)).max().unwrap_or(0)
    }
}
