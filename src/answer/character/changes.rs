//! Saying what happened to a character, and what follows from it.

use super::{CharacterAdvice, effects};
use crate::answer::{Answer, Block, Games, Refusal, Text, Value};
use crate::character::effects::{Effect, Until, Uses};
use crate::character::stats::INITIATIVE;
use crate::character::{ChangeError, Changed, Held, LoadedCharacter, Movement, ValueChanged};
use crate::notation::Cause;
use crate::odds::Meter;

pub struct Report<'a> {
    pub before: &'a LoadedCharacter,
    pub after: &'a LoadedCharacter,
    pub happened: &'a [Changed],
}

/// Something that has changed, from where it first stood to where it ended.
enum Net {
    Value(ValueChanged),
    Effect {
        name: String,
        /// When the one that they held before would have ended.
        was: Option<Until>,
        now: Option<Effect>,
    },
    Initiative,
    /// Of the effect with this name.
    Use {
        name: String,
        uses: Uses,
    },
    Place,
    /// The numbers that were given for the effect of this name, by an Undo.
    Forgotten(String),
}

/// What only keeps count, such as an attack's uses, is left out.
fn merged(happened: &[Changed]) -> Vec<Net> {
    let mut merged: Vec<Net> = Vec::new();
    for changed in happened {
        let mut net = match changed.clone() {
            Changed::Value(value) => Net::Value(value),
            Changed::Effect { old, new } => match new.as_ref().or(old.as_ref()) {
                Some(effect) => Net::Effect {
                    name: effect.name.clone(),
                    was: old.as_ref().map(|old| old.until),
                    now: new,
                },
                None => continue,
            },
            Changed::Initiative { .. } => Net::Initiative,
            Changed::EffectUsed {
                by,
                most: Some(count),
            } => Net::Use {
                name: by.name,
                uses: Uses { count, per: by.per },
            },
            Changed::Place { .. } => Net::Place,
            Changed::Learned {
                old: Some(old),
                new: None,
            } => Net::Forgotten(old.name),
            Changed::Learned { .. }
            | Changed::EffectUsed { most: None, .. }
            | Changed::Paid { .. }
            | Changed::Uses { .. }
            | Changed::DamageCounted(_) => continue,
        };
        let is_same = |earlier: &&mut Net| match (&**earlier, &net) {
            (Net::Value(earlier), Net::Value(later)) => earlier.name == later.name,
            (Net::Effect { name: earlier, .. }, Net::Effect { name, .. }) => earlier == name,
            (Net::Initiative, Net::Initiative) | (Net::Place, Net::Place) => true,
            _ => false,
        };
        let Some(earlier) = merged.iter_mut().find(is_same) else {
            merged.push(net);
            continue;
        };
        match (&*earlier, &mut net) {
            (Net::Value(first), Net::Value(last)) => last.old.clone_from(&first.old),
            (Net::Effect { was: first, .. }, Net::Effect { was, .. }) => *was = *first,
            _ => {}
        }
        *earlier = net;
    }
    merged.retain(|net| {
        !matches!(
            net,
            Net::Effect {
                was: None,
                now: None,
                ..
            }
        )
    });
    merged
}

impl Report<'_> {
    fn line(
        &self,
        ValueChanged { name, old, new, .. }: &ValueChanged,
        advice: &dyn CharacterAdvice,
    ) -> Text {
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
    fn about_bounds(&self, changed: &ValueChanged) -> Option<Text> {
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

    fn net_changes(&self) -> Vec<Net> {
        let mut net = merged(self.happened);
        // A mark only follows its counter, and so does a value that the game has its own words for.
        let facts = self.after.rules.facts();
        let only_follows = |name: &str| facts.is_mark(name) || (facts.is_shown_by_game)(name);
        if net.len() > 1 {
            net.retain(|each| !matches!(each, Net::Value(value) if only_follows(&value.name)));
        }
        // Outside a fight there are no rounds to count in.
        if self.after.in_fight.is_none() {
            net.retain(|each| !matches!(each, Net::Use { uses, .. } if uses.per == Until::Round));
        }
        net
    }

    fn in_words(&self, net: &Net, advice: &dyn CharacterAdvice) -> Text {
        match net {
            Net::Value(changed) => self.line(changed, advice),
            Net::Effect {
                now: Some(gained), ..
            } => text!("buff-gained", buff = effects::in_words(gained)),
            Net::Effect {
                name,
                was: Some(Until::Check | Until::Attack),
                ..
            } => text!("buff-spent", name = Value::clipped(name, 20)),
            Net::Effect { name, .. } => text!("buff-ended", name = Value::clipped(name, 20)),
            Net::Use { name, uses } => text!(
                "effect-used",
                name = Value::clipped(name, 20),
                left = effects::uses_left(name, *uses, self.after)
            ),
            Net::Forgotten(name) => text!("effect-forgotten", name = Value::clipped(name, 20)),
            Net::Place => match self.after.place() {
                Some(place) => text!("place-moved", place = Value::clipped(place, 20)),
                None => text!("place-left"),
            },
            Net::Initiative => {
                let [old, new] =
                    [self.before, self.after].map(|who| who.initiative().map(Held::Number));
                self.line(
                    &ValueChanged {
                        name: INITIATIVE.to_owned(),
                        old,
                        new,
                        movement: Movement::Set,
                    },
                    advice,
                )
            }
        }
    }

    /// One for each thing that has changed.
    pub fn lines(&self, games: &dyn Games) -> Vec<Text> {
        let advice = games.characters_of(self.after);
        self.net_changes()
            .iter()
            .map(|net| self.in_words(net, advice))
            .collect()
    }

    /// It goes on the first screen, after all that is there.
    pub fn add_to(&self, answer: &mut Answer, games: &dyn Games, meter: &Meter) {
        let advice = games.characters_of(self.after);
        let folded = answer.body.split_off(answer.first_screen().len());
        for net in self.net_changes() {
            let line = self.in_words(&net, advice);
            if std::mem::take(&mut answer.is_about_changes) {
                answer.title = line;
            } else {
                answer.say(text!("changed-line", line = line));
            }
            if let Net::Value(changed) = &net {
                answer
                    .body
                    .extend(self.about_bounds(changed).map(Block::Aside));
            }
        }
        advice.follows(self.before, self.after, meter, answer);
        answer.body.extend(folded);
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
