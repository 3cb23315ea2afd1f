//! A check of a declared game that isn't played where it was typed.

use super::characters::{fold, trim};
use super::line::Prefixes;
use super::{
    Cause, Dialect, Grammar, Line, Listing, Mistake, NotationVersion, Parsed, Reader, Scanner,
};

/// The text of a check that is to be read as this game's, wherever it is typed.
pub fn in_game(game: &str, text: &str) -> String {
    format!("{game}:{text}")
}

/// The game and the check in what `in_game` gave.
pub fn named_game(text: &str, dialect: Dialect) -> Option<(&'static Grammar, &str)> {
    let (name, check) = text.split_once(':')?;
    Some((dialect.grammar_named(name)?, trim(check)))
}

/// One of each family of declared games that has a command at the start of the text, well written or not.
pub(super) fn games_with_command(text: &str, dialect: Dialect) -> Vec<&'static Grammar> {
    let mut found: Vec<&'static Grammar> = Vec::new();
    if dialect.version < NotationVersion::FOURTH {
        return found;
    }
    let mut scanner = Scanner::new(text, dialect);
    for &grammar in dialect.grammars {
        let Some(own) = listing_of(grammar) else {
            continue;
        };
        let is_of_family =
            |other: &&Grammar| listing_of(other).is_some_and(|other| other.family == own.family);
        if found.iter().any(is_of_family) {
            continue;
        }
        scanner.dialect = dialect.playing(grammar);
        scanner.start_again_at(0);
        if Prefixes::read(&mut scanner).is_err() {
            break;
        }
        let start = scanner.offset(scanner.position);
        match scanner.local_check() {
            None => {}
            // A book's table is only known by its letters, which many books share.
            Some(Err(mistake)) if mistake.at == start && dialect.is_no_check(&mistake.cause) => {}
            Some(_) => found.push(grammar),
        }
    }
    found
}

/// Where the check ends that has the comma at this byte offset as a part of it, as `R8,6` has.
pub(super) fn end_of_check_around(text: &str, comma: usize, dialect: Dialect) -> Option<usize> {
    let before = &text[..comma];
    let start = before
        .trim_end_matches(|c: char| fold(c).is_ascii_graphic() && c != ':')
        .len();
    let word = &text[start..];
    if !text[comma..].starts_with([',', '，']) {
        return None;
    }
    let dialect_of = |game| dialect.playing(game);
    let elsewhere = games_with_command(word, dialect)
        .into_iter()
        .map(dialect_of);
    [dialect].into_iter().chain(elsewhere).find_map(|dialect| {
        let mut scanner = Scanner::new(word, dialect);
        let line = Line::read_without_comment(&mut scanner).ok()?;
        let end = start + scanner.offset(scanner.position);
        // A pick would take the whole list for its choices.
        (line.check.has_odds() && end > comma).then_some(end)
    })
}

/// How many characters at the start of the text are a check.
fn length_of_check(text: &str, dialect: Dialect) -> usize {
    let mut scanner = Scanner::new(text, dialect);
    Line::read_without_comment(&mut scanner).map_or(0, |_| scanner.position)
}

fn listing_of(grammar: &Grammar) -> Option<&'static Listing> {
    Some(grammar.local?.listing())
}

/// Whether the first letters of a check are neither a die's nor a keyword that is known everywhere.
pub(super) fn has_new_keyword(text: &str, dialect: Dialect) -> bool {
    let mut scanner = Scanner::new(text, dialect.playing_default());
    let before = Prefixes::read(&mut scanner).map(|_| scanner.position);
    let is_letter = |&at: &usize| scanner.char_at(at).is_none_or(|c| c.is_ascii_alphabetic());
    let Some(letters) = before.ok().and_then(|start| (start..).find(is_letter)) else {
        return false;
    };
    let is_die = scanner.char_at(letters) == Some('D') && !is_letter(&(letters + 1));
    !is_die && !scanner.is_keyword_at(letters)
}

impl Reader<'_> {
    /// For a text that is no check here, for the reason in `refused`. A keyword that only one game has is
    /// read as that game's. For any other, the mistake asks which game is meant.
    pub(super) fn read_as_played_elsewhere(self, text: &str, refused: Mistake) -> Parsed<Line> {
        /// What it takes to try every game's commands, in a meter's units.
        const WORK: usize = 20_000;
        // `AT` is a table where Magicalogia is played, whatever else it is in another game.
        let is_of_its_books = matches!(refused.cause, Cause::BookTable | Cause::Unsupported(_));
        if is_of_its_books
            && refused.game == self.dialect.played.label()
            && self.dialect.played.name != self.dialect.default.name
        {
            return Err(refused);
        }
        let Ok(expanded) = self.expand(text) else {
            return Err(refused);
        };
        if self.meter.spend(WORK + 200 * expanded.len()).is_err() {
            return Err(refused);
        }
        let games = games_with_command(&expanded, self.dialect);
        let read_in = |game| {
            self.in_dialect(self.dialect.playing(game))
                .read_typed_formula(text)
        };
        if let [only] = games[..]
            && only.name != self.dialect.played.name
            && has_new_keyword(&expanded, self.dialect)
        {
            // A mistake in the command is that game's to name. One in its comment leaves the text a name and a check.
            let mut scanner = Scanner::new(&expanded, self.dialect.playing(only));
            Line::read_without_comment(&mut scanner)?;
            let command = scanner.folded(0, scanner.position);
            let has_digit = command.contains(|c| fold(c).is_ascii_digit());
            return match read_in(only) {
                // `as you wish` is a sentence.
                Ok(line) if !has_digit && line.comment.starts_with(|c: char| c.is_ascii()) => {
                    Err(refused)
                }
                Err(mistake) if mistake.cause == Cause::Named("stray") => Err(refused),
                read => read,
            };
        }
        let is_played_games_mistake = self.dialect.played.name != self.dialect.default.name
            && refused.game == self.dialect.played.label()
            && !self.dialect.is_no_check(&refused.cause);
        let mut listings = Vec::new();
        let read_here = length_of_check(&expanded, self.dialect);
        for game in games {
            // Otherwise the mistake is in what follows the check, as in `2D6 r2`.
            let reads_further = length_of_check(&expanded, self.dialect.playing(game)) > read_here;
            if reads_further
                && read_in(game).is_ok_and(|line| line.check.grammar().name == game.name)
            {
                listings.extend(listing_of(game));
            }
        }
        // What was suggested before there were declared games still is, where none of them is played.
        let has_answer = is_played_games_mistake
            || (matches!(refused.cause, Cause::Suggesting(_))
                && self.dialect.played.local.is_none());
        if listings.is_empty() || has_answer {
            return Err(refused);
        }
        Err(Mistake::at_start(
            text,
            Cause::WhichGame(listings),
            self.dialect,
        ))
    }
}
