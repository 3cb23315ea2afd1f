//! Sums such as `2D6+3>=8`, and counted successes such as `5B6>=4`.

use super::faces::Faces;
use super::rules;
use crate::notation::{Cause, Check, Head, NotationVersion, Parsed, Printed, Scanner};
use crate::odds::expression::{Again, D66Order, Expr, Group, Handful, Node, Operator, Rounding};
use crate::odds::limits::DICE;
use crate::odds::{Comparison, Goal};

pub fn read_sum(scanner: &mut Scanner) -> Parsed<Check> {
    let start = scanner.position;
    let opens_max_or_min = scanner.eat_max_or_min().is_some();
    scanner.position = start;
    if !(scanner.at_operand()
        || opens_max_or_min
        || matches!(scanner.peek(), Some('+' | '-' | 'D')))
    {
        return Err(scanner.mistake(Cause::NotACheck));
    }
    let expr = match scanner.sum() {
        Err(mistake)
            if mistake.at == scanner.offset(start) && mistake.cause == Cause::NumberMissing =>
        {
            return Err(scanner.mistake_at(start, Cause::NotACheck));
        }
        other => other?,
    };
    let end = scanner.position;
    if let Some((grammar, _)) = scanner.keyword_at(end) {
        scanner.meant = grammar;
        if expr.constant().is_none() {
            return Err(scanner.mistake(Cause::Named("game-in-sum")));
        }
        let rest = scanner.folded(end, usize::MAX);
        let mended = format!(
            "({}){}",
            scanner.folded(start, end),
            rest.split(' ').next().unwrap_or_default()
        );
        return Err(scanner.mistake_at(start, Cause::Ambiguous(mended)));
    }
    if expr.constant().is_some() {
        return Err(scanner.mistake_at(start, Cause::NotACheck));
    }
    scanner.meant = scanner.dialect.default;
    Ok(rules::Check {
        expr,
        goal: scanner.goal()?,
    }
    .into())
}

pub fn read_successes(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    let count = head.count(scanner, DICE, None)?;
    let sides = scanner.number()?;
    more_successes(scanner, head.start, vec![Group { count, sides }], None)
}

/// Any further groups, and the goal, which is `saved` unless one is typed.
fn more_successes(
    scanner: &mut Scanner,
    start: usize,
    mut groups: Vec<Group>,
    saved: Option<Goal>,
) -> Parsed<Check> {
    while scanner.eat_spaced("+") {
        let count = scanner.number()?;
        if !scanner.eat("B") {
            return Err(scanner.mistake(Cause::Named("unexpected")));
        }
        groups.push(Group {
            count,
            sides: scanner.number()?,
        });
    }
    let Some(goal) = scanner.goal()?.or(saved) else {
        if scanner.dialect.version < NotationVersion::SECOND {
            return Err(scanner.mistake(Cause::Named("threshold-missing")));
        }
        return Ok(scanner.blame(start, Faces::new(groups))?.into());
    };
    let expr = scanner.blame(start, Expr::successes(groups, goal))?;
    Ok(rules::Check { expr, goal: None }.into())
}

/// With the better or the worse of two for the single die that a sum begins with.
fn rolled_twice(expr: &Expr, is_highest: bool) -> Option<Expr> {
    match expr.node() {
        &Node::Sum(Handful::Like {
            count: 1, sides, ..
        }) => Some(Expr::sum(Handful::like(2, sides, 1, is_highest).ok()?)),
        Node::Binary(left, operator, right) => Expr::binary(
            rolled_twice(left, is_highest)?,
            *operator,
            Expr::clone(right),
        )
        .ok(),
        _ => None,
    }
}

impl rules::Check {
    /// Another bot's `e6` (explode), `r2` (reroll) or `t7` (count successes), as it is written here.
    fn in_our_words(&self, scanner: &mut Scanner) -> Option<String> {
        let &Node::Sum(Handful::Like { count, sides, .. }) = self.expr.node() else {
            return None;
        };
        let (suffix, number) = scanner.attempt(|scanner| {
            scanner.eat("[").then_some(())?;
            scanner.foreign_suffix()
        })?;
        Some(suffix.in_our_words(count, sides, number))
    }

    pub fn in_notation(&self) -> Printed {
        let goal = match self.expr.node() {
            Node::Successes(_, goal) => Some(*goal),
            _ => self.goal,
        };
        let mut dice = print(&self.expr, Binding::Sum);
        // `3D6!=10` would read as "not equal".
        if dice.ends_with('!') && goal.is_some_and(|goal| goal.comparison == Comparison::Equal) {
            dice = format!("({dice})");
        }
        Printed { dice, goal }
    }

    pub fn read_adjustment(&self, scanner: &mut Scanner) -> Parsed<Check> {
        if let Node::Successes(groups, goal) = self.expr.node() {
            return more_successes(scanner, 0, groups.clone(), Some(*goal));
        }
        let start = scanner.position;
        if let Some(is_highest) = scanner.eat_one_of(&[("[ADV]", true), ("[DIS]", false)]) {
            let expr = rolled_twice(&self.expr, is_highest).ok_or(Cause::Named("unexpected"));
            return Ok(Self {
                expr: scanner.blame(start, expr)?,
                goal: self.goal,
            }
            .into());
        }
        if let Some(form) = self.in_our_words(scanner) {
            return Err(scanner.mistake_at(start, Cause::Suggesting(form)));
        }
        let expr = scanner.continuing(self.expr.clone())?;
        Ok(Self {
            expr,
            goal: scanner.goal()?.or(self.goal),
        }
        .into())
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Product,
    Operand,
}

/// In brackets if `expr` binds more loosely than its place `needs`.
fn print(expr: &Expr, needs: Binding) -> String {
    match expr.node() {
        Node::Number(value) => value.to_string(),
        Node::Sum(handful) => print_handful(*handful),
        Node::Negate(inner) => format!("-{}", print(inner, Binding::Operand)),
        Node::Successes(groups, _) => print_groups(groups, 'B'),
        Node::Binary(left, operator, right) => {
            let (sign, binding) = match operator {
                Operator::Max => return format!("MAX({})", print_rivals(expr, *operator)),
                Operator::Min => return format!("MIN({})", print_rivals(expr, *operator)),
                Operator::Add => ('+', Binding::Sum),
                Operator::Subtract => ('-', Binding::Sum),
                Operator::Multiply => ('*', Binding::Product),
                Operator::Divide(_) => ('/', Binding::Product),
            };
            let tighter = match binding {
                Binding::Sum => Binding::Product,
                Binding::Product | Binding::Operand => Binding::Operand,
            };
            let rounding = match operator {
                Operator::Divide(Rounding::Up) => "U",
                Operator::Divide(Rounding::Nearest) => "R",
                _ => "",
            };
            let (left, right) = (print(left, binding), print(right, tighter));
            let text = format!("{left}{sign}{right}{rounding}");
            if binding < needs {
                format!("({text})")
            } else {
                text
            }
        }
    }
}

/// What stands in the brackets of a `MAX` or a `MIN`.
fn print_rivals(expr: &Expr, operator: Operator) -> String {
    match expr.node() {
        Node::Binary(left, inner, right) if *inner == operator => {
            let last = print(right, Binding::Sum);
            format!("{},{last}", print_rivals(left, operator))
        }
        _ => print(expr, Binding::Sum),
    }
}

pub fn print_groups(groups: &[Group], letter: char) -> String {
    let print = |Group { count, sides }: &Group| format!("{count}{letter}{sides}");
    groups.iter().map(print).collect::<Vec<_>>().join("+")
}

fn print_kept(count: i32, keep: i32, highest: bool) -> String {
    if keep == count {
        String::new()
    } else if highest {
        format!("KH{keep}")
    } else {
        format!("KL{keep}")
    }
}

fn print_handful(handful: Handful) -> String {
    match handful {
        Handful::Like {
            count,
            sides,
            keep,
            highest,
        } => format!("{count}D{sides}{}", print_kept(count, keep, highest)),
        Handful::Fudge { count } => format!("{count}DF"),
        Handful::Again(dice) => {
            let again = match dice.again {
                Again::Explodes(from) if from == dice.sides => "!".to_owned(),
                Again::Explodes(from) => format!("!{from}"),
                Again::Once(up_to) => format!("RO{up_to}"),
                Again::Until(up_to) => format!("RR{up_to}"),
            };
            let kept = print_kept(dice.count, dice.keep, dice.highest);
            format!("{}D{}{again}{kept}", dice.count, dice.sides)
        }
        Handful::D66 { count, order } => {
            let suffix = match order {
                D66Order::AsRolled => "",
                D66Order::Ascending => "A",
                D66Order::Descending => "D",
            };
            if count == 1 {
                format!("D66{suffix}")
            } else {
                format!("{count}D66{suffix}")
            }
        }
    }
}

impl Faces {
    pub fn in_notation(&self) -> Printed {
        Printed {
            dice: print_groups(&self.0, 'B'),
            goal: None,
        }
    }

    pub fn read_adjustment(&self, scanner: &mut Scanner) -> Parsed<Check> {
        more_successes(scanner, 0, self.0.clone(), None)
    }
}
