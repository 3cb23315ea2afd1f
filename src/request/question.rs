//! A question as it was asked. What it takes from the character or the party is not kept in it, so
//! each of its buttons works that out again.

use super::codec::{Coded, Decoder, Encoder};
use super::context::ReadContext;
use super::defaults::{complete, give_rows, lineup_for, read_checks};
use super::given::read_the_rest;
use super::order::{Header, Order, Stamp};
use super::steps::{StepButton, step_buttons, stepped, validated};
use super::unused_options::unused_note;
use crate::action::{RollCheck, RollText};
use crate::answer::character::{Lineup, Show, effects};
use crate::answer::question::{Accepts, Declaration, Given, Route, Signature};
use crate::answer::random_table::TableOdds;
use crate::answer::{Answer, AskContext, Block, Games, Offer, Offered, Question, Refusal, Value};
use crate::character::{CharacterId, Entry, LoadedCharacter};
use crate::games::CATALOG;
use crate::notation::random_tables::TableRoll;
use crate::notation::{Cause, Check, REPEATS};
use crate::odds::Meter;

/// `/odds`, which becomes the question that its check's game answers it with.
static ODDS: Signature = Signature {
    route: Route::unlisted("odds"),
    options: &[Declaration::new(Accepts::Check).of_field::<Check>("check")],
};

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub header: Header,
    pub question: Question,
    pub repeats: i32,
    steps: Vec<Moved>,
}

/// How far a pair of ± buttons has moved a question.
#[derive(Clone, Debug, PartialEq)]
struct Moved {
    step: String,
    by: i32,
}

coded!(struct Moved { step, by });

/// What an offer under an answer leads to.
#[derive(Clone)]
pub enum Next {
    Ask(Request),
    Do(Order),
    Call(Value),
    Effects {
        of: CharacterId,
        only_to_teach: bool,
    },
}

pub struct Answered {
    /// As its buttons carry it.
    pub request: Request,
    pub answer: Answer,
    pub offers: Vec<Offer<Next>>,
    pub steps: Vec<StepButton>,
    pub is_sheet: bool,
    pub has_secret: bool,
    /// The check's comment.
    pub name: String,
    /// The character's main check, as it was typed and as it reads now.
    pub typed: Option<(RollText, Check)>,
}

/// A question with every option filled.
struct Prepared<'a> {
    lineup: Lineup,
    request: Request,
    question: Question,
    character: Option<&'a LoadedCharacter>,
    entry: Option<&'a Entry>,
    typed: Option<(RollText, Check)>,
    has_secret: bool,
    name: String,
}

impl Request {
    pub fn new(question: impl Into<Question>, header: Header) -> Self {
        Self {
            header,
            question: question.into(),
            repeats: 1,
            steps: Vec::new(),
        }
    }

    /// What was typed with this character in use.
    pub fn typed(question: impl Into<Question>, who: Option<&LoadedCharacter>) -> Self {
        Self::new(question, Header::new(who.map(|who| who.character.id), ""))
    }

    pub fn odds(check: &str, who: Option<&LoadedCharacter>) -> Self {
        Self::typed(
            Question {
                signature: &ODDS,
                values: vec![Given::Typed(check.to_owned())],
            },
            who,
        )
    }

    pub fn is_dashboard(&self) -> bool {
        self.question.signature == Show::KIND.signature
    }

    pub fn stepped(mut self, step: &str, by: i32) -> Self {
        match self.steps.iter_mut().find(|moved| moved.step == step) {
            Some(moved) => moved.by = moved.by.saturating_add(by),
            None => self.steps.push(Moved {
                step: step.to_owned(),
                by,
            }),
        }
        self.steps.retain(|moved| moved.by != 0);
        self
    }

    fn prepare<'a>(&self, around: &'a ReadContext, meter: &Meter) -> Result<Prepared<'a>, Refusal> {
        let signature = self.question.signature;
        let reader = around
            .reader(meter)
            .in_dialect(CATALOG.dialect_for(signature, around.dialect()));
        let mut question = self.question.clone();
        let lineup = lineup_for(&mut question, around, reader)?;
        let remarks = read_checks(&mut question, reader).map_err(|mistake| {
            match &self.question.values[..] {
                [Given::Typed(text)] if Order::typed(text, around, meter).is_ok() => {
                    Refusal::from(text!("refused-no-check", name = Value::clipped(text, 40)))
                }
                _ if around.settings.remote.is_some()
                    && (around.settings.remote_game().is_some()
                        || mistake.cause == Cause::BookTable)
                    && around.dialect().is_no_check(&mistake.cause) =>
                {
                    text!("remote-no-odds").into()
                }
                _ => mistake.into(),
            }
        })?;
        let mut request = self.clone();
        let mut name = self.header.name.clone();
        if let Some((_, reading)) = &remarks.main {
            request.repeats = reading.line.repeats;
            name = Header::following(self.header.origin, None, &reading.line.comment).name;
        }
        let main = remarks
            .main
            .filter(|(_, reading)| reading.follows_character);
        let character = around
            .character
            .as_deref()
            .filter(|who| main.is_some() || self.is_dashboard() || is_of_game(&question, who));
        // With no character to follow, buttons keep what the text came to, whatever presets change.
        if character.is_none() {
            request.question = question.clone();
            if let Some(option) = question.missing_party() {
                request.question.set(
                    option,
                    self.question.get(option).cloned().unwrap_or(Given::LeftOut),
                );
            }
            request.header.character = None;
            request.header.name.clone_from(&name);
        }
        if *signature == ODDS
            && let [Given::Check(check)] = &question.values[..]
        {
            question = CATALOG
                .advice(check)
                .ok_or_else(|| text!("internal-error"))?
                .odds();
        }
        complete(&mut question, character, around, &lineup, reader)?;
        give_rows(&mut question, &around.settings.library.rows)?;
        for Moved { step: name, by } in &self.steps {
            let ask = validated(&question)?;
            let step = ask.steps().into_iter().find(|step| step.name == name);
            question = step
                .and_then(|step| stepped(&question, &*ask, step, *by))
                .unwrap_or(question);
        }
        request.header.stamp = character.map(|_| Stamp::of(&question.values.encoded()));
        let entry = main
            .as_ref()
            .and_then(|(_, reading)| character?.entries().get(reading.entry?));
        let typed = main.map(|(text, reading)| {
            (
                RollText {
                    text,
                    entry: entry.map(|entry| entry.id),
                },
                reading.line.check,
            )
        });
        Ok(Prepared {
            request,
            lineup,
            question,
            character,
            entry,
            typed,
            has_secret: remarks.has_secret,
            name,
        })
    }

    /// The same question with nothing of its owner's left to look up. Once their character has changed,
    /// it would tell another player what was never shown.
    pub fn for_another_player(&self, owners: &ReadContext, meter: &Meter) -> Result<Self, Refusal> {
        if self.is_dashboard() {
            return Err(text!("not-your-character").into());
        }
        let prepared = self
            .prepare(owners, meter)
            .ok()
            .filter(|prepared| prepared.request.header.stamp == self.header.stamp);
        let prepared = prepared.ok_or_else(|| text!("not-your-question"))?;
        Ok(Self {
            repeats: self.repeats,
            ..Self::new(prepared.question, Header::new(None, &prepared.name))
        })
    }

    /// `None` unless it is `/odds` with the name of one of the group's tables.
    fn as_table_odds(
        &self,
        around: &ReadContext,
        meter: &Meter,
    ) -> Option<Result<Answered, Refusal>> {
        if *self.question.signature != ODDS {
            return None;
        }
        let [Given::Typed(text)] = &self.question.values[..] else {
            return None;
        };
        let answer = |roll: TableRoll| {
            let (name, modifier) = (roll.table.name.clone(), roll.modifier);
            let header = Header::following(self.header.origin, None, &roll.comment);
            let mut answered =
                Self::new(TableOdds { name, modifier }, header).answer(around, meter)?;
            answered.has_secret = roll.is_secret;
            Ok(answered)
        };
        let read = around.reader(meter).read_table_roll(text)?;
        Some(read.map_err(Refusal::from).and_then(answer))
    }

    pub fn answer(&self, around: &ReadContext, meter: &Meter) -> Result<Answered, Refusal> {
        if let Some(answered) = self.as_table_odds(around, meter) {
            return answered;
        }
        let Prepared {
            request,
            lineup,
            question,
            character,
            entry,
            typed,
            has_secret,
            name,
        } = self.prepare(around, meter)?;
        let repeats = REPEATS.check(request.repeats)?;
        let ask = validated(&question)?;
        let mut answer = ask.answer(&AskContext {
            games: &*CATALOG,
            meter,
            lineup: &lineup,
            character,
            entry,
            is_own_check: typed.is_some(),
            reader: around.reader(meter),
        })?;
        if let Some(who) = character {
            for doubt in CATALOG.characters_of(who).doubts(who) {
                let is_relied_on =
                    |option| self.question.get(option).is_none() && question.get(option).is_some();
                if doubt.option.is_some_and(is_relied_on)
                    || self.is_dashboard() && doubt.option.is_some()
                {
                    answer.body.insert(0, Block::Line(doubt.question));
                    answer.offers.extend(doubt.answers);
                }
            }
        }
        if let (Some(who), Some((_, check))) = (character, &typed) {
            answer.footnotes.extend(effects::counted(
                &who.effects_on(
                    name.split(' ')
                        .next()
                        .filter(|_| entry.is_none())
                        .or(entry.map(|entry| entry.name.as_str()))
                        .unwrap_or_default(),
                    entry,
                    check,
                ),
            ));
        }
        answer.footnotes.extend(unused_note(
            &self.question,
            &answer.unused_options,
            character,
            around,
        ));
        if let Some(system) = around
            .settings
            .remote_game()
            .filter(|_| *self.question.signature == ODDS)
        {
            answer
                .footnotes
                .push(text!("remote-may-score-otherwise", system = system));
        }
        if repeats > 1 {
            answer
                .footnotes
                .push(text!("note-one-roll", repeats = repeats));
        }
        for roll in ask.rolls() {
            let action = RollCheck {
                check: roll.action,
                repeats,
                entry: None,
            };
            let advised = roll.advised && answer.advises_rolling;
            answer
                .offers
                .push(Offer::new(roll.label, action).advised_if(advised));
        }
        let header = Header {
            name: name.clone(),
            ..request.header.clone()
        };
        let mut offers = Next::bind(
            std::mem::take(&mut answer.offers),
            &header,
            character,
            entry,
        );
        // Another question about the same combo goes on following it.
        for offer in &mut offers {
            if let (Next::Ask(next), Some((text, _))) = (&mut offer.action, &typed)
                && let Some(option) = next.question.signature.main_option()
                && let Some(Given::Check(_)) = next.question.get(option)
            {
                next.question.set(option, Given::Typed(text.text.clone()));
                next.steps.clone_from(&request.steps);
            }
        }
        Ok(Answered {
            steps: step_buttons(&question, &*ask),
            is_sheet: ask.is_sheet(),
            request,
            answer,
            offers,
            has_secret,
            name,
            typed,
        })
    }
}

impl Coded for Request {
    fn write(&self, out: &mut Encoder) {
        self.header.write(out);
        self.repeats.write(out);
        self.steps.write(out);
        out.field(self.question.signature.route.tag);
        let values = &self.question.values;
        let last = values.iter().rposition(|value| *value != Given::LeftOut);
        for value in &values[..last.map_or(0, |last| last + 1)] {
            value.write(out);
        }
    }

    fn read(input: &mut Decoder) -> Option<Self> {
        let (header, repeats, steps) = (
            Coded::read(input)?,
            Coded::read(input)?,
            Coded::read(input)?,
        );
        let signature = match input.field()? {
            tag if tag == ODDS.route.tag => &ODDS,
            tag => CATALOG.question(tag)?.signature,
        };
        let mut question = Question::new(signature);
        for (value, given) in question.values.iter_mut().zip(read_the_rest(input)?) {
            *value = given;
        }
        Some(Self {
            header,
            question,
            repeats,
            steps,
        })
    }
}

fn is_of_game(question: &Question, who: &LoadedCharacter) -> bool {
    match &question.values[..] {
        [Given::Check(check)] if *question.signature == ODDS => check.grammar().name == who.game(),
        _ => {
            CATALOG.game_of(question.signature).is_some()
                && CATALOG
                    .dialect_for(question.signature, who.dialect())
                    .played
                    .name
                    == who.game()
        }
    }
}

impl Next {
    /// Gives each offer its answer's header, and each action the stamp of what it would do now. The advised come first.
    pub fn bind(
        offers: Vec<Offer>,
        header: &Header,
        who: Option<&LoadedCharacter>,
        entry: Option<&Entry>,
    ) -> Vec<Offer<Self>> {
        let mut bound = Vec::new();
        for offer in offers {
            let mut header = Header {
                stamp: None,
                ..header.clone()
            };
            if !offer.name.is_empty() {
                header.name = offer.name;
            }
            let next = match offer.action {
                Offered::Ask(question) => Self::Ask(Request::new(question, header)),
                Offered::Call(check) => Self::Call(check),
                Offered::Effects { of, only_to_teach } => Self::Effects { of, only_to_teach },
                Offered::Do(intent) => {
                    let Ok(mut order) = Order::new(intent, header) else {
                        continue;
                    };
                    order.header.stamp = Some(order.stamp_now(who, entry));
                    Self::Do(order)
                }
            };
            bound.push(Offer::new(offer.label, next).advised_if(offer.advised));
        }
        bound.sort_by_key(|offer| !offer.advised);
        bound
    }
}

impl Answered {
    /// The action that was offered with this stamp, if it still is.
    pub fn offered(&self, stamp: Stamp) -> Option<&Order> {
        self.offers.iter().find_map(|offer| match &offer.action {
            Next::Do(order) if order.header.stamp == Some(stamp) => Some(order),
            _ => None,
        })
    }
}
