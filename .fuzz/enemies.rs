//! Any list of enemies that is read can be added to a fight, and each can be played as a character.

#![no_main]

mod common;

use common::try_character;
use saiyomi::internals::*;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut around = ReadContext::default();
    // Every other length reads it in a channel that has no game.
    let game = CATALOG
        .games()
        .get(file.len() % (2 * CATALOG.games().len()));
    around.settings.game = game.map(|game| game.name().to_owned());
    let Ok(sheets) = around.read_enemies(file, &Meter::for_question()) else {
        return;
    };
    if let Ok(mut solo) = Solo::new(None, Default::default(), Language::En) {
        drop(solo.play(Command::Fight(FightCommand::Add(sheets.clone())), None));
    }
    for sheet in sheets.into_iter().take(3) {
        try_character(&serde_json::to_vec(&Export::from(&Character::new(1, sheet))).unwrap());
    }
});
