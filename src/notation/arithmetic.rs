//! Expressions: sums of ordinary dice, and the arithmetic that may stand for any number.

use super::scanner::{Parsed, Scanner};
use super::{Cause, games};
use crate::odds::limits::{DICE, Limit, MODIFIER, TARGET};
use crate::odds::plain::{D66Order, Expr, Goal, Handful, Operator, Rounding};
use crate::odds::{Comparison, Game};

const BRACKETS: Limit = Limit::new("brackets", 0, 16);

impl Scanner<'_> {
    pub fn sum(&mut self) -> Parsed<Expr> {
        let first = self.product()?;
        self.more_terms(first, Self::product, false)
    }

    /// A sign with a space before it and none after may open a comment instead: `2D6 +1の修正`, `2D6>=7 -2`.
    fn more_terms(
        &mut self,
        mut sum: Expr,
        term: fn(&mut Self) -> Parsed<Expr>,
        of_target: bool,
    ) -> Parsed<Expr> {
        loop {
            let before = self.position;
            let operator = if self.eat_spaced("+") {
                Operator::Add
            } else if self.eat_spaced("-") {
                Operator::Subtract
            } else {
                return Ok(sum);
            };
            let (start, right) = (self.position, term(self)?);
            let detached = self.depth == 0
                && self.char_at(before) == Some(' ')
                && self.char_at(start - 1) != Some(' ');
            if detached
                && (of_target
                    || self
                        .peek()
                        .is_some_and(|c| c.is_alphabetic() && !c.is_ascii()))
            {
                return Err(self.mistake_at(start - 1, "stray"));
            }
            sum = self.blame(start, Expr::binary(sum, operator, right))?;
        }
    }

    fn product(&mut self) -> Parsed<Expr> {
        self.factors(true)
    }

    fn factors(&mut self, dividing: bool) -> Parsed<Expr> {
        let mut product = self.signed()?;
        loop {
            let letter_times = self
                .attempt(|s| (s.eat("X") && s.at_operand()).then_some(()))
                .is_some();
            let divides = if letter_times || self.eat_spaced("*") {
                false
            } else if dividing && self.eat_spaced("/") {
                true
            } else {
                return Ok(product);
            };
            let (start, right) = (self.position, self.signed()?);
            let operator = if divides {
                Operator::Divide(self.rounding())
            } else {
                Operator::Multiply
            };
            product = self.blame(start, Expr::binary(product, operator, right))?;
        }
    }

    fn rounding(&mut self) -> Rounding {
        let letters = [
            ("U", Rounding::Up),
            ("C", Rounding::Up),
            ("R", Rounding::Nearest),
            ("F", Rounding::Down),
        ];
        letters
            .into_iter()
            .find(|(letter, _)| self.eat(letter))
            .map_or(Rounding::Down, |entry| entry.1)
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
        let operand = if self.at_operand() {
            Some(self.operand()?)
        } else {
            None
        };
        // A `D` that goes on with other letters is a word, or another game's.
        let die = self.attempt(|s| {
            let found = s.eat("D") && !games::is_keyword_at(s, s.position - 1);
            let word = operand.is_none() && s.peek().is_some_and(|c| c.is_ascii_alphabetic());
            (found && !word).then_some(())
        });
        match (operand, die) {
            (Some(operand), None) => Ok(operand),
            (None, None) => Err(self.mistake("number-missing")),
            (count, Some(())) => {
                let count = count.map_or(Ok(1), |count| self.constant(start, &count))?;
                self.handful(start, count).map(Expr::sum)
            }
        }
    }

    fn handful(&mut self, start: usize, count: i32) -> Parsed<Handful> {
        let sides = self
            .optional_number()?
            .unwrap_or(if self.table == Game::Dx { 10 } else { 6 });
        if sides == 66 {
            let usual = if self.table == Game::Detatoko {
                D66Order::Ascending
            } else {
                D66Order::AsRolled
            };
            let letters = [
                ("A", D66Order::Ascending),
                ("S", D66Order::Ascending),
                ("D", D66Order::Descending),
                ("N", D66Order::AsRolled),
            ];
            let order = letters
                .into_iter()
                .find(|(letter, _)| self.eat(letter))
                .map_or(usual, |entry| entry.1);
            return self.blame(start, Handful::d66(count, order));
        }
        let filters = ["KH", "KL", "DH", "DL", "MAX", "MIN"];
        let (keep, highest) = match filters.into_iter().find(|filter| self.eat(filter)) {
            None => (count, true),
            Some(filter @ ("MAX" | "MIN")) => (1, filter == "MAX"),
            Some(filter) => {
                let at = self.position;
                let some = self.optional_number()?.unwrap_or(1);
                let some = self.blame(at, DICE.check(some))?;
                (
                    if filter.starts_with('K') {
                        some
                    } else {
                        count.saturating_sub(some)
                    },
                    matches!(filter, "KH" | "DL"),
                )
            }
        };
        self.blame(start, Handful::like(count, sides, keep, highest))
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
            return Err(self.mistake("number-missing"));
        }
        self.depth += 1;
        self.blame(start, BRACKETS.check_count(self.depth))?;
        self.skip_spaces();
        let inner = self.sum()?;
        self.skip_spaces();
        if !self.eat(")") {
            let cause = if games::is_keyword_at(self, self.position) {
                "game-in-sum"
            } else {
                "bracket-open"
            };
            return Err(self.mistake(cause));
        }
        self.depth -= 1;
        Ok(inner)
    }

    pub fn constant(&self, start: usize, expr: &Expr) -> Parsed<i32> {
        expr.constant()
            .ok_or_else(|| self.mistake_at(start, "dice-not-allowed"))
    }

    pub fn number(&mut self) -> Parsed<i32> {
        let (start, operand) = (self.position, self.operand()?);
        self.constant(start, &operand)
    }

    /// A number right after a game's letters.
    pub fn optional_number(&mut self) -> Parsed<Option<i32>> {
        if self.at_operand() {
            self.number().map(Some)
        } else {
            Ok(None)
        }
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
        self.attempt(|s| {
            (s.eat_spaced("@") && !s.peek().is_some_and(char::is_alphabetic)).then_some(())
        })
        .is_some()
    }

    /// Any number of `+term` and `-term`, as their sum.
    pub fn modifier(&mut self) -> Parsed<i32> {
        self.terms_as_modifier(Self::product)
    }

    /// The same, stopping at a `/` outside brackets, which the game reads its own way.
    pub fn modifier_before_slash(&mut self) -> Parsed<i32> {
        self.terms_as_modifier(|scanner| scanner.factors(false))
    }

    fn terms_as_modifier(&mut self, term: fn(&mut Self) -> Parsed<Expr>) -> Parsed<i32> {
        self.within(MODIFIER, |scanner| {
            let (start, sum) = (
                scanner.position,
                scanner.more_terms(Expr::number(0), term, false)?,
            );
            scanner.constant(start, &sum)
        })
    }

    pub fn goal(&mut self) -> Parsed<Option<Goal>> {
        let Some(comparison) = self.comparison() else {
            return Ok(None);
        };
        if !(self.at_operand() || matches!(self.peek(), Some('+' | '-'))) {
            return Err(self.mistake("target-missing"));
        }
        let target = self.within(TARGET, |scanner| {
            let (start, first) = (scanner.position, scanner.product()?);
            let sum = scanner.more_terms(first, Self::product, true)?;
            scanner.constant(start, &sum)
        })?;
        Ok(Some(Goal { comparison, target }))
    }

    /// A goal in a game that only knows `>=`.
    pub fn target(&mut self) -> Parsed<Option<i32>> {
        let start = self.position;
        match self.goal()? {
            Some(goal) if goal.comparison != Comparison::AtLeast => {
                Err(self.mistake_at(start, "only-at-least"))
            }
            goal => Ok(goal.map(|goal| goal.target)),
        }
    }
}
