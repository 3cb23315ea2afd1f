//! `assault odds`: the chance, with a swap or a reroll, before the roll or after a failed one.

use super::choices::{Choice, Choices};
use super::{Answer, Ask, Knob, Plot, Refusal, Text, Value};
use crate::odds::assault::{self, Method, Roll, chance_that, chance_with_reroll, chance_with_swap};
use crate::odds::{Chance, Check, Span};
use serde::{Deserialize, Serialize};
use serde_json::json;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    target: i32,
    roll: Option<i32>,
    /// A typed `AES` or `76AE` has chosen its swap or its reroll already, and its chance counts that.
    declared: bool,
}

impl From<assault::Check> for Odds {
    fn from(assault::Check { target, method }: assault::Check) -> Self {
        let roll = if let Method::Reroll(roll) = method {
            Some(roll.value())
        } else {
            None
        };
        Self {
            target,
            roll,
            declared: method != Method::Plain,
        }
    }
}

fn plain(target: i32) -> Chance {
    chance_that(|roll| roll.passes(target))
}

impl Odds {
    pub fn new(target: i32, roll: Option<i32>) -> Self {
        Self {
            target,
            roll,
            declared: false,
        }
    }

    fn rolled(&self) -> Result<Option<Roll>, Refusal> {
        assault::TARGET.check(self.target)?;
        Ok(self.roll.map(Roll::new).transpose()?)
    }

    fn check(&self, method: Method) -> Check {
        Check::Assault(assault::Check {
            target: self.target,
            method,
        })
    }

    fn plot(&self, rolled: Option<Roll>) -> Plot {
        let caption = if rolled.is_some() {
            text!("assault-rolled-caption")
        } else {
            text!("assault-caption")
        };
        let mut plot = Plot::new(
            text!("column-target"),
            caption,
            Span::new(0, 99),
            Some(self.target.min(99)),
        );
        plot.line("AE".to_owned(), text!("column-chance"), plain);
        match rolled {
            Some(roll) => plot.line(
                format!("{:02}↻", roll.value()),
                text!("choice-reroll"),
                move |target| roll.chance_with_reroll(target),
            ),
            None => {
                plot.line("AES".to_owned(), text!("choice-swap"), chance_with_swap);
                plot.line("↻".to_owned(), text!("choice-reroll"), chance_with_reroll);
            }
        }
        plot
    }

    fn before_the_roll(&self) -> (Answer, Choices) {
        let target = self.target;
        let (swap, reroll) = (chance_with_swap(target), chance_with_reroll(target));
        let listed = vec![
            Choice::new("swap", text!("choice-swap"), swap),
            Choice::new("reroll", text!("choice-reroll"), reroll),
        ];
        let choices = Choices::new(plain(target), listed);
        let (check, chance) = if self.declared {
            (self.check(Method::Swap), swap)
        } else {
            (self.check(Method::Plain), plain(target))
        };
        let (critical, fumble) = (
            chance_that(|roll| roll.is_critical(target)),
            chance_that(|roll| roll.is_fumble(target)),
        );
        let figures = json!({ "check": check, "chance": chance, "mean": check.rules().curve().mean(), "critical": critical, "fumble": fumble });
        let mut answer = Answer::new(
            text!("title-chance", check = &check, chance = chance),
            figures,
            self.plot(None),
        );
        choices.recommend(&mut answer);
        choices.tabulate(&mut answer);
        answer.say(text!(
            "assault-summary",
            chance = plain(target),
            critical = critical,
            fumble = fumble
        ));
        (answer, choices)
    }

    fn after_the_roll(&self, roll: Roll) -> (Answer, Choices) {
        let (target, digits) = (self.target, |roll: Roll| format!("{:02}", roll.value()));
        let (fumbled, reroll, saving) = (
            roll.is_fumble(target),
            roll.chance_with_reroll(target),
            roll.saving_digits(target),
        );
        let swap = Chance::known(roll.passes_with_swap(target));
        let listed = vec![
            Choice::new("swap", text!("choice-swap"), swap),
            Choice::new(
                "reroll",
                text!("choice-reroll"),
                (!fumbled).then_some(reroll),
            ),
        ];
        let title = match roll.passes(target) {
            true if roll.is_critical(target) => {
                text!("assault-title-critical", roll = digits(roll))
            }
            true => text!("assault-title-passed", roll = digits(roll), target = target),
            false if fumbled => text!("assault-title-fumble", roll = digits(roll)),
            false if swap.is_certain() && !self.declared => {
                text!(
                    "assault-title-swap",
                    swapped = digits(roll.swapped()),
                    chance = reroll
                )
            }
            false => text!(
                "assault-title-reroll",
                roll = digits(roll),
                target = target,
                chance = reroll
            ),
        };
        let check = self.check(Method::Reroll(roll));
        let chance = if self.declared { reroll } else { plain(target) };
        let figures = json!({ "check": check, "chance": chance, "mean": check.rules().curve().mean(), "saving_digits": saving });
        let mut answer = Answer::new(title, figures, self.plot(Some(roll)));
        if !roll.passes(target) && !fumbled {
            answer.say(if saving.is_empty() {
                text!("assault-no-digit")
            } else {
                text!("assault-digits", digits = Value::list(saving))
            });
            let key = if swap.is_certain() {
                "assault-swap-passes"
            } else {
                "assault-swap-fails"
            };
            answer.say(text!(key, swapped = digits(roll.swapped())));
        }
        answer.say(text!("assault-before", chance = plain(target)));
        (
            answer,
            Choices::new(Chance::known(roll.passes(target)), listed),
        )
    }
}

impl Ask for Odds {
    fn validate(&self) -> Result<(), Refusal> {
        self.rolled().map(drop)
    }

    fn answer(&self) -> Result<Answer, Refusal> {
        let (mut answer, choices) = self
            .rolled()?
            .map_or_else(|| self.before_the_roll(), |roll| self.after_the_roll(roll));
        (answer.figures["options"], answer.figures["best"]) =
            (choices.options(), json!(choices.best()));
        answer.footnotes.push(text!("assault-note"));
        Ok(answer)
    }

    fn knobs(&mut self) -> Vec<(Knob, &mut i32)> {
        vec![(Knob::TARGET, &mut self.target)]
    }

    fn rolls(&self) -> Vec<(Text, Check)> {
        match self.rolled() {
            Ok(None) => vec![
                (text!("button-roll"), self.check(Method::Plain)),
                (text!("button-roll-swap"), self.check(Method::Swap)),
            ],
            Ok(Some(roll)) if !roll.passes(self.target) && !roll.is_fumble(self.target) => {
                vec![(text!("button-reroll"), self.check(Method::Reroll(roll)))]
            }
            _ => Vec::new(),
        }
    }
}
