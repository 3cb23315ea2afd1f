//! `/table …`: a group's own random tables.

use serenity::all::Attachment;

use super::context::{CommandResult, Context};
use super::suggest;
use crate::answer::random_table::table_called;
use crate::answer::{Text, Value};
use crate::discord::button::DialogKind;
use crate::discord::card::{Card, File};
use crate::discord::dialogs::{self, Dialog, NAME_BOX};
use crate::discord::gateway::Submission;
use crate::discord::invocation::Invocation;
use crate::notation::Dialect;
use crate::notation::random_tables::{RandomTable, TABLE_BYTES};
use crate::odds::{Meter, Span};
use crate::request::read_new_tables;
use crate::table::Delivery;

/// The lines that a reply gives to tables. Its file has them all.
const MOST_LISTED: usize = 30;

#[poise::command(slash_command, subcommands("add", "list", "remove"))]
pub async fn table(_: Context<'_>) -> CommandResult {
    Err(text!("outdated-command").into())
}

#[poise::command(slash_command)]
async fn add(ctx: Context<'_>, file: Option<Attachment>, name: Option<String>) -> CommandResult {
    let invocation = ctx.data();
    let Some(file) = file else {
        let dialog = Dialog {
            kind: DialogKind::Tables,
            title: text!("table-form-title"),
            example: text!("table-example"),
            name: Some((text!("table-name-label"), name.unwrap_or_default())),
        };
        return dialog.open(invocation).await;
    };
    TABLE_BYTES.check_count(file.size as usize)?;
    store(invocation, dialogs::attached(invocation, file).await?, name).await
}

pub async fn submitted(invocation: &Invocation, dialog: &Submission) -> CommandResult {
    let name = Some(dialog.text(NAME_BOX).to_owned());
    store(
        invocation,
        dialogs::submitted(invocation, dialog).await?,
        name,
    )
    .await
}

fn entry(table: &RandomTable) -> Text {
    let names = table
        .title
        .iter()
        .chain([&table.name])
        .map(|name| name.as_str().into());
    text!(
        "table-entry",
        name = Value::Spaced(names.collect()),
        dice = table.dice.as_str(),
        count = table.rows.len()
    )
}

fn entries<'a>(tables: impl ExactSizeIterator<Item = &'a RandomTable>) -> Vec<Text> {
    let more = tables.len().saturating_sub(MOST_LISTED);
    let mut lines: Vec<_> = tables.take(MOST_LISTED).map(entry).collect();
    lines.extend((more > 0).then(|| text!("and-more", count = more)));
    lines
}

/// In the form that `/table add` takes. `None` for no tables.
fn as_file<'a>(tables: impl IntoIterator<Item = &'a RandomTable>) -> Option<File> {
    let written: Vec<_> = tables.into_iter().map(RandomTable::to_string).collect();
    (!written.is_empty()).then(|| File {
        name: "tables.txt",
        contents: written.join("\n").into_bytes(),
    })
}

/// Rows beyond the dice are for modifiers, unless the wrong dice were written.
fn rows_out_of_reach(table: &RandomTable, dialect: Dialect) -> Option<Text> {
    let Span { low, high } = table.expr(dialect).ok()?.bounds();
    let beyond = table
        .rows
        .iter()
        .filter(|row| row.high < low || row.low > high);
    let labels: Vec<_> = beyond.map(|row| Value::from(row.label())).collect();
    (!labels.is_empty()).then(|| {
        text!(
            "table-out-of-reach",
            name = table.name.as_str(),
            rows = Value::at_most(4, labels)
        )
    })
}

async fn store(invocation: &Invocation, bytes: Vec<u8>, name: Option<String>) -> CommandResult {
    let dialect = invocation.read_context().dialect();
    let read = move |meter: &Meter| read_new_tables(&bytes, name.as_deref(), dialect, meter);
    let tables = invocation.work(read).await??;
    let mut lines = vec![text!("table-added", count = tables.len())];
    lines.extend(entries(tables.iter()));
    let doubts = tables
        .iter()
        .filter_map(|table| rows_out_of_reach(table, dialect));
    lines.extend(doubts.take(5));
    let example = tables.first().map(|first| Value::Code(first.name.clone()));
    lines.extend(example.map(|name| text!("table-how-to-roll", name = name)));

    let (place, giver) = (invocation.caller.place, invocation.giver());
    let replaced = invocation.store().add_tables(place, giver, tables).await?;
    if !replaced.is_empty() {
        lines.push(text!("table-replaced", count = replaced.len()));
    }
    tell_with_file(invocation, &lines, as_file(&replaced)).await
}

async fn tell_with_file(
    invocation: &Invocation,
    lines: &[Text],
    file: Option<File>,
) -> CommandResult {
    let body = invocation.caller.language.markdown().lines(lines);
    let card = Card {
        file,
        ..Card::notice(body)
    };
    invocation.send(card, Delivery::Private).await
}

#[poise::command(slash_command)]
async fn list(
    ctx: Context<'_>,
    #[autocomplete = "suggest::table"] name: Option<String>,
) -> CommandResult {
    let invocation = ctx.data();
    let settings = invocation.store().settings(invocation.caller.place).await?;
    let tables = match &name {
        Some(name) => vec![table_called(name, &settings.library.tables)?],
        None => settings.library.tables.listed(),
    };
    let mut lines = vec![match tables.len() {
        0 => text!("table-none"),
        count => text!("table-count", count = count),
    }];
    lines.extend(entries(tables.iter().copied()));
    tell_with_file(invocation, &lines, as_file(tables)).await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[autocomplete = "suggest::table"] name: String,
) -> CommandResult {
    let invocation = ctx.data();
    let (place, giver) = (invocation.caller.place, invocation.giver());
    // It may have been called by its title.
    let known = invocation.caller.settings.library.tables.called(&name);
    let name = known.map_or(&name, |table| &table.name);
    let removed = invocation.store().remove_table(place, giver, name).await?;
    let said = text!("table-removed", name = removed.name.as_str());
    tell_with_file(invocation, &[said], as_file([&removed])).await
}
