//! A roll for which effects or Tituses are paid beforehand.

use crate::action::{Action, ActionContext, Quote};
use crate::answer::{Answer, Refusal};
use crate::character::{Change, LoadedCharacter};
use crate::games::dx::character::counters;
use crate::games::dx::rules::ENCROACHMENT;
use crate::games::dx::rules::backtrack::LOIS;
use crate::notation::Check;

action! {
    tag = "boost", once = PerButton;
    pub struct Boosted {
        /// With what they buy.
        check: Check,
        encroachment: i32 = ENCROACHMENT,
        tituses: i32 = LOIS,
    }
}

impl Action for Boosted {
    fn quote(&self, actor: &LoadedCharacter) -> Result<Quote, Refusal> {
        let Some(who) = counters::of_this_game(Some(actor)) else {
            return Ok(Quote::default());
        };
        let mut price = counters::spend_tituses(who, self.tituses);
        if self.encroachment > 0 {
            price.push(Change::add(
                counters::ENCROACHMENT.name(),
                self.encroachment,
            ));
        }
        Ok(Quote::costing(price))
    }

    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let mut answer = context.roll(&self.check)?;
        if self.tituses > 0 {
            answer.say(text!("sublimated", count = self.tituses));
        }
        Ok(answer)
    }
}
