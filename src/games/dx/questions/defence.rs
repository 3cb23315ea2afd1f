//! The options that describe a defender.

use crate::answer::question::NumberOrCheck;
use crate::answer::{Refusal, Text, Value};
use crate::games::dx::rules::attack::Dodge;
use crate::games::dx::rules::reaction::Reaction;
use crate::games::dx::rules::{self, Adjustment};
use crate::odds::limits::TARGET;

pub fn dodge(option: Option<&NumberOrCheck>) -> Result<Dodge, Refusal> {
    match option {
        None => Ok(Dodge::None),
        Some(NumberOrCheck::Number(score)) => Ok(Dodge::Fixed(TARGET.check(*score)?)),
        Some(NumberOrCheck::Check(check)) => match check.downcast::<rules::Check>() {
            Some(&check) if check.target.is_none() => Ok(Dodge::Rolled(check)),
            _ => Err(text!("attack-dodge-form").into()),
        },
    }
}

/// A fixed dodge moved by some points, or a rolled one by some dice.
pub fn stepped(dodge: Dodge, by: i32) -> Option<NumberOrCheck> {
    match dodge {
        Dodge::None => (by > 0).then_some(NumberOrCheck::Number(by)),
        Dodge::Fixed(score) => Some(NumberOrCheck::Number(score + by)),
        Dodge::Rolled(check) => {
            let more = Adjustment {
                dice: by,
                ..Adjustment::default()
            };
            let changed = more.apply(check).ok().filter(|&new| new != check)?;
            Some(NumberOrCheck::Check(changed.into()))
        }
    }
}

/// What the defender has, leaving out what they haven't.
pub fn described(dodge: Dodge, guard: Option<i32>, armor: i32) -> Vec<Value> {
    let mut parts = Vec::new();
    match dodge {
        Dodge::Fixed(score) => parts.push(text!("attack-fixed-dodge", value = score)),
        Dodge::Rolled(check) => parts.push(text!("attack-rolled-dodge", check = check)),
        Dodge::None if guard.is_none() => parts.push(text!("attack-undefended")),
        Dodge::None => {}
    }
    if let Some(guard) = guard {
        parts.push(text!("attack-guarding", guard = guard));
    }
    if armor > 0 {
        parts.push(text!("attack-armor", armor = armor));
    }
    parts.into_iter().map(Value::from).collect()
}

pub fn name(reaction: Reaction) -> Text {
    match reaction {
        Reaction::Dodge => text!("attack-dodge"),
        Reaction::Guard => text!("attack-guard"),
        Reaction::Either => text!("attack-either"),
    }
}
