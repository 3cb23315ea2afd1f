//! The bot: slash commands, buttons and messages, over serenity and poise.

mod api;
mod bot;
mod button;
mod card;
mod choice;
mod clicks;
mod commands;
mod dispatch;
mod gateway;
mod invocation;
mod registration;
mod reply;

pub use api::Api;
pub use bot::Bot;
pub use gateway::{Gateway, Shards, StartError, invitation};
