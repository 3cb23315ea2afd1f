//! Play for one person with no bot: the terminal, and the games' tests. Its store lives in memory.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::runtime::{Builder, Runtime};

use super::handle::Play;
use super::run::Played;
use crate::answer::Language;
use crate::character::{Character, Sheet};
use crate::odds::ScriptedDice;
use crate::request::{Caller, Id, Place, ReadContext, Settings};
use crate::store::{IN_MEMORY, RequestError, Store};
use crate::table::{CharacterCommand, Command, ImportFor};

pub struct Solo {
    play: Play,
    caller: Caller,
    // Last, so that the store is dropped while it still runs.
    runtime: Runtime,
}

impl Solo {
    pub const USER: Id = 1;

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
            ..Caller::new(Self::USER, Place::default(), language)
        };
        let play = runtime.block_on(async {
            let play = Play::new(Store::new(IN_MEMORY).map_err(|error| internal(&error))?);
            if let Some(character) = character {
                play.store
                    .migrate()
                    .await
                    .map_err(|error| internal(&error))?;
                let import = CharacterCommand::Import {
                    sheet: Box::new(Sheet::clone(&character.sheet)),
                    state: Some(character.state.clone()),
                    target: ImportFor::ItsName,
                };
                play.play(&caller, Command::Character(import)).await?;
            }
            Ok::<_, RequestError>(play)
        })?;
        Ok(Self {
            play,
            caller,
            runtime,
        })
    }

    /// With the character as they now stand.
    pub fn read_context(&self) -> ReadContext {
        let character = self
            .runtime
            .block_on(self.play.character_in_use(&self.caller))
            .unwrap_or_default();
        ReadContext {
            settings: self.caller.settings.clone(),
            character,
            ..ReadContext::default()
        }
    }

    /// `faces` stand in for random dice, and must be exactly those that it throws.
    pub fn play(
        &mut self,
        command: Command,
        faces: Option<&[i32]>,
    ) -> Result<Played, RequestError> {
        match self.try_playing(command.clone(), faces) {
            // Plain dice need no tables, so none were made. Only with them does a refusal give its real cause.
            Err(RequestError::NotRead) => {
                let migrated = self.runtime.block_on(self.play.store.migrate());
                migrated.map_err(|error| RequestError::Internal(error.to_string()))?;
                self.try_playing(command, faces)
            }
            played => played,
        }
    }

    fn try_playing(
        &mut self,
        command: Command,
        faces: Option<&[i32]>,
    ) -> Result<Played, RequestError> {
        let script = faces.map(|faces| Arc::new(Mutex::new(ScriptedDice::new(faces))));
        self.play.scripted_dice = script.clone().map(|script| script as _);
        let played = self
            .runtime
            .block_on(self.play.play(&self.caller.again(), command))?;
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
