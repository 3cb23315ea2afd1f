//! Buffs and statuses in words.

use crate::answer::{Text, Value};
use crate::character::buffs::{Buff, Until};
use crate::character::{Changed, Held};

pub fn in_words(buff: &Buff) -> Value {
    let name = Value::clipped(&buff.name, 20);
    if buff.effect.is_empty() {
        return name;
    }
    let until = match buff.until {
        Until::Attack => text!("buff-until-attack"),
        Until::Round => text!("buff-until-round"),
        Until::Scene | Until::Cleared => text!("buff-until-scene"),
        Until::Session => text!("buff-until-session"),
    };
    let mut parts = Vec::new();
    if buff.name != buff.effect {
        parts.push(Value::clipped(&buff.effect, 40));
    }
    if !buff.only.is_empty() {
        parts.push(text!("buff-only", checks = Value::clipped(&buff.only, 30)).into());
    }
    parts.push(until.into());
    text!("buff-described", name = name, parts = Value::List(parts)).into()
}

/// Says which of them a check has counted.
pub fn counted(buffs: &[Buff]) -> Option<Text> {
    if buffs.is_empty() {
        return None;
    }
    Some(text!(
        "buffs-counted",
        buffs = Value::list(buffs.iter().map(in_words))
    ))
}

/// `None` unless it is a buff that was gained or lost.
pub fn change(changed: &Changed) -> Option<Text> {
    let buff = |held: &Option<Held>| Buff::of_value(&changed.name, &held.as_ref()?.to_string());
    match (buff(&changed.old), buff(&changed.new)) {
        (_, Some(gained)) => Some(text!("buff-gained", buff = in_words(&gained))),
        (Some(lost), None) => Some(text!("buff-ended", name = Value::clipped(&lost.name, 20))),
        (None, None) => None,
    }
}
