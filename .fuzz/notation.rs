//! Any text is a mistake, or a check that rolls and prints back. Any palette or sheet that is
//! read can be played, and exports and imports unchanged.

#![no_main]
#![allow(
    dead_code,
    unused_imports,
    reason = "the library keeps these modules private, so they are compiled in whole"
)]

#[macro_use]
#[path = "../src/answer/mod.rs"]
mod answer;
#[path = "../src/character/mod.rs"]
mod character;
#[path = "../src/games/mod.rs"]
mod games;
#[path = "../src/notation/mod.rs"]
mod notation;
#[path = "../src/odds/mod.rs"]
mod odds;

use answer::character::{Perform, Show};
use answer::question::{Accepts, Declaration, Form, Typed};
use answer::{Context, Request};
use character::files::Export;
use character::{Character, Import};
use games::CATALOG;
use notation::palette::{Palette, Setting, export};
use notation::{Library, Line, Reader};
use odds::{Meter, ScriptedDice};
use std::collections::HashMap;
use std::sync::Arc;

/// Odds are tried too, as far as they are quick.
const SMALL_BUDGET: u64 = 200_000;

fn library_of(text: &str) -> Option<Library> {
    let mut library = Library::default();
    let meter = Meter::for_question();
    let reader = Reader::new(&library, CATALOG.dialect(None), &meter);
    let palette = Palette::parse(text, &Setting::default(), reader).ok()?;
    for preset in palette.presets {
        library.add(preset);
    }
    for variable in palette.variables {
        library.variables.set(variable);
    }
    Some(library)
}

fn try_presets(text: &str) -> Library {
    let library = library_of(text).unwrap_or_default();
    let meter = Meter::for_question();
    let exported = export(Reader::new(&library, CATALOG.dialect(None), &meter));
    assert_eq!(library_of(&exported).as_ref(), Some(&library));
    library
}

fn try_checks(text: &str, library: &Library) {
    let stored = CATALOG.dialect(None);
    let game = CATALOG.games()[text.len() % CATALOG.games().len()];
    let meter = Meter::for_question();
    let reader = Reader::new(library, stored.playing(game.grammar), &meter);
    for item in reader.split_list(text).into_iter().chain([text]) {
        match reader.read(item) {
            Ok(line) => {
                line.check.roll(&mut ScriptedDice::new(&[]));
                if let Ok(curve) = line.check.curve(&Meter::new(SMALL_BUDGET)) {
                    let chance = curve.chance(line.check.target().unwrap_or(0));
                    assert!(chance.hit().is_finite());
                }
                assert_eq!(Line::from_stored(&line.to_stored(stored), stored), Ok(line));
            }
            Err(mistake) => assert!(mistake.text.is_char_boundary(mistake.at)),
        }
    }
}

fn character_of(file: &[u8]) -> Option<Character> {
    let games = CATALOG.character_rules();
    let import = Import::read(file, &games, CATALOG.dialect(None), &Meter::for_question()).ok()?;
    let mut sheet = import.sheet;
    if sheet.name.is_empty() {
        sheet.name = "unnamed".to_owned();
    }
    Some(Character {
        id: 1,
        sheet: Arc::new(sheet),
        values: import.values.unwrap_or_default(),
    })
}

fn try_character(file: &[u8]) {
    let Some(character) = character_of(file) else {
        return;
    };
    let exported = serde_json::to_vec(&Export::from(&character)).unwrap();
    assert_eq!(character_of(&exported).as_ref(), Some(&character));

    let who = CATALOG.playing(character);
    let meter = Meter::new(SMALL_BUDGET);
    let mut requests = vec![Request::from(Show {})];
    for entry in who.entries() {
        let read = |reader: Reader| Perform::read(&entry.name, reader, Some(&who), &CATALOG);
        requests.extend(who.reading(&meter, read).map(|typed| typed.request));
    }
    for request in requests {
        let mut dice = ScriptedDice::new(&[]);
        let mut context = Context::new(&CATALOG, &meter, &mut dice).played_by(Some(&who));
        if let Ok(answer) = request.answer(&mut context) {
            drop(who.changed(&answer.changes));
        }
    }
}

/// The text as each option that a question reads for itself, such as a list of effects.
fn try_options(text: &str) {
    let library = Library::default();
    for kind in CATALOG.questions().filter(|kind| kind.command.path.is_some()) {
        let is_text = |option: &&Declaration| matches!(option.accepts, Accepts::Text);
        for own_option in kind.options.iter().filter(is_text) {
            let mut typed = HashMap::from([(own_option.name, Typed::Text(text.to_owned()))]);
            for option in kind.options {
                let value = match option.accepts {
                    Accepts::Check | Accepts::NumberOrCheck | Accepts::Party(_) => {
                        Typed::Text("3DX11".to_owned())
                    }
                    Accepts::Number(limit) if option.is_required() => Typed::Number(limit.max),
                    _ => continue,
                };
                typed.insert(option.name, value);
            }
            let meter = Meter::new(SMALL_BUDGET);
            let reader = Reader::new(&library, CATALOG.dialect(None), &meter);
            if let Ok(filled) = (Form { kind, typed }).fill(reader) {
                let mut dice = ScriptedDice::new(&[]);
                drop(Request::from(filled).answer(&mut Context::new(&CATALOG, &meter, &mut dice)));
            }
        }
    }
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    try_character(file);
    if let Ok(text) = str::from_utf8(file) {
        try_checks(text, &try_presets(text));
        try_options(text);
    }
});
