//! What the engine is told about a check.

use serde_json::Value as Json;

use super::character::grows_with_use;
use super::questions::{Odds, Sanity, Verdicts};
use super::rules::sanity::{SHOCK, lost_in};
use super::rules::{self, Against, Edition, Level, Reading};
use super::words::{automatic_verdict, edition_note, level_name, shock};
use crate::answer::remedy::{Remedy, RemedyKind};
use crate::answer::{Advise, DifficultyTerms, Question, Risk, RollReport, Text, Value};
use crate::notation::Check;
use crate::odds::{Chance, Outcome, Rules};

fn modifier_name(grade: i32) -> Text {
    match grade {
        0 => text!("coc-grade-unmodified"),
        _ => text!("coc-grade-modified", modifier = format!("{grade:+}")),
    }
}

fn difficulty_name(grade: i32) -> Text {
    match grade {
        1 => text!("pick-regular"),
        2 => text!("pick-hard"),
        _ => text!("pick-extreme"),
    }
}

impl rules::Check {
    fn called(&self) -> Option<Text> {
        match self.against {
            Against::Pushed(skill) => {
                let first_try = Check::from(Self::skill(self.reading, skill));
                Some(text!("coc-called-push", check = &first_try))
            }
            Against::Resistance(lead) => {
                Some(text!("coc-called-resistance", lead = format!("{lead:+}")))
            }
            _ => None,
        }
    }

    fn lines_about(&self, outcome: &Outcome) -> Vec<Text> {
        let edition = self.reading.edition();
        match self.against {
            Against::Both(first, second) => {
                let line = |skill| {
                    let level = level_name(self.reading.level(outcome.total, skill), edition);
                    text!("coc-against-skill", skill = skill, level = level)
                };
                vec![line(first), line(second)]
            }
            Against::Pushed(_) if outcome.success == Some(false) => vec![text!("coc-push-failed")],
            Against::Sanity { .. } if lost_in(outcome) >= SHOCK => vec![shock(edition)],
            _ => Vec::new(),
        }
    }

    fn roll_figures(&self, outcome: &Outcome) -> Vec<(&'static str, Json)> {
        if self.automatic().is_some() {
            return Vec::new();
        }
        let levels: Vec<_> = self
            .levels(outcome.total)
            .into_iter()
            .map(Level::key)
            .collect();
        let mut figures = match levels[..] {
            [] => Vec::new(),
            [level] => vec![("level", level.into())],
            _ => vec![("levels", levels.into())],
        };
        if self.reading.malfunctions(outcome.total) {
            figures.push(("malfunction", true.into()));
        }
        figures
    }
}

impl Advise for rules::Check {
    fn odds(&self) -> Question {
        if let Against::Sanity { san, loss } = &self.against {
            return Sanity::of_one(self.reading, *san, loss).into();
        }
        match Odds::of(self) {
            Some(odds) => odds.into(),
            None => Verdicts {
                check: self.clone().into(),
            }
            .into(),
        }
    }

    fn remedies(&self) -> Vec<Remedy> {
        let Reading::Seventh { bonus, difficulty } = self.reading else {
            return Vec::new();
        };
        let reading = Reading::Seventh {
            bonus: bonus + 1,
            difficulty,
        };
        let bonus_die = RemedyKind::new("bonus_die", || text!("remedy-bonus-die"));
        vec![bonus_die.what_if().gives(Self {
            reading,
            ..self.clone()
        })]
    }

    fn report<'a>(&'a self, outcome: &'a Outcome) -> RollReport<'a> {
        RollReport {
            called: self.called(),
            result: self
                .automatic()
                .map(|passes| automatic_verdict(passes).into()),
            verdict: match self.automatic() {
                Some(_) => Some(Value::EMPTY),
                None => self.verdict_on(outcome.total).map(Value::from),
            },
            lines: self.lines_about(outcome),
            figures: self.roll_figures(outcome),
            may_roll_again: !matches!(self.against, Against::Sanity { .. }),
            is_percentile: true,
            offers: Box::new(|| Odds::after(self, outcome, true).into_iter().collect()),
        }
    }

    fn difficulty_terms(&self) -> DifficultyTerms {
        match self.reading.edition() {
            Edition::Sixth => DifficultyTerms {
                typed: Some(|grade| match grade {
                    0 => Value::EMPTY,
                    _ => format!("{grade:+}").into(),
                }),
                ..DifficultyTerms::graded(text!("coc-grades-sixth"), modifier_name)
            },
            Edition::Seventh => DifficultyTerms {
                typed: Some(|grade| match grade {
                    1 => Value::EMPTY,
                    _ => Value::Run(vec![" ".into(), difficulty_name(grade).into()]),
                }),
                ..DifficultyTerms::graded(text!("coc-grades-seventh"), difficulty_name)
            },
        }
    }

    fn footnote(&self) -> Option<Text> {
        Some(edition_note(self.reading.edition()))
    }

    fn named_chances(&self) -> Option<Text> {
        let Against::Both(first, second) = self.against else {
            return None;
        };
        let chance = |skill| self.reading.chance(skill);
        Some(text!(
            "coc-both-and-either",
            both = chance(first.min(second)),
            either = chance(first.max(second))
        ))
    }

    fn has_bonus(&self) -> bool {
        self.reading.bonus() > 0
    }

    fn trained_skill(&self, name: &str) -> Option<i32> {
        match self.against {
            Against::Skill(skill) | Against::Pushed(skill) if grows_with_use(name) => Some(skill),
            _ => None,
        }
    }

    fn risk(&self) -> Option<Risk> {
        let chance = match self.automatic() {
            Some(_) => Chance::NEVER,
            None => self.reading.chance_of(Level::Fumble, self.target()?),
        };
        Some(Risk {
            name: text!("risk-fumble"),
            chance,
        })
    }
}
