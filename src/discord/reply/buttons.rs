//! The buttons under an answer.

use crate::answer::{Answer, Direction, Request, Text};
use crate::discord::button::{Action, Packed};
use crate::discord::card::BUTTONS_IN_A_ROW;
use crate::render::Language;
use crate::store::Id;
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
    pub fn new(
        request: &Request,
        answer: &Answer,
        owner: Id,
        language: Language,
        private: bool,
    ) -> Self {
        let make = |label: &Text, action: Action, request: &str| {
            button(label, action.id(owner, request), language)
        };
        let offered_steps = request.steps();
        let offered_rolls = request.rolls();
        // With no step, roll or chart to work out again, posting is only copying.
        let asks_again =
            !offered_steps.is_empty() || !offered_rolls.is_empty() || answer.detail.has_chart();
        let packed = if asks_again {
            Packed::new(request)
        } else {
            None
        };

        let mut steps = Vec::new();
        let mut rolls = Vec::new();
        let mut others = Vec::new();
        if let Some(Packed { in_id, .. }) = &packed {
            for step in offered_steps {
                let change = match step.direction {
                    Direction::Up => "+1",
                    Direction::Down => "−1",
                };
                let label = Text::of_family("step", step.name).with("step", change);
                let action = Action::Step {
                    name: step.name.to_owned(),
                    direction: step.direction,
                };
                steps.push(make(&label, action, in_id).disabled(step.next.is_none()));
            }
            for (index, offer) in offered_rolls.iter().enumerate() {
                rolls.push(
                    make(&offer.label, Action::Roll(index), in_id).style(ButtonStyle::Primary),
                );
            }
            if request.is_sheet() {
                others.push(make(&text!("button-csv"), Action::Csv, in_id));
            }
        }
        if let Some(offer) = &answer.next
            && let Some(next) = Packed::new(&offer.action.clone().into())
        {
            others.push(make(&offer.label, Action::Ask, &next.in_id));
        }
        if private {
            let share = match &packed {
                _ if request.is_roll() => make(&text!("button-reveal"), Action::Reveal, ""),
                Some(packed) => make(&text!("button-post"), Action::Post, &packed.in_id),
                None => make(&text!("button-post"), Action::Reveal, ""),
            };
            others.push(share.style(ButtonStyle::Success));
        }

        let rows = arrange(steps, rolls, others);
        let has_buttons = rows.iter().any(|row| !row.is_empty());
        Self {
            rows,
            for_footer: packed
                .filter(|_| has_buttons)
                .and_then(|packed| packed.in_footer),
        }
    }
}

/// Where one row won't do, the first has two pairs of steps, and the roll if there is just one.
fn arrange(
    mut steps: Vec<CreateButton>,
    mut rolls: Vec<CreateButton>,
    others: Vec<CreateButton>,
) -> Vec<Vec<CreateButton>> {
    if steps.len() + rolls.len() + others.len() <= BUTTONS_IN_A_ROW {
        return vec![[steps, rolls, others].concat()];
    }
    let later_steps = steps.split_off(steps.len().min(BUTTONS_IN_A_ROW - 1));
    if rolls.len() == 1 {
        steps.append(&mut rolls);
    }
    vec![steps, [later_steps, rolls, others].concat()]
}
