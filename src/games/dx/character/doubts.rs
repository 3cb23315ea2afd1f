//! What a sheet leaves open: a bonus that may be kept by hand, and which gear is worn.

use super::bonus;
use super::counters::{ARMOR, GUARD};
use crate::action::Define;
use crate::answer::character::Doubt;
use crate::answer::{Offer, Text, Value};
use crate::character::LoadedCharacter;
use crate::notation::read_number;

const CHOICES: &str = "の候補";

/// The variable that lists what could be worn, as `name=3;name=5`.
pub fn choices_of(variable: &str) -> String {
    format!("{variable}{CHOICES}")
}

pub fn is_choices(variable: &str) -> bool {
    variable.ends_with(CHOICES)
}

fn answer(label: Text, name: &str, value: impl ToString) -> Offer {
    Offer::new(
        label,
        Define {
            name: name.to_owned(),
            value: value.to_string(),
        },
    )
}

fn gear(
    who: &LoadedCharacter,
    variable: &str,
    option: &'static str,
    question: Text,
) -> Option<Doubt> {
    let choices = who
        .text(&choices_of(variable))
        .filter(|_| who.number(variable).is_none())?;
    let mut answers = Vec::new();
    let mut values = Vec::new();
    for (name, value) in choices
        .split(';')
        .filter_map(|choice| choice.rsplit_once('='))
    {
        if let Some(value) = read_number(value).filter(|_| answers.len() < 3) {
            answers.push(answer(
                text!(
                    "button-gear",
                    name = Value::clipped(name, 20),
                    variable = variable,
                    value = value
                ),
                variable,
                value,
            ));
            values.push(value);
        }
    }
    if values.len() > 1 {
        let all = values.into_iter().fold(0, i32::saturating_add);
        answers.push(answer(
            text!("button-gear-all", variable = variable, value = all),
            variable,
            all,
        ));
    }
    answers.push(answer(
        text!("button-gear-none", variable = variable),
        variable,
        0,
    ));
    Some(Doubt {
        question,
        answers,
        option: Some(option),
    })
}

pub fn of(who: &LoadedCharacter) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    if let Some(name) = who
        .entries()
        .iter()
        .take(100)
        .find_map(|entry| bonus::unclear_in(entry, who))
    {
        let answers = vec![
            answer(text!("button-is-bonus"), bonus::ANSWER, &name),
            answer(text!("button-is-no-bonus"), bonus::ANSWER, "none"),
        ];
        doubts.push(Doubt {
            question: text!("doubt-bonus", name = name),
            answers,
            option: None,
        });
    }
    doubts.extend(gear(who, ARMOR, "armor", text!("doubt-armor")));
    doubts.extend(gear(who, GUARD, "guard", text!("doubt-guard")));
    doubts
}
