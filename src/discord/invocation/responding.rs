//! The way back to whoever asked.

use super::{Failure, Invocation};
use crate::answer::{Refusal, Text};
use crate::discord::api::ApiError;
use crate::discord::card::Card;
use serde_json::{Value as Json, json};
use std::sync::atomic::Ordering::Relaxed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Public,
    Private,
    /// In place of the message that was clicked.
    Update,
}

impl Delivery {
    pub fn new(private: bool) -> Self {
        if private { Self::Private } else { Self::Public }
    }
}

/// Discord's kinds of interaction response.
#[derive(Clone, Copy)]
pub enum Callback {
    Message = 4,
    Deferred = 5,
    Update = 7,
    Dialog = 9,
}

impl Invocation {
    pub async fn respond(&self, kind: Callback, data: Json) -> Result<(), Failure> {
        let response = json!({ "type": kind as u8, "data": data });
        self.bot
            .api
            .respond(&self.address, &response, None)
            .await
            .map_err(Failure::Undelivered)
    }

    /// Buys time for a private reply.
    pub async fn defer(&self) -> Result<(), Failure> {
        self.respond(Callback::Deferred, json!({ "flags": Card::PRIVATE }))
            .await?;
        self.deferred.store(true, Relaxed);
        Ok(())
    }

    /// If Discord refuses the chart, the answer goes without it.
    pub async fn send(&self, mut card: Card, delivery: Delivery) -> Result<(), Failure> {
        let mut sent = self.send_once(&card, delivery).await;
        if sent.as_ref().is_err_and(ApiError::is_about_content) && card.chart.take().is_some() {
            metrics::counter!("saiyomi_charts_dropped_total").increment(1);
            sent = self.send_once(&card, delivery).await;
        }
        sent.map_err(Failure::Undelivered)
    }

    async fn send_once(&self, card: &Card, delivery: Delivery) -> Result<(), ApiError> {
        let (mut message, file) = card.message();
        if self.deferred.load(Relaxed) {
            return self
                .bot
                .api
                .edit_response(&self.address, &message, file)
                .await;
        }
        if delivery == Delivery::Private {
            message["flags"] = Card::PRIVATE.into();
        }
        let kind = if delivery == Delivery::Update {
            Callback::Update
        } else {
            Callback::Message
        };
        self.bot
            .api
            .respond(
                &self.address,
                &json!({ "type": kind as u8, "data": message }),
                file,
            )
            .await
    }

    pub fn notice(&self, line: &Text) -> Card {
        Card::notice(self.language.markdown().say(line))
    }

    pub async fn tell(&self, lines: &[Text], delivery: Delivery) -> Result<(), Failure> {
        self.send(
            Card::notice(self.language.markdown().lines(lines)),
            delivery,
        )
        .await
    }

    pub async fn apologise(&self, failure: Failure) {
        let lines = match failure {
            Failure::Refused(Refusal(lines)) => lines,
            Failure::TooFast => vec![text!("too-fast")],
            Failure::Busy => vec![text!("busy")],
            Failure::NotRead => vec![text!("not-read")],
            Failure::NotSaved => vec![text!("not-saved")],
            Failure::NotConfirmed => vec![text!("not-confirmed")],
            Failure::Undelivered(error) if error.is_blocked_by_automod() => {
                vec![text!("blocked-by-automod")]
            }
            Failure::Undelivered(error) => {
                tracing::warn!(kind = self.kind, "a reply was not delivered: {error}");
                if error.is_about_content() {
                    vec![text!("internal-error")]
                } else {
                    return;
                }
            }
            Failure::Internal(detail) => {
                tracing::error!("{detail}");
                vec![text!("internal-error")]
            }
        };
        if let Err(Failure::Undelivered(error)) = self.tell(&lines, Delivery::Private).await {
            tracing::warn!(kind = self.kind, "a refusal was not delivered: {error}");
        }
    }
}
