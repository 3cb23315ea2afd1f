//! The way back to whoever asked.

use futures_util::future::BoxFuture;

use serde_json::{Value as Json, json};

use super::context::{Acknowledged, Invocation, ReplyTo};
use super::failure::Failure;
use crate::answer::Text;
use crate::discord::api::ApiError;
use crate::discord::button::{Button, RowsWanted};
use crate::discord::card::{Card, button};
use crate::discord::panel_messages::Handle;
use crate::notation::MissingRows;
use crate::request::{Caller, EventId, Id};
use crate::table::Delivery;
use crate::view::Tap;

/// Discord's kinds of interaction response.
#[derive(Clone, Copy)]
pub enum Callback {
    Message = 4,
    Deferred = 5,
    DeferredUpdate = 6,
    Update = 7,
    Dialog = 9,
}

impl Invocation {
    pub async fn respond(&self, kind: Callback, data: Json) -> Result<(), Failure> {
        let response = json!({ "type": kind as u8, "data": data });
        self.bot
            .api
            .respond(self.address()?, &response, &[])
            .await
            .map_err(Failure::Undelivered)
    }

    /// Buys time for a private reply.
    pub async fn defer(&self) -> Result<(), Failure> {
        self.defer_as(Delivery::Private).await
    }

    pub async fn defer_as(&self, delivery: Delivery) -> Result<(), Failure> {
        let flags = if delivery == Delivery::Private {
            Card::PRIVATE
        } else {
            0
        };
        self.respond(Callback::Deferred, json!({ "flags": flags }))
            .await?;
        self.acknowledged.get_or_init(|| Acknowledged::Sent);
        Ok(())
    }

    /// Tells Discord that a press has arrived, and shows nothing yet.
    pub async fn acknowledge_press(&self) -> Result<(), Failure> {
        if !self.is_acknowledged() {
            let response = json!({ "type": Callback::DeferredUpdate as u8 });
            self.bot
                .api
                .respond(self.address()?, &response, &[])
                .await
                .map_err(Failure::Undelivered)?;
            self.acknowledged.get_or_init(|| Acknowledged::Press);
        }
        Ok(())
    }

    pub fn is_acknowledged(&self) -> bool {
        self.acknowledged.get().is_some()
    }

    /// Boxed, since it is awaited in many places, and each would take its own share of the stack.
    pub fn send(&self, card: Card, delivery: Delivery) -> BoxFuture<'_, Result<(), Failure>> {
        Box::pin(self.send_with_or_without_chart(card, delivery))
    }

    /// If Discord refuses the chart, the answer goes without it.
    async fn send_with_or_without_chart(
        &self,
        mut card: Card,
        delivery: Delivery,
    ) -> Result<(), Failure> {
        self.store_long_buttons(&card).await;
        if delivery == Delivery::Private && self.is_overheard() {
            return self
                .send_for_caller_alone(&card, self.notice(&text!("chat-private")))
                .await;
        }
        let unseen = self.mention_unseen(&mut card, delivery).await;
        let mut sent = self.send_once(&card, delivery).await;
        if sent.as_ref().is_err_and(ApiError::is_about_content) && card.chart.take().is_some() {
            metrics::counter!("saiyomi_charts_dropped_total").increment(1);
            sent = self.send_once(&card, delivery).await;
        }
        if let (Some(event), Ok(())) = (unseen, &sent) {
            drop(self.play().mark_seen(&self.caller, event).await);
        }
        sent.map_err(Failure::Undelivered)
    }

    /// Whether the channel sees every reply.
    pub fn is_overheard(&self) -> bool {
        matches!(self.reply_to, ReplyTo::Chat(_)) && self.caller.place.guild.is_some()
    }

    async fn send_for_caller_alone(&self, card: &Card, cover: Card) -> Result<(), Failure> {
        let show = Button::ShowPrivate(self.caller.command);
        self.send_behind_button(card, cover, &text!("button-show-private"), &show)
            .await
    }

    /// Keeps `card` under the command's id, and posts `cover` with the button that shows it.
    pub async fn send_behind_button(
        &self,
        card: &Card,
        mut cover: Card,
        label: &Text,
        show: &Button,
    ) -> Result<(), Failure> {
        let Caller {
            user,
            place,
            language,
            ..
        } = self.caller;
        let (message, _) = Card {
            chart: None,
            file: None,
            ..card.clone()
        }
        .message();
        self.store()
            .save_private_reply(self.caller.command, user, place, message.to_string())
            .await?;
        cover
            .rows
            .push(vec![button(label, show.id(user), language)]);
        self.send_once(&cover, Delivery::Public)
            .await
            .map_err(Failure::Undelivered)
    }

    pub async fn show_private_reply(&self, id: Id, owner: Id) -> Result<(), Failure> {
        let stored = self.store().private_reply(id, owner).await?;
        let mut message: Json = stored
            .and_then(|json| serde_json::from_str(&json).ok())
            .ok_or_else(|| text!("chat-private-gone"))?;
        message["flags"] = Card::PRIVATE.into();
        self.respond(Callback::Message, message).await
    }

    /// In chat its words are public, as the line that it refuses was. Its buttons may name what is private, and are not.
    pub async fn send_refusal(&self, card: Card) -> Result<(), Failure> {
        if !self.is_overheard() {
            self.send(card, Delivery::Private).await
        } else if card.rows.is_empty() {
            self.send(card, Delivery::Public).await
        } else {
            self.store_long_buttons(&card).await;
            self.send_for_caller_alone(&card, Card::notice(card.body.clone()))
                .await
        }
    }

    /// For the reply to something that is stored: the player never pays for what they weren't shown.
    pub async fn send_result(
        &self,
        card: Card,
        delivery: Delivery,
        event: Option<EventId>,
    ) -> Result<(), Failure> {
        let sent = self.send(card, delivery).await;
        if let (Some(event), Err(failure)) = (event, &sent) {
            // The store has logged any failure.
            drop(
                self.play()
                    .lose_reply(&self.caller, event, failure.lost())
                    .await,
            );
        }
        sent
    }

    /// Adds a result of the user's that may not have been shown.
    async fn mention_unseen(&self, card: &mut Card, delivery: Delivery) -> Option<EventId> {
        let Caller { user, language, .. } = self.caller;
        if delivery == Delivery::Update {
            return None;
        }
        let (event, reply) = self
            .play()
            .unseen(
                &self.caller,
                delivery == Delivery::Private && !card.may_be_revealed,
            )
            .await?;
        let warning = language.markdown().say(&text!("unseen-change"));
        card.body = format!("{warning} {}\n\n{}", reply.in_brief(), card.body);
        if reply.undo.is_some() {
            let id = Button::Play(Tap::Undo(event)).id(user);
            card.rows
                .push(vec![button(&text!("button-undo-unseen"), id, language)]);
        }
        Some(event)
    }

    /// If they can't be stored, they say to ask again.
    pub(super) async fn store_long_buttons(&self, card: &Card) {
        let (packed, Caller { user, place, .. }) = (&card.packed, &self.caller);
        if !packed.stored.is_empty() {
            drop(
                self.store()
                    .save_long_buttons(packed.key, *user, *place, &packed.stored)
                    .await,
            );
        }
    }

    pub(super) async fn send_once(&self, card: &Card, delivery: Delivery) -> Result<(), ApiError> {
        let (mut message, files) = card.message();
        let address = match &self.reply_to {
            ReplyTo::Interaction(address) => address,
            ReplyTo::Chat(line) => {
                // A line may have two replies: its result, and its panel afresh.
                let nonce = self.caller.command ^ Id::from(card.panel.is_some());
                let id = self
                    .bot
                    .posts
                    .reply(&self.bot.api, line, nonce, message, &files)
                    .await?;
                self.note_panel(card, id, Handle::Post(line.channel));
                return Ok(());
            }
        };
        let api = &self.bot.api;
        let acknowledged = self.acknowledged.get();
        if acknowledged == Some(&Acknowledged::Sent) {
            return api.edit_response(address, &message, &files).await;
        }
        if delivery == Delivery::Private {
            message["flags"] = Card::PRIVATE.into();
        }
        let kind = match (acknowledged, delivery) {
            (Some(_), Delivery::Update) => {
                return api.edit_response(address, &message, &files).await;
            }
            (Some(_), Delivery::Public | Delivery::Private) => {
                let id = api.follow_up(address, &message, &files).await?;
                self.note_panel(card, id, Handle::FollowUp(address.clone()));
                return Ok(());
            }
            (None, Delivery::Update) => Callback::Update,
            (None, Delivery::Public | Delivery::Private) => Callback::Message,
        };
        let mut response = json!({ "type": kind as u8 });
        response["data"] = message;
        if !(card.must_be_seen || card.panel.is_some()) || delivery != Delivery::Public {
            return api.respond(address, &response, &files).await;
        }
        let receipt = api.respond_and_ask(address, &response, &files).await?;
        if !receipt.is_private {
            self.note_panel(card, receipt.message, Handle::Original(address.clone()));
        } else if card.must_be_seen {
            // So that the apology takes its place.
            self.acknowledged.get_or_init(|| Acknowledged::Sent);
            return Err(ApiError::ForcedPrivate);
        }
        Ok(())
    }

    pub fn notice(&self, line: &Text) -> Card {
        Card::notice(self.caller.language.markdown().say(line))
    }

    pub async fn tell(&self, lines: &[Text], delivery: Delivery) -> Result<(), Failure> {
        self.send(
            Card::notice(self.caller.language.markdown().lines(lines)),
            delivery,
        )
        .await
    }

    pub async fn apologise(&self, failure: Failure) {
        let mut missing_rows = None;
        let lines = match failure {
            Failure::Request(error) => {
                let refusal = error.into_refusal();
                missing_rows = refusal.missing_rows();
                refusal.0
            }
            Failure::TooFast => vec![text!("too-fast")],
            Failure::Expired | Failure::Undelivered(ApiError::Withheld) => return,
            Failure::Undelivered(ApiError::ForcedPrivate) => vec![text!("forced-private")],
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
        };
        let mut card = Card::notice(self.caller.language.markdown().lines(&lines));
        if let Some(MissingRows(mut numbers)) = missing_rows {
            // As many as an id has room for. The next refusal asks for the rest.
            numbers.truncate(20);
            let id = Button::GiveRows(RowsWanted {
                numbers,
                unfinished: None,
            })
            .id(self.caller.user);
            card.rows.push(vec![button(
                &text!("button-give-rows"),
                id,
                self.caller.language,
            )]);
        }
        if let Err(Failure::Undelivered(error)) = self.send_refusal(card).await {
            tracing::warn!(kind = self.kind, "a refusal was not delivered: {error}");
        }
    }
}
