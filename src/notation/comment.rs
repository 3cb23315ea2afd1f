//! Telling a comment from text that may have been meant as part of the check.

use super::games;
use super::scanner::{Parsed, Scanner, is_invisible, trim};
use crate::odds::Game;

/// Reads all that follows a check as its comment. After `#`, anything is one.
pub fn read(scanner: &mut Scanner) -> Parsed<String> {
    let end = scanner.position;
    scanner.skip_spaces();
    let spaced = scanner.position > end;
    let marked = scanner
        .attempt(|s| (s.eat("#") && s.peek().is_none_or(|c| c == ' ')).then_some(()))
        .is_some();
    let comment = tidy(scanner.rest());
    if marked || comment.is_empty() {
        return Ok(comment);
    }
    let apart = |c: char| c.is_alphabetic() || "#【〈《「『［〔◆■●★☆※".contains(c);
    if !spaced
        && !scanner
            .peek()
            .is_some_and(|c| (c == '#' || !c.is_ascii()) && apart(c))
    {
        return Err(scanner.mistake("unexpected"));
    }
    let first = scanner.position;
    while scanner.peek().is_some() {
        let start = scanner.position;
        if could_be_notation(scanner, start == first) {
            return Err(scanner.mistake_at(start, "stray"));
        }
        scanner.position = start + 1;
    }
    Ok(comment)
}

/// One line of visible text.
pub fn tidy(text: &str) -> String {
    let visible = trim(text)
        .chars()
        .filter(|&c| c == '\u{FE0F}' || !is_invisible(c));
    let spaced: String = visible
        .map(|c| {
            if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') {
                ' '
            } else {
                c
            }
        })
        .collect();
    if spaced.trim().len() == spaced.len() {
        spaced
    } else {
        spaced.trim().to_owned()
    }
}

/// Whether `comment` reads back as itself without a `#` before it.
pub fn stands_alone(comment: &str) -> bool {
    let line = format!("1D6 {comment}");
    let mut scanner = Scanner::new(&line, Game::Plain);
    let whole = games::read(&mut scanner).is_ok() && scanner.position == 3;
    whole && read(&mut scanner).is_ok_and(|read| read == comment)
}

fn could_be_notation(scanner: &mut Scanner, first: bool) -> bool {
    let start = scanner.position;
    let ends_word = |s: &Scanner| s.peek().is_none_or(|c| c == ' ');
    // `攻撃>=30` is a target, wherever it stands. `<3` and `HP=30` are not, unless they come first.
    if matches!(scanner.peek(), Some('>' | '<' | '≥' | '≤' | '=')) && scanner.comparison().is_some()
    {
        let sign = scanner.folded(start, scanner.position);
        let plain = matches!(sign.trim(), "<" | ">" | "=");
        return first || (scanner.at_operand() && !plain);
    }
    if !first {
        let own_word = scanner.char_at(start - 1) == Some(' ');
        let signed = own_word && ["+", "-", "@", "*"].iter().any(|sign| scanner.eat(sign));
        scanner.skip_spaces();
        return signed && scanner.sum().is_ok() && ends_word(scanner);
    }
    if matches!(
        scanner.peek(),
        Some('+' | '-' | '*' | '/' | ')' | '{' | '^')
    ) || scanner.eat_at_sign()
    {
        return true;
    }
    let bound = |s: &mut Scanner| s.eat("以上") || s.eat("以下");
    if bound(scanner) {
        return true;
    }
    let labels = [
        "KH",
        "KL",
        "DH",
        "DL",
        "REPEAT",
        "REP",
        "X",
        "C値",
        "C",
        "目標値",
        "難易度",
        "VS",
        "DC",
        ".",
        ",",
        "・",
    ];
    let labelled = labels.iter().any(|label| scanner.eat(label));
    if labelled {
        scanner.eat(":");
        scanner.skip_spaces();
    }
    let after_label = scanner.position;
    // A lone letter is a name (`4DX D`), though it would read as a die.
    if games::read(scanner).is_ok()
        && scanner
            .folded(after_label, scanner.position)
            .contains(|c: char| c.is_ascii_digit())
    {
        return true;
    }
    scanner.position = after_label;
    scanner.depth = 0;
    let number = scanner.at_operand() && scanner.sum().is_ok();
    number
        && (labelled
            || ends_word(scanner)
            || bound(scanner)
            || games::is_keyword_at(scanner, scanner.position))
}
