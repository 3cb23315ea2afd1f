//! A player whose every action goes through `play`, on dice that the test gives.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use crate::answer::Language;
use crate::answer::{Answer, Offer, Offered, Refusal};
use crate::character::{Character, Import, LoadedCharacter};
use crate::games::CATALOG;
use crate::internals::request;
use crate::odds::Meter;
use crate::play::Solo;
use crate::render::Page;
use crate::request::Settings;
use crate::request::{Header, Next, Order, Request};
use crate::store::RequestError;
use crate::table::Command;
use crate::tests::dialect;

pub struct Player(Solo);

pub struct Reply {
    /// In Japanese.
    pub words: String,
    pub english: String,
    pub answer: Answer,
    pub offers: Vec<Offer<Next>>,
    /// The question that it answers, if it isn't an action's result.
    request: Option<Request>,
}

impl Reply {
    fn new(answer: Answer, offers: Vec<Offer<Next>>, request: Option<Request>) -> Self {
        let [words, english] = [Language::Ja, Language::En]
            .map(|language| Page::new(&answer, language.plain()).to_string());
        Self {
            words,
            english,
            answer,
            offers,
            request,
        }
    }

    /// In English.
    pub fn labels(&self) -> Vec<String> {
        self.offers
            .iter()
            .map(|offer| Language::En.plain().say(&offer.label))
            .collect()
    }
}

impl Player {
    pub fn new(character: &Character) -> Self {
        Self(Solo::new(Some(character), Settings::default(), Language::Ja).unwrap())
    }

    pub fn without_a_character() -> Self {
        Self(Solo::new(None, Settings::default(), Language::Ja).unwrap())
    }

    /// Every line of the file must be read.
    pub fn of_file(file: &str) -> Self {
        let import = Import::read(
            file.as_bytes(),
            &CATALOG.character_rules(),
            dialect(),
            &Meter::for_question(),
        )
        .unwrap();
        assert!(import.unread.is_empty(), "{:?}", import.unread);
        Self::new(&Character::new(1, import.sheet))
    }

    /// From the `data` of ココフォリア's JSON.
    pub fn of_ccfolia(data: Json) -> Self {
        Self::of_file(&json!({"kind": "character", "data": data}).to_string())
    }

    pub fn who(&self) -> Arc<LoadedCharacter> {
        self.0.read_context().character.unwrap()
    }

    pub fn game(&self) -> String {
        self.who().game().to_owned()
    }

    pub fn checks(&self) -> Vec<String> {
        let (who, meter) = (self.who(), Meter::for_question());
        who.entries()
            .iter()
            .map(|entry| who.line(entry, &meter).unwrap().check.to_string())
            .collect()
    }

    pub fn counter(&self, name: &str) -> i32 {
        self.who().number(name).expect(name)
    }

    fn answer(&self, request: &Request) -> Result<Reply, Refusal> {
        let answered = request.answer(&self.0.read_context(), &Meter::for_question())?;
        Ok(Reply::new(
            answered.answer,
            answered.offers,
            Some(answered.request),
        ))
    }

    pub fn ask(&self, command: &str) -> Reply {
        self.answer(&request(command, self.0.read_context().character.as_deref()).expect(command))
            .expect(command)
    }

    pub fn figures(&self, command: &str) -> Json {
        self.ask(command).answer.into_json().unwrap()
    }

    /// What `/roll` does with this text and exactly these faces.
    #[track_caller]
    pub fn roll(&mut self, text: &str, faces: &[i32]) -> Reply {
        self.try_roll(text, faces).expect(text)
    }

    /// `Err` has the refusal, in English.
    pub fn try_roll(&mut self, text: &str, faces: &[i32]) -> Result<Reply, String> {
        self.play(Command::roll(text), faces)
    }

    /// Presses the button at this position.
    #[track_caller]
    pub fn press(&mut self, reply: &Reply, position: usize, faces: &[i32]) -> Reply {
        self.try_press(reply, position, faces).unwrap()
    }

    /// Presses the coloured button, which must have this English label.
    #[track_caller]
    pub fn follow(&mut self, reply: &Reply, label: &str, faces: &[i32]) -> Reply {
        assert_eq!(
            (reply.labels()[0].as_str(), reply.offers[0].advised),
            (label, true),
            "{}",
            reply.english
        );
        self.press(reply, 0, faces)
    }

    pub fn try_press(
        &mut self,
        reply: &Reply,
        position: usize,
        faces: &[i32],
    ) -> Result<Reply, String> {
        match (reply.offers[position].action.clone(), reply.request.clone()) {
            (Next::Ask(request), _) => self.answer(&request).map_err(in_english),
            (Next::Do(order), Some(request)) => {
                let choose = Command::Choose {
                    request,
                    stamp: order.header.stamp.unwrap(),
                    once: order.kind.once,
                    is_private: false,
                };
                self.play(choose, faces)
            }
            (Next::Call(_) | Next::Effects { .. }, _) => Err("that needs a channel".to_owned()),
            (Next::Do(order), None) => self.play(doing(order), faces),
        }
    }

    /// Does what is offered outside any answer.
    pub fn accept(&mut self, offer: &Offer) {
        let Offered::Do(intent) = offer.action.clone() else {
            panic!("it is a question")
        };
        let order = Order::new(intent, Header::new(Some(self.who().character.id), "")).unwrap();
        self.play(doing(order), &[]).unwrap();
    }

    fn play(&mut self, command: Command, faces: &[i32]) -> Result<Reply, String> {
        let played = self.0.play(command, Some(faces)).map_err(in_english)?;
        match played.result {
            Some(result) => Ok(Reply::new(result.answer, result.offers, None)),
            None if played.is_repeat => Err("repeated".to_owned()),
            None => Err("offered anew".to_owned()),
        }
    }
}

fn doing(order: Order) -> Command {
    Command::Do {
        order,
        owner: Solo::USER,
        is_private: false,
    }
}

fn in_english(error: impl Into<RequestError>) -> String {
    Language::En.plain().refusal(&error.into().into_refusal())
}
