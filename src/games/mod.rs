//! The games. Each is a folder here, a line in `GAMES`, and its messages in `locales/`.

pub mod assault;
pub mod detatoko;
pub mod dx;
pub mod plain;
pub mod utakaze;

use crate::answer::{Catalog, Game};
use std::sync::LazyLock;

/// In the order that players see.
static GAMES: &[&Game] = &[
    &dx::GAME,
    &utakaze::GAME,
    &detatoko::GAME,
    &assault::GAME,
    &plain::GAME,
];

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::new(GAMES, &plain::GAME));
