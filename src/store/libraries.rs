//! Each user's presets and variables.

use super::database::Lock;
use super::{Id, Store, StoreError};
use crate::notation::{Library, Preset, Variable, name_key};
use sqlx::{AnyConnection, AssertSqlSafe};
use std::collections::HashMap;
use std::sync::Arc;

/// Names with their formulas.
type Entries<'a> = HashMap<&'a str, &'a str>;

fn tables(library: &Library) -> [(&'static str, Entries<'_>); 2] {
    [
        (
            "presets",
            library
                .presets()
                .map(|preset| (&*preset.name, &*preset.check))
                .collect(),
        ),
        (
            "variables",
            library
                .variables
                .iter()
                .map(|variable| (&*variable.name, &*variable.value))
                .collect(),
        ),
    ]
}

async fn load(connection: &mut AnyConnection, user: Id) -> sqlx::Result<Library> {
    let query = "SELECT 'preset', name, formula FROM presets WHERE user_id = $1
                 UNION ALL SELECT 'variable', name, formula FROM variables WHERE user_id = $1";
    let rows: Vec<(String, String, String)> = sqlx::query_as(query)
        .bind(user)
        .fetch_all(connection)
        .await?;
    let mut library = Library::default();
    for (kind, name, formula) in rows {
        match kind.as_str() {
            "preset" => drop(library.add(Preset {
                name,
                check: formula,
            })),
            _ => drop(library.variables.set(Variable {
                name,
                value: formula,
            })),
        }
    }
    Ok(library)
}

/// Writes the difference in two statements: a palette must not cost a round trip for each line.
/// Only the table's name and placeholders are put into the SQL.
async fn save(
    connection: &mut AnyConnection,
    user: Id,
    table: &'static str,
    before: &Entries<'_>,
    after: &Entries<'_>,
) -> sqlx::Result<()> {
    let removed: Vec<_> = before
        .iter()
        .filter(|(name, formula)| after.get(*name) != Some(formula))
        .collect();
    if !removed.is_empty() {
        let keys: Vec<_> = (0..removed.len())
            .map(|row| format!("${}", row + 2))
            .collect();
        let sql = format!(
            "DELETE FROM {table} WHERE user_id = $1 AND name_key IN ({})",
            keys.join(",")
        );
        let query = removed.iter().fold(
            sqlx::query(AssertSqlSafe(sql)).bind(user),
            |query, (name, _)| query.bind(name_key(name)),
        );
        query.persistent(false).execute(&mut *connection).await?;
    }
    let added: Vec<_> = after
        .iter()
        .filter(|(name, formula)| before.get(*name) != Some(formula))
        .collect();
    if !added.is_empty() {
        let rows: Vec<_> = (0..added.len())
            .map(|row| format!("($1,${},${},${})", 3 * row + 2, 3 * row + 3, 3 * row + 4))
            .collect();
        let sql = format!(
            "INSERT INTO {table} (user_id, name_key, name, formula) VALUES {}",
            rows.join(",")
        );
        let mut query = sqlx::query(AssertSqlSafe(sql)).bind(user);
        for (name, formula) in added {
            query = query.bind(name_key(name)).bind(*name).bind(*formula);
        }
        query.persistent(false).execute(connection).await?;
    }
    Ok(())
}

impl Store {
    pub async fn library(&self, user: Id) -> Result<Arc<Library>, StoreError> {
        let _turn = self.libraries.turn(user).await;
        if let Some(library) = self.libraries.get(&user) {
            return Ok(library);
        }
        let stamp = self.libraries.stamp();
        let library = Arc::new(
            self.database
                .read(|mut connection| async move { load(&mut connection, user).await })
                .await?,
        );
        // With its keys and its maps, a library takes some times its text.
        self.libraries
            .put(user, stamp, Arc::clone(&library), 4 * library.bytes());
        Ok(library)
    }

    /// Stores all that `edit` does, or nothing if it refuses.
    pub async fn edit_library<T, E>(
        &self,
        user: Id,
        edit: impl FnOnce(&mut Library) -> Result<T, E>,
    ) -> Result<Result<T, E>, StoreError> {
        let written = self
            .database
            .write(Lock::User(user), |mut transaction| async move {
                let before = load(&mut transaction, user).await?;
                let mut after = before.clone();
                let result = edit(&mut after);
                if result.is_ok() {
                    for ((table, before), (_, after)) in tables(&before).iter().zip(&tables(&after))
                    {
                        save(&mut transaction, user, table, before, after).await?;
                    }
                }
                transaction.commit().await.map(|()| result)
            });
        let result = written.await;
        self.libraries.outdate(&user);
        result
    }
}
