//! `/session …`

use super::context::{CommandResult, Context};
use crate::discord::button::ButtonAction;
use crate::discord::card::{Card, ChartImage, File, button};
use crate::discord::invocation::{Delivery, Failure};
use crate::odds::Meter;
use crate::play::{Recap, recap};
use crate::render::csv;
use crate::store::SessionStatus;

#[poise::command(slash_command, subcommands("start", "pause", "end"))]
pub async fn session(_: Context<'_>) -> CommandResult {
    Err(text!("outdated-command").into())
}

#[poise::command(slash_command)]
async fn start(ctx: Context<'_>) -> CommandResult {
    let invocation = ctx.data();
    let said = invocation.play().start_session(&invocation.caller).await?;
    let told = invocation.tell(&[said], Delivery::Public).await;
    // No roll is kept unless the channel has been told.
    if told.as_ref().is_err_and(Failure::was_never_shown) {
        drop(
            invocation
                .play()
                .stop_session(&invocation.caller, SessionStatus::Paused)
                .await,
        );
    }
    told
}

#[poise::command(slash_command)]
async fn pause(ctx: Context<'_>) -> CommandResult {
    let invocation = ctx.data();
    invocation
        .play()
        .stop_session(&invocation.caller, SessionStatus::Paused)
        .await?;
    invocation
        .tell(&[text!("session-paused")], Delivery::Public)
        .await
}

#[poise::command(slash_command)]
async fn end(ctx: Context<'_>) -> CommandResult {
    let (invocation, caller) = (ctx.data(), ctx.data().caller.clone());
    let session = invocation
        .play()
        .stop_session(&caller, SessionStatus::Ended)
        .await?;
    let log = invocation.store().session_log(caller.place).await?;
    let draw = move |meter: &Meter| -> Result<Card, Failure> {
        let Recap {
            session,
            answer,
            page,
            has_growth,
        } = recap(session, &log, &caller, meter)?;
        let contents = csv::write(&answer.detail.sheet(), caller.language)
            .map_err(|error| Failure::internal(format!("a sheet was not written: {error}")))?;
        let mut card = Card {
            file: Some(File {
                name: "session.csv",
                contents,
            }),
            ..Card::of_page(page, answer.tone)
        };
        if caller.settings.compact != Some(true) {
            card.chart = ChartImage::of(&answer, caller.language);
        }
        if has_growth {
            card.rows.push(vec![button(
                &text!("button-growth"),
                ButtonAction::Growth(session).id(0, ""),
                caller.language,
            )]);
        }
        Ok(card)
    };
    invocation
        .send(invocation.work(draw).await??, Delivery::Public)
        .await
}
