//! The options of `dx attack`, and what they come to.

use crate::answer::question::{Accepts, Declaration, NumberOrCheck, Route};
use crate::answer::{Refusal, Text, Value};
use crate::games::dx::notation::{own, read_amount};
use crate::games::dx::questions::{defence, rescue};
use crate::games::dx::rules::attack::{ARMOR, Dodge, GUARD, HP};
use crate::games::dx::rules::{self, Amount, CLAW, DOMINION, FAIRY, POWER, POWER_DICE, Tags};
use crate::odds::limits::{Limit, TARGET};

const REDUCTION: Limit = Limit::new("reduction", 0, 9999);
const REDUCTION_DICE: Limit = Limit::new("reduction-dice", 0, 100);

question! {
    route = Route::new("dx attack", "attack");
    pub struct Attack {
        /// A number is an achievement that has been rolled. A target stands for a fixed dodge one lower.
        check: NumberOrCheck = Declaration::new(Accepts::NumberOrCheck),
        dodge: Option<NumberOrCheck> = Declaration::new(Accepts::NumberOrCheck),
        power: i32 = Declaration::number(POWER).or(0),
        armor: i32 = Declaration::number(ARMOR).or(0),
        guard: Option<i32> = Declaration::number(GUARD),
        hp: Option<i32> = Declaration::number(HP),
        reduce: Option<String> = Declaration::new(Accepts::Text),
        power_dice: i32 = Declaration::number(POWER_DICE).or(0),
        claw: i32 = Declaration::number(CLAW).or(0),
        fairy: i32 = Declaration::number(FAIRY).or(0),
        dominion: i32 = Declaration::number(DOMINION).or(0),
    }
}

#[derive(Clone, Copy)]
pub enum Attacker {
    /// With the options among its tags.
    Rolling(rules::Check),
    Rolled {
        total: i32,
        tags: Tags,
    },
}

impl Attacker {
    pub fn tags(self) -> Tags {
        match self {
            Self::Rolling(check) => check.tags,
            Self::Rolled { tags, .. } => tags,
        }
    }
}

/// The options, read and judged together.
#[derive(Clone, Copy)]
pub struct Setup {
    pub attacker: Attacker,
    pub dodge: Dodge,
    /// What effects take off, whatever the reaction.
    pub reduce: Amount,
}

impl Attack {
    pub fn about(check: rules::Check) -> Self {
        Self {
            check: NumberOrCheck::Check(check.into()),
            dodge: None,
            power: 0,
            armor: 0,
            guard: None,
            hp: None,
            reduce: None,
            power_dice: 0,
            claw: 0,
            fairy: 0,
            dominion: 0,
        }
    }

    fn attacker(&self) -> Result<Attacker, Refusal> {
        let power = Amount {
            flat: self.power,
            dice: self.power_dice,
        };
        let tags = Tags {
            power: Some(power).filter(|&power| power != Amount::default()),
            fairy: self.fairy,
            dominion: self.dominion,
            claw: self.claw,
        };
        match &self.check {
            NumberOrCheck::Number(_) if self.fairy + self.dominion > 0 => {
                Err(text!("attack-already-rolled").into())
            }
            NumberOrCheck::Number(total) => Ok(Attacker::Rolled {
                total: rescue::TOTAL.check(*total)?,
                tags,
            }),
            NumberOrCheck::Check(check) => {
                let check = own(check)?;
                let tags = check.tags.plus(tags).checked()?;
                Ok(Attacker::Rolling(rules::Check { tags, ..check }))
            }
        }
    }

    pub fn setup(&self) -> Result<Setup, Refusal> {
        let attacker = self.attacker()?;
        let mut dodge = defence::dodge(self.dodge.as_ref())?;
        if let Attacker::Rolling(check) = attacker
            && let Some(target) = check.target
        {
            if dodge != Dodge::None {
                return Err(text!("attack-target-and-dodge").into());
            }
            dodge = Dodge::Fixed(TARGET.check(target - 1)?);
        }
        let reduce = match &self.reduce {
            Some(text) => read_amount(text).ok_or_else(|| text!("attack-reduce-form"))?,
            None => Amount::default(),
        };
        REDUCTION.check(reduce.flat)?;
        REDUCTION_DICE.check(reduce.dice)?;
        Ok(Setup {
            attacker,
            dodge,
            reduce,
        })
    }

    /// Who attacks whom, with what.
    pub fn described(&self, setup: Setup) -> Text {
        let mut defender = defence::described(setup.dodge, self.guard, self.armor);
        if setup.reduce != Amount::default() {
            defender.push(text!("attack-reduction", amount = setup.reduce.to_string()).into());
        }
        let attacker = match setup.attacker {
            Attacker::Rolling(check) => {
                if let Some(target) = check.target {
                    defender[0] = text!("attack-target", target = target).into();
                }
                Value::from(check.with_target(None))
            }
            Attacker::Rolled { total, tags } => {
                text!("attack-rolled", total = total, tags = tags.to_string()).into()
            }
        };
        text!(
            "attack-setup",
            attacker = attacker,
            defender = Value::List(defender)
        )
    }

    pub fn is_defenders(&self, setup: Setup) -> bool {
        let has_choice = setup.dodge != Dodge::None && self.guard.is_some();
        has_choice || matches!(setup.attacker, Attacker::Rolled { .. })
    }
}
