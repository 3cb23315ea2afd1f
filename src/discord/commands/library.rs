//! Storing a change to a user's presets and variables.

use super::context::Done;
use crate::answer::presets::Report;
use crate::discord::invocation::{Delivery, Failure, Invocation};
use crate::notation::{Library, palette};

/// Applies `change`, unless that would take the library past a limit, and tells the user what it did.
pub async fn edit(
    invocation: &Invocation,
    change: impl FnOnce(&mut Library) -> Report + Send + 'static,
) -> Done {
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
    let lines = written.map_err(Failure::not_saved)??;
    invocation.tell(&lines, Delivery::Private).await
}
