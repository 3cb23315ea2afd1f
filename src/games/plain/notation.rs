//! Sums such as `2D6+3>=8`, and counted successes such as `5B6>=4`.

use super::faces::Faces;
use super::rules;
use crate::notation::{Cause, Check, Head, NotationVersion, Parsed, Printed, Scanner};
use crate::odds::Goal;
use crate::odds::expression::{D66Order, Expr, Group, Handful, Node, Operator, Rounding};
use crate::odds::limits::DICE;

pub fn read_sum(scanner: &mut Scanner) -> Parsed<Check> {
    let start = scanner.position;
    if !(scanner.at_operand() || matches!(scanner.peek(), Some('+' | '-' | 'D'))) {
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
    /// Another bot's `e6` (explode) or `t7` (count successes), as it is written here.
    fn in_our_words(&self, scanner: &mut Scanner) -> Option<String> {
        let &Node::Sum(Handful::Like { count, sides, .. }) = self.expr.node() else {
            return None;
        };
        let explodes = scanner.eat_one_of(&[("[E", true), ("[T", false)])?;
        let from = scanner.digits()?;
        Some(if explodes {
            format!("{count}U{sides}[{from}]")
        } else {
            format!("{count}B{sides}>={from}")
        })
    }

    pub fn in_notation(&self) -> Printed {
        let goal = match self.expr.node() {
            Node::Successes(_, goal) => Some(*goal),
            _ => self.goal,
        };
        Printed {
            dice: print(&self.expr, Binding::Sum),
            goal,
        }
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
            let is_sum = matches!(operator, Operator::Add | Operator::Subtract);
            let binding = if is_sum {
                Binding::Sum
            } else {
                Binding::Product
            };
            let left = print(left, binding);
            let right = print(
                right,
                if is_sum {
                    Binding::Product
                } else {
                    Binding::Operand
                },
            );
            let text = match operator {
                Operator::Add => format!("{left}+{right}"),
                Operator::Subtract => format!("{left}-{right}"),
                Operator::Multiply => format!("{left}*{right}"),
                Operator::Divide(Rounding::Down) => format!("{left}/{right}"),
                Operator::Divide(Rounding::Up) => format!("{left}/{right}U"),
                Operator::Divide(Rounding::Nearest) => format!("{left}/{right}R"),
            };
            if binding < needs {
                format!("({text})")
            } else {
                text
            }
        }
    }
}

pub fn print_groups(groups: &[Group], letter: char) -> String {
    let print = |Group { count, sides }: &Group| format!("{count}{letter}{sides}");
    groups.iter().map(print).collect::<Vec<_>>().join("+")
}

fn print_handful(handful: Handful) -> String {
    match handful {
        Handful::Like {
            count, sides, keep, ..
        } if keep == count => format!("{count}D{sides}"),
        Handful::Like {
            count,
            sides,
            keep,
            highest,
        } => format!("{count}D{sides}{}{keep}", if highest { "KH" } else { "KL" }),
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
