//! A boss fight in words, tables and a chart.

use super::study::Study;
use super::{Member, USUAL_ROUNDS};
use crate::answer::alternatives::NEARLY_CERTAIN;
use crate::answer::{Answer, Plot, Row, Text, Value};
use crate::games::dx::questions::{boost, defence};
use crate::odds::{Curve, Span};
use std::ops::RangeInclusive;
use std::sync::Arc;

const LONGEST_NAME: usize = 12;
/// The HP of a character whose own is not known.
const USUAL_HP: i32 = 30;

pub fn answer(study: &Study) -> Answer {
    let mut answer = Answer::new(title(study), study.figures(), plot(study));
    suggest(study, &mut answer);
    warn_of_members(study, &mut answer);
    say_who_falls(study, &mut answer);
    tabulate_rounds(study, &mut answer);
    answer.fold();
    answer.say(text!("boss-mean-damage", mean = study.mean_damage()));
    tabulate_members(study, &mut answer);
    tabulate_falls(study, &mut answer);
    answer.footnotes.push(text!("boss-note"));
    let mut attacks = study.setup.members.iter().map(|member| member.attacks[0]);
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
    Value::clipped(&study.setup.members[member].name, LONGEST_NAME)
}

fn title(study: &Study) -> Text {
    let asked = study.asked;
    let title = match (asked.hp, study.suggested_hp) {
        (Some(_), _) => text!("boss-title-hp"),
        (None, Some(_)) => text!("boss-title"),
        (None, None) => return text!("boss-title-none", rounds = asked.rounds, want = asked.want),
    };
    let chance = study.fight.down_by(asked.rounds as usize, study.hp());
    title
        .with("hp", study.hp())
        .with("rounds", asked.rounds)
        .with("chance", chance)
}

fn suggest(study: &Study, answer: &mut Answer) {
    let asked = study.asked;
    match (asked.hp, study.suggested_hp) {
        (_, None) => answer.say(text!("boss-too-tough")),
        (Some(_), Some(hp)) => answer.say(text!("boss-suggested", hp = hp, want = asked.want)),
        (None, Some(_)) => {}
    }
    let defences = defence::described(study.setup.dodge, asked.guard, asked.armor);
    answer.say(text!("boss-setup", defences = Value::List(defences)));
}

/// What the figures leave out, where the GM may not expect it.
fn warn_of_members(study: &Study, answer: &mut Answer) {
    let members = &study.setup.members;
    let unarmed: Vec<_> = (0..members.len())
        .filter(|&member| members[member].attacks[0].tags.power.is_none())
        .map(|member| name(study, member))
        .collect();
    if !unarmed.is_empty() {
        let note = text!("boss-note-no-power", names = Value::List(unarmed));
        answer.footnotes.push(note);
    }
    if study
        .asked
        .party
        .iter()
        .any(|line| line.check.target().is_some())
    {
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
    let caption = text!("boss-table", hp = study.hp(), want = asked.want);
    // Past a round by which it is all but sure to be down, there is nothing to learn.
    let is_open = |&round: &usize| {
        round <= asked.rounds as usize + 1
            || !study
                .fight
                .down_by(round - 1, study.hp())
                .reaches(NEARLY_CERTAIN)
    };
    answer.table(caption, rounds_shown(study).take_while(is_open).map(row));
}

fn say_who_falls(study: &Study, answer: &mut Answer) {
    let Some(damage) = &study.own_damage else {
        return;
    };
    let mut risks = Vec::new();
    for (member, falls) in study.falls.iter().enumerate() {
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
    let unknown: Vec<_> = (0..study.falls.len())
        .filter(|&member| study.falls[member].is_none())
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
    for (member, blow) in study.blows.iter().enumerate() {
        let cells = vec![blow.damage.hit.into(), blow.damage.mean().into()];
        rows.push(Row::new(cells, name(study, member)));
        if blow.is_guarded && study.asked.dodge.is_some() {
            guarded.push(name(study, member));
        }
    }
    answer.table(text!("boss-members-table"), rows);
    if !guarded.is_empty() {
        answer.say(text!("boss-guards", names = Value::List(guarded)));
    }
    if study.asked.later.is_some() {
        let attack = |(member, each): (usize, &Member)| {
            text!(
                "boss-member-attack",
                name = name(study, member),
                check = each.attacks[0]
            )
        };
        let attacks = Value::list(study.setup.members.iter().enumerate().map(attack));
        answer.say(text!("boss-later-rounds", attacks = attacks));
    }
}

fn tabulate_falls(study: &Study, answer: &mut Answer) {
    let mut rows = Vec::new();
    for (member, falls) in study.falls.iter().enumerate() {
        if let Some(falls) = falls {
            let cells = [falls.dodging, falls.guarding, falls.at_best].map(Value::BareChance);
            rows.push(Row::new(cells.into(), name(study, member)));
        }
    }
    if !rows.is_empty() {
        answer.table(text!("boss-falls-table"), rows);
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
