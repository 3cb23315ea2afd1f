//! `/help`

use super::context::{Context, Done};
use crate::discord::invocation::Delivery;

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Done {
    let invocation = ctx.data();
    let played = invocation.dialect().played.name;
    invocation.show_help(played, Delivery::Private).await
}
