//! The client of BCDice-API, for a host who has set one up.

mod api;
mod http;

pub use api::{BcdiceApi, ListedSystem};
pub use http::ApiFault;
