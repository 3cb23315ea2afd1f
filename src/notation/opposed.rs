//! `2D6+3 vs 2D6+1`: two checks of one game, rolled against each other.

use std::cmp::Ordering;

use super::{
    BookRows, Cause, Check, GameCheck, Grammar, MissingRows, NotationVersion, Parsed, Printed,
    Scanner,
};
use crate::odds::scoring::Score;
use crate::odds::{
    Approach, Chance, Contest, Curve, Dice, Exhausted, Luck, Meter, OpenCurve, Opposable, Outcome,
    Remark, RemarkKind, Rules, Span, Ties,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Opposed {
    first: Check,
    second: Check,
}

impl Opposed {
    /// The remark with the second side's total.
    pub const THEIRS: &str = "opponent";
    /// The remark that is 1 where the ranks were equal, whoever that favours.
    pub const TIED: &str = "tied";

    pub fn new(first: Check, second: Check) -> Result<Self, Cause> {
        if first.grammar().name != second.grammar().name {
            return Err(Cause::Named("opposed-mixed"));
        }
        if first.as_opposable().and(second.as_opposable()).is_none() {
            return Err(Cause::Named("opposed-unfit"));
        }
        Ok(Self { first, second })
    }

    pub fn first(&self) -> &Check {
        &self.first
    }

    pub fn second(&self) -> &Check {
        &self.second
    }

    pub fn ties(&self) -> Ties {
        self.first
            .as_opposable()
            .map_or(Ties::Draw, Opposable::ties)
    }

    /// The chance that the first side wins, with any tie that the rules give it.
    pub fn prevails(&self, contest: Contest) -> Chance {
        match self.ties() {
            Ties::ToFirst => !contest.loss,
            Ties::Draw | Ties::ToSecond => contest.win,
        }
    }
}

impl Check {
    /// For a check that can be opposed.
    pub fn ranks(&self, meter: &Meter) -> Result<OpenCurve, Exhausted> {
        self.as_opposable().ok_or(Exhausted)?.ranks(meter)
    }
}

/// It has one chance, whatever target is asked about.
struct Prevailing {
    chance: Chance,
    /// Of the first side's total.
    mean: f64,
}

impl Curve for Prevailing {
    fn chance(&self, _: i32) -> Chance {
        self.chance
    }

    fn mean(&self) -> f64 {
        self.mean
    }

    fn span(&self) -> Span {
        Span::new(0, 0)
    }

    fn reach(&self) -> Span {
        self.span()
    }

    fn luck(&self, _: &Outcome) -> Option<Luck> {
        None
    }
}

impl Rules for Opposed {
    /// To win at all.
    fn target(&self) -> Option<i32> {
        Some(0)
    }

    fn has_a_lucky_end(&self) -> bool {
        false
    }

    /// The total is the first side's, and so are the critical and the fumble. A draw has no verdict.
    fn roll(&self, dice: &mut dyn Dice) -> Outcome {
        let Some((first, second)) = self.first.as_opposable().zip(self.second.as_opposable())
        else {
            return Outcome::default();
        };
        let (ours, theirs) = (first.roll_ranked(dice), second.roll_ranked(dice));
        let order = ours.rank.cmp(&theirs.rank);
        let is_decided_by_their_critical = theirs.rank == Score::BEST;
        let success = match (order, self.ties()) {
            (Ordering::Greater, _) | (Ordering::Equal, Ties::ToFirst) => Some(true),
            (Ordering::Less, _) | (Ordering::Equal, Ties::ToSecond) => Some(false),
            (Ordering::Equal, Ties::Draw) => None,
        };
        let mut outcome = Outcome {
            success,
            ..ours.outcome
        };
        outcome.throws.extend(theirs.outcome.throws);
        outcome
            .remarks
            .retain(|remark| remark.kind == RemarkKind::Warning);
        for remark in theirs.outcome.remarks {
            if remark.kind == RemarkKind::Warning {
                let kind = RemarkKind::OpponentsWarning;
                outcome.remarks.push(Remark { kind, ..remark });
            }
        }
        outcome
            .remarks
            .push(Remark::unsaid(Self::THEIRS, theirs.outcome.total));
        outcome
            .noting(Remark::unsaid(Self::TIED, order.is_eq().into()))
            .noting(Remark::new(
                "opponent_critical",
                is_decided_by_their_critical.into(),
            ))
            .noting(Remark::new("opponent_fumble", theirs.outcome.fumble.into()))
    }

    fn curve(&self, meter: &Meter) -> Result<Box<dyn Curve>, Exhausted> {
        let contest = self
            .first
            .ranks(meter)?
            .against(&self.second.ranks(meter)?, meter)?;
        Ok(Box::new(Prevailing {
            chance: self.prevails(contest),
            mean: self.first.curve(meter)?.mean(),
        }))
    }

    /// The opponent is its difficulty.
    fn approaches(&self, _: &Meter) -> Result<Vec<Approach>, Exhausted> {
        Ok(Vec::new())
    }
}

impl GameCheck for Opposed {
    fn grammar(&self) -> &'static Grammar {
        self.first.grammar()
    }

    fn printed(&self) -> Printed {
        Printed {
            dice: format!("{} vs {}", self.first, self.second),
            goal: None,
        }
    }

    /// It is the first side that is adjusted.
    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check> {
        let start = scanner.position;
        let first = self.first.adjusted(scanner)?;
        let opposed = Self::new(first, self.second.clone());
        Ok(scanner.blame(start, opposed)?.into())
    }

    fn with_rows(&self, rows: &BookRows) -> Result<Option<Check>, MissingRows> {
        let (first, second) = (self.first.given(rows)?, self.second.given(rows)?);
        Ok(Some(Self { first, second }.into()))
    }
}

impl Scanner<'_> {
    /// With the spaces around it.
    pub(super) fn eat_versus(&mut self) -> bool {
        let is_known = self.dialect.version >= NotationVersion::FOURTH;
        let found = self.attempt(|scanner| {
            scanner.skip_spaces();
            (is_known && scanner.eat("VS")).then_some(())?;
            scanner.eat(".");
            let begins_word = scanner.peek().is_some_and(|c| c.is_ascii_alphabetic());
            let is_in_word = begins_word && scanner.char_at(scanner.position - 1) == Some('S');
            scanner.skip_spaces();
            (!is_in_word).then_some(())
        });
        found.is_some()
    }

    /// `first`, or where `vs` and a check follow it, the two together. Before anything else, `vs` is a comment's.
    pub(super) fn with_any_opponent(&mut self, first: Check) -> Parsed<Check> {
        let end = self.position;
        if !self.eat_versus() {
            return Ok(first);
        }
        let start = self.position;
        let second = self.check();
        // A lone `D` is somebody's name, though it would read as a die.
        let is_one_letter = self.position <= start + 1;
        match second {
            Ok(second) if !is_one_letter => {
                Ok(self.blame(start, Opposed::new(first, second))?.into())
            }
            Err(mistake) if matches!(mistake.cause, Cause::OutOfRange(_)) => Err(mistake),
            _ => {
                self.start_again_at(end);
                self.meant = first.grammar();
                Ok(first)
            }
        }
    }
}
