//! `/gm call`

use super::context::{CommandResult, Context};
use super::suggest;
use crate::play::table::TableCommand;

#[poise::command(slash_command)]
pub async fn call(
    ctx: Context<'_>,
    #[autocomplete = "suggest::skill"] check: String,
    secret: Option<bool>,
) -> CommandResult {
    ctx.data()
        .at_table(TableCommand::Call {
            text: check,
            is_secret: secret == Some(true),
        })
        .await
}
