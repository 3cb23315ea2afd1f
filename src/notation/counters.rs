//! Lines that change counters: `:HP-12`, `:侵蝕+1D10 :MP=3 a comment`.

use super::characters::{fold, tidy, trim, without_backticks};
use super::{Cause, Parsed, Reader, Scanner, Variable};
use crate::odds::expression::Expr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Add,
    Set,
}

#[derive(Clone, Debug)]
pub struct CounterStep {
    pub counter: String,
    pub operation: Operation,
    pub amount: Expr,
}

#[derive(Clone, Debug)]
pub struct CounterLine {
    pub steps: Vec<CounterStep>,
    pub comment: String,
}

/// ゆとシート's own chat writes `@` where the others write `:`.
pub fn is_counter_line(text: &str) -> bool {
    trim(text)
        .trim_start_matches('`')
        .starts_with([':', '：', '@', '＠'])
}

impl Reader<'_> {
    pub fn read_counters(self, text: &str) -> Parsed<CounterLine> {
        let expanded = self.expand(&without_backticks(text))?;
        let mut scanner = Scanner::new(&expanded, self.dialect);
        let mut steps = Vec::new();
        while scanner.eat_spaced(":") || scanner.eat_spaced("@") {
            steps.push(self.read_step(&mut scanner, &expanded)?);
        }
        if !matches!(scanner.peek(), None | Some(' ')) || steps.is_empty() {
            return Err(scanner.mistake(Cause::Named("counter-line")));
        }
        scanner.blame(
            0,
            self.meter
                .spend(scanner.work())
                .map_err(|_| Cause::TooMuchWork),
        )?;
        Ok(CounterLine {
            steps,
            comment: tidy(scanner.rest()),
        })
    }

    fn read_step(self, scanner: &mut Scanner, whole: &str) -> Parsed<CounterStep> {
        let start = scanner.position;
        let rest = scanner.rest();
        let Some(length) = length_of_counter(rest) else {
            return Err(scanner.mistake(Cause::Named("counter-line")));
        };
        let counter = scanner
            .blame(start, Variable::new(&rest[..length], ""))?
            .name;
        scanner.seek(whole.len() - rest.len() + length);
        let operation = if scanner.eat_spaced("=") {
            Operation::Set
        } else {
            Operation::Add
        };
        let amount = scanner.sum()?;
        scanner.eat("%");
        Ok(CounterStep {
            counter,
            operation,
            amount,
        })
    }
}

/// A name ends at its sign. `ー` is a minus in `:HPー3` and a letter in `:パワー+3`.
pub(super) fn length_of_counter(text: &str) -> Option<usize> {
    let mut signs = text
        .char_indices()
        .filter(|&(at, c)| at > 0 && "+-=".contains(fold(c)));
    let found = signs.find(|&(at, c)| {
        let number_follows = text[at + c.len_utf8()..].starts_with(|c| fold(c).is_ascii_digit());
        !matches!(c, 'ー' | 'ｰ') || number_follows
    });
    found.map(|(at, _)| at)
}
