//! Each user's presets and variables.

use super::cache::Weighed;
use super::database::{Lock, Transaction};
use super::rows::{Field, aside, execute_with_rows};
use super::{Id, Store, StoreError};
use crate::notation::{Library, Origin, Preset, Variable, Vintage, name_key};
use sqlx::AnyConnection;
use std::collections::HashMap;
use std::sync::Arc;

/// A preset's or a variable's, which the first column tells apart.
type Row = (String, String, String, Option<String>, Option<i64>);

async fn load(connection: &mut AnyConnection, user: Id) -> sqlx::Result<Vec<Row>> {
    let query = "SELECT 'preset', name, formula, game, vintage FROM presets WHERE user_id = $1
        UNION ALL SELECT 'variable', name, formula, NULL, NULL FROM variables WHERE user_id = $1";
    sqlx::query_as(query).bind(user).fetch_all(connection).await
}

fn library_of(rows: Vec<Row>) -> Library {
    let mut library = Library::default();
    for (kind, name, formula, game, vintage) in rows {
        if kind == "variable" {
            library.variables.set(Variable {
                name,
                value: formula,
            });
            continue;
        }
        let origin = game.zip(vintage).map(|(game, vintage)| Origin {
            game,
            vintage: Vintage(vintage as u8),
        });
        library.add(Preset {
            name,
            check: formula,
            origin,
        });
    }
    library
}

/// What must be written to one table.
#[derive(Default)]
struct Difference {
    removed: Vec<Vec<Field>>,
    written: Vec<Vec<Field>>,
}

impl Difference {
    /// `fields` gives an entry's columns after its name.
    fn between<T: PartialEq>(
        user: Id,
        before: HashMap<&str, &T>,
        after: HashMap<&str, &T>,
        fields: impl Fn(&T) -> Vec<Field>,
    ) -> Self {
        let key = |name: &str| vec![user.into(), name_key(name).as_str().into()];
        let mut difference = Self::default();
        for name in before.keys() {
            if !after.contains_key(name) {
                difference.removed.push(key(name));
            }
        }
        for (&name, entry) in &after {
            if before.get(name) != Some(entry) {
                let mut row = key(name);
                row.push(name.into());
                row.extend(fields(entry));
                difference.written.push(row);
            }
        }
        difference
    }

    fn of_presets(user: Id, before: &Library, after: &Library) -> Self {
        let [before, after] = [before, after].map(|library| {
            library
                .presets()
                .map(|preset| (preset.name.as_str(), preset))
                .collect()
        });
        Self::between(user, before, after, |preset: &Preset| {
            let origin = preset.origin.as_ref();
            vec![
                preset.check.as_str().into(),
                Field::Text(origin.map(|origin| origin.game.clone())),
                Field::Number(origin.map(|origin| origin.vintage.0.into())),
            ]
        })
    }

    fn of_variables(user: Id, before: &Library, after: &Library) -> Self {
        let [before, after] = [before, after].map(|library| {
            library
                .variables
                .iter()
                .map(|variable| (variable.name.as_str(), variable))
                .collect()
        });
        Self::between(user, before, after, |variable: &Variable| {
            vec![variable.value.as_str().into()]
        })
    }
}

async fn save(
    connection: &mut AnyConnection,
    presets: Difference,
    variables: Difference,
) -> sqlx::Result<()> {
    execute_with_rows(
        connection,
        "DELETE FROM presets WHERE (user_id, name_key) IN (VALUES",
        ")",
        presets.removed,
    )
    .await?;
    execute_with_rows(
        connection,
        "DELETE FROM variables WHERE (user_id, name_key) IN (VALUES",
        ")",
        variables.removed,
    )
    .await?;
    let insert = "INSERT INTO presets (user_id, name_key, name, formula, game, vintage) VALUES";
    let or_update = " ON CONFLICT (user_id, name_key) DO UPDATE
        SET formula = excluded.formula, game = excluded.game, vintage = excluded.vintage";
    execute_with_rows(connection, insert, or_update, presets.written).await?;
    let insert = "INSERT INTO variables (user_id, name_key, name, formula) VALUES";
    let or_update = " ON CONFLICT (user_id, name_key) DO UPDATE SET formula = excluded.formula";
    execute_with_rows(connection, insert, or_update, variables.written).await
}

impl Store {
    pub async fn library(&self, user: Id) -> Result<Arc<Library>, StoreError> {
        self.libraries
            .get_or_read(user, self.read_library(user))
            .await
    }

    async fn read_library(&self, user: Id) -> Result<Weighed<Arc<Library>>, StoreError> {
        let rows = self
            .database
            .read(|mut connection| async move { load(&mut connection, user).await })
            .await?;
        let library = Arc::new(if rows.is_empty() {
            Library::default()
        } else {
            aside(|| library_of(rows)).await?
        });
        // With its keys and its maps, a library takes some times its text.
        let bytes = 4 * library.bytes();
        Ok(Weighed {
            value: library,
            bytes,
        })
    }

    /// Stores all that `edit` does, or nothing if it refuses.
    pub async fn edit_library<T: Send + 'static, E: Send + 'static>(
        &self,
        user: Id,
        edit: impl FnOnce(&mut Library) -> Result<T, E> + Send + 'static,
    ) -> Result<Result<T, E>, StoreError> {
        let edited = move |rows| {
            let before = library_of(rows);
            let mut after = before.clone();
            let told = edit(&mut after)?;
            Ok((
                told,
                Difference::of_presets(user, &before, &after),
                Difference::of_variables(user, &before, &after),
            ))
        };
        let write = async move |mut transaction: Transaction| {
            let rows = load(&mut transaction, user).await?;
            let (told, presets, variables) = match aside(|| edited(rows)).await? {
                Ok(edited) => edited,
                Err(refusal) => return Ok(Err(refusal)),
            };
            save(&mut transaction, presets, variables).await?;
            transaction.commit().await?;
            Ok(Ok(told))
        };
        let result = self.database.write(Lock::User(user), write).await;
        self.libraries.outdate(&user);
        result
    }
}
