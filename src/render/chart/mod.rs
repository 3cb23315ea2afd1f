//! Charts as PNG. Each has its own dark ground, so it reads the same on Discord's dark and light themes.

mod axes;
mod bars;
mod canvas;
mod colours;
mod font;
mod geometry;
mod grid;
mod ink;
mod labels;
mod lines;
mod path;

pub use lines::square;

use crate::answer::Picture;
use canvas::Packing;

pub fn draw(picture: &Picture) -> Result<Vec<u8>, png::EncodingError> {
    match picture {
        Picture::Lines(lines) => lines::draw(lines).encode(Packing::Quick),
        Picture::Grid(grid) => grid::draw(grid).encode(Packing::Tight),
        Picture::Bars(bars) => bars::draw(bars).encode(Packing::Quick),
    }
}
