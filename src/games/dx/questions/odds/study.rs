//! A check beside its neighbours: at crit −1, with more dice, and with a reroll.

use serde::Serialize;

use super::options::Odds;
use crate::answer::{Plot, Text};
use crate::games::dx::questions::boost::{Boost, BoostedMeans};
use crate::games::dx::questions::common::label;
use crate::games::dx::rules::exchange::Worth;
use crate::games::dx::rules::{self, Achievement};
use crate::notation::Check;
use crate::odds::{Chance, Curve, Exhausted, Meter, Span};

#[derive(Serialize)]
pub struct Figures {
    check: Check,
    dice: i32,
    bonus_dice: i32,
    chance: Option<Chance>,
    mean: f64,
    median: Option<i32>,
    fumble: Option<Chance>,
    options: Options,
    best: Option<Boost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    option_means: Option<BoostedMeans>,
    dice_worth_crit: Option<DiceCount>,
    modifier_worth_crit: Option<i32>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Options {
    lower_crit: Option<Chance>,
    add_dice: Option<Chance>,
    reroll: Option<Chance>,
}

/// Printed as an integer for as long as it is exactly one.
#[derive(Serialize)]
#[serde(untagged)]
enum DiceCount {
    Exact(i64),
    Vast(f64),
}

impl From<f64> for DiceCount {
    fn from(dice: f64) -> Self {
        if dice < 9e15 {
            Self::Exact(dice as i64)
        } else {
            Self::Vast(dice)
        }
    }
}

/// Every achievement here counts the player's rerolls.
pub struct Study<'a> {
    pub asked: &'a Odds,
    pub check: rules::Check,
    /// Without their rerolls.
    pub once: Achievement,
    pub tried: Achievement,
    /// `None` at the floor.
    pub lower: Option<Achievement>,
    pub more: Achievement,
    pub rerolled: Achievement,
    pub mean: f64,
    /// Only without a target.
    pub means: Option<BoostedMeans>,
    /// In the chance, or without a target in the average.
    pub worth: Worth,
    pub span: Span,
}

impl<'a> Study<'a> {
    pub fn new(asked: &'a Odds, check: rules::Check, meter: &Meter) -> Result<Self, Exhausted> {
        let once = check.achievement(meter)?;
        let more = check.with_more_dice(asked.extra_dice).achievement(meter)?;
        let lower = match check.with_lower_crit() {
            Some(lower) if asked.crit > asked.crit_floor => Some(lower.achievement(meter)?),
            _ => None,
        };
        let means = check.target.is_none().then(|| BoostedMeans {
            lower_crit: lower.as_ref().map(Curve::mean),
            add_dice: more.mean(),
        });
        let mean_at_lower = means.and_then(|means| means.lower_crit);
        let worth = match (&lower, check.target, mean_at_lower) {
            (Some(lower), Some(target), _) => Worth::in_chance(check, lower, target, meter)?,
            (_, _, Some(wanted)) => Worth::in_average(check, wanted, meter)?,
            _ => Worth::default(),
        };
        let tried = once.with_rerolls(asked.rerolls);
        Ok(Self {
            asked,
            check,
            span: tried.span(),
            tried,
            lower: lower.map(|lower| lower.with_rerolls(asked.rerolls)),
            more: more.with_rerolls(asked.rerolls),
            rerolled: once.with_rerolls(asked.rerolls + 1),
            mean: once.mean(),
            once,
            means,
            worth,
        })
    }

    pub fn chance(&self) -> Option<Chance> {
        Some(self.tried.chance(self.check.target?))
    }

    fn options(&self) -> Options {
        let Some(target) = self.check.target else {
            return Options::default();
        };
        Options {
            lower_crit: self.lower.as_ref().map(|lower| lower.chance(target)),
            add_dice: Some(self.more.chance(target)),
            reroll: Some(self.rerolled.chance(target)),
        }
    }

    pub fn figures(&self, best: Option<Boost>) -> Figures {
        let dice = self.check.pool.dice();
        let options = self.options();
        let at_target = self.check.target.map(|_| self.worth).unwrap_or_default();
        Figures {
            check: self.check.into(),
            dice,
            bonus_dice: dice - self.asked.dice,
            chance: self.chance(),
            mean: self.mean,
            median: self.tried.line(0.5),
            fumble: (dice > 0).then(|| self.tried.fails_outright()),
            options,
            best,
            option_means: self.means,
            dice_worth_crit: at_target.dice.map(DiceCount::from),
            modifier_worth_crit: at_target.modifier,
        }
    }

    pub fn plot(&self) -> Plot {
        let strongest = self.lower.as_ref().unwrap_or(&self.tried);
        let shown = self.span.including(strongest.line(0.1));
        let listed = Span::new(
            self.check.pool.modifier() + 2,
            strongest.line(1e-5).unwrap_or(shown.high),
        );
        let mut plot = Plot::new(
            text!("dx-column-target"),
            text!("dx-caption"),
            shown,
            self.check.target,
        )
        .listing(listed);
        let mut draw = |label: String, heading: Text, odds: &Achievement| {
            let odds = odds.clone();
            plot.line(label, heading, move |target| odds.chance(target));
        };
        draw(label(self.check.pool), text!("as-you-are"), &self.tried);
        if let Some(lower) = &self.lower {
            draw(label(lower.pool()), text!("choice-lower-crit"), lower);
        }
        draw(label(self.more.pool()), self.asked.more_dice(), &self.more);
        if self.check.target.is_some() {
            draw(String::new(), text!("choice-reroll"), &self.rerolled);
        }
        plot
    }
}
