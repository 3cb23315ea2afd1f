//! What a question is answered with. It is read through the caches, and nothing is locked.

use std::sync::Arc;

use super::handle::Play;
use crate::character::{CharacterRef, LoadedCharacter};
use crate::request::{Caller, Cues, Id, Place, ReadContext, Settings};
use crate::store::{Freshness, PRESETS, RequestError};
use crate::table::{Command, FightCommand, Situation, Visible};

impl Play {
    /// As they stand in the caller's channel, and in its fight. `None` for one who is deleted.
    pub async fn character(
        &self,
        caller: &Caller,
        who: CharacterRef,
    ) -> Result<Option<Arc<LoadedCharacter>>, RequestError> {
        let (stored, table) = tokio::try_join!(
            self.store.character(who),
            self.store.table(caller.place, Freshness::Cached)
        )?;
        let in_fight = table.fight.as_ref().and_then(|fight| fight.state_of(who));
        Ok(stored.map(|stored| stored.in_channel(&caller.settings.options, in_fight)))
    }

    pub async fn character_in_use(
        &self,
        caller: &Caller,
    ) -> Result<Option<Arc<LoadedCharacter>>, RequestError> {
        match self.store.roster(caller.user).await?.in_use(caller.place) {
            Some(listed) => self.character(caller, caller.own(listed.id)).await,
            None => Ok(None),
        }
    }

    pub async fn presets(&self, user: Id) -> Result<Option<Arc<LoadedCharacter>>, RequestError> {
        if !self.store.roster(user).await?.has_presets {
            return Ok(None);
        }
        self.store
            .character(CharacterRef { user, id: PRESETS })
            .await
    }

    /// Gives `look` the party and the fight, as the caller may know them. It runs on an async thread, so it must be quick.
    pub async fn look<T>(
        &self,
        caller: &Caller,
        look: impl FnOnce(&Visible) -> T,
    ) -> Result<T, RequestError> {
        // That command needs all of the table, and nothing else.
        let whole_table = Command::Fight(FightCommand::Show { is_private: true });
        let situation = Situation::of(
            &self.load(caller, &whole_table, Freshness::Cached).await?,
            caller,
        );
        Ok(look(&Visible::to_caller(
            &situation,
            caller,
            &caller.meter(),
        )))
    }

    /// While the database is away, there are none.
    pub async fn cues(&self, caller: &Caller) -> Cues {
        let table = self.store.table(caller.place, Freshness::Cached).await;
        let possible = table
            .map(|table| table.possible_cues(caller.user))
            .unwrap_or_default();
        if possible.enemies.is_empty() {
            return possible;
        }
        self.look(caller, |seen| seen.cues(caller.user))
            .await
            .unwrap_or_default()
    }

    /// What a writer's lines of chat are read with, from memory alone. `None` if any of it would take a read.
    pub fn known_context(&self, user: Id, place: Place, settings: Settings) -> Option<ReadContext> {
        let roster = self.store.known_roster(user)?;
        let known = |id| {
            Some(
                self.store
                    .known_character(CharacterRef { user, id })?
                    .loaded,
            )
        };
        let mut context = ReadContext {
            settings,
            cues: self
                .store
                .known_table(place)
                .map(|table| table.possible_cues(user))
                .unwrap_or_default(),
            ..ReadContext::default()
        };
        if let Some(listed) = roster.in_use(place) {
            context.character = Some(known(listed.id)?);
        }
        if roster.has_presets {
            context.presets = Some(known(PRESETS)?);
        }
        Some(context)
    }
}
