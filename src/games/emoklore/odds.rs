//! `emoklore odds`: the chance of each result, and what a skill level buys.

use super::rules::{self, DICE, Degree, NEED, TARGET};
use crate::answer::alternatives::is_toss_up;
use crate::answer::question::{Declaration, Route};
use crate::answer::{
    Answer, Ask, AskContext, Headings, Offer, Plot, Refusal, Row, Step, Text, Value,
};
use crate::notation::Check;
use crate::odds::{Chance, Distribution, Span, last_where};
use serde::Serialize;
use std::collections::BTreeMap;

question! {
    route = Route::new("emoklore odds", "emo");
    pub struct Odds {
        dice: i32 = Declaration::number(DICE),
        target: i32 = Declaration::number(TARGET),
        need: i32 = Declaration::number(NEED).or(1),
    }
}

#[derive(Serialize)]
struct Figures {
    check: Check,
    chance: Chance,
    fumble: Chance,
    mean: f64,
    /// Each exactly.
    levels: BTreeMap<&'static str, Chance>,
    options: Options,
}

#[derive(Clone, Copy, Serialize)]
struct Options {
    skill_level: Chance,
    add_dice: Chance,
    add_target: Chance,
}

impl Options {
    /// Which half of a level does more, for a player who can have only one.
    fn halves(self, now: Chance) -> Text {
        let text = if !self.add_dice.max(self.add_target).beats(now) {
            return text!("emoklore-neither-half");
        } else if is_toss_up(self.add_dice, self.add_target) {
            text!("emoklore-halves-even")
        } else if self.add_dice.beats(self.add_target) {
            text!("emoklore-die-first")
        } else {
            text!("emoklore-target-first")
        };
        text.with("die", self.add_dice)
            .with("target", self.add_target)
    }
}

fn exactly(successes: &Distribution, degree: Degree) -> Chance {
    let (low, high) = degree.successes().into_inner();
    successes.between(low, high)
}

impl Odds {
    fn check(&self) -> rules::Check {
        let Self { dice, target, need } = *self;
        rules::Check { dice, target, need }
    }

    fn successes_with(&self, dice: i32, target: i32) -> Distribution {
        let better = rules::Check {
            dice: self.dice + dice,
            target: self.target + target,
            need: self.need,
        };
        better.successes()
    }

    /// The results that can happen, the best first.
    fn rows(&self, successes: &Distribution) -> Vec<Row> {
        let mut rows = Vec::new();
        for degree in Degree::ALL.into_iter().rev() {
            let chance = exactly(successes, degree);
            if chance.is_impossible() {
                continue;
            }
            let least = *degree.successes().start();
            let or_better = if least > 0 {
                successes.at_least(least).into()
            } else {
                Value::EMPTY
            };
            let row = Row::new(vec![chance.into(), or_better], degree_name(degree));
            rows.push(row.marked(least == self.need));
        }
        rows
    }

    fn plot(&self, now: Distribution, with_level: Distribution) -> Plot {
        let whole = Span::new(1, with_level.max());
        let visible = last_where(whole, |need| with_level.at_least(need).reaches(0.002));
        let mut plot = Plot::new(
            text!("emoklore-column-need"),
            text!("emoklore-caption"),
            Span::new(1, visible.unwrap_or(1) + 1),
            Some(self.need),
        )
        .listing(whole);
        plot.line(String::new(), text!("as-you-are"), move |need| {
            now.at_least(need)
        });
        plot.line(String::new(), text!("emoklore-level"), move |need| {
            with_level.at_least(need)
        });
        plot
    }
}

impl Ask for Odds {
    fn answer(&self, _: &AskContext) -> Result<Answer, Refusal> {
        let successes = self.check().successes();
        let with_level = self.successes_with(1, 1);
        let chance = successes.at_least(self.need);
        let options = Options {
            skill_level: with_level.at_least(self.need),
            add_dice: self.successes_with(1, 0).at_least(self.need),
            add_target: self.successes_with(0, 1).at_least(self.need),
        };
        let levels = Degree::ALL.map(|degree| (degree.key(), exactly(&successes, degree)));
        let figures = Figures {
            check: self.check().into(),
            chance,
            fumble: exactly(&successes, Degree::Fumble),
            mean: successes.mean(),
            levels: levels.into(),
            options,
        };
        let one_success: Check = rules::Check {
            need: 1,
            ..self.check()
        }
        .into();
        let title = match self.need {
            1 => text!("title-chance", check = &one_success, chance = chance),
            need => text!(
                "emoklore-title-need",
                check = &one_success,
                need = need,
                chance = chance
            ),
        };

        let rows = self.rows(&successes);
        let mut answer = Answer::new(title, figures, self.plot(successes, with_level));
        if options.skill_level.beats(chance) {
            answer.say(text!(
                "emoklore-level-gives",
                chance = options.skill_level,
                gain = Value::gain(options.skill_level, chance)
            ));
            answer.say(options.halves(chance));
        } else {
            answer.say(text!("emoklore-level-gives-nothing"));
        }
        answer.table(
            Headings::new([text!("head-exactly"), text!("head-or-better")])
                .then(text!("head-result")),
            rows,
        );
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        vec![Step::new("dice"), Step::new("emoklore-target").of("target")]
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        vec![Offer::new(text!("button-roll"), self.check())]
    }
}

pub fn degree_name(degree: Degree) -> Text {
    match degree {
        Degree::Fumble => text!("verdict-fumble"),
        Degree::Failure => text!("verdict-failure"),
        Degree::Single => text!("verdict-success"),
        Degree::Double => text!("emoklore-double"),
        Degree::Triple => text!("emoklore-triple"),
        Degree::Miracle => text!("emoklore-miracle"),
        Degree::Catastrophe => text!("emoklore-catastrophe"),
    }
}
