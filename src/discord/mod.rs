//! The bot: slash commands, buttons and messages, over serenity and poise.

mod api;
mod application;
mod bot;
mod bot_roles;
mod button;
mod card;
mod chat;
mod choice;
mod clicks;
mod commands;
mod dialogs;
mod dispatch;
mod game_names;
mod gateway;
mod invocation;
mod online;
mod panel_messages;
mod posts;
mod registration;
mod reply;
mod shared_messages;
mod sheet_sites;

pub use api::Api;
pub use application::Application;
pub use bot::Bot;
pub use gateway::Health;
pub use online::Online;
pub use sheet_sites::SheetSites;
