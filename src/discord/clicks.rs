//! What each button does.

use super::button::{Action, Click};
use super::card::{Card, File};
use super::commands::{character, forget, preset};
use super::invocation::{Delivery, Failure, Invocation};
use super::reply::Extent;
use crate::answer::question::Step;
use crate::answer::{Context, Request};
use crate::games::CATALOG;
use crate::odds::{Meter, RandomDice};
use crate::render::csv;
use serenity::all::{
    ActionRowComponent, Button, ButtonKind, ComponentInteraction, ComponentInteractionDataKind,
    Message, MessageFlags,
};

pub async fn handle(
    invocation: &Invocation,
    interaction: &ComponentInteraction,
) -> Result<(), Failure> {
    let message = &*interaction.message;
    let footer = message
        .embeds
        .first()
        .and_then(|embed| embed.footer.as_ref())
        .map_or("", |footer| &footer.text);
    let unreadable = || Failure::from(text!("unreadable-button"));
    let Click {
        owner,
        action,
        mut request,
    } = Click::read(&interaction.data.custom_id, &ids_in(message), footer)
        .ok_or_else(unreadable)?;
    let private = message
        .flags
        .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    let own = owner == invocation.user;
    if !own && action.needs_owner() {
        return Err(text!("not-your-button").into());
    }
    // Anyone may ask or roll the same, but not as another player's character.
    if let Some(request) = request
        .as_mut()
        .filter(|request| !own && request.cast.is_some())
    {
        if request.is_personal() {
            return Err(text!("not-your-character").into());
        }
        request.cast = None;
    }
    // What one reader asks to see leaves a public message as it is.
    let for_reader = if private {
        Delivery::Update
    } else {
        Delivery::Private
    };
    match (action, request) {
        (Action::Step { name, direction }, Some(request)) => {
            let next = request.stepped(&name, direction).ok_or_else(unreadable)?;
            let delivery = if own {
                Delivery::Update
            } else {
                Delivery::Private
            };
            // A message that shows the buttons behind More goes on doing so.
            let is_shown = |step: &Step| {
                let (name, direction) = (step.name.to_owned(), step.direction);
                has_button(message, &Action::Step { name, direction })
            };
            let extent = if request
                .steps()
                .iter()
                .any(|step| step.folded && is_shown(step))
            {
                Extent::Whole
            } else {
                Extent::FirstScreen
            };
            invocation
                .deliver_answer(next, private || !own, delivery, extent)
                .await
        }
        (Action::More, Some(request)) => {
            invocation
                .deliver_answer(request, true, for_reader, Extent::Whole)
                .await
        }
        (Action::PickTopic, _) => {
            let topic = picked(interaction).ok_or_else(unreadable)?;
            invocation.show_help(topic, for_reader).await
        }
        (Action::Roll(index), Some(request)) => {
            let roll = request
                .rolls()
                .into_iter()
                .nth(index)
                .ok_or_else(unreadable)?;
            invocation.answer(roll.action, private).await
        }
        (Action::Do, Some(request)) => invocation.answer(request, private).await,
        (Action::Ask, Some(request)) => invocation.answer(request, private || !own).await,
        (Action::Csv, Some(request)) => send_sheet(invocation, request).await,

        (Action::Undo { character, record }, _) => {
            invocation.undo(character, record, private).await
        }
        (Action::FetchAgain(id), _) => character::fetch_again(invocation, id).await,
        (Action::Post | Action::DoInPublic, Some(request)) => {
            invocation.answer(request, false).await
        }
        (Action::PostTopic(topic), _) => invocation.show_help(&topic, Delivery::Public).await,
        (Action::Reveal, _) => {
            invocation
                .send(copy_of(message).ok_or_else(unreadable)?, Delivery::Public)
                .await
        }
        (Action::Presets { page }, _) => {
            preset::show_page(invocation, page, Delivery::Update).await
        }
        (Action::ForgetUser, _) => forget::erase_user(invocation).await,
        (Action::ForgetServer, _) => forget::erase_server(invocation).await,
        (Action::Cancel, _) => {
            invocation
                .tell(&[text!("cancelled")], Delivery::Update)
                .await
        }
        _ => Err(unreadable()),
    }
}

fn picked(interaction: &ComponentInteraction) -> Option<&str> {
    match &interaction.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => Some(values.first()?),
        _ => None,
    }
}

async fn send_sheet(invocation: &Invocation, request: Request) -> Result<(), Failure> {
    let language = invocation.language;
    let write = move |meter: &Meter| {
        request
            .answer(&mut Context::new(
                &CATALOG,
                meter,
                &mut RandomDice::secure(),
            ))
            .map(|answer| csv::write(&answer.detail.sheet(), language))
    };
    let sheet = invocation
        .work(write)
        .await??
        .map_err(|error| Failure::Internal(format!("a sheet was not written: {error}")))?;
    let card = Card {
        file: Some(File {
            name: "saiyomi.csv",
            contents: sheet,
        }),
        ..invocation.notice(&text!("csv-attached"))
    };
    invocation.send(card, Delivery::Private).await
}

/// Discord hands back what the bot itself wrote, so a secret roll needs no storage and can't be forged.
fn copy_of(message: &Message) -> Option<Card> {
    let embed = message.embeds.first()?.clone();
    let mut card = Card {
        title: embed.title.unwrap_or_default(),
        body: embed.description.unwrap_or_default(),
        colour: embed.colour.map(|colour| colour.0),
        ..Card::default()
    };
    if let Some(author) = embed.author {
        card.author = author.name;
    }
    if let Some(footer) = embed.footer {
        card.footnotes.push(footer.text);
    }
    for row in &message.components {
        let mut kept = Vec::new();
        for component in &row.components {
            if let ActionRowComponent::Button(button) = component
                && !does(button, &Action::Reveal)
            {
                kept.push(button.clone().into());
            }
        }
        card.rows.push(kept);
    }
    Some(card)
}

fn does(button: &Button, action: &Action) -> bool {
    matches!(&button.data, ButtonKind::NonLink { custom_id, .. } if Action::of_id(custom_id).as_ref() == Some(action))
}

fn ids_in(message: &Message) -> Vec<&str> {
    let mut ids = Vec::new();
    for component in message.components.iter().flat_map(|row| &row.components) {
        if let ActionRowComponent::Button(button) = component
            && let ButtonKind::NonLink { custom_id, .. } = &button.data
        {
            ids.push(custom_id.as_str());
        }
    }
    ids
}

fn has_button(message: &Message, action: &Action) -> bool {
    ids_in(message)
        .into_iter()
        .any(|id| Action::of_id(id).as_ref() == Some(action))
}
