//! The flags that go with any command.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::output::{Output, Stop};
use super::sheets::{self, Sheets};
use crate::answer::Language;
use crate::answer::character::PartyMember;
use crate::catalog::Game;
use crate::games::CATALOG;
use crate::notation::{BookRows, Dialect};
use crate::odds::Meter;
use crate::request::{Library, ReadContext, Settings, read_new_tables};

// A doc comment here would become the program's help.
#[derive(Args)]
pub struct Common {
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub sheets: Sheets,
    #[arg(long, global = true, ignore_case = true, value_parser = language())]
    pub lang: Option<Language>,
    #[arg(long, global = true, ignore_case = true, hide_possible_values = true, value_parser = game())]
    pub game: Option<String>,
    #[arg(long, global = true, value_name = "FILE")]
    pub rows: Option<PathBuf>,
    #[arg(long, global = true, value_name = "FILE")]
    pub table: Vec<PathBuf>,
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

impl Common {
    pub fn dialect(&self) -> Dialect {
        CATALOG.dialect(self.game.as_deref())
    }

    fn book_rows(&self) -> Result<BookRows, Stop> {
        let Some(file) = &self.rows else {
            return Ok(BookRows::default());
        };
        let text = String::from_utf8(sheets::read(file)?).map_err(|_| text!("rows-not-text"))?;
        Ok(BookRows::read(&text, None)?)
    }

    fn library(&self) -> Result<Library, Stop> {
        let mut tables = Vec::new();
        for file in &self.table {
            let (bytes, meter) = (sheets::read(file)?, Meter::for_question());
            tables.extend(read_new_tables(&bytes, None, self.dialect(), &meter)?);
        }
        Ok(Library {
            rows: Arc::new(self.book_rows()?),
            tables: Arc::new(tables.into_iter().collect()),
        })
    }

    /// The first sheet is the one who asks, and all are the party.
    pub fn read_context(&self, language: Language) -> Result<ReadContext, Stop> {
        let characters = self.sheets.characters(self.dialect(), language)?;
        Ok(ReadContext {
            settings: Settings {
                game: self.game.clone(),
                library: self.library()?,
                ..Settings::default()
            },
            character: characters.first().cloned(),
            presets: None,
            fight: None,
            party: characters.into_iter().map(PartyMember::Character).collect(),
            ..ReadContext::default()
        })
    }
}

fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::ALL.map(Language::code))
        .map(|code| Language::of_locale(&code))
}

fn game() -> impl TypedValueParser<Value = String> {
    let value = |game: &&Game| PossibleValue::new(game.name()).aliases(game.grammar.bcdice_id);
    PossibleValuesParser::new(CATALOG.games().iter().map(value)).map(|typed| {
        let game = CATALOG.game_called(&typed);
        game.map_or(typed, |game| game.name().to_owned())
    })
}
