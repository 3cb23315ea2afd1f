//! Saved encounters. Like presets they are their owner's notes and no part of play, until one is started.

use std::sync::Arc;

use super::Play;
use crate::answer::{Refusal, Value};
use crate::character::{LoadedCharacter, Sheet};
use crate::notation::{Names, name_key, tidy};
use crate::odds::Meter;
use crate::odds::limits::Limit;
use crate::request::{Caller, as_enemy, free_name, means_everyone};
use crate::store::RequestError;
use crate::table::ENEMIES;

/// Of one user in one channel. As many fit autocomplete.
const ENCOUNTERS: Limit = Limit::new("encounters", 0, 25);
const NAME_LENGTH: Limit = Limit::new("encounter-name", 1, 30);

fn unknown(name: &str) -> RequestError {
    text!("encounter-unknown", name = Value::clipped(name, 30)).into()
}

impl Play {
    pub async fn saved_sheets(
        &self,
        caller: &Caller,
        name: &str,
    ) -> Result<Vec<Sheet>, RequestError> {
        let saved = self.store.encounter(caller, name).await?;
        if saved.is_empty() {
            return Err(unknown(name));
        }
        Ok(saved.into_iter().map(|enemy| enemy.sheet).collect())
    }

    /// As they would enter a fight.
    pub async fn saved_enemies(
        &self,
        caller: &Caller,
        name: &str,
    ) -> Result<Vec<Arc<LoadedCharacter>>, RequestError> {
        self.as_enemies(caller, self.saved_sheets(caller, name).await?)
            .await
    }

    async fn as_enemies(
        &self,
        caller: &Caller,
        sheets: Vec<Sheet>,
    ) -> Result<Vec<Arc<LoadedCharacter>>, RequestError> {
        let load = move |meter: &Meter| {
            sheets
                .into_iter()
                .map(|sheet| as_enemy(0, sheet, meter).map(Arc::new))
                .collect::<Result<_, Refusal>>()
        };
        Ok(self.work(caller, load).await??)
    }

    pub async fn save_enemies(
        &self,
        caller: &Caller,
        name: &str,
        mut sheets: Vec<Sheet>,
    ) -> Result<(), RequestError> {
        let name = tidy(name);
        NAME_LENGTH
            .check_count(name.chars().count())
            .map_err(Refusal::from)?;
        let saved = self.store.encounter(caller, &name).await?;
        let others = self.store.encounter_names(caller).await?.len();
        ENCOUNTERS
            .check_count(others + usize::from(saved.is_empty()))
            .map_err(Refusal::from)?;
        ENEMIES
            .check_count(saved.len() + sheets.len())
            .map_err(Refusal::from)?;
        let mut taken: Vec<_> = saved
            .iter()
            .map(|enemy| name_key(&enemy.sheet.name))
            .collect();
        for sheet in &mut sheets {
            sheet.name = free_name(&sheet.name, &taken);
            taken.push(name_key(&sheet.name));
        }
        // One that couldn't enter a fight is refused now, and not on the night.
        self.as_enemies(caller, sheets.clone()).await?;
        self.store.add_to_encounter(caller, &name, &sheets).await
    }

    /// One enemy of it, or else all. A manager who has none of that name deletes other users', unseen.
    pub async fn delete_saved(
        &self,
        caller: &Caller,
        name: &str,
        enemy: Option<&str>,
    ) -> Result<usize, RequestError> {
        let mut saved = self.store.encounter(caller, name).await?;
        if saved.is_empty() && caller.is_manager && enemy.is_none() && !name.trim().is_empty() {
            let wanted = Some(name).filter(|name| !means_everyone(name));
            return match self.store.remove_others_encounters(caller, wanted).await? {
                0 => Err(unknown(name)),
                count => Ok(count as usize),
            };
        }
        if saved.is_empty() {
            return Err(unknown(name));
        }
        if let Some(wanted) = enemy {
            let names = Names::new(saved.iter().map(|each| each.sheet.name.as_str()));
            let all = Value::list(
                saved
                    .iter()
                    .map(|each| Value::clipped(&each.sheet.name, 16)),
            );
            let position = names.find(wanted.trim()).ok_or_else(|| {
                text!(
                    "fighter-unknown",
                    name = Value::clipped(wanted, 40),
                    names = all
                )
            })?;
            saved = vec![saved.swap_remove(position)];
        }
        let count = saved.len();
        self.store.remove_saved_enemies(caller, saved).await?;
        Ok(count)
    }
}
