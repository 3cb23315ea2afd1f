//! A roll with effects that were chosen for it, and their encroachment.

use crate::answer::character::roll;
use crate::answer::question::{Accepts, Command, Declaration};
use crate::answer::{Answer, Ask, Context, Refusal};
use crate::character::Change;
use crate::games::dx::character::standing;
use crate::games::dx::rules::ENCROACHMENT;
use crate::notation::Check;

question! {
    command = Command::deed("exert");
    pub struct Exert {
        /// With the effects in it.
        check: Check = Declaration::new(Accepts::Check),
        encroachment: i32 = Declaration::number(ENCROACHMENT),
    }
}

impl Ask for Exert {
    fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let mut answer = roll(&self.check, 1, context)?;
        if standing::of_this_game(context.playing).is_some() {
            let counter = standing::ENCROACHMENT.name();
            answer.changes.push(Change::add(counter, self.encroachment));
        }
        Ok(answer)
    }
}
