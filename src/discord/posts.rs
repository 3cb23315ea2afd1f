//! Posting to a channel, which unlike a reply to an interaction has rate limits and needs permissions.

use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use dashmap::DashMap;
use governor::{DefaultDirectRateLimiter, Quota};
use reqwest::{Response, StatusCode};
use serde_json::{Value as Json, json};
use serenity::all::{ChannelId, CreateAttachment};

use super::api::{Api, ApiError};
use crate::request::Id;
use crate::store::KeyedMutex;

/// A reply that would come later than this is no use, and is not sent.
const PATIENCE: Duration = Duration::from_secs(15);
/// How long a channel that refused the bot is left alone. Discord bans an address that is refused too often.
const DENIAL: Duration = Duration::from_secs(600);
/// Together they stay under Discord's 50 requests a second.
const BURST: NonZeroU32 = NonZeroU32::new(8).unwrap();
const PER_SECOND: NonZeroU32 = NonZeroU32::new(40).unwrap();
/// Stands for every channel.
const GLOBAL: Id = 0;

/// A line of chat that is being answered.
pub struct ChatLine {
    pub channel: Id,
    pub message: Id,
}

pub struct Posts {
    /// By channel, when it next takes a post.
    closed_until: DashMap<Id, Instant>,
    /// By channel that denies Read Message History, until when it gets plain posts in place of replies.
    plain_until: DashMap<Id, Instant>,
    turns: KeyedMutex<Id>,
    pace: DefaultDirectRateLimiter,
}

impl Posts {
    pub fn new() -> Self {
        Self {
            closed_until: DashMap::new(),
            plain_until: DashMap::new(),
            turns: KeyedMutex::new(),
            pace: DefaultDirectRateLimiter::direct(
                Quota::per_second(PER_SECOND).allow_burst(BURST),
            ),
        }
    }

    fn wait_for(&self, channel: Id) -> Duration {
        let opens = [channel, GLOBAL]
            .into_iter()
            .filter_map(|key| Some(*self.closed_until.get(&key)?))
            .max();
        opens.map_or(Duration::ZERO, |opens| {
            opens.saturating_duration_since(Instant::now())
        })
    }

    /// False where a post is sure to fail, so that nothing is rolled for it.
    pub fn is_open(&self, channel: Id) -> bool {
        self.wait_for(channel) < PATIENCE
    }

    fn close(&self, channel: Id, time: Duration) {
        const SWEEP_ABOVE: usize = 1000;
        if self.closed_until.len() > SWEEP_ABOVE {
            self.closed_until.retain(|_, until| *until > Instant::now());
        }
        self.closed_until
            .insert(channel, Instant::now() + time.min(DENIAL));
    }

    pub fn note_failure(&self, channel: Id, error: &ApiError) {
        if error.is_denial() {
            tracing::warn!(
                "a channel refused the bot, so its chat is ignored for ten minutes: {error}"
            );
            self.close(channel, DENIAL);
        } else if let Some(wait) = error.retry_after() {
            self.close(channel, wait);
        }
    }

    /// For when its permissions may have been mended.
    pub fn reopen(&self, channel: Id) {
        self.closed_until.remove(&channel);
        self.plain_until.remove(&channel);
    }

    fn note_limits(&self, channel: Id, response: &Response) {
        let header = |name| response.headers().get(name)?.to_str().ok();
        let seconds = |name| Duration::try_from_secs_f64(header(name)?.parse().ok()?).ok();
        if response.status() == StatusCode::TOO_MANY_REQUESTS
            && let Some(wait) = seconds("retry-after")
        {
            self.close(
                if header("x-ratelimit-global").is_some() {
                    GLOBAL
                } else {
                    channel
                },
                wait,
            );
        } else if header("x-ratelimit-remaining") == Some("0")
            && let Some(wait) = seconds("x-ratelimit-reset-after")
        {
            self.close(channel, wait);
        }
    }

    pub async fn edit(
        &self,
        api: &Api,
        channel: Id,
        id: Id,
        message: &Json,
    ) -> Result<(), ApiError> {
        self.pace.until_ready().await;
        api.edit_post(channel, id, message).await
    }

    /// Discord shows only one post of each `nonce`, however often it is sent.
    pub async fn reply(
        &self,
        api: &Api,
        to: &ChatLine,
        nonce: Id,
        mut message: Json,
        files: &[CreateAttachment],
    ) -> Result<Option<Id>, ApiError> {
        let give_up = Instant::now() + PATIENCE;
        let _turn = self.turns.take(to.channel).await;
        let wait = self.wait_for(to.channel);
        if Instant::now() + wait > give_up {
            return Err(ApiError::Withheld);
        }
        if !wait.is_zero() {
            tokio::time::sleep(wait).await;
        }
        self.pace.until_ready().await;

        message["nonce"] = nonce.to_string().into();
        message["enforce_nonce"] = true.into();
        let post = async |message: &Json| {
            let note_limits = |response: &Response| self.note_limits(to.channel, response);
            api.post(
                ChannelId::new(to.channel as u64),
                message,
                files,
                give_up,
                note_limits,
            )
            .await
        };
        let mut sent = None;
        if self
            .plain_until
            .get(&to.channel)
            .is_none_or(|until| *until < Instant::now())
        {
            let mut reply = message.clone();
            reply["message_reference"] =
                json!({ "message_id": to.message.to_string(), "fail_if_not_exists": false });
            sent = Some(post(&reply).await)
                .filter(|sent| !sent.as_ref().is_err_and(ApiError::forbids_reply));
            if sent.is_none() {
                self.plain_until.retain(|_, until| *until > Instant::now());
                self.plain_until.insert(to.channel, Instant::now() + DENIAL);
            }
        }
        let sent = match sent {
            Some(sent) => sent,
            None => post(&message).await,
        };
        // With a file, it may be only the file that isn't allowed.
        if let Err(error) = &sent
            && (files.is_empty() || !error.is_denial())
        {
            self.note_failure(to.channel, error);
        }
        sent
    }
}
