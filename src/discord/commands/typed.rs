//! `/odds` and `/roll`: a typed check of any game.

use super::context::{Context, Done};
use super::suggest;
use crate::answer::Request;
use crate::games::CATALOG;

#[poise::command(slash_command)]
pub async fn odds(
    ctx: Context<'_>,
    #[autocomplete = "suggest::check"] check: String,
    private: Option<bool>,
) -> Done {
    let line = ctx
        .data()
        .read(&[&check], |reader| reader.read(&check))
        .await?;
    let private = line.secret || private == Some(true);
    ctx.data()
        .answer(Request::odds(line, &CATALOG)?, private)
        .await
}

#[poise::command(slash_command)]
pub async fn roll(
    ctx: Context<'_>,
    #[autocomplete = "suggest::check"] check: String,
    private: Option<bool>,
) -> Done {
    let line = ctx
        .data()
        .read(&[&check], |reader| reader.read(&check))
        .await?;
    let private = line.secret || private == Some(true);
    ctx.data().answer(Request::roll(line), private).await
}
