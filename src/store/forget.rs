//! Erasing all that is stored about a user or a server.

use std::time::Duration;

use sqlx::AnyConnection;

use super::database::{Lock, Transaction};
use super::error::RequestError;
use super::handle::Store;
use super::json::decoded;
use super::table_write::save_fight;
use crate::request::Id;
use crate::table::Fight;

enum Whose {
    User,
    Server,
}

/// Deletes the fights that the user runs, and takes them out of the others.
async fn leave_fights(connection: &mut AnyConnection, user: Id) -> sqlx::Result<()> {
    let query =
        sqlx::query_as("SELECT channel_id, guild_id, state FROM fights WHERE users LIKE $1");
    let rows: Vec<(Id, Option<Id>, String)> = query
        .bind(format!("%,{user},%"))
        .fetch_all(&mut *connection)
        .await?;
    for (channel, guild, state) in rows {
        let mut fight: Fight = decoded(&state)?;
        fight.forget(user);
        let left = Some(&fight).filter(|fight| fight.gm != user);
        save_fight(channel, guild, left)?.run(connection).await?;
    }
    Ok(())
}

/// The id of a direct message's channel would tell whose it was.
async fn drop_empty_tables(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let statement = "DELETE FROM table_revisions WHERE guild_id IS NULL AND channel_id NOT IN (
        SELECT channel_id FROM party_members UNION SELECT channel_id FROM fights UNION SELECT channel_id FROM sessions)";
    sqlx::query(statement).execute(connection).await.map(drop)
}

impl Store {
    pub async fn forget_user(&self, user: Id) -> Result<(), RequestError> {
        let statements = [
            // So that a command which has read their tables already can't write them back.
            "UPDATE table_revisions SET revision = revision + 1 WHERE channel_id IN (SELECT channel_id FROM party_members WHERE user_id = $1
                UNION SELECT channel_id FROM fights WHERE users LIKE '%,' || CAST($1 AS TEXT) || ',%')",
            "DELETE FROM characters WHERE user_id = $1",
            "DELETE FROM characters_in_use WHERE user_id = $1",
            "DELETE FROM events WHERE user_id = $1",
            // Another player's reply names the characters that it changed.
            "DELETE FROM events WHERE (user_id, id) IN (SELECT user_id, event_id FROM character_changes WHERE owner_id = $1)",
            "DELETE FROM events WHERE users LIKE '%,' || CAST($1 AS TEXT) || ',%'",
            "DELETE FROM long_buttons WHERE user_id = $1",
            "DELETE FROM party_members WHERE user_id = $1",
            "DELETE FROM saved_enemies WHERE user_id = $1",
            "DELETE FROM settings WHERE user_id = $1",
            "DELETE FROM book_rows WHERE user_id = $1 AND guild_id = 0",
            "UPDATE book_rows SET user_id = NULL WHERE user_id = $1",
            "DELETE FROM random_tables WHERE user_id = $1",
            "DELETE FROM session_entries WHERE user_id = $1",
            "DELETE FROM private_replies WHERE user_id = $1",
            "DELETE FROM sessions WHERE user_id = $1 AND guild_id IS NULL",
            "UPDATE sessions SET user_id = NULL, is_confirmed = 0 WHERE user_id = $1",
            "DELETE FROM panels WHERE users LIKE '%,' || CAST($1 AS TEXT) || ',%'",
        ];
        let result = self.erase(&statements, Whose::User, user).await;

        self.rosters.outdate(&user);
        self.characters.outdate_where(|who| who.user == user);
        self.settings.outdate_where(|place| place.guild.is_none());
        result
    }

    pub async fn forget_server(&self, guild: Id) -> Result<(), RequestError> {
        let statements = [
            "DELETE FROM characters_in_use WHERE guild_id = $1",
            "DELETE FROM party_members WHERE guild_id = $1",
            "DELETE FROM saved_enemies WHERE guild_id = $1",
            "DELETE FROM settings WHERE guild_id = $1",
            "DELETE FROM book_rows WHERE guild_id = $1",
            "DELETE FROM random_tables WHERE guild_id = $1",
            "DELETE FROM events WHERE guild_id = $1",
            "DELETE FROM panels WHERE guild_id = $1",
            "DELETE FROM private_replies WHERE guild_id = $1",
            "DELETE FROM sessions WHERE guild_id = $1",
            "DELETE FROM fights WHERE guild_id = $1",
            "DELETE FROM long_buttons WHERE guild_id = $1",
            "DELETE FROM table_revisions WHERE guild_id = $1",
        ];
        let result = self.erase(&statements, Whose::Server, guild).await;
        self.rosters.outdate_all();
        self.settings
            .outdate_where(|place| place.guild == Some(guild));
        result
    }

    async fn erase(
        &self,
        statements: &[&'static str],
        whose: Whose,
        id: Id,
    ) -> Result<(), RequestError> {
        let write = async move |mut transaction: Transaction| {
            for &statement in statements {
                sqlx::query(statement)
                    .bind(id)
                    .execute(&mut *transaction)
                    .await?;
            }
            if let Whose::User = whose {
                leave_fights(&mut transaction, id).await?;
                drop_empty_tables(&mut transaction).await?;
            }
            Ok(transaction.commit().await?)
        };
        let result = self.database.write(&[Lock::Erasure(id)], write).await;
        self.libraries.outdate_all();
        self.tables.outdate_all();
        self.panels.outdate_all();
        self.room.reopen();
        if let Some(emptying) = self.database.empty_log() {
            // Unless another process is reading, the log is empty before the user is told.
            drop(tokio::time::timeout(Duration::from_millis(500), emptying).await);
        }
        result
    }
}
