//! `coc odds`: the chance of each level, and what a bonus die, a push or Luck adds.

use std::collections::BTreeMap;

use serde::Serialize;

use super::push_or_luck::{Failed, Remedy};
use super::{EDITION, SKILL_STEP, level_headings, range, sheet_of};
use crate::action::{Pay, Retry};
use crate::answer::question::{Declaration, Route};
use crate::answer::{Answer, Ask, AskContext, Offer, Plot, Refusal, Row, Step, Text, Value};
use crate::character::LoadedCharacter;
use crate::games::coc::counters;
use crate::games::coc::rules::{self, Against, Difficulty, Edition, Level, Reading};
use crate::games::coc::words::{level_name, note_edition};
use crate::notation::Check;
use crate::odds::limits::Limit;
use crate::odds::{Chance, Outcome, Span};

const LUCK: Limit = Limit::new("coc-luck", 0, 999);

question! {
    route = Route::new("coc odds", "coc");
    pub struct Odds {
        skill: i32 = Declaration::number(rules::SKILL),
        bonus: i32 = Declaration::number(rules::BONUS).or(0),
        difficulty: Difficulty = Declaration::one_of::<Difficulty>().or_named("regular"),
        luck: Option<i32> = Declaration::number(LUCK).recalled(),
        roll: Option<i32> = Declaration::number(rules::ROLL),
        edition: i32 = Declaration::number(EDITION).or(7),
        /// The 6th's `CC`, in place of `CCB`.
        one_percent: bool = Declaration::switch(), /// A roll in combat can't be pushed.
        in_combat: bool = Declaration::switch().internal(),
    }
}

#[derive(Serialize)]
struct Figures {
    check: Check,
    edition: i32,
    chance: Chance,
    mean: f64,
    levels: BTreeMap<&'static str, Chance>,
    options: Options,
    /// The points of Luck that would save a failed roll.
    luck_needed: Option<i32>,
    best: Option<Remedy>,
}

/// The chance with each, where it can be had.
#[derive(Clone, Copy, Default, Serialize)]
struct Options {
    bonus_die: Option<Chance>,
    push: Option<Chance>,
    luck: Option<Chance>,
}

fn with_bonus_die(reading: Reading) -> Option<Reading> {
    let Reading::Seventh { bonus, difficulty } = reading else {
        return None;
    };
    let bonus = rules::BONUS.check(bonus + 1).ok()?;
    Some(Reading::Seventh { bonus, difficulty })
}

impl Odds {
    /// `None` unless the options can say all that the check does.
    pub fn of(check: &rules::Check) -> Option<Self> {
        let reading = check.reading;
        let Against::Skill(skill) = check.against else {
            return None;
        };
        if reading.malfunctions(100) {
            return None;
        }
        Some(Self {
            skill,
            bonus: reading.bonus(),
            difficulty: reading.difficulty(),
            luck: None,
            roll: None,
            edition: reading.edition().number(),
            one_percent: reading == Reading::sixth(false),
            in_combat: false,
        })
    }

    /// The question to ask after a roll, if it failed and can still be saved.
    pub fn after(check: &rules::Check, outcome: &Outcome, may_push: bool) -> Option<Offer> {
        let rolled = Self {
            roll: Some(outcome.total),
            in_combat: !may_push,
            ..Self::of(check)?
        };
        rolled.failed()?;
        Some(Offer::ask(
            if may_push {
                text!("coc-button-push-or-luck")
            } else {
                text!("coc-button-luck")
            },
            rolled,
        ))
    }

    fn is_seventh(&self) -> bool {
        Edition::numbered(self.edition) == Edition::Seventh
    }

    fn reading(&self) -> Reading {
        if !self.is_seventh() {
            return Reading::sixth(!self.one_percent);
        }
        Reading::Seventh {
            bonus: self.bonus,
            difficulty: self.difficulty,
        }
    }

    fn check(&self) -> rules::Check {
        rules::Check::skill(self.reading(), self.skill)
    }

    fn failed(&self) -> Option<Failed> {
        Failed::new(
            self.reading(),
            self.skill,
            self.roll?,
            self.luck,
            !self.in_combat,
        )
    }

    fn options(&self) -> Options {
        let reading = self.reading();
        if !self.is_seventh() {
            return Options::default();
        }
        let bonus_die = with_bonus_die(reading).map(|better| better.chance(self.skill));
        if self.roll.is_some() {
            let failed = self.failed();
            return Options {
                bonus_die,
                push: failed.and_then(|failed| failed.push),
                luck: failed.and_then(Failed::can_pay).map(Chance::known),
            };
        }
        let luck = self
            .luck
            .filter(|_| self.difficulty != Difficulty::Critical);
        let with_luck = |luck: i32| {
            let affordable = reading.highest_pass(self.skill) + luck;
            let highest = affordable.min(reading.first_fumble(self.skill) - 1);
            reading.percentile().chance_of(1..=highest)
        };
        Options {
            bonus_die,
            push: Some(reading.chance_with_pushes(self.skill, 1)),
            luck: luck.map(with_luck),
        }
    }

    fn figures(&self) -> Figures {
        let reading = self.reading();
        let levels = Level::ALL.map(|level| (level.key(), reading.chance_of(level, self.skill)));
        let failed = self.failed();
        Figures {
            check: self.check().into(),
            edition: self.edition,
            chance: reading.chance(self.skill),
            mean: reading.percentile().mean(),
            levels: levels.into(),
            options: self.options(),
            luck_needed: failed.and_then(|failed| failed.price),
            best: failed.map(Failed::best),
        }
    }

    fn bonus_die_name(&self) -> Text {
        if self.bonus < 0 {
            text!("coc-fewer-penalty-dice")
        } else {
            text!("coc-another-bonus-die")
        }
    }

    fn plot(&self) -> Plot {
        let reading = self.reading();
        let mut plot = Plot::new(
            text!("coc-column-skill"),
            text!("coc-caption"),
            Span::new(0, 100),
            Some(self.skill),
        );
        let chance = move |skill| reading.chance(skill);
        if !self.is_seventh() {
            plot.line(String::new(), text!("verdict-success"), chance);
            plot.line(
                String::new(),
                text!("coc-special-or-better"),
                move |skill| {
                    let last = *reading.rolls_of(Level::Extreme, skill).end();
                    reading.percentile().chance_of(1..=last)
                },
            );
            return plot;
        }
        plot.line(String::new(), text!("as-you-are"), chance);
        if let Some(better) = with_bonus_die(reading) {
            plot.line(String::new(), self.bonus_die_name(), move |skill| {
                better.chance(skill)
            });
        }
        plot
    }

    /// The best first, each with the rolls that give it.
    fn level_rows(&self) -> Vec<Row> {
        let reading = self.reading();
        let mut rows = Vec::new();
        for level in Level::ALL.into_iter().rev() {
            let rolls = reading.rolls_of(level, self.skill);
            if rolls.is_empty() {
                continue;
            }
            let chance = reading.percentile().chance_of(rolls.clone());
            let name = if level.is_success() && !reading.passes(*rolls.start(), self.skill) {
                text!("coc-too-low", level = short_name(level, reading.edition()))
            } else {
                short_name(level, reading.edition())
            };
            rows.push(Row::new(vec![range(rolls), chance.into()], name));
        }
        rows
    }

    fn before_the_roll(&self) -> Answer {
        let figures = self.figures();
        let Figures {
            chance, options, ..
        } = figures;
        let title = text!("title-chance", check = &figures.check, chance = chance);
        let mut answer = Answer::new(title, figures, self.plot());
        if let Some(better) = options.bonus_die {
            answer.say(text!(
                "coc-bonus-die-gives",
                choice = self.bonus_die_name(),
                chance = better,
                gain = Value::gain(better, chance)
            ));
        }
        match (options.push, options.luck, self.luck) {
            (Some(push), Some(paying), Some(luck)) => answer.say(text!(
                "coc-push-or-luck-gives",
                push = push,
                luck = luck,
                paying = paying
            )),
            (Some(push), ..) => answer.say(text!("coc-push-gives", push = push)),
            (None, ..) => {}
        }
        answer.table(level_headings(), self.level_rows());
        answer
    }

    fn after_the_roll(&self, roll: i32, who: Option<&LoadedCharacter>) -> Answer {
        let figures = self.figures();
        let chance = figures.chance;
        let sheet = sheet_of(&self.level_rows());
        if let Some(failed) = self.failed() {
            let mut answer = Answer::new(failed.title(), figures, sheet);
            failed.explain(&mut answer);
            if let Some(price) = failed.price
                && who.and_then(|who| who.number(counters::LUCK.name())) >= Some(price)
            {
                let pay = Pay {
                    counter: counters::LUCK.name().to_owned(),
                    amount: price,
                };
                let label = text!("coc-button-spend-luck", price = price);
                answer
                    .offers
                    .push(Offer::new(label, pay).advised_if(failed.advises(Remedy::Luck)));
            }
            let pushed = rules::Check {
                reading: self.reading(),
                against: Against::Pushed(self.skill),
            };
            let push = Offer::new(
                text!("coc-button-push"),
                Retry {
                    check: pushed.into(),
                },
            );
            answer.offers.extend(
                failed
                    .push
                    .map(|_| push.advised_if(failed.advises(Remedy::Push))),
            );
            return answer;
        }
        let verdict = self.check().verdict_on(roll);
        let title = text!(
            "roll-title",
            check = &figures.check,
            total = roll,
            verdict = verdict.map_or(Value::EMPTY, Value::from)
        );
        let mut answer = Answer::new(title, figures, sheet);
        if !self.reading().passes(roll, self.skill) {
            answer.say(if self.is_seventh() {
                text!("coc-fumble-stands")
            } else {
                text!("coc-failure-stands")
            });
        }
        answer.say(text!("roll-chance", chance = chance));
        answer
    }
}

/// A table has no room for the word "success".
fn short_name(level: Level, edition: Edition) -> Text {
    match (level, edition) {
        (Level::Regular, Edition::Seventh) => text!("pick-regular"),
        (Level::Hard, Edition::Seventh) => text!("pick-hard"),
        (Level::Extreme, Edition::Seventh) => text!("pick-extreme"),
        _ => level_name(level, edition),
    }
}

impl Ask for Odds {
    fn validate(&self) -> Result<(), Refusal> {
        if self.is_seventh() && self.one_percent {
            return Err(text!("coc-sixth-only").into());
        }
        if !self.is_seventh() && (self.bonus != 0 || self.difficulty != Difficulty::Regular) {
            return Err(text!("coc-seventh-only").into());
        }
        Ok(())
    }

    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let mut answer = match self.roll {
            None => self.before_the_roll(),
            Some(roll) => self.after_the_roll(roll, context.character),
        };
        note_edition(self.reading().edition(), context, &mut answer);
        Ok(answer)
    }

    fn steps(&self) -> Vec<Step> {
        let skill = Step::new("coc-skill").of("skill").by(SKILL_STEP);
        match self.roll {
            Some(_) => Vec::new(),
            None if self.is_seventh() => vec![Step::new("coc-bonus").of("bonus"), skill],
            None => vec![skill],
        }
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        match self.roll {
            None => vec![Offer::new(text!("button-roll"), self.check())],
            Some(_) => Vec::new(),
        }
    }
}
