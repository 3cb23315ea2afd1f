//! `SG>=5`, `3SG+1@11#3>=7`, and where the game is played, a plain `2D6+1>=7`.

use super::rules::{self, DICE, FUMBLE, SPECIAL, USUAL_DICE, USUAL_FUMBLE, USUAL_SPECIAL};
use crate::notation::{
    Cause, Check, GameCheck, Grammar, Head, Keyword, NotationVersion, Parsed, Printed, RuleWord,
    Scanner, Takes,
};
use crate::odds::Comparison;
use crate::odds::expression::{D66Order, PlainSum};
use crate::odds::limits::MODIFIER;

const TABLES: &[&str] = &[
    "AKST", "BNT", "BT", "CLST", "CST", "DSA", "DSB", "DSC", "DSN", "DST", "DXST", "ET", "FT",
    "GAST", "GST", "GWT", "HC", "HLST", "HM", "HO", "HR", "HRPT", "HS", "HT", "HY", "JBST", "KFT",
    "KST", "KWT", "KYST", "MST", "MT", "MTR", "NCT", "NMT", "NMTR", "NST", "NTST", "OBT", "OFT",
    "ONDT", "OTAT", "OTFK", "OTS", "OWT", "PLST", "PT", "RCT", "RTT", "ST", "TC", "TGS", "TKG",
    "TKH", "TKST", "TMC", "TMG", "TMT", "TRM", "TST", "WT", "YWT",
];

pub static GRAMMAR: Grammar = Grammar {
    bcdice_id: Some("ShinobiGami"),
    read_unmarked: Some(read_unmarked),
    unsupported: &[(TABLES, Cause::BookTable)],
    bare_d66: D66Order::Ascending,
    rule_words: &[
        RuleWord::new(
            &["プロット値", "プロット", "ファンブル値", "PLOT"],
            Takes::Number,
            "#$",
        ),
        RuleWord::new(&["スペシャル値", "SPECIAL"], Takes::Number, "@$"),
        RuleWord::new(&["修正"], Takes::Number, "$+"),
        RuleWord::new(&["目標値", "TARGET"], Takes::Number, ">=$"),
    ],
    ..Grammar::new(
        "shinobigami",
        &[Keyword::new("SG", NotationVersion::SECOND, read)],
    )
};

fn read(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    let check = rules::Check {
        dice: head.count(scanner, DICE, Some(USUAL_DICE))?,
        ..rules::Check::USUAL
    };
    check.adjusted(scanner)
}

/// A `#` before anything but a number starts a comment.
fn eat_fumble_sign(scanner: &mut Scanner) -> bool {
    let found = scanner.attempt(|scanner| {
        scanner.skip_spaces();
        (scanner.eat("#") && scanner.at_operand()).then_some(())
    });
    found.is_some()
}

fn read_unmarked(scanner: &mut Scanner) -> Parsed<Check> {
    let start = scanner.position;
    if scanner.dialect.version >= NotationVersion::SECOND
        && let Ok(sum) = scanner.sum()
        && let Some(PlainSum {
            dice: USUAL_DICE,
            modifier,
        }) = sum.as_plain_sum(6)
    {
        let end = scanner.position;
        if scanner.comparison() == Some(Comparison::AtLeast) {
            scanner.position = end;
            return Ok(rules::Check {
                modifier: scanner.blame(start, MODIFIER.check(modifier))?,
                target: scanner.target()?,
                ..rules::Check::USUAL
            }
            .into());
        }
    }
    scanner.start_again_at(start);
    scanner.ordinary_check()
}

impl GameCheck for rules::Check {
    fn grammar(&self) -> &'static Grammar {
        &GRAMMAR
    }

    fn printed(&self) -> Printed {
        let pool = match self.dice {
            USUAL_DICE => "SG".to_owned(),
            dice => format!("{dice}SG"),
        };
        let mut printed = Printed::with_modifier(pool, self.modifier, self.target);
        if self.special != USUAL_SPECIAL {
            printed.dice += &format!("@{}", self.special);
        }
        if self.fumble != USUAL_FUMBLE {
            printed.dice += &format!("#{}", self.fumble);
        }
        printed
    }

    /// A modifier, `@` for the special and `#` for the fumble, in any order, and then a target.
    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check> {
        let start = scanner.position;
        let mut modifier = self.modifier;
        let mut special = None;
        let mut fumble = None;
        loop {
            modifier += scanner.modifier()?;
            if special.is_none() && scanner.eat_at_sign() {
                special = Some(scanner.within(SPECIAL, Scanner::number)?);
            } else if fumble.is_none() && eat_fumble_sign(scanner) {
                fumble = Some(scanner.within(FUMBLE, Scanner::number)?);
            } else {
                break;
            }
        }
        let check = Self {
            dice: self.dice,
            modifier: scanner.blame(start, MODIFIER.check(modifier))?,
            special: special.unwrap_or(self.special),
            fumble: fumble.unwrap_or(self.fumble),
            target: scanner.target()?.or(self.target),
        };
        // It would pass for a comment, and the roll would have the wrong fumble value.
        let end = scanner.position;
        if eat_fumble_sign(scanner) {
            return Err(scanner.mistake_at(end, Cause::Named("shinobigami-fumble-misplaced")));
        }
        Ok(check.into())
    }
}
