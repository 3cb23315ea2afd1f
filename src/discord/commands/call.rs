//! `/gm call`

use super::context::{CommandResult, Context};
use super::suggest;
use crate::table::Command;

#[poise::command(slash_command)]
pub async fn call(
    ctx: Context<'_>,
    #[autocomplete = "suggest::skill"] check: String,
    secret: Option<bool>,
) -> CommandResult {
    ctx.data()
        .run(Command::Call {
            text: check,
            is_secret: secret == Some(true),
        })
        .await
}
