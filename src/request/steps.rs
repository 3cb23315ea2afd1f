//! The ± buttons under an answer, and the question that each leads to.

use crate::answer::question::Given;
use crate::answer::{Ask, Question, Refusal, Step};
use crate::games::CATALOG;

pub struct StepButton {
    pub step: Step,
    /// −1 or +1.
    pub by: i32,
    /// False at the end of the range.
    pub is_possible: bool,
}

pub(super) fn validated(question: &Question) -> Result<Box<dyn Ask>, Refusal> {
    let kind = CATALOG
        .question(question.signature.route.tag)
        .ok_or_else(|| text!("outdated-command"))?;
    kind.validated(&question.values)
}

/// `None` at the end of the range, and for a step that the question doesn't have.
pub(super) fn stepped(question: &Question, ask: &dyn Ask, step: Step, by: i32) -> Option<Question> {
    let next = match step.option {
        Some(option) => {
            let &Given::Number(number) = question.get(option)? else {
                return None;
            };
            let mut next = question.clone();
            next.set(
                option,
                Given::Number(number.saturating_add(step.size.saturating_mul(by))),
            );
            next
        }
        None => ask.stepped(step.name, by)?,
    };
    validated(&next).ok().map(|_| next)
}

pub(super) fn step_buttons(question: &Question, ask: &dyn Ask) -> Vec<StepButton> {
    let mut buttons = Vec::new();
    for step in ask.steps() {
        let directions: &[i32] = match step.option.map(|option| question.get(option)) {
            Some(Some(Given::Number(0))) if step.undone_by.is_some() => &[1],
            _ if step.undone_by.is_some() => &[-1],
            // Taking one back comes last, so that the button under a quick finger stays the same.
            Some(Some(Given::Number(0))) if step.adds_first => &[1],
            _ if step.adds_first => &[1, -1],
            None | Some(Some(Given::Number(_))) => &[-1, 1],
            Some(_) => &[],
        };
        for &by in directions {
            buttons.push(StepButton {
                step,
                by,
                is_possible: stepped(question, ask, step, by).is_some(),
            });
        }
    }
    buttons
}
