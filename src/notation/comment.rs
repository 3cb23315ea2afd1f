//! Telling a comment from text that may have been meant as part of the check.

use super::characters::tidy;
use super::{Cause, Dialect, Label, NotationVersion, Parsed, Scanner};

/// Those that all games share.
const LABELS: &[Label] = &[
    Label::new("K", NotationVersion::SECOND),
    Label::new("目標", NotationVersion::SECOND),
    Label::new("修正", NotationVersion::SECOND),
    Label::new("修正値", NotationVersion::SECOND),
    Label::new("TARGET", NotationVersion::SECOND),
    Label::new("KH", NotationVersion::FIRST),
    Label::new("KL", NotationVersion::FIRST),
    Label::new("DH", NotationVersion::FIRST),
    Label::new("DL", NotationVersion::FIRST),
    Label::new("REPEAT", NotationVersion::FIRST),
    Label::new("REP", NotationVersion::FIRST),
    Label::new("X", NotationVersion::FIRST),
    Label::new("目標値", NotationVersion::FIRST),
    Label::new("難易度", NotationVersion::FIRST),
    Label::new("VS", NotationVersion::FIRST),
    Label::new("DC", NotationVersion::FIRST),
    Label::new(".", NotationVersion::FIRST),
    Label::new(",", NotationVersion::FIRST),
    Label::new("・", NotationVersion::FIRST),
];

/// Reads all that follows a check as its comment. After `#`, anything is one.
pub fn read(scanner: &mut Scanner) -> Parsed<String> {
    let end = scanner.position;
    scanner.skip_spaces();
    let spaced = scanner.position > end;
    let marked = matches!(scanner.peek_at(1), None | Some(' ')) && scanner.eat("#");
    let comment = tidy(scanner.rest());
    if marked || comment.is_empty() {
        return Ok(comment);
    }
    if !spaced && scanner.rest().starts_with('！') {
        return Err(scanner.mistake(Cause::Named("wide-exclamation")));
    }
    if !spaced && !scanner.peek().is_some_and(needs_no_space) {
        return Err(scanner.mistake(Cause::Named("unexpected")));
    }

    // Before the third version, a comment could hold any keyword but those of the first.
    let version = scanner.dialect.version;
    if version < NotationVersion::THIRD {
        scanner.dialect.version = NotationVersion::FIRST;
    }
    let first = scanner.position;
    while scanner.peek().is_some() {
        let start = scanner.position;
        let is_notation = if start == first {
            opens_like_notation(scanner, version)
        } else {
            goes_on_like_notation(scanner)
        };
        if is_notation {
            return Err(scanner.mistake_at(start, Cause::Named("stray")));
        }
        scanner.position = start + 1;
    }
    Ok(comment)
}

/// Whether `comment` reads back as itself without a `#` before it.
pub fn stands_alone(comment: &str, dialect: Dialect) -> bool {
    const CHECK: &str = "1D6";
    // After some games' checks, a bracket is theirs.
    if comment.starts_with(['[', '［']) {
        return false;
    }
    let line = format!("{CHECK} {comment}");
    let mut scanner = Scanner::new(&line, dialect.playing_default());
    let check_ends_there = scanner.check().is_ok() && scanner.position == CHECK.len();
    check_ends_there && read(&mut scanner).is_ok_and(|read| read == comment)
}

fn needs_no_space(c: char) -> bool {
    c == '#' || (!c.is_ascii() && c.is_alphabetic()) || "【〈《「『〔◆■●★☆※".contains(c)
}

fn ends_word(scanner: &Scanner) -> bool {
    matches!(scanner.peek(), None | Some(' '))
}

fn eat_comparison(scanner: &mut Scanner) -> bool {
    matches!(scanner.peek(), Some('>' | '<' | '≥' | '≤' | '=')) && scanner.comparison().is_some()
}

fn eat_bound(scanner: &mut Scanner) -> bool {
    scanner.eat("以上") || scanner.eat("以下")
}

fn eat_label(scanner: &mut Scanner, version: NotationVersion) -> bool {
    let of_games = scanner
        .dialect
        .grammars
        .iter()
        .flat_map(|grammar| grammar.labels);
    let here = LABELS
        .iter()
        .chain(of_games)
        .filter(|label| label.since <= version && scanner.has_at(scanner.position, label.word));
    let Some(longest) = here.max_by_key(|label| label.word.len()) else {
        return false;
    };
    scanner.eat(longest.word);
    scanner.eat(":");
    scanner.skip_spaces();
    true
}

fn opens_like_notation(scanner: &mut Scanner, version: NotationVersion) -> bool {
    let is_operator = matches!(
        scanner.peek(),
        Some('+' | '-' | '*' | '/' | ')' | '{' | '^')
    );
    if is_operator || eat_comparison(scanner) || scanner.eat_at_sign() || eat_bound(scanner) {
        return true;
    }
    let labelled = eat_label(scanner, version);
    let after_label = scanner.position;
    // A lone letter is a name, though `D` would read as a die.
    if scanner.check().is_ok()
        && scanner
            .folded(after_label, scanner.position)
            .contains(|c: char| c.is_ascii_digit())
    {
        return true;
    }
    scanner.start_again_at(after_label);
    let is_number = scanner.at_operand() && scanner.sum().is_ok();
    is_number
        && (labelled
            || ends_word(scanner)
            || eat_bound(scanner)
            || scanner.is_keyword_at(scanner.position))
}

fn goes_on_like_notation(scanner: &mut Scanner) -> bool {
    let start = scanner.position;
    // `攻撃>=30` is a target, wherever it stands. `<3` and `HP=30` are not.
    if eat_comparison(scanner) {
        let sign = scanner.folded(start, scanner.position);
        return scanner.at_operand() && !matches!(sign.trim(), "<" | ">" | "=");
    }
    let begins_word = scanner.char_at(start - 1) == Some(' ');
    if !begins_word || !matches!(scanner.peek(), Some('+' | '-' | '@' | '*')) {
        return false;
    }
    scanner.position += 1;
    scanner.skip_spaces();
    scanner.sum().is_ok() && ends_word(scanner)
}
