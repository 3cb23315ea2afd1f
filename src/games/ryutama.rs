//! Ryuutama: `R8,6+1>=9` adds up a die for each of two abilities, and `R8` has only one.

use crate::declared::{CommandRules, Declaration, Part, Remedy, Style, Terms};
use crate::notation::{Cause, Parsed, Scanner};
use crate::odds::scoring::{Cup, Score};

const DICE: [i32; 7] = [2, 4, 6, 8, 10, 12, 20];

#[derive(Clone, Debug, Default, PartialEq)]
struct Abilities {
    first: i32,
    second: Option<i32>,
}

/// `8,6`, `8`, or without its comma `86` and `1210`.
fn read_abilities(scanner: &mut Scanner, terms: &mut Terms<Abilities>) -> Parsed<bool> {
    let start = scanner.position;
    if !scanner.at_operand() {
        return Ok(false);
    }
    let typed = scanner.number()?;
    let after_comma = scanner.attempt(|scanner| {
        let second = scanner.eat(",").then(|| scanner.number().ok())??;
        (!scanner.peek().is_some_and(|c| c.is_ascii_alphabetic())).then_some(second)
    });
    let run_together = [10, 100]
        .into_iter()
        .map(|place| (typed / place, typed % place));
    let mut pairs =
        run_together.filter(|(first, second)| DICE.contains(first) && DICE.contains(second));
    let (first, second) = match (after_comma, pairs.next()) {
        (None, Some((first, second))) => (first, Some(second)),
        (second, _) => (typed, second.filter(|&sides| sides != 0)),
    };
    if !second
        .into_iter()
        .chain([first])
        .all(|sides| DICE.contains(&sides))
    {
        return Err(scanner.mistake_at(start, Cause::Named("ability-die")));
    }
    terms.own = Abilities { first, second };
    Ok(true)
}

/// Two sixes are a critical, and so are both dice at their highest.
fn score(terms: &Terms<Abilities>, cup: &mut Cup) -> Score {
    let Abilities { first, second } = terms.own;
    let one = cup.die(first);
    let Some(second) = second else {
        return Score::of(one + terms.modifier);
    };
    let other = cup.die(second);
    cup.show_together();
    Score::of(one + other + terms.modifier)
        .fumble_if(one + other == 2)
        .critical_if((one, other) == (6, 6) || (one, other) == (first, second))
}

/// The smaller of the two, up to a d12.
fn raise_a_die(terms: &mut Terms<Abilities>) {
    let Abilities { first, second } = &mut terms.own;
    let smaller = second
        .as_mut()
        .filter(|second| **second < *first)
        .unwrap_or(first);
    if *smaller < 12 {
        *smaller += 2;
    }
}

static CHECK: CommandRules<Abilities> = CommandRules {
    remedies: &[
        Remedy::PLUS_ONE,
        Remedy::own("larger_die", || text!("remedy-larger-die"), raise_a_die).what_if(),
    ],
    style: Style::CHECK.worded(
        || text!("verdict-critical"),
        || text!("extreme-double-ones"),
    ),
    ..CommandRules::new(
        &[
            Part::Letters("R"),
            Part::Own {
                read: read_abilities,
                print: |terms| match terms.own {
                    Abilities {
                        first,
                        second: Some(second),
                    } => format!("{first},{second}"),
                    Abilities {
                        first,
                        second: None,
                    } => first.to_string(),
                },
            },
        ],
        &[Part::Modifier, Part::Target],
        score,
    )
};

pub static GAME: Declaration = Declaration::new(
    "Ryutama",
    "りゅうたま",
    "Ryuutama",
    &[&CHECK],
    &["R8,6+1>=9"],
);
