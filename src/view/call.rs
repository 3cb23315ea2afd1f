//! A called check as one message: a row for each member, and what may be pressed now.

use super::panel::{advice, choice_buttons, choice_line, control, name_of, note, say};
use super::reply::{Control, Reply};
use crate::answer::{Refusal, Text, Value};
use crate::odds::Chance;
use crate::table::{Choice, ChoiceKey, Panel, PanelPress, Row, Visible};

fn rolled_row(panel: &Panel, row: &Row, choices: &[Choice]) -> String {
    let mark = match row.success {
        Some(true) => "✅",
        Some(false) => "❌",
        None => "🎲",
    };
    let notes: Vec<_> = row.notes.iter().map(|each| note(panel, each)).collect();
    let mut paragraph = format!("{mark} {} {}", name_of(panel, row), notes.join("\n↳ "));
    if !choices.is_empty() {
        let offered: Vec<_> = choices
            .iter()
            .map(|choice| say(panel, &choice_line(choice)))
            .collect();
        paragraph += "\n";
        paragraph += &advice(panel, row, choices).unwrap_or(offered.join(" "));
    }
    paragraph
}

fn outlook(panel: &Panel, ways: &Result<Vec<Choice>, Refusal>) -> Value {
    match ways.as_deref() {
        _ if panel.is_closed => text!("call-did-not-roll").into(),
        Err(Refusal(cause)) => match cause.first() {
            Some(cause) if panel.is_secret => cause.clone().into(),
            _ => text!("call-cannot-roll").into(),
        },
        Ok([only]) => only.outlook.clone(),
        Ok(ways) => Value::Spaced(ways.iter().map(|way| choice_line(way).into()).collect()),
    }
}

/// `able` is how many rows can roll it, and `chances` are those of the rows that have yet to.
fn summary(panel: &Panel, able: usize, chances: &[Chance]) -> Option<Text> {
    let results: Vec<bool> = panel.rows.iter().filter_map(|row| row.success).collect();
    let passed = results.iter().filter(|&&passed| passed).count();
    match panel.rows.len() {
        0 => Some(text!("call-nobody-yet")),
        1 => None,
        _ if passed > 0 || (!results.is_empty() && chances.is_empty()) => {
            Some(text!("call-passed", passed = passed, count = able))
        }
        _ if chances.is_empty() => None,
        _ => Some(text!("call-somebody", chance = Chance::any(chances))),
    }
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

fn controls(seen: &Visible, panel: &Panel, choices: Vec<Choice>) -> Vec<Control> {
    let has_roll = choices.iter().any(|choice| choice.key == ChoiceKey::Roll);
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
    let mut able = 0;
    for (position, row) in panel
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| !row.is_gone)
    {
        if row.is_done {
            let choices = seen.choices(panel, position);
            paragraphs.push(rolled_row(panel, row, &choices));
            all_choices.extend(choices);
            able += 1;
            continue;
        }
        let ways = if panel.is_closed {
            Ok(Vec::new())
        } else {
            seen.ways_to_roll(panel, row)
        };
        let waiting = text!(
            "call-row-waiting",
            name = row.shown_name(),
            outlook = outlook(panel, &ways)
        );
        paragraphs.push(say(panel, &waiting));
        if let Ok(ways) = ways {
            chances.extend(
                ways.iter()
                    .filter(|way| way.advised)
                    .filter_map(|way| way.chance),
            );
            all_choices.extend(ways);
            able += 1;
        }
    }
    paragraphs.extend(summary(panel, able, &chances).map(|line| say(panel, &line)));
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
