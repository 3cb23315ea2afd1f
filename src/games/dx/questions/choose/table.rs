//! The frontier as a table, a list, a sheet and a chart.

use super::study::Study;
use super::verdict;
use crate::answer::{Answer, Detail, Plot, Row, Sheet, Text, Value};
use crate::games::dx::notation::{Cost, Currency};
use crate::games::dx::rules::attack::Damage;
use crate::games::dx::rules::choice::{Aim, Picks, Score, Scored};
use crate::odds::{Chance, Curve, Exhausted, Meter, Span};
use unicode_width::UnicodeWidthStr;

const MOST_ROWS: usize = 5;
/// Behind More, where an embed has room for only so many.
const MOST_LISTED: usize = 40;
/// The columns that a row leaves for its label, with and without the risk.
const LABEL_BESIDE_RISK: usize = 12;
const LABEL: usize = 19;

fn figure(score: Score) -> Value {
    match score {
        Score::Chance(chance) => chance.into(),
        Score::Damage(mean) => mean.into(),
    }
}

fn cost_heading(study: &Study) -> Text {
    match study.menu.currency {
        Currency::Encroachment => text!("column-more-encroachment"),
        Currency::Experience => text!("column-experience"),
    }
}

fn score_heading(study: &Study) -> Text {
    match study.aim {
        Aim::Target(_) => text!("column-chance"),
        Aim::Damage { .. } => text!("column-mean-damage"),
    }
}

/// At most `most` positions: both ends, the advised one, and then those nearest to it.
fn positions(study: &Study, most: usize) -> Vec<usize> {
    let last = study.frontier.len() - 1;
    let mut positions: Vec<_> = (0..=last).collect();
    positions.sort_by_key(|&position| {
        let is_end = position == 0 || position == last;
        (!is_end, position.abs_diff(study.advised))
    });
    positions.truncate(most);
    positions.sort_unstable();
    positions
}

fn letter(position: usize) -> char {
    char::from(b'A' + position as u8)
}

pub fn tabulate(study: &Study, answer: &mut Answer) {
    let shown: Vec<_> = positions(study, MOST_ROWS);
    let has_risk = study.lost(0).is_some();
    let room = if has_risk { LABEL_BESIDE_RISK } else { LABEL };
    let names = |position: usize| study.menu.names(study.frontier[position].candidate.picks);
    let is_lettered = !study.menu.is_of_combos()
        && shown
            .iter()
            .any(|&position| names(position).join("+").width() > room);

    let mut rows = Vec::new();
    for &position in &shown {
        let Scored { candidate, score } = study.frontier[position];
        let cost = Cost {
            amount: candidate.cost,
            currency: study.menu.currency,
        };
        let mut cells = vec![cost.to_string().into(), figure(score)];
        cells.extend(study.lost(candidate.cost).map(Value::from));
        let label: Value = if candidate.picks == Picks::default() {
            text!("choose-nothing").into()
        } else if is_lettered {
            candidate
                .picks
                .positions()
                .map(letter)
                .collect::<String>()
                .into()
        } else {
            names(position).join("+").into()
        };
        rows.push(Row::new(cells, label).marked(position == study.advised));
    }
    let caption = if has_risk {
        text!("choose-table-risk")
    } else {
        text!("choose-table")
    };
    let caption = caption
        .with("cost", cost_heading(study))
        .with("score", score_heading(study));
    answer.table(caption, rows);
    if is_lettered {
        answer.footnotes.push(key_to_letters(study));
    }
    if is_lettered || shown.len() < study.frontier.len() {
        answer.fold();
        list(study, answer);
    }
    if study.menu.is_of_combos() {
        name_the_outdone(study, answer);
    }
}

fn key_to_letters(study: &Study) -> Text {
    let entry = |position| {
        let letter = letter(position).to_string();
        text!(
            "choose-letter",
            letter = letter,
            name = study.menu.shown_name(position)
        )
    };
    let entries = (0..study.menu.all_names().len()).map(entry);
    text!("choose-key", entries = Value::list(entries))
}

/// Every row, as far as there is room. Sets of many effects are given by their letters.
fn list(study: &Study, answer: &mut Answer) {
    const MOST_CHARACTERS: usize = 2400;
    let listed = positions(study, MOST_LISTED);
    let picks = |position: usize| study.frontier[position].candidate.picks;
    let length = |&position: &usize| study.menu.names(picks(position)).concat().chars().count();
    let names_fit = listed.iter().map(length).sum::<usize>() + 40 * listed.len() < MOST_CHARACTERS;
    for &position in &listed {
        let Scored { candidate, score } = study.frontier[position];
        let set = if names_fit || candidate.picks.count() < 2 {
            study.menu.in_words(candidate.picks)
        } else {
            candidate
                .picks
                .positions()
                .map(letter)
                .collect::<String>()
                .into()
        };
        let cost = Cost {
            amount: candidate.cost,
            currency: study.menu.currency,
        };
        let row = match study.lost(candidate.cost) {
            Some(lost) => text!("choose-row-risk", lost = lost),
            None => text!("choose-row"),
        };
        answer.say(
            row.with("cost", cost.to_string())
                .with("score", verdict::in_words(score))
                .with("set", set),
        );
    }
    if listed.len() < study.frontier.len() {
        let count = study.frontier.len() - listed.len();
        answer.say(text!("choose-rows-left-out", count = count));
    }
}

fn name_the_outdone(study: &Study, answer: &mut Answer) {
    let mut outdone = Vec::new();
    for position in 0..study.menu.all_names().len() {
        let only = Picks::default().with(position);
        if study.frontier.iter().all(|row| row.candidate.picks != only) {
            outdone.push(study.menu.shown_name(position));
        }
    }
    if !outdone.is_empty() {
        answer.say(text!("choose-outdone", names = Value::List(outdone)));
    }
}

pub fn detail(study: &Study, meter: &Meter) -> Result<Detail, Exhausted> {
    let mut rows = Vec::new();
    for &Scored { candidate, score } in &study.frontier {
        let lost = study.lost(candidate.cost).map_or(Value::EMPTY, Value::from);
        let names = study.menu.names(candidate.picks).join(" + ");
        rows.push(vec![
            candidate.cost.into(),
            figure(score),
            lost,
            names.into(),
        ]);
    }
    let header = [
        cost_heading(study),
        score_heading(study),
        text!("column-lost"),
        text!("column-name"),
    ];
    let sheet = Sheet::new(header, rows);
    let plot = match study.aim {
        Aim::Target(_) => chance_by_cost(study),
        Aim::Damage { dodge, reduction } => {
            let dodge = dodge.odds(meter)?;
            let mut lines = Vec::new();
            for position in positions(study, 3) {
                let candidate = study.frontier[position].candidate;
                let damage = Damage::of(candidate.check, &dodge, reduction, meter)?;
                lines.push((study.menu.cost_in_words(candidate.cost), damage));
            }
            damage_by_set(lines)
        }
    };
    Ok(Detail::Deferred(
        Box::new(move || sheet.clone()),
        Some(plot),
    ))
}

fn chance_by_cost(study: &Study) -> Plot {
    let mut steps = Vec::new();
    for row in &study.frontier {
        if let Score::Chance(chance) = row.score {
            steps.push((row.candidate.cost, chance));
        }
    }
    let costs = Span::new(0, steps.last().map_or(0, |&(cost, _)| cost) + 2);
    let caption = text!("choose-caption", cost = cost_heading(study));
    let advised = study.frontier[study.advised].candidate.cost;
    let mut plot = Plot::new(cost_heading(study), caption, costs, Some(advised));
    plot.line(String::new(), text!("column-chance"), move |budget| {
        let affordable = steps.iter().rfind(|&&(cost, _)| cost <= budget);
        affordable.map_or(Chance::NEVER, |&(_, chance)| chance)
    });
    let risks: Option<Vec<_>> = costs.values().map(|cost| study.lost(cost)).collect();
    if let Some(risks) = risks {
        plot.line(String::new(), text!("column-lost"), move |cost| {
            risks[cost as usize]
        });
    }
    plot
}

fn damage_by_set(lines: Vec<(Value, Damage)>) -> Plot {
    let shown = Span::joining(lines.iter().map(|(_, damage)| damage.span()));
    let mut plot = Plot::new(text!("column-damage"), text!("attack-caption"), shown, None);
    for (name, damage) in lines {
        plot.line(String::new(), name, move |least| damage.chance(least));
    }
    plot
}
