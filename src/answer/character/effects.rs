//! Effects in words.

use crate::answer::{Text, Value, clip};
use crate::character::LoadedCharacter;
use crate::character::effects::{Effect, Numbers, Scope, Terms, Until, Uses};
use crate::notation::NamedChecks;
use crate::odds::Meter;

pub fn until_in_words(until: Until) -> Text {
    match until {
        Until::Check => text!("buff-until-check"),
        Until::Attack => text!("buff-until-attack"),
        Until::Round => text!("buff-until-round"),
        Until::Scene | Until::Cleared => text!("buff-until-scene"),
        Until::Session => text!("buff-until-session"),
    }
}

fn only_in_words(effect: &Effect) -> Option<Value> {
    let checks = Value::clipped(&effect.only.join("、"), 30);
    (!effect.only.is_empty()).then(|| text!("buff-only", checks = checks).into())
}

/// One that is held.
pub fn in_words(effect: &Effect) -> Value {
    let name = Value::clipped(&effect.name, 20);
    if effect.adjustment.is_empty() {
        return name;
    }
    let mut parts = Vec::new();
    if let extra @ 1.. = effect.parts().extra {
        parts.push(text!("effect-extra-turns", count = extra).into());
    } else if effect.name != effect.adjustment {
        parts.push(Value::clipped(&effect.adjustment, 40));
    }
    parts.extend(only_in_words(effect));
    parts.push(until_in_words(effect.until).into());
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

/// `1/2 left this scene`
pub fn uses_left(name: &str, uses: Uses, who: &LoadedCharacter) -> Text {
    let words = match uses.per {
        Until::Round => text!("uses-left-in-round"),
        Until::Session => text!("uses-left"),
        _ => text!("uses-left-in-scene"),
    };
    words
        .with("left", who.uses_left_of(name, uses).max(0))
        .with("most", uses.count)
}

/// The name of one that is known.
pub fn with_uses_left(effect: &Effect, who: &LoadedCharacter) -> Value {
    let name = Value::clipped(&effect.name, 20);
    match effect.terms.uses {
        Some(uses) => text!(
            "buff-described",
            name = name,
            parts = uses_left(&effect.name, uses, who)
        )
        .into(),
        None => name,
    }
}

/// One that is known, with all its terms.
pub fn listed(effect: &Effect, who: &LoadedCharacter, meter: &Meter) -> Text {
    let Terms {
        timing,
        scope,
        uses,
        threshold,
        numbers,
        ..
    } = effect.terms;
    let mut parts = Vec::new();
    if !effect.adjustment.is_empty() {
        let adjustment = who.adjustment_of(effect, meter).unwrap_or_default();
        parts.push(Value::Code(clip(&adjustment, 50)));
        parts.extend(
            effect
                .lasting()
                .map(|_| until_in_words(effect.until).into()),
        );
    }
    parts.extend(only_in_words(effect));
    parts.extend(timing.map(|timing| Text::of_family("timing", timing.name()).into()));
    if numbers != Numbers::Given {
        parts.extend(scope.map(|scope| match scope {
            Scope::Own => text!("scope-own").into(),
            Scope::One => text!("scope-one").into(),
            Scope::Several => text!("scope-several").into(),
        }));
    }
    parts.extend(
        who.costs_of(effect)
            .iter()
            .map(|cost| cost_in_words(cost, who, meter)),
    );
    parts.extend(threshold.map(|threshold| text!("effect-from", threshold = threshold).into()));
    parts.extend(uses.map(|uses| uses_left(&effect.name, uses, who).into()));
    let mark = if numbers == Numbers::Unknown {
        "✏️"
    } else {
        "✨"
    };
    text!(
        "effect-listed",
        mark = mark,
        name = Value::clipped(&effect.name, 24),
        parts = Value::List(parts)
    )
}

/// `侵蝕+4`, of a counter line.
pub fn cost_in_words(cost: &str, who: &LoadedCharacter, meter: &Meter) -> Value {
    let written_out = who.variables().expand_except(cost, &|_| false, meter);
    Value::clipped(
        written_out
            .as_deref()
            .unwrap_or(cost)
            .trim_start_matches([':', '：', '@', '＠']),
        30,
    )
}
