//! What a called check and an attack share: a row's notes, and the buttons for the rows' choices.

use super::reply::Control;
use crate::answer::{Text, Value, clip};
use crate::table::{Choice, Faces, Note, Panel, PanelPress, Press, Row, Wound};

/// With a panel's own buttons and a menu, they fit a message.
const MOST_BUTTONS: usize = 10;

/// In Markdown, and in the panel's own language.
pub fn say(panel: &Panel, text: &Text) -> String {
    panel.language.markdown().say(text)
}

pub fn control(panel: &Panel, label: &Text, press: PanelPress) -> Control {
    Control::new(label, Press::on(panel, press), panel.language)
}

pub fn name_of(panel: &Panel, row: &Row) -> String {
    say(panel, &text!("row-name", name = row.shown_name()))
}

/// On one line, and not in Markdown.
pub fn faces(Faces(throws): &Faces) -> String {
    let throw = |(faces, score): &(Vec<i32>, i32)| {
        let faces: Vec<_> = faces.iter().map(i32::to_string).collect();
        format!("[{}] → {score}", faces.join(" "))
    };
    clip(
        &throws.iter().map(throw).collect::<Vec<_>>().join(" / "),
        240,
    )
}

/// `53 − armour 3 = 50`
fn worked_out(
    &Wound {
        damage,
        protection,
        hits,
        ..
    }: &Wound,
) -> Text {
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
    if terms.len() == 1 && hits == 1 {
        text!("loss-whole", loss = loss)
    } else {
        text!("loss-worked-out", terms = Value::Spaced(terms), loss = loss)
    }
}

pub fn note(panel: &Panel, note: &Note) -> String {
    let mut parts = Vec::new();
    match note {
        Note::Undone => parts.push(text!("row-undone")),
        Note::Wound(wound) => {
            parts.push(worked_out(wound));
            parts.extend(wound.remarks.iter().cloned());
        }
        Note::Report(report) => {
            let helper = report.helper.iter();
            parts.extend(helper.map(|name| text!("row-name", name = Value::clipped(name, 20))));
            parts.extend(report.verdict.iter().chain(&report.remarks).cloned());
            let thrown = report.faces.iter().filter(|thrown| !thrown.0.is_empty());
            parts.extend(
                thrown.map(|thrown| text!("button-name", name = Value::Code(faces(thrown)))),
            );
        }
    }
    let parts: Vec<_> = parts.iter().map(|part| say(panel, part)).collect();
    parts.join(" · ")
}

/// The verdict on a row's follow-ups, while there is still something to choose.
pub fn advice(panel: &Panel, row: &Row, choices: &[Choice]) -> Option<String> {
    let advice = row
        .advice
        .as_ref()
        .filter(|_| !choices.is_empty() && !row.follow_ups.is_empty())?;
    Some(format!("▸ {}", say(panel, advice)))
}

/// `▸ Dodge: 45%`
pub fn choice_line(choice: &Choice) -> Text {
    let label = if choice.advised {
        text!("choice-advised", label = choice.label.clone())
    } else {
        text!("choice-other", label = choice.label.clone())
    };
    if choice.outlook == Value::EMPTY {
        text!("choice-line", label = label)
    } else {
        text!(
            "choice-line-outlook",
            label = label,
            outlook = choice.outlook.clone()
        )
    }
}

/// One for all the rows that have the same choice. The advised come first.
pub fn choice_buttons(panel: &Panel, mut choices: Vec<Choice>) -> Vec<Control> {
    choices.sort_by_key(|choice| (choice.is_follow_up(), !choice.advised));
    let mut keys = Vec::new();
    let mut buttons = Vec::new();
    for choice in &choices {
        if keys.len() == MOST_BUTTONS || keys.contains(&choice.key) {
            continue;
        }
        keys.push(choice.key);
        // A colour would mislead a row for which it is the worse choice.
        let is_advised = choices
            .iter()
            .all(|other| other.key != choice.key || other.advised);
        let press = PanelPress::Choose {
            choice: choice.key,
            row: None,
        };
        buttons.push(control(panel, &choice.label, press).advised_if(is_advised));
    }
    buttons
}
