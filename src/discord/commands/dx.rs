//! `/dx …`
#![allow(
    clippy::too_many_arguments,
    reason = "poise takes each option as an argument"
)]

use super::options::{Choices, Modifier, Pick, Rerolls, Target, hidden, optional, or_zero};
use super::{Context, Done, suggest};
use crate::answer::dx::{self as question, View};
use crate::notation::Library;
use crate::odds::dx::{self as rules, DEFAULT_CRIT};
use crate::odds::limits;

ranges! {
    Dice = limits::DICE, Crit = rules::CRIT, ExtraDice = question::EXTRA_DICE, Encroachment = rules::ENCROACHMENT,
    Power = rules::attack::POWER, Armor = rules::attack::ARMOR, Guard = rules::attack::GUARD, Hp = rules::attack::HP,
    Lois = rules::backtrack::LOIS, ELois = rules::backtrack::E_LOIS,
}

impl Choices for View {
    fn all() -> Vec<(Self, &'static str)> {
        vec![(Self::Odds, "odds"), (Self::Median, "median")]
    }
}

fn crit_of(crit: Option<Crit>) -> i32 {
    optional(crit).unwrap_or(DEFAULT_CRIT)
}

#[poise::command(
    slash_command,
    subcommands("odds", "chart", "titus", "rescue", "attack", "backtrack")
)]
pub async fn dx(_: Context<'_>) -> Done {
    Err(text!("outdated-command").into())
}

#[poise::command(slash_command)]
async fn odds(
    ctx: Context<'_>,
    dice: Dice,
    crit: Option<Crit>,
    target: Option<Target>,
    modifier: Option<Modifier>,
    extra_dice: Option<ExtraDice>,
    rerolls: Option<Rerolls>,
    encroachment: Option<Encroachment>,
    private: Option<bool>,
) -> Done {
    let odds = question::Odds {
        dice: dice.0,
        crit: crit_of(crit),
        target: optional(target),
        modifier: or_zero(modifier),
        extra_dice: optional(extra_dice).unwrap_or(1),
        rerolls: or_zero(rerolls),
        encroachment: optional(encroachment),
    };
    ctx.data().answer(odds, private).await
}

#[poise::command(slash_command)]
async fn chart(
    ctx: Context<'_>,
    crit: Option<Crit>,
    view: Option<Pick<View>>,
    private: Option<bool>,
) -> Done {
    ctx.data()
        .answer(
            question::Chart {
                crit: crit_of(crit),
                view: view.map_or(View::Odds, |view| view.0),
            },
            private,
        )
        .await
}

#[poise::command(slash_command)]
async fn titus(
    ctx: Context<'_>,
    dice: Dice,
    target: Target,
    crit: Option<Crit>,
    modifier: Option<Modifier>,
    private: Option<bool>,
) -> Done {
    ctx.data()
        .answer(
            question::Titus {
                dice: dice.0,
                crit: crit_of(crit),
                target: target.0,
                modifier: or_zero(modifier),
            },
            private,
        )
        .await
}

#[poise::command(slash_command)]
async fn rescue(
    ctx: Context<'_>,
    total: Target,
    target: Target,
    crit: Option<Crit>,
    modifier: Option<Modifier>,
    private: Option<bool>,
) -> Done {
    ctx.data()
        .answer(
            question::Rescue {
                total: total.0,
                target: target.0,
                crit: crit_of(crit),
                modifier: or_zero(modifier),
            },
            private,
        )
        .await
}

#[poise::command(slash_command)]
async fn attack(
    ctx: Context<'_>,
    #[autocomplete = "suggest::check"] check: String,
    dodge: Option<String>,
    power: Option<Power>,
    armor: Option<Armor>,
    guard: Option<Guard>,
    hp: Option<Hp>,
    private: Option<bool>,
) -> Done {
    let invocation = ctx.data();
    let attack = invocation.read(&check, Library::read).await?;
    let dodge = match dodge {
        Some(dodge) => Some(invocation.read(&dodge, question::Dodging::read).await?),
        None => None,
    };
    let rolled = if let Some(question::Dodging::Rolled(line)) = &dodge {
        Some(line)
    } else {
        None
    };
    let private = hidden([&attack].into_iter().chain(rolled), private);
    let defence = question::Defence {
        dodge,
        armor: or_zero(armor),
        guard: optional(guard),
        hp: optional(hp),
    };
    invocation
        .answer(
            question::Attack::request(attack, or_zero(power), defence)?,
            private,
        )
        .await
}

#[poise::command(slash_command)]
async fn backtrack(
    ctx: Context<'_>,
    encroachment: Encroachment,
    lois: Lois,
    e_lois: Option<ELois>,
    private: Option<bool>,
) -> Done {
    ctx.data()
        .answer(
            question::Backtrack {
                encroachment: encroachment.0,
                lois: lois.0,
                e_lois: or_zero(e_lois),
            },
            private,
        )
        .await
}
