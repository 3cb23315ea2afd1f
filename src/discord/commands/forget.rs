//! `/forget`: erasing what is stored, after a confirmation.

use super::context::{Context, Done};
use super::options::{Pickable, Picked};
use super::settings::managed_server;
use crate::discord::button::Action;
use crate::discord::card::Card;
use crate::discord::invocation::{Delivery, Failure, Invocation};
use crate::discord::reply::button;
use serenity::all::ButtonStyle;

enum Whose {
    Mine,
    Servers,
}

impl Pickable for Whose {
    fn all() -> Vec<(Self, &'static str)> {
        vec![(Self::Mine, "me"), (Self::Servers, "server")]
    }
}

#[poise::command(slash_command)]
pub async fn forget(ctx: Context<'_>, scope: Option<Picked<Whose>>) -> Done {
    let invocation = ctx.data();
    let (question, action) = match scope.map_or(Whose::Mine, |picked| picked.0) {
        Whose::Mine => (text!("forget-user"), Action::ForgetUser),
        Whose::Servers => {
            managed_server(invocation).map(|_| (text!("forget-server"), Action::ForgetServer))?
        }
    };
    let make =
        |label, action: Action| button(&label, action.id(invocation.user, ""), invocation.language);
    let row = vec![
        make(text!("button-erase"), action).style(ButtonStyle::Danger),
        make(text!("button-cancel"), Action::Cancel),
    ];
    invocation
        .send(
            Card {
                rows: vec![row],
                ..invocation.notice(&question)
            },
            Delivery::Private,
        )
        .await
}

pub async fn erase_user(invocation: &Invocation) -> Done {
    invocation
        .bot
        .store
        .forget_user(invocation.user)
        .await
        .map_err(Failure::not_saved)?;
    invocation
        .tell(&[text!("forgot-user")], Delivery::Update)
        .await
}

/// The permission is checked again: it may have been taken away since the question.
pub async fn erase_server(invocation: &Invocation) -> Done {
    invocation
        .bot
        .store
        .forget_server(managed_server(invocation)?)
        .await
        .map_err(Failure::not_saved)?;
    invocation
        .tell(&[text!("forgot-server")], Delivery::Update)
        .await
}
