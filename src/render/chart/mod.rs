//! Charts as PNG. Each has its own dark ground, so it reads the same on Discord's dark and light themes.

mod axes;
mod bars;
mod canvas;
mod font;
mod geometry;
mod grid;
mod ink;
mod labels;
mod lines;
mod path;

pub use lines::square;

use crate::answer::Picture;
use canvas::{Colour, Packing};

/// A phone shows a chart about 300 pixels wide; text is sized for that.
const WIDTH: i32 = 720;

const GROUND: Colour = [0x1E, 0x20, 0x26];
const RULE: Colour = [0x3C, 0x40, 0x4A];
const MUTED: Colour = [0xB5, 0xBA, 0xC4];
const BRIGHT: Colour = [0xFF, 0xFF, 0xFF];

// After Okabe and Ito's palette for colour-blind readers.
const SKY: Colour = [0x56, 0xB4, 0xE9];
const ORANGE: Colour = [0xE6, 0x9F, 0x00];
const GREEN: Colour = [0x00, 0xBE, 0x8A];
const YELLOW: Colour = [0xF0, 0xE4, 0x42];
const PURPLE: Colour = [0xBE, 0x8C, 0xDC];

pub fn draw(picture: &Picture) -> Result<Vec<u8>, png::EncodingError> {
    match picture {
        Picture::Lines(lines) => lines::draw(lines).encode(Packing::Quick),
        Picture::Grid(grid) => grid::draw(grid).encode(Packing::Tight),
        Picture::Bars(bars) => bars::draw(bars).encode(Packing::Quick),
    }
}
