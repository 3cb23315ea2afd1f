//! What a player asks for, as data: a question or an order, read from their text and written into buttons.

#[macro_use]
mod codec;

pub mod as_code;
mod caller;
mod chat;
mod context;
mod corrections;
mod cues;
mod defaults;
mod enemies;
mod given;
mod ids;
mod order;
mod question;
mod remote;
mod remote_systems;
mod settings;
mod steps;
mod table_names;
mod unused_options;

pub use caller::Caller;
pub use chat::{Said, Wish, hear};
pub use codec::{Coded, Decoder, Encoder};
pub use context::ReadContext;
pub use corrections::{Corrections, TypedInto};
pub use cues::{Cues, means_everyone, split_off_names};
pub use enemies::{ENCOUNTER, as_enemy, free_name};
pub use ids::{DAY, EventId, EventRef, Id, LIFETIME_DAYS, OwnThread, Place, now};
pub use order::{Header, Order, Stamp};
pub use question::{Answered, Next, Request};
pub use remote::in_remote_game;
pub use remote_systems::{Remote, RemoteSystem};
pub use settings::{Chat, Library, ReplyLanguage, Settings};
pub use steps::StepButton;
pub use table_names::read_new_tables;
