//! The enemies in full, for their GM.

use super::attacks_list::traits_in_words;
use super::reply::{Control, Reply, Tap};
use crate::answer::character::effects;
use crate::answer::{Question, Text, Value};
use crate::character::LoadedCharacter;
use crate::character::stats::{ARMOR, DODGE, GUARD, REVIVALS, TURNS};
use crate::combat::Side;
use crate::games::CATALOG;
use crate::request::{Caller, Header, Request};
use crate::table::{Fighter, Visible};

const MOST_ATTACKS: usize = 6;

fn labelled(name: impl Into<Value>, value: impl Into<Value>) -> Value {
    text!(
        "character-counter",
        name = name.into(),
        value = value.into()
    )
    .into()
}

fn in_full(seen: &Visible, enemy: &Fighter, who: &LoadedCharacter) -> Vec<Text> {
    let mut parts = Vec::new();
    for life in seen.life(enemy) {
        let now = who.number(life).unwrap_or(0);
        parts.push(
            match who
                .bounds(life)
                .max
                .filter(|_| who.at_start(life).is_some())
            {
                Some(most) => labelled(life, format!("{now}/{most}")),
                None => labelled(life, now),
            },
        );
    }
    let stats = [
        (text!("stat-initiative"), who.initiative()),
        (text!("stat-armor"), who.number(ARMOR)),
        (text!("button-guard"), who.number(GUARD)),
        (text!("stat-turns"), who.number(TURNS)),
        (text!("stat-revivals"), who.number(REVIVALS)),
    ];
    for (name, value) in stats {
        parts.extend(value.map(|value| labelled(name, value)));
    }
    let rolled = who
        .check_named(DODGE, seen.meter)
        .map(|check| Value::from(&check));
    let dodge = rolled.or(who.number(DODGE).map(Value::from));
    parts.extend(dodge.map(|dodge| labelled(text!("button-dodge"), dodge)));
    parts.extend(who.effects().iter().map(effects::in_words));

    let mut lines = vec![text!(
        "gm-view-enemy",
        name = Value::clipped(who.name(), 20),
        parts = Value::List(parts)
    )];
    for attack in seen.attacks_of(who).into_iter().take(MOST_ATTACKS) {
        let mut parts = vec![Value::from(&attack.check)];
        parts.extend(traits_in_words(attack.entry, who));
        lines.push(text!(
            "gm-view-attack",
            name = Value::clipped(&attack.entry.name, 20),
            parts = Value::List(parts)
        ));
    }
    lines
}

/// It has no button that would post it.
pub fn enemies(seen: &Visible, news: &[Text], caller: &Caller) -> Reply {
    let Some(fight) = seen.fight() else {
        return Reply::default();
    };
    let language = caller.language;
    let mut rows: Vec<_> = news
        .iter()
        .map(|line| language.markdown().say(line))
        .collect();
    let mut boss = None;
    for enemy in fight.on_side(Side::Enemies) {
        if let Some(who) = seen.sheet(enemy.actor) {
            rows.push(language.markdown().lines(&in_full(seen, enemy, who)));
            boss.get_or_insert(who);
        }
    }
    let mut reply = Reply::titled(&text!("gm-view-title"), &rows, language);
    let note = if fight.has_started() {
        text!("gm-view-note")
    } else {
        text!("gm-view-note-unstarted")
    };
    reply.page.footnotes.push(language.plain().say(&note));
    if let Some(forecast) = boss.and_then(|boss| CATALOG.combat_of(boss).style().forecast) {
        let request = Request::new(
            Question::new(forecast.signature),
            Header::following(caller.event, None, ""),
        );
        reply.controls.push(
            Control::new(&text!("button-forecast"), Tap::Ask(request), language).advised_if(true),
        );
    }
    reply
}
