//! `assault odds`: the chance, with a swap or a reroll, before the roll or after a failed one.

use super::rules::{self, Method, Roll, chance_that, chance_with_reroll, chance_with_swap};
use crate::answer::alternatives::Alternatives;
use crate::answer::question::{Command, Declaration};
use crate::answer::{Answer, Ask, Context, Offer, Plot, Refusal, Steps, Text, Value};
use crate::notation::Check;
use crate::odds::{Chance, Meter, Span};
use serde::Serialize;

question! {
    command = Command::new("assault odds", "ae");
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

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Remedy {
    Swap,
    Reroll,
}

impl Options {
    fn against(&self, base: Chance) -> Alternatives<Remedy> {
        let mut alternatives = Alternatives::to(base);
        alternatives.add(Remedy::Swap, text!("choice-swap"), self.swap);
        alternatives.add(Remedy::Reroll, text!("choice-reroll"), self.reroll);
        alternatives
    }
}

fn plain(target: i32) -> Chance {
    chance_that(|roll| roll.passes(target))
}

fn digits(roll: Roll) -> String {
    format!("{:02}", roll.value())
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
        plot.line(String::new(), text!("as-you-are"), plain);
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

    fn before_the_roll(&self, meter: &Meter) -> Result<Answer, Refusal> {
        let target = self.target;
        let options = Options {
            swap: chance_with_swap(target),
            reroll: Some(chance_with_reroll(target)),
        };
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
            best: alternatives.best(),
        };
        let mut answer = Answer::new(title, figures, self.plot(None));
        alternatives.recommend(&mut answer);
        alternatives.tabulate(&mut answer);
        answer.say(text!(
            "assault-summary",
            chance = plain(target),
            critical = critical,
            fumble = fumble
        ));
        Ok(answer)
    }

    fn verdict_on(&self, roll: Roll) -> Text {
        let target = self.target;
        let reroll = roll.chance_with_reroll(target);
        if roll.is_critical(target) {
            text!("assault-title-critical", roll = digits(roll))
        } else if roll.passes(target) {
            text!("assault-title-passed", roll = digits(roll), target = target)
        } else if roll.is_fumble(target) {
            text!("assault-title-fumble", roll = digits(roll))
        } else if roll.passes_with_swap(target) && !self.declared {
            text!(
                "assault-title-swap",
                swapped = digits(roll.swapped()),
                chance = reroll
            )
        } else {
            text!(
                "assault-title-reroll",
                roll = digits(roll),
                target = target,
                chance = reroll
            )
        }
    }

    fn may_reroll(&self, roll: Roll) -> bool {
        !roll.passes(self.target) && !roll.is_fumble(self.target)
    }

    fn after_the_roll(&self, roll: Roll, meter: &Meter) -> Result<Answer, Refusal> {
        let target = self.target;
        let reroll = roll.chance_with_reroll(target);
        let saving = roll.saving_digits(target);
        let options = Options {
            swap: Chance::known(roll.passes_with_swap(target)),
            reroll: if roll.is_fumble(target) {
                None
            } else {
                Some(reroll)
            },
        };
        let check = self.check(Method::Reroll(roll));
        let figures = Figures {
            mean: check.curve(meter)?.mean(),
            check,
            chance: if self.declared { reroll } else { plain(target) },
            moment: Moment::AfterTheRoll {
                saving_digits: saving.clone(),
            },
            best: options.against(Chance::known(roll.passes(target))).best(),
            options,
        };
        let mut answer = Answer::new(self.verdict_on(roll), figures, self.plot(Some(roll)));
        if self.may_reroll(roll) {
            answer.say(if saving.is_empty() {
                text!("assault-no-digit")
            } else {
                text!("assault-digits", digits = Value::list(saving))
            });
            let swap = if roll.passes_with_swap(target) {
                text!("assault-swap-passes")
            } else {
                text!("assault-swap-fails")
            };
            answer.say(swap.with("swapped", digits(roll.swapped())));
        }
        answer.say(text!("assault-before", chance = plain(target)));
        Ok(answer)
    }
}

impl Ask for Odds {
    fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let mut answer = match self.rolled() {
            None => self.before_the_roll(context.meter)?,
            Some(roll) => self.after_the_roll(roll, context.meter)?,
        };
        answer.footnotes.push(text!("assault-note"));
        Ok(answer)
    }

    fn steps(&self) -> Steps {
        let mut steps = Steps::default();
        steps.add("target", |by| Self {
            target: self.target + by,
            ..*self
        });
        steps
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        match self.rolled() {
            None => vec![
                Offer::new(text!("button-roll"), self.check(Method::Plain)),
                Offer::new(text!("button-roll-swap"), self.check(Method::Swap)),
            ],
            Some(roll) if self.may_reroll(roll) => vec![Offer::new(
                text!("button-reroll"),
                self.check(Method::Reroll(roll)),
            )],
            Some(_) => Vec::new(),
        }
    }
}
