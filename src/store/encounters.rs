//! Enemies that a GM has saved for later, by the name of their encounter. They belong to one user in one channel.

use super::database::{Lock, Pooled, Transaction};
use super::error::RequestError;
use super::handle::Store;
use super::json::{decoded, encoded, on_blocking_thread};
use crate::character::Sheet;
use crate::notation::name_key;
use crate::request::{Caller, Id};

pub struct SavedEnemy {
    pub sheet: Sheet,
    command: Id,
    position: i64,
}

impl Store {
    /// The names of the caller's, in the order that they were saved.
    pub async fn encounter_names(&self, caller: &Caller) -> Result<Vec<String>, RequestError> {
        let (channel, user) = (caller.place.own(), caller.user);
        let read = async move |mut connection: Pooled| {
            let sql = "SELECT MIN(encounter) FROM saved_enemies WHERE channel_id = $1 AND user_id = $2 GROUP BY encounter_key ORDER BY MIN(command_id)";
            sqlx::query_scalar(sql)
                .bind(channel)
                .bind(user)
                .fetch_all(&mut *connection)
                .await
        };
        self.database.read_in_turn(Lock::User(user), read).await
    }

    /// Empty unless the caller has one of this name.
    pub async fn encounter(
        &self,
        caller: &Caller,
        name: &str,
    ) -> Result<Vec<SavedEnemy>, RequestError> {
        let (channel, user, key) = (caller.place.own(), caller.user, name_key(name));
        let read = async move |mut connection: Pooled| {
            let sql = "SELECT command_id, position, sheet FROM saved_enemies WHERE channel_id = $1 AND user_id = $2 AND encounter_key = $3 ORDER BY command_id, position";
            sqlx::query_as(sql)
                .bind(channel)
                .bind(user)
                .bind(key)
                .fetch_all(&mut *connection)
                .await
        };
        let rows: Vec<(Id, i64, String)> =
            self.database.read_in_turn(Lock::User(user), read).await?;
        let enemy = |(command, position, sheet): (Id, i64, String)| {
            Ok(SavedEnemy {
                sheet: decoded(&sheet)?,
                command,
                position,
            })
        };
        Ok(
            on_blocking_thread(move || rows.into_iter().map(enemy).collect::<sqlx::Result<_>>())
                .await??,
        )
    }

    pub async fn add_to_encounter(
        &self,
        caller: &Caller,
        name: &str,
        sheets: &[Sheet],
    ) -> Result<(), RequestError> {
        let (place, user, command, name) =
            (caller.place, caller.user, caller.command, name.to_owned());
        let sheets = sheets
            .iter()
            .map(encoded)
            .collect::<sqlx::Result<Vec<_>>>()?;
        self.require_room(user, place.guild, sheets.iter().map(String::len).sum())
            .await?;
        let write = async move |mut transaction: Transaction| {
            for (position, sheet) in (0_i64..).zip(sheets) {
                let sql = "INSERT INTO saved_enemies (channel_id, user_id, command_id, position, guild_id, encounter, encounter_key, sheet)
                    VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING";
                let query = sqlx::query(sql)
                    .bind(place.own())
                    .bind(user)
                    .bind(command)
                    .bind(position)
                    .bind(place.guild);
                query
                    .bind(name.clone())
                    .bind(name_key(&name))
                    .bind(sheet)
                    .execute(&mut *transaction)
                    .await?;
            }
            Ok(transaction.commit().await?)
        };
        self.database.write(&[Lock::User(user)], write).await
    }

    pub async fn remove_saved_enemies(
        &self,
        caller: &Caller,
        enemies: Vec<SavedEnemy>,
    ) -> Result<(), RequestError> {
        let (channel, user) = (caller.place.own(), caller.user);
        let write = async move |mut transaction: Transaction| {
            for enemy in enemies {
                let sql = "DELETE FROM saved_enemies WHERE channel_id = $1 AND user_id = $2 AND command_id = $3 AND position = $4";
                sqlx::query(sql)
                    .bind(channel)
                    .bind(user)
                    .bind(enemy.command)
                    .bind(enemy.position)
                    .execute(&mut *transaction)
                    .await?;
            }
            Ok(transaction.commit().await?)
        };
        self.database.write(&[Lock::User(user)], write).await?;
        self.room.reopen();
        Ok(())
    }

    /// For a manager: other users' in the channel, with this name or else all. Gives how many enemies that was.
    pub async fn remove_others_encounters(
        &self,
        caller: &Caller,
        name: Option<&str>,
    ) -> Result<u64, RequestError> {
        let (place, user, key) = (
            caller.place,
            caller.user,
            name.map(name_key).unwrap_or_default(),
        );
        let write = async move |mut transaction: Transaction| {
            let sql = "DELETE FROM saved_enemies WHERE channel_id = $1 AND user_id <> $2 AND (encounter_key = $3 OR $3 = '')";
            let deleted = sqlx::query(sql)
                .bind(place.own())
                .bind(user)
                .bind(key)
                .execute(&mut *transaction)
                .await?;
            transaction.commit().await?;
            Ok(deleted.rows_affected())
        };
        let count = self
            .database
            .write(&[Lock::Channel(place.channel)], write)
            .await?;
        self.room.reopen();
        Ok(count)
    }
}
