//! The games. Most are a declaration in one file and a line in `DECLARED`. Those with commands, sheets or
//! fights of their own are a folder, a line in `GAMES`, and their messages in `locales/`.

mod amadeus;
mod arianrhod;
pub mod assault;
mod beginning_idol;
pub mod coc;
mod cyberpunk_red;
pub mod detatoko;
mod dungeons_and_dragons;
pub mod dx;
pub mod emoklore;
mod futari_sousa;
mod goblin_slayer;
mod gran_crest;
mod kill_death_business;
mod log_horizon;
mod meikyu_kingdom;
mod nechronica;
mod night_wizard;
pub mod plain;
mod ryutama;
mod saikoro_fiction;
mod satasupe;
mod shadowrun;
pub mod shinobigami;
mod srs;
mod stellar_knights;
mod sword_world;
#[cfg(test)]
pub mod testing;
pub mod utakaze;

use crate::catalog::{Catalog, Game};
use crate::declared::Declaration;
use std::sync::LazyLock;

/// In the order that players see.
static GAMES: &[&Game] = &[
    &dx::GAME,
    &utakaze::GAME,
    &detatoko::GAME,
    &assault::GAME,
    // The 7th comes first, and so has `CC` where neither edition is played.
    &coc::SEVENTH,
    &coc::SIXTH,
    &emoklore::GAME,
    &shinobigami::GAME,
    &plain::GAME,
];

static DECLARED: &[&Declaration] = &[
    &sword_world::VERSION_2_5,
    &sword_world::VERSION_2_0,
    &saikoro_fiction::INSANE,
    &saikoro_fiction::MAGICA_LOGIA,
    &saikoro_fiction::KAN_COLLE,
    &saikoro_fiction::BLOOD_CRUSADE,
    &saikoro_fiction::BLOOD_MOON,
    &beginning_idol::GAME,
    &kill_death_business::GAME,
    &srs::SRS,
    &srs::METALLIC_GUARDIAN,
    &srs::ALSHARD,
    &srs::TENKA_RYOURAN,
    &arianrhod::GAME,
    &log_horizon::GAME,
    &gran_crest::GAME,
    &goblin_slayer::GAME,
    &meikyu_kingdom::GAME,
    &ryutama::GAME,
    &dungeons_and_dragons::GAME,
    &cyberpunk_red::GAME,
    &night_wizard::GAME,
    &nechronica::GAME,
    &stellar_knights::GAME,
    &futari_sousa::GAME,
    &amadeus::GAME,
    &satasupe::GAME,
    &shadowrun::GAME,
];

pub static CATALOG: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::new(GAMES, &plain::GAME, DECLARED));
