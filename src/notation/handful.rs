//! What follows the `D` of ordinary dice: their sides, which are thrown again, and which are kept.

use super::{Cause, NotationVersion, Parsed, Scanner};
use crate::odds::expression::{Again, D66Order, Handful, SIDES, THROWS, ThrownAgain};
use crate::odds::limits::DICE;

/// Which of a handful's dice are added up.
#[derive(Clone, Copy)]
enum Filter {
    KeepHighest,
    KeepLowest,
    DropHighest,
    DropLowest,
    Highest,
    Lowest,
}

/// A letter and a number that other bots disagree on.
#[derive(Clone, Copy)]
pub enum ForeignSuffix {
    Explode,
    Reroll,
    Target,
}

impl ForeignSuffix {
    /// How that is written here.
    pub fn in_our_words(self, count: i32, sides: i32, number: i32) -> String {
        match self {
            Self::Explode => format!("{count}D{sides}!{number}"),
            Self::Reroll => format!("{count}D{sides}RO{number}"),
            Self::Target => format!("{count}B{sides}>={number}"),
        }
    }
}

impl Scanner<'_> {
    pub(super) fn handful(&mut self, start: usize, count: i32) -> Parsed<Handful> {
        let is_latest = self.dialect.version >= NotationVersion::FOURTH;
        if is_latest && !self.is_divisor_at(start) && self.eat("F") {
            let count = self.blame(start, DICE.check(count))?;
            return Ok(Handful::Fudge { count });
        }
        let sides = if is_latest && self.eat("%") {
            100
        } else {
            let typed = self.optional_number()?;
            typed.unwrap_or(self.dialect.played.bare_die)
        };
        if sides == 66 {
            return self.d66(start, count);
        }
        let again = if is_latest { self.again(sides)? } else { None };
        let handful = self.kept(start, count, sides)?;
        if is_latest {
            self.refuse_foreign_suffix(count, sides)?;
        }
        match (again, handful) {
            (Some(again), Handful::Like { keep, highest, .. }) => {
                let dice = ThrownAgain {
                    count,
                    sides,
                    again,
                    keep,
                    highest,
                };
                self.blame(start, if_they_stop(dice))
            }
            _ => Ok(handful),
        }
    }

    /// There an `F` says to round down.
    fn is_divisor_at(&self, start: usize) -> bool {
        let before = self.folded(0, start);
        before.trim_end_matches([' ', '+', '-']).ends_with('/')
    }

    fn d66(&mut self, start: usize, count: i32) -> Parsed<Handful> {
        let letters = [
            ("A", D66Order::Ascending),
            ("S", D66Order::Ascending),
            ("D", D66Order::Descending),
            ("N", D66Order::AsRolled),
        ];
        let order = self
            .eat_one_of(&letters)
            .unwrap_or(self.dialect.played.bare_d66);
        self.blame(start, Handful::d66(count, order))
    }

    fn again(&mut self, sides: i32) -> Parsed<Option<Again>> {
        // Japanese players end a line with a full-width one, and mean nothing by that.
        if self.rest().starts_with('!') && self.peek_at(1) != Some('=') {
            self.position += 1;
            let from = self.optional_within(SIDES)?;
            return Ok(Some(Again::Explodes(from.unwrap_or(sides))));
        }
        Ok(if self.eat("RO") {
            Some(Again::Once(self.within(SIDES, Self::number)?))
        } else if self.eat("RR") {
            Some(Again::Until(self.within(SIDES, Self::number)?))
        } else {
            None
        })
    }

    /// The `K` of `4D6K3`, which needs its number.
    fn eat_short_keep(&mut self) -> Option<Filter> {
        self.attempt(|scanner| {
            let is_known = scanner.dialect.version >= NotationVersion::FOURTH;
            (is_known && scanner.eat("K") && scanner.at_operand()).then_some(Filter::KeepHighest)
        })
    }

    fn kept(&mut self, start: usize, count: i32, sides: i32) -> Parsed<Handful> {
        let filter = self.eat_one_of(&[
            ("KH", Filter::KeepHighest),
            ("KL", Filter::KeepLowest),
            ("DH", Filter::DropHighest),
            ("DL", Filter::DropLowest),
            ("MAX", Filter::Highest),
            ("MIN", Filter::Lowest),
        ]);
        let filter = filter.or_else(|| self.eat_short_keep());
        let keep = match filter {
            None => count,
            Some(Filter::Highest | Filter::Lowest) => 1,
            Some(Filter::KeepHighest | Filter::KeepLowest) => {
                self.optional_within(DICE)?.unwrap_or(1)
            }
            Some(Filter::DropHighest | Filter::DropLowest) => {
                count.saturating_sub(self.optional_within(DICE)?.unwrap_or(1))
            }
        };
        let keeps_lowest = matches!(
            filter,
            Some(Filter::KeepLowest | Filter::DropHighest | Filter::Lowest)
        );
        self.blame(start, Handful::like(count, sides, keep, !keeps_lowest))
    }

    /// Another bot's `e6`, `r2` or `t7`.
    pub fn foreign_suffix(&mut self) -> Option<(ForeignSuffix, i32)> {
        self.attempt(|scanner| {
            let suffix = scanner.eat_one_of(&[
                ("IE", ForeignSuffix::Explode),
                ("E", ForeignSuffix::Explode),
                ("R", ForeignSuffix::Reroll),
                ("T", ForeignSuffix::Target),
            ])?;
            Some((suffix, scanner.digits()?))
        })
    }

    fn refuse_foreign_suffix(&mut self, count: i32, sides: i32) -> Parsed<()> {
        let start = self.position;
        let Some((suffix, number)) = self.foreign_suffix() else {
            return Ok(());
        };
        let ours = suffix.in_our_words(count, sides, number);
        Err(self.mistake_at(start, Cause::Suggesting(ours)))
    }
}

fn if_they_stop(dice: ThrownAgain) -> Result<Handful, Cause> {
    if dice.again.faces(dice.sides) == 0 {
        return Err(Cause::Named("exploding-never"));
    }
    let throws = dice.average_throws();
    THROWS.check(throws.ok_or(Cause::Named("exploding-for-ever"))?)?;
    Ok(Handful::Again(dice))
}
