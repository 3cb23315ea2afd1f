//! `dx titus`: +10 dice, crit −1, or keep it for +1D10 afterwards; and how to split several.

mod flips;
mod for_damage;
mod for_target;
mod price;
mod uses;

use super::{boost, own, rolling, stakes, stepped};
use crate::answer::question::{Accepts, Command, Declaration};
use crate::answer::{Answer, Ask, Context, Offer, Refusal, Steps};
use crate::games::dx::character::deeds::Sublimate;
use crate::games::dx::rules::backtrack::{DLois, LOIS};
use crate::games::dx::rules::titus::Split;
use crate::games::dx::rules::{self, CRIT, DEFAULT_CRIT, ENCROACHMENT, Pool};
use crate::notation::Check;
use crate::odds::Chance;
use crate::odds::limits::{DICE, Limit, MODIFIER, TARGET};
use price::Price;
use serde::Serialize;
use uses::{ByUse, Use};

const COUNT: Limit = Limit::new("titus-count", 1, 7);
const HELD: Limit = Limit::new("tituses", 0, 7);

question! {
    command = Command::new("dx titus", "titus");
    pub struct Titus {
        dice: Option<i32> = Declaration::number(DICE),
        crit: i32 = Declaration::number(CRIT).or(DEFAULT_CRIT),
        /// Without one, here or on the check, the question is about damage.
        target: Option<i32> = Declaration::number(TARGET),
        modifier: i32 = Declaration::number(MODIFIER).or(0),
        check: Option<Check> = Declaration::new(Accepts::Check),
        count: i32 = Declaration::number(COUNT).or(1),
        encroachment: Option<i32> = Declaration::number(ENCROACHMENT),
        lois: Option<i32> = Declaration::number(LOIS),
        /// Those that are held already, and so cost no Lois.
        tituses: i32 = Declaration::number(HELD).or(0),
        d_lois: Option<DLois> = Declaration::one_of::<DLois>().internal(),
    }
}

/// All but `split` and `lost` are about one Titus.
#[derive(Serialize)]
struct Figures {
    check: Check,
    chance: Option<Chance>,
    options: ByUse<Chance>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_damage: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    option_means: Option<ByUse<f64>>,
    best: Option<Use>,
    unspent: Option<Chance>,
    flips: flips::Flips,
    split: SplitFigures,
    lost: Option<Chance>,
}

#[derive(Serialize)]
struct SplitFigures {
    #[serde(flatten)]
    split: Split,
    chance: Option<Chance>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_damage: Option<f64>,
}

impl Titus {
    /// The check before any Titus.
    pub fn own_check(&self) -> Result<rules::Check, Refusal> {
        let has_numbers = self.crit != DEFAULT_CRIT || self.modifier != 0;
        match (self.dice, &self.check) {
            (Some(dice), None) => {
                let pool = Pool::new(dice, self.crit, self.modifier)?;
                Ok(rules::Check::new(pool, self.target))
            }
            (None, Some(check)) if !has_numbers => {
                let check = own(check)?;
                Ok(check.with_target(self.target.or(check.target)))
            }
            (None, None) => Err(text!("titus-needs-check").into()),
            _ => Err(text!("titus-check-and-dice").into()),
        }
    }

    fn with_pool(&self, dice: i32, crit: i32) -> Option<Self> {
        if let Some(own_dice) = self.dice {
            return Some(Self {
                dice: Some(own_dice + dice),
                crit: self.crit + crit,
                ..self.clone()
            });
        }
        Some(Self {
            check: Some(stepped(self.check.as_ref()?, dice, crit)?),
            ..self.clone()
        })
    }
}

impl Ask for Titus {
    fn validate(&self) -> Result<(), Refusal> {
        self.own_check()?;
        let backtrack = stakes::backtrack(self.encroachment, self.lois, self.d_lois)?;
        match backtrack {
            Some(backtrack) if self.count > backtrack.lois + self.tituses => {
                let most = backtrack.lois + self.tituses;
                Err(text!("titus-too-few-lois", count = self.count, most = most).into())
            }
            _ => Ok(()),
        }
    }

    fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let meter = context.meter;
        let check = self.own_check()?;
        let price = Price::new(self, meter)?;
        let (mut answer, advice) = match check.target {
            Some(target) => {
                let study = for_target::Study::new(check, target, self.count, meter)?;
                (study.answer(&price, meter)?, study.advice())
            }
            None => {
                let study = for_damage::Study::new(check, self.count, meter)?;
                (study.answer(&price, meter)?, study.advice())
            }
        };
        boost::note_tags(check.tags, &mut answer);
        if let Some(split) = advice {
            let rolled = split.before_roll(check);
            let roll = match split.spent_before_roll() {
                0 => rolling(text!("button-roll-keeping-titus"), rolled),
                _ if DICE.check(rolled.pool.dice()).is_err() => None,
                tituses => Some(Offer::new(
                    text!("button-roll-with-titus"),
                    Sublimate {
                        check: rolled.into(),
                        tituses,
                    },
                )),
            };
            answer.offers.extend(roll.map(Offer::advised));
        }
        Ok(answer)
    }

    fn steps(&self) -> Steps {
        let mut steps = Steps::default();
        steps.add("tituses", |by| Self {
            count: self.count + by,
            ..self.clone()
        });
        steps.fold();
        steps.try_add("dice", |by| self.with_pool(by, 0));
        steps.try_add("crit", |by| self.with_pool(0, by));
        if let Some(target) = self.own_check().ok().and_then(|check| check.target) {
            steps.add("target", |by| Self {
                target: Some(target + by),
                ..self.clone()
            });
        }
        steps
    }
}
