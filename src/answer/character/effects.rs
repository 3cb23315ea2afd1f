//! Effects in words.

use crate::answer::{Text, Value};
use crate::character::effects::{Effect, Until};

pub fn in_words(effect: &Effect) -> Value {
    let name = Value::clipped(&effect.name, 20);
    if effect.adjustment.is_empty() {
        return name;
    }
    let until = match effect.until {
        Until::Attack => text!("buff-until-attack"),
        Until::Round => text!("buff-until-round"),
        Until::Scene | Until::Cleared => text!("buff-until-scene"),
        Until::Session => text!("buff-until-session"),
    };
    let mut parts = Vec::new();
    if effect.name != effect.adjustment {
        parts.push(Value::clipped(&effect.adjustment, 40));
    }
    if !effect.only.is_empty() {
        parts.push(
            text!(
                "buff-only",
                checks = Value::clipped(&effect.only.join("、"), 30)
            )
            .into(),
        );
    }
    parts.push(until.into());
    text!("buff-described", name = name, parts = Value::List(parts)).into()
}

/// Says which of them a check has counted.
pub fn counted(effects: &[Effect]) -> Option<Text> {
    if effects.is_empty() {
        return None;
    }
    Some(text!(
        "buffs-counted",
        buffs = Value::list(effects.iter().map(in_words))
    ))
}
