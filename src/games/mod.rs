//! The games. Each is a folder here, a line in `GAMES`, and its messages in `locales/`.

pub mod assault;
pub mod coc;
pub mod detatoko;
pub mod dx;
pub mod emoklore;
pub mod plain;
pub mod shinobigami;
#[cfg(test)]
pub mod testing;
pub mod utakaze;

use crate::catalog::{Catalog, Game};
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

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::new(GAMES, &plain::GAME));
