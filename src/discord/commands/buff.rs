//! `/buff`

use super::context::{CommandResult, Context};
use super::options::{Pickable, Picked};
use super::suggest;
use crate::action::read_uses;
use crate::character::effects::{Effect, Until};
use crate::table::{Command, Gift, GivenEffect, Holders};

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
    uses: Option<String>,
) -> CommandResult {
    let invocation = ctx.data();
    let until = until.map_or(Until::Scene, |Picked(until)| until);
    let effect = Effect::typed(&effect, name.as_deref(), until, &only.unwrap_or_default())?;
    let giver = invocation.character_if_readable()?;
    let mut effect = effect.with_terms_read(giver.and_then(|giver| giver.effects_paid_in()));
    effect.terms.uses = read_uses(&uses.unwrap_or_default(), None)?.or(effect.terms.uses);
    let gift = Gift {
        origin: None,
        at: None,
        giver: giver.map(|giver| giver.character.id),
        effect: GivenEffect::Typed(effect),
        to: Holders::typed(to),
    };
    invocation
        .run(Command::Give {
            gift,
            is_private: false,
        })
        .await
}
