//! `dx choose`: the best set of effects at every cost, and which of them to pay for.

mod menu;
mod study;
mod table;
mod verdict;

use super::bonus_dice::BonusDice;
use super::stakes::{Stakes, cost_of_own_check};
use super::{boost, defence, own, rolling, stepped};
use crate::action::RollCheck;
use crate::answer::question::{Accepts, Declaration, NumberOrCheck, Route};
use crate::answer::{Answer, Ask, AskContext, Offer, Question, Refusal, Step};
use crate::character::LoadedCharacter;
use crate::games::dx::actions::Boosted;
use crate::games::dx::character::counters;
use crate::games::dx::notation::Currency;
use crate::games::dx::rules::attack::{ARMOR, Dodge};
use crate::games::dx::rules::backtrack::{DLois, LOIS};
use crate::games::dx::rules::choice::Aim;
use crate::games::dx::rules::{self, Amount, BonusTable, ENCROACHMENT};
use crate::notation::{Check, Line, NamedChecks};
use crate::odds::Exhausted;
use crate::odds::limits::{Limit, TARGET, WANT};
use menu::Menu;
use study::Study;

const COMBOS: Limit = Limit::new("combos", 1, 30);

question! {
    route = Route::new("dx choose", "choose");
    pub struct Choose {
        /// What is rolled at no cost.
        check: Option<Check> = Declaration::new(Accepts::Check),
        effects: Option<String> = Declaration::new(Accepts::Text),
        /// Without one, here or on the check, the question is about damage.
        target: Option<i32> = Declaration::number(TARGET),
        /// In percent.
        want: i32 = Declaration::number(WANT).or(80),
        dodge: Option<NumberOrCheck> = Declaration::new(Accepts::NumberOrCheck),
        armor: i32 = Declaration::number(ARMOR).or(0),
        encroachment: Option<i32> = Declaration::number(ENCROACHMENT),
        lois: Option<i32> = Declaration::number(LOIS),
        d_lois: Option<DLois> = Declaration::one_of::<DLois>().internal(),
        /// Whole checks to choose one of, in place of effects. Each comment is a cost and a name.
        combos: Option<Vec<Line>> = Declaration::new(Accepts::Checks(COMBOS)).internal(),
        bonus_table: BonusTable = Declaration::one_of::<BonusTable>().or_named("core").remembered(),
        /// The encroachment is the character's, and was not typed, so it adds no dice.
        own_encroachment: bool = Declaration::switch().internal(),
    }
}

/// What the answer says to roll.
struct Chosen {
    check: rules::Check,
    encroachment: i32,
    names: Vec<String>,
}

impl Chosen {
    /// A character's roll adds its cost to their encroachment.
    fn offer(&self, is_combo: bool, who: Option<&LoadedCharacter>) -> Option<Offer> {
        let mut offer = rolling(text!("button-roll-chosen"), self.check)?;
        let check = self.check.into();
        match (&self.names[..], who) {
            ([], _) | (_, None) => {}
            ([combo], Some(who)) if is_combo => {
                offer.action = RollCheck {
                    entry: Some(who.entries()[who.names().called(combo)?].id),
                    ..RollCheck::once(self.check)
                }
                .into();
            }
            _ => {
                offer.action = Boosted {
                    check,
                    encroachment: self.encroachment,
                    tituses: 0,
                }
                .into()
            }
        }
        offer.name = self.names.join("+");
        Some(offer)
    }
}

impl Choose {
    fn base(&self) -> Result<Option<rules::Check>, Refusal> {
        self.check.as_ref().map(own).transpose()
    }

    /// The same question with the bonus dice in its checks. A combo has the character's own already.
    fn with_bonus(&self, context: &AskContext) -> Result<(Self, BonusDice), Refusal> {
        let typed = BonusDice::typed(
            self.encroachment.filter(|_| !self.own_encroachment),
            self.bonus_table,
        );
        let (of_check, of_combos) = (
            typed.of(context, context.is_own_check),
            typed.of(context, true),
        );
        let mut asked = self.clone();
        if let Some(check) = self.base()? {
            asked.check = Some(of_check.add_to(check)?.into());
        }
        for line in asked.combos.iter_mut().flatten() {
            line.check = of_combos.add_to(own(&line.check)?)?.into();
        }
        Ok((
            asked,
            if self.check.is_some() {
                of_check
            } else {
                of_combos
            },
        ))
    }

    fn aim(&self) -> Result<Aim, Refusal> {
        let dodge = defence::dodge(self.dodge.as_ref())?;
        match self.target.or(self.base()?.and_then(|check| check.target)) {
            Some(_) if dodge != Dodge::None || self.armor > 0 => {
                Err(text!("choose-target-and-defence").into())
            }
            Some(target) => Ok(Aim::Target(target)),
            None => Ok(Aim::Damage {
                dodge,
                reduction: Amount::flat(self.armor),
            }),
        }
    }
}

fn too_heavy(_: Exhausted) -> Refusal {
    text!("choose-too-heavy").into()
}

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
