//! Fetching from BCDice-API what a command was refused for lack of. No turn and no lock is held meanwhile, so
//! nothing else waits for it.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};

use super::handle::Play;
use crate::action::{Fetched, RollsWanted, Wanted};
use crate::answer::{Refusal, Value};
use crate::bcdice::{ApiFault, BcdiceApi};
use crate::catalog::Game;
use crate::declared::Declaration;
use crate::games::CATALOG;
use crate::notation::MissingRows;
use crate::odds::limits::{DICE, OutOfRange};
use crate::request::{Caller, Remote, Settings};

/// What is left of a caller's time for deciding and replying.
const FOR_THE_REPLY: Duration = Duration::from_millis(700);
/// Each is ten requests.
const ROWS_AT_ONCE: usize = 3;
/// Of the channels that have heard that such rolls have no odds. A set that is full starts again.
const MOST_TOLD: usize = 20_000;

/// For a player, of something of this system's that wasn't fetched.
pub fn explain(fault: ApiFault, system: &str) -> Refusal {
    match fault {
        ApiFault::Silent => Wanted::System(system.to_owned()).into(),
        ApiFault::Nonsense => text!("remote-nonsense").into(),
        ApiFault::Unsupported => {
            text!("remote-no-system", system = Value::clipped(system, 50)).into()
        }
    }
}

async fn in_time<T>(
    caller: &Caller,
    fetch: impl Future<Output = Result<T, ApiFault>>,
) -> Result<T, ApiFault> {
    let latest = caller
        .deadline
        .checked_sub(FOR_THE_REPLY)
        .unwrap_or(caller.deadline);
    tokio::time::timeout_at(latest.into(), fetch)
        .await
        .unwrap_or(Err(ApiFault::Silent))
}

/// The group's own rows come before BCDice's.
fn add_rows(settings: &mut Settings, api: &BcdiceApi) {
    let mut rows = api.known_rows();
    if rows.0.is_empty() {
        return;
    }
    if !settings.library.rows.0.is_empty() {
        Arc::make_mut(&mut rows).0.extend(&settings.library.rows.0);
    }
    settings.library.rows = rows;
}

/// `refusal` asks the group for them, which it still does if they can't be fetched.
async fn fetch_rows(
    api: &BcdiceApi,
    numbers: Vec<i32>,
    refusal: Refusal,
    caller: &mut Caller,
) -> Result<(), Refusal> {
    let needs_rows = |game: &&&Game| game.declaration.is_some_and(Declaration::needs_rows);
    let Some(game) = CATALOG.games().iter().find(needs_rows) else {
        return Err(refusal);
    };
    let rows = stream::iter(numbers).map(|number| api.fetch_row(game.name(), number));
    let all = rows.buffer_unordered(ROWS_AT_ONCE).try_collect::<()>();
    if in_time(caller, all).await.is_err() {
        return Err(refusal.with(text!("remote-rows-not-read")));
    }
    add_rows(&mut caller.settings, api);
    Ok(())
}

impl Play {
    /// With what is known of BCDice-API. It is asked nothing.
    pub fn with_remote(&self, mut settings: Settings) -> Settings {
        if let Some(api) = &self.bcdice {
            settings.remote = Some(api.known());
            add_rows(&mut settings, api);
        }
        settings
    }

    /// Gives the caller what `refusal` asks for, so that they can try again. Otherwise gives the refusal to show.
    pub async fn fetch_for(&self, refusal: Refusal, caller: &mut Caller) -> Result<(), Refusal> {
        let (Some(api), Some(mut remote)) = (&self.bcdice, caller.settings.remote.clone()) else {
            return Err(refusal);
        };
        if let Some(MissingRows(numbers)) = refusal.missing_rows() {
            return fetch_rows(api, numbers, refusal, caller).await;
        }
        match Wanted::by(&refusal) {
            Some(Wanted::System(_)) if remote.has_failed => return Err(refusal),
            Some(Wanted::System(id)) => match in_time(caller, api.system(&id)).await {
                Ok(system) => drop(Arc::make_mut(&mut remote.systems).insert(id, system)),
                // Where one of our games is played, the text may only have been a slip.
                Err(ApiFault::Silent) => remote.has_failed = true,
                Err(_) if CATALOG.game_called(&id).is_some() => remote.has_failed = true,
                Err(fault) => return Err(explain(fault, &id)),
            },
            Some(Wanted::Rolls(asked)) => self.fetch_rolls(api, asked, caller, &mut remote).await?,
            None => return Err(refusal),
        }
        caller.settings.remote = Some(remote);
        Ok(())
    }

    /// Each repeat is a request of its own, since BCDice's `x2` tells of no success, and of no secret.
    async fn fetch_rolls(
        &self,
        api: &BcdiceApi,
        asked: RollsWanted,
        caller: &Caller,
        remote: &mut Remote,
    ) -> Result<(), Refusal> {
        // A button's order can't become another.
        if remote.unread.contains(&asked.command) {
            return Err(text!("mistake-not-a-check").into());
        }
        let rolls = (0..asked.repeats).map(|_| api.roll(&asked.system, &asked.command));
        match in_time(caller, try_join_all(rolls)).await {
            Ok(rolls) => {
                let rolls = rolls
                    .into_iter()
                    .collect::<Option<_>>()
                    .ok_or(OutOfRange(DICE))?;
                if self.told_of_no_odds.len() > MOST_TOLD {
                    self.told_of_no_odds.clear();
                }
                let is_first_here = self.told_of_no_odds.insert(caller.place.own());
                remote.fetched.push(Fetched {
                    asked,
                    rolls,
                    is_first_here,
                });
            }
            Err(ApiFault::Unsupported) => remote.unread.push(asked.command),
            Err(fault) => return Err(explain(fault, &asked.system)),
        }
        Ok(())
    }
}
