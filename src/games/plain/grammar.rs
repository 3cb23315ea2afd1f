//! The letters of every kind of plain check, each of which names this grammar as its own.

use super::calculation::{self, Calculation};
use super::choice::{self, Choice};
use super::exploding::{self, Exploding};
use super::faces::Faces;
use super::{notation, rules};
use crate::notation::{
    Cause, Check, GameCheck, Grammar, Keyword, NotationVersion, Parsed, Printed, RuleWord, Scanner,
    Takes,
};

pub static GRAMMAR: Grammar = Grammar {
    bcdice_id: Some("DiceBot"),
    read_unmarked: Some(notation::read_sum),
    rule_words: &[
        RuleWord::new(
            &["ADVANTAGE", "ADV", "アドバンテージ"],
            Takes::Nothing,
            "[ADV]",
        ),
        RuleWord::new(
            &["DISADVANTAGE", "DISADV", "DIS", "ディスアドバンテージ"],
            Takes::Nothing,
            "[DIS]",
        ),
        RuleWord::new(&["IE", "E"], Takes::Number, "[E$]"),
        RuleWord::new(&["R"], Takes::Number, "[R$]"),
        RuleWord::new(&["T"], Takes::Number, "[T$]"),
    ],
    unsupported: &[
        (&["TY", "TZ"], Cause::Named("tally")),
        (&["GR"], Cause::BookTable),
    ],
    ..Grammar::new(
        "plain",
        &[
            Keyword::new("B", NotationVersion::FIRST, notation::read_successes),
            Keyword::new("R", NotationVersion::SECOND, exploding::read_added),
            Keyword::new("U", NotationVersion::SECOND, exploding::read_summed),
            Keyword::new("C", NotationVersion::SECOND, calculation::read),
            Keyword::new("CHOICE", NotationVersion::SECOND, choice::read),
        ],
    )
};

impl GameCheck for rules::Check {
    fn grammar(&self) -> &'static Grammar {
        &GRAMMAR
    }

    fn printed(&self) -> Printed {
        self.in_notation()
    }

    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check> {
        self.read_adjustment(scanner)
    }
}

impl GameCheck for Faces {
    fn grammar(&self) -> &'static Grammar {
        &GRAMMAR
    }

    fn printed(&self) -> Printed {
        self.in_notation()
    }

    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check> {
        self.read_adjustment(scanner)
    }
}

impl GameCheck for Calculation {
    fn grammar(&self) -> &'static Grammar {
        &GRAMMAR
    }

    fn printed(&self) -> Printed {
        self.in_notation()
    }

    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check> {
        self.read_adjustment(scanner)
    }
}

impl GameCheck for Exploding {
    fn grammar(&self) -> &'static Grammar {
        &GRAMMAR
    }

    fn printed(&self) -> Printed {
        self.in_notation()
    }

    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check> {
        self.read_adjustment(scanner)
    }
}

impl GameCheck for Choice {
    fn grammar(&self) -> &'static Grammar {
        &GRAMMAR
    }

    fn printed(&self) -> Printed {
        self.in_notation()
    }

    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check> {
        self.read_adjustment(scanner)
    }
}
