//! Standing up again with a Titus.

use crate::action::{Action, ActionContext, Quote};
use crate::answer::{Answer, Refusal};
use crate::character::{Change, LoadedCharacter};
use crate::games::dx::character::counters::{self, BODY, HP};

action! {
    tag = "revive", once = PerButton;
    pub struct Revive {}
}

impl Action for Revive {
    fn quote(&self, actor: &LoadedCharacter) -> Result<Quote, Refusal> {
        if let Some(hp @ 1..) = actor.number(HP.name()) {
            return Err(text!("resurrect-still-standing", hp = hp).into());
        }
        Ok(Quote::costing(counters::spend_tituses(actor, 1)))
    }

    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let who = context.own_character()?;
        let hp = counters::revived_hp(&who)
            .ok_or_else(|| text!("dx-revive-needs-body", variable = BODY))?;
        // Set, since it rests on their having fallen: the damage can't be undone from under it.
        context.change_actor(&Change::set(HP.name(), who.bounds(HP.name()).moved(0, hp)))?;
        Ok(Answer::about_changes())
    }
}
