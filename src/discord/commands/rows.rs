//! `/settings rows`, and the form in which a group gives the rows of its rulebook's table.

use serde_json::Value as Json;

use super::context::{CommandResult, Context};
use super::typed::{ask_odds, roll_text};
use crate::answer::{Text, Value};
use crate::discord::button::{Button, DialogKind, RowsWanted, Unfinished};
use crate::discord::dialogs;
use crate::discord::gateway::Submission;
use crate::discord::invocation::Invocation;
use crate::notation::BookRows;
use crate::request::TypedInto;
use crate::table::{Delivery, TypedRoll};

const ROWS_BOX: &str = "rows";
/// Discord's limit on a dialog's id.
const LONGEST_ID: usize = 100;

#[poise::command(slash_command)]
pub async fn rows(ctx: Context<'_>) -> CommandResult {
    open_form(ctx.data(), RowsWanted::default()).await
}

/// Which rows there are. Their values are never shown.
pub fn listed(rows: &BookRows) -> Option<Text> {
    let numbers = Value::list(rows.0.keys().copied());
    (!rows.0.is_empty()).then(|| text!("rows-listed", numbers = numbers))
}

fn text_box(invocation: &Invocation, numbers: &[i32]) -> Json {
    let blank: String = numbers
        .iter()
        .map(|number| format!("{number}: \n"))
        .collect();
    let (label, example) = (text!("form-rows"), text!("rows-example"));
    dialogs::paragraph_box(
        ROWS_BOX,
        &label,
        &text!("rows-explained"),
        &example,
        &blank,
        invocation,
    )
}

pub async fn open_form(invocation: &Invocation, wanted: RowsWanted) -> CommandResult {
    let boxes = [text_box(invocation, &wanted.numbers)];
    let only = if let [only] = wanted.numbers[..] {
        Some(only)
    } else {
        None
    };
    let dialog = |unfinished| Button::Dialog(DialogKind::Rows { only, unfinished });
    let mut button = dialog(wanted.unfinished);
    if button.id(0).chars().count() > LONGEST_ID {
        button = dialog(None);
    }
    dialogs::open_dialog(invocation, &button, &text!("form-rows-title"), &boxes).await
}

/// Saves them, and then does what they were missing for.
pub async fn submitted(
    invocation: &mut Invocation,
    dialog: &Submission,
    only: Option<i32>,
    unfinished: Option<Unfinished>,
) -> CommandResult {
    let rows = BookRows::read(dialog.text(ROWS_BOX), only)?;
    let saved = listed(&rows).ok_or_else(|| text!("rows-none-given"))?;
    invocation
        .store()
        .give_rows(invocation.caller.place, invocation.giver(), rows)
        .await?;
    let Some(Unfinished {
        typed_into,
        text,
        is_private,
    }) = unfinished
    else {
        return invocation
            .tell(&[text!("rows-saved"), saved], Delivery::Private)
            .await;
    };
    invocation.load_settings_and_character().await;
    match typed_into {
        TypedInto::Odds => ask_odds(invocation, text, is_private).await,
        TypedInto::Roll => {
            let roll = TypedRoll {
                text,
                is_private,
                ..TypedRoll::default()
            };
            roll_text(invocation, roll).await
        }
    }
}
