//! `/help`

use super::context::{CommandResult, Context};
use crate::discord::invocation::Delivery;

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> CommandResult {
    let invocation = ctx.data();
    let played = invocation.surroundings().dialect().played.name;
    invocation.show_help(played, Delivery::Private).await
}
