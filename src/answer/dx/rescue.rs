//! `dx rescue`: saving a failed roll with +1D10 or Fairy Hand.

use crate::answer::choices::{Choice, Choices};
use crate::answer::{Answer, Ask, Knob, Plot, Refusal, Row, Text, Value};
use crate::odds::dx::rescue::{NoSuchRoll, Rolled};
use crate::odds::dx::{self, Crit};
use crate::odds::limits::{Limit, MODIFIER, TARGET};
use crate::odds::{Chance, Outcome, Span, last_where};
use serde::{Deserialize, Serialize};
use serde_json::json;

const TOTAL: Limit = Limit::new("total", TARGET.min, TARGET.max);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rescue {
    /// With the modifier in it.
    pub total: i32,
    pub target: i32,
    pub crit: i32,
    pub modifier: i32,
}

type Remedy = fn(Rolled, i32) -> Chance;

/// Each remedy's key, its message and its name on a chart. The first two cost one resource each.
const REMEDIES: [(&str, &str, &str, Remedy); 4] = [
    ("add_d10", "choice-add-d10", "+1D10", Rolled::add_d10),
    ("fairy_hand", "choice-fairy-hand", "FH", Rolled::fairy_hand),
    (
        "both",
        "choice-fairy-and-d10",
        "FH+1D10",
        Rolled::fairy_hand_and_d10,
    ),
    (
        "fairy_hand_twice",
        "choice-fairy-twice",
        "FH×2",
        Rolled::fairy_hand_twice,
    ),
];

impl Rescue {
    /// The question that a failed roll raises, unless it is past help.
    pub fn after(check: &dx::Check, outcome: &Outcome) -> Option<Self> {
        let (crit, modifier) = (check.pool.crit().value(), check.pool.modifier());
        let rescue = Self {
            total: outcome.total,
            target: check.target?,
            crit,
            modifier,
        };
        let failed = outcome.success == Some(false) && !outcome.fumble && check.pool.dice() > 0;
        (failed && rescue.validate().is_ok()).then_some(rescue)
    }

    fn rolled(&self) -> Result<Rolled, Refusal> {
        TARGET.check(self.target)?;
        let (total, modifier) = (TOTAL.check(self.total)?, MODIFIER.check(self.modifier)?);
        Rolled::new(total, Crit::new(self.crit)?, modifier).map_err(|reason| {
            let dice = total - modifier;
            Refusal::from(match reason {
                NoSuchRoll::Fumble => text!("rescue-fumble"),
                NoSuchRoll::TooLow => text!("rescue-too-low", dice = dice, modifier = modifier),
                NoSuchRoll::TooHigh => text!("rescue-too-high", dice = dice),
                NoSuchRoll::EndsOnCrit { face } => {
                    text!(
                        "rescue-ends-on-crit",
                        dice = dice,
                        face = face,
                        crit = self.crit
                    )
                }
            })
        })
    }
}

impl Ask for Rescue {
    fn validate(&self) -> Result<(), Refusal> {
        self.rolled().map(drop)
    }

    fn answer(&self) -> Result<Answer, Refusal> {
        let (rolled, target) = (self.rolled()?, self.target);
        let base = rolled.as_it_stands(target);
        let [singles, doubles] = [&REMEDIES[..2], &REMEDIES[2..]].map(|remedies| {
            let choice = |&(key, name, _, remedy): &(_, &'static str, _, Remedy)| {
                Choice::new(key, text!(name), remedy(rolled, target))
            };
            Choices::new(base, remedies.iter().map(choice).collect())
        });
        let title: Text = match singles.winners().or_else(|| doubles.winners()) {
            Some((choice, chance)) => text!("rescue-title", choice = choice, chance = chance),
            None if base.is_certain() => text!("rescue-title-passed"),
            None => text!("rescue-title-hopeless"),
        };
        let ahead = Span::new(self.total, self.total + 2000);
        let furthest = last_where(ahead, |target| rolled.fairy_hand_twice(target).reaches(0.1));
        let shown = Span::new(self.total, self.total + 22).including(furthest);
        let mut plot = Plot::new(
            text!("column-target"),
            text!("rescue-caption"),
            shown,
            Some(target),
        );
        for (_, name, label, remedy) in REMEDIES {
            plot.line(label.to_owned(), text!(name), move |target| {
                remedy(rolled, target)
            });
        }
        let figures = json!({
            "short": (target - self.total).max(0), "options": singles.options(), "best": singles.best(), "combined": doubles.options(),
        });
        let mut answer = Answer::new(title, figures, plot);
        let short = (target - self.total).max(0);
        answer.say(text!(
            "rescue-rolled",
            total = self.total,
            target = target,
            short = short,
            crit = self.crit
        ));
        if !base.is_certain() {
            let row = |&(_, name, _, remedy): &(_, &'static str, _, Remedy)| {
                Row::new(vec![Value::from(remedy(rolled, target))], text!(name))
            };
            answer.table(None, REMEDIES.iter().map(row));
        }
        Ok(answer)
    }

    fn knobs(&mut self) -> Vec<(Knob, &mut i32)> {
        vec![(Knob::TARGET, &mut self.target)]
    }
}
