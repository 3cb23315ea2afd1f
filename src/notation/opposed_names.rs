//! A `vs` that has a name on either side. One between two formulas is read as a single check.

use super::characters::tidy;
use super::{Dialect, Mistake, Opposed, Parsed, Reader, Reading, Scanner};

/// What stands before and after the first ` vs ` of a text.
fn around_versus(text: &str, dialect: Dialect) -> Option<(&str, &str)> {
    let mut scanner = Scanner::new(text, dialect);
    while scanner.peek().is_some_and(|c| c != '#') {
        let end = scanner.offset(scanner.position);
        if scanner.peek() == Some(' ') && scanner.eat_versus() {
            return Some((&text[..end], scanner.rest()));
        }
        scanner.position += 1;
    }
    None
}

impl Reader<'_> {
    /// `回避 vs 2D6+5`. `None` unless a name stands on one side of a `vs`, and a name or a check on the other.
    pub(super) fn read_opposed(self, text: &str) -> Option<Parsed<Reading>> {
        self.character.or(self.presets)?;
        let (ours, theirs) = around_versus(text, self.dialect)?;
        // Only one `vs` counts, so neither side holds another.
        if around_versus(theirs, self.dialect).is_some() {
            return None;
        }
        let (mut first, second) = (
            self.read_in_full(ours).ok()?,
            self.read_in_full(theirs).ok()?,
        );
        if first.name.is_empty() && second.name.is_empty() {
            return None;
        }
        // `2D6+5` is of the character's game, even where the channel has none.
        let game = first.line.check.grammar();
        let in_game = self
            .in_dialect(self.dialect.playing(game))
            .read_in_full(theirs);
        let second = in_game.unwrap_or(second);
        Some(match Opposed::new(first.line.check, second.line.check) {
            Ok(opposed) => {
                first.line.check = opposed.into();
                first.follows_character |= second.follows_character;
                if !second.line.comment.is_empty() {
                    first.line.comment = tidy(&format!(
                        "{} vs {}",
                        first.line.comment, second.line.comment
                    ));
                }
                Ok(first)
            }
            Err(cause) => Err(Mistake::at_start(text, cause, self.dialect)),
        })
    }
}
