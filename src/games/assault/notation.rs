//! `AE45`, `AES45` with a swap, and `76AE45` to reroll a 76.

use super::rules::{self, Method, Roll};
use crate::notation::{
    Cause, Check, GameCheck, Grammar, Head, Keyword, NotationVersion, Parsed, Printed, Scanner,
};

pub static GRAMMAR: Grammar = Grammar {
    bcdice_id: Some("AssaultEngine"),
    ..Grammar::new(
        "assault",
        &[
            Keyword::new("AE", NotationVersion::FIRST, read),
            Keyword::new("AES", NotationVersion::FIRST, read_swap),
        ],
    )
};

fn read(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    let method = match head.count {
        None => Method::Plain,
        Some(roll) => Method::Reroll(scanner.blame(head.start, Roll::new(roll))?),
    };
    read_target(scanner, method)
}

fn read_swap(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    if head.count.is_some() {
        return Err(scanner.mistake_at(head.start, Cause::Named("swap-and-reroll")));
    }
    read_target(scanner, Method::Swap)
}

fn read_target(scanner: &mut Scanner, method: Method) -> Parsed<Check> {
    scanner.skip_spaces();
    let target = scanner.within(rules::TARGET, Scanner::number)?;
    Ok(rules::Check { target, method }.into())
}

impl GameCheck for rules::Check {
    fn grammar(&self) -> &'static Grammar {
        &GRAMMAR
    }

    fn printed(&self) -> Printed {
        let dice = match self.method {
            Method::Plain => format!("AE{}", self.target),
            Method::Swap => format!("AES{}", self.target),
            Method::Reroll(roll) => format!("{:02}AE{}", roll.value(), self.target),
        };
        Printed { dice, goal: None }
    }

    /// The game has no modifiers.
    fn adjusted(&self, _: &mut Scanner) -> Parsed<Check> {
        Ok((*self).into())
    }
}
