//! `/preset …`: a user's own presets and variables.

use super::context::{Context, Done};
use super::import::import;
use super::{library, suggest};
use crate::answer::Text;
use crate::answer::presets::{self, code};
use crate::discord::button::Action;
use crate::discord::card::{Card, File};
use crate::discord::choice::without_notes;
use crate::discord::invocation::{Delivery, Failure, Invocation};
use crate::discord::reply::button;
use crate::notation::{Reader, Variable, palette};

/// Few enough that the longest names and checks, escaped, fit an embed.
const PAGE: usize = 10;

#[poise::command(
    slash_command,
    subcommands("save", "list", "delete", "set", "unset", "import", "export")
)]
pub async fn preset(_: Context<'_>) -> Done {
    Err(text!("outdated-command").into())
}

#[poise::command(slash_command)]
async fn save(
    ctx: Context<'_>,
    name: String,
    #[autocomplete = "suggest::check"] check: String,
) -> Done {
    let dialect = ctx.data().dialect();
    library::edit(ctx.data(), move |library| {
        presets::save(library, &name, &check, dialect)
    })
    .await
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>, #[autocomplete = "suggest::preset"] name: String) -> Done {
    library::edit(ctx.data(), move |library| {
        let name = if library.preset(&name).is_some() {
            name
        } else {
            without_notes(&name)
        };
        presets::delete(library, &name)
    })
    .await
}

#[poise::command(slash_command)]
async fn set(
    ctx: Context<'_>,
    #[autocomplete = "suggest::variable"] variable: String,
    value: String,
) -> Done {
    let invocation = ctx.data();
    let variable = Variable::new(&variable, &value)?;
    let before = invocation
        .bot
        .store
        .library(invocation.user)
        .await
        .map_err(Failure::not_saved)?;
    // Worked out before the write, so that its lock is held only for a moment.
    let tried = variable.clone();
    let dialect = invocation.dialect();
    let effect = invocation
        .work(move |meter| presets::effect_of(&tried, Reader::new(&before, dialect, meter)))
        .await?;
    library::edit(invocation, move |library| {
        presets::set(library, variable, effect)
    })
    .await
}

#[poise::command(slash_command)]
async fn unset(ctx: Context<'_>, #[autocomplete = "suggest::variable"] variable: String) -> Done {
    library::edit(ctx.data(), move |library| {
        presets::unset(library, &variable)
    })
    .await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Done {
    show_page(ctx.data(), 0, Delivery::Private).await
}

pub async fn show_page(invocation: &Invocation, page: usize, delivery: Delivery) -> Done {
    let library = invocation.library().await?;
    let mut entries = Vec::new();
    for preset in library.presets() {
        entries.push(text!(
            "preset-entry",
            name = preset.name.as_str(),
            formula = code(&preset.check)
        ));
    }
    for variable in library.variables.iter() {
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

    let wording = invocation.language.markdown();
    let title = text!(
        "presets-title",
        presets = library.presets().len(),
        variables = library.variables.iter().len(),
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
                Action::Presets { page: to }.id(invocation.user, ""),
                invocation.language,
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
async fn export(ctx: Context<'_>) -> Done {
    let invocation = ctx.data();
    let library = invocation.library().await?;
    if library.bytes() == 0 {
        return Err(text!("presets-none").into());
    }
    let dialect = invocation.dialect().playing_default();
    let file = invocation
        .work(move |meter| palette::export(Reader::new(&library, dialect, meter)))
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
