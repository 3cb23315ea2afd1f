//! What each button does.

use serde::Deserialize;
use serde_json::Value as Json;
use serenity::all::{
    ButtonStyle, ComponentInteraction, ComponentInteractionDataKind, CreateButton,
};

use super::button::{Button, Click, Verb};
use super::card::{Card, File};
use super::commands::{character, forget, preset, rows};
use super::gateway::PressedMessage;
use super::invocation::{Failure, Invocation};
use super::reply::{Extent, Showing};
use crate::odds::Meter;
use crate::render::csv;
use crate::request::{Id, Order, Request, Stamp};
use crate::table::{CharacterCommand, Command, Delivery, PartyCommand};
use crate::view::Tap;

fn unreadable() -> Failure {
    text!("unreadable-button").into()
}

/// A click, with the message that it was made on.
struct Clicked<'a> {
    invocation: &'a Invocation,
    message: &'a PressedMessage,
    /// The user whom the message was made for.
    owner: Id,
}

fn read(id: &str, message: &PressedMessage) -> Option<Click> {
    // Only a question relies on the rest of its message.
    let alone = Click::of_id(id).filter(|click| !matches!(click.button, Button::Question(..)));
    alone.or_else(|| Click::read(id, &message.button_ids(), message.footer()))
}

/// What was clicked or picked, once a menu's option or a stored button has been looked up.
async fn resolve(
    invocation: &Invocation,
    interaction: &ComponentInteraction,
    message: &PressedMessage,
) -> Result<Click, Failure> {
    let mut click = read(&interaction.data.custom_id, message).ok_or_else(unreadable)?;
    if let Button::Menu(_) = click.button {
        click = picked(interaction)
            .and_then(Click::of_id)
            .ok_or_else(unreadable)?;
    }
    if let Button::Stored { key, position } = click.button {
        let stored = invocation
            .store()
            .long_buttons(key, invocation.caller.user)
            .await?;
        click = stored
            .get(position)
            .and_then(|id| Click::of_id(id))
            .ok_or_else(unreadable)?;
    }
    Ok(click)
}

pub async fn handle(
    invocation: &Invocation,
    interaction: &ComponentInteraction,
) -> Result<(), Failure> {
    let message = invocation.message.as_ref().ok_or_else(unreadable)?;
    let Click { owner, button } = resolve(invocation, interaction, message).await?;
    if owner != invocation.caller.user && button.needs_owner() {
        return Err(text!("not-your-button").into());
    }
    let clicked = Clicked {
        invocation,
        message,
        owner,
    };
    match button {
        Button::Question(verb, request) => clicked.question(verb, request).await,
        Button::Play(Tap::Press(press)) if let Some(values) = picks_of_its_own(interaction) => {
            invocation
                .run(Command::Press {
                    press,
                    answers: Some(values.to_vec()),
                })
                .await
        }
        Button::ShowToGm { roll, gm } => {
            let is_gm = gm.map_or(invocation.caller.is_manager, |gm| {
                gm == invocation.caller.user
            });
            if !is_gm && !clicked.is_own() {
                return Err(text!("secret-is-for-gm").into());
            }
            invocation.show_private_reply(roll, owner).await
        }
        Button::Play(tap) => clicked.tap(tap).await,
        Button::Use(id) => {
            invocation
                .run(Command::Character(CharacterCommand::Use(Some(id))))
                .await
        }
        Button::Join(id) => {
            invocation
                .run(Command::Party(PartyCommand::Join(Some(id))))
                .await
        }
        Button::FetchAgain(id) => character::fetch_again(invocation, id).await,
        Button::Growth(session) => invocation.show_growth(session).await,
        Button::Recap(session) => invocation.show_earlier_recap(session).await,
        Button::SessionFile { session, skipped } => {
            invocation.send_session_file(session, skipped).await
        }
        Button::ShowPrivate(line) => invocation.show_private_reply(line, owner).await,
        Button::PickTopic => {
            // What one reader asks to see leaves a public message as it is.
            let delivery = if message.is_private {
                Delivery::Update
            } else {
                Delivery::Private
            };
            invocation
                .show_help(picked(interaction).ok_or_else(unreadable)?, delivery)
                .await
        }
        Button::PostTopic(topic) => invocation.show_help(&topic, Delivery::Public).await,
        Button::Presets { page } => preset::show_page(invocation, page, Delivery::Update).await,
        Button::GiveRows(mut wanted) => {
            // Anyone may give the rows, but not roll in another's place.
            wanted.unfinished = wanted.unfinished.filter(|_| clicked.is_own());
            rows::open_form(invocation, wanted).await
        }
        Button::ForgetUser => forget::erase_user(invocation).await,
        Button::ForgetServer => forget::erase_server(invocation).await,
        Button::Cancel => {
            invocation
                .tell(&[text!("cancelled")], Delivery::Update)
                .await
        }
        Button::Menu(_) | Button::Stored { .. } | Button::Dialog(_) => Err(unreadable()),
    }
}

impl Clicked<'_> {
    fn is_own(&self) -> bool {
        self.owner == self.invocation.caller.user
    }

    async fn question(&self, verb: Verb, request: Request) -> Result<(), Failure> {
        let Self {
            invocation,
            message,
            owner,
        } = *self;
        let is_private = message.is_private;
        if let Verb::Choose(stamp, once) = verb {
            if self.is_own() {
                return invocation
                    .run(Command::Choose {
                        request,
                        stamp,
                        once,
                        is_private,
                    })
                    .await;
            }
            let order = offered_to_another(invocation, request, stamp, owner).await?;
            return invocation
                .run(Command::Do {
                    order,
                    owner,
                    is_private,
                })
                .await;
        }
        let mut request = as_asked_by(invocation, request, owner).await?;
        let mut showing = Showing::new(is_private || !self.is_own());
        match verb {
            Verb::Step { name, by } => {
                request = request.stepped(&name, by);
                showing.is_update = self.is_own();
                // A message that shows what is behind More goes on doing so.
                if !self.has_more_button() {
                    showing.extent = Extent::Whole;
                }
            }
            Verb::More => {
                showing = Showing {
                    is_update: is_private,
                    extent: Extent::Whole,
                    ..Showing::new(true)
                }
            }
            Verb::Post => showing = Showing::new(false),
            Verb::Csv => return send_sheet(invocation, request).await,
            Verb::Ask | Verb::Choose(..) => {}
        }
        invocation.answer(request, showing).await
    }

    fn has_more_button(&self) -> bool {
        let mut clicks = self
            .message
            .button_ids()
            .into_iter()
            .filter_map(|id| read(id, self.message));
        clicks.any(|click| matches!(click.button, Button::Question(Verb::More, _)))
    }

    /// The GM is fixed now, so that nobody can become it afterwards to look.
    async fn show_gm(&self) -> Result<(), Failure> {
        let Self {
            invocation,
            message,
            ..
        } = *self;
        let copy = Card {
            rows: Vec::new(),
            ..copy_of(message).ok_or_else(unreadable)?
        };
        let gm = invocation
            .play()
            .look(&invocation.caller, |seen| seen.named_gm())
            .await?;
        let cover = invocation.notice(&text!(
            "secret-shown-to-gm",
            name = invocation.caller.name.as_str()
        ));
        let show = Button::ShowToGm {
            roll: invocation.caller.command,
            gm,
        };
        invocation
            .send_behind_button(&copy, cover, &text!("button-look-as-gm"), &show)
            .await
    }

    async fn tap(&self, tap: Tap) -> Result<(), Failure> {
        let Self {
            invocation,
            message,
            owner,
        } = *self;
        let is_private = message.is_private;
        let tap = match tap {
            Tap::Ask(request) => return self.question(Verb::Ask, request).await,
            Tap::Reveal => {
                return invocation
                    .send(copy_of(message).ok_or_else(unreadable)?, Delivery::Public)
                    .await;
            }
            Tap::ShowGm => return self.show_gm().await,
            Tap::GoAhead { id, command } => return invocation.run_anyway(id, *command).await,
            Tap::Do { in_public, order } if !self.is_own() => Tap::Do {
                in_public,
                order: for_presser(invocation, owner, order)?,
            },
            other => other,
        };
        let command = tap.into_command(owner, is_private).ok_or_else(unreadable)?;
        invocation.run(command).await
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
    let owners = invocation.context_for(&request, owner).await?;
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
    let owners = invocation.context_for(&request, owner).await?;
    let find = move |meter: &Meter| request.answer(&owners, meter).ok()?.offered(stamp).cloned();
    let order = invocation
        .work(find)
        .await?
        .ok_or_else(|| text!("not-your-question"))?;
    for_presser(invocation, owner, order)
}

fn for_presser(invocation: &Invocation, owner: Id, order: Order) -> Result<Order, Failure> {
    let theirs = invocation.character.as_ref();
    Ok(order.for_presser(owner, theirs.map(|who| who.character.id))?)
}

/// What was picked in a menu that is one press, and whose options are its answers.
fn picks_of_its_own(interaction: &ComponentInteraction) -> Option<&[String]> {
    let is_of_buttons = Click::of_id(&interaction.data.custom_id)
        .is_some_and(|click| matches!(click.button, Button::Menu(_)));
    match &interaction.data.kind {
        ComponentInteractionDataKind::StringSelect { values } if !is_of_buttons => Some(values),
        _ => None,
    }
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
        .context_for(&request, invocation.caller.user)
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
fn copy_of(message: &PressedMessage) -> Option<Card> {
    let embed = Some(message.embed()).filter(|embed| embed.is_object())?;
    let text = |value: &Json| value.as_str().unwrap_or_default().to_owned();
    let mut card = Card {
        author: text(&embed["author"]["name"]),
        title: text(&embed["title"]),
        body: text(&embed["description"]),
        footnotes: vec![message.footer().to_owned()],
        colour: embed["color"]
            .as_u64()
            .and_then(|colour| colour.try_into().ok()),
        ..Card::default()
    };
    for row in message.rows_of_buttons() {
        let mut kept = Vec::new();
        for button in row {
            let id = text(&button["custom_id"]);
            if Click::of_id(&id).is_some_and(|click| {
                matches!(click.button, Button::Play(Tap::Reveal | Tap::ShowGm))
            }) {
                continue;
            }
            let style = ButtonStyle::deserialize(&button["style"]).ok()?;
            kept.push(
                CreateButton::new(id)
                    .label(text(&button["label"]))
                    .style(style)
                    .disabled(button["disabled"] == true),
            );
        }
        card.rows.push(kept);
    }
    Some(card)
}
