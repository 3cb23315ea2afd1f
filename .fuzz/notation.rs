//! Any text is a mistake, or a check that rolls and prints back. Presets export and import unchanged.

#![no_main]

mod common;

use common::SMALL_BUDGET;
use saiyomi::internals::palette::{Palette, Setting, export};
use saiyomi::internals::*;

fn presets_of(text: &str) -> Option<LoadedCharacter> {
    let meter = Meter::for_question();
    let palette = Palette::parse(
        text,
        &Setting::default(),
        Reader::new(CATALOG.dialect(None), &meter),
    )
    .ok()?;
    Some(saved(palette.presets, palette.variables))
}

fn try_presets(text: &str) -> Option<LoadedCharacter> {
    let presets = presets_of(text)?;
    let meter = Meter::for_question();
    let reader = Reader::new(CATALOG.dialect(None), &meter).with_presets(Some(&presets));
    let exported = export(presets.character.sheet.presets(), reader);
    assert_eq!(presets_of(&exported).unwrap().character, presets.character);
    Some(presets)
}

fn try_checks(text: &str, presets: Option<&LoadedCharacter>) {
    let stored = CATALOG.dialect(None);
    let game = CATALOG.games()[text.len() % CATALOG.games().len()];
    let meter = Meter::for_question();
    let reader = Reader::new(stored.playing(game.grammar), &meter).with_presets(presets);
    let rows = BookRows::read(text, None).unwrap_or(BookRows([(20, [3; 10])].into()));
    for item in reader.split_list(text).into_iter().chain([text]) {
        match reader.read(item) {
            Ok(line) => {
                if let Ok(check) = line.check.given(&rows) {
                    check.roll(&mut ScriptedDice::new(&[]));
                    if let Ok(curve) = check.curve(&Meter::new(SMALL_BUDGET)) {
                        assert!(curve.chance(check.target().unwrap_or(0)).hit().is_finite());
                    }
                }
                assert_eq!(Line::from_stored(&line.to_stored(), stored), Ok(line));
            }
            Err(mistake) => assert!(mistake.text.is_char_boundary(mistake.at)),
        }
    }
}

/// The text as each option that a question reads for itself, such as a list of effects.
fn try_options(text: &str) {
    for signature in CATALOG.questions().map(|kind| kind.signature) {
        if !signature
            .options
            .iter()
            .any(|option| matches!(option.accepts, Accepts::Text))
        {
            continue;
        }
        let mut question = Question::new(signature);
        for option in signature.options {
            let value = match option.accepts {
                Accepts::Check | Accepts::NumberOrCheck | Accepts::Party(_) => {
                    option.typed("3DX11")
                }
                Accepts::Number(limit) if option.is_required() => Given::Number(limit.max),
                _ => continue,
            };
            question.set(option.name, value);
        }
        for option in signature
            .options
            .iter()
            .filter(|option| matches!(option.accepts, Accepts::Text))
        {
            let mut asked = question.clone();
            asked.set(option.name, option.typed(text));
            drop(
                Request::typed(asked, None)
                    .answer(&ReadContext::default(), &Meter::new(SMALL_BUDGET)),
            );
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    try_checks(text, try_presets(text).as_ref());
    try_options(text);
});
