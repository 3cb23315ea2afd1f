//! `/forget`: erasing what is stored, after a confirmation.

use serenity::all::ButtonStyle;

use super::context::{CommandResult, Context};
use super::options::{Pickable, Picked};
use super::settings::managed_server;
use crate::discord::button::Button;
use crate::discord::card::{Card, button};
use crate::discord::invocation::Invocation;
use crate::table::Delivery;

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
pub async fn forget(ctx: Context<'_>, scope: Option<Picked<Whose>>) -> CommandResult {
    let invocation = ctx.data();
    let (question, action) = match scope.map_or(Whose::Mine, |picked| picked.0) {
        Whose::Mine => (text!("forget-user"), Button::ForgetUser),
        Whose::Servers => {
            managed_server(invocation).map(|_| (text!("forget-server"), Button::ForgetServer))?
        }
    };
    let make = |label, action: Button| {
        button(
            &label,
            action.id(invocation.caller.user),
            invocation.caller.language,
        )
    };
    let row = vec![
        make(text!("button-erase"), action).style(ButtonStyle::Danger),
        make(text!("button-cancel"), Button::Cancel),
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

pub async fn erase_user(invocation: &Invocation) -> CommandResult {
    invocation.bot.recent.forget(invocation.caller.user);
    invocation
        .store()
        .forget_user(invocation.caller.user)
        .await?;
    invocation
        .tell(&[text!("forgot-user")], Delivery::Update)
        .await
}

/// The permission is checked again: it may have been taken away since the question.
pub async fn erase_server(invocation: &Invocation) -> CommandResult {
    invocation
        .store()
        .forget_server(managed_server(invocation)?)
        .await?;
    invocation
        .tell(&[text!("forgot-server")], Delivery::Update)
        .await
}
