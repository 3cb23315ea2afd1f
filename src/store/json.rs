//! Values that are stored as JSON.

use std::collections::BTreeSet;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The parser's own message could quote a user, and would be logged.
pub fn decoded<T: DeserializeOwned>(json: &str) -> sqlx::Result<T> {
    serde_json::from_str(json)
        .map_err(|_| sqlx::Error::Decode("a stored value is not readable".into()))
}

pub fn encoded(value: &impl Serialize) -> sqlx::Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}

/// `,1,2,`, in which `LIKE` finds one user on both databases.
pub fn user_list(users: Vec<i64>) -> String {
    let each: BTreeSet<_> = users.into_iter().collect();
    each.iter()
        .fold(",".to_owned(), |list, user| format!("{list}{user},"))
}

/// For work that grows with what a user has stored, which must not hold up an async thread.
pub async fn on_blocking_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> sqlx::Result<T> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(|_| sqlx::Error::WorkerCrashed)
}
