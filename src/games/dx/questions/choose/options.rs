//! The options of `dx choose`.

use crate::answer::question::{Accepts, Declaration, NumberOrCheck, Route};
use crate::answer::{AskContext, Refusal};
use crate::games::dx::notation::own;
use crate::games::dx::questions::bonus_dice::BonusDice;
use crate::games::dx::questions::defence;
use crate::games::dx::rules::attack::{ARMOR, Dodge};
use crate::games::dx::rules::backtrack::{DLois, LOIS};
use crate::games::dx::rules::choice::Aim;
use crate::games::dx::rules::{self, Amount, BonusTable, ENCROACHMENT};
use crate::notation::{Check, Line};
use crate::odds::limits::{Limit, TARGET, WANT};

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

impl Choose {
    pub fn base(&self) -> Result<Option<rules::Check>, Refusal> {
        self.check.as_ref().map(own).transpose()
    }

    /// The same question with the bonus dice in its checks. A combo has the character's own already.
    pub fn with_bonus(&self, context: &AskContext) -> Result<(Self, BonusDice), Refusal> {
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

    pub fn aim(&self) -> Result<Aim, Refusal> {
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
