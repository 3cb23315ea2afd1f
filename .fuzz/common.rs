//! What several targets try.

#![allow(dead_code, reason = "each target uses a part")]

use std::sync::Arc;

use saiyomi::internals::*;

/// Odds are tried too, as far as they are quick.
pub const SMALL_BUDGET: u64 = 200_000;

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

pub fn try_character(file: &[u8]) {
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
