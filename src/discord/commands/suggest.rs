//! Autocomplete.

use super::Context;
use crate::answer::Value;
use crate::answer::suggestions::{self, Suggestion};
use crate::discord::choice::{LONGEST, label};
use crate::notation::{Library, name_key};
use crate::odds::Game;
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

/// Discord's limit.
const MOST_CHOICES: usize = 25;

fn response(
    ctx: Context<'_>,
    suggestions: impl IntoIterator<Item = Suggestion>,
) -> CreateAutocompleteResponse {
    let wording = ctx.data().language.plain();
    // Picking a clipped value would change the check, so one that is too long is not offered.
    let offered = suggestions
        .into_iter()
        .filter(|suggestion| (1..=LONGEST).contains(&suggestion.text.chars().count()));
    let choice = |Suggestion {
                      text,
                      note,
                      as_typed,
                  }| {
        AutocompleteChoice::new(label(&text, &wording.value(&note), as_typed), text)
    };
    CreateAutocompleteResponse::new().set_choices(offered.take(MOST_CHOICES).map(choice).collect())
}

async fn from_library(
    ctx: Context<'_>,
    typed: &str,
    suggest: fn(&Library, &str, Game) -> Vec<Suggestion>,
) -> CreateAutocompleteResponse {
    let invocation = ctx.data();
    let (library, typed, game) = (
        invocation.library().await.unwrap_or_default(),
        typed.to_owned(),
        invocation.game(),
    );
    response(
        ctx,
        invocation
            .work(move || suggest(&library, &typed, game))
            .await
            .unwrap_or_default(),
    )
}

pub async fn check(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    from_library(ctx, typed, suggestions::for_check).await
}

pub async fn list(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    from_library(ctx, typed, suggestions::for_list).await
}

pub async fn preset(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    from_library(ctx, typed, suggestions::presets).await
}

pub async fn variable(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    from_library(ctx, typed, |library, typed, _| {
        suggestions::variables(library, typed)
    })
    .await
}

pub async fn member(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (invocation, wanted) = (ctx.data(), name_key(typed));
    let names = invocation
        .bot
        .store
        .party(invocation.place)
        .await
        .unwrap_or_default()
        .into_iter()
        .map(|member| member.line.comment);
    let matching = names.filter(|name| name_key(name).contains(&wanted));
    response(
        ctx,
        matching.map(|text| Suggestion {
            text,
            note: Value::EMPTY,
            as_typed: false,
        }),
    )
}
