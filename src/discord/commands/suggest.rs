//! Autocomplete.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::context::Context;
use super::options::{self, UNSET};
use crate::action::Wanted;
use crate::answer::suggestions::{self, Suggestion};
use crate::answer::{Value, clip};
use crate::catalog::Game;
use crate::discord::choice::{LONGEST, label, protected};
use crate::discord::game_names;
use crate::games::CATALOG;
use crate::notation::{Reader, is_separator, name_key};
use crate::odds::Meter;
use crate::request::{Order, ReadContext};
use crate::table::Visible;

fn response(
    ctx: Context<'_>,
    suggestions: impl IntoIterator<Item = Suggestion>,
) -> CreateAutocompleteResponse {
    let wording = ctx.data().caller.language.plain();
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

async fn reading(
    ctx: Context<'_>,
    typed: &str,
    suggest: impl FnOnce(Reader, &str) -> Vec<Suggestion> + Send + 'static,
) -> CreateAutocompleteResponse {
    let typed = typed.to_owned();
    let found = ctx
        .data()
        .read(move |around, meter| Ok(suggest(around.reader(meter), &typed)))
        .await;
    response(ctx, found.unwrap_or_default())
}

/// Nothing, while the database is away.
async fn looking<T: Default>(ctx: Context<'_>, look: impl FnOnce(&Visible) -> T) -> T {
    let invocation = ctx.data();
    invocation
        .play()
        .look(&invocation.caller, look)
        .await
        .unwrap_or_default()
}

/// Those that hold what has been typed.
fn among(
    ctx: Context<'_>,
    names: impl IntoIterator<Item = String>,
    typed: &str,
) -> CreateAutocompleteResponse {
    let wanted = name_key(typed);
    let matching = names
        .into_iter()
        .filter(|name| name_key(name).contains(&wanted));
    response(
        ctx,
        matching.map(|text| Suggestion::new(&text, Value::EMPTY)),
    )
}

pub async fn roll(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let who = ctx.data().character.clone();
    let recent = who
        .as_ref()
        .map(|who| {
            ctx.data()
                .bot
                .recent
                .of(ctx.data().caller.own(who.character.id))
        })
        .unwrap_or_default();
    let typed = typed.to_owned();
    let suggest = move |around: &ReadContext, meter: &Meter| {
        let mut found = suggestions::for_roll(
            around.reader(meter),
            who.as_deref(),
            &typed,
            &recent,
            &*CATALOG,
        );
        let goes_to_bcdice = around.settings.remote.is_some()
            && match Order::typed_or_remote(&typed, around, meter) {
                Ok((order, _)) => order.is_remote(),
                Err(refusal) => {
                    around.settings.remote_game().is_some() && Wanted::by(&refusal).is_some()
                }
            };
        for own in found
            .iter_mut()
            .filter(|each| goes_to_bcdice && each.as_typed)
        {
            own.note = text!("remote-suggestion").into();
        }
        Ok(found)
    };
    response(ctx, ctx.data().read(suggest).await.unwrap_or_default())
}

fn games(ctx: Context<'_>, typed: &str) -> Vec<AutocompleteChoice> {
    let language = ctx.data().caller.language;
    let choice = |game: &'static Game| {
        AutocompleteChoice::new(game_names::title(game, language), game.name())
    };
    let games = game_names::holding(typed).into_iter();
    games.take(suggestions::MOST).map(choice).collect()
}

/// Ours, and then BCDice's. While its list is slow to come, they go without it.
async fn all_games(ctx: Context<'_>, typed: &str) -> Vec<AutocompleteChoice> {
    const PATIENCE: Duration = Duration::from_millis(500);
    let mut choices = games(ctx, typed);
    let Some(api) = ctx.data().play().bcdice.clone() else {
        return choices;
    };
    if !api.known().is_away {
        let fetching = Arc::clone(&api);
        let fetched = tokio::spawn(async move { fetching.list().await });
        drop(tokio::time::timeout(PATIENCE, fetched).await);
    }
    let listed = api.known_list().unwrap_or_default();
    for system in game_names::remote_holding(typed, &listed) {
        choices.push(AutocompleteChoice::new(
            clip(&system.name, LONGEST),
            system.id.clone(),
        ));
    }
    choices.truncate(suggestions::MOST);
    choices
}

pub async fn game(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    CreateAutocompleteResponse::new().set_choices(games(ctx, typed))
}

pub async fn any_game(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    CreateAutocompleteResponse::new().set_choices(all_games(ctx, typed).await)
}

/// With the choice that unsets it, where that fits.
pub async fn game_setting(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let mut choices = all_games(ctx, typed).await;
    let unset = options::label(UNSET, ctx.data().caller.language);
    if [UNSET, &unset]
        .iter()
        .any(|name| name_key(name).contains(&name_key(typed)))
    {
        choices.truncate(suggestions::MOST - 1);
        choices.push(AutocompleteChoice::new(unset, UNSET));
    }
    CreateAutocompleteResponse::new().set_choices(choices)
}

pub async fn check(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    reading(ctx, typed, suggestions::for_check).await
}

pub async fn list(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    reading(ctx, typed, suggestions::for_list).await
}

pub async fn preset(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    reading(ctx, typed, |reader, typed| {
        suggestions::named(reader.presets, reader, typed)
    })
    .await
}

pub async fn variable(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    reading(ctx, typed, suggestions::variables).await
}

pub async fn member(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let names = |seen: &Visible| {
        seen.party()
            .iter()
            .map(|member| member.name.clone())
            .collect::<Vec<_>>()
    };
    among(ctx, looking(ctx, names).await, typed)
}

/// The last of several names.
pub async fn fighters(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let all = looking(ctx, |seen| seen.everyone_present()).await;
    let last = typed.rsplit(is_separator).next().unwrap_or_default();
    let earlier = &typed[..typed.len() - last.len()];
    let matching = all
        .into_iter()
        .filter(|fighter| name_key(&fighter.name).contains(&name_key(last)));
    response(
        ctx,
        matching
            .map(|fighter| Suggestion::new(&format!("{earlier}{}", fighter.name), Value::EMPTY)),
    )
}

pub async fn table(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    response(
        ctx,
        suggestions::tables(&ctx.data().caller.settings.library.tables, typed),
    )
}

pub async fn encounter(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let invocation = ctx.data();
    let names = invocation.store().encounter_names(&invocation.caller).await;
    among(ctx, names.unwrap_or_default(), typed)
}

pub async fn character(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let invocation = ctx.data();
    let roster = invocation
        .store()
        .roster(invocation.caller.user)
        .await
        .unwrap_or_default();
    among(
        ctx,
        roster.characters.iter().map(|listed| listed.name.clone()),
        typed,
    )
}

pub async fn counter(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let who = ctx.data().character.clone();
    let typed = typed.to_owned();
    let suggest = move |_: &Meter| {
        who.map(|who| suggestions::values(&who, &CATALOG.kept_options(Some(who.game())), &typed))
    };
    response(
        ctx,
        ctx.data()
            .work(suggest)
            .await
            .ok()
            .flatten()
            .unwrap_or_default(),
    )
}

pub async fn skill(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let party = looking(ctx, |seen| seen.party_members()).await;
    let tables = suggestions::tables(&ctx.data().caller.settings.library.tables, typed);
    let typed = typed.to_owned();
    let found = ctx
        .data()
        .work(move |_| suggestions::skills(&party, &typed))
        .await;
    response(ctx, found.unwrap_or_default().into_iter().chain(tables))
}
