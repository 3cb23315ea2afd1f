//! Messages that many people press: called checks, attacks and opposed rolls.

use std::sync::Arc;

use super::cache::Weighed;
use super::database::{Pooled, Statement};
use super::error::RequestError;
use super::handle::{Freshness, PanelKey, Store};
use super::json::{decoded, encoded, on_blocking_thread, user_list};
use crate::request::now;
use crate::request::{Id, Place};
use crate::table::Panel;

/// In memory it takes a few times its JSON.
fn weighed(panel: Option<Arc<Panel>>, json_length: usize) -> Weighed<Option<Arc<Panel>>> {
    Weighed {
        value: panel,
        bytes: 3 * json_length,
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
            return Ok(weighed(None, 0));
        };
        match self.panels.known(&key).flatten() {
            Some(known) if i64::from(known.revision) == revision => {
                Ok(weighed(Some(known), state.len()))
            }
            _ => Ok(on_blocking_thread(move || {
                decoded(&state).map(|panel| weighed(Some(Arc::new(panel)), state.len()))
            })
            .await??),
        }
    }
}

/// A panel that is new, changed or gone.
pub(super) struct PanelWrite {
    pub id: Id,
    after: Option<Arc<Panel>>,
    json_length: usize,
}

impl PanelWrite {
    /// Adds to `statements`. `None` if nothing has changed.
    pub fn new(
        place: Place,
        before: Option<&Arc<Panel>>,
        after: Option<&Arc<Panel>>,
        statements: &mut Vec<Statement>,
    ) -> sqlx::Result<Option<Self>> {
        let revision = |panel: Option<&Arc<Panel>>| panel.map(|panel| i64::from(panel.revision));
        let read_at = revision(before);
        let Some(id) = after
            .or(before)
            .map(|panel| panel.id)
            .filter(|_| read_at != revision(after))
        else {
            return Ok(None);
        };
        let guard = |sql| Statement::guard(sql).bind(place.own()).bind(id);
        let Some(panel) = after else {
            statements.push(
                guard("DELETE FROM panels WHERE channel_id = $1 AND id = $2 AND revision = $3")
                    .bind(read_at),
            );
            return Ok(Some(Self {
                id,
                after: None,
                json_length: 0,
            }));
        };
        let state = encoded(&**panel)?;
        let json_length = state.len();
        // Its row is deleted when any of its users is forgotten.
        let saving = |sql| {
            guard(sql)
                .bind(revision(after))
                .bind(user_list(panel.users()))
                .bind(state)
        };
        statements.push(match read_at {
            None => saving("INSERT INTO panels (channel_id, id, revision, users, state, guild_id, made_at, user_id) VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING")
                .bind(place.guild)
                .bind(now()).bind(panel.owner),
            Some(_) => saving("UPDATE panels SET revision = $3, users = $4, state = $5 WHERE channel_id = $1 AND id = $2 AND revision = $6").bind(read_at),
        });
        Ok(Some(Self {
            id,
            after: after.cloned(),
            json_length,
        }))
    }

    pub fn weighed(&self) -> Weighed<Option<Arc<Panel>>> {
        weighed(self.after.clone(), self.json_length)
    }
}
