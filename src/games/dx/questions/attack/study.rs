//! An attack worked out, for either side to be told about.

use std::sync::Arc;

use serde::Serialize;

use super::options::{Attack, Attacker, Setup};
use crate::answer::alternatives::{Alternatives, Price};
use crate::answer::question::NumberOrCheck;
use crate::answer::{Plot, Text};
use crate::games::dx::questions::boost::{Boost, BoostedMeans, CONCENTRATE_FLOOR};
use crate::games::dx::rules::attack::{Damage, Dodge, DodgeOdds, Landing};
use crate::games::dx::rules::damage::Means;
use crate::games::dx::rules::exchange::dice_to_deal;
use crate::games::dx::rules::reaction::Reaction;
use crate::games::dx::rules::{self, Amount, Totals};
use crate::notation::Check;
use crate::odds::{Chance, Curve, Exhausted, Meter, Span};

#[derive(Serialize)]
pub struct Figures {
    check: Option<Check>,
    hit: Chance,
    mean_damage: f64,
    kill: Option<Chance>,
    guard: Option<Guarding>,
    option_means: Option<BoostedMeans>,
    dice_worth_crit: Option<i32>,
    best: Option<Boost>,
}

#[derive(Serialize)]
struct Guarding {
    mean_damage: f64,
    kill: Option<Chance>,
    best_by_damage: Reaction,
    best_by_survival: Option<Reaction>,
}

pub struct Study<'a> {
    pub asked: &'a Attack,
    pub setup: Setup,
    pub dodge: DodgeOdds,
    /// All that comes off `damage`.
    pub reduction: Amount,
    /// Against the dodge, or without one against any guard.
    pub damage: Arc<Damage>,
    /// Against the guard, where the defender has the choice.
    pub guarded: Option<Arc<Damage>>,
    /// Only for an attack that is still to be rolled.
    pub boosts: Option<Boosts>,
}

#[derive(Clone, Copy)]
pub struct Boosts {
    pub means: BoostedMeans,
    pub dice_worth_crit: Option<i32>,
}

impl Boosts {
    fn new(
        check: rules::Check,
        dodge: &DodgeOdds,
        reduction: Amount,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let mut means = Means::against(reduction);
        let mut mean_of = |check| means.of(&Landing::of(check, dodge, meter)?, check.tags, meter);
        let add_dice = mean_of(check.with_more_dice(1))?;
        let lower_crit = check.with_lower_crit().map(mean_of).transpose()?;
        let dice_worth_crit = match lower_crit {
            Some(wanted) => dice_to_deal(wanted, check, dodge, &mut means, meter)?,
            None => None,
        };
        Ok(Self {
            means: BoostedMeans {
                lower_crit,
                add_dice,
            },
            dice_worth_crit,
        })
    }
}

impl<'a> Study<'a> {
    pub fn new(asked: &'a Attack, setup: Setup, meter: &Meter) -> Result<Self, Exhausted> {
        let (totals, modifier) = match setup.attacker {
            Attacker::Rolled { total, .. } => (Totals::known(total), 0),
            Attacker::Rolling(check) => (
                check.achievement(meter)?.totals(meter)?,
                check.pool.modifier(),
            ),
        };
        let against = |dodge: &DodgeOdds, reduction| {
            let landing = Landing::new(&totals, modifier, dodge, meter)?;
            let damage = landing.damage(setup.attacker.tags(), reduction, meter)?;
            Ok(Arc::new(damage))
        };
        let unguarded = setup.reduce.plus(Amount::flat(asked.armor));
        let with_guard = unguarded.plus(Amount::flat(asked.guard.unwrap_or(0)));
        let dodges = setup.dodge != Dodge::None;
        let reduction = if dodges { unguarded } else { with_guard };

        let dodge = setup.dodge.odds(meter)?;
        let mut guarded = None;
        if dodges && asked.guard.is_some() {
            guarded = Some(against(&Dodge::None.odds(meter)?, with_guard)?);
        }
        let mut boosts = None;
        if let Attacker::Rolling(check) = setup.attacker {
            boosts = Some(Boosts::new(check, &dodge, reduction, meter)?);
        }
        Ok(Self {
            asked,
            setup,
            damage: against(&dodge, reduction)?,
            dodge,
            reduction,
            guarded,
            boosts,
        })
    }

    /// Crit −1 is a what-if where the usual effect can't give it.
    pub fn ranked_boosts(&self) -> Alternatives<Boost, f64> {
        let mut boosts = Alternatives::to(self.damage.mean());
        if let (Some(Boosts { means, .. }), Attacker::Rolling(check)) =
            (self.boosts, self.setup.attacker)
        {
            let is_stuck = check.pool.crit().value() <= CONCENTRATE_FLOOR;
            let price = if is_stuck {
                Price::WhatIf
            } else {
                Price::Small
            };
            boosts.add(
                Boost::LowerCrit,
                text!("choice-lower-crit"),
                price,
                means.lower_crit,
            );
            boosts.add(
                Boost::AddDice,
                text!("choice-add-dice", count = 1),
                Price::Small,
                means.add_dice,
            );
        }
        boosts
    }

    pub fn figures(&self) -> Figures {
        let hp = self.asked.hp;
        let damage = &self.damage;
        let guard = self.guarded.as_ref().map(|guarded| Guarding {
            mean_damage: guarded.mean(),
            kill: hp.map(|hp| guarded.chance(hp)),
            best_by_damage: Reaction::by_means(damage.mean(), guarded.mean()),
            best_by_survival: hp.map(|hp| Reaction::by_survival(damage, guarded, hp)),
        });
        let typed = match &self.asked.check {
            NumberOrCheck::Check(check) => check.downcast::<rules::Check>(),
            NumberOrCheck::Number(_) => None,
        };
        Figures {
            check: typed.map(|check| check.with_target(None).into()),
            hit: damage.hit,
            mean_damage: damage.mean(),
            kill: hp.map(|hp| damage.chance(hp)),
            guard,
            option_means: self.boosts.map(|boosts| boosts.means),
            dice_worth_crit: self.boosts.and_then(|boosts| boosts.dice_worth_crit),
            best: self.ranked_boosts().advised_key(),
        }
    }

    /// The attacker's verdict.
    pub fn summary(&self) -> Text {
        let summary = match self.asked.hp {
            Some(hp) => text!("attack-title-hp", kill = self.damage.chance(hp), hp = hp),
            None => text!("attack-title"),
        };
        summary
            .with("hit", self.damage.hit)
            .with("mean", self.damage.mean())
    }

    /// Without lines. It is wide enough for `rival`'s too.
    pub fn plot(&self, caption: Text, rival: Option<&Arc<Damage>>) -> Plot {
        let mut shown = self.damage.span();
        if let Some(rival) = rival {
            shown = shown.join(rival.span());
        }
        Plot::new(text!("column-damage"), caption, shown, self.asked.hp)
            .listing(Span::new(0, self.damage.line(1e-6)))
    }
}

pub fn draw(plot: &mut Plot, label: String, heading: Text, damage: &Arc<Damage>) {
    let damage = Arc::clone(damage);
    plot.line(label, heading, move |at_least| damage.chance(at_least));
}
