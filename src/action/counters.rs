//! Actions that only change counters and variables.

use super::{Action, ActionContext, Quote};
use crate::answer::{Answer, Refusal, Text, Tone, Value, clip};
use crate::character::{Change, CounterKind, LoadedCharacter};
use crate::notation::counters::Operation;
use crate::notation::{NamedChecks, Variable};
use crate::odds::limits::{Limit, TARGET};

action! {
    tag = "count", once = PerButton;
    /// A line such as `:HP-12`, or the whole name of an entry that is only a cost.
    pub struct ChangeCounters {
        text: String,
    }
}

impl Action for ChangeCounters {
    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let who = context.own_character()?;
        let named = who
            .names()
            .called(&self.text)
            .map(|position| &who.entries()[position]);
        let lines = named.map_or(std::slice::from_ref(&self.text), |entry| &entry.costs);
        context.entry = named.map(|entry| entry.id);
        let mut answer = Answer::about_changes();
        for line in follow(lines, Purpose::Change, context)? {
            answer.say_aside(line);
        }
        Ok(answer)
    }
}

action! {
    tag = "set", once = PerButton;
    /// What `/character set` does.
    pub struct Define {
        name: String,
        value: String,
    }
}

impl Action for Define {
    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        context.change_actor(&Change::Define(Variable::new(&self.name, &self.value)?))?;
        Ok(Answer::about_changes())
    }
}

action! {
    tag = "pay", once = PerRoll;
    /// Buys a roll's success, as with Luck.
    pub struct Pay {
        counter: String,
        amount: i32 = TARGET,
    }
}

impl Action for Pay {
    fn quote(&self, _: &LoadedCharacter) -> Result<Quote, Refusal> {
        Ok(Quote::costing(vec![Change::spend(
            &self.counter,
            self.amount,
        )]))
    }

    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        context.own_character()?;
        let mut answer = Answer::about_changes();
        answer.tone = Tone::Good;
        answer.say(text!("paid-for-success"));
        Ok(answer)
    }
}

action! {
    tag = "lose", once = PerRoll;
    /// Takes the loss from a roll that may have been for someone else.
    pub struct Suffer {
        counter: String,
        amount: i32 = TARGET,
    }
}

impl Action for Suffer {
    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        context.change_actor(&Change::add(&self.counter, -self.amount))?;
        Ok(Answer::about_changes())
    }
}

const STEPS: Limit = Limit::new("counter-steps", 0, 50);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Change,
    /// The lines are what a roll costs, so a fixed loss in them is a purchase.
    Cost,
}

/// Makes the changes in some counter lines. Gives a line about the dice of each that has any.
pub(super) fn follow(
    lines: &[String],
    purpose: Purpose,
    context: &mut ActionContext,
) -> Result<Vec<Text>, Refusal> {
    STEPS.check_count(
        lines
            .iter()
            .map(|line| line.matches([':', '：', '@', '＠']).count())
            .sum(),
    )?;
    let mut said = Vec::new();
    for line in lines {
        let who = context.own_character()?;
        for step in who.reader(context.meter).read_counters(line)?.steps {
            let name = &step.counter;
            let mut throws = Vec::new();
            let number = step.amount.roll(context.dice, &mut throws);
            let faces: Vec<_> = throws
                .iter()
                .flat_map(|throw| &throw.faces)
                .map(|face| face.value)
                .collect();
            // A loss that was rolled is never refused, or a retry would give a smaller one.
            let is_currency = who
                .known(name)
                .is_some_and(|known| known.kind == CounterKind::Currency);
            let is_purchase =
                number < 0 && faces.is_empty() && (purpose == Purpose::Cost || is_currency);
            if !faces.is_empty() {
                said.push(dice_of(name.as_str().into(), &faces));
            }
            context.change_actor(&match step.operation {
                Operation::Add if is_purchase => Change::spend(name, number.saturating_neg()),
                Operation::Add => Change::add(name, number),
                Operation::Set => Change::set(name, number),
            })?;
        }
    }
    Ok(said)
}

/// Shows the dice that moved a counter.
pub fn dice_of(counter: Value, faces: &[i32]) -> Text {
    let faces: Vec<_> = faces.iter().map(i32::to_string).collect();
    text!(
        "counter-dice",
        counter = counter,
        faces = Value::Code(clip(&faces.join(" "), 120))
    )
}
