//! A fight in any game: who is in it, whose turn it is, and what a hit takes off.

mod damage;
mod fight;
mod rules;

pub use damage::Protection;
pub use fight::{
    ENEMIES, Fight, Fighter, PassedTurn, Progress, Side, Slot, StoredStep, turn_order,
};
pub use rules::{CombatRules, Defender, Reacting, Reaction, Recovery, Roll, Verdict};
