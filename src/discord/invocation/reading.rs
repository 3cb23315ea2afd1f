//! Reading what a user typed, with their presets and the channel's game.

use super::{Failure, Invocation};
use crate::answer::Refusal;
use crate::games::CATALOG;
use crate::notation::{Dialect, Library, Parsed, Reader};
use std::sync::Arc;

impl Invocation {
    pub fn dialect(&self) -> Dialect {
        CATALOG.dialect(self.settings.game.as_deref())
    }

    pub async fn library(&self) -> Result<Arc<Library>, Failure> {
        self.bot
            .store
            .library(self.user)
            .await
            .map_err(Failure::not_read)
    }

    /// Runs `read`, which reads `texts`. The user's presets are fetched only if one of those needs them.
    pub async fn read<T>(
        &self,
        texts: &[&str],
        read: impl Fn(Reader) -> Parsed<T>,
    ) -> Result<T, Failure> {
        let dialect = self.dialect();
        let alone = || read(Reader::new(&Library::default(), dialect));
        if texts
            .iter()
            .all(|text| Reader::needs_no_library(text, dialect))
        {
            return Ok(alone()?);
        }
        match self.library().await {
            Ok(library) => Ok(read(Reader::new(&library, dialect))?),
            Err(_) => alone().map_err(|mistake| {
                Refusal::from(mistake)
                    .with(text!("presets-unavailable"))
                    .into()
            }),
        }
    }
}
