//! What each button does.

use serenity::all::{
    ActionRowComponent, Button, ButtonKind, ComponentInteraction, ComponentInteractionDataKind,
    Message, MessageFlags,
};

use super::button::{ButtonAction, Click};
use super::card::{Card, File};
use super::commands::{character, forget, party, preset};
use super::invocation::{Delivery, Failure, Invocation};
use super::reply::{Extent, Showing};
use crate::odds::Meter;
use crate::play::table::Press;
use crate::play::{Order, Request, Stamp, Task, Trigger};
use crate::render::csv;
use crate::store::Id;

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
        payload,
    } = Click::read(&interaction.data.custom_id, &ids_in(message), footer)
        .ok_or_else(unreadable)?;
    let private = message
        .flags
        .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    let own = owner == invocation.caller.user;
    if !own && action.needs_owner() {
        return Err(text!("not-your-button").into());
    }
    // What one reader asks to see leaves a public message as it is.
    let for_reader = if private {
        Delivery::Update
    } else {
        Delivery::Private
    };
    let request = async || {
        as_asked_by(
            invocation,
            Request::read(&payload).ok_or_else(unreadable)?,
            owner,
        )
        .await
    };
    match action {
        ButtonAction::Step { name, by } => {
            // A message that shows what is behind More goes on doing so.
            let extent = if has_button(message, &ButtonAction::More) {
                Extent::FirstScreen
            } else {
                Extent::Whole
            };
            let showing = Showing {
                is_update: own,
                extent,
                ..Showing::new(private || !own)
            };
            invocation
                .answer(request().await?.stepped(&name, by), showing)
                .await
        }
        ButtonAction::More => {
            invocation
                .answer(
                    request().await?,
                    Showing {
                        is_update: private,
                        extent: Extent::Whole,
                        ..Showing::new(true)
                    },
                )
                .await
        }
        ButtonAction::Ask => {
            invocation
                .answer(request().await?, Showing::new(private || !own))
                .await
        }
        ButtonAction::Post => {
            invocation
                .answer(request().await?, Showing::new(false))
                .await
        }
        ButtonAction::Csv => send_sheet(invocation, request().await?).await,
        ButtonAction::Choose(stamp, once) => {
            let request = Request::read(&payload).ok_or_else(unreadable)?;
            let task = if own {
                Task::Offer {
                    request,
                    stamp,
                    once,
                }
            } else {
                Task::Order(offered_to_another(invocation, request, stamp, owner).await?)
            };
            invocation
                .execute(Trigger::Button { owner }, task, private)
                .await
        }
        ButtonAction::Do | ButtonAction::DoInPublic => {
            let order = Order::read(&payload).ok_or_else(unreadable)?;
            let order = if own {
                order
            } else {
                for_presser(invocation, order)?
            };
            invocation
                .execute(
                    Trigger::Button { owner },
                    Task::Order(order),
                    private && action == ButtonAction::Do,
                )
                .await
        }
        ButtonAction::Undo(event) => {
            let reply = invocation
                .play()
                .undo(&invocation.caller, event, private)
                .await?;
            invocation.show_result(reply, None).await
        }
        ButtonAction::Growth(session) => {
            let view = invocation
                .play()
                .growth(&invocation.caller, session)
                .await?;
            invocation
                .send(invocation.view_card(&view, false), Delivery::Private)
                .await
        }
        ButtonAction::ShowPrivate(line) => invocation.show_private_reply(line).await,
        ButtonAction::Give(holder) => {
            let order = invocation
                .play()
                .with_holder(
                    &invocation.caller,
                    Order::read(&payload).ok_or_else(unreadable)?,
                    holder,
                )
                .await?;
            invocation
                .execute(Trigger::Button { owner }, Task::Order(order), false)
                .await
        }
        ButtonAction::FetchAgain(id) => character::fetch_again(invocation, id).await,
        ButtonAction::Use(id) => character::put_in_use(invocation, id).await,
        ButtonAction::Join(id) => party::join(invocation, id).await,
        ButtonAction::PickTopic => {
            invocation
                .show_help(picked(interaction).ok_or_else(unreadable)?, for_reader)
                .await
        }
        ButtonAction::PostTopic(topic) => invocation.show_help(&topic, Delivery::Public).await,
        ButtonAction::Reveal => {
            invocation
                .send(copy_of(message).ok_or_else(unreadable)?, Delivery::Public)
                .await
        }
        ButtonAction::Presets { page } => {
            preset::show_page(invocation, page, Delivery::Update).await
        }
        ButtonAction::Table => {
            invocation
                .press_at_table(Press::read(&payload).ok_or_else(unreadable)?, None)
                .await
        }
        ButtonAction::TableMenu => {
            invocation
                .press_at_table(
                    picked(interaction)
                        .and_then(Press::read)
                        .ok_or_else(unreadable)?,
                    None,
                )
                .await
        }
        ButtonAction::ForgetUser => forget::erase_user(invocation).await,
        ButtonAction::ForgetServer => forget::erase_server(invocation).await,
        ButtonAction::Cancel => {
            invocation
                .tell(&[text!("cancelled")], Delivery::Update)
                .await
        }
    }
}

/// Anyone may ask the same, but not as another player's character.
async fn as_asked_by(
    invocation: &Invocation,
    request: Request,
    owner: Id,
) -> Result<Request, Failure> {
    if owner == invocation.caller.user || request.header.character.is_none() {
        return Ok(request);
    }
    let owners = invocation.surroundings_of(&request, owner).await?;
    Ok(invocation
        .work(move |meter| request.for_another_player(&owners, meter))
        .await??)
}

async fn offered_to_another(
    invocation: &Invocation,
    request: Request,
    stamp: Stamp,
    owner: Id,
) -> Result<Order, Failure> {
    let owners = invocation.surroundings_of(&request, owner).await?;
    let find = move |meter: &Meter| request.answer(&owners, meter).ok()?.offered(stamp).cloned();
    let order = invocation
        .work(find)
        .await?
        .ok_or_else(|| text!("not-your-question"))?;
    for_presser(invocation, order)
}

fn for_presser(invocation: &Invocation, order: Order) -> Result<Order, Failure> {
    let theirs = invocation.surroundings().character;
    Ok(order.for_presser(theirs.map(|who| who.character.id))?)
}

fn picked(interaction: &ComponentInteraction) -> Option<&str> {
    match &interaction.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => Some(values.first()?),
        _ => None,
    }
}

async fn send_sheet(invocation: &Invocation, request: Request) -> Result<(), Failure> {
    let language = invocation.caller.language;
    let around = invocation
        .surroundings_of(&request, invocation.caller.user)
        .await?;
    let write = move |meter: &Meter| {
        request
            .answer(&around, meter)
            .map(|answered| csv::write(&answered.answer.detail.sheet(), language))
    };
    let sheet = invocation
        .work(write)
        .await??
        .map_err(|error| Failure::internal(format!("a sheet was not written: {error}")))?;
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
                && !does(button, &ButtonAction::Reveal)
            {
                kept.push(button.clone().into());
            }
        }
        card.rows.push(kept);
    }
    Some(card)
}

fn does(button: &Button, action: &ButtonAction) -> bool {
    matches!(&button.data, ButtonKind::NonLink { custom_id, .. } if ButtonAction::of_id(custom_id).as_ref() == Some(action))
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

fn has_button(message: &Message, action: &ButtonAction) -> bool {
    ids_in(message)
        .into_iter()
        .any(|id| ButtonAction::of_id(id).as_ref() == Some(action))
}
