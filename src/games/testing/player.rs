//! A player with a character, and no database.

use crate::answer::character::changes::Report;
use crate::answer::character::{Perform, Seating};
use crate::answer::{Context, Offer, Request};
use crate::character::{Character, Import, Playing};
use crate::games::CATALOG;
use crate::odds::{Meter, ScriptedDice};
use crate::render::{Language, Page};
use crate::tests::{answer, dialect, form};
use serde_json::{Value as Json, json};

pub struct Player(Playing);

pub struct Reply {
    /// In Japanese.
    pub words: String,
    pub offers: Vec<Offer<Request>>,
}

impl Player {
    /// From the `data` of ココフォリア's JSON, every line of which must be read.
    pub fn of_ccfolia(data: Json) -> Self {
        let file = json!({"kind": "character", "data": data}).to_string();
        let games = CATALOG.character_rules();
        let meter = Meter::for_question();
        let import = Import::read(file.as_bytes(), &games, dialect(), &meter).unwrap();
        assert!(import.unread.is_empty(), "{:?}", import.unread);
        Self(CATALOG.playing(Character {
            id: 1,
            sheet: import.sheet.into(),
            values: Default::default(),
        }))
    }

    pub fn game(&self) -> String {
        self.0.character.sheet.game.clone()
    }

    pub fn checks(&self) -> Vec<String> {
        let meter = Meter::for_question();
        let check = |entry| self.0.line(entry, &meter).unwrap().check.to_string();
        self.0.entries().iter().map(check).collect()
    }

    pub fn counter(&self, name: &str) -> i32 {
        self.0.number(name).expect(name)
    }

    pub fn ask(&self, command: &str) -> Request {
        let meter = Meter::for_question();
        let seating = Seating {
            own: Some(&self.0),
            party: &[],
            remembered: &Default::default(),
        };
        let mut form = form(command);
        seating.complete(&mut form, &CATALOG, &meter).unwrap();
        let filled = self.0.reading(&meter, |reader| form.fill(reader)).unwrap();
        Request::from(filled).cast_as(Some(&self.0), None, &CATALOG)
    }

    pub fn figures(&self, command: &str) -> Json {
        answer(&self.ask(command)).unwrap().into_json().unwrap()
    }

    /// What `/roll` does with this text and exactly these faces.
    pub fn roll(&mut self, text: &str, faces: &[i32]) -> Reply {
        let typed = self.0.reading(&Meter::for_question(), |reader| {
            Perform::read(text, reader, Some(&self.0), &CATALOG)
        });
        self.act(&typed.expect(text).request, faces)
    }

    /// Answers the request, and keeps what it does to the character.
    pub fn act(&mut self, request: &Request, faces: &[i32]) -> Reply {
        let meter = Meter::for_question();
        let mut dice = ScriptedDice::new(faces);
        let who = request.cast.map(|_| &self.0);
        let mut context = Context::new(&CATALOG, &meter, &mut dice).played_by(who);
        let mut answer = request.answer(&mut context).unwrap();
        assert_eq!(dice.finish(), Ok(()), "{request:?}");
        let (after, happened) = self.0.changed(&answer.changes).unwrap();
        let report = Report {
            before: &self.0,
            after: &after,
            happened: &happened,
        };
        report.add_to(&mut answer, &CATALOG, &meter);
        self.0 = after;
        Reply {
            words: Page::new(&answer, Language::Ja.plain()).to_string(),
            offers: answer.offers,
        }
    }
}
