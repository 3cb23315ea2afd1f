//! `dx choose`: the best set of effects at every cost, and which of them to pay for.

mod menu;
mod study;
mod table;
mod verdict;

use super::{boost, defence, own, rolling, stakes};
use crate::answer::question::{Accepts, Command, Declaration, NumberOrCheck};
use crate::answer::{Answer, Ask, Context, Refusal};
use crate::games::dx::notation::Currency;
use crate::games::dx::rules::attack::{ARMOR, Dodge};
use crate::games::dx::rules::backtrack::{DLois, LOIS};
use crate::games::dx::rules::choice::Aim;
use crate::games::dx::rules::{self, Amount, ENCROACHMENT};
use crate::notation::{Check, Line};
use crate::odds::Exhausted;
use crate::odds::limits::{Limit, TARGET};
use menu::Menu;
use study::Study;

const WANT: Limit = Limit::new("want", 1, 100);
const COMBOS: Limit = Limit::new("combos", 1, 30);

question! {
    command = Command::new("dx choose", "choose");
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
    }
}

/// What the answer says to roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chosen {
    pub check: rules::Check,
    pub encroachment: i32,
    pub names: Vec<String>,
}

impl Choose {
    fn base(&self) -> Result<Option<rules::Check>, Refusal> {
        self.check.as_ref().map(own).transpose()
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
        stakes::backtrack(self.encroachment, self.lois, self.d_lois)?;
        Menu::new(self).map(drop)
    }

    fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let study = Study::new(self, context.meter)?;
        let detail = table::detail(&study, context.meter).map_err(too_heavy)?;
        let mut answer = Answer::new(verdict::title(&study), study.figures(), detail);
        verdict::explain(&study, &mut answer);
        table::tabulate(&study, &mut answer);
        let chosen = study.chosen();
        boost::note_tags(chosen.check.tags, &mut answer);
        if study.menu.currency == Currency::Encroachment
            && let Some(mut roll) = rolling(text!("button-roll-chosen"), chosen.check)
        {
            roll.action.name = chosen.names.join("+");
            answer.offers.push(roll.advised());
        }
        Ok(answer)
    }
}
