//! The real binary, end to end, against a stand-in for Discord.

#[path = "../stand_in/mod.rs"]
mod stand_in;

mod answers;
mod backups;
mod bcdice_api;
mod boards;
mod bonds;
mod buttons;
mod calls;
mod characters;
mod chat;
mod chat_at_the_table;
mod copying;
mod databases;
mod difficulty;
mod effects;
mod effects_on_calls;
mod encounters;
mod enemies;
mod evening;
mod examples;
mod fights;
#[cfg(unix)]
mod first_run;
mod gateway;
mod hope_and_will;
mod imports;
mod investigators;
mod long_buttons;
mod lost_replies;
mod many_presses;
mod more_games;
mod nothing_ignored;
mod only_once;
mod opposed_rolls;
mod parties;
mod payloads;
mod places;
mod presets;
mod private_threads;
#[cfg(unix)]
mod pseudo_terminal;
mod random_tables;
mod registration;
mod relay;
mod released;
mod retries;
mod rolls;
mod seats;
mod secrets;
mod sessions;
mod settings;
mod sheet_sites;
mod starting;
mod staying_up;
mod taking_effect;
mod turns;
mod two_processes;
mod typed_answers;
mod undoing;
mod upgrade;
mod whole_session;

use stand_in::{Discord, Player, Process};

/// A running bot, and a player without permissions.
async fn table() -> (Process, Player) {
    let discord = Discord::start(1).await;
    (discord.serve(&[]).await, discord.player(1))
}

/// The same, with `/health` and `/metrics`.
async fn watched_table() -> (Process, Player) {
    let discord = Discord::start(1).await;
    let bot = discord.serve(&[("HTTP_LISTEN", "0")]).await;
    (bot, discord.player(1))
}
