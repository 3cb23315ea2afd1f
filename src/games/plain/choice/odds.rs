//! The chance that each item is picked.

use super::Choice;
use crate::answer::question::{Accepts, Declaration, Route};
use crate::answer::{
    Advise, Answer, Ask, AskContext, Headings, Offer, Question, Refusal, RollReport, Row,
    Spreadsheet, Value,
};
use crate::notation::Check;
use crate::odds::{Chance, Outcome};
use serde::Serialize;

const FIRST_SCREEN: usize = 12;

question! {
    route = Route::unlisted("choice");
    pub struct Odds {
        check: Check = Declaration::new(Accepts::Check),
    }
}

#[derive(Serialize)]
struct Figures {
    check: Check,
    items: Vec<Item>,
}

#[derive(Clone, Serialize)]
struct Item {
    name: String,
    /// Of being among the picks.
    chance: Chance,
}

/// Each different item, the likeliest first. One that is listed twice is picked more often.
fn items(choice: &Choice) -> Vec<Item> {
    let all = choice.items.len() as i32;
    let mut items: Vec<Item> = Vec::new();
    for name in &choice.items {
        if items.iter().any(|item| item.name == *name) {
            continue;
        }
        let copies = choice.items.iter().filter(|other| *other == name).count() as i32;
        let at_each_pick: Vec<_> = (0..choice.picks as i32)
            .map(|missed| Chance::ratio(copies.min(all - missed), all - missed))
            .collect();
        items.push(Item {
            name: name.clone(),
            chance: Chance::any(&at_each_pick),
        });
    }
    items.sort_by(|first, second| second.chance.compare(first.chance));
    items
}

impl Ask for Odds {
    fn answer(&self, _: &AskContext) -> Result<Answer, Refusal> {
        let choice: &Choice = self
            .check
            .downcast()
            .ok_or_else(|| text!("mistake-not-a-check"))?;
        let items = items(choice);
        let even = match &items[..] {
            [first, .., last] if first.chance.beats(last.chance) => None,
            _ => items.first().map(|first| first.chance),
        };
        let title = match even {
            Some(chance) => text!("choice-title-even", check = &self.check, chance = chance),
            None => text!("choice-title-uneven", check = &self.check),
        };
        let cells = |item: &Item| vec![item.name.as_str().into(), item.chance.into()];
        let header = [text!("column-name"), text!("column-chance")];
        let sheet = Spreadsheet::new(header, items.iter().map(cells));
        let figures = Figures {
            check: self.check.clone(),
            items: items.clone(),
        };
        let mut answer = Answer::new(title, figures, sheet);
        if even.is_none() {
            let row = |item: &Item| Row::new(vec![item.chance.into()], item.name.as_str());
            let (first, rest) = items.split_at(items.len().min(FIRST_SCREEN));
            let headings = Headings::new([text!("head-probability")]).then(text!("head-result"));
            answer.table(headings.clone(), first.iter().map(row));
            if !rest.is_empty() {
                answer.fold();
                answer.table(headings, rest.iter().map(row));
            }
        }
        Ok(answer)
    }

    fn rolls(&self) -> Vec<Offer<Check>> {
        vec![Offer::new(text!("button-roll"), self.check.clone())]
    }
}

impl Advise for Choice {
    fn odds(&self) -> Question {
        let check = self.clone().into();
        Odds { check }.into()
    }

    fn report<'a>(&'a self, outcome: &'a Outcome) -> RollReport<'a> {
        let chosen = self.chosen(outcome);
        RollReport {
            result: Some(Value::list(chosen.clone())),
            figures: vec![("chosen", chosen.into())],
            ..RollReport::default()
        }
    }
}
