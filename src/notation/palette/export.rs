//! A library as a palette that reads back unchanged.

use super::NAME_MARK;
use super::lines::{is_meant_as_check, read_entry};
use crate::notation::Reader;
use crate::notation::line::with_comment;

pub fn export(reader: Reader) -> String {
    let mut text = String::new();
    for variable in reader.library.variables.iter() {
        text += &format!("//{}={}\n", variable.name, variable.value);
    }
    for preset in reader.library.presets() {
        let line = with_comment(&preset.check, &preset.name, reader.dialect);
        let reads_back = is_meant_as_check(&line, reader)
            && read_entry(&line, reader).is_ok_and(|read| read == *preset);
        if reads_back {
            text += &format!("{line}\n");
        } else {
            text += &format!("{NAME_MARK} {}\n{}\n", preset.name, preset.check);
        }
    }
    text
}
