//! Presets as a palette that reads back unchanged.

use super::lines::{read_strictly, reads_as_check};
use super::marks::{NAME_MARK, origin_line};
use crate::notation::line::with_comment;
use crate::notation::{Preset, Reader};

/// `reader` has the presets' variables.
pub fn export(mut presets: Vec<Preset>, reader: Reader) -> String {
    let mut text = String::new();
    for variable in reader.variables.iter() {
        text += &format!("//{}={}\n", variable.name, variable.value);
    }
    presets.sort_by(|first, second| first.origin.cmp(&second.origin));
    for alike in presets.chunk_by(|first, second| first.origin == second.origin) {
        let origin = &alike[0].origin;
        text += &origin_line(origin);
        for preset in alike {
            text += &written(preset, reader.in_dialect(origin.dialect(reader.dialect)));
        }
    }
    text
}

/// Once the meter has run out nothing reads back, so the rest take the form that needs no reading.
fn written(preset: &Preset, reader: Reader) -> String {
    let line = with_comment(&preset.check, &preset.name, reader.dialect);
    let reads_back = reads_as_check(&line, reader)
        && read_strictly(&line, reader)
            .is_ok_and(|read| read.name == preset.name && read.check == preset.check);
    if reads_back {
        format!("{line}\n")
    } else {
        format!("{NAME_MARK} {}\n{}\n", preset.name, preset.check)
    }
}
