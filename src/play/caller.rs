//! Who asks or acts, and what stands round them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;

use crate::answer::Refusal;
use crate::answer::character::{Lineup, PartyMember};
use crate::character::{
    Character, CharacterId, CharacterRef, Import, LoadedCharacter, Sheet, StatBlockError,
    StatBlocks, files,
};
use crate::games::CATALOG;
use crate::notation::{Dialect, Preset, Reader};
use crate::odds::Meter;
use crate::render::Language;
use crate::store::{Id, Member, PRESETS, Place, RequestError, Settings};

/// Work that hasn't begun this long before the deadline couldn't be delivered in time.
const LEAST_TIME: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Caller {
    pub user: Id,
    pub place: Place,
    pub language: Language,
    /// As the table knows them.
    pub name: String,
    /// Whether they may take a fight over from its GM.
    pub is_manager: bool,
    /// Those in force in their channel.
    pub settings: Settings,
    /// When they stop waiting for a reply.
    pub deadline: Instant,
    /// The work that each of their jobs may do.
    pub budget: u64,
}

impl Caller {
    /// One who waits as long as it takes.
    pub fn new(user: Id, place: Place, language: Language) -> Self {
        let deadline = Instant::now() + Duration::from_secs(3600);
        Self {
            user,
            place,
            language,
            settings: Settings::default(),
            name: String::new(),
            is_manager: false,
            deadline,
            budget: Meter::QUESTION,
        }
    }

    pub fn meter(&self) -> Meter {
        Meter::new(self.budget).until(self.deadline)
    }

    pub(super) fn latest_start(&self) -> Instant {
        self.deadline - LEAST_TIME
    }

    pub fn own(&self, id: CharacterId) -> CharacterRef {
        CharacterRef {
            user: self.user,
            id,
        }
    }

    /// A character as they stand in this channel, whose settings fill what their sheet leaves open.
    pub fn here(&self, character: Arc<LoadedCharacter>) -> Arc<LoadedCharacter> {
        character.remembering(&self.settings.options)
    }
}

/// All that a text is read with, and that fills the options which it leaves out.
#[derive(Clone, Default)]
pub struct Surroundings {
    pub settings: Settings,
    pub character: Option<Arc<LoadedCharacter>>,
    pub presets: Option<Arc<LoadedCharacter>>,
    pub party: Vec<PartyMember>,
    /// The channel's, for its GM.
    pub fight: Option<Lineup>,
}

impl Surroundings {
    /// The channel's game, or else the character's.
    pub fn dialect(&self) -> Dialect {
        let of_character = self.character.as_ref().map(|who| who.game());
        CATALOG.dialect(self.settings.game.as_deref().or(of_character))
    }

    pub fn stat_blocks<T>(&self, read: impl FnOnce(StatBlocks) -> T) -> T {
        read(StatBlocks {
            games: &CATALOG.character_rules(),
            dialect: self.dialect(),
        })
    }

    /// Stat blocks, or a piece that another tool saved.
    pub fn read_enemies(&self, bytes: &[u8], meter: &Meter) -> Result<Vec<Sheet>, Refusal> {
        let sheets = match files::as_plain_text(bytes) {
            Some(text) => self.stat_blocks(|blocks| blocks.read_list(&text))?,
            None => {
                vec![Import::read(bytes, &CATALOG.character_rules(), self.dialect(), meter)?.sheet]
            }
        };
        if sheets.is_empty() || sheets.iter().any(|sheet| sheet.name.is_empty()) {
            return Err(StatBlockError::NameMissing.into());
        }
        Ok(sheets)
    }

    pub fn saved_presets(&self) -> Vec<Preset> {
        self.presets
            .as_ref()
            .map_or(Vec::new(), |saved| saved.character.sheet.presets())
    }

    /// It knows the presets, and not the character.
    pub fn preset_reader<'a>(&'a self, meter: &'a Meter) -> Reader<'a> {
        Reader::new(self.dialect(), meter).with_presets(self.presets.as_deref())
    }

    pub fn reader<'a>(&'a self, meter: &'a Meter) -> Reader<'a> {
        self.preset_reader(meter)
            .with_character(self.character.as_deref())
    }
}

/// These read through the store's cache. An action doesn't: it loads its characters under their locks.
impl super::Play {
    /// `None` for one who is deleted.
    pub async fn character(
        &self,
        caller: &Caller,
        who: CharacterRef,
    ) -> Result<Option<Arc<LoadedCharacter>>, RequestError> {
        Ok(self.store.character(who).await?.map(|who| caller.here(who)))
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

    /// The channel's party, as they now stand.
    pub async fn party(&self, caller: &Caller) -> Result<Vec<PartyMember>, RequestError> {
        let listed = self.store.party(caller.place).await?;
        let load = async |member: &Member| match member.character {
            // A deleted character has left the party.
            Some(id) => Ok::<_, RequestError>(
                self.character(
                    caller,
                    CharacterRef {
                        user: member.user,
                        id,
                    },
                )
                .await?
                .map(PartyMember::Character),
            ),
            None => Ok(Some(match member.sheet() {
                Some(sheet) => PartyMember::Character(Arc::new(CATALOG.load(Character {
                    id: 0,
                    sheet: sheet.into(),
                    values: Default::default(),
                }))),
                None => PartyMember::Check(member.line()?),
            })),
        };
        Ok(try_join_all(listed.iter().map(load))
            .await?
            .into_iter()
            .flatten()
            .collect())
    }
}
