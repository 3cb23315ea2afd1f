//! A boss fight in words, tables and a chart.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::counted;
use super::options::USUAL_ROUNDS;
use super::study::Study;
use crate::answer::alternatives::NEARLY_CERTAIN;
use crate::answer::{Answer, Headings, Plot, Row, Text, Value};
use crate::games::dx::questions::{boost, defence};
use crate::games::dx::rules::attack::Dodge;
use crate::games::dx::rules::defence::Defence;
use crate::games::dx::rules::{self};
use crate::odds::{Curve, Span};

const LONGEST_NAME: usize = 12;
/// The HP of a character whose own is not known.
const USUAL_HP: i32 = 30;

pub fn answer(study: &Study) -> Answer {
    let mut answer = Answer::new(title(study), study.figures(), plot(study));
    suggest(study, &mut answer);
    warn_of_members(study, &mut answer);
    counted::say_effects(&study.setup, &mut answer);
    say_who_falls(study, &mut answer);
    tabulate_rounds(study, &mut answer);
    answer.fold();
    answer.say(text!("boss-mean-damage", mean = study.first.mean_damage()));
    tabulate_members(study, &mut answer);
    tabulate_falls(study, &mut answer);
    answer.footnotes.push(text!("boss-note"));
    let cast = &study.setup.cast;
    if cast.enemies.len() > 1
        || study.setup.boss().revivals > 0
        || cast.members.iter().any(|member| member.support.is_some())
    {
        answer.footnotes.push(text!("boss-note-left-out"));
    }
    if study.first.own_damage.is_some() {
        answer.footnotes.push(text!("boss-note-how-to-forecast"));
    }
    let mut attacks = study.first.checks.iter().flatten();
    if let Some(attack) = attacks.find(|attack| attack.tags.fairy > 0 && attack.tags.dominion > 0) {
        boost::note_tags(attack.tags, &mut answer);
    }
    answer
}

/// The last five.
fn rounds_shown(study: &Study) -> RangeInclusive<usize> {
    let last = study.asked.last_round();
    last + 1 - USUAL_ROUNDS as usize..=last
}

fn name(study: &Study, member: usize) -> Value {
    Value::clipped(&study.setup.named[member].name, LONGEST_NAME)
}

fn title(study: &Study) -> Text {
    let asked = study.asked;
    let title = match (study.setup.hp, study.suggested_hp) {
        (Some(_), _) => text!("boss-title-hp"),
        (None, Some(_)) => text!("boss-title"),
        (None, None) => return text!("boss-title-none", rounds = asked.rounds, want = asked.want),
    };
    let chance = study.fight.down_by(asked.rounds as usize, study.hp());
    title
        .with(
            "hp",
            study
                .setup
                .hp
                .map_or(counted::hp_in_words(study.hp(), &study.setup), Value::from),
        )
        .with("rounds", asked.rounds)
        .with("chance", chance)
}

fn suggest(study: &Study, answer: &mut Answer) {
    let asked = study.asked;
    match (study.setup.hp, study.suggested_hp) {
        (_, None) => answer.say(text!("boss-too-tough")),
        (Some(_), Some(hp)) => answer.say(text!("boss-suggested", hp = hp, want = asked.want)),
        (None, Some(_)) => {}
    }
    let Defence {
        dodge,
        guard,
        armor,
        ..
    } = study.setup.boss().defence;
    let defences = defence::described(dodge, guard, armor);
    answer.say(text!("boss-setup", defences = Value::List(defences)));
}

/// What the figures leave out, where the GM may not expect it.
fn warn_of_members(study: &Study, answer: &mut Answer) {
    let checks = &study.first.checks;
    let unarmed: Vec<_> = (0..checks.len())
        .filter(|&member| checks[member].is_some_and(|check| check.tags.power.is_none()))
        .map(|member| name(study, member))
        .collect();
    if !unarmed.is_empty() {
        let note = text!("boss-note-no-power", names = Value::List(unarmed));
        answer.footnotes.push(note);
    }
    if study.setup.has_targets {
        answer.footnotes.push(text!("boss-note-targets"));
    }
}

fn tabulate_rounds(study: &Study, answer: &mut Answer) {
    let asked = study.asked;
    let row = |round: usize| {
        let most_hp = study.fight.most_hp(round, asked.level());
        let cells = vec![
            round.into(),
            study.fight.down_by(round, study.hp()).into(),
            most_hp.map_or("-".into(), Value::from),
        ];
        Row::new(cells, Value::EMPTY).marked(round == asked.rounds as usize)
    };
    let headings = Headings::new([
        text!("head-round"),
        text!("head-boss-falls"),
        text!("head-hp-for", want = asked.want),
    ]);
    // Past a round by which it is all but sure to be down, there is nothing to learn.
    let is_open = |&round: &usize| {
        round <= asked.rounds as usize + 1
            || !study
                .fight
                .down_by(round - 1, study.hp())
                .reaches(NEARLY_CERTAIN)
    };
    answer.table(headings, rounds_shown(study).take_while(is_open).map(row));
}

fn say_who_falls(study: &Study, answer: &mut Answer) {
    let Some(damage) = &study.first.own_damage else {
        return;
    };
    let mut risks = Vec::new();
    for (member, falls) in study.first.falls.iter().enumerate() {
        if let Some(falls) = falls {
            let name = name(study, member);
            risks.push(text!(
                "boss-member-falls",
                name = name,
                chance = falls.at_best
            ));
        }
    }
    if risks.is_empty() {
        return answer.say(text!(
            "boss-attack-alone",
            mean = damage.mean(),
            hp = USUAL_HP,
            chance = damage.chance(USUAL_HP)
        ));
    }
    answer.say(text!("boss-falls", risks = Value::list(risks)));
    let unknown: Vec<_> = (0..study.first.falls.len())
        .filter(|&member| study.first.falls[member].is_none())
        .map(|member| name(study, member))
        .collect();
    if !unknown.is_empty() {
        let note = text!("boss-note-no-defence", names = Value::List(unknown));
        answer.footnotes.push(note);
    }
}

fn tabulate_members(study: &Study, answer: &mut Answer) {
    let mut rows = Vec::new();
    let mut guarded = Vec::new();
    for (member, blow) in study.first.blows.iter().enumerate() {
        let Some(blow) = blow else { continue };
        let cells = vec![blow.damage.hit.into(), study.first.damages[member].into()];
        rows.push(Row::new(cells, name(study, member)));
        if blow.is_guarded && study.setup.boss().defence.dodge != Dodge::None {
            guarded.push(name(study, member));
        }
    }
    answer.table(
        Headings::new([text!("head-hits"), text!("head-damage")])
            .then(text!("head-who"))
            .under(text!("boss-members-table")),
        rows,
    );
    if !guarded.is_empty() {
        answer.say(text!("boss-guards", names = Value::List(guarded)));
    }
    if study.asked.party.is_none() {
        let attack = |(member, check): (usize, &Option<rules::Check>)| {
            Some(text!(
                "boss-member-attack",
                name = name(study, member),
                check = (*check)?
            ))
        };
        let attacks = Value::list(study.first.checks.iter().enumerate().filter_map(attack));
        answer.say(text!("boss-later-rounds", attacks = attacks));
    }
}

fn tabulate_falls(study: &Study, answer: &mut Answer) {
    let mut rows = Vec::new();
    for (member, falls) in study.first.falls.iter().enumerate() {
        if let Some(falls) = falls {
            let cells = [falls.dodging, falls.guarding, falls.at_best].map(Value::BareChance);
            rows.push(Row::new(cells.into(), name(study, member)));
        }
    }
    if !rows.is_empty() {
        answer.table(
            Headings::new([
                text!("head-dodge"),
                text!("head-guard"),
                text!("head-either"),
            ])
            .then(text!("head-who"))
            .under(text!("boss-falls-table")),
            rows,
        );
    }
}

fn plot(study: &Study) -> Plot {
    let furthest = study.fight.most_hp(study.asked.last_round(), 0.1);
    let shown = Span::new(1, furthest.unwrap_or(0).max(2));
    let mut plot = Plot::new(
        text!("column-hp"),
        text!("boss-caption"),
        shown,
        Some(study.hp()),
    );
    for round in rounds_shown(study) {
        let fight = Arc::clone(&study.fight);
        let name = text!("boss-round", round = round);
        plot.line(String::new(), name, move |hp| fight.down_by(round, hp));
    }
    plot
}
