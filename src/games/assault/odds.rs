//! `assault odds`: the chance, with a swap or a reroll, before the roll or after a failed one.

use serde::Serialize;

use super::rules::{self, Method, Roll, chance_that, chance_with_reroll, chance_with_swap};
use crate::answer::alternatives::{Alternatives, Price};
use crate::answer::question::{Declaration, Route};
use crate::answer::{Answer, Ask, AskContext, Offer, Plot, Refusal, Step, Text, Value};
use crate::notation::Check;
use crate::odds::{Chance, Meter, Span};

question! {
    route = Route::new("assault odds", "ae");
    pub struct Odds {
        target: i32 = Declaration::number(rules::TARGET),
        roll: Option<i32> = Declaration::number(rules::ROLL),
        /// A typed `AES` or `76AE` has chosen its swap or its reroll, and its chance counts that.
        declared: bool = Declaration::switch().internal(),
    }
}

#[derive(Serialize)]
struct Figures {
    check: Check,
    chance: Chance,
    mean: f64,
    #[serde(flatten)]
    moment: Moment,
    options: Options,
    best: Option<Remedy>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Moment {
    BeforeTheRoll { critical: Chance, fumble: Chance },
    AfterTheRoll { saving_digits: Vec<i32> },
}

#[derive(Serialize)]
struct Options {
    swap: Chance,
    reroll: Option<Chance>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Remedy {
    Swap,
    Reroll,
}

impl Options {
    fn before_the_roll(target: i32) -> Self {
        Self {
            swap: chance_with_swap(target),
            reroll: Some(chance_with_reroll(target)),
        }
    }

    fn against(&self, base: Chance) -> Alternatives<Remedy> {
        let mut alternatives = Alternatives::to(base);
        alternatives.add(Remedy::Swap, text!("choice-swap"), Price::Small, self.swap);
        alternatives.add(
            Remedy::Reroll,
            text!("assault-reroll"),
            Price::Small,
            self.reroll,
        );
        alternatives
    }
}

fn plain(target: i32) -> Chance {
    chance_that(|roll| roll.passes(target))
}

impl Odds {
    fn rolled(&self) -> Option<Roll> {
        Roll::new(self.roll?).ok()
    }

    fn check(&self, method: Method) -> Check {
        rules::Check {
            target: self.target,
            method,
        }
        .into()
    }

    fn roll_button(&self, method: Method) -> Offer<Check> {
        let label = match method {
            Method::Plain => text!("button-roll"),
            Method::Swap => text!("button-roll-swap"),
            Method::Reroll(_) => text!("button-reroll"),
        };
        Offer {
            advised: self.advised() == Some(method),
            ..Offer::new(label, self.check(method))
        }
    }

    /// `None` where a roll that was made needs no more dice, or can't be saved by any.
    fn advised(&self) -> Option<Method> {
        let target = self.target;
        let Some(roll) = self.rolled() else {
            // A reroll begins with a plain roll, which offers it if it fails.
            let best = Options::before_the_roll(target)
                .against(plain(target))
                .best()
                .map(|best| best.key);
            if self.declared || best == Some(Remedy::Swap) {
                return Some(Method::Swap);
            }
            return Some(Method::Plain);
        };
        let will_swap = roll.passes_with_swap(target) && !self.declared;
        if will_swap || roll.saving_digits(target).is_empty() {
            return None;
        }
        Some(Method::Reroll(roll))
    }

    fn plot(&self, rolled: Option<Roll>) -> Plot {
        let mut plot = Plot::new(
            text!("column-target"),
            text!("plot-caption"),
            Span::new(0, 99),
            Some(self.target.min(99)),
        );
        if let Some(roll) = rolled {
            plot.line(String::new(), text!("assault-before-the-roll"), plain);
            plot.line(
                String::new(),
                text!("assault-rerolling", roll = roll.digits()),
                move |target| roll.chance_once_rerolled(target),
            );
        } else {
            plot.line(String::new(), text!("assault-plain-roll"), plain);
            plot.line(String::new(), text!("choice-swap"), chance_with_swap);
            plot.line(String::new(), text!("assault-reroll"), chance_with_reroll);
        }
        plot
    }

    fn before_the_roll(&self, meter: &Meter) -> Result<Answer, Refusal> {
        let target = self.target;
        let options = Options::before_the_roll(target);
        let alternatives = options.against(plain(target));
        let check = self.check(if self.declared {
            Method::Swap
        } else {
            Method::Plain
        });
        let chance = if self.declared {
            options.swap
        } else {
            plain(target)
        };
        let critical = chance_that(|roll| roll.is_critical(target));
        let fumble = chance_that(|roll| roll.is_fumble(target));
        let title = text!("title-chance", check = &check, chance = chance);
        let figures = Figures {
            mean: check.curve(meter)?.mean(),
            check,
            chance,
            moment: Moment::BeforeTheRoll { critical, fumble },
            options,
            best: alternatives.advised_key(),
        };
        let mut answer = Answer::new(title, figures, self.plot(None));
        if !self.declared {
            alternatives.recommend(&mut answer);
        }
        answer.say(text!(
            "assault-summary",
            chance = plain(target),
            critical = critical,
            fumble = fumble
        ));
        alternatives.tabulate(&mut answer);
        Ok(answer)
    }

    fn verdict_on(&self, roll: Roll) -> Text {
        let target = self.target;
        let reroll = roll.chance_with_reroll(target);
        if roll.is_critical(target) {
            text!("assault-title-critical", roll = roll.digits())
        } else if roll.passes(target) {
            text!(
                "assault-title-passed",
                roll = roll.digits(),
                target = target
            )
        } else if roll.is_fumble(target) {
            text!("assault-title-fumble", roll = roll.digits())
        } else if roll.passes_with_swap(target) && !self.declared {
            text!(
                "assault-title-swap",
                swapped = roll.swapped().digits(),
                chance = reroll
            )
        } else if reroll.is_impossible() {
            text!(
                "assault-title-hopeless",
                roll = roll.digits(),
                target = target
            )
        } else {
            text!(
                "assault-title-reroll",
                roll = roll.digits(),
                target = target,
                chance = reroll
            )
        }
    }

    fn advise_on_failure(&self, roll: Roll, answer: &mut Answer) {
        let saving = roll.saving_digits(self.target);
        let swap_passes = roll.passes_with_swap(self.target);
        answer.say(if saving.is_empty() {
            text!("assault-no-digit")
        } else {
            text!("assault-digits", digits = Value::list(saving))
        });
        let swapped = roll.swapped().digits();
        if !swap_passes {
            answer.say(text!("assault-swap-fails", swapped = swapped));
        } else if self.declared {
            // Otherwise the title has said so.
            answer.say(text!("assault-swap-passes", swapped = swapped));
        }
    }

    fn after_the_roll(&self, roll: Roll, meter: &Meter) -> Result<Answer, Refusal> {
        let target = self.target;
        let rerolled = roll.chance_once_rerolled(target);
        let options = Options {
            swap: Chance::known(roll.passes_with_swap(target)),
            reroll: if roll.is_fumble(target) {
                None
            } else {
                Some(roll.chance_with_reroll(target))
            },
        };
        let check = self.check(Method::Reroll(roll));
        let figures = Figures {
            mean: check.curve(meter)?.mean(),
            check,
            chance: if self.declared {
                rerolled
            } else {
                plain(target)
            },
            moment: Moment::AfterTheRoll {
                saving_digits: roll.saving_digits(target),
            },
            best: options
                .against(Chance::known(roll.passes(target)))
                .advised_key(),
            options,
        };
        let mut answer = Answer::new(self.verdict_on(roll), figures, self.plot(Some(roll)));
        if roll.calls_for_reroll(target) {
            self.advise_on_failure(roll, &mut answer);
        } else if self.declared {
            let check = &self.check(Method::Reroll(roll));
            answer.say(text!("assault-anyway", check = check, chance = rerolled));
        }
        answer.say(text!("assault-before", chance = plain(target)));
        Ok(answer)
    }
}

impl Ask for Odds {
    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let mut answer = match self.rolled() {
            None => self.before_the_roll(context.meter)?,
            Some(roll) => self.after_the_roll(roll, context.meter)?,
        };
        answer.footnotes.push(text!("assault-note"));
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        vec![Step::new("target")]
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        match self.rolled() {
            None => vec![
                self.roll_button(Method::Plain),
                self.roll_button(Method::Swap),
            ],
            Some(roll) if roll.calls_for_reroll(self.target) => {
                vec![self.roll_button(Method::Reroll(roll))]
            }
            Some(_) => Vec::new(),
        }
    }
}
