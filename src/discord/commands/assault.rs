//! `/assault …`

use super::options::optional;
use super::{Context, Done};
use crate::answer::assault as question;
use crate::odds::assault as rules;

ranges!(Target = rules::TARGET, Roll = rules::ROLL);

#[poise::command(slash_command, subcommands("odds"))]
pub async fn assault(_: Context<'_>) -> Done {
    Err(text!("outdated-command").into())
}

#[poise::command(slash_command)]
async fn odds(ctx: Context<'_>, target: Target, roll: Option<Roll>, private: Option<bool>) -> Done {
    ctx.data()
        .answer(question::Odds::new(target.0, optional(roll)), private)
        .await
}
