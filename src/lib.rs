//! Saiyomi is a program: a Discord dice bot, and the same answers in the terminal.
//! Its interface is its commands, and this library offers only [`run`].

#[macro_use]
mod answer;
#[macro_use]
mod action;
#[macro_use]
mod request;
mod bcdice;
mod catalog;
mod character;
mod cli;
mod combat;
mod config;
mod declared;
mod discord;
mod games;
mod notation;
mod odds;
mod play;
mod render;
mod service;
mod store;
mod table;
#[cfg(test)]
mod tests;
mod view;

pub use cli::run;

#[doc(hidden)]
pub mod internals;
