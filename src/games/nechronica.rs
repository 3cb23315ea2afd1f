//! Nechronica: `2NC+1` is a check, and `1NA+1` an attack. The highest d10 has to reach 6.

use crate::declared::{CommandRules, Declaration, Number, Part, Remedy, Style, Terms};
use crate::odds::scoring::{Cup, Score};
use crate::odds::{Outcome, Remark};

const TARGET: i32 = 6;
const GREAT_SUCCESS: i32 = 11;

/// A failure is a great one if any die comes to 1 or less.
fn score(terms: &Terms, cup: &mut Cup) -> Score {
    let note = |(highest, has_one), face, showing| match showing {
        0 => (highest, has_one),
        _ => (face, has_one || face + terms.modifier <= 1),
    };
    let (highest, has_one) = cup.pool(terms.dice, 10, (0, false), note);
    cup.show(highest, |face, _| face == highest);
    let total = highest + terms.modifier;
    Score::of(total)
        .critical_if(total >= GREAT_SUCCESS)
        .fumble_if(total < TARGET && has_one)
}

/// The dice past the first were bought by staking parts.
fn parts_lost(terms: &Terms, outcome: &Outcome) -> Option<Remark> {
    (outcome.fumble && terms.dice > 1).then(|| Remark::warning("parts_lost", 1))
}

fn hit(terms: &Terms, outcome: &Outcome) -> Option<Remark> {
    match outcome.total {
        GREAT_SUCCESS.. => Some(Remark::warning("extra_damage", outcome.total - 10)),
        TARGET.. => Some(Remark::warning("location", outcome.total)),
        _ => parts_lost(terms, outcome),
    }
}

const fn check(opening: &'static [Part<()>]) -> CommandRules {
    const REMEDIES: &[Remedy<()>] = &[Remedy::ONE_MORE_DIE, Remedy::PLUS_ONE, Remedy::REROLL];
    CommandRules {
        remedies: REMEDIES,
        usual: || Terms {
            dice: 1,
            target: Some(TARGET),
            ..Terms::default()
        },
        remarks: &[parts_lost],
        style: Style::CHECK.worded(
            || text!("extreme-great-success"),
            || text!("extreme-great-failure"),
        ),
        ..CommandRules::new(
            opening,
            &[Part::MoreDice, Part::Modifier, Part::Target],
            score,
        )
    }
}

static CHECK: CommandRules = check(&[Part::Number(Number::dice(1, 20)), Part::Letters("NC")]);

static ATTACK: CommandRules = CommandRules {
    remedies: &[Remedy::PLUS_ONE, Remedy::REROLL],
    remarks: &[hit],
    ..check(&[Part::Number(Number::dice(1, 20)), Part::Letters("NA")])
};

pub static GAME: Declaration = Declaration {
    tables: "NM NME NMN",
    ..Declaration::new(
        "Nechronica",
        "ネクロニカ",
        "Nechronica",
        &[&CHECK, &ATTACK],
        &["2NC+1", "NA+1"],
    )
};
