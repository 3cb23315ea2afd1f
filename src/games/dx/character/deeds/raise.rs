//! Raising a roll that has been made: with a Titus, Fairy Hand or 財産点.

use super::own;
use crate::answer::question::{Accepts, Command, Declaration, Named};
use crate::answer::{Advise, Answer, Ask, Context, Offer, Refusal, Request, roll};
use crate::character::{Change, Playing};
use crate::games::dx::character::standing::{self, ENCROACHMENT, WEALTH};
use crate::games::dx::rules;
use crate::games::dx::rules::rescue::Rolled;
use crate::notation::Check;
use crate::odds::Outcome;
use crate::odds::limits::TARGET;

/// The variable for Fairy Hand's encroachment, and what that is without it.
const FAIRY_HAND_COST: &str = "妖精の手の侵蝕値";
const USUAL_FAIRY_HAND_COST: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Raising {
    Titus,
    FairyHand,
    Wealth,
}

impl Named for Raising {
    const NAMES: &[(Self, &str)] = &[
        (Self::Titus, "d10"),
        (Self::FairyHand, "fairy"),
        (Self::Wealth, "wealth"),
    ];
}

question! {
    command = Command::deed("raise");
    pub struct Raise {
        /// Its dice are thrown already. Its crit, modifier, tags and target still count.
        check: Check = Declaration::new(Accepts::Check),
        total: i32 = Declaration::number(TARGET),
        by: Raising = Declaration::one_of::<Raising>(),
        /// The 財産点 that may still be added.
        wealth: i32 = Declaration::number(TARGET).or(0),
    }
}

impl Raise {
    pub fn offer(check: rules::Check, total: i32, by: Raising, wealth: i32) -> Offer<Request> {
        let label = match by {
            Raising::Titus => text!("button-titus-d10"),
            Raising::FairyHand => text!("button-fairy-hand"),
            Raising::Wealth => text!(
                "button-wealth",
                points = check.target.unwrap_or(total) - total
            ),
        };
        Offer::new(
            label,
            Self {
                check: check.into(),
                total,
                by,
                wealth,
            },
        )
    }

    fn rolled(&self, check: rules::Check) -> Result<Rolled, Refusal> {
        if self.by != Raising::FairyHand {
            return Ok(Rolled::already_raised(self.total));
        }
        Rolled::new(self.total, check.pool.crit(), check.pool.modifier())
            .map_err(|_| text!("unreadable-button").into())
    }

    /// What could still carry a raised roll over its target.
    fn offer_more(&self, check: rules::Check, total: i32, answer: &mut Answer) {
        let Some(target) = check.target else { return };
        let short = target - total;
        let offer = |by| Self::offer(check, total, by, self.wealth).advised();
        if short <= self.wealth {
            answer.offers.push(offer(Raising::Wealth));
        } else if short - self.wealth <= 10 {
            let chance = Rolled::already_raised(total).add_d10(target - self.wealth);
            answer.say(text!("raised-still-short", short = short, chance = chance));
            answer.offers.push(offer(Raising::Titus));
        }
    }

    fn cost(&self, who: &Playing, raised: &Outcome) -> Vec<Change> {
        match self.by {
            Raising::Titus => standing::spend_tituses(who, 1),
            Raising::FairyHand => vec![Change::add(
                ENCROACHMENT.name(),
                who.number(FAIRY_HAND_COST).unwrap_or(USUAL_FAIRY_HAND_COST),
            )],
            Raising::Wealth if who.number(WEALTH.name()).is_none() => Vec::new(),
            Raising::Wealth => vec![Change::add(WEALTH.name(), self.total - raised.total)],
        }
    }
}

impl Ask for Raise {
    fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let check = own(&self.check)?;
        let rolled = self.rolled(check)?;
        let (how, outcome) = match self.by {
            Raising::Titus => (
                text!("raised-by-titus"),
                rolled.roll_d10(check.target, context.dice),
            ),
            Raising::FairyHand => (
                text!("raised-by-fairy-hand"),
                rolled.roll_fairy_hand(check.target, context.dice),
            ),
            Raising::Wealth => {
                let total = check.target.unwrap_or(self.total).max(self.total);
                (
                    text!("raised-by-wealth"),
                    Outcome {
                        total,
                        success: Some(true),
                        ..Outcome::default()
                    },
                )
            }
        };
        let verdict = check
            .verdict(&outcome)
            .unwrap_or_else(|| roll::verdict(&outcome));
        let title = text!(
            "raised-title",
            how = how,
            before = rolled.total(),
            total = outcome.total,
            verdict = verdict
        );
        let mut answer = roll::thrown(title, &outcome);
        answer.offers.extend(super::Damage::offer(check, &outcome));
        if outcome.success == Some(false) {
            self.offer_more(check, outcome.total, &mut answer);
        }
        if let Some(who) = standing::of_this_game(context.playing) {
            answer.changes = self.cost(who, &outcome);
            if self.by == Raising::FairyHand && who.number(FAIRY_HAND_COST).is_none() {
                answer.footnotes.push(text!(
                    "raised-note-fairy-cost",
                    cost = USUAL_FAIRY_HAND_COST,
                    variable = FAIRY_HAND_COST
                ));
            }
        }
        Ok(answer)
    }
}
