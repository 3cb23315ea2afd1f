//! Reading what a user typed, with their character, their presets and the channel's game.

use super::{Failure, Invocation};
use crate::answer::Refusal;
use crate::games::CATALOG;
use crate::notation::{Dialect, Library, Reader};
use crate::odds::Meter;
use std::sync::Arc;

/// The work that may be done on an async thread, in a meter's units.
const AT_A_GLANCE: u64 = 20_000;

impl Invocation {
    /// The channel's game, or else the character's.
    pub fn dialect(&self) -> Dialect {
        let characters = self
            .playing
            .as_ref()
            .map(|who| who.character.sheet.game.as_str());
        CATALOG.dialect(self.settings.game.as_deref().or(characters))
    }

    pub async fn library(&self) -> Result<Arc<Library>, Failure> {
        self.bot
            .store
            .library(self.user)
            .await
            .map_err(Failure::not_read)
    }

    /// Runs `read`, which reads `texts`. The user's presets are fetched only if one of those needs them.
    pub async fn read<T: Send + 'static>(
        &self,
        texts: &[&str],
        read: impl FnOnce(Reader) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Failure> {
        let dialect = self.dialect();
        if reads_at_a_glance(texts, dialect) {
            return Ok(read(Reader::new(
                &Library::default(),
                dialect,
                &Meter::for_question(),
            ))?);
        }
        self.read_on_worker(read).await
    }

    pub async fn read_on_worker<T: Send + 'static>(
        &self,
        read: impl FnOnce(Reader) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Failure> {
        let library = self.library().await.ok();
        let is_missing = library.is_none();
        let dialect = self.dialect();
        let playing = self.playing.clone();
        let job = move |meter: &Meter| {
            let library = library.unwrap_or_default();
            read(Reader::new(&library, dialect, meter).lent_by(playing.as_deref()))
        };
        match self.work(job).await? {
            Err(refusal) if is_missing => Err(refusal.with(text!("presets-unavailable")).into()),
            read => Ok(read?),
        }
    }
}

/// Usual checks are read in a microsecond, which is less than it takes to reach a worker.
fn reads_at_a_glance(texts: &[&str], dialect: Dialect) -> bool {
    let empty = Library::default();
    let meter = Meter::new(AT_A_GLANCE);
    texts
        .iter()
        .all(|text| Reader::new(&empty, dialect, &meter).needs_no_library(text))
}
