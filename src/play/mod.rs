//! The one path for every command: load the world, decide on a worker, commit, and see that the reply arrived.
//!
//! Slash commands, buttons, chat, the terminal and the games' tests all take it. It knows nothing of Discord.

mod delivery;
mod dice;
mod encounters;
mod handle;
mod load;
mod presets;
mod reading;
mod recap;
mod remote;
mod run;
mod solo;
#[cfg(test)]
mod tests;
mod workers;

pub use delivery::Lost;
pub use dice::DiceFile;
pub use handle::Play;
pub use recap::Recap;
pub use remote::explain as explain_remote;
pub use run::Played;
pub use solo::Solo;
