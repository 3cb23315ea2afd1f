//! `/odds` and `/roll`: a typed check of any game.

use super::context::{Context, Done};
use super::suggest;
use crate::answer::Request;
use crate::discord::invocation::Failure;
use crate::games::CATALOG;
use crate::notation::Line;

#[poise::command(slash_command)]
pub async fn odds(
    ctx: Context<'_>,
    #[autocomplete = "suggest::check"] check: String,
    private: Option<bool>,
) -> Done {
    let line = read(ctx, &check).await?;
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
    let line = read(ctx, &check).await?;
    let private = line.secret || private == Some(true);
    ctx.data().answer(Request::roll(line), private).await
}

async fn read(ctx: Context<'_>, text: &str) -> Result<Line, Failure> {
    let owned = text.to_owned();
    ctx.data()
        .read(&[text], move |reader| reader.read(&owned))
        .await
}
