//! Saying what happened to a character, and what follows from it.

use super::{CharacterAdvice, buffs};
use crate::answer::{Answer, Block, Games, Refusal, Text, Value};
use crate::character::buffs::{is_bookkeeping, without_fight};
use crate::character::stats::INITIATIVE;
use crate::character::{ChangeError, Changed, Held, LoadedCharacter, Movement};
use crate::notation::Cause;
use crate::odds::Meter;

pub struct Report<'a> {
    pub before: &'a LoadedCharacter,
    pub after: &'a LoadedCharacter,
    pub happened: &'a [Changed],
}

/// One change for each value, from where it first stood to where it ended.
fn merged(happened: &[Changed]) -> Vec<Changed> {
    let mut merged: Vec<Changed> = Vec::new();
    for changed in happened {
        match merged
            .iter_mut()
            .find(|earlier| earlier.name == changed.name)
        {
            Some(earlier) => {
                *earlier = Changed {
                    old: earlier.old.clone(),
                    ..changed.clone()
                }
            }
            None => merged.push(changed.clone()),
        }
    }
    merged
}

impl Report<'_> {
    fn line(&self, Changed { name, old, new, .. }: &Changed, advice: &dyn CharacterAdvice) -> Text {
        let value = |held: &Option<Held>| match held {
            Some(held) => Value::clipped(&held.to_string(), 40),
            None => text!("value-none").into(),
        };
        let line = match [old, new].map(|held| held.as_ref()?.number()) {
            [Some(old), Some(new)] if old != new => {
                let by = format!("{:+}", i64::from(new) - i64::from(old));
                text!("changed-by", by = by.replace('-', "−"))
            }
            _ if old.is_none() => text!("changed-from-nothing"),
            _ => text!("changed-to"),
        };
        line.with("name", Value::clipped(name, 30))
            .with("old", value(old))
            .with("new", advice.shown(name, value(new)))
    }

    /// Says where a counter was held at a bound, or was set past one.
    fn about_bounds(&self, changed: &Changed) -> Option<Text> {
        let new = changed.new.as_ref()?.number()?;
        let said = match (changed.movement, self.after.bounds(&changed.name).max) {
            (Movement::StoppedShortOf(wanted), _) if wanted < new => {
                text!("counter-at-floor", bound = new)
            }
            (Movement::StoppedShortOf(_), _) => text!("counter-at-ceiling", bound = new),
            (Movement::Set, Some(max)) if new > max => text!("counter-over-maximum", bound = max),
            _ => return None,
        };
        Some(said.with("name", Value::clipped(&changed.name, 30)))
    }

    /// It goes on the first screen, after all that is there. Gives the line for each value.
    pub fn add_to(&self, answer: &mut Answer, games: &dyn Games, meter: &Meter) -> Vec<Text> {
        let mut lines = Vec::new();
        let advice = games.characters_of(self.after);
        let folded = answer.body.split_off(answer.first_screen().len());
        let mut happened = merged(self.happened);
        // A mark only follows its counter.
        if happened.len() > 1 {
            happened.retain(|changed| !advice.facts().is_mark(&changed.name));
        }
        for changed in happened {
            let line = match buffs::change(&changed) {
                Some(line) => line,
                None if without_fight(&changed.name) == Some(INITIATIVE) => {
                    let [old, new] =
                        [self.before, self.after].map(|who| who.initiative().map(Held::Number));
                    self.line(
                        &Changed {
                            name: INITIATIVE.to_owned(),
                            old,
                            new,
                            ..changed.clone()
                        },
                        advice,
                    )
                }
                None if is_bookkeeping(&changed.name) => continue,
                None => self.line(&changed, advice),
            };
            lines.push(line.clone());
            if std::mem::take(&mut answer.is_about_changes) {
                answer.title = line;
            } else {
                answer.say(text!("changed-line", line = line));
            }
            answer
                .body
                .extend(self.about_bounds(&changed).map(Block::Line));
        }
        advice.follows(self.before, self.after, meter, answer);
        answer.body.extend(folded);
        lines
    }
}

impl From<ChangeError> for Refusal {
    fn from(error: ChangeError) -> Self {
        let named = |name: String| Value::clipped(&name, 40);
        match error {
            ChangeError::Unknown(name) => text!("counter-unknown", name = named(name)).into(),
            ChangeError::NotANumber(name) => {
                text!("counter-not-a-number", name = named(name)).into()
            }
            ChangeError::Overtaken(name) => text!("undo-overtaken", name = named(name)).into(),
            ChangeError::FixedCheck(name) => {
                text!("counter-fixed-check", name = named(name)).into()
            }
            ChangeError::Derived(name) => text!("counter-derived", name = named(name)).into(),
            ChangeError::TooFew { name, held } => {
                text!("counter-too-few", name = named(name), held = held).into()
            }
            ChangeError::Circular(name) => Cause::CircularVariable(name).into(),
            ChangeError::OutOfRange(error) => error.into(),
        }
    }
}
