//! Raising a roll that has been made: with a Titus, Fairy Hand or 財産点.

use crate::action::{Action, ActionContext, Quote};
use crate::answer::alternatives::Measure;
use crate::answer::question::Named;
use crate::answer::{Advise, Answer, Headline, Offer, Refusal, Value, roll};
use crate::character::{Change, LoadedCharacter};
use crate::games::dx::character::counters::{
    self, ENCROACHMENT, FAIRY_HAND_COST, USUAL_FAIRY_HAND_COST, WEALTH,
};
use crate::games::dx::character::is_impulse;
use crate::games::dx::character::stakes::Stakes;
use crate::games::dx::notation::own;
use crate::games::dx::rules;
use crate::games::dx::rules::rescue::Rolled;
use crate::notation::{Check, core_of, name_key};
use crate::odds::limits::TARGET;
use crate::odds::{Chance, Meter, Outcome};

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

impl Raising {
    /// A Titus has other uses too, so its bare name means none of them.
    pub fn worded(text: &str) -> Option<Self> {
        let key = name_key(core_of(text));
        match key.trim_end_matches(|c: char| c.is_ascii_digit() || " 点".contains(c)) {
            "財産" | "財産ポイント" | "wealth" => Some(Self::Wealth),
            "妖精の手" | "fairy hand" if !key.ends_with(char::is_numeric) => {
                Some(Self::FairyHand)
            }
            _ => None,
        }
    }
}

action! {
    tag = "raise", once = PerRoll;
    pub struct Raise {
        /// Its dice are thrown already. Its crit, modifier, tags and target still count.
        check: Check,
        total: i32 = TARGET,
        by: Raising,
        /// The 財産点 that may still be added.
        wealth: i32 = TARGET,
        /// Fairy Hand may be an ally's, and what follows it is then under that ally's reply.
        is_shared: bool,
    }
}

impl Raise {
    pub fn offer(check: rules::Check, total: i32, by: Raising, wealth: i32) -> Offer {
        Self::offer_to(by == Raising::FairyHand, check, total, by, wealth)
    }

    fn offer_to(
        is_shared: bool,
        check: rules::Check,
        total: i32,
        by: Raising,
        wealth: i32,
    ) -> Offer {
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
                is_shared,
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
}

/// A roll that has been raised, and still fails.
pub struct StillShort {
    pub check: rules::Check,
    pub total: i32,
    pub wealth: i32,
    pub is_shared: bool,
}

impl StillShort {
    /// What could carry it over its target.
    pub fn offer(
        &self,
        who: Option<&LoadedCharacter>,
        meter: &Meter,
        answer: &mut Answer,
    ) -> Result<(), Refusal> {
        let Some(target) = self.check.target else {
            return Ok(());
        };
        let short = target - self.total;
        let offer = |by| Raise::offer_to(self.is_shared, self.check, self.total, by, self.wealth);
        if short <= self.wealth {
            answer.offers.push(offer(Raising::Wealth).advised());
            return Ok(());
        }
        let chance = Rolled::already_raised(self.total).add_d10(target - self.wealth);
        let stakes = Stakes::of(who);
        if chance.is_impossible() || !(self.is_shared || stakes.has_titus()) {
            return Ok(());
        }
        answer.say(text!("raised-still-short", short = short, chance = chance));
        // After Fairy Hand, the character at hand may be the ally's, whose stakes are not the roller's.
        let mut is_advised = false;
        if !self.is_shared {
            let cost = stakes.cost(1, 0, meter)?;
            answer.say(cost.in_words());
            is_advised = !cost.is_risky() && chance.justifies(cost.price(), Chance::NEVER);
        }
        answer
            .offers
            .push(offer(Raising::Titus).advised_if(is_advised));
        Ok(())
    }
}

impl Action for Raise {
    /// `財産2` has to be as many points as the roll is short.
    fn is_meant_by(&self, typed: &str) -> bool {
        let digits: String = name_key(typed).matches(char::is_numeric).collect();
        let short = self.check.target().map(|target| target - self.total);
        Raising::worded(typed) == Some(self.by)
            && (digits.is_empty() || digits.parse().ok() == short)
    }

    fn is_for_any_presser(&self) -> bool {
        self.is_shared
    }
    fn quote(&self, actor: &LoadedCharacter) -> Result<Quote, Refusal> {
        let Some(who) = counters::of_this_game(Some(actor)) else {
            return Ok(Quote::default());
        };
        let short = self.check.target().unwrap_or(self.total) - self.total;
        Ok(Quote::costing(match self.by {
            Raising::Titus => counters::spend_tituses(who, 1),
            Raising::FairyHand => {
                let lacks_it = || {
                    text!(
                        "fairy-hand-lacking",
                        name = who.name(),
                        variable = FAIRY_HAND_COST
                    )
                };
                let cost = counters::fairy_hand_cost(who).ok_or_else(lacks_it)?;
                let uses = who
                    .known_effect(counters::FAIRY_HAND)
                    .and_then(|known| known.terms.uses);
                let mut price = vec![Change::add(ENCROACHMENT.name(), cost)];
                price.extend(uses.map(|uses| Change::UseEffect {
                    name: counters::FAIRY_HAND.to_owned(),
                    uses,
                }));
                price
            }
            Raising::Wealth if who.number(WEALTH.name()).is_none() => Vec::new(),
            Raising::Wealth => vec![Change::spend(WEALTH.name(), short)],
        }))
    }

    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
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
            .report(&outcome)
            .verdict
            .unwrap_or_else(|| roll::verdict(&outcome));
        let headline = Headline::new(
            text!("raised-from", how = how.clone(), before = rolled.total()),
            Value::Spaced(vec![outcome.total.into(), verdict.clone()]),
        );
        let title = text!(
            "raised-title",
            how = how,
            before = rolled.total(),
            total = outcome.total,
            verdict = verdict
        );
        let mut answer = roll::thrown(title, headline, &outcome);
        answer.rolled = vec![(self.check.clone(), outcome.clone())];
        answer
            .offers
            .extend(super::Damage::offer_to(self.is_shared, check, &outcome));
        if outcome.success == Some(true)
            && context
                .heading
                .split_whitespace()
                .next()
                .is_some_and(is_impulse)
        {
            context.lifted_from_roller = &counters::BERSERK;
        }
        if outcome.success == Some(false) {
            let short = StillShort {
                check,
                total: outcome.total,
                wealth: self.wealth,
                is_shared: self.is_shared,
            };
            short.offer(context.acting().as_deref(), context.meter, &mut answer)?;
        }
        if let Some(who) = counters::of_this_game(context.acting().as_deref())
            && self.by == Raising::FairyHand
            && who.number(FAIRY_HAND_COST).is_none()
        {
            answer.footnotes.push(text!(
                "raised-note-fairy-cost",
                cost = USUAL_FAIRY_HAND_COST,
                variable = FAIRY_HAND_COST
            ));
        }
        Ok(answer)
    }
}
