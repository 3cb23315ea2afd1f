//! Any text is a mistake, or a check that rolls and prints back; any palette exports and imports unchanged.

#![no_main]
#![allow(
    dead_code,
    unused_imports,
    reason = "the library keeps these modules private, so they are compiled in whole"
)]

#[macro_use]
#[path = "../src/answer/mod.rs"]
mod answer;
#[path = "../src/games/mod.rs"]
mod games;
#[path = "../src/notation/mod.rs"]
mod notation;
#[path = "../src/odds/mod.rs"]
mod odds;

use games::CATALOG;
use notation::palette::{Palette, export};
use notation::{Library, Line, Reader};
use odds::ScriptedDice;

fn import(text: &str) -> Option<Library> {
    let mut library = Library::default();
    let palette = Palette::parse(text, Reader::new(&library, CATALOG.dialect(None))).ok()?;
    for preset in palette.presets {
        library.add(preset);
    }
    for variable in palette.variables {
        library.variables.set(variable);
    }
    Some(library)
}

fn try_text(text: &str) {
    let dialect = CATALOG.dialect(None);
    let library = import(text).unwrap_or_default();
    assert_eq!(
        import(&export(Reader::new(&library, dialect))).as_ref(),
        Some(&library)
    );
    let reader = Reader::new(&library, CATALOG.dialect(Some("dx")));
    for item in reader.split_list(text).into_iter().chain([text]) {
        match reader.read(item) {
            Ok(line) => {
                line.check.roll(&mut ScriptedDice::new(&[]));
                if line.check.cost() < 50_000 {
                    assert!(
                        line.check
                            .curve()
                            .chance(line.check.target().unwrap_or(0))
                            .hit()
                            .is_finite()
                    );
                }
                assert_eq!(Line::from_stored(&line.to_stored(dialect), dialect), Ok(line));
            }
            Err(mistake) => assert!(mistake.text.is_char_boundary(mistake.at)),
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| try_text(text));
