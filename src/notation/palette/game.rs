//! Which game a palette is for. Few say.

use super::Written;
use super::lines::{declared_games_of, keywords_in};
use crate::notation::{Dialect, Grammar};

/// The game that could own the most of its checks. Where none stands out, it is the one being played.
pub fn of_lines(lines: &[Written], dialect: Dialect) -> &'static Grammar {
    /// Enough to tell, however long the palette.
    const MOST_READ: usize = 300;
    let mut used = Vec::new();
    for line in lines.iter().take(MOST_READ) {
        used.extend(keywords_in(&line.text, dialect).first().copied());
    }
    let owned = |grammar: &Grammar| {
        let has = |letters: &&&str| {
            grammar
                .keywords
                .iter()
                .any(|keyword| keyword.letters == **letters)
        };
        if grammar.name == dialect.default.name {
            0
        } else {
            used.iter().filter(has).count()
        }
    };
    // A sheet of one edition may have another's letters.
    let is_edition_of_played = |grammar: &Grammar| {
        grammar.keywords.iter().any(|own| {
            dialect
                .played
                .keywords
                .iter()
                .any(|played| played.letters == own.letters)
        })
    };
    let mut likeliest = dialect.played;
    for &grammar in dialect.grammars {
        if owned(grammar) > owned(likeliest) && !is_edition_of_played(grammar) {
            likeliest = grammar;
        }
    }
    if likeliest.name == dialect.default.name {
        return declared_game_of(&lines[..lines.len().min(MOST_READ)], dialect)
            .unwrap_or(likeliest);
    }
    likeliest
}

/// The one that the most lines have a keyword of, where no other game has that keyword.
fn declared_game_of(lines: &[Written], dialect: Dialect) -> Option<&'static Grammar> {
    let mut owners = Vec::new();
    for line in lines {
        if let [only] = declared_games_of(&line.text, dialect)[..] {
            owners.push(only);
        }
    }
    let lines_of = |game: &&Grammar| {
        owners
            .iter()
            .filter(|owner| owner.name == game.name)
            .count()
    };
    owners.iter().copied().max_by_key(lines_of)
}
