//! `/help`

use super::context::{CommandResult, Context};
use crate::discord::reply::FIRST_TOPIC;
use crate::table::Delivery;

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> CommandResult {
    let invocation = ctx.data();
    let topic = invocation
        .caller
        .settings
        .game
        .as_deref()
        .unwrap_or(FIRST_TOPIC);
    invocation.show_help(topic, Delivery::Private).await
}
