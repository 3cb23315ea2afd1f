//! The enemies in full, for their GM.

use super::attacks_list::traits_in_words;
use super::reply::{Control, Reply, Tap};
use crate::answer::character::effects;
use crate::answer::character::imported::only_notes;
use crate::answer::{Question, Text, Value};
use crate::character::stats::{ARMOR, DODGE, GUARD, REVIVALS, TURNS, meaning};
use crate::character::{Entry, LoadedCharacter};
use crate::combat::{Reaction, Side};
use crate::games::CATALOG;
use crate::request::{Caller, Header, Request};
use crate::table::{FightPress, Fighter, Press, Visible};

const MOST_ATTACKS: usize = 6;
const MOST_OTHER_CHECKS: usize = 12;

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
        let most = who
            .character
            .sheet
            .counter(&who.own_name(life))
            .and_then(|counter| counter.max);
        parts.push(match most {
            Some(most) => labelled(life, format!("{now}/{most}")),
            None => labelled(life, now),
        });
    }
    let stats = [
        (text!("stat-initiative"), who.initiative()),
        (text!("stat-armor"), who.stat(ARMOR)),
        (text!("button-guard"), who.stat(GUARD)),
        (text!("stat-turns"), who.number(TURNS)),
        (text!("stat-revivals"), who.number(REVIVALS)),
    ];
    for (name, value) in stats {
        parts.extend(value.map(|value| labelled(name, value)));
    }
    let rolled = who
        .check_named(DODGE, seen.meter)
        .map(|check| Value::from(&check));
    let fixed = who
        .fixed_dodge()
        .filter(|_| who.rules.facts().has_fixed_dodge);
    let dodge = rolled.or(fixed.map(Value::from));
    parts.extend(dodge.map(|dodge| {
        labelled(
            CATALOG.combat_of(who).style().label_of(Reaction::Dodge),
            dodge,
        )
    }));
    parts.extend(who.effects().iter().map(effects::in_words));

    let mut lines = vec![text!(
        "gm-view-enemy",
        name = Value::clipped(who.name(), 20),
        parts = Value::List(parts)
    )];
    if seen.life(enemy).is_empty() {
        lines.push(text!("gm-view-no-hp"));
    }
    let mut attacks = seen.attacks_of(who);
    attacks.truncate(MOST_ATTACKS);
    for attack in &attacks {
        let mut parts = vec![Value::from(&who.rules.armed(
            attack.check.clone(),
            who,
            seen.meter,
        ))];
        parts.extend(traits_in_words(attack.entry, who, seen.meter));
        lines.push(text!(
            "gm-view-attack",
            name = Value::clipped(&attack.entry.name, 20),
            parts = Value::List(parts)
        ));
    }
    let is_shown = |entry: &&Entry| {
        meaning(&entry.name) == Some(DODGE)
            || attacks
                .iter()
                .any(|attack| attack.entry.id == entry.id || entry.is_damage_of(attack.entry))
    };
    let others: Vec<_> = who
        .entries()
        .iter()
        .filter(|entry| !is_shown(entry))
        .map(|entry| Value::clipped(&entry.name, 12))
        .collect();
    if !others.is_empty() {
        lines.push(text!(
            "gm-view-others",
            names = Value::at_most(MOST_OTHER_CHECKS, others)
        ));
    }
    let notes = &who.character.sheet.notes;
    lines.extend((!notes.is_empty()).then(|| only_notes(notes)));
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
    let (label, press) = if fight.has_started() {
        (text!("button-board"), FightPress::Show)
    } else {
        (text!("button-start"), FightPress::Start)
    };
    reply.controls.push(
        Control::new(&label, Press::on_board(fight, press), language)
            .advised_if(!fight.has_started()),
    );
    if let Some(forecast) = boss.and_then(|boss| CATALOG.combat_of(boss).style().forecast) {
        let request = Request::new(
            Question::new(forecast.signature),
            Header::following(caller.event, None, ""),
        );
        reply.controls.push(Control::new(
            &text!("button-forecast"),
            Tap::Ask(request),
            language,
        ));
    }
    reply
}
