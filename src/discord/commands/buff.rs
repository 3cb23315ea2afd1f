//! `/buff`

use super::context::{CommandResult, Context};
use super::options::{Pickable, Picked};
use super::suggest;
use crate::character::buffs::{Buff, Until};

impl Pickable for Until {
    fn all() -> Vec<(Self, &'static str)> {
        Self::NAMES
            .into_iter()
            .filter(|&(until, _)| until != Self::Cleared)
            .collect()
    }
}

#[poise::command(slash_command)]
pub async fn buff(
    ctx: Context<'_>,
    effect: String,
    #[autocomplete = "suggest::fighters"] to: Option<String>,
    until: Option<Picked<Until>>,
    name: Option<String>,
    only: Option<String>,
) -> CommandResult {
    let invocation = ctx.data();
    let giver = invocation.character.as_deref();
    let until = until.map_or(Until::Scene, |Picked(until)| until);
    let buff = Buff::typed(&effect, name.as_deref(), until, &only.unwrap_or_default())?;
    let route = invocation
        .play()
        .give(&invocation.caller, giver, &buff, to.as_deref(), true)
        .await?;
    invocation.follow_route(route, false).await.map(drop)
}
