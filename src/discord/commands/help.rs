//! `/help`

use super::context::{CommandResult, Context};
use super::suggest;
use crate::discord::game_names::{self, Found};
use crate::discord::reply::FIRST_TOPIC;
use crate::table::Delivery;

#[poise::command(slash_command)]
pub async fn help(
    ctx: Context<'_>,
    #[autocomplete = "suggest::any_game"] game: Option<String>,
) -> CommandResult {
    let invocation = ctx.data();
    let asked = game_names::find_any(game.as_deref(), invocation.play()).await?;
    let played = invocation.caller.settings.game.as_deref();
    let topic = asked
        .as_ref()
        .map(Found::name)
        .or(played)
        .unwrap_or(FIRST_TOPIC);
    invocation.show_help(topic, Delivery::Private).await
}
