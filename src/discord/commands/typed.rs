//! `/odds` and `/roll`: a typed check of any game.

use super::context::{Context, Done};
use super::suggest;
use crate::answer::Request;
use crate::answer::character::{Perform, Seating};
use crate::games::CATALOG;
use crate::notation::Reader;

#[poise::command(slash_command)]
pub async fn odds(
    ctx: Context<'_>,
    #[autocomplete = "suggest::check"] check: String,
    private: Option<bool>,
) -> Done {
    let invocation = ctx.data();
    let typed = check.clone();
    let read = move |reader: Reader| Ok((reader.read(&typed)?, reader.lent(&typed)));
    let (line, lent) = invocation.read(&[&check], read).await?;
    let private = line.secret || private == Some(true);
    let own = invocation.playing.as_deref();
    let mut request = Request::odds(line, &CATALOG)?.cast_as(own, lent, &CATALOG);
    let seating = Seating {
        own,
        party: &[],
        remembered: &invocation.settings.options,
    };
    seating.remind(&mut request);
    invocation.answer(request, private).await
}

#[poise::command(slash_command)]
pub async fn roll(
    ctx: Context<'_>,
    #[autocomplete = "suggest::roll"] check: String,
    private: Option<bool>,
) -> Done {
    let invocation = ctx.data();
    let text = check.clone();
    let who = invocation.playing.clone();
    let read = move |reader: Reader| Perform::read(&text, reader, who.as_deref(), &CATALOG);
    let typed = invocation.read(&[&check], read).await?;
    invocation
        .answer(typed.request, typed.is_secret || private == Some(true))
        .await
}
