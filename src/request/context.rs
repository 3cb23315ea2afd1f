//! What a player's text is read with.

use std::sync::Arc;

use super::cues::Cues;
use super::settings::Settings;
use crate::answer::Refusal;
use crate::answer::character::{Lineup, PartyMember};
use crate::character::{Import, LoadedCharacter, Sheet, StatBlockError, StatBlocks, files};
use crate::games::CATALOG;
use crate::notation::{Dialect, Preset, Reader};
use crate::odds::Meter;

/// All that a text is read with, and that fills the options which it leaves out.
#[derive(Clone, Default)]
pub struct ReadContext {
    pub settings: Settings,
    pub character: Option<Arc<LoadedCharacter>>,
    pub presets: Option<Arc<LoadedCharacter>>,
    pub party: Vec<PartyMember>,
    /// The channel's, for its GM.
    pub fight: Option<Lineup>,
    /// The enemies of the saved encounter that the question names.
    pub encounter: Vec<Arc<LoadedCharacter>>,
    /// Only chat is read with these.
    pub cues: Cues,
}

impl ReadContext {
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

    /// Stat blocks, or a piece that another tool saved. Without a game of the channel's, they are of the party's.
    pub fn read_enemies(&self, bytes: &[u8], meter: &Meter) -> Result<Vec<Sheet>, Refusal> {
        let of_party = self.party.iter().find_map(|member| match member {
            PartyMember::Character(who) => Some(who.game()),
            PartyMember::Check(_) => None,
        });
        let dialect = match (&self.settings.game, of_party) {
            (None, Some(game)) => CATALOG.dialect(Some(game)),
            _ => self.dialect(),
        };
        let games = &CATALOG.character_rules();
        let sheets = match files::as_plain_text(bytes) {
            Some(text) => StatBlocks { games, dialect }.read_list(&text)?,
            None => match Import::read(bytes, games, dialect, meter)?.into_sheet_with_notes() {
                sheet if sheet.name.is_empty() => return Err(text!("enemy-file-unnamed").into()),
                sheet => vec![sheet],
            },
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
        Reader::new(self.dialect(), meter)
            .with_rows(&self.settings.library.rows)
            .with_tables(&self.settings.library.tables)
            .with_presets(self.presets.as_deref())
    }

    pub fn reader<'a>(&'a self, meter: &'a Meter) -> Reader<'a> {
        self.preset_reader(meter)
            .with_character(self.character.as_deref())
    }
}
