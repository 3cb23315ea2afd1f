//! `/odds` and `/roll`: a typed check of any game.

use super::context::{CommandResult, Context};
use super::suggest;
use crate::discord::reply::Showing;
use crate::play::{Order, Request};

#[poise::command(slash_command)]
pub async fn odds(
    ctx: Context<'_>,
    #[autocomplete = "suggest::check"] check: String,
    private: Option<bool>,
) -> CommandResult {
    let invocation = ctx.data();
    invocation
        .answer(
            Request::odds(&check, invocation.character.as_deref()),
            Showing::new(private == Some(true)),
        )
        .await
}

#[poise::command(slash_command)]
pub async fn roll(
    ctx: Context<'_>,
    #[autocomplete = "suggest::roll"] check: String,
    private: Option<bool>,
) -> CommandResult {
    let invocation = ctx.data();
    let (order, is_secret) = invocation
        .read(move |around, meter| Order::typed(&check, around, meter))
        .await?;
    invocation
        .order(order, is_secret || private == Some(true))
        .await
}
