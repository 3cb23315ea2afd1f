//! What a called check and an attack share: a row's notes, and the buttons for the rows' choices.

use super::reply::Control;
use crate::answer::{Text, Value, clip};
use crate::odds::Chance;
use crate::table::{Choice, Faces, Note, Panel, PanelPress, Press, Row, Wound};

/// With a panel's own buttons and a menu, they fit a message.
const MOST_BUTTONS: usize = 10;

/// In Markdown, and in the panel's own language.
pub fn say(panel: &Panel, text: &Text) -> String {
    panel.language.markdown().in_a_row().say(text)
}

pub fn control(panel: &Panel, label: &Text, press: PanelPress) -> Control {
    Control::new(label, Press::on(panel, press), panel.language)
}

pub fn name_of(panel: &Panel, row: &Row) -> String {
    say(panel, &text!("row-name", name = row.shown_name()))
}

/// `[3 5 9]`
pub fn listed(faces: &[i32]) -> String {
    let faces: Vec<_> = faces.iter().map(i32::to_string).collect();
    format!("[{}]", faces.join(" "))
}

/// On one line, and not in Markdown.
pub fn faces(Faces(throws): &Faces) -> String {
    let throw = |(faces, score): &(Vec<i32>, i32)| format!("{} → {score}", listed(faces));
    clip(
        &throws.iter().map(throw).collect::<Vec<_>>().join(" / "),
        240,
    )
}

/// `53 − armour 3 = 50`. `None` where nothing came off, and it hit once.
pub fn worked_out(
    &Wound {
        damage,
        protection,
        hits,
        ..
    }: &Wound,
) -> Option<Text> {
    let mut terms = vec![Value::from(damage)];
    if protection.guard != 0 {
        terms.push(text!("loss-guard", amount = protection.guard).into());
    }
    if protection.armor != 0 {
        terms.push(text!("loss-armor", amount = protection.armor).into());
    }
    if hits > 1 {
        terms = vec![text!("loss-times", each = Value::Spaced(terms), hits = hits).into()];
    }
    if protection.reduction != 0 {
        terms.push(text!("loss-reduction", amount = protection.reduction).into());
    }
    let loss = protection.loss(damage, hits);
    (terms.len() > 1 || hits > 1)
        .then(|| text!("loss-worked-out", terms = Value::Spaced(terms), loss = loss))
}

/// Those that have anything to say, on one line.
pub fn in_a_line(panel: &Panel, parts: impl IntoIterator<Item = Text>) -> String {
    let mut said: Vec<_> = parts.into_iter().map(|part| say(panel, &part)).collect();
    said.retain(|part| !part.is_empty());
    said.join(" · ")
}

pub fn note(note: &Note) -> Vec<Text> {
    let mut parts = Vec::new();
    match note {
        Note::Undone => parts.push(text!("row-undone")),
        Note::Wound(wound) => {
            let loss = wound.protection.loss(wound.damage, wound.hits);
            parts.push(match &wound.life {
                Some(life) => text!("loss-from", loss = loss, counter = life.as_str()),
                None => text!("loss-whole", loss = loss),
            });
            parts.extend(wound.remarks.iter().cloned());
        }
        Note::Report(report) => {
            let helper = report.helper.iter();
            parts.extend(helper.map(|name| text!("row-name", name = Value::clipped(name, 20))));
            match (&report.pressed, &report.result) {
                (Some(label), Some(result)) => parts.push(text!(
                    "choice-for",
                    name = label.clone(),
                    label = result.clone()
                )),
                (Some(label), None) => parts.extend(
                    [text!("row-name", name = label.clone())]
                        .into_iter()
                        .chain(report.verdict.clone()),
                ),
                (None, _) => parts.extend(report.verdict.clone()),
            }
            parts.extend(report.remarks.iter().cloned());
        }
    }
    parts
}

/// Of falling after the advised reaction, where that shows in whole percent.
pub fn danger(choice: &Choice) -> Option<Chance> {
    choice
        .falls
        .filter(|falls| choice.advised && falls.reaches(0.005))
}

/// `**Dodge** 59% · Guard takes 29`, with the advised one in bold.
pub fn outlooks<'a>(panel: &Panel, choices: impl IntoIterator<Item = &'a Choice>) -> String {
    let outlook = |choice: &Choice| {
        let said = if choice.advised {
            text!("choice-advised")
        } else {
            text!("choice-other")
        };
        let mut outlook = vec![choice.outlook.clone()];
        outlook.extend(danger(choice).map(|chance| text!("row-falls", chance = chance).into()));
        say(
            panel,
            &said
                .with("label", choice.label.clone())
                .with("outlook", Value::Spaced(outlook)),
        )
    };
    let said: Vec<_> = choices.into_iter().map(outlook).collect();
    said.join(" · ")
}

/// What a row should do next, where its button alone doesn't say.
pub fn advice(panel: &Panel, row: &Row, choices: &[Choice]) -> Option<String> {
    let follow_ups: Vec<_> = choices
        .iter()
        .filter(|choice| choice.is_follow_up())
        .collect();
    // The advice may be about an ally's help, which nobody here can give.
    let still_holds =
        follow_ups.len() == row.follow_ups.len() || follow_ups.iter().any(|choice| choice.advised);
    let said = match &row.advice {
        _ if follow_ups.is_empty() => return None,
        Some(advice) if still_holds && !row.follow_ups.is_empty() => say(panel, advice),
        _ => {
            let has_outlook = |choice: &Choice| {
                !say(panel, &text!("button-name", name = choice.outlook.clone())).is_empty()
            };
            let is_told =
                |choice: &&Choice| has_outlook(choice) || (choice.advised && follow_ups.len() > 1);
            outlooks(panel, follow_ups.iter().copied().filter(is_told))
        }
    };
    (!said.is_empty()).then(|| format!("▸ {said}"))
}

/// One for all the rows that have the same choice, each with its row's position. The advised come first.
pub fn choice_buttons(panel: &Panel, mut choices: Vec<(usize, Choice)>) -> Vec<Control> {
    choices.sort_by_key(|(_, choice)| (choice.is_follow_up(), !choice.advised));
    let players = panel.rows.iter().filter(|row| row.player.is_some()).count();
    let mut keys = Vec::new();
    let mut buttons = Vec::new();
    for (row, choice) in &choices {
        if keys.len() == MOST_BUTTONS || keys.contains(&choice.key) {
            continue;
        }
        keys.push(choice.key);
        let alike: Vec<_> = choices
            .iter()
            .filter(|(_, other)| other.key == choice.key)
            .collect();
        // A colour would mislead a row for which it is the worse choice.
        let is_advised = alike.iter().all(|(_, other)| other.advised);
        let mut label = choice.label.clone();
        if players > 1 && alike.len() == 1 && choice.is_follow_up() && !choice.is_for_an_ally() {
            label = text!(
                "choice-for",
                name = panel.rows[*row].shown_name(),
                label = label
            );
        }
        let press = PanelPress::Choose {
            choice: choice.key,
            row: None,
        };
        buttons.push(control(panel, &label, press).advised_if(is_advised));
    }
    buttons
}
