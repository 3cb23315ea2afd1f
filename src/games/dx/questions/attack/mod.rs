//! `dx attack`: hitting, damage and dropping the defender; and whether to dodge or to guard.

mod attacker;
mod defender;
mod options;
mod study;

pub use options::Attack;

use super::common::stepped;
use super::{boost, defence};
use crate::answer::question::NumberOrCheck;
use crate::answer::{Answer, Ask, AskContext, Offer, Question, Refusal, Step};
use crate::games::dx::character::stakes::{Stakes, cost_of_own_check};
use crate::games::dx::rules::attack::Dodge;
use crate::notation::Check;
use crate::odds::limits::TARGET;
use options::Attacker;
use study::Study;

impl Ask for Attack {
    fn validate(&self) -> Result<(), Refusal> {
        self.setup().map(drop)
    }

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let setup = self.setup()?;
        let study = Study::new(self, setup, context.meter)?;
        let mut answer = match setup.attacker {
            Attacker::Rolling(check) if !self.is_defenders(setup) => {
                attacker::answer(&study, check, context.meter)?
            }
            _ => defender::answer(&study),
        };
        if matches!(setup.attacker, Attacker::Rolled { tags, .. } if tags.power.is_none()) {
            answer.say(text!("attack-power-missing"));
        }
        let own_cost =
            Stakes::of(context.character).cost(0, cost_of_own_check(context)?, context.meter)?;
        answer.advises_rolling &= !own_cost.is_risky();
        answer.footnotes.push(text!("attack-note"));
        boost::note_tags(setup.attacker.tags(), &mut answer);
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        let Ok(setup) = self.setup() else {
            return Vec::new();
        };
        let is_defenders = self.is_defenders(setup);
        let mut steps = Vec::new();
        if is_defenders {
            steps.extend(self.dodge.as_ref().map(|_| Step::custom("dodge")));
            steps.push(Step::new("guard"));
        }
        if let Attacker::Rolling(_) = setup.attacker {
            steps.extend(["dice", "crit"].map(|name| Step::custom(name).folded_if(is_defenders)));
        }
        steps
    }

    fn stepped(&self, step: &str, by: i32) -> Option<Question> {
        let mut next = self.clone();
        match &self.check {
            _ if step == "dodge" => {
                next.dodge = Some(defence::stepped(self.setup().ok()?.dodge, by)?)
            }
            NumberOrCheck::Check(check) => {
                next.check = NumberOrCheck::Check(stepped(check, step, by)?)
            }
            NumberOrCheck::Number(_) => return None,
        }
        Some(next.into())
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        let Ok(setup) = self.setup() else {
            return Vec::new();
        };
        let Attacker::Rolling(check) = setup.attacker else {
            return Vec::new();
        };
        let target = match setup.dodge {
            Dodge::Fixed(score) => TARGET.check(score + 1).ok(),
            Dodge::None | Dodge::Rolled(_) => None,
        };
        vec![
            Offer::new(text!("button-roll-attack"), check.with_target(target))
                .advised_if(!self.is_defenders(setup)),
        ]
    }
}
