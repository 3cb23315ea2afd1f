//! The frontier as a table, a list, a sheet and a chart.

use super::menu::Style;
use super::study::Study;
use super::verdict;
use crate::answer::{Answer, Detail, Headings, Plot, Row, Spreadsheet, Text, Value};
use crate::games::dx::notation::{Cost, Currency};
use crate::games::dx::questions::common::damage_plot;
use crate::games::dx::rules::attack::Damage;
use crate::games::dx::rules::choice::{Aim, Picks, Score, Scored};
use crate::odds::{Chance, Exhausted, Meter, Span};

const MOST_ROWS: usize = 5;
/// Behind More, where an embed has room for only so many.
const MOST_LISTED: usize = 12;
const ROOM_FOR_NAMES: usize = 1500;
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

/// A table has less room than a sheet.
fn headings(study: &Study, has_risk: bool) -> Headings {
    let cost = match study.menu.currency {
        Currency::Encroachment => text!("head-encroachment"),
        Currency::Experience => text!("head-experience"),
    };
    let score = match study.aim {
        Aim::Target(_) => text!("head-chance"),
        Aim::Damage { .. } => text!("head-damage"),
    };
    let mut cells = vec![cost, score];
    cells.extend(has_risk.then(|| text!("head-lost")));
    Headings::new(cells).then(text!("head-with"))
}

/// At most `most` positions: both ends, those that the words name, and then those nearest to the advice.
fn positions(study: &Study, most: usize) -> Vec<usize> {
    let last = study.frontier.len() - 1;
    let marked = study.marked();
    let way_out = study.best_safe().filter(|_| study.is_risky());
    let mut positions: Vec<_> = (0..=last).collect();
    positions.sort_by_key(|&position| {
        let is_end = position == 0 || position == last;
        let is_named = position == marked || Some(position) == way_out;
        (!is_end && !is_named, position.abs_diff(study.advised))
    });
    positions.truncate(most);
    positions.sort_unstable();
    positions
}

fn cost(study: &Study, row: &Scored) -> String {
    let amount = row.candidate.cost;
    let currency = study.menu.currency;
    Cost { amount, currency }.to_string()
}

pub fn tabulate(study: &Study, answer: &mut Answer) {
    let shown = positions(
        study,
        if study.is_risky() {
            MOST_ROWS - 1
        } else {
            MOST_ROWS
        },
    );
    let has_risk = study.lost(0).is_some();
    let room = if has_risk { LABEL_BESIDE_RISK } else { LABEL };
    let sets: Vec<_> = shown
        .iter()
        .map(|&position| study.frontier[position].candidate.picks)
        .collect();
    let style = study.menu.style_to_fit(&sets, room);

    let mut rows = Vec::new();
    for &position in &shown {
        let row = &study.frontier[position];
        let mut cells = vec![cost(study, row).into(), figure(row.score)];
        cells.extend(study.lost(row.candidate.cost).map(Value::from));
        let label = study.menu.label(row.candidate.picks, style);
        rows.push(Row::new(cells, label).marked(position == study.marked()));
    }
    answer.table(headings(study, has_risk), rows);
    if style != Style::Whole || shown.len() < study.frontier.len() {
        answer.fold();
        list(study, answer);
    }
    if study.menu.is_of_combos() {
        name_the_outdone(study, answer);
    }
}

/// Every row, as far as there is room.
fn list(study: &Study, answer: &mut Answer) {
    let listed = positions(study, MOST_LISTED);
    let sets: Vec<_> = listed
        .iter()
        .map(|&position| study.frontier[position].candidate.picks)
        .collect();
    let style = study
        .menu
        .style_to_fit(&sets, ROOM_FOR_NAMES / listed.len());
    for &position in &listed {
        let row = &study.frontier[position];
        let line = match study.lost(row.candidate.cost) {
            Some(lost) => text!("choose-row-risk", lost = lost),
            None => text!("choose-row"),
        };
        answer.say(
            line.with("cost", cost(study, row))
                .with("score", verdict::in_words(row.score))
                .with("set", study.menu.label(row.candidate.picks, style)),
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
        if !answer.is_folded() {
            answer.fold();
        }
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
    let sheet = Spreadsheet::new(header, rows);
    let plot = match study.aim {
        Aim::Target(_) => chance_by_cost(study),
        Aim::Damage { dodge, reduction } => {
            let dodge = dodge.odds(meter)?;
            let mut lines = Vec::new();
            for position in positions(study, 3) {
                let candidate = study.frontier[position].candidate;
                let damage = Damage::of(candidate.check, &dodge, reduction, meter)?;
                let name = if study.menu.is_of_combos() {
                    study.menu.in_words(candidate.picks)
                } else {
                    study.menu.cost_in_words(candidate.cost)
                };
                lines.push((name, damage));
            }
            damage_plot(lines)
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
    let caption = text!("choose-caption");
    let advised = study.frontier[study.marked()].candidate.cost;
    let mut plot = Plot::new(text!("column-cost"), caption, costs, Some(advised));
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
