//! Play for one person with no bot: the terminal, and the games' tests. Its store lives in memory.

use super::{Caller, ImportFor, Play, Played, Surroundings, Task, Trigger};
use crate::character::{Character, Sheet};
use crate::odds::ScriptedDice;
use crate::render::Language;
use crate::store::{IN_MEMORY, Id, Place, RequestError, Settings, Store};
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};
use tokio::runtime::{Builder, Runtime};

pub struct Solo {
    play: Play,
    caller: Caller,
    commands: Id,
    // Last, so that the store is dropped while it still runs.
    runtime: Runtime,
}

impl Solo {
    pub fn new(
        character: Option<&Character>,
        settings: Settings,
        language: Language,
    ) -> Result<Self, RequestError> {
        let internal = |error: &dyn fmt::Display| RequestError::Internal(error.to_string());
        let runtime = Builder::new_current_thread()
            .enable_time()
            .build()
            .map_err(|error| internal(&error))?;
        let caller = Caller {
            settings,
            ..Caller::new(1, Place::default(), language)
        };
        let play = runtime.block_on(async {
            let play = Play::new(Store::new(IN_MEMORY).map_err(|error| internal(&error))?);
            if let Some(character) = character {
                play.store
                    .migrate()
                    .await
                    .map_err(|error| internal(&error))?;
                play.import(
                    &caller,
                    0,
                    Sheet::clone(&character.sheet),
                    Some(character.values.clone()),
                    ImportFor::ItsName,
                )
                .await?;
            }
            Ok::<_, RequestError>(play)
        })?;
        Ok(Self {
            play,
            caller,
            commands: 0,
            runtime,
        })
    }

    /// With the character as they now stand.
    pub fn surroundings(&self) -> Surroundings {
        let character = self
            .runtime
            .block_on(self.play.character_in_use(&self.caller))
            .unwrap_or_default();
        Surroundings {
            settings: self.caller.settings.clone(),
            character,
            ..Surroundings::default()
        }
    }

    /// `faces` stand in for random dice, and must be exactly those that it throws.
    pub fn execute(&mut self, task: Task, faces: Option<&[i32]>) -> Result<Played, RequestError> {
        self.commands += 1;
        let is_button = task.header().stamp.is_some() || matches!(task, Task::Offer { .. });
        let trigger = if is_button {
            Trigger::Button {
                owner: self.caller.user,
            }
        } else {
            Trigger::Command(self.commands)
        };
        let script = faces.map(|faces| Arc::new(Mutex::new(ScriptedDice::new(faces))));
        self.play.scripted_dice = script.clone().map(|script| script as _);
        let played =
            self.runtime
                .block_on(self.play.execute(&self.caller, trigger, task, false))?;
        if let Some(script) = script {
            script
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .finish()?;
        }
        Ok(played)
    }
}

impl Drop for Solo {
    fn drop(&mut self) {
        self.runtime.block_on(self.play.store.close());
    }
}
