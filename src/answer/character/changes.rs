//! Saying what happened to a character, and what follows from it.

use crate::answer::question::Declaration;
use crate::answer::{Answer, Catalog, Refusal, Text, Value};
use crate::character::{Change, ChangeError, Changed, KeptError, Playing};
use crate::notation::{Cause, Variable, name_key, read_number};
use crate::odds::Meter;

pub struct Report<'a> {
    pub before: &'a Playing,
    pub after: &'a Playing,
    pub happened: &'a [Changed],
}

impl Report<'_> {
    fn line(&self, Changed { name, old, new }: &Changed, catalog: &Catalog) -> Text {
        let advice = catalog.characters_of(self.after);
        let value = |text: &Option<String>| match text {
            Some(text) => Value::clipped(text, 40),
            None => text!("value-none").into(),
        };
        let numbers = [old, new].map(|text| read_number(text.as_deref()?));
        let line = match numbers {
            [Some(old), Some(new)] if old != new => {
                let by = format!("{:+}", i64::from(new) - i64::from(old));
                text!("changed-by", by = by.replace('-', "−"))
            }
            _ => text!("changed-to"),
        };
        line.with("name", Value::clipped(name, 30))
            .with("old", value(old))
            .with("new", advice.shown(name, value(new)))
    }

    /// It goes on the first screen, after all that is there.
    pub fn add_to(&self, answer: &mut Answer, catalog: &Catalog, meter: &Meter) {
        let folded = answer.body.split_off(answer.first_screen().len());
        let mut lines = self
            .happened
            .iter()
            .map(|changed| self.line(changed, catalog));
        if answer.is_about_changes
            && let Some(first) = lines.next()
        {
            answer.title = first;
        }
        for line in lines {
            answer.say(text!("changed-line", line = line));
        }
        catalog
            .characters_of(self.after)
            .follows(self.before, self.after, meter, answer);
        answer.body.extend(folded);
    }

    /// For changes that no question asked for.
    pub fn alone(&self, catalog: &Catalog, meter: &Meter) -> Answer {
        let mut answer = Answer::about_changes();
        self.add_to(&mut answer, catalog, meter);
        answer
    }
}

/// An option that a character can keep a value for.
fn kept_option(key: &str, catalog: &Catalog) -> Option<&'static Declaration> {
    let mut options = catalog.questions().flat_map(|kind| kind.options);
    options.find(|option| option.name == key && (option.remembered || option.recalled))
}

pub fn is_option(name: &str, catalog: &Catalog) -> bool {
    kept_option(&name_key(name), catalog).is_some()
}

/// What `/character set` and `--set` ask for. A remembered option takes only its own values.
pub fn setting(name: &str, value: &str, catalog: &Catalog) -> Result<Change, Refusal> {
    let mut variable = Variable::new(name, value)?;
    if let Some(number) = read_number(variable.value.trim_end_matches(['%', '％'])) {
        variable.value = number.to_string();
    }
    let key = name_key(&variable.name);
    if let Some(option) = kept_option(&key, catalog) {
        let allowed = option.values();
        variable.name.clone_from(&key);
        variable.value = name_key(&variable.value);
        if option.is_picked() && !allowed.contains(&variable.value) {
            return Err(text!("value-not-among", name = key, values = Value::list(allowed)).into());
        }
    }
    Ok(Change::Define(variable))
}

impl From<ChangeError> for Refusal {
    fn from(error: ChangeError) -> Self {
        let named = |name: String| Value::clipped(&name, 40);
        match error {
            ChangeError::Unknown(name) => text!("counter-unknown", name = named(name)).into(),
            ChangeError::NotANumber(name) => {
                text!("counter-not-a-number", name = named(name)).into()
            }
            ChangeError::Moved(name) => text!("counter-has-moved", name = named(name)).into(),
            ChangeError::Derived(name) => text!("counter-derived", name = named(name)).into(),
            ChangeError::TooFew { name, held } => {
                text!("counter-too-few", name = named(name), held = held).into()
            }
            ChangeError::Circular(name) => Cause::CircularVariable(name).into(),
            ChangeError::OutOfRange(error) => error.into(),
        }
    }
}

impl From<KeptError> for Refusal {
    fn from(error: KeptError) -> Self {
        match error {
            KeptError::Gone => text!("character-gone").into(),
            KeptError::Repeated => text!("done-already").into(),
            KeptError::AlreadyUndone => text!("undone-already").into(),
            KeptError::TooOld => text!("undo-too-old").into(),
            KeptError::Change(error) => error.into(),
        }
    }
}
