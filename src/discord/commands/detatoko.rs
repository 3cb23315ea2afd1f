//! `/detatoko …`

use super::options::{Modifier, Rerolls, Target, optional, or_zero};
use super::{Context, Done};
use crate::answer::detatoko as question;
use crate::odds::detatoko as rules;

ranges!(Rank = rules::RANK, Flag = rules::FLAG);

#[poise::command(slash_command, subcommands("odds", "chart", "versus"))]
pub async fn detatoko(_: Context<'_>) -> Done {
    Err(text!("outdated-command").into())
}

#[poise::command(slash_command)]
async fn odds(
    ctx: Context<'_>,
    rank: Rank,
    target: Option<Target>,
    modifier: Option<Modifier>,
    flag: Option<Flag>,
    rerolls: Option<Rerolls>,
    private: Option<bool>,
) -> Done {
    let target = optional(target).unwrap_or(rules::DEFAULT_TARGET);
    ctx.data()
        .answer(
            question::Odds::new(
                rank.0,
                target,
                or_zero(modifier),
                or_zero(flag),
                or_zero(rerolls),
            ),
            private,
        )
        .await
}

#[poise::command(slash_command)]
async fn chart(ctx: Context<'_>, private: Option<bool>) -> Done {
    ctx.data().answer(question::Chart {}, private).await
}

#[poise::command(slash_command)]
async fn versus(
    ctx: Context<'_>,
    rank: Rank,
    against: Rank,
    modifier: Option<Modifier>,
    against_modifier: Option<Modifier>,
    private: Option<bool>,
) -> Done {
    let (modifier, against_modifier) = (or_zero(modifier), or_zero(against_modifier));
    ctx.data()
        .answer(
            question::Versus {
                rank: rank.0,
                against: against.0,
                modifier,
                against_modifier,
            },
            private,
        )
        .await
}
