//! `/odds`, `/roll`, `/compare` and `/gm difficulty`: typed checks of any game.

use super::options::{Target, hidden, optional};
use super::{Context, Done, suggest};
use crate::answer::{self, Request};
use crate::discord::invocation::Failure;
use crate::notation::{Library, Line};

ranges!(Want = answer::gm::WANT);

async fn one(
    ctx: Context<'_>,
    check: &str,
    private: Option<bool>,
    request: fn(Line) -> Request,
) -> Done {
    let line = ctx.data().read(check, Library::read).await?;
    let private = hidden([&line], private);
    ctx.data().answer(request(line), private).await
}

#[poise::command(slash_command)]
pub async fn odds(
    ctx: Context<'_>,
    #[autocomplete = "suggest::check"] check: String,
    private: Option<bool>,
) -> Done {
    one(ctx, &check, private, Request::odds).await
}

#[poise::command(slash_command)]
pub async fn roll(
    ctx: Context<'_>,
    #[autocomplete = "suggest::check"] check: String,
    private: Option<bool>,
) -> Done {
    one(ctx, &check, private, Request::roll).await
}

#[poise::command(slash_command)]
pub async fn compare(
    ctx: Context<'_>,
    #[autocomplete = "suggest::list"] checks: String,
    private: Option<bool>,
) -> Done {
    let lines = ctx.data().read(&checks, Library::read_list).await?;
    let private = hidden(&lines, private);
    ctx.data()
        .answer(answer::compare::Compare(lines), private)
        .await
}

#[poise::command(slash_command, subcommands("difficulty"))]
pub async fn gm(_: Context<'_>) -> Done {
    Err(text!("outdated-command").into())
}

#[poise::command(slash_command)]
async fn difficulty(
    ctx: Context<'_>,
    #[autocomplete = "suggest::list"] party: Option<String>,
    target: Option<Target>,
    want: Option<Want>,
    private: Option<bool>,
) -> Done {
    let invocation = ctx.data();
    let party = match party {
        Some(typed) => invocation.read(&typed, Library::read_list).await?,
        None => invocation
            .bot
            .store
            .party(invocation.place)
            .await
            .map_err(Failure::not_read)?
            .into_iter()
            .map(|member| member.line)
            .collect(),
    };
    if party.is_empty() {
        return Err(text!("party-needed").into());
    }
    let (want, private) = (
        optional(want).unwrap_or(answer::gm::DEFAULT_WANT),
        hidden(&party, private.or(Some(true))),
    );
    invocation
        .answer(
            answer::gm::Difficulty {
                party,
                target: optional(target),
                want,
            },
            private,
        )
        .await
}
