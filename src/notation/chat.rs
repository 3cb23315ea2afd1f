//! Telling a check that is typed into chat from conversation. Nearly every line is conversation, so each test
//! begins with a look that is cheap.
//!
//! A line that is meant may still be refused, with its cause, as `/roll` would refuse it.

use super::characters::{fold, is_hiragana, trim};
use super::counters::{is_counter_line, length_of_counter};
use super::mentions::{Fit, may_follow_name};
use super::{Cause, Line, Reader, Scanner};

/// Checks that are words too. With more after them, they are rolled only where their own game is played.
const EVERYDAY_WORDS: [&str; 7] = ["1D", "2D", "3D", "4D", "2DS", "3DS", "AE86"];
/// Of any other `D` and a number, such as a vitamin or a camera, the same holds.
const USUAL_DICE: [&str; 8] = ["D4", "D6", "D8", "D10", "D12", "D20", "D66", "D100"];
/// A check has a digit or a bracket among its first few characters, unless it is only a few letters.
const OPENING: usize = 12;
const LONGEST_SHORT_NAME: usize = 12;

/// Whether the words after a check go on as a Japanese sentence about it: `2d6 を振って`, `1/1d10 は痛いな`.
pub(super) fn goes_on_as_sentence(rest: &str) -> bool {
    let rest = trim(rest);
    // `はったり` is a skill.
    let has_particle = rest
        .strip_prefix(['は', 'が', 'で', 'の', 'に', 'と', 'も'])
        .is_some_and(|after| !after.starts_with(is_hiragana));
    has_particle
        || ["を", "って", "なら", "でお", "です"]
            .iter()
            .any(|start| rest.starts_with(start))
        || rest.ends_with("ください")
}

pub(super) fn is_sign(c: char) -> bool {
    "+-*/<>=≤≥@".contains(fold(c))
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|c| fold(c).is_ascii_digit())
}

pub(super) fn has_letter(text: &str) -> bool {
    text.contains(|c| fold(c).is_ascii_alphabetic())
}

pub(super) fn first_word(text: &str) -> &str {
    text.split(char::is_whitespace).next().unwrap_or_default()
}

/// Whether a word holds what only dice do: `2D6`, or a letter with a comparison after it.
fn looks_like_dice(word: &str) -> bool {
    let folded: Vec<_> = word.chars().map(fold).collect();
    let has_dice = folded
        .windows(3)
        .any(|three| three[0].is_ascii_digit() && three[1] == 'D' && three[2].is_ascii_digit());
    let has_comparison = folded
        .windows(2)
        .any(|two| matches!(two, ['<' | '>', '='] | ['≤' | '≥', _]));
    has_dice || (has_comparison && has_letter(word))
}

/// Whether a word ends in a sign and a number: `5UK+2`.
pub(super) fn has_modifier(word: &str) -> bool {
    let word = first_word(word);
    let before_number = word.trim_end_matches(|c| fold(c).is_ascii_digit());
    before_number.len() < word.len() && before_number.ends_with(|c| "+@".contains(fold(c)))
}

impl Reader<'_> {
    /// Whether the line begins with a check, or is wholly a name with its adjustments.
    pub fn is_check_in_chat(self, line: &str) -> bool {
        self.begins_with_check(line)
            || self.is_wholly_a_name(line)
            || self.is_short_for_a_name(line)
            || self.is_a_table_in_chat(line)
    }

    /// `拳銃` for `射撃（拳銃）`, and `こぶし` for `こぶし（パンチ）`.
    fn is_short_for_a_name(self, line: &str) -> bool {
        let is_short =
            (2..=LONGEST_SHORT_NAME).contains(&line.chars().take(LONGEST_SHORT_NAME + 1).count());
        is_short && self.character.is_some_and(|who| who.names().has_part(line))
    }

    /// `:smile:` is none. Nor is `@someone-1`, unless that is a counter.
    pub fn is_change_in_chat(self, line: &str) -> bool {
        if !is_counter_line(line) {
            return false;
        }
        let (mark, step) = line.split_at(line.ceil_char_boundary(1));
        let Some(length) = length_of_counter(step) else {
            return false;
        };
        let is_theirs = self
            .character
            .is_some_and(|who| who.variables().get(trim(&step[..length])).is_some());
        let is_emoji = first_word(step).ends_with(':');
        !is_emoji
            && (is_theirs
                || (fold_first(mark) == Some(':')
                    && !step[..length].contains(char::is_whitespace)
                    && self.read_counters(line).is_ok()))
    }

    fn begins_with_check(self, line: &str) -> bool {
        let may_open =
            fold_first(line).is_some_and(|c| c.is_ascii_alphanumeric() || "({*".contains(c));
        let has_mark = line
            .chars()
            .take(OPENING)
            .any(|c| fold(c).is_ascii_digit() || "[({".contains(fold(c)));
        let is_choice = line
            .get(..7)
            .is_some_and(|start| start.to_ascii_lowercase().contains("choice"));
        if !may_open || !(has_mark || is_choice || line.chars().nth(3).is_none()) {
            return false;
        }
        let word = first_word(line);
        if let Some(is_meant) = self
            .each_prefix(line)
            .find_map(|(_, start)| self.begins_with_shorthand(&line[start..]))
        {
            return is_meant;
        }
        let Ok(expanded) = self.expand(line) else {
            return looks_like_dice(word)
                || (word.contains('{')
                    && has_digit(word)
                    && word.contains(is_sign)
                    && !word.contains('"'));
        };
        let mut scanner = Scanner::new(&expanded, self.dialect);
        let read = Line::read_without_comment(&mut scanner);
        if self.meter.spend(scanner.work()).is_err() {
            return false;
        }
        match read {
            Ok(read) => {
                let typed = expanded[..scanner.offset(scanner.position)].trim_end();
                self.stands_as_check(&read, typed, &expanded[typed.len()..])
            }
            Err(mistake) => match mistake.cause {
                Cause::NotACheck => false,
                Cause::OutOfRange(_) | Cause::Ambiguous(_) => {
                    has_letter(word) && has_digit(word) && word.chars().all(|c| fold(c).is_ascii())
                }
                _ => {
                    // `K20+5` is another game's dice, where `K20` may be anything.
                    let is_unsupported =
                        self.dialect.is_no_check(&mistake.cause) && has_modifier(word);
                    let is_of_declared_game = self.dialect.played.local.is_some()
                        && mistake.game == self.dialect.played.label()
                        && mistake.at > 0
                        && has_digit(word)
                        && word.contains(|c| is_sign(c) || fold(c) == '[');
                    (looks_like_dice(word) || is_unsupported || is_of_declared_game)
                        && !word.contains(is_hiragana)
                        && !goes_on_as_sentence(&line[word.len()..])
                }
            },
        }
    }

    /// `None` unless its first word is one of the game's own short forms, such as a SAN loss.
    fn begins_with_shorthand(self, text: &str) -> Option<bool> {
        let word = first_word(text);
        // `1/2` would be a SAN loss too, and is a date or a half.
        let is_notation =
            (has_letter(word) && has_digit(word)) || word.chars().map(fold).take(2).eq(['0', '/']);
        if !is_notation || !matches!(self.read_shorthand(word), Some(Ok(_))) {
            return None;
        }
        Some(!word.contains(is_hiragana) && !goes_on_as_sentence(&text[word.len()..]))
    }

    /// `typed` is the part of a line that reads as `read`, and `rest` is what follows it.
    fn stands_as_check(self, read: &Line, typed: &str, rest: &str) -> bool {
        let game = read.check.grammar().name;
        let is_played_here = game == self.dialect.played.name && game != self.dialect.default.name;
        let has_mark = typed.contains(|c| "[(%".contains(fold(c)));
        if !has_letter(typed) {
            return false;
        }
        if !has_digit(typed) && !has_mark {
            // `choice 寿司 焼肉` is a pick, and `choice of words` is English.
            return (rest.is_empty() && is_played_here && !read.check.is_bare_sum())
                || (!read.check.has_odds()
                    && !typed.is_ascii()
                    && typed.contains(char::is_whitespace));
        }
        let Some(next) = rest.chars().next() else {
            return true;
        };
        if !next.is_whitespace() {
            let is_labelled = "#＃【〈《「".contains(next)
                || (read.check.target().is_some()
                    && !rest.contains(is_hiragana)
                    && next.is_alphabetic());
            let is_mistyped = (looks_like_dice(typed)
                || (has_digit(typed) && rest.starts_with(is_sign) && has_modifier(rest)))
                && first_word(rest).is_ascii()
                && has_digit(first_word(rest));
            let goes_on_wrongly = is_played_here
                && read.check.grammar().local.is_some()
                && has_digit(typed)
                && first_word(rest).chars().all(|c| fold(c).is_ascii())
                && (typed.contains(is_sign)
                    || has_digit(first_word(rest)) && !next.is_alphabetic());
            return is_labelled || is_mistyped || goes_on_wrongly;
        }
        let word: String = typed.chars().map(fold).collect();
        let is_odd_die = word
            .strip_prefix('D')
            .is_some_and(|sides| sides.bytes().all(|byte| byte.is_ascii_digit()))
            && !USUAL_DICE.contains(&word.as_str());
        let is_a_word = EVERYDAY_WORDS.contains(&word.as_str()) || is_odd_die;
        // `5 uk players` is a sentence.
        let is_a_sentence = (!has_letter(first_word(typed)) && !typed.contains(is_sign))
            || goes_on_as_sentence(rest);
        !is_a_sentence && (is_played_here || !is_a_word)
    }

    fn is_wholly_a_name(self, line: &str) -> bool {
        // `「回避」` is something that a character says.
        if line.starts_with('「')
            || self.character.or(self.presets).is_none()
            || !self
                .each_prefix(line)
                .any(|(_, start)| self.may_begin_with_name(&line[start..]))
        {
            return false;
        }
        let (bare, _) = self.without_costs(line);
        let Some(mention) = self.find_name(&bare, Fit::WholeName) else {
            return false;
        };
        let (name, rest) = bare.split_at(mention.end);
        // Any subject makes a skill such as `情報:UGN`, but a sentence doesn't.
        let is_sentence = name
            .split_once([':', '：'])
            .is_some_and(|(_, subject)| subject.contains(is_hiragana));
        if is_sentence
            && self
                .character
                .into_iter()
                .chain(self.presets)
                .all(|sheet| sheet.names().called(name).is_none())
        {
            return false;
        }
        if rest.is_empty() {
            return true;
        }
        let is_only_notation = has_digit(rest)
            && rest.chars().all(|c| fold(c).is_ascii() || is_sign(c))
            && rest
                .split_whitespace()
                .all(|word| has_digit(word) || word.contains(is_sign));
        match self.read_in_full(line) {
            Ok(reading) if reading.name.is_empty() => is_only_notation,
            Ok(reading) if !reading.has_comment => true,
            // Only a comment that is marked as one.
            Ok(_) => line.split_once(['#', '＃']).is_some_and(|(check, _)| {
                self.read_in_full(trim(check))
                    .is_ok_and(|reading| !reading.has_comment)
            }),
            Err(mistake) => match mistake.cause {
                Cause::UnknownRule(word) => line.ends_with(&word),
                _ => is_only_notation && trim(rest).contains(is_sign),
            },
        }
    }

    fn may_begin_with_name(self, text: &str) -> bool {
        // `ー` may follow a name as a minus, and is more often a part of it.
        let ends_name = |&(at, c): &(usize, char)| {
            at > 0
                && may_follow_name(c)
                && (c != 'ー'
                    || text[at + c.len_utf8()..].starts_with(|next| fold(next).is_ascii_digit()))
        };
        let start = &text[..text
            .char_indices()
            .find(ends_name)
            .map_or(text.len(), |(at, _)| at)];
        let is_listed = || {
            self.character
                .into_iter()
                .chain(self.presets)
                .any(|sheet| sheet.names().any_begins(start))
        };
        !start.is_empty()
            && (is_listed()
                || self
                    .character
                    .is_some_and(|who| who.implied(start).is_some()))
    }
}

fn fold_first(text: &str) -> Option<char> {
    text.chars().next().map(fold)
}
