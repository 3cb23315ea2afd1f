//! Adding up what a user or a server has stored, and refusing a write that would pass their bound.

use super::database::{Lock, Pooled};
use super::error::RequestError;
use super::handle::Store;
use super::room::{Owner, SERVERS_MEGABYTES, USERS_MEGABYTES};
use crate::request::Id;

/// Each row counts 200 bytes for its keys and its indexes.
const OF_USER: &str = "SELECT CAST(COALESCE(SUM(bytes + 200), 0) AS BIGINT) FROM (
    SELECT octet_length(reply) + COALESCE(octet_length(changes), 0) AS bytes FROM events WHERE user_id = $1
    UNION ALL SELECT octet_length(change) FROM character_changes WHERE user_id = $1
    UNION ALL SELECT octet_length(entry) FROM session_entries WHERE user_id = $1
    UNION ALL SELECT octet_length(state) FROM panels WHERE user_id = $1
    UNION ALL SELECT octet_length(state) FROM fights WHERE user_id = $1
    UNION ALL SELECT octet_length(COALESCE(stat_block, formula)) FROM party_members WHERE user_id = $1
    UNION ALL SELECT octet_length(sheet) FROM saved_enemies WHERE user_id = $1
    UNION ALL SELECT octet_length(buttons) FROM long_buttons WHERE user_id = $1
    UNION ALL SELECT octet_length(message) FROM private_replies WHERE user_id = $1) AS stored";

/// An event's changes are in `character_changes` too, so they count twice.
const OF_SERVER: &str = "SELECT CAST(COALESCE(SUM(bytes + 200), 0) AS BIGINT) FROM (
    SELECT octet_length(reply) + 2 * COALESCE(octet_length(changes), 0) AS bytes FROM events WHERE guild_id = $1
    UNION ALL SELECT octet_length(entry) FROM sessions
        JOIN session_entries ON session_entries.channel_id = sessions.channel_id AND session = sessions.number WHERE guild_id = $1
    UNION ALL SELECT octet_length(state) FROM panels WHERE guild_id = $1
    UNION ALL SELECT octet_length(state) FROM fights WHERE guild_id = $1
    UNION ALL SELECT octet_length(COALESCE(stat_block, formula)) FROM party_members WHERE guild_id = $1
    UNION ALL SELECT octet_length(sheet) FROM saved_enemies WHERE guild_id = $1
    UNION ALL SELECT octet_length(buttons) FROM long_buttons WHERE guild_id = $1
    UNION ALL SELECT octet_length(message) FROM private_replies WHERE guild_id = $1) AS stored";

impl Store {
    /// Refuses a write of this many bytes that would pass the user's bound or the server's.
    pub async fn require_room(
        &self,
        user: Id,
        guild: Option<Id>,
        bytes: usize,
    ) -> Result<(), RequestError> {
        if !self.has_room(Owner::User(user), bytes as i64).await {
            return Err(text!("storage-full-user", megabytes = USERS_MEGABYTES as usize).into());
        }
        if let Some(guild) = guild
            && !self.has_room(Owner::Server(guild), bytes as i64).await
        {
            return Err(text!(
                "storage-full-server",
                megabytes = SERVERS_MEGABYTES as usize
            )
            .into());
        }
        Ok(())
    }

    async fn has_room(&self, owner: Owner, bytes: i64) -> bool {
        if let Some(has_room) = self.room.take(owner, bytes) {
            return has_room;
        }
        match self.stored_bytes(owner).await {
            Ok(stored) => self.room.settle(owner, stored + bytes),
            Err(_) => true,
        }
    }

    pub async fn stored_bytes(&self, owner: Owner) -> Result<i64, RequestError> {
        let (query, id, lock) = match owner {
            Owner::User(id) => (OF_USER, id, Lock::User(id)),
            Owner::Server(id) => (OF_SERVER, id, Lock::Server(id)),
        };
        let read = async |mut connection: Pooled| {
            sqlx::query_scalar(query)
                .bind(id)
                .fetch_one(&mut *connection)
                .await
        };
        self.database.read_in_turn(lock, read).await
    }
}
