//! `/odds` and `/roll`: a typed check of any game.

use super::context::{CommandResult, Context};
use super::suggest;
use crate::answer::{Refusal, Value};
use crate::discord::button::ButtonAction;
use crate::discord::card::Card;
use crate::discord::invocation::{Failure, Invocation};
use crate::discord::reply::{Planned, Showing, add_row};
use crate::odds::Meter;
use crate::play::table::Aim;
use crate::play::{Corrections, Order, Request, Surroundings, Wanted};
use crate::store::RequestError;

/// Each takes a read of the database, unless they are cached.
const MOST_CHARACTERS_TRIED: usize = 10;

#[poise::command(slash_command)]
pub async fn odds(
    ctx: Context<'_>,
    #[autocomplete = "suggest::check"] check: String,
    private: Option<bool>,
) -> CommandResult {
    ask_odds(ctx.data(), check, private == Some(true)).await
}

#[poise::command(slash_command)]
pub async fn roll(
    ctx: Context<'_>,
    #[autocomplete = "suggest::roll"] check: String,
    private: Option<bool>,
    #[autocomplete = "suggest::fighters"] target: Option<String>,
    #[rename = "as"]
    #[autocomplete = "suggest::fighters"]
    actor: Option<String>,
) -> CommandResult {
    roll_text(
        ctx.data(),
        check,
        Aim {
            targets: target,
            actor,
        },
        private == Some(true),
    )
    .await
}

pub async fn ask_odds(invocation: &Invocation, text: String, is_private: bool) -> CommandResult {
    match invocation
        .answer(
            Request::odds(&text, invocation.character.as_deref()),
            Showing::new(is_private),
        )
        .await
    {
        Err(Failure::Request(RequestError::Refused(refusal))) => {
            refuse(invocation, refusal, text, Wanted::Odds, is_private).await
        }
        other => other,
    }
}

pub async fn roll_text(
    invocation: &Invocation,
    text: String,
    aim: Aim,
    is_private: bool,
) -> CommandResult {
    let route = invocation
        .play()
        .route(
            &invocation.caller,
            &invocation.surroundings(),
            &text,
            aim,
            is_private,
        )
        .await?;
    if invocation.follow_route(route, is_private).await? {
        return Ok(());
    }
    let typed = text.clone();
    let (order, is_secret) = match invocation
        .read(move |around, meter| Order::typed(&typed, around, meter))
        .await
    {
        Err(Failure::Request(RequestError::Refused(refusal))) => {
            return refuse(invocation, refusal, text, Wanted::Roll, is_private).await;
        }
        read => read?,
    };
    if let Some(id) = order.header.character {
        invocation.bot.recent.note(invocation.caller.own(id), &text);
    }
    invocation.order(order, is_secret || is_private).await
}

/// Refuses a text, with a button for each thing that it may have meant.
async fn refuse(
    invocation: &Invocation,
    mut refusal: Refusal,
    text: String,
    wanted: Wanted,
    is_private: bool,
) -> CommandResult {
    let language = invocation.caller.language;
    let mut buttons = match invocation.character {
        None => characters_who_could(invocation, &text)
            .await
            .unwrap_or_default(),
        Some(_) => Vec::new(),
    };
    let correct = move |around: &Surroundings, meter: &Meter| {
        Ok(Corrections::of(&text, wanted, around, meter))
    };
    let Corrections { questions, offers } = invocation.read(correct).await.unwrap_or_default();
    let action = if is_private || !questions.is_empty() {
        ButtonAction::Do
    } else {
        ButtonAction::DoInPublic
    };
    if !buttons.is_empty() {
        refusal = text!("character-not-in-use").into();
    }
    buttons.extend(
        offers
            .iter()
            .map(|offer| Planned::of_offer(offer, action.clone(), language)),
    );
    if buttons.is_empty() {
        return Err(refusal.into());
    }
    if !questions.is_empty() {
        refusal.0 = questions;
    }
    let mut card = Card::notice(language.markdown().lines(&refusal.0));
    add_row(&mut card, invocation.caller.user, &buttons);
    invocation.send_refusal(card).await
}

/// A button for each of the user's characters with whom the text could be rolled.
async fn characters_who_could(
    invocation: &Invocation,
    text: &str,
) -> Result<Vec<Planned>, Failure> {
    let caller = invocation.caller.clone();
    let mut characters = Vec::new();
    for listed in invocation
        .store()
        .roster(caller.user)
        .await?
        .characters
        .iter()
        .take(MOST_CHARACTERS_TRIED)
    {
        characters.extend(
            invocation
                .play()
                .character(&caller, caller.own(listed.id))
                .await?,
        );
    }
    let (text, around) = (text.to_owned(), invocation.surroundings());
    let find = move |meter: &Meter| {
        characters.retain(|who| {
            Order::typed(
                &text,
                &Surroundings {
                    character: Some(who.clone()),
                    ..around.clone()
                },
                meter,
            )
            .is_ok_and(|(order, _)| order.header.character.is_some())
        });
        let button = |who: &std::sync::Arc<crate::character::LoadedCharacter>| {
            Planned::new(
                &text!("button-use-here", name = Value::clipped(who.name(), 30)),
                ButtonAction::Use(who.character.id),
                caller.language,
            )
        };
        characters.iter().take(5).map(button).collect()
    };
    invocation.work(find).await
}
