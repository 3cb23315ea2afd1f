//! Giving a buff, to oneself or to others.

use super::counters::{Purpose, follow};
use super::{Action, ActionContext};
use crate::answer::question::{Given, OptionValue};
use crate::answer::{Answer, Refusal, Value};
use crate::character::buffs::Buff;
use crate::character::{Change, CharacterRef, LoadedCharacter};
use crate::notation::{NamedChecks, is_separator, name_key};
use crate::odds::Meter;

action! {
    tag = "buff", once = PerButton;
    pub struct GiveBuff {
        name: String,
        /// As `Buff::write` gives it. `None` for the one that the giver remembers by this name.
        written: Option<String>,
        /// `user:character` for each holder, with commas between.
        to: String,
    }
}

impl GiveBuff {
    pub fn new(buff: &Buff, to: &[CharacterRef]) -> Self {
        Self {
            written: Some(buff.write()),
            ..Self::again(&buff.name, to)
        }
    }

    /// The one that has these values, for other holders.
    pub fn readdressed(values: &[Given], to: &[CharacterRef]) -> Option<Self> {
        let [name, written, _] = values else {
            return None;
        };
        Some(Self {
            written: OptionValue::from_given(written)?,
            ..Self::again(&String::from_given(name)?, to)
        })
    }

    pub fn again(name: &str, to: &[CharacterRef]) -> Self {
        let to: Vec<_> = to
            .iter()
            .map(|who| format!("{}:{}", who.user, who.id))
            .collect();
        Self {
            name: name.to_owned(),
            written: None,
            to: to.join(","),
        }
    }
}

/// Refuses a buff that would do nothing, or that would make one of the holder's checks unreadable.
fn vet(buff: &Buff, holder: &LoadedCharacter, meter: &Meter) -> Result<(), Refusal> {
    for name in buff
        .only
        .split(is_separator)
        .filter(|name| !name.trim().is_empty())
    {
        if holder.check_named(name.trim(), meter).is_none() {
            return Err(text!(
                "buff-no-such-check",
                name = holder.name(),
                check = Value::clipped(name, 30)
            )
            .into());
        }
    }
    let checks = holder
        .entries()
        .iter()
        .filter_map(|entry| holder.line(entry, meter).ok());
    let example = checks
        .map(|line| line.check)
        .find(|check| check.grammar().name == holder.game());
    let check = example.ok_or_else(|| text!("buff-no-checks", name = holder.name()))?;
    holder.reader(meter).apply(&check, &buff.effect)?;
    Ok(())
}

/// What takes a status or a buff off by its name, with or without its level.
pub fn clearing(who: &LoadedCharacter, name: &str) -> Result<Vec<Change>, Refusal> {
    let changes =
        who.ending(|held| name_key(&held.name) == name_key(name) || held.stem() == name_key(name));
    if changes.is_empty() {
        return Err(text!(
            "status-not-held",
            name = who.name(),
            status = Value::clipped(name, 30)
        )
        .into());
    }
    Ok(changes)
}

impl Action for GiveBuff {
    fn others(&self) -> Vec<CharacterRef> {
        let read = |text: &str| {
            let (user, id) = text.split_once(':')?;
            Some(CharacterRef {
                user: user.parse().ok()?,
                id: id.parse().ok()?,
            })
        };
        self.to.split(',').filter_map(read).collect()
    }

    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let giver = context.acting();
        let buff = match &self.written {
            Some(written) => Buff::read(&self.name, written),
            None => giver.as_ref().and_then(|giver| giver.gives(&self.name)),
        };
        let mut buff = buff.ok_or_else(|| text!("entry-gone"))?;
        let mut answer = Answer::about_changes();
        if let Some(name) = buff.clears() {
            for who in self.others() {
                for change in clearing(
                    &*context
                        .character(who)
                        .ok_or_else(|| text!("character-gone"))?,
                    name,
                )? {
                    context.change(who, &change)?;
                }
            }
            return Ok(answer);
        }
        answer.title = text!("buff-title", name = Value::clipped(&buff.name, 40));
        answer.is_about_changes = false;
        if let Some(giver) = &giver {
            // A cost that was typed with the buff stands in for the sheet's.
            let costs = match giver.names().called(&buff.name) {
                _ if !buff.cost.is_empty() => vec![buff.cost.clone()],
                Some(position) => giver.entries()[position].costs.clone(),
                None => Vec::new(),
            };
            for line in follow(&costs, Purpose::Cost, context)? {
                answer.say(line);
            }
            if buff.name != buff.effect {
                context.change_actor(&Change::Define(buff.as_given()))?;
            }
            // `{LV}` in an effect is the giver's.
            buff.effect = giver
                .variables()
                .expand_except(&buff.effect, &|_| false, context.meter)
                .ok_or_else(|| text!("refused-too-heavy"))?;
        }
        for who in self.others() {
            let holder = context
                .character(who)
                .ok_or_else(|| text!("character-gone"))?;
            vet(&buff, &holder, context.meter)?;
            for change in holder.gaining(&buff)? {
                context.change(who, &change)?;
            }
        }
        Ok(answer)
    }
}
