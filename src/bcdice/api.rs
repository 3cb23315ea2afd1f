//! What the bot asks of BCDice-API, and what it remembers of the answers. Nothing of it is stored.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use reqwest::Url;
use serde::Deserialize;

use super::http::{ApiFault, Http, PATIENCE};
use crate::action::RemoteRoll;
use crate::answer::Tone;
use crate::notation::{BookRows, read_number};
use crate::request::{Remote, RemoteSystem};

const LIST_LIFETIME: Duration = Duration::from_secs(3600);
/// After a failure, what nobody has asked for by name waits this long before it tries again.
const REST: Duration = Duration::from_secs(30);
/// More than are played at once. A cache that is full starts again.
const MOST_SYSTEMS: usize = 100;
const LONGEST_ID: usize = 80;

#[derive(Clone, Deserialize)]
pub struct ListedSystem {
    pub id: String,
    pub name: String,
    /// Its name in hiragana.
    #[serde(default)]
    pub sort_key: String,
}

#[derive(Deserialize)]
struct SystemList {
    game_system: Vec<ListedSystem>,
}

#[derive(Deserialize)]
struct SystemInfo {
    name: String,
    command_pattern: String,
    help_message: String,
}

#[derive(Deserialize)]
struct RollReply {
    text: String,
    secret: bool,
    success: bool,
    failure: bool,
    fumble: bool,
    rands: Vec<Rand>,
}

#[derive(Deserialize)]
struct Rand {
    value: i32,
}

#[derive(Default)]
struct Memory {
    list: Option<(Instant, Arc<[ListedSystem]>)>,
    systems: Arc<HashMap<String, Arc<RemoteSystem>>>,
    rows: Arc<BookRows>,
    failed_at: Option<Instant>,
}

pub struct BcdiceApi {
    http: Http,
    memory: Mutex<Memory>,
    /// Many who want the list fetch it once.
    listing: tokio::sync::Mutex<()>,
}

/// To more than 200 dice BCDice answers as if none were thrown, with a total of 0.
fn has_too_many_dice(command: &str, reply: &RollReply) -> bool {
    let mut counts = command
        .split_inclusive(|c: char| !c.is_ascii_digit())
        .filter_map(|piece| read_number(piece.strip_suffix(|c: char| c.is_ascii_alphabetic())?));
    reply.rands.is_empty() && counts.any(|count| count > 200)
}

impl BcdiceApi {
    pub fn new(base: Url) -> reqwest::Result<Self> {
        Ok(Self {
            http: Http::new(base)?,
            memory: Mutex::default(),
            listing: tokio::sync::Mutex::default(),
        })
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn noting<T>(&self, result: Result<T, ApiFault>) -> Result<T, ApiFault> {
        self.memory().failed_at = result.is_err().then(Instant::now);
        result
    }

    /// From memory alone.
    pub fn known(&self) -> Remote {
        let memory = self.memory();
        Remote {
            systems: Arc::clone(&memory.systems),
            is_away: memory.failed_at.is_some_and(|at| at.elapsed() < REST),
            ..Remote::default()
        }
    }

    /// The same for the rows of the power table.
    pub fn known_rows(&self) -> Arc<BookRows> {
        Arc::clone(&self.memory().rows)
    }

    /// Even one that is due to be fetched again.
    pub fn known_list(&self) -> Option<Arc<[ListedSystem]>> {
        self.memory()
            .list
            .as_ref()
            .map(|(_, list)| Arc::clone(list))
    }

    pub async fn list(&self) -> Result<Arc<[ListedSystem]>, ApiFault> {
        let listed = tokio::time::timeout(PATIENCE, self.list_in_turn()).await;
        listed
            .unwrap_or_else(|_| self.noting(Err(ApiFault::Silent)))
            .or_else(|fault| self.known_list().ok_or(fault))
    }

    async fn list_in_turn(&self) -> Result<Arc<[ListedSystem]>, ApiFault> {
        let _turn = self.listing.lock().await;
        let known = self.memory().list.clone();
        if let Some((_, list)) = known.filter(|(at, _)| at.elapsed() < LIST_LIFETIME) {
            return Ok(list);
        }
        let SystemList { mut game_system } = self.noting(self.http.get(&[]).await)?;
        game_system.retain(|system| {
            (1..=LONGEST_ID).contains(&system.id.len()) && !system.name.trim().is_empty()
        });
        let list: Arc<[_]> = game_system.into();
        self.memory().list = Some((Instant::now(), Arc::clone(&list)));
        Ok(list)
    }

    pub async fn system(&self, id: &str) -> Result<Arc<RemoteSystem>, ApiFault> {
        if let Some(known) = self.memory().systems.get(id) {
            return Ok(Arc::clone(known));
        }
        let read = |info: SystemInfo| {
            RemoteSystem::new(info.name, info.help_message, &info.command_pattern)
                .ok_or(ApiFault::Nonsense)
        };
        let system = Arc::new(self.noting(self.http.get(&[id]).await.and_then(read))?);
        let mut memory = self.memory();
        let systems = Arc::make_mut(&mut memory.systems);
        if systems.len() >= MOST_SYSTEMS {
            systems.clear();
        }
        systems.insert(id.to_owned(), Arc::clone(&system));
        Ok(system)
    }

    /// `None` where it threw no dice, since there were too many.
    pub async fn roll(&self, system: &str, command: &str) -> Result<Option<RemoteRoll>, ApiFault> {
        let reply: RollReply = self.http.roll(system, command).await?;
        if reply.text.trim().is_empty() {
            return Err(ApiFault::Nonsense);
        }
        Ok((!has_too_many_dice(command, &reply)).then(|| RemoteRoll {
            tone: match reply {
                RollReply { success: true, .. } => Tone::Good,
                RollReply { failure: true, .. } | RollReply { fumble: true, .. } => Tone::Bad,
                _ => Tone::Neutral,
            },
            faces: reply
                .rands
                .iter()
                .take(200)
                .map(|rand| rand.value)
                .collect(),
            is_secret: reply.secret,
            text: reply.text,
        }))
    }

    /// Adds a row to `known_rows`. With no critical and its throw given, a roll on the power table is one of its values.
    pub async fn fetch_row(&self, system: &str, number: i32) -> Result<(), ApiFault> {
        let value_at = async |throw| {
            let reply: RollReply = self
                .http
                .roll(system, &format!("K{number}@13${throw}"))
                .await?;
            let value = reply.text.rsplit('＞').next().and_then(read_number);
            value
                .map(|value| value.to_string())
                .ok_or(ApiFault::Nonsense)
        };
        let values = try_join_all((3..=12).map(value_at)).await?;
        let row =
            BookRows::read(&values.join(" "), Some(number)).map_err(|_| ApiFault::Nonsense)?;
        Arc::make_mut(&mut self.memory().rows).0.extend(row.0);
        Ok(())
    }
}
