//! `dx choose`: the best set of effects at every cost, and which of them to pay for.

mod chosen;
mod menu;
mod options;
mod study;
mod table;
mod verdict;

pub use options::Choose;

use super::boost;
use super::common::stepped;
use crate::answer::{Answer, Ask, AskContext, Question, Refusal, Step};
use crate::games::dx::character::counters;
use crate::games::dx::character::stakes::{Stakes, cost_of_own_check};
use crate::games::dx::notation::Currency;
use crate::games::dx::rules::choice::Aim;
use menu::Menu;
use study::{Study, too_heavy};

impl Ask for Choose {
    fn validate(&self) -> Result<(), Refusal> {
        self.aim()?;
        Stakes::given(self.encroachment, self.lois, self.d_lois)?;
        Menu::new(self).map(drop)
    }

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let (asked, bonus) = self.with_bonus(context)?;
        let stakes = Stakes::given(self.encroachment, self.lois, self.d_lois)?
            .with_memories_of(context.character);
        let study = Study::new(&asked, stakes, cost_of_own_check(context)?, context.meter)?;
        let detail = table::detail(&study, context.meter).map_err(too_heavy)?;
        let mut answer = Answer::new(verdict::title(&study), study.figures(), detail);
        verdict::explain(&study, &mut answer);
        table::tabulate(&study, &mut answer);
        let chosen = study.chosen();
        boost::note_tags(chosen.check.tags, &mut answer);
        if study.menu.currency == Currency::Encroachment {
            let who = counters::of_this_game(context.character);
            let roll = chosen.offer(study.menu.is_of_combos(), who);
            answer
                .offers
                .extend(roll.map(|roll| roll.advised_if(study.advises_rolling())));
        }
        bonus.tell(&mut answer);
        if !matches!(self.aim()?, Aim::Target(_)) {
            answer.unused_options.push("want");
        }
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps = match self.aim() {
            Ok(Aim::Target(_)) => vec![Step::custom("dx-target")],
            _ => vec![Step::new("armor")],
        };
        steps.extend(self.check.as_ref().map(|_| Step::custom("dice")));
        steps
    }

    fn stepped(&self, step: &str, by: i32) -> Option<Question> {
        let mut next = self.clone();
        match self.aim() {
            Ok(Aim::Target(target)) if step == "dx-target" => next.target = Some(target + by),
            _ => next.check = Some(stepped(self.check.as_ref()?, step, by)?),
        }
        Some(next.into())
    }
}
