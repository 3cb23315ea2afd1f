//! The buttons under an answer.

use super::{Audience, Extent};
use crate::answer::question::Step;
use crate::answer::{Answer, Direction, Offer, Request, Text};
use crate::discord::button::{Action, Packed};
use crate::render::Language;
use serenity::all::{ButtonStyle, CreateButton};

pub fn button(label: &Text, id: String, language: Language) -> CreateButton {
    CreateButton::new(id)
        .label(language.plain().say(label))
        .style(ButtonStyle::Secondary)
}

pub struct Buttons {
    pub row: Vec<CreateButton>,
    /// The request, where it is too long for their ids.
    pub for_footer: Option<String>,
}

/// What a button's id holds beside its action.
#[derive(PartialEq)]
enum Carries {
    Nothing,
    ThisRequest,
    Another(String),
}

/// A button before it has an id, which depends on how many others carry the same request.
struct Planned {
    label: Text,
    action: Action,
    carries: Carries,
    advised: bool,
    disabled: bool,
}

impl Planned {
    fn new(label: Text, action: Action, carries: Carries) -> Self {
        Self {
            label,
            action,
            carries,
            advised: false,
            disabled: false,
        }
    }

    fn of_step(step: &Step) -> Self {
        let change = match step.direction {
            Direction::Up => "+1",
            Direction::Down => "−1",
        };
        let label = Text::of_family("step", step.name).with("step", change);
        let action = Action::Step {
            name: step.name.to_owned(),
            direction: step.direction,
        };
        Self {
            disabled: step.next.is_none(),
            ..Self::new(label, action, Carries::ThisRequest)
        }
    }

    fn of_offer(offer: &Offer<Request>) -> Option<Self> {
        let action = if offer.action.is_roll() {
            Action::Do
        } else {
            Action::Ask
        };
        let carries = Carries::Another(Packed::within_id(&offer.action)?);
        Some(Self {
            advised: offer.advised,
            ..Self::new(offer.label.clone(), action, carries)
        })
    }
}

impl Buttons {
    pub(super) fn new(request: &Request, answer: &Answer, audience: &Audience) -> Self {
        let mut planned = next_moves(request, answer);
        planned.extend(other_views(request, answer, audience.extent));
        // With no step, roll or chart to work out again, posting is only copying.
        let asks_again = answer.detail.has_chart()
            || planned
                .iter()
                .any(|button| button.carries == Carries::ThisRequest);
        planned.extend(about_character(request, audience));
        if audience.private {
            planned.push(if request.is_roll() {
                Planned::new(text!("button-reveal"), Action::Reveal, Carries::Nothing)
            } else if asks_again {
                Planned::new(text!("button-post"), Action::Post, Carries::ThisRequest)
            } else {
                Planned::new(text!("button-post"), Action::Reveal, Carries::Nothing)
            });
        }

        let carriers = planned
            .iter()
            .filter(|button| button.carries == Carries::ThisRequest)
            .count();
        let Packed { in_ids, in_footer } = Packed::new(request, carriers);
        let mut pieces = in_ids.into_iter();
        let mut row = Vec::new();
        for Planned {
            label,
            mut action,
            carries,
            advised,
            disabled,
        } in planned
        {
            let carried = match carries {
                Carries::Nothing => String::new(),
                Carries::Another(request) => request,
                Carries::ThisRequest => match pieces.next() {
                    Some(piece) => piece,
                    None if action == Action::Post => {
                        action = Action::Reveal;
                        String::new()
                    }
                    None => continue,
                },
            };
            let made = button(
                &label,
                action.id(audience.user, &carried),
                audience.language,
            )
            .disabled(disabled);
            row.push(if advised && row.is_empty() {
                made.style(ButtonStyle::Primary)
            } else {
                made
            });
        }
        Self {
            row,
            for_footer: in_footer,
        }
    }
}

/// What the player can do next. The advised one comes first, and is the only one with a colour.
fn next_moves(request: &Request, answer: &Answer) -> Vec<Planned> {
    let mut moves: Vec<_> = answer.offers.iter().filter_map(Planned::of_offer).collect();
    for (index, roll) in request.rolls().into_iter().enumerate() {
        if answer
            .offers
            .iter()
            .all(|offer| offer.action != roll.action)
        {
            moves.push(Planned {
                advised: roll.advised,
                ..Planned::new(roll.label, Action::Roll(index), Carries::ThisRequest)
            });
        }
    }
    moves.sort_by_key(|planned| !planned.advised);
    moves
}

/// The neighbouring questions, and the rest of this answer.
fn other_views(request: &Request, answer: &Answer, extent: Extent) -> Vec<Planned> {
    let mut steps = request.steps();
    let is_folded = answer.is_folded() || steps.iter().any(|step| step.folded);
    let has_more = is_folded && extent == Extent::FirstScreen && !request.is_roll();
    steps.retain(|step| !(has_more && step.folded));
    let mut views: Vec<_> = steps.iter().map(Planned::of_step).collect();
    if request.is_sheet() {
        views.push(Planned::new(
            text!("button-csv"),
            Action::Csv,
            Carries::ThisRequest,
        ));
    }
    if has_more {
        views.push(Planned::new(
            text!("button-more"),
            Action::More,
            Carries::ThisRequest,
        ));
    }
    views
}

fn about_character(request: &Request, audience: &Audience) -> Vec<Planned> {
    let Some(who) = &audience.playing else {
        return Vec::new();
    };
    let character = who.character.id;
    let mut buttons = Vec::new();
    if let Some(record) = audience.record {
        buttons.push(Planned::new(
            text!("button-undo"),
            Action::Undo { character, record },
            Carries::Nothing,
        ));
    }
    if request.is_dashboard() && who.character.sheet.address.is_some() {
        buttons.push(Planned::new(
            text!("button-fetch-again"),
            Action::FetchAgain(character),
            Carries::Nothing,
        ));
    }
    buttons
}
