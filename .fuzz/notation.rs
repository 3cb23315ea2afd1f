//! Any text is a mistake, or a check that rolls and prints back; any palette exports and imports unchanged.
#![no_main]
#![allow(dead_code, unused_imports, reason = "the library keeps these modules private, so they are compiled in whole")]

#[path = "../src/notation/mod.rs"]
mod notation;
#[path = "../src/odds/mod.rs"]
mod odds;

use notation::palette::{Palette, export};
use notation::{Library, Line};
use odds::{Game, ScriptedDice};

fn import(text: &str) -> Option<Library> {
    let (mut library, palette) = (Library::default(), Palette::parse(text, &Library::default(), Game::Plain).ok()?);
    palette.presets.into_iter().for_each(|preset| drop(library.add(preset)));
    palette.variables.into_iter().for_each(|variable| drop(library.variables.set(variable)));
    Some(library)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let library = import(text).unwrap_or_default();
    assert_eq!(import(&export(&library)).as_ref(), Some(&library));
    for item in library.split_list(text).into_iter().chain([text]) {
        match library.read(item, Game::Dx) {
            Ok(line) => {
                let rules = line.check.rules();
                rules.roll(&mut ScriptedDice::new(&[]));
                if rules.cost() < 50_000 {
                    assert!(rules.curve().chance(rules.target().unwrap_or(0)).hit().is_finite());
                }
                assert_eq!(Line::reread(&line.to_string()), Ok(line));
            }
            Err(mistake) => assert!(mistake.text.is_char_boundary(mistake.at)),
        }
    }
});
