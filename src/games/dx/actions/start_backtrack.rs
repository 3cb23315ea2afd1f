//! `バックトラック`, typed or called for. It throws nothing until the player has chosen whether to double.

use super::ComeBack;
use crate::action::{Action, ActionContext};
use crate::answer::{Answer, Refusal};
use crate::games::dx::character::counters;
use crate::games::dx::rules::backtrack::{Odds, Strategy};

action! {
    tag = "backtrack", once = PerButton;
    pub struct StartBacktrack {}
}

impl Action for StartBacktrack {
    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let who = context.own_character()?;
        let backtrack = counters::backtrack(&who).ok_or_else(|| text!("overed-risk-needs-lois"))?;
        let odds = Odds::new(backtrack, context.meter)?;
        let mut answer = Answer::about_changes();
        answer.is_about_changes = false;
        answer.title = text!(
            "dx-backtrack-begins",
            rate = backtrack.encroachment,
            lois = backtrack.lois,
            single = odds.returns(Strategy::SINGLE),
            double = odds.returns(Strategy::DOUBLE)
        );
        answer.offers = ComeBack::offers(&odds, Some(&who));
        if answer.offers.len() > 1
            && !odds.advised().doubled
            && !odds.returns(Strategy::SINGLE).is_certain()
        {
            answer.say(text!(
                "dx-backtrack-why-single",
                chance = odds.returns(Strategy::SINGLE_EXTRA)
            ));
        }
        if answer.offers.is_empty() {
            answer.say(text!("return-lost"));
        }
        Ok(answer)
    }
}
