//! `dx titus`: +10 dice, crit −1, or keep it for +1D10 afterwards; and how to split several.

mod figures;
mod flips;
mod for_damage;
mod for_target;
mod price;
mod uses;

pub use uses::in_words;

use super::bonus_dice::BonusDice;
use super::boost;
use super::common::{rolling, stepped};
use crate::answer::alternatives::REAL_CHANCE;
use crate::answer::question::{Accepts, Declaration, Given, Route};
use crate::answer::{Answer, Ask, AskContext, Block, Offer, Question, Refusal, Step};
use crate::games::dx::actions::Boosted;
use crate::games::dx::character::stakes::{Stakes, cost_of_own_check};
use crate::games::dx::notation::own;
use crate::games::dx::rules::backtrack::{DLois, LOIS};
use crate::games::dx::rules::titus::Split;
use crate::games::dx::rules::{self, BonusTable, CRIT, DEFAULT_CRIT, ENCROACHMENT, Pool};
use crate::notation::Check;
use crate::odds::limits::{DICE, Limit, MODIFIER, TARGET};
use crate::odds::{Chance, Exhausted, Meter};
use price::Costs;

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
        bonus_table: BonusTable = Declaration::one_of::<BonusTable>().or_named("core").remembered(),
        /// The encroachment is the character's, and was not typed, so it adds no dice.
        own_encroachment: bool = Declaration::switch().internal(),
    }
}

/// The use of one Titus that is advised, with the chance that it gives.
pub fn best_use(
    check: rules::Check,
    target: i32,
    meter: &Meter,
) -> Result<Option<(Split, Chance)>, Exhausted> {
    let study = for_target::Study::new(check, target, 1, meter)?;
    Ok(study
        .advised(1)
        .map(|advised| (advised.split, advised.chance)))
}

/// A button that spends what `split` spends before the roll, and rolls.
fn roll_with(split: Split, check: rules::Check) -> Option<Offer> {
    let rolled = split.before_roll(check);
    match split.spent_before_roll() {
        0 => rolling(text!("button-roll-keeping-titus"), rolled),
        _ if DICE.check(rolled.pool.dice()).is_err() => None,
        tituses => {
            let roll = Boosted {
                check: rolled.into(),
                encroachment: 0,
                tituses,
            };
            Some(Offer::new(text!("button-roll-with-titus"), roll))
        }
    }
}

impl Titus {
    /// Its stakes are left for the character to fill.
    pub fn about(check: rules::Check) -> Question {
        let mut question = Question::new(Self::KIND.signature);
        question.set("check", Given::Check(check.into()));
        question
    }

    fn stakes(&self) -> Result<Stakes, Refusal> {
        Ok(Stakes {
            held: self.tituses,
            ..Stakes::given(self.encroachment, self.lois, self.d_lois)?
        })
    }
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
        match self.stakes()?.most_tituses() {
            Some(most) if self.count > most => {
                Err(text!("titus-too-few-lois", count = self.count, most = most).into())
            }
            _ => Ok(()),
        }
    }

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let meter = context.meter;
        let typed = self.encroachment.filter(|_| !self.own_encroachment);
        let bonus = BonusDice::typed(typed, self.bonus_table).of(context, context.is_own_check);
        let check = bonus.add_to(self.own_check()?)?;
        let costs = Costs::new(
            self.stakes()?.with_memories_of(context.character),
            self.count,
            cost_of_own_check(context)?,
            meter,
        )?;
        let (mut answer, advice, has_a_chance) = match check.target {
            Some(target) => {
                let study = for_target::Study::new(check, target, self.count, meter)?;
                (
                    study.answer(&costs, meter)?,
                    study.advice(),
                    study.chance().reaches(REAL_CHANCE),
                )
            }
            None => {
                let study = for_damage::Study::new(check, self.count, meter)?;
                (study.answer(&costs, meter)?, study.advice(), true)
            }
        };
        bonus.tell(&mut answer);
        boost::note_tags(check.tags, &mut answer);

        let is_forbidden = costs.forbids(self.count as usize);
        if let Some(split) = advice.filter(|split| !is_forbidden || split.spent_before_roll() > 0) {
            let is_safe = !costs.in_full().is_risky();
            answer
                .offers
                .extend(roll_with(split, check).map(|roll| roll.advised_if(is_safe)));
        }
        if advice.is_some() && is_forbidden {
            // The warning needs the chart's room.
            answer.detail = answer.detail.without_chart();
            let keep = text!("titus-title-risky", count = self.count);
            let best_use = std::mem::replace(&mut answer.title, keep);
            answer
                .body
                .insert(0, Block::Line(text!("titus-if-you-must", best = best_use)));
        }
        if advice.is_none() || is_forbidden {
            let is_advised = has_a_chance && !costs.of(0).is_risky();
            answer
                .offers
                .extend(roll_with(Split::default(), check).map(|roll| roll.advised_if(is_advised)));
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
            steps.push(Step::custom("dx-target").folded());
        }
        steps
    }

    fn stepped(&self, step: &str, by: i32) -> Option<Question> {
        let mut next = self.clone();
        match step {
            "dx-target" => next.target = Some(self.own_check().ok()?.target? + by),
            _ => next.check = Some(stepped(self.check.as_ref()?, step, by)?),
        }
        Some(next.into())
    }
}
