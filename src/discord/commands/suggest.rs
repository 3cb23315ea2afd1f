//! Autocomplete.

use super::context::Context;
use crate::answer::Value;
use crate::answer::suggestions::{self, Suggestion};
use crate::discord::choice::{LONGEST, label, protected};
use crate::notation::{Reader, name_key};

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

fn response(
    ctx: Context<'_>,
    suggestions: impl IntoIterator<Item = Suggestion>,
) -> CreateAutocompleteResponse {
    let wording = ctx.data().language.plain();
    // Picking a clipped value would change the check, so one that is too long is not offered.
    let offered = suggestions
        .into_iter()
        .map(|suggestion| Suggestion {
            text: protected(&suggestion.text),
            ..suggestion
        })
        .filter(|suggestion| (1..=LONGEST).contains(&suggestion.text.chars().count()));
    let choice = |Suggestion {
                      text,
                      note,
                      as_typed,
                  }| {
        AutocompleteChoice::new(label(&text, &wording.value(&note), as_typed), text)
    };
    CreateAutocompleteResponse::new()
        .set_choices(offered.take(suggestions::MOST).map(choice).collect())
}

async fn from_library(
    ctx: Context<'_>,
    typed: &str,
    suggest: fn(Reader, &str) -> Vec<Suggestion>,
) -> CreateAutocompleteResponse {
    let invocation = ctx.data();
    let library = invocation.library().await.unwrap_or_default();
    let typed = typed.to_owned();
    let dialect = invocation.dialect();
    response(
        ctx,
        invocation
            .work(move |meter| suggest(Reader::new(&library, dialect, meter), &typed))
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
    from_library(ctx, typed, suggestions::variables).await
}

pub async fn member(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let invocation = ctx.data();
    let wanted = name_key(typed);
    let names = invocation
        .bot
        .store
        .party(invocation.place)
        .await
        .unwrap_or_default()
        .into_iter()
        .map(|member| member.name);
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
