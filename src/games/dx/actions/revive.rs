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
        let hp = counters::revived_hp(&*context.own_character()?)
            .ok_or_else(|| text!("dx-revive-needs-body", variable = BODY))?;
        context.change_actor(&Change::add(HP.name(), hp))?;
        Ok(Answer::about_changes())
    }
}
