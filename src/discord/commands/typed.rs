//! `/odds` and `/roll`: a typed check of any game.

use super::context::{CommandResult, Context};
use super::suggest;
use crate::answer::{Refusal, Text, Value};
use crate::discord::button::{Button, RowsWanted, Unfinished};
use crate::discord::card::Card;
use crate::discord::game_names::{self, Found};
use crate::discord::invocation::{Failure, Invocation};
use crate::discord::reply::{Planned, Showing, add_row};
use crate::notation::{MissingRows, in_game};
use crate::odds::Meter;
use crate::request::{Corrections, Order, ReadContext, Request, TypedInto, in_remote_game};
use crate::store::RequestError;
use crate::table::{Command, Delivery, TypedRoll};
use crate::view::Control;

/// Each takes a read of the database, unless they are cached.
const MOST_CHARACTERS_TRIED: usize = 10;

#[poise::command(slash_command)]
pub async fn odds(
    ctx: Context<'_>,
    #[autocomplete = "suggest::check"] check: String,
    private: Option<bool>,
    #[autocomplete = "suggest::game"] game: Option<String>,
) -> CommandResult {
    let invocation = ctx.data();
    let text = match game_names::find_any(game.as_deref(), invocation.play()).await? {
        Some(Found::Ours(game)) => in_game(game.name(), &check),
        Some(Found::Remote(_)) => return Err(text!("remote-no-odds").into()),
        None => check,
    };
    ask_odds(invocation, text, private == Some(true)).await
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
    #[autocomplete = "suggest::any_game"] game: Option<String>,
) -> CommandResult {
    // The game goes in the text, so that buttons which read it again read it the same way.
    let text = match game_names::find_any(game.as_deref(), ctx.data().play()).await? {
        Some(Found::Ours(game)) => in_game(game.name(), &check),
        Some(Found::Remote(system)) => in_remote_game(&system.id, &check),
        None => check,
    };
    let roll = TypedRoll {
        text,
        targets: target,
        actor,
        is_private: private == Some(true),
        is_said_to_the_table: false,
    };
    roll_text(ctx.data(), roll).await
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
            refuse(invocation, refusal, text, TypedInto::Odds, is_private).await
        }
        other => other,
    }
}

pub async fn roll_text(invocation: &Invocation, roll: TypedRoll) -> CommandResult {
    let played = match invocation.decide(Command::Roll(roll.clone())).await {
        Err(Failure::Request(RequestError::Refused(refusal))) if !roll.names_fighters() => {
            return refuse(
                invocation,
                refusal,
                roll.text,
                TypedInto::Roll,
                roll.is_private,
            )
            .await;
        }
        played => played?,
    };
    let is_theirs = played
        .result
        .as_ref()
        .is_some_and(|result| result.character.is_some());
    if let Some(who) = invocation.character.as_ref().filter(|_| is_theirs) {
        invocation
            .bot
            .recent
            .note(invocation.caller.own(who.character.id), &roll.text);
    }
    invocation.show(played, None, roll.is_private).await
}

/// For a line of chat that is a roll only if BCDice can read it. Otherwise it was conversation, and gets no reply.
pub async fn roll_if_a_command(
    invocation: &Invocation,
    text: String,
    is_private: bool,
) -> CommandResult {
    let roll = TypedRoll {
        text,
        is_private,
        ..TypedRoll::default()
    };
    let is_of_bcdice = |cause: &Text| cause.key.starts_with("remote-");
    match invocation.decide(Command::Roll(roll)).await {
        Err(Failure::Request(RequestError::Refused(Refusal(lines))))
            if !lines.iter().any(is_of_bcdice) =>
        {
            Ok(())
        }
        played => invocation.show(played?, None, is_private).await,
    }
}

/// Refuses a text, with a button for each thing that it may have meant.
async fn refuse(
    invocation: &Invocation,
    mut refusal: Refusal,
    text: String,
    typed_into: TypedInto,
    is_private: bool,
) -> CommandResult {
    let language = invocation.caller.language;
    let mut buttons = match invocation.character {
        None => characters_who_could(invocation, &text)
            .await
            .unwrap_or_default(),
        Some(_) => Vec::new(),
    };
    if let Some(MissingRows(numbers)) = refusal.missing_rows() {
        let unfinished = Some(Unfinished {
            typed_into,
            text: text.clone(),
            is_private,
        });
        let give = Button::GiveRows(RowsWanted {
            numbers,
            unfinished,
        });
        buttons = vec![Planned::new(&text!("button-give-rows"), give, language)];
    }
    let correct = move |around: &ReadContext, meter: &Meter| {
        Ok(Corrections::of(&text, typed_into, around, meter))
    };
    let Corrections { questions, offers } = invocation.read(correct).await.unwrap_or_default();
    let in_public = !is_private && questions.is_empty();
    if !buttons.is_empty() && refusal.missing_rows().is_none() {
        refusal = text!("character-not-in-use").into();
    }
    buttons.extend(
        offers
            .iter()
            .map(|offer| Planned::from(Control::of_offer(offer, in_public, &invocation.caller))),
    );
    // In chat a refusal is public, and it may quote the line.
    let is_hidden = is_private && invocation.is_overheard();
    if buttons.is_empty() && !is_hidden {
        return Err(refusal.into());
    }
    if !questions.is_empty() {
        refusal.0 = questions;
    }
    let mut card = Card::notice(language.markdown().lines(&refusal.0));
    add_row(&mut card, invocation.caller.user, &buttons);
    if is_hidden {
        return invocation.send(card, Delivery::Private).await;
    }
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
    let (text, around) = (text.to_owned(), invocation.read_context());
    let find = move |meter: &Meter| {
        characters.retain(|who| {
            Order::typed(
                &text,
                &ReadContext {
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
                Button::Use(who.character.id),
                caller.language,
            )
        };
        characters.iter().take(5).map(button).collect()
    };
    invocation.work(find).await
}
