//! A roll for which Tituses are spent beforehand.

use crate::answer::character::roll;
use crate::answer::question::{Accepts, Command, Declaration};
use crate::answer::{Answer, Ask, Context, Refusal};
use crate::games::dx::character::standing;
use crate::games::dx::rules::backtrack::LOIS;
use crate::notation::Check;

question! {
    command = Command::deed("sublimate");
    pub struct Sublimate {
        /// With what they buy.
        check: Check = Declaration::new(Accepts::Check),
        tituses: i32 = Declaration::number(LOIS).or(1),
    }
}

impl Ask for Sublimate {
    fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let mut answer = roll(&self.check, 1, context)?;
        answer.say(text!("sublimated", count = self.tituses));
        if let Some(who) = standing::of_this_game(context.playing) {
            answer
                .changes
                .extend(standing::spend_tituses(who, self.tituses));
        }
        Ok(answer)
    }
}
