//! The words that players type for a rule, such as `ハード` or `ダイス+6`. Each is applied or refused,
//! and never taken for a comment.

use super::characters::{fold, name_key, tidy};
use super::words::{RuleWord, Takes};
use super::{Cause, Check, Parsed, Reader, Scanner, comment};

/// A rule word, as it stands in a text. The offsets are in bytes.
struct Found {
    start: usize,
    end: usize,
    /// In its game's notation. `None` for what looks like a rule, and is none of this check's.
    adjustment: Option<String>,
    is_change: bool,
}

fn ends_word(scanner: &Scanner) -> bool {
    scanner.peek().is_none_or(|c| " +-<>=≥≤@[!".contains(c))
}

impl RuleWord {
    /// Reads it at the cursor, and gives what it means.
    fn read(&self, scanner: &mut Scanner) -> Option<String> {
        self.words
            .iter()
            .find_map(|word| scanner.attempt(|scanner| self.read_as(word, scanner)))
    }

    fn read_as(&self, word: &str, scanner: &mut Scanner) -> Option<String> {
        let mut number = None;
        if self.takes == Takes::NumberBefore {
            number = Some(scanner.digits()?);
        }
        if !scanner.eat(&word.chars().map(fold).collect::<String>()) {
            return None;
        }
        if matches!(self.takes, Takes::Number | Takes::NumberOrOne) {
            number = scanner.attempt(|scanner| {
                let _ = scanner.eat_spaced(":") || scanner.eat_spaced("=");
                scanner.skip_spaces();
                let sign = scanner.eat_one_of(&[("+", 1), ("-", -1)]).unwrap_or(1);
                let number = scanner.digits()?;
                scanner.eat("個");
                Some(sign * number)
            });
            if number.is_none() && self.takes == Takes::Number {
                return None;
            }
        }
        if self.takes == Takes::Name {
            scanner.eat_one_of(&[(":", ()), ("・", ())])?;
            let start = scanner.position;
            // `ー` folds to a minus, and is a part of the name.
            while scanner.peek().is_some_and(|c| !" +<>=≥≤@[{}".contains(c)) {
                scanner.position += 1;
            }
            let name = scanner.typed(start, scanner.position);
            return (!name.is_empty()).then(|| self.means.replace('$', &name));
        }
        if self.takes == Takes::Change {
            let sign = scanner.eat_one_of(&[("+", 1), ("-", -1)])?;
            let change = sign * scanner.digits()?;
            let start = scanner.position;
            if scanner.eat("(") {
                while scanner.peek().is_some() && !scanner.eat(")") {
                    scanner.position += 1;
                }
            }
            let bracket = scanner.typed(start, scanner.position);
            return ends_word(scanner)
                .then(|| self.means.replace("$+", &format!("{change:+}{bracket}")));
        }
        let number = number.unwrap_or(1);
        while scanner.eat("!") {}
        ends_word(scanner).then(|| {
            self.means
                .replace("$+", &format!("{number:+}"))
                .replace("$-", &format!("-{}", number.abs()))
                .replace('$', &number.to_string())
        })
    }
}

/// A word and a signed number, such as `補正+10`.
fn eat_unknown_rule(scanner: &mut Scanner) -> bool {
    let found = scanner.attempt(|scanner| {
        let start = scanner.position;
        // `ー` folds to a minus, and is one only before a digit.
        while scanner.peek().is_some_and(|c| {
            c.is_alphabetic()
                || (c == '-' && scanner.peek_at(1).is_none_or(|next| !next.is_ascii_digit()))
        }) {
            scanner.position += 1;
        }
        if scanner.position == start || !["+", "-", "*"].iter().any(|sign| scanner.eat(sign)) {
            return None;
        }
        scanner.digits()?;
        scanner.eat("D");
        ends_word(scanner).then_some(())
    });
    found.is_some()
}

/// Whether the words around a rule word say that it doesn't hold: `no advantage`, `有利 なし`, `敵が 有利`.
fn is_denied(before: &str, after: &str) -> bool {
    const BEFORE: [&str; 9] = [
        "no",
        "not",
        "without",
        "w/o",
        "lost",
        "lose",
        "never",
        "敵が",
        "相手が",
    ];
    const AFTER: [&str; 5] = ["なし", "無し", "ナシ", "無効", "off"];
    let previous = name_key(before.split_whitespace().next_back().unwrap_or_default());
    let next = name_key(after.split_whitespace().next().unwrap_or_default());
    BEFORE.contains(&&*previous) || AFTER.contains(&&*next)
}

/// The first from the cursor on, up to any `#` that opens a comment.
fn find(scanner: &mut Scanner, check: &Check, is_named: bool) -> Option<Found> {
    let (own, dialect) = (check.grammar(), scanner.dialect);
    // After ordinary dice, another game's word is only a word.
    let others = if is_named || !check.is_ordinary(dialect) {
        dialect.grammars
    } else {
        &[]
    };
    while scanner.peek().is_some() {
        let begins_word =
            scanner.position > 0 && scanner.char_at(scanner.position - 1) == Some(' ');
        let start = scanner.offset(scanner.position);
        if scanner.peek() == Some('#') && matches!(scanner.peek_at(1), None | Some(' ')) {
            return None;
        }
        if begins_word {
            let mut is_change = false;
            let adjustment = own.rule_words.iter().find_map(|rule| {
                rule.read(scanner)
                    .inspect(|_| is_change = rule.takes == Takes::Change)
            });
            if adjustment.is_some() && is_denied(&scanner.text[..start], scanner.rest()) {
                continue;
            }
            let known_everywhere = others.iter().filter(|grammar| grammar.local.is_none());
            let mut foreign = known_everywhere.flat_map(|grammar| grammar.rule_words);
            if adjustment.is_some()
                || foreign.any(|rule| rule.read(scanner).is_some())
                || eat_unknown_rule(scanner)
            {
                return Some(Found {
                    start,
                    end: scanner.offset(scanner.position),
                    adjustment,
                    is_change,
                });
            }
        }
        scanner.position += 1;
    }
    None
}

impl Reader<'_> {
    /// Reads what follows a check or a name in `text`, from the byte offset `from`. Gives the check with
    /// every rule applied, and the comment.
    pub(super) fn read_rest(
        self,
        mut check: Check,
        text: &str,
        mut from: usize,
        is_named: bool,
    ) -> Parsed<(Check, String)> {
        let mut comments = Vec::new();
        let mut may_adjust = is_named;
        loop {
            let mut scanner = Scanner::new(text, self.dialect);
            scanner.meant = check.grammar();
            scanner.seek(from);
            let found = find(&mut scanner, &check, is_named);
            let spent = self.meter.spend(scanner.work());
            scanner.blame(0, spent.map_err(|_| Cause::TooMuchWork))?;

            // Two changes such as `C-3(7) C-1(5)` may not be the same as one after the other.
            scanner.seek(from);
            if let Some(found) = found.as_ref().filter(|found| may_adjust && found.is_change)
                && let Ok(adjusted) = check.adjusted(&mut scanner)
                && scanner.offset(scanner.position) >= found.end
            {
                (check, from) = (adjusted, scanner.offset(scanner.position));
                continue;
            }
            let mut before = Scanner::new(
                &text[..found.as_ref().map_or(text.len(), |found| found.start)],
                self.dialect,
            );
            before.meant = check.grammar();
            before.seek(from);
            if may_adjust {
                check = check.adjusted(&mut before)?;
            }
            comments.push(comment::read(&mut before)?);

            let Some(Found {
                start,
                end,
                adjustment,
                ..
            }) = found
            else {
                comments.retain(|comment| !comment.is_empty());
                return Ok((check, comments.join(" ")));
            };
            scanner.seek(start);
            let unknown = scanner.mistake(Cause::UnknownRule(tidy(&text[start..end])));
            check = match adjustment.map(|adjustment| self.adjust(&check, &adjustment)) {
                Some(Ok(adjusted)) => adjusted,
                Some(Err(
                    cause @ (Cause::OutOfRange(_) | Cause::UnsetVariable(_) | Cause::Suggesting(_)),
                )) => {
                    return Err(scanner.mistake(cause));
                }
                Some(Err(_)) | None => return Err(unknown),
            };
            (from, may_adjust) = (end, true);
        }
    }

    fn adjust(self, check: &Check, adjustment: &str) -> Result<Check, Cause> {
        let expanded = self.expand(adjustment).map_err(|mistake| mistake.cause)?;
        let mut scanner = Scanner::new(&expanded, self.dialect);
        let adjusted = check
            .adjusted(&mut scanner)
            .map_err(|mistake| mistake.cause)?;
        if scanner.peek().is_some() {
            Err(Cause::NotACheck)
        } else {
            Ok(adjusted)
        }
    }

    /// Applies adjustments and rule words, as they would be typed after a name. Anything else is refused.
    pub fn apply(self, check: &Check, adjustments: &str) -> Parsed<Check> {
        let spaced = if adjustments.starts_with(|c| "[@#/*".contains(fold(c))) {
            ""
        } else {
            " "
        };
        let text = format!("{spaced}{}", self.expand(adjustments)?);
        match self.read_rest(check.clone(), &text, 0, true)? {
            (adjusted, comment) if comment.is_empty() => Ok(adjusted),
            (_, comment) => Err(super::Mistake {
                game: check.grammar().label(),
                ..super::Mistake::at_start(adjustments, Cause::UnknownRule(comment), self.dialect)
            }),
        }
    }
}
