//! The bot: slash commands, buttons and messages, over serenity and poise.

mod api;
mod bot;
mod button;
mod card;
mod choice;
mod clicks;
mod commands;
mod connection;
mod dispatch;
mod gateway;
mod registration;
mod replies;
mod shards;
mod visit;

pub use api::Api;
pub use bot::Bot;
pub use gateway::{Gateway, StartError, invitation};
pub use shards::Shards;
