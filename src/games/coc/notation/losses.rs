//! `1/1D6`, alone, after a skill, or in a list.

use crate::games::coc::rules::sanity::Loss;
use crate::notation::{Cause, Dialect, Parsed, Scanner, fold};
use crate::odds::limits::Limit;

const CHECKS: Limit = Limit::new("coc-losses", 1, 20);
const LIST_LENGTH: Limit = Limit::new("coc-losses-length", 0, 500);

/// Between the losses, anything without a digit or a slash is a separator or the name of a scene.
pub fn read_list(text: &str, dialect: Dialect) -> Parsed<Vec<Loss>> {
    let mut scanner = scanner_for(text, dialect)?;
    let mut losses = Vec::new();
    while let Some(c) = scanner.peek() {
        if !(c.is_ascii_digit() || c == '/' || has_loss_here(&mut scanner)) {
            scanner.position += 1;
            continue;
        }
        let start = scanner.position;
        losses.push(read(&mut scanner)?);
        scanner.blame(start, CHECKS.check_count(losses.len()))?;
    }
    if losses.is_empty() {
        return Err(scanner.mistake_at(0, Cause::Named("coc-loss")));
    }
    Ok(losses)
}

pub fn scanner_for(text: &str, dialect: Dialect) -> Parsed<Scanner<'_>> {
    let scanner = Scanner::new(text, dialect);
    scanner.blame(0, LIST_LENGTH.check_count(text.chars().count()))?;
    Ok(scanner)
}

fn has_loss_here(scanner: &mut Scanner) -> bool {
    let start = scanner.position;
    let found = matches!(scanner.peek(), Some('(' | 'D')) && read(scanner).is_ok();
    scanner.start_again_at(start);
    found
}

/// `None` if what follows is a comment, such as `2回目`.
pub(super) fn after_skill(scanner: &mut Scanner) -> Parsed<Option<Loss>> {
    let end = scanner.position;
    scanner.skip_spaces();
    let start = scanner.position;
    match read(scanner) {
        // With dice it can't be a fraction that opens a comment, as `1/2の確率` is.
        Ok(loss) if loss.text.contains('D') || matches!(scanner.peek(), None | Some(' ')) => {
            return Ok(Some(loss));
        }
        Err(mistake) if mistake.cause != Cause::Named("coc-loss") && start > end => {
            return Err(mistake);
        }
        _ => {}
    }
    scanner.start_again_at(end);
    Ok(None)
}

pub fn read(scanner: &mut Scanner) -> Parsed<Loss> {
    let start = scanner.position;
    if scanner.eat("(") {
        if let Ok(loss) = read_bare(scanner)
            && scanner.eat(")")
        {
            return Ok(loss);
        }
        scanner.start_again_at(start);
    }
    read_bare(scanner)
}

fn read_bare(scanner: &mut Scanner) -> Parsed<Loss> {
    let start = scanner.position;
    let may_begin = scanner.at_operand() || scanner.peek() == Some('D');
    let passed = match scanner.sum_before_slash() {
        Ok(passed) if may_begin && scanner.eat_spaced("/") => passed,
        _ => return Err(scanner.mistake_at(start, Cause::Named("coc-loss"))),
    };
    let failed = scanner.sum_before_slash()?;
    let typed = scanner.folded(start, scanner.position).replace(' ', "");
    // A bare `2D` has the sides of the game that is played, and this text must not depend on that.
    let mut after_each_die = typed.split('D').skip(1);
    if after_each_die.any(|after| !after.starts_with(|c: char| c.is_ascii_digit())) {
        return Err(scanner.mistake_at(start, Cause::Named("coc-loss-sides")));
    }
    Ok(Loss {
        passed,
        failed,
        text: typed,
    })
}

/// As a sum, `1/1D6` is a division, which nobody means. Brackets say that they do.
pub fn doubt(text: &str, dialect: Dialect) -> Option<Cause> {
    let word = text.split_whitespace().next()?;
    let (_, divisor) = word.split_once(['/', '／'])?;
    // `2D6/2+1D4` divides by a number, as anyone may.
    let divides_by_dice = divisor
        .trim_start_matches(|c| fold(c).is_ascii_digit())
        .starts_with(|c| fold(c) == 'D');
    if !divides_by_dice || word.contains(['(', '（']) {
        return None;
    }
    let mut scanner = scanner_for(word, dialect).ok()?;
    let is_a_loss = read(&mut scanner).is_ok() && scanner.peek().is_none();
    is_a_loss.then_some(Cause::Named("coc-loss-or-division"))
}
