//! Storing a change to a user's presets and variables.

use super::context::Done;
use crate::answer::Text;
use crate::answer::presets::Report;
use crate::discord::invocation::{Delivery, Failure, Invocation};
use crate::notation::{Library, palette};

/// Stores `change`, and tells the user what it did.
pub async fn edit(
    invocation: &Invocation,
    change: impl FnOnce(&mut Library) -> Report + Send + 'static,
) -> Done {
    let lines = store(invocation, change).await?;
    invocation.tell(&lines, Delivery::Private).await
}

/// Applies `change`, unless that would take the library past a limit.
pub async fn store(
    invocation: &Invocation,
    change: impl FnOnce(&mut Library) -> Report + Send + 'static,
) -> Result<Vec<Text>, Failure> {
    let within_limits = move |library: &mut Library| -> Report {
        let lines = change(library)?;
        palette::check_library(library)?;
        Ok(lines)
    };
    let written = invocation
        .bot
        .store
        .edit_library(invocation.user, within_limits)
        .await;
    Ok(written.map_err(Failure::not_saved)??)
}
