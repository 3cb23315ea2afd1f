//! `/help`

use super::context::{CommandResult, Context};
use super::suggest;
use crate::discord::game_names;
use crate::discord::reply::FIRST_TOPIC;
use crate::table::Delivery;

#[poise::command(slash_command)]
pub async fn help(
    ctx: Context<'_>,
    #[autocomplete = "suggest::game"] game: Option<String>,
) -> CommandResult {
    let invocation = ctx.data();
    let asked = game.as_deref().map(game_names::find).transpose()?;
    let played = invocation.caller.settings.game.as_deref();
    let topic = asked
        .map(|game| game.name())
        .or(played)
        .unwrap_or(FIRST_TOPIC);
    invocation.show_help(topic, Delivery::Private).await
}
