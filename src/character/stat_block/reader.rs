//! What stat blocks are read with. The other files give it its methods.

use crate::character::rules::Games;
use crate::notation::Dialect;

#[derive(Clone, Copy)]
pub struct StatBlocks<'a> {
    pub games: Games<'a>,
    /// Its game is theirs, unless their checks are another's.
    pub dialect: Dialect,
}
