//! Finding the character that an invocation is about.

use super::{Failure, Invocation};
use crate::answer::Request;
use crate::character::{CharacterId, Playing};
use crate::store::{Id, StoreError};
use std::sync::Arc;

impl Invocation {
    pub(super) async fn character_in_use(&self) -> Result<Option<Arc<Playing>>, StoreError> {
        let store = &self.bot.store;
        match store.roster(self.user).await?.in_use(self.place) {
            Some(listed) => store.character(self.user, listed.id).await,
            None => Ok(None),
        }
    }

    /// For a command that can do nothing without one.
    pub async fn own_character(&self) -> Result<Arc<Playing>, Failure> {
        if let Some(who) = &self.playing {
            return Ok(Arc::clone(who));
        }
        // Tells a database that is away from a player who has no character.
        self.bot
            .store
            .roster(self.user)
            .await
            .map_err(Failure::not_read)?;
        Err(text!("character-needed").into())
    }

    /// As they stand in this channel. `None` for one who is deleted.
    pub async fn character(
        &self,
        user: Id,
        id: CharacterId,
    ) -> Result<Option<Arc<Playing>>, Failure> {
        let found = self
            .bot
            .store
            .character(user, id)
            .await
            .map_err(Failure::not_read)?;
        Ok(found.map(|who| who.remembering(&self.settings.options)))
    }

    /// A button goes on meaning the character that it was made for, whoever is in use by now.
    pub async fn character_for(&self, request: &Request) -> Result<Option<Arc<Playing>>, Failure> {
        let Some(cast) = request.cast else {
            return Ok(None);
        };
        if let Some(who) = self
            .playing
            .as_ref()
            .filter(|who| who.character.id == cast.character)
        {
            return Ok(Some(Arc::clone(who)));
        }
        let found = self.character(self.user, cast.character).await?;
        if found.is_none() && request.is_personal() {
            return Err(text!("character-gone").into());
        }
        Ok(found)
    }
}
