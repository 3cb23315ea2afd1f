//! Stellar Knights: `5SK3` counts the dice that reach a defence of 3, and `5SK3,1>6` first turns each 1 to a 6.

use crate::declared::{CommandRules, Declaration, Measure, Number, Part, Remedy, Style, Terms};
use crate::notation::{Cause, Parsed, Scanner};
use crate::odds::limits::Limit;
use crate::odds::scoring::{Cup, Score};

const FACE: Limit = Limit::new("term", 1, 6);

#[derive(Clone, Debug, Default, PartialEq)]
struct Attack {
    defence: i32,
    /// From a face to another, each in its turn.
    turns: Vec<(i32, i32)>,
}

/// `4+2SK3` is six dice.
fn read_count(scanner: &mut Scanner, terms: &mut Terms<Attack>) -> Parsed<bool> {
    let count = scanner.sum().ok().and_then(|sum| sum.constant());
    terms.dice = count.unwrap_or(0);
    Ok(count.is_some())
}

fn read_turns(scanner: &mut Scanner, terms: &mut Terms<Attack>) -> Parsed<bool> {
    let before = terms.own.turns.len();
    while scanner.peek_at(2) == Some('>') && scanner.eat(",") {
        let from = scanner.within(FACE, Scanner::number)?;
        scanner.eat(">");
        terms
            .own
            .turns
            .push((from, scanner.within(FACE, Scanner::number)?));
    }
    Ok(terms.own.turns.len() > before)
}

fn score(terms: &Terms<Attack>, cup: &mut Cup) -> Score {
    let Attack { defence, turns } = &terms.own;
    let turned = |face, &(from, to): &(i32, i32)| if face == from { to } else { face };
    let hits = |face| turns.iter().fold(face, turned) >= *defence;
    let total = cup.pool(terms.dice, 6, 0, |total, face, showing| {
        total + showing * i32::from(hits(face))
    });
    cup.show(total, |face, _| hits(face));
    Score::of(total)
}

static ATTACK: CommandRules<Attack> = CommandRules {
    remedies: &[
        Remedy::ONE_MORE_DIE,
        Remedy::own(
            "lower_defence",
            || text!("remedy-lower-defence"),
            |terms: &mut Terms<Attack>| terms.own.defence = (terms.own.defence - 1).max(1),
        )
        .what_if(),
    ],
    usual: || Terms {
        own: Attack {
            defence: -1,
            turns: Vec::new(),
        },
        ..Terms::default()
    },
    settle: |terms| {
        if terms.own.defence < 0 {
            return Err(Cause::Named("defence-missing"));
        }
        Number::<Attack>::DICE.limit.check(terms.dice)?;
        Ok(())
    },
    style: Style::by_total(Measure::Successes),
    ..CommandRules::new(
        &[
            Part::Own {
                read: read_count,
                print: |terms| terms.dice.to_string(),
            },
            Part::Letters("SK"),
            Part::Number(Number::new(0, 99, |terms| &mut terms.own.defence)),
        ],
        &[
            Part::MoreDice,
            Part::Own {
                read: read_turns,
                print: |terms| {
                    terms
                        .own
                        .turns
                        .iter()
                        .map(|(from, to)| format!(",{from}>{to}"))
                        .collect()
                },
            },
            Part::MarkedTarget("#"),
        ],
        score,
    )
};

pub static GAME: Declaration = Declaration {
    tables: "ALLS DET FT GAT HOT PET STA STAL STB STBR STBS STC STCR STE STM TT WIT YST YSTA YSTB
        YSTF YSTL YSTM YSTR",
    ..Declaration::new(
        "StellarKnights",
        "銀剣のステラナイツ",
        "Stellar Knights",
        &[&ATTACK],
        &["5SK3", "6SK4,1>6#4"],
    )
};
