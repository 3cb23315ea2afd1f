//! A called check as one message: a row for each member, and what may be pressed now.

use super::panel::{advice, choice_buttons, control, in_a_line, name_of, note, outlooks, say};
use super::reply::{Control, Reply};
use crate::answer::{Refusal, Text, Value};
use crate::odds::Chance;
use crate::table::{Choice, ChoiceKey, Note, Panel, PanelPress, Row, Visible};

/// The row's own roll, whose check gives way where there is more to say.
fn first_note(first: &Note, has_advice: bool) -> Vec<Text> {
    let mut parts = note(first);
    if let Note::Report(report) = first
        && let Some(result) = &report.result
        && (has_advice || !report.remarks.is_empty())
    {
        parts[0] = text!("button-name", name = result.clone());
    }
    parts
}

/// A failure is struck out once something later has made its row pass.
fn line_of(panel: &Panel, row: &Row, note: &Note, mut parts: Vec<Text>) -> String {
    if let (Note::Report(report), Some(roll)) = (note, parts.first_mut())
        && report.is_failure
        && row.success == Some(true)
    {
        *roll = text!("row-overturned", roll = roll.clone());
    }
    in_a_line(panel, parts)
}

fn rolled_row(panel: &Panel, row: &Row, advice: Option<String>) -> String {
    let mark = match row.success {
        _ if row.notes.last() == Some(&Note::Undone) => "↩️",
        Some(true) => "✅",
        Some(false) => "❌",
        None => "🎲",
    };
    let mut lines = Vec::new();
    if let Some((first, later)) = row.notes.split_first() {
        lines.push(line_of(
            panel,
            row,
            first,
            first_note(first, advice.is_some()),
        ));
        lines.extend(
            later
                .iter()
                .map(|each| line_of(panel, row, each, note(each))),
        );
    }
    let mut words = vec![mark.to_owned(), name_of(panel, row), lines.join("\n↳ ")];
    words.extend(advice);
    words.join(" ")
}

fn waiting_row(panel: &Panel, row: &Row, ways: &Result<Vec<Choice>, Refusal>) -> String {
    let outlook = match ways.as_deref() {
        _ if panel.is_closed => say(panel, &text!("call-did-not-roll")),
        Err(Refusal(cause)) => match cause.first() {
            Some(cause) if panel.is_secret => say(panel, cause),
            _ => say(panel, &text!("call-cannot-roll")),
        },
        Ok([only]) => say(panel, &text!("button-name", name = only.outlook.clone())),
        Ok(ways) => outlooks(panel, ways),
    };
    let picked = ways.iter().flatten().find_map(Choice::picked);
    let picked = picked.map_or(String::new(), |name| {
        say(panel, &text!("button-name", name = name.clone())) + " "
    });
    format!("⏳ {} {picked}{outlook}", name_of(panel, row))
}

/// `chances` are those of the rows that have yet to roll.
fn summary(seen: &Visible, panel: &Panel, chances: &[Chance]) -> Option<Text> {
    if panel.rows.is_empty() {
        return Some(text!("call-nobody-yet"));
    }
    // It tells a player who has failed whether to spend anything.
    let is_open = panel.rows.len() > 1 && !chances.is_empty() && !panel.has_a_pass();
    (is_open && seen.one_pass_serves_all(panel))
        .then(|| text!("call-somebody", chance = Chance::any(chances)))
}

/// They stay for whoever comes late, though no row is waiting for them.
fn newcomers_buttons(seen: &Visible, panel: &Panel) -> Vec<Control> {
    let button = |choice, label: &Text, advised: bool| {
        let press = PanelPress::Choose { choice, row: None };
        control(panel, label, press).advised_if(advised && panel.rows.is_empty())
    };
    if let Ok(ways) = seen.ways_to_roll(panel, &Row::default()) {
        return ways
            .iter()
            .map(|way| button(way.key, &way.label, way.advised))
            .collect();
    }
    let other_way = seen.other_way_for_newcomers(panel);
    let mut buttons = vec![button(
        ChoiceKey::Roll,
        &text!("button-roll"),
        other_way.is_none(),
    )];
    buttons.extend(other_way.map(|way| button(ChoiceKey::OtherWay, &(way.label)(), false)));
    buttons
}

fn controls(seen: &Visible, panel: &Panel, choices: Vec<(usize, Choice)>) -> Vec<Control> {
    let has_roll = choices
        .iter()
        .any(|(_, choice)| choice.key == ChoiceKey::Roll);
    let mut controls = choice_buttons(panel, choices);
    if !panel.is_closed && !panel.is_secret && !panel.is_for_one {
        if !has_roll {
            controls.extend(newcomers_buttons(seen, panel));
        }
        if panel.rows.iter().any(|row| !row.is_done && !row.is_gone) {
            controls.push(control(
                panel,
                &text!("button-roll-rest"),
                PanelPress::RollRest,
            ));
        }
        controls.push(control(panel, &text!("button-close"), PanelPress::Close));
    }
    if panel.holds_changes() {
        controls.insert(0, control(panel, &text!("button-apply"), PanelPress::Apply));
    }
    if !panel.steps.is_empty() {
        controls.push(control(panel, &text!("button-undo"), PanelPress::Undo));
    }
    controls
}

pub fn call(seen: &Visible, panel: &Panel) -> Reply {
    let mut paragraphs = Vec::new();
    let mut all_choices = Vec::new();
    let mut chances = Vec::new();
    for (position, row) in panel
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| !row.is_gone)
    {
        if row.is_done {
            let choices = seen.choices(panel, position);
            let is_settled = seen.is_settled_by_an_ally(panel, row);
            let advice = advice(panel, row, &choices).filter(|_| !is_settled);
            paragraphs.push(rolled_row(panel, row, advice));
            all_choices.extend(choices.into_iter().map(|choice| (position, choice)));
            continue;
        }
        let ways = if panel.is_closed {
            Ok(Vec::new())
        } else {
            seen.ways_to_roll(panel, row)
        };
        paragraphs.push(waiting_row(panel, row, &ways));
        if let Ok(ways) = ways {
            chances.extend(
                ways.iter()
                    .filter(|way| way.advised)
                    .filter_map(|way| way.chance),
            );
            all_choices.extend(ways.into_iter().map(|way| (position, way)));
        }
    }
    paragraphs.extend(summary(seen, panel, &chances).map(|line| say(panel, &line)));
    if panel.holds_changes() {
        paragraphs.push(say(panel, &text!("secret-held")));
    }

    let check = Value::clipped(panel.text.trim_start_matches([':', '：']), 80);
    let title = if let ([only], "") = (&panel.rows[..], panel.text.as_str()) {
        text!("button-name", name = only.shown_name())
    } else if panel.is_secret {
        text!("call-title-secret", check = check)
    } else {
        text!("call-title", check = check)
    };
    Reply {
        controls: controls(seen, panel, all_choices),
        ..Reply::titled(&title, &paragraphs, panel.language)
    }
}
