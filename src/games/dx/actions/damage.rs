//! The damage roll that a hit leads to.

use crate::action::{Action, ActionContext};
use crate::answer::{Answer, Headline, Offer, Refusal, roll};
use crate::games::dx::rules::{Amount, CLAW, Check, POWER, POWER_DICE, damage};
use crate::odds::Outcome;
use crate::odds::limits::TARGET;

action! {
    tag = "damage", once = PerRoll;
    pub struct Damage {
        achievement: i32 = TARGET,
        power: i32 = POWER,
        power_dice: i32 = POWER_DICE,
        claw: i32 = CLAW,
        /// It is under an ally's reply, so the attacker must be able to press it.
        is_shared: bool,
    }
}

impl Damage {
    /// For an attack that has hit, or that the defender has yet to react to.
    pub fn offer(check: Check, outcome: &Outcome) -> Option<Offer> {
        Self::offer_to(false, check, outcome)
    }

    pub(super) fn offer_to(is_shared: bool, check: Check, outcome: &Outcome) -> Option<Offer> {
        let power = check.tags.power?;
        if outcome.fumble || outcome.success == Some(false) || outcome.total <= 0 {
            return None;
        }
        let damage = Self {
            achievement: outcome.total,
            power: power.flat,
            power_dice: power.dice,
            claw: check.tags.claw,
            is_shared,
        };
        Some(Offer::new(text!("button-damage", dice = damage.formula()), damage).advised())
    }

    fn formula(&self) -> String {
        let dice = damage::dice_for(self.achievement) + self.power_dice;
        match self.power {
            0 => format!("{dice}D10"),
            power => format!("{dice}D10{power:+}"),
        }
    }
}

impl Action for Damage {
    fn is_for_any_presser(&self) -> bool {
        self.is_shared
    }
    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let power = Amount {
            flat: self.power,
            dice: self.power_dice,
        };
        let outcome = damage::roll(self.achievement, power, self.claw, context.dice);
        let title = text!("damage-title", dice = self.formula(), total = outcome.total);
        let headline = Headline::new(
            text!(
                "damage-for",
                dice = self.formula(),
                achievement = self.achievement
            ),
            text!("strike-damage", total = outcome.total),
        );
        Ok(roll::thrown(title, headline, &outcome))
    }
}
