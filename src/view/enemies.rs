//! The enemies in full, for their GM.

use std::sync::Arc;

use super::attacks_list::traits_in_words;
use super::reply::{Control, Reply, Tap};
use crate::answer::character::effects;
use crate::answer::character::imported::only_notes;
use crate::answer::question::Given;
use crate::answer::{Question, Text, Value};
use crate::character::stats::{ARMOR, DODGE, GUARD, REVIVALS, TURNS, meaning};
use crate::character::{Entry, LoadedCharacter};
use crate::combat::{Reaction, Side};
use crate::games::CATALOG;
use crate::odds::Meter;
use crate::request::{Caller, ENCOUNTER, Header, Request};
use crate::table::life_of;
use crate::table::{FightPress, Press, Visible, attacks_of};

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

fn in_full(who: &LoadedCharacter, meter: &Meter) -> Vec<Text> {
    let mut parts = Vec::new();
    for life in life_of(who) {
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
        .check_named(DODGE, meter)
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
    parts.extend(
        who.place()
            .map(|place| text!("board-place", place = Value::clipped(place, 20)).into()),
    );
    parts.extend(who.effects().iter().map(effects::in_words));
    // What it adds to the roll that follows the fight.
    let after_fight = |enemies| Some(CATALOG.combat_of(who).after_fight(enemies)?.check);
    let alone = [who];
    let with_it = after_fight(&alone).filter(|check| Some(check) != after_fight(&[]).as_ref());
    parts.extend(with_it.map(Value::from));

    let mut lines = vec![text!(
        "gm-view-enemy",
        name = Value::clipped(who.name(), 20),
        parts = Value::List(parts)
    )];
    if life_of(who).is_empty() {
        lines.push(text!("gm-view-no-hp"));
    }
    let mut attacks = attacks_of(who, meter);
    attacks.truncate(MOST_ATTACKS);
    for attack in &attacks {
        let mut parts = vec![Value::from(&who.rules.armed(
            attack.check.clone(),
            who,
            meter,
        ))];
        parts.extend(traits_in_words(attack.entry, who, meter));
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
    lines.extend(
        who.usable_effects()
            .iter()
            .take(MOST_ATTACKS)
            .map(|effect| effects::listed(effect, who, meter)),
    );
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
            rows.push(language.markdown().lines(&in_full(who, seen.meter)));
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
    reply
        .controls
        .extend(boss.and_then(|boss| forecast(boss, None, caller)));
    reply
}

/// `None` in a game that has none.
fn forecast(boss: &LoadedCharacter, encounter: Option<&str>, caller: &Caller) -> Option<Control> {
    let mut question = Question::new(CATALOG.combat_of(boss).style().forecast?.signature);
    if let Some(name) = encounter {
        question.set(ENCOUNTER, Given::Word(name.to_owned()));
    }
    let request = Request::new(question, Header::following(caller.event, None, ""));
    Some(Control::new(
        &text!("button-forecast"),
        Tap::Ask(request),
        caller.language,
    ))
}

/// Enemies that are saved for later, for whoever saved them.
pub fn encounter(
    name: &str,
    enemies: &[Arc<LoadedCharacter>],
    caller: &Caller,
    meter: &Meter,
) -> Reply {
    let language = caller.language;
    let rows: Vec<_> = enemies
        .iter()
        .map(|who| language.markdown().lines(&in_full(who, meter)))
        .collect();
    let mut reply = Reply::titled(&text!("encounter-title", name = name), &rows, language);
    reply
        .page
        .footnotes
        .push(language.plain().say(&text!("encounter-note", name = name)));
    reply.controls.extend(
        enemies
            .first()
            .and_then(|boss| forecast(boss, Some(name), caller)),
    );
    reply
}
