//! Any file that is read can be played, and exports and imports unchanged.

#![no_main]

mod common;

use common::try_character;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    try_character(file);
    // A zip's first bytes are hard to find by chance.
    try_character(&[b"PK\x03\x04", file].concat());
});
