//! Editing a user's presets, which belong to no table and are no part of play.

use std::sync::Arc;

use super::handle::Play;
use crate::answer::Refusal;
use crate::character::{Character, LoadedCharacter, Sheet};
use crate::games::CATALOG;
use crate::notation::Cause;
use crate::request::Caller;
use crate::store::{Freshness, PRESETS, RequestError};

/// Only another process can cause a conflict.
const MOST_TRIES: usize = 8;

/// `None` for a sheet with nothing on it.
fn checked(sheet: Sheet) -> Result<Option<Arc<LoadedCharacter>>, Refusal> {
    sheet.check_limits()?;
    if let Some(name) = sheet.variables.circular() {
        return Err(Cause::CircularVariable(name.to_owned()).into());
    }
    Ok((sheet.bytes() > 0).then(|| Arc::new(CATALOG.load(Character::new(PRESETS, sheet)))))
}

impl Play {
    /// Stores all that `edit` does, or nothing if it refuses or would pass a limit. It runs on the caller's worker, and
    /// again if the presets have changed meanwhile.
    pub async fn edit_presets<T: Send + 'static>(
        &self,
        caller: &Caller,
        edit: impl FnOnce(&mut Sheet) -> Result<T, Refusal> + Clone + Send + 'static,
    ) -> Result<T, RequestError> {
        let turn = self.workers.turn(caller.user, caller.deadline).await?;
        for _ in 0..MOST_TRIES {
            let saved = self
                .store
                .saved_character(caller.own(PRESETS), Freshness::Latest)
                .await;
            let saved = saved.map_err(|_| RequestError::NotSaved)?;
            let (read_at, edit) = (saved.as_ref().map(|saved| saved.revision), edit.clone());
            let job = move || -> Result<_, Refusal> {
                let mut sheet = saved
                    .map(|saved| Sheet::clone(&saved.loaded.character.sheet))
                    .unwrap_or_default();
                Ok((edit(&mut sheet)?, checked(sheet)?))
            };
            let (told, presets) = turn.run(job).await??;
            if self
                .store
                .save_presets(caller.user, presets, read_at)
                .await?
            {
                return Ok(told);
            }
        }
        Err(RequestError::Busy)
    }
}
