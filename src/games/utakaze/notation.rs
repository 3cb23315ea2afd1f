//! `UK`, `6UK>=3`, `6UK@5`, `6UK5`, and the opposed `6UR`, `6UO@1`.

use super::rules::{self, DRAGON_FACE, Pool};
use crate::notation::{
    Cause, Check, GameCheck, Grammar, Head, Keyword, Parsed, Printed, Scanner, Vintage,
};

pub static GRAMMAR: Grammar = Grammar::new(
    "utakaze",
    &[
        Keyword::new("UK", Vintage::FIRST, read),
        Keyword::new("UR", Vintage::FIRST, read),
        Keyword::new("UO", Vintage::FIRST, read),
    ],
);

fn read(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    let opposed = head.letters != "UK";
    let dice = head.count(
        scanner,
        if opposed {
            rules::OPPOSED_DICE
        } else {
            rules::DICE
        },
        Some(2),
    )?;
    let pool = scanner.blame(head.start, Pool::new(dice))?;
    rules::Check {
        pool,
        dragon: None,
        target: None,
        opposed,
    }
    .adjusted(scanner)
}

/// As in BCDice, face 0 is no call: palettes keep the face in a variable.
fn read_dragon(scanner: &mut Scanner) -> Parsed<Option<i32>> {
    let start = scanner.position;
    match scanner.number()? {
        0 => Ok(None),
        face => scanner.blame(start, DRAGON_FACE.check(face)).map(Some),
    }
}

impl GameCheck for rules::Check {
    fn grammar(&self) -> &'static Grammar {
        &GRAMMAR
    }

    fn printed(&self) -> Printed {
        let mut dice = format!(
            "{}{}",
            self.pool.dice(),
            if self.opposed { "UR" } else { "UK" }
        );
        if let Some(face) = self.dragon {
            dice += &format!("@{face}");
        }
        Printed::with_modifier(dice, 0, self.target)
    }

    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check> {
        let mut check = *self;
        if scanner.eat_at_sign() || scanner.at_operand() {
            check.dragon = read_dragon(scanner)?;
        }
        let goal_start = scanner.position;
        check.target = scanner.target()?.or(self.target);
        if check.opposed && check.target.is_some() {
            return Err(scanner.mistake_at(goal_start, Cause::Named("opposed-target")));
        }
        Ok(check.into())
    }
}
