//! Messages that many people press: called checks, attacks and opposed rolls.

use std::sync::Arc;

use sqlx::AnyConnection;

use super::cache::Weighed;
use super::clock::now;
use super::database::Pooled;
use super::error::RequestError;
use super::handle::{Freshness, PanelKey, Store};
use super::json::{aside, decoded, encoded, user_list};
use crate::request::{Id, Place};
use crate::table::Panel;

/// In memory it takes a few times its JSON.
fn weighed(panel: Option<Arc<Panel>>, json: &str) -> Weighed<Option<Arc<Panel>>> {
    Weighed {
        value: panel,
        bytes: 3 * json.len(),
    }
}

impl Store {
    pub async fn panel(
        &self,
        place: Place,
        id: Id,
        freshness: Freshness,
    ) -> Result<Option<Arc<Panel>>, RequestError> {
        let key = PanelKey {
            channel: place.own(),
            id,
        };
        freshness.apply(&self.panels, &key);
        self.panels.get_or_read(key, self.read_panel(key)).await
    }

    async fn read_panel(&self, key: PanelKey) -> Result<Weighed<Option<Arc<Panel>>>, RequestError> {
        let read = async |mut connection: Pooled| {
            let query = sqlx::query_as(
                "SELECT revision, state FROM panels WHERE channel_id = $1 AND id = $2",
            );
            query
                .bind(key.channel)
                .bind(key.id)
                .fetch_optional(&mut *connection)
                .await
        };
        let Some((revision, state)): Option<(i64, String)> = self.database.read(read).await? else {
            return Ok(weighed(None, ""));
        };
        match self.panels.known(&key).flatten() {
            Some(known) if i64::from(known.revision) == revision => {
                Ok(weighed(Some(known), &state))
            }
            _ => Ok(aside(move || {
                decoded(&state).map(|panel| weighed(Some(Arc::new(panel)), &state))
            })
            .await??),
        }
    }
}

/// A panel that is new, changed or gone, with its JSON made beforehand.
pub(super) struct PanelWrite {
    pub id: Id,
    /// `None` for one that is new.
    read_at: Option<u32>,
    after: Option<Arc<Panel>>,
    state: String,
}

impl PanelWrite {
    /// `None` if nothing has changed.
    pub fn new(
        before: Option<&Arc<Panel>>,
        after: Option<&Arc<Panel>>,
    ) -> sqlx::Result<Option<Self>> {
        let read_at = before.map(|panel| panel.revision);
        let Some(either) = after
            .or(before)
            .filter(|_| read_at != after.map(|panel| panel.revision))
        else {
            return Ok(None);
        };
        Ok(Some(Self {
            id: either.id,
            read_at,
            after: after.cloned(),
            state: after
                .map(|panel| encoded(&**panel))
                .transpose()?
                .unwrap_or_default(),
        }))
    }

    pub fn weighed(&self) -> Weighed<Option<Arc<Panel>>> {
        weighed(self.after.clone(), &self.state)
    }

    /// False if the panel is no longer as it was read. Its row is deleted when any of its users is forgotten.
    pub async fn write(&self, connection: &mut AnyConnection, place: Place) -> sqlx::Result<bool> {
        let query =
            |statement: &'static str| sqlx::query(statement).bind(place.own()).bind(self.id);
        let saving = |statement, panel: &Panel| {
            query(statement)
                .bind(i64::from(panel.revision))
                .bind(user_list(panel.users()))
                .bind(self.state.clone())
        };
        let read_at = self.read_at.map(i64::from);
        let query = match &self.after {
            None => query("DELETE FROM panels WHERE channel_id = $1 AND id = $2 AND revision = $3").bind(read_at),
            Some(panel) if read_at.is_none() => saving(
                "INSERT INTO panels (channel_id, id, revision, users, state, guild_id, made_at) VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
                panel,
            )
            .bind(place.guild)
            .bind(now()),
            Some(panel) => saving(
                "UPDATE panels SET revision = $3, users = $4, state = $5 WHERE channel_id = $1 AND id = $2 AND revision = $6",
                panel,
            )
            .bind(read_at),
        };
        Ok(query.execute(connection).await?.rows_affected() == 1)
    }
}
