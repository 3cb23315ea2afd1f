//! What to offer when a typed text is refused: the texts that it may have been meant as.

use super::context::ReadContext;
use super::ids::EventId;
use super::order::{Header, Order};
use super::question::{Next, Request};
use crate::answer::{Games, Offer, Text, Value};
use crate::games::CATALOG;
use crate::notation::{Cause, GameLabel, in_game};
use crate::odds::Meter;

const MOST_NEAR_NAMES: usize = 4;

/// The command that a text was typed into.
#[derive(Clone, Copy, PartialEq)]
pub enum TypedInto {
    Roll,
    Odds,
}

coded!(enum TypedInto { "r" => Roll, "o" => Odds });

#[derive(Default)]
pub struct Corrections {
    /// What the buttons answer, where the refusal doesn't ask it.
    pub questions: Vec<Text>,
    pub offers: Vec<Offer<Next>>,
}

impl Corrections {
    pub fn of(text: &str, typed_into: TypedInto, around: &ReadContext, meter: &Meter) -> Self {
        let mut corrections = Self::default();
        let reader = around.reader(meter);
        let Err(mistake) = reader.read(text) else {
            return corrections;
        };
        let who = around.character.as_deref();
        let (texts, most): (Vec<(String, Value)>, _) = match (mistake.cause, who) {
            (Cause::Unsaid(word), _) => (
                (1..=9)
                    .map(|number| {
                        (
                            format!("{text} {word}{number}"),
                            format!("{word}{number}").into(),
                        )
                    })
                    .collect(),
                9,
            ),
            (Cause::Named("unsettled"), Some(who)) => {
                for doubt in CATALOG
                    .characters_of(who)
                    .doubts(who)
                    .into_iter()
                    .filter(|doubt| doubt.option.is_none())
                {
                    corrections.questions.push(doubt.question);
                    corrections.offers.extend(Next::bind(
                        doubt.answers,
                        &Header::new(Some(who.character.id), ""),
                        Some(who),
                        None,
                    ));
                }
                return corrections;
            }
            (Cause::NotACheck | Cause::Lacking(_) | Cause::UnclearName(_), _) => {
                let names = reader.near_names(text).into_iter();
                (
                    names.map(|(text, name)| (text, name.into())).collect(),
                    MOST_NEAR_NAMES,
                )
            }
            (Cause::WhichGame(games), _) => {
                let label = |game| Text::name_of(GameLabel::Listed(game)).into();
                let texts = games
                    .iter()
                    .map(|&game| (in_game(game.id, text), label(game)));
                (texts.collect(), games.len())
            }
            _ => return corrections,
        };
        let offer = |(text, label): (String, Value)| {
            let next = match typed_into {
                TypedInto::Roll => {
                    let (mut order, is_secret) = Order::typed(&text, around, meter).ok()?;
                    // A secret roll must not come of a button that acts in public.
                    if is_secret {
                        return None;
                    }
                    order.header.origin = EventId::random();
                    Next::Do(order)
                }
                TypedInto::Odds => reader
                    .read(&text)
                    .ok()
                    .map(|_| Next::Ask(Request::odds(&text, who)))?,
            };
            Some(Offer::new(text!("button-name", name = label), next))
        };
        corrections.offers = texts
            .into_iter()
            .take(20)
            .filter_map(offer)
            .take(most)
            .collect();
        corrections
    }
}
