//! `/preset …`: a user's own presets and variables.

use super::import::import;
use super::{Context, Done, suggest};
use crate::answer::{Refusal, Text, Value, clip, palette as glance};
use crate::discord::button::Action;
use crate::discord::card::Card;
use crate::discord::invocation::{Delivery, Failure, Invocation};
use crate::discord::replies::button;
use crate::notation::{Library, Line, Preset, Variable, may_use_variables, palette};
use crate::odds::Game;

/// Few enough that the longest names and checks, escaped, fit an embed.
const PAGE: usize = 10;

fn code(formula: &str) -> Value {
    Value::Code(clip(formula, 150))
}

/// Applies `edit` to the user's library, unless that would take it past a limit, and gives what to tell them.
pub(super) async fn edit(
    invocation: &Invocation,
    edit: impl FnOnce(&mut Library) -> Result<Vec<Text>, Refusal>,
) -> Done {
    let checked = |library: &mut Library| {
        let lines = edit(library)?;
        palette::check_library(library)?;
        Ok::<_, Refusal>(lines)
    };
    let lines = invocation
        .bot
        .store
        .edit_library(invocation.user, checked)
        .await
        .map_err(Failure::not_saved)??;
    invocation.tell(&lines, Delivery::Private).await
}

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
    let (mut preset, game) = (Preset::new(&name, &check), ctx.data().game());
    palette::check_name(&preset.name)?;
    let save = |library: &mut Library| {
        let line = library.read(&preset.check, game)?;
        // One that leans on another preset, or on this channel's game, is kept as the check it came to.
        let elsewhere = library.read_formula(&preset.check, Game::Plain);
        if elsewhere.map_or(true, |other| {
            other != line && !may_use_variables(&preset.check)
        }) {
            preset.check = Line {
                comment: String::new(),
                ..line.clone()
            }
            .to_string();
            library.read_formula(&preset.check, game)?;
        }
        let saved = text!(
            "preset-saved",
            name = preset.name.as_str(),
            odds = glance::one_line(&line.check, glance::INSTANT)
        );
        let replaced = library
            .add(preset)
            .map(|old| text!("replaced", old = Value::Code(old.check)));
        Ok([saved].into_iter().chain(replaced).collect())
    };
    edit(ctx.data(), save).await
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>, #[autocomplete = "suggest::preset"] name: String) -> Done {
    let delete = |library: &mut Library| match library.remove(&name) {
        Some(old) => Ok(vec![text!(
            "preset-deleted",
            name = old.name,
            old = Value::Code(old.check)
        )]),
        None => Err(text!("preset-unknown", name = Value::clipped(&name, 100)).into()),
    };
    edit(ctx.data(), delete).await
}

#[poise::command(slash_command)]
async fn set(
    ctx: Context<'_>,
    #[autocomplete = "suggest::variable"] variable: String,
    value: String,
) -> Done {
    let (invocation, variable) = (ctx.data(), Variable::new(&variable, &value)?);
    let before = invocation
        .bot
        .store
        .library(invocation.user)
        .await
        .map_err(Failure::not_saved)?;
    // Worked out before the write, which holds up every other.
    let (tried, game) = (variable.clone(), invocation.game());
    let (count, broken) = invocation
        .work(move || before.effect_of(tried, game))
        .await?;
    let set = |library: &mut Library| {
        let done = text!(
            "variable-set",
            name = variable.name.as_str(),
            value = code(&variable.value),
            count = count
        );
        let replaced = library
            .variables
            .set(variable)
            .map(|old| text!("replaced", old = Value::Code(old.value)));
        Ok([done]
            .into_iter()
            .chain(replaced)
            .chain((broken > 0).then(|| text!("variable-breaks", count = broken)))
            .collect())
    };
    edit(invocation, set).await
}

#[poise::command(slash_command)]
async fn unset(ctx: Context<'_>, #[autocomplete = "suggest::variable"] variable: String) -> Done {
    let name = Variable::new(&variable, "")?.name;
    let unset = |library: &mut Library| match library.variables.remove(&name) {
        Some(old) => Ok(vec![text!(
            "preset-deleted",
            name = old.name,
            old = Value::Code(old.value)
        )]),
        None => Err(text!("mistake-unset-variable", name = code(&name)).into()),
    };
    edit(ctx.data(), unset).await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Done {
    show_page(ctx.data(), 0, Delivery::Private).await
}

pub async fn show_page(invocation: &Invocation, page: usize, delivery: Delivery) -> Done {
    let (library, wording) = (invocation.library().await?, invocation.language.markdown());
    let (presets, variables) = (library.presets(), library.variables.iter());
    let (preset_count, variable_count) = (presets.len(), variables.len());
    let pages = (preset_count + variable_count).div_ceil(PAGE);
    let Some(last) = pages.checked_sub(1) else {
        return invocation.tell(&[text!("presets-none")], delivery).await;
    };
    let page = page.min(last);
    let entries = presets.map(|preset| ("preset-entry", &preset.name, &preset.check));
    let entries = entries
        .chain(variables.map(|variable| ("variable-entry", &variable.name, &variable.value)));
    let lines: Vec<_> = entries
        .skip(page * PAGE)
        .take(PAGE)
        .map(|(key, name, formula)| text!(key, name = name.as_str(), formula = code(formula)))
        .collect();
    let turn = |label: Text, to: usize| {
        button(
            &label,
            Action::Presets { page: to }.id(invocation.user, ""),
            invocation.language,
        )
        .disabled(to == page)
    };
    let turns = (last > 0).then(|| {
        vec![
            turn(text!("button-previous"), page.saturating_sub(1)),
            turn(text!("button-next"), (page + 1).min(last)),
        ]
    });
    let title = text!(
        "presets-title",
        presets = preset_count,
        variables = variable_count,
        page = page + 1,
        pages = pages
    );
    invocation
        .send(
            Card {
                title: wording.say(&title),
                rows: Vec::from_iter(turns),
                ..Card::notice(wording.lines(&lines))
            },
            delivery,
        )
        .await
}

#[poise::command(slash_command)]
async fn export(ctx: Context<'_>) -> Done {
    let invocation = ctx.data();
    let library = invocation.library().await?;
    if library.bytes() == 0 {
        return Err(text!("presets-none").into());
    }
    let file = invocation.work(move || palette::export(&library)).await?;
    let notice = Card::notice(
        invocation
            .language
            .markdown()
            .say(&text!("presets-exported")),
    );
    invocation
        .send(
            Card {
                file: Some(("palette.txt", file.into_bytes())),
                ..notice
            },
            Delivery::Private,
        )
        .await
}
