//! Amadeus: `RA+1@5>=5` throws the dice of rank A. Its player picks one of them, and the odds are those of picking the highest.

use crate::declared::usual::WITH_SPECIALS;
use crate::declared::{CommandRules, Declaration, Number, Part, Remedy, Terms};
use crate::notation::{Parsed, Scanner};
use crate::odds::expression::D66Order;
use crate::odds::scoring::{Cup, Score};

/// Each with its dice. Rank D has the worse of two.
const RANKS: [(&str, i32); 5] = [("D", 0), ("C", 1), ("B", 2), ("A", 3), ("S", 4)];

fn read_rank(scanner: &mut Scanner, terms: &mut Terms) -> Parsed<bool> {
    let dice = scanner.eat_one_of(&RANKS);
    terms.dice = dice.unwrap_or(0);
    Ok(dice.is_some())
}

fn score(terms: &Terms, cup: &mut Cup) -> Score {
    let face = match terms.dice {
        0 => cup.worst(2, 6),
        dice => cup.best(dice, 6, 1),
    };
    Score::of(face + terms.modifier)
        .fumble_if(face == 1)
        .critical_if(face >= terms.critical)
}

static CHECK: CommandRules = CommandRules {
    remedies: &[
        Remedy::PLUS_ONE,
        Remedy::own(
            "higher_rank",
            || text!("remedy-higher-rank"),
            |terms| terms.dice += 1,
        )
        .what_if(),
        Remedy::WIDER_CRITICAL.what_if(),
    ],
    usual: || Terms {
        critical: 6,
        target: Some(4),
        ..Terms::default()
    },
    settle: |terms| {
        terms.dice = terms.dice.clamp(0, 4);
        Ok(())
    },
    style: WITH_SPECIALS,
    ..CommandRules::new(
        &[
            Part::Letters("R"),
            Part::Own {
                read: read_rank,
                print: |terms| RANKS[terms.dice as usize].0.to_owned(),
            },
        ],
        &[
            Part::Modifier,
            Part::Marked("@", Number::CRITICAL),
            Part::Target,
        ],
        score,
    )
};

pub static GAME: Declaration = Declaration {
    d66: D66Order::Ascending,
    tables: "BRT BST BT CCVT CHVT CST DACT DAVT DGVT ECT ECVT FBT FT FWT GCVT INCT KCVT LCVT LVCT
        NCVT NMT PRCT PRT PSCT RGT RIT RT SAT SMT TCCT TGT WT YCVT",
    ..Declaration::new(
        "Amadeus",
        "アマデウス",
        "Amadeus",
        &[&CHECK],
        &["RB+1>=6", "RA@5"],
    )
};
