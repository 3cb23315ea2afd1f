//! The parts that a command is written in. Each is read and printed here, so the two can't disagree.

use super::terms::Terms;
use crate::notation::{Cause, Parsed, Scanner, sign_of};
use crate::odds::Comparison;
use crate::odds::limits::{DICE, Limit, MODIFIER, TARGET};

/// One of a check's terms, and the range that it must lie in.
pub struct Number<Own> {
    pub limit: Limit,
    pub term: fn(&mut Terms<Own>) -> &mut i32,
    /// Without it, the text is not this command.
    pub is_required: bool,
}

impl<Own> Number<Own> {
    pub const DICE: Self = Self::dice(1, DICE.max);
    pub const MODIFIER: Self = Self::within(MODIFIER, |terms| &mut terms.modifier);
    pub const CRITICAL: Self = Self::new(0, 99, |terms| &mut terms.critical);
    pub const FUMBLE: Self = Self::new(0, 99, |terms| &mut terms.fumble);

    pub const fn new(min: i32, max: i32, term: fn(&mut Terms<Own>) -> &mut i32) -> Self {
        Self::within(Limit::new("term", min, max), term)
    }

    pub const fn dice(min: i32, max: i32) -> Self {
        Self::within(Limit::new("dice", min, max), |terms| &mut terms.dice)
    }

    const fn within(limit: Limit, term: fn(&mut Terms<Own>) -> &mut i32) -> Self {
        Self {
            limit,
            term,
            is_required: false,
        }
    }

    pub const fn required(self) -> Self {
        Self {
            is_required: true,
            ..self
        }
    }

    fn is_here(&self, scanner: &mut Scanner) -> bool {
        let start = scanner.position;
        if self.limit.min < 0 && !scanner.eat("+") {
            scanner.eat("-");
        }
        let is_here = scanner.at_operand();
        scanner.position = start;
        is_here
    }

    /// False if no number stands here.
    pub fn read(&self, scanner: &mut Scanner, terms: &mut Terms<Own>) -> Parsed<bool> {
        if !self.is_here(scanner) {
            return Ok(false);
        }
        *(self.term)(terms) = scanner.within(self.limit, Scanner::signed_number)?;
        Ok(true)
    }
}

impl<Own: Clone> Number<Own> {
    fn value_in(&self, terms: &Terms<Own>) -> i32 {
        *(self.term)(&mut terms.clone())
    }

    /// Empty where it may be left out.
    fn print(&self, mark: &str, terms: &Terms<Own>, usual: &Terms<Own>) -> String {
        let value = self.value_in(terms);
        if self.is_required || value != self.value_in(usual) {
            format!("{mark}{value}")
        } else {
            String::new()
        }
    }
}

pub enum Part<Own: 'static> {
    /// Ordinary d6 with numbers added, as in `2D6+3`, if there are from so many to so many dice.
    SumOfD6(i32, i32),
    /// In upper case.
    Letters(&'static str),
    /// One with no mark, such as a count before the letters.
    Number(Number<Own>),
    /// The `@` and the 11 of `@11`.
    Marked(&'static str, Number<Own>),
    /// `+2-1`
    Modifier,
    /// `+1D`. It is printed in the count.
    MoreDice,
    /// `>=8` or `>=?`.
    Target,
    /// A target behind a mark of the game's own, or behind none.
    MarkedTarget(&'static str),
    /// Another way to type a part, which is never printed.
    Also(&'static Part<Own>),
    /// `read` tells whether it stands here.
    Own {
        read: fn(&mut Scanner, &mut Terms<Own>) -> Parsed<bool>,
        print: fn(&Terms<Own>) -> String,
    },
}

/// A mark with a space before it may open a comment, as in `#2回目` or `@someone`.
fn read_marked<Own>(
    mark: &str,
    number: &Number<Own>,
    scanner: &mut Scanner,
    terms: &mut Terms<Own>,
) -> Parsed<bool> {
    let start = scanner.position;
    scanner.skip_spaces();
    let is_spaced = scanner.position > start;
    if !scanner.eat(mark) || !number.is_here(scanner) {
        return Ok(false);
    }
    let at_number = scanner.position;
    let _ = scanner.signed_number();
    if is_spaced && scanner.peek().is_some_and(char::is_alphabetic) {
        return Ok(false);
    }
    scanner.start_again_at(at_number);
    number.read(scanner, terms)
}

fn read_target<Own>(
    comparison: Comparison,
    scanner: &mut Scanner,
    terms: &mut Terms<Own>,
) -> Parsed<bool> {
    let start = scanner.position;
    let least = scanner.target()?;
    if scanner.position == start {
        return Ok(false);
    }
    let beyond = i32::from(comparison == Comparison::Above);
    terms.target = scanner.blame(
        start,
        TARGET.check_optional(least.map(|least| least - beyond)),
    )?;
    terms.has_hidden_target = least.is_none();
    Ok(true)
}

fn read_sum<Own>(
    dice: std::ops::RangeInclusive<i32>,
    scanner: &mut Scanner,
    terms: &mut Terms<Own>,
) -> Parsed<bool> {
    let start = scanner.position;
    scanner.reads_dice = true;
    let sum = scanner.sum();
    scanner.reads_dice = false;
    let Some(sum) = sum
        .ok()
        .and_then(|sum| sum.as_plain_sum(6))
        .filter(|sum| dice.contains(&sum.dice))
    else {
        return Ok(false);
    };
    terms.dice = sum.dice;
    terms.modifier = scanner.blame(start, MODIFIER.check(sum.modifier))?;
    Ok(true)
}

fn read_more_dice<Own>(scanner: &mut Scanner, terms: &mut Terms<Own>) -> bool {
    // A rule word stands for it in brackets, where no game's own `D` can be meant.
    let is_bracketed = scanner.eat("[");
    let Some(more) = scanner
        .added_dice()
        .filter(|_| !is_bracketed || scanner.eat("]"))
    else {
        return false;
    };
    terms.dice = terms.dice.saturating_add(more);
    true
}

impl<Own: Clone> Part<Own> {
    /// False if it doesn't stand here. The scanner may then be anywhere.
    pub(super) fn read(
        &self,
        comparison: Comparison,
        scanner: &mut Scanner,
        terms: &mut Terms<Own>,
    ) -> Parsed<bool> {
        let start = scanner.position;
        match self {
            &Self::SumOfD6(fewest, most) => read_sum(fewest..=most, scanner, terms),
            Self::Letters(letters) => Ok(scanner.eat(letters)),
            Self::Number(number) => number.read(scanner, terms),
            Self::Marked(mark, number) => read_marked(mark, number, scanner, terms),
            Self::Modifier => {
                let modifier = terms.modifier + scanner.modifier()?;
                terms.modifier = scanner.blame(start, MODIFIER.check(modifier))?;
                Ok(scanner.position > start)
            }
            Self::MoreDice => Ok(read_more_dice(scanner, terms)),
            Self::Target => read_target(comparison, scanner, terms),
            Self::MarkedTarget(mark) => {
                let target = Number::within(Limit::new("target", 1, TARGET.max), |terms| {
                    terms.target.insert(0)
                });
                read_marked(mark, &target, scanner, terms)
            }
            Self::Also(part) => part.read(comparison, scanner, terms),
            Self::Own { read, .. } => read(scanner, terms),
        }
    }

    /// Of one that opens a command.
    pub(super) fn is_required(&self) -> bool {
        match self {
            Self::Number(number) => number.is_required,
            _ => true,
        }
    }

    pub(super) fn may_repeat(&self) -> bool {
        match self {
            Self::Also(part) => part.may_repeat(),
            _ => matches!(self, Self::Modifier | Self::MoreDice),
        }
    }

    /// Refuses terms that could not have been typed with it.
    pub(super) fn admit(&self, terms: &Terms<Own>) -> Result<(), Cause> {
        match self {
            &Self::SumOfD6(fewest, most) => Limit::new("dice", fewest, most).check(terms.dice)?,
            Self::Number(number) | Self::Marked(_, number) => {
                number.limit.check(number.value_in(terms))?
            }
            Self::Modifier => MODIFIER.check(terms.modifier)?,
            Self::Target => TARGET.check(terms.target.unwrap_or(0))?,
            Self::MarkedTarget(_) => {
                Limit::new("target", 1, TARGET.max).check(terms.target.unwrap_or(1))?
            }
            Self::Also(part) => return part.admit(terms),
            Self::Letters(_) | Self::MoreDice | Self::Own { .. } => 0,
        };
        Ok(())
    }

    pub(super) fn print(
        &self,
        comparison: Comparison,
        terms: &Terms<Own>,
        usual: &Terms<Own>,
    ) -> String {
        let target = terms.target.filter(|_| terms.target != usual.target);
        match (self, target) {
            (Self::SumOfD6(..), _) => format!("{}D6", terms.dice),
            (Self::Letters(letters), _) => (*letters).to_owned(),
            (Self::Number(number), _) => number.print("", terms, usual),
            (Self::Marked(mark, number), _) => number.print(mark, terms, usual),
            (Self::Modifier, _) if terms.modifier != 0 => format!("{:+}", terms.modifier),
            (Self::Target, Some(target)) => format!("{}{target}", sign_of(comparison)),
            (Self::Target, None) if terms.has_hidden_target => format!("{}?", sign_of(comparison)),
            (Self::MarkedTarget(mark), Some(target)) => format!("{mark}{target}"),
            (Self::Own { print, .. }, _) => print(terms),
            _ => String::new(),
        }
    }
}

/// Numbers with commas between them. One with a letter after it begins the next check of a list, and is left.
pub fn list_of(limit: Limit, scanner: &mut Scanner) -> Parsed<Vec<i32>> {
    let mut numbers = vec![scanner.within(limit, Scanner::number)?];
    loop {
        let comma = scanner.position;
        let is_next = scanner.eat(",") && scanner.at_operand();
        let next = is_next.then(|| scanner.within(limit, Scanner::number));
        match next {
            Some(number) if !scanner.peek().is_some_and(|c| c.is_ascii_alphabetic()) => {
                numbers.push(number?)
            }
            _ => {
                scanner.position = comma;
                return Ok(numbers);
            }
        }
    }
}
