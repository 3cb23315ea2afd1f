//! Any text is a mistake, or a check that rolls and prints back. Any palette or sheet that is
//! read can be played, and exports and imports unchanged.

#![no_main]
use std::sync::Arc;

use saiyomi::internals::palette::{Palette, Setting, export};
use saiyomi::internals::*;

/// Odds are tried too, as far as they are quick.
const SMALL_BUDGET: u64 = 200_000;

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
    for item in reader.split_list(text).into_iter().chain([text]) {
        match reader.read(item) {
            Ok(line) => {
                line.check.roll(&mut ScriptedDice::new(&[]));
                if let Ok(curve) = line.check.curve(&Meter::new(SMALL_BUDGET)) {
                    let chance = curve.chance(line.check.target().unwrap_or(0));
                    assert!(chance.hit().is_finite());
                }
                assert_eq!(Line::from_stored(&line.to_stored(), stored), Ok(line));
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
        state: import.state.unwrap_or_default(),
    })
}

fn try_character(file: &[u8]) {
    let Some(character) = character_of(file) else {
        return;
    };
    let exported = serde_json::to_vec(&Export::from(&character)).unwrap();
    assert_eq!(character_of(&exported).as_ref(), Some(&character));

    let Ok(mut solo) = Solo::new(Some(&character), Default::default(), Language::En) else {
        return;
    };
    for entry in character.sheet.entries.iter().take(5) {
        if Order::typed(&entry.name, &solo.read_context(), &Meter::new(SMALL_BUDGET)).is_ok() {
            drop(solo.play(Command::roll(&entry.name), None));
        }
    }
}

/// The first line is the writer's stat block. What is heard is a line of the message, and a mention hears no less.
fn try_chat(text: &str) {
    let (block, message) = text
        .split_once('\n')
        .unwrap_or(("A HP9 SAN50 目星70", text));
    let mut around = ReadContext::default();
    let sheet = around
        .stat_blocks(|blocks| blocks.read_list(block))
        .unwrap_or_default()
        .pop();
    around.character = sheet.map(|sheet| {
        Arc::new(CATALOG.load(Character::new(1, sheet)))
    });
    let heard = |for_the_bot| hear(message, for_the_bot, &around, &Meter::for_question());
    if let (Ok(some), Ok(all)) = (heard(false), heard(true)) {
        assert!(all.len() <= message.lines().count() && some.iter().all(|said| all.contains(said)));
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

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    try_character(file);
    // A zip's first bytes are hard to find by chance.
    try_character(&[b"PK\x03\x04", file].concat());
    if let Ok(text) = str::from_utf8(file) {
        try_checks(text, try_presets(text).as_ref());
        try_options(text);
        try_chat(text);
        let blocks = StatBlocks {
            games: &CATALOG.character_rules(),
            dialect: CATALOG.dialect(None),
        };
        for sheet in blocks.read_list(text).unwrap_or_default() {
            try_character(
                &serde_json::to_vec(&Export::from(&Character::new(1, sheet)))
                .unwrap(),
            );
        }
    }
});
