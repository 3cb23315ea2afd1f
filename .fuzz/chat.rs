//! What is heard in any message is at most one request for each of its lines.

#![no_main]

use std::sync::Arc;

use saiyomi::internals::*;

// The first line is the writer's stat block.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let (block, message) = text
        .split_once('\n')
        .unwrap_or(("A HP9 SAN50 目星70", text));
    let mut around = ReadContext::default();
    let sheets = around.stat_blocks(|blocks| blocks.read_list(block));
    let sheet = sheets.unwrap_or_default().pop();
    around.character = sheet.map(|sheet| Arc::new(CATALOG.load(Character::new(1, sheet))));
    let heard = |for_the_bot| hear(message, for_the_bot, &around, &Meter::for_question());
    if let (Ok(some), Ok(all)) = (heard(false), heard(true)) {
        assert!(some.len() <= all.len() && all.len() <= message.lines().count());
    }
});
