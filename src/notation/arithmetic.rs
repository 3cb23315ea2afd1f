//! Expressions: sums of ordinary dice, and the arithmetic that may stand for any number.

use super::{Cause, NotationVersion, Parsed, Scanner};
use crate::odds::expression::{Expr, Operator, Rounding};
use crate::odds::limits::{Limit, MODIFIER, TARGET};
use crate::odds::{Comparison, Goal};

const BRACKETS: Limit = Limit::new("brackets", 0, 16);

/// What a sum is read for.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Dice,
    Target,
    /// It stops at a `/` outside brackets, which the game reads its own way.
    BeforeSlash,
}

impl Scanner<'_> {
    pub fn sum(&mut self) -> Parsed<Expr> {
        let first = self.product(Purpose::Dice)?;
        self.more_terms(first, Purpose::Dice)
    }

    /// The same, stopping at a `/` outside brackets, which the game reads its own way.
    pub fn sum_before_slash(&mut self) -> Parsed<Expr> {
        let first = self.product(Purpose::BeforeSlash)?;
        self.more_terms(first, Purpose::BeforeSlash)
    }

    /// Whatever follows `expr`, which counts as if it stood in brackets.
    pub fn continuing(&mut self, expr: Expr) -> Parsed<Expr> {
        let product = self.more_factors(expr, Purpose::Dice)?;
        self.more_terms(product, Purpose::Dice)
    }

    /// A sign with a space before it and none after may open a comment instead: `2D6 +1の修正`, `2D6>=7 -2`.
    fn more_terms(&mut self, mut sum: Expr, purpose: Purpose) -> Parsed<Expr> {
        loop {
            let before = self.position;
            let operator = if self.eat_spaced("+") {
                Operator::Add
            } else if self.eat_spaced("-") {
                Operator::Subtract
            } else {
                return Ok(sum);
            };
            let start = self.position;
            let right = self.product(purpose)?;
            let detached = self.depth == 0
                && self.char_at(before) == Some(' ')
                && self.char_at(start - 1) != Some(' ');
            let word_follows = self
                .peek()
                .is_some_and(|c| c.is_alphabetic() && !c.is_ascii());
            if detached && (purpose == Purpose::Target || word_follows) {
                return Err(self.mistake_at(start - 1, Cause::Named("stray")));
            }
            sum = self.blame(start, Expr::binary(sum, operator, right))?;
        }
    }

    fn product(&mut self, purpose: Purpose) -> Parsed<Expr> {
        let first = self.signed()?;
        self.more_factors(first, purpose)
    }

    fn more_factors(&mut self, mut product: Expr, purpose: Purpose) -> Parsed<Expr> {
        loop {
            let divides = if self.eat_letter_for_times() || self.eat_spaced("*") {
                false
            } else if purpose != Purpose::BeforeSlash
                && !self.has_at(self.position, "//")
                && self.eat_spaced("/")
            {
                true
            } else {
                return Ok(product);
            };
            let start = self.position;
            let right = self.signed()?;
            let operator = if divides {
                Operator::Divide(self.rounding())
            } else {
                Operator::Multiply
            };
            product = self.blame(start, Expr::binary(product, operator, right))?;
        }
    }

    /// The `x` of `2D6x2`.
    fn eat_letter_for_times(&mut self) -> bool {
        let start = self.position;
        if self.eat("X") && self.at_operand() {
            return true;
        }
        self.position = start;
        false
    }

    fn rounding(&mut self) -> Rounding {
        let letters = [
            ("U", Rounding::Up),
            ("C", Rounding::Up),
            ("R", Rounding::Nearest),
            ("F", Rounding::Down),
        ];
        self.eat_one_of(&letters).unwrap_or(self.rounding)
    }

    fn signed(&mut self) -> Parsed<Expr> {
        let mut negative = false;
        while let Some(sign @ ('+' | '-')) = self.peek() {
            negative ^= sign == '-';
            self.position += 1;
            self.skip_spaces();
        }
        let value = self.dice_or_operand()?;
        Ok(if negative { value.negate() } else { value })
    }

    fn dice_or_operand(&mut self) -> Parsed<Expr> {
        let start = self.position;
        if let Some(operator) = self.eat_max_or_min() {
            return self.better_of(start, operator);
        }
        let operand = if self.at_operand() {
            Some(self.operand()?)
        } else {
            None
        };
        if !self.eat_die_letter(operand.is_some()) {
            return operand.ok_or_else(|| self.mistake(Cause::NumberMissing));
        }
        let count = match operand {
            Some(count) => self.constant(start, &count)?,
            None => 1,
        };
        self.handful(start, count).map(Expr::sum)
    }

    /// With its opening bracket.
    pub fn eat_max_or_min(&mut self) -> Option<Operator> {
        if self.dialect.version < NotationVersion::FOURTH {
            return None;
        }
        self.eat_one_of(&[("MAX(", Operator::Max), ("MIN(", Operator::Min)])
    }

    /// The rest of `MAX(1D8,1D6)`.
    fn better_of(&mut self, start: usize, operator: Operator) -> Parsed<Expr> {
        let mut best = self.in_bracket(start)?;
        if !matches!(self.peek(), Some(',' | '、')) {
            return Err(self.mistake(Cause::Named("max-needs-two")));
        }
        while self.eat(",") || self.eat("、") {
            let other = self.in_bracket(start)?;
            best = self.blame(start, Expr::binary(best, operator, other))?;
        }
        if !self.eat(")") {
            return Err(self.mistake(Cause::Named("bracket-open")));
        }
        Ok(best)
    }

    /// A sum behind a bracket that was opened at `start`.
    fn in_bracket(&mut self, start: usize) -> Parsed<Expr> {
        self.depth += 1;
        self.blame(start, BRACKETS.check_count(self.depth))?;
        self.skip_spaces();
        let inner = self.sum()?;
        self.skip_spaces();
        self.depth -= 1;
        Ok(inner)
    }

    /// A `D` that goes on with other letters is a word, or a game's keyword.
    fn eat_die_letter(&mut self, after_count: bool) -> bool {
        let begins_word = !after_count && self.peek_at(1).is_some_and(|c| c.is_ascii_alphabetic());
        self.reads_dice
            && self.peek() == Some('D')
            && !begins_word
            && !self.is_keyword_at(self.position)
            && self.eat("D")
    }

    /// Digits, or an expression in brackets.
    pub fn operand(&mut self) -> Parsed<Expr> {
        if let Some(value) = self.digits() {
            return Ok(Expr::number(value));
        }
        if self.peek() == Some('{') {
            let name = self
                .rest()
                .split_inclusive(['}', '｝'])
                .next()
                .unwrap_or_default();
            return Err(self.mistake(Cause::UnsetVariable(name.to_owned())));
        }
        let start = self.position;
        if !self.eat("(") {
            return Err(self.mistake(Cause::NumberMissing));
        }
        let inner = self.in_bracket(start)?;
        if !self.eat(")") {
            let cause = if self.is_keyword_at(self.position) {
                Cause::Named("game-in-sum")
            } else {
                Cause::Named("bracket-open")
            };
            return Err(self.mistake(cause));
        }
        Ok(inner)
    }

    pub fn constant(&self, start: usize, expr: &Expr) -> Parsed<i32> {
        expr.constant()
            .ok_or_else(|| self.mistake_at(start, Cause::Named("dice-not-allowed")))
    }

    pub fn number(&mut self) -> Parsed<i32> {
        let start = self.position;
        let operand = self.operand()?;
        self.constant(start, &operand)
    }

    /// A number with or without a sign.
    pub fn signed_number(&mut self) -> Parsed<i32> {
        let sign = self.eat_one_of(&[("+", 1), ("-", -1)]);
        Ok(sign.unwrap_or(1) * self.number()?)
    }

    /// A number right after a game's letters.
    pub fn optional_number(&mut self) -> Parsed<Option<i32>> {
        if self.at_operand() {
            self.number().map(Some)
        } else {
            Ok(None)
        }
    }

    /// `+2D`: more dice, where `+2D6` would be a sum.
    pub fn added_dice(&mut self) -> Option<i32> {
        self.attempt(|scanner| {
            scanner.skip_spaces();
            let sign = scanner.eat_one_of(&[("+", 1), ("-", -1)])?;
            let count = scanner.digits()?;
            (scanner.eat("D") && !scanner.at_operand()).then_some(sign * count)
        })
    }

    pub fn optional_within(&mut self, limit: Limit) -> Parsed<Option<i32>> {
        if self.at_operand() {
            self.within(limit, Self::number).map(Some)
        } else {
            Ok(None)
        }
    }

    /// An `@` that brings a number. One before a word, as in `@everyone`, starts a comment.
    pub fn eat_at_sign(&mut self) -> bool {
        let start = self.position;
        if self.eat_spaced("@") && !self.peek().is_some_and(char::is_alphabetic) {
            return true;
        }
        self.position = start;
        false
    }

    /// Any number of `+term` and `-term`, as their sum.
    pub fn modifier(&mut self) -> Parsed<i32> {
        self.terms_as_modifier(Purpose::Dice)
    }

    /// The same, stopping at a `/` outside brackets, which the game reads its own way.
    pub fn modifier_before_slash(&mut self) -> Parsed<i32> {
        self.terms_as_modifier(Purpose::BeforeSlash)
    }

    fn terms_as_modifier(&mut self, purpose: Purpose) -> Parsed<i32> {
        self.within(MODIFIER, |scanner| {
            let start = scanner.position;
            let sum = scanner.more_terms(Expr::number(0), purpose)?;
            scanner.constant(start, &sum)
        })
    }

    pub fn goal(&mut self) -> Parsed<Option<Goal>> {
        let Some(comparison) = self.comparison() else {
            return Ok(None);
        };
        // The GM is keeping the target to themselves.
        if self.dialect.version >= NotationVersion::SECOND && self.eat("?") {
            return Ok(None);
        }
        if !(self.at_operand() || matches!(self.peek(), Some('+' | '-'))) {
            return Err(self.mistake(Cause::Named("target-missing")));
        }
        if comparison == Comparison::AtLeast && self.is_at_two_targets() {
            return Err(self.mistake(Cause::Named("two-targets")));
        }
        let target = self.within(TARGET, |scanner| {
            let start = scanner.position;
            let first = scanner.product(Purpose::Target)?;
            let sum = scanner.more_terms(first, Purpose::Target)?;
            scanner.constant(start, &sum)
        })?;
        Ok(Some(Goal { comparison, target }))
    }

    /// A book prints `11/14` for a check that tells more at 14. As a division it would be a target of 0.
    fn is_at_two_targets(&mut self) -> bool {
        let start = self.position;
        let first = self.digits();
        let second = self.eat("/").then(|| self.digits()).flatten();
        self.position = start;
        let is_rising = first
            .zip(second)
            .is_some_and(|(first, second)| first < second && second > 5);
        is_rising && self.dialect.version >= NotationVersion::FOURTH
    }

    /// A goal in a game that only knows `>=`.
    pub fn target(&mut self) -> Parsed<Option<i32>> {
        self.target_with(Comparison::AtLeast, Cause::Named("only-at-least"))
    }

    /// A goal in a game that only knows `<=`.
    pub fn target_to_roll_under(&mut self) -> Parsed<Option<i32>> {
        self.target_with(Comparison::AtMost, Cause::Named("only-at-most"))
    }

    fn target_with(&mut self, only: Comparison, otherwise: Cause) -> Parsed<Option<i32>> {
        let start = self.position;
        match self.goal()? {
            Some(Goal {
                comparison: Comparison::Above,
                target,
            }) if only == Comparison::AtLeast => Ok(Some(target + 1)),
            Some(Goal {
                comparison: Comparison::Below,
                target,
            }) if only == Comparison::AtMost => Ok(Some(target - 1)),
            Some(goal) if goal.comparison != only => Err(self.mistake_at(start, otherwise)),
            goal => Ok(goal.map(|goal| goal.target)),
        }
    }
}
