//! `dx titus`: +10 dice, crit −1, or keep it for +1D10 afterwards; and how to split several.

mod flips;
mod for_damage;
mod for_target;
mod price;
mod uses;

use super::{boost, own, rolling, stakes, stepped};
use crate::answer::question::{Accepts, Declaration, Route};
use crate::answer::{Answer, Ask, AskContext, Offer, Question, Refusal, Step};
use crate::games::dx::actions::Boosted;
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
    route = Route::new("dx titus", "titus");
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

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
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
                    Boosted {
                        check: rolled.into(),
                        encroachment: 0,
                        tituses,
                    },
                )),
            };
            answer.offers.extend(roll.map(Offer::advised));
        }
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        let of_pool = if self.dice.is_some() {
            Step::new
        } else {
            Step::custom
        };
        let mut steps = vec![
            Step::new("tituses").of("count"),
            of_pool("dice").folded(),
            of_pool("crit").folded(),
        ];
        if self.own_check().is_ok_and(|check| check.target.is_some()) {
            steps.push(Step::custom("target").folded());
        }
        steps
    }

    fn stepped(&self, step: &str, by: i32) -> Option<Question> {
        let mut next = self.clone();
        match step {
            "target" => next.target = Some(self.own_check().ok()?.target? + by),
            _ => next.check = Some(stepped(self.check.as_ref()?, step, by)?),
        }
        Some(next.into())
    }
}
