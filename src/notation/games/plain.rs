//! `5B6>=4`, and the printing of ordinary dice.

use super::{Head, Parsed, Scanner};
use crate::odds::limits::DICE;
use crate::odds::plain::{self, D66Order, Expr, Goal, Handful, Node, Operator, Rounding};
use crate::odds::{Check, Comparison};
use std::fmt;

pub fn read_successes(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    let mut groups = vec![(head.count(scanner, DICE, None)?, scanner.number()?)];
    while scanner.eat_spaced("+") {
        let count = scanner.number()?;
        if !scanner.eat("B") {
            return Err(scanner.mistake("unexpected"));
        }
        groups.push((count, scanner.number()?));
    }
    let goal = scanner
        .goal()?
        .ok_or_else(|| scanner.mistake("threshold-missing"))?;
    let expr = scanner.blame(head.start, Expr::successes(groups, goal))?;
    Ok(Check::Plain(plain::Check { expr, goal: None }))
}

pub fn print(check: &plain::Check, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    print_expr(&check.expr, Binding::Sum, out)?;
    check.goal.map_or(Ok(()), |goal| print_goal(goal, out))
}

fn print_goal(goal: Goal, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let sign = match goal.comparison {
        Comparison::AtLeast => ">=",
        Comparison::Above => ">",
        Comparison::AtMost => "<=",
        Comparison::Below => "<",
        Comparison::Equal => "=",
        Comparison::Unequal => "<>",
    };
    write!(out, "{sign}{}", goal.target)
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Product,
    Operand,
}

/// Prints `expr`, in brackets if it binds more loosely than its place `needs`.
fn print_expr(expr: &Expr, needs: Binding, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    match expr.node() {
        Node::Number(value) => write!(out, "{value}"),
        Node::Sum(handful) => print_handful(*handful, out),
        Node::Negate(inner) => {
            out.write_str("-")?;
            print_expr(inner, Binding::Operand, out)
        }
        Node::Successes(groups, goal) => {
            let groups: Vec<_> = groups
                .iter()
                .map(|(count, sides)| format!("{count}B{sides}"))
                .collect();
            out.write_str(&groups.join("+"))?;
            print_goal(*goal, out)
        }
        Node::Binary(left, operator, right) => {
            let (sign, suffix, binding, tighter) = match operator {
                Operator::Add => ("+", "", Binding::Sum, Binding::Product),
                Operator::Subtract => ("-", "", Binding::Sum, Binding::Product),
                Operator::Multiply => ("*", "", Binding::Product, Binding::Operand),
                Operator::Divide(Rounding::Down) => ("/", "", Binding::Product, Binding::Operand),
                Operator::Divide(Rounding::Up) => ("/", "U", Binding::Product, Binding::Operand),
                Operator::Divide(Rounding::Nearest) => {
                    ("/", "R", Binding::Product, Binding::Operand)
                }
            };
            let (open, close) = if binding < needs {
                ("(", ")")
            } else {
                ("", "")
            };
            out.write_str(open)?;
            print_expr(left, binding, out)?;
            out.write_str(sign)?;
            print_expr(right, tighter, out)?;
            write!(out, "{suffix}{close}")
        }
    }
}

fn print_handful(handful: Handful, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    match handful {
        Handful::Like {
            count, sides, keep, ..
        } if keep == count => write!(out, "{count}D{sides}"),
        Handful::Like {
            count,
            sides,
            keep,
            highest,
        } => {
            write!(
                out,
                "{count}D{sides}{}{keep}",
                if highest { "KH" } else { "KL" }
            )
        }
        Handful::D66 { count, order } => {
            let suffix = match order {
                D66Order::AsRolled => "",
                D66Order::Ascending => "A",
                D66Order::Descending => "D",
            };
            if count == 1 {
                write!(out, "D66{suffix}")
            } else {
                write!(out, "{count}D66{suffix}")
            }
        }
    }
}
