//! `/preset …`: a user's own presets and variables.

use super::context::{CommandResult, Context};
use super::import::import;
use super::suggest;
use crate::answer::Text;
use crate::answer::presets::{self, code};
use crate::character::Sheet;
use crate::discord::button::Button;
use crate::discord::card::{Card, File, button};
use crate::discord::choice::without_notes;
use crate::discord::invocation::Invocation;
use crate::notation::{Variable, palette};
use crate::odds::Meter;
use crate::request::ReadContext;
use crate::table::Delivery;
use std::sync::Arc;

/// Few enough that the longest names and checks, escaped, fit an embed.
const PAGE: usize = 10;

#[poise::command(
    slash_command,
    subcommands("save", "list", "delete", "set", "unset", "import", "export")
)]
pub async fn preset(_: Context<'_>) -> CommandResult {
    Err(text!("outdated-command").into())
}

/// Stores `change`, and tells the user what it did.
async fn edit(
    invocation: &Invocation,
    change: impl FnOnce(&mut Sheet) -> presets::Report + Clone + Send + 'static,
) -> CommandResult {
    let lines = invocation
        .play()
        .edit_presets(&invocation.caller_now(), change)
        .await?;
    invocation.tell(&lines, Delivery::Private).await
}

#[poise::command(slash_command)]
async fn save(
    ctx: Context<'_>,
    name: String,
    #[autocomplete = "suggest::check"] check: String,
) -> CommandResult {
    let invocation = ctx.data();
    let read = move |around: &ReadContext, meter: &Meter| {
        presets::typed(&name, &check, around.preset_reader(meter))
    };
    let (preset, said) = invocation.read(read).await?;
    edit(invocation, move |sheet| presets::save(sheet, preset, said)).await
}

#[poise::command(slash_command)]
async fn delete(
    ctx: Context<'_>,
    #[autocomplete = "suggest::preset"] name: String,
) -> CommandResult {
    edit(ctx.data(), move |sheet| {
        presets::delete(sheet, &name).or_else(|_| presets::delete(sheet, &without_notes(&name)))
    })
    .await
}

#[poise::command(slash_command)]
async fn set(
    ctx: Context<'_>,
    #[autocomplete = "suggest::variable"] variable: String,
    value: String,
) -> CommandResult {
    let invocation = ctx.data();
    let variable = Variable::new(&variable, &value)?;
    // Worked out before the write, so that its lock is held only for a moment.
    let tried = variable.clone();
    let effect = invocation
        .read(move |around, meter| {
            Ok(presets::impact_of(
                &tried,
                &around.saved_presets(),
                around.preset_reader(meter),
            ))
        })
        .await?;
    edit(invocation, move |sheet| {
        presets::set(sheet, variable, effect)
    })
    .await
}

#[poise::command(slash_command)]
async fn unset(
    ctx: Context<'_>,
    #[autocomplete = "suggest::variable"] variable: String,
) -> CommandResult {
    edit(ctx.data(), move |sheet| presets::unset(sheet, &variable)).await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> CommandResult {
    show_page(ctx.data(), 0, Delivery::Private).await
}

pub async fn show_page(invocation: &Invocation, page: usize, delivery: Delivery) -> CommandResult {
    let saved = invocation.play().presets(invocation.caller.user).await?;
    let sheet = saved
        .map(|saved| Arc::clone(&saved.character.sheet))
        .unwrap_or_default();
    let mut entries = Vec::new();
    for preset in sheet.presets() {
        entries.push(text!(
            "preset-entry",
            name = preset.name.as_str(),
            formula = code(&preset.check)
        ));
    }
    for variable in sheet.variables.iter() {
        entries.push(text!(
            "variable-entry",
            name = variable.name.as_str(),
            formula = code(&variable.value)
        ));
    }
    let pages: Vec<_> = entries.chunks(PAGE).collect();
    let Some(last) = pages.len().checked_sub(1) else {
        return invocation.tell(&[text!("presets-none")], delivery).await;
    };
    let page = page.min(last);

    let wording = invocation.caller.language.markdown();
    let title = text!(
        "presets-title",
        presets = sheet.presets().len(),
        variables = sheet.variables.iter().len(),
        page = page + 1,
        pages = pages.len()
    );
    let mut card = Card {
        title: wording.say(&title),
        ..Card::notice(wording.lines(pages[page]))
    };
    if last > 0 {
        let turn = |label: Text, to: usize| {
            button(
                &label,
                Button::Presets { page: to }.id(invocation.caller.user),
                invocation.caller.language,
            )
            .disabled(to == page)
        };
        card.rows.push(vec![
            turn(text!("button-previous"), page.saturating_sub(1)),
            turn(text!("button-next"), (page + 1).min(last)),
        ]);
    }
    invocation.send(card, delivery).await
}

#[poise::command(slash_command)]
async fn export(ctx: Context<'_>) -> CommandResult {
    let invocation = ctx.data();
    if invocation
        .play()
        .presets(invocation.caller.user)
        .await?
        .is_none()
    {
        return Err(text!("presets-none").into());
    }
    let file = invocation
        .read(|around, meter| {
            Ok(palette::export(
                around.saved_presets(),
                around.preset_reader(meter),
            ))
        })
        .await?;
    let notice = invocation.notice(&text!("presets-exported"));
    invocation
        .send(
            Card {
                file: Some(File {
                    name: "palette.txt",
                    contents: file.into_bytes(),
                }),
                ..notice
            },
            Delivery::Private,
        )
        .await
}
