//! What both kinds of answer say of the party's effects: which were counted, and which have no numbers yet.

use super::setup::{Named, Setup};
use super::study::FirstRound;
use crate::answer::{Answer, Offer, Offered, Text, Value};

const MOST_NAMES: usize = 4;
const MOST_BUTTONS: usize = 4;

fn names(effects: &[String]) -> Value {
    Value::at_most(
        MOST_NAMES,
        effects
            .iter()
            .map(|name| Value::clipped(name, 14))
            .collect(),
    )
}

/// `Aoi: 完全獣化、破壊の爪`, for each member who has any.
fn by_member(setup: &Setup, effects: fn(&Named) -> &[String]) -> Option<Value> {
    let members = setup
        .named
        .iter()
        .filter(|member| !effects(member).is_empty());
    let entry = |member: &Named| {
        text!(
            "buff-described",
            name = Value::clipped(&member.name, 12),
            parts = names(effects(member))
        )
        .into()
    };
    let entries: Vec<Value> = members.map(entry).collect();
    (!entries.is_empty()).then_some(Value::List(entries))
}

/// For the HP in a title that suggests one.
pub fn hp_in_words(hp: i32, setup: &Setup) -> Value {
    if setup.is_a_minimum() {
        text!("boss-hp-at-least", hp = hp).into()
    } else {
        hp.into()
    }
}

pub fn damage_by_member(setup: &Setup, first: &FirstRound) -> Text {
    let members = setup
        .named
        .iter()
        .zip(&first.damages)
        .filter(|&(_, &damage)| damage > 0.0);
    let entry = |(member, damage): (&Named, &f64)| {
        Value::Spaced(vec![
            Value::clipped(&member.name, 12),
            (damage.round() as i32).into(),
        ])
    };
    text!(
        "boss-damage-by-member",
        members = Value::list(members.map(entry))
    )
}

pub fn say_effects(setup: &Setup, answer: &mut Answer) {
    if let Some(effects) = by_member(setup, |member| &member.effects.counted) {
        answer.say(text!("boss-effects-counted", effects = effects));
    }
    if let Some(effects) = by_member(setup, |member| &member.effects.left_out) {
        answer
            .footnotes
            .push(text!("boss-effects-left-out", effects = effects));
    }
    let Some(effects) = by_member(setup, |member| &member.effects.unknown) else {
        return;
    };
    answer.say(text!("boss-effects-unknown", effects = effects));
    let untaught = setup
        .named
        .iter()
        .filter(|member| !member.effects.unknown.is_empty());
    for (member, of) in untaught
        .filter_map(|member| Some((member, member.character?)))
        .take(MOST_BUTTONS)
    {
        let label = text!("button-teach-for", name = Value::clipped(&member.name, 12));
        answer.offers.push(Offer::new(
            label,
            Offered::Effects {
                of,
                only_to_teach: true,
            },
        ));
    }
}
