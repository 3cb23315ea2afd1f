//! Reading what a user typed, with their presets and the channel's game.

use super::{Failure, Invocation};
use crate::answer::Refusal;
use crate::games::CATALOG;
use crate::notation::{Dialect, Library, Parsed, Reader};
use crate::odds::Meter;
use std::sync::Arc;

/// The work that may be done on an async thread, in a meter's units.
const AT_A_GLANCE: u64 = 20_000;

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

    /// Runs `read`, which reads `texts`, on a worker. The user's presets are fetched only if one of those needs them.
    pub async fn read<T: Send + 'static>(
        &self,
        texts: &[&str],
        read: impl FnOnce(Reader) -> Parsed<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let dialect = self.dialect();
        let empty = Arc::new(Library::default());
        if reads_at_a_glance(texts, dialect) {
            return Ok(read(Reader::new(&empty, dialect, &Meter::for_question()))?);
        }

        let library = self.library().await.ok();
        let is_missing = library.is_none();
        let read = self
            .work(move |meter| read(Reader::new(&library.unwrap_or(empty), dialect, meter)))
            .await?;
        read.map_err(|mistake| {
            let refusal = Refusal::from(mistake);
            if is_missing {
                refusal.with(text!("presets-unavailable")).into()
            } else {
                refusal.into()
            }
        })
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
