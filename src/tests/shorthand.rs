//! Checks and questions from short texts.

use crate::answer::{Answer, Refusal};
use crate::catalog::Game;
use crate::character::LoadedCharacter;
use crate::games::CATALOG;
use crate::internals::request;
use crate::notation::{Dialect, Line, Reader};
use crate::odds::Meter;
use crate::request::{Answered, ReadContext, Request};

pub fn dialect() -> Dialect {
    CATALOG.dialect(None)
}

pub fn reader(presets: Option<&LoadedCharacter>) -> Reader<'_> {
    // Each has a whole budget, and lives as long as the test.
    Reader::new(dialect(), Box::leak(Box::new(Meter::for_question()))).with_presets(presets)
}

pub fn line(text: &str) -> Line {
    Line::parse(text, dialect()).unwrap()
}

pub fn ask(command: &str) -> Request {
    request(command, None).expect(command)
}

pub fn answered(request: &Request) -> Result<Answered, Refusal> {
    request.answer(&ReadContext::default(), &Meter::for_question())
}

pub fn answer(request: &Request) -> Result<Answer, Refusal> {
    Ok(answered(request)?.answer)
}

/// Those that are not declared.
pub fn written_games() -> impl Iterator<Item = &'static Game> {
    let games = CATALOG.games().iter().copied();
    games.filter(|game| game.declaration.is_none())
}
