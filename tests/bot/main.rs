//! The real binary, end to end, against a stand-in for Discord.

#[path = "../stand_in/mod.rs"]
mod stand_in;

mod answers;
mod buttons;
mod databases;
mod examples;
mod parties;
mod presets;
mod released;
mod settings;
mod staying_up;

use stand_in::{Discord, Player, Process};

/// A running bot, and a player without permissions.
async fn table() -> (Process, Player) {
    let discord = Discord::start(1).await;
    (discord.serve(&[]).await, discord.player(1))
}
