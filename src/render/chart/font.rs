//! The embedded font, with each glyph drawn once and kept.

use ab_glyph::{Font as _, FontRef, ScaleFont};
use std::collections::HashMap;
use std::sync::LazyLock;

/// The steps from no ink to full ink.
pub const SHADES: usize = 8;

pub static LARGE: LazyLock<Font> = LazyLock::new(|| Font::new(32.0));
pub static SMALL: LazyLock<Font> = LazyLock::new(|| Font::new(27.0));

#[derive(Default)]
pub struct Glyph {
    pub advance: i32,
    /// Each inked pixel, from the start of the glyph's baseline, and its shade.
    pub pixels: Vec<(i32, i32, u8)>,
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
        let draw = |c: char| {
            let mut glyph = Glyph {
                advance: font.h_advance(font.glyph_id(c)).round() as i32,
                pixels: Vec::new(),
            };
            if let Some(outline) = font.outline_glyph(font.scaled_glyph(c)) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, ink| {
                    let shade = (ink.min(1.0) * (SHADES - 1) as f32).round() as u8;
                    glyph.pixels.extend((shade > 0).then_some((
                        x as i32 + corner.x as i32,
                        y as i32 + corner.y as i32,
                        shade,
                    )));
                });
            }
            (c, glyph)
        };
        let glyphs: HashMap<_, _> = (' '..='~').chain("≥≤≠×↻…–".chars()).map(draw).collect();
        let height = glyphs[&'H']
            .pixels
            .iter()
            .map(|pixel| -pixel.1)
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
}
