//! The arithmetic in an effect's words, done: `+(3+2)D [攻3*4]` is `+5D [攻12]`.

use super::{Dialect, Scanner};

/// Whatever isn't plain arithmetic stays as it was typed, such as the floor in `C-1(7)`.
pub fn worked_out(text: &str, dialect: Dialect) -> String {
    let mut scanner = Scanner::new(text, dialect);
    let (mut done, mut copied_to) = (String::new(), 0);
    while scanner.peek().is_some() {
        let start = scanner.position;
        let before = start.checked_sub(1).and_then(|at| scanner.char_at(at));
        let is_attached = before.is_some_and(|c| c.is_ascii_digit() || "D)*/×".contains(c));
        if !is_attached && let Some(number) = scanner.attempt(product) {
            done += &text[copied_to..scanner.offset(start)];
            done += &number.to_string();
            copied_to = scanner.offset(scanner.position);
        } else {
            scanner.position += 1;
        }
    }
    done + &text[copied_to..]
}

fn product(scanner: &mut Scanner) -> Option<i32> {
    let mut is_arithmetic = scanner.peek() == Some('(');
    if !scanner.at_operand() {
        return None;
    }
    let mut number = scanner.number().ok()?;
    while scanner.eat("*") || scanner.eat("×") {
        number = number.checked_mul(scanner.number().ok()?)?;
        is_arithmetic = true;
    }
    // `2*1D10` doubles one die.
    let is_of_dice = scanner.peek() == Some('D')
        && scanner.peek_at(1).is_some_and(|c| c.is_ascii_digit())
        && scanner.char_at(scanner.position - 1) != Some(')');
    (is_arithmetic && !is_of_dice && number >= 0).then_some(number)
}
