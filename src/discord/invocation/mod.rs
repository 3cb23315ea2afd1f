//! One use of the bot: who asks, where and in which language, and the way back to them.

mod context;
mod failure;
mod panels;
mod responding;
mod updating;

pub use context::Invocation;
pub use failure::Failure;
pub use responding::Callback;
