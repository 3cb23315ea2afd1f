//! The buttons under an answer.

use crate::answer::{Answer, Direction, Offer, Request, Text};
use crate::discord::button::{Action, Packed};

use super::{Audience, Extent};
use crate::answer::question::Step;
use crate::render::Language;
use serenity::all::{ButtonStyle, CreateButton};

pub fn button(label: &Text, id: String, language: Language) -> CreateButton {
    CreateButton::new(id)
        .label(language.plain().say(label))
        .style(ButtonStyle::Secondary)
}

pub struct Buttons {
    pub rows: Vec<Vec<CreateButton>>,
    /// The request, where it is too long for their ids.
    pub for_footer: Option<String>,
}

impl Buttons {
    pub(super) fn new(request: &Request, answer: &Answer, audience: &Audience) -> Self {
        let mut steps = request.steps();
        let has_more = audience.extent == Extent::FirstScreen
            && !request.is_roll()
            && (answer.is_folded() || steps.iter().any(|step| step.folded));
        steps.retain(|step| !(has_more && step.folded));
        let rolls = request.rolls();
        // With no step, roll or chart to work out again, posting is only copying.
        let asks_again =
            has_more || !steps.is_empty() || !rolls.is_empty() || answer.detail.has_chart();
        let packed = if asks_again {
            Packed::new(request)
        } else {
            None
        };

        let mut buttons = audience.actions(&answer.offers, &rolls, packed.as_ref());
        if let Some(Packed { in_id, .. }) = &packed {
            buttons.extend(steps.iter().map(|step| audience.step(step, in_id)));
            if request.is_sheet() {
                buttons.push(audience.button(&text!("button-csv"), &Action::Csv, in_id));
            }
            if has_more {
                buttons.push(audience.button(&text!("button-more"), &Action::More, in_id));
            }
        }
        if let Some(who) = &audience.playing {
            let character = who.character.id;
            if let Some(record) = audience.record {
                buttons.push(audience.button(
                    &text!("button-undo"),
                    &Action::Undo { character, record },
                    "",
                ));
            }
            if request.is_dashboard() && who.character.sheet.address.is_some() {
                buttons.push(audience.button(
                    &text!("button-fetch-again"),
                    &Action::FetchAgain(character),
                    "",
                ));
            }
        }
        if audience.private {
            buttons.push(match &packed {
                _ if request.is_roll() => {
                    audience.button(&text!("button-reveal"), &Action::Reveal, "")
                }
                Some(packed) => {
                    audience.button(&text!("button-post"), &Action::Post, &packed.in_id)
                }
                None => audience.button(&text!("button-post"), &Action::Reveal, ""),
            });
        }
        let for_footer = if buttons.is_empty() {
            None
        } else {
            packed.and_then(|packed| packed.in_footer)
        };
        Self {
            rows: vec![buttons],
            for_footer,
        }
    }
}

impl Audience {
    fn button(&self, label: &Text, action: &Action, request: &str) -> CreateButton {
        button(label, action.id(self.user, request), self.language)
    }

    fn step(&self, step: &Step, request: &str) -> CreateButton {
        let change = match step.direction {
            Direction::Up => "+1",
            Direction::Down => "−1",
        };
        let label = Text::of_family("step", step.name).with("step", change);
        let action = Action::Step {
            name: step.name.to_owned(),
            direction: step.direction,
        };
        self.button(&label, &action, request)
            .disabled(step.next.is_none())
    }

    /// What the player can do next. The advised one comes first, and is the only one with a colour.
    fn actions(
        &self,
        offers: &[Offer<Request>],
        rolls: &[Offer<Request>],
        packed: Option<&Packed>,
    ) -> Vec<CreateButton> {
        let mut actions = Vec::new();
        for offer in offers {
            if let Some(in_id) = Packed::within_id(&offer.action) {
                let action = if offer.action.is_roll() {
                    Action::Do
                } else {
                    Action::Ask
                };
                actions.push((offer.advised, self.button(&offer.label, &action, &in_id)));
            }
        }
        if let Some(packed) = packed {
            for (index, roll) in rolls.iter().enumerate() {
                if offers.iter().all(|offer| offer.action != roll.action) {
                    actions.push((
                        roll.advised,
                        self.button(&roll.label, &Action::Roll(index), &packed.in_id),
                    ));
                }
            }
        }
        let advised = actions.iter().position(|(advised, _)| *advised);
        let mut buttons: Vec<_> = actions.into_iter().map(|(_, button)| button).collect();
        if let Some(position) = advised {
            let first = buttons.remove(position).style(ButtonStyle::Primary);
            buttons.insert(0, first);
        }
        buttons
    }
}
