//! What each command does. Every file adds methods to `Draft`.

mod adjust;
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
mod perform;
mod reverse;
mod reverse_fight;
mod roll;
mod rows;
mod session;
mod turns;
mod undo;
