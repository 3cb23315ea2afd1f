//! What every interaction shares, and the limits that keep one user or a crowd from taking it all.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use dashmap::DashMap;
use governor::{DefaultKeyedRateLimiter, Quota};

use super::panel_messages::PanelMessages;
use super::posts::Posts;
use super::shared_messages::SharedMessages;
use super::{Api, SheetSites};
use crate::catalog::Game;
use crate::character::CharacterRef;
use crate::config::Config;
use crate::games::CATALOG;
use crate::play::Play;
use crate::request::Id;

/// Typing sends a request for nearly every key.
const SUGGESTIONS_PER_COMMAND: u32 = 5;

pub struct Bot {
    pub(super) api: Api,
    pub play: Play,
    /// Those whose commands the host shows.
    pub(super) games: Vec<&'static Game>,
    pub(super) sheet_sites: SheetSites,
    pub(super) commands: RateLimit,
    pub(super) suggestions: RateLimit,
    pub(super) recent: Recent,
    pub(super) posts: Posts,
    /// Whether Discord gives the text of messages that aren't addressed to the bot.
    pub(super) reads_content: Arc<AtomicBool>,
    pub(super) shared_messages: SharedMessages,
    pub(super) panel_messages: PanelMessages,
    /// Only one zip full of portraits is in memory at a time.
    pub(super) large_downloads: tokio::sync::Mutex<()>,
}

/// What each character last rolled, for autocomplete. It is only in memory.
#[derive(Default)]
pub(super) struct Recent(DashMap<CharacterRef, Vec<String>>);

impl Recent {
    pub fn of(&self, who: CharacterRef) -> Vec<String> {
        self.0
            .get(&who)
            .map(|texts| texts.clone())
            .unwrap_or_default()
    }

    pub fn note(&self, who: CharacterRef, text: &str) {
        const MOST_CHARACTERS: usize = 2000;
        const MOST_TEXTS: usize = 4;
        if self.0.len() > MOST_CHARACTERS {
            self.0.clear();
        }
        let mut texts = self.0.entry(who).or_default();
        texts.retain(|earlier| earlier != text);
        texts.insert(0, text.to_owned());
        texts.truncate(MOST_TEXTS);
    }

    pub fn forget(&self, user: Id) {
        self.0.retain(|who, _| who.user != user);
    }
}

impl Bot {
    pub fn new(api: Api, play: Play, sheet_sites: SheetSites, config: &Config) -> Self {
        let per_minute = config.rate_limit_per_minute;
        let mut games = CATALOG.games().to_vec();
        games.retain(|game| config.games.contains(&game.name()));
        Self {
            api,
            games,
            play,
            sheet_sites,
            commands: RateLimit::new(per_minute),
            recent: Recent::default(),
            large_downloads: Default::default(),
            posts: Posts::new(),
            reads_content: Arc::default(),
            shared_messages: SharedMessages::default(),
            panel_messages: PanelMessages::default(),
            suggestions: RateLimit::new(per_minute.saturating_mul(SUGGESTIONS_PER_COMMAND)),
        }
    }
}

/// So many a minute for each user, all of which may come at once.
pub(super) struct RateLimit {
    limiter: Option<DefaultKeyedRateLimiter<Id>>,
    uses: AtomicU32,
}

impl RateLimit {
    fn new(per_minute: u32) -> Self {
        Self {
            limiter: NonZeroU32::new(per_minute)
                .map(|rate| DefaultKeyedRateLimiter::keyed(Quota::per_minute(rate))),
            uses: 0.into(),
        }
    }

    pub fn admits(&self, user: Id) -> bool {
        const SWEEP_EVERY: u32 = 1024;
        let Some(limiter) = &self.limiter else {
            return true;
        };
        if self.uses.fetch_add(1, Relaxed).is_multiple_of(SWEEP_EVERY) {
            limiter.retain_recent();
        }
        limiter.check_key(&user).is_ok()
    }
}
