//! What each command does. Every file adds methods to `Draft`.

mod adjust;
mod aimed_change;
mod allies;
mod attack;
mod call;
mod characters;
mod choose;
mod correction;
mod damage;
mod fight;
mod give;
mod opposed;
mod party;
mod paying;
mod perform;
mod reverse;
mod reverse_fight;
mod roll;
mod rows;
mod secret;
mod session;
mod turns;
mod undo;
