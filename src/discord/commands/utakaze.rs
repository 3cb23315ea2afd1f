//! `/utakaze …`

use super::options::{Rerolls, optional, or_zero};
use super::{Context, Done};
use crate::answer::utakaze as question;
use crate::odds::utakaze as rules;

ranges!(
    Dice = rules::DICE,
    OpposedDice = rules::OPPOSED_DICE,
    Difficulty = rules::DIFFICULTY,
    Dragon = rules::DRAGON_FACE
);

#[poise::command(slash_command, subcommands("odds", "chart", "versus"))]
pub async fn utakaze(_: Context<'_>) -> Done {
    Err(text!("outdated-command").into())
}

#[poise::command(slash_command)]
async fn odds(
    ctx: Context<'_>,
    dice: Dice,
    target: Option<Difficulty>,
    rerolls: Option<Rerolls>,
    dragon: Option<Dragon>,
    private: Option<bool>,
) -> Done {
    ctx.data()
        .answer(
            question::Odds::new(dice.0, optional(target), or_zero(rerolls))
                .with_dragon(optional(dragon)),
            private,
        )
        .await
}

#[poise::command(slash_command)]
async fn chart(ctx: Context<'_>, dice: Option<Dice>, private: Option<bool>) -> Done {
    ctx.data()
        .answer(
            question::Chart {
                dice: optional(dice),
            },
            private,
        )
        .await
}

#[poise::command(slash_command)]
async fn versus(
    ctx: Context<'_>,
    dice: OpposedDice,
    against: OpposedDice,
    against_call: Option<bool>,
    dragon: Option<Dragon>,
    private: Option<bool>,
) -> Done {
    ctx.data()
        .answer(
            question::Versus {
                dice: dice.0,
                against: against.0,
                against_call: against_call.unwrap_or(false),
                dragon: optional(dragon),
            },
            private,
        )
        .await
}
