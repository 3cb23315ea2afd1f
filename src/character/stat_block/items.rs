//! What each word of a stat block is, before it is known whose it is.

use super::columns::with_labels_beside_values;
use super::damage::{adds_bonus, is_damage};
use super::segments::{Break, TIMES, segments, words};
use super::{StatBlockError, StatBlocks};
use crate::character::AttackTraits;
use crate::character::stats::{self, ATTACK, DAMAGE, DAMAGE_BONUS, POWER};
use crate::notation::{Cause, Line, fold, name_key, read_number, tidy};
use crate::odds::limits::{Limit, OutOfRange};

const WORD_LENGTH: Limit = Limit::new("stat-word-length", 0, 120);

/// Words that only head a list of values.
const HEADINGS: [&str; 9] = [
    "技能",
    "武器",
    "能力値",
    "戦闘",
    "skills",
    "weapons",
    "combat",
    "average",
    "avg",
];
const NOTHING: [&str; 8] = ["-", "―", "—", "–", "なし", "無し", "none", "n/a"];
const UNITS: [&str; 7] = ["点", "ポイント", "回", "個", "pt", "point", "points"];

#[derive(Clone)]
pub enum Stat {
    Number(i32),
    Percent(i32),
    Text(String),
    /// The effect of a buff that they can give.
    Buff(String),
    /// The effect that they use on themselves before they attack.
    Boost(String),
    /// How many extra attacks they have.
    Extra(i32),
    Check(String, AttackTraits),
    /// The dice or the attack power of the attack before it.
    Damage(String),
}

#[derive(Clone)]
pub struct Field {
    pub label: String,
    pub stat: Stat,
}

#[derive(Clone)]
pub enum Kind {
    Field(Field),
    /// A word such as `範囲`, about the attack before it.
    Trait,
    /// Something in brackets.
    Remark,
    /// `APP —` or `装甲：なし`, which says that there is no such value.
    Blank,
    /// A part of a name, or prose. Anywhere else it is this mistake.
    Stray(StatBlockError),
}

#[derive(Clone)]
pub struct Item {
    pub typed: String,
    pub kind: Kind,
}

/// A line, or a part of one between commas.
pub struct Piece {
    pub before: Break,
    pub text: String,
    pub items: Vec<Item>,
}

impl Item {
    pub fn field(&self) -> Option<&Field> {
        match &self.kind {
            Kind::Field(field) => Some(field),
            _ => None,
        }
    }
}

pub fn without_colon(label: &str) -> &str {
    label.trim_end_matches(|c| matches!(fold(c), ':' | '='))
}

fn after_colon(value: &str) -> &str {
    value.trim_start_matches(|c| matches!(fold(c), ':' | '='))
}

/// `(30/12)`: a skill's half and fifth, which follow from it.
fn is_halves(remark: &str) -> bool {
    remark.contains(['/', '／'])
        && remark
            .chars()
            .all(|c| fold(c).is_ascii_digit() || "()/% ".contains(fold(c)))
}

fn without_heading(word: &str) -> &str {
    let word = word.strip_prefix("平均").unwrap_or(word);
    let (label, rest) = word.split_at(word.find(|c| fold(c) == ':').unwrap_or(word.len()));
    let (key, after) = (name_key(label), after_colon(rest));
    let heads_a_name = stats::meaning(label) == Some(ATTACK)
        && after.starts_with(char::is_alphabetic)
        && !after.contains(|c| fold(c).is_ascii_digit());
    let has_value = after.starts_with(|c| fold(c).is_ascii_digit());
    if heads_a_name
        || (HEADINGS.contains(&key.as_str())
            && !has_value
            && (!rest.is_empty() || key.starts_with("av")))
    {
        after
    } else {
        word
    }
}

/// A field, and what was written after its value.
struct Valued {
    stat: Stat,
    remark: String,
}

impl From<Stat> for Valued {
    fn from(stat: Stat) -> Self {
        Self {
            stat,
            remark: String::new(),
        }
    }
}

/// `60%（30/12）`, and for one of the vocabulary's numbers `1ポイントの皮膚` too.
fn number_with_remark(label: &str, value: &str) -> Option<Valued> {
    let is_in_number = |&(at, c): &(usize, char)| {
        fold(c).is_ascii_digit() || fold(c) == ',' || (at == 0 && "+-".contains(fold(c)))
    };
    let end = value
        .char_indices()
        .find(|each| !is_in_number(each))
        .map_or(value.len(), |(at, _)| at);
    let number = read_number(&value[..end].replace([',', '，'], ""))?;
    let (stat, rest) = match value[end..].strip_prefix(['%', '％']) {
        Some(rest) => (Stat::Percent(number), rest),
        None => (Stat::Number(number), &value[end..]),
    };
    let is_maximum = rest.strip_prefix(['/', '／']).and_then(read_number) == Some(number);
    if rest.is_empty()
        || is_halves(rest) && !rest.starts_with(['/', '／'])
        || is_maximum
        || UNITS.contains(&name_key(rest).trim_start_matches('-'))
    {
        return Some(stat.into());
    }
    let is_bracketed = rest.starts_with(|c| fold(c) == '(') && rest.ends_with(|c| fold(c) == ')');
    let is_prose = stats::is_number(label)
        && !rest.is_ascii()
        && !rest.contains(|c| fold(c).is_ascii_alphanumeric());
    (is_bracketed || is_prose).then(|| Valued {
        stat,
        remark: rest.to_owned(),
    })
}

/// A book prints `3(10)` for 2D6+3, with what that comes to on a 7 for a GM who doesn't roll.
fn bonus_before_fixed_score(value: &str) -> Option<i32> {
    let (bonus, fixed) = value.strip_suffix([')', '）'])?.split_once(['(', '（'])?;
    read_number(bonus).filter(|bonus| bonus.checked_add(7) == read_number(fixed))
}

impl StatBlocks<'_> {
    pub(super) fn lines_of(&self, text: &str) -> Vec<Piece> {
        let read = |segment: super::segments::Segment| Piece {
            before: segment.before,
            text: tidy(segment.text),
            items: self.items(&words(segment.text)),
        };
        segments(&with_labels_beside_values(text))
            .into_iter()
            .map(read)
            .collect()
    }

    fn items(&self, mut words: &[String]) -> Vec<Item> {
        let mut items = Vec::new();
        while let Some((whole, after)) = words.split_first() {
            words = after;
            let (mut typed, word) = (whole.clone(), without_heading(whole));
            if word.is_empty() || is_halves(word) {
                continue;
            }
            let mut found = self.alone(word);
            // `ナイフ 60% 1D4+DB`
            let follows_skill = items
                .iter()
                .rev()
                .find_map(Item::field)
                .is_some_and(|last| matches!(last.stat, Stat::Percent(_)));
            if follows_skill
                && word.starts_with(|c| fold(c).is_ascii_digit())
                && word.contains(|c| fold(c) == 'D')
                && let Some(damage) = self.damage_in(DAMAGE, word)
            {
                found = Ok((DAMAGE, damage));
            }
            if let (Err(Kind::Stray(StatBlockError::Word(_)) | Kind::Trait), Some((value, after))) =
                (&found, words.split_first())
                && !has_digit_beside_calibre(word)
            {
                let label = without_colon(word);
                // After any other word, a dash is part of a name.
                let is_label = label != word
                    || stats::meaning(label).is_some()
                    || (label.len() == 3 && label.bytes().all(|c| c.is_ascii_uppercase()));
                let is_blank = is_label && NOTHING.contains(&name_key(value).as_str());
                let paired = self
                    .value_of(label, value)
                    .map(|valued| Ok((label, valued)));
                if let Some(pair) = paired.or(is_blank.then_some(Err(Kind::Blank))) {
                    (found, words, typed) = (pair, after, format!("{whole} {value}"));
                }
            }
            match found {
                Ok((label, Valued { stat, remark })) => {
                    items.push(Item {
                        typed,
                        kind: Kind::Field(Field {
                            label: label.to_owned(),
                            stat,
                        }),
                    });
                    items.extend((!remark.is_empty()).then_some(Item {
                        typed: remark,
                        kind: Kind::Remark,
                    }));
                }
                Err(Kind::Blank) => {}
                Err(kind) => items.push(Item { typed, kind }),
            }
        }
        items
    }

    /// A word that holds its own value, such as `HP180` or `dodge:4DX+1`, or else what kind of word it is.
    fn alone<'w>(&self, word: &'w str) -> Result<(&'w str, Valued), Kind> {
        if WORD_LENGTH.check_count(word.chars().count()).is_err() {
            return Err(Kind::Stray(OutOfRange(WORD_LENGTH).into()));
        }
        if AttackTraits::default().take_word(word) {
            return Err(Kind::Trait);
        }
        if let Some(effect) = effect_in(word) {
            return Ok(effect);
        }
        let mut previous = ' ';
        for (at, c) in word.char_indices() {
            let (label, value) = (without_colon(&word[..at]), &word[at..]);
            let is_label = label.contains(char::is_alphabetic)
                && !has_digit_beside_calibre(label)
                && !label.contains(|c| "<>".contains(fold(c)));
            // `BLD1` is no die, and `パワー3` has no minus.
            let is_in_word = (previous.is_ascii_alphabetic() && fold(c).is_ascii_alphabetic())
                || (c == 'ー' && !previous.is_ascii());
            previous = fold(c);
            if !is_label || is_in_word || is_count_of_copies(label) || !has_closed_brackets(label) {
                continue;
            }
            if let Some(valued) = self.value_of(label, value) {
                return Ok((label.trim_matches(|c| "[]".contains(fold(c))), valued));
            }
            if label.len() < at && NOTHING.contains(&name_key(value).as_str()) {
                return Err(Kind::Blank);
            }
        }
        if word.starts_with(|c| fold(c) == '(') && word.ends_with(|c| fold(c) == ')') {
            return Err(Kind::Remark);
        }
        if after_calibre(word).is_some() {
            return Err(Kind::Stray(StatBlockError::Word(word.to_owned())));
        }
        let from_digit = word
            .find(|c| fold(c).is_ascii_digit())
            .map(|at| &word[at..]);
        Err(Kind::Stray(
            match from_digit.map(|check| Line::parse(check, self.dialect)) {
                Some(Err(mistake)) if mistake.cause != Cause::NotACheck => {
                    StatBlockError::Check(word.to_owned(), mistake.cause)
                }
                _ => StatBlockError::Word(word.to_owned()),
            },
        ))
    }

    /// With a remark where only its start is rolled: a shotgun's `4D6/2D6/1D6` by range, or `1D4+毒`.
    fn damage_in(&self, label: &str, value: &str) -> Option<Valued> {
        let is_next_range =
            |&at: &usize| value[at..].contains(|c| fold(c) == 'D') && !adds_bonus(&value[at..]);
        let by_range = value.find(['/', '／']).filter(is_next_range);
        let in_words = || {
            value
                .rfind(['+', '＋'])
                .filter(|&at| !value[at..].chars().all(|c| fold(c).is_ascii()))
        };
        let (rolled, rest) = value.split_at(by_range.or_else(in_words).unwrap_or(value.len()));
        is_damage(rolled, self.dialect).then(|| Valued {
            stat: Stat::Damage(tidy(rolled)),
            remark: if rest.is_empty() {
                String::new()
            } else {
                format!("{label} {value}")
            },
        })
    }

    fn value_of(&self, label: &str, value: &str) -> Option<Valued> {
        let value = after_colon(value);
        let kept = stats::meaning(label);
        if kept == Some(DAMAGE_BONUS) && NOTHING.contains(&name_key(value).as_str()) {
            return Some(Stat::Number(0).into());
        }
        if matches!(kept, Some(POWER | DAMAGE))
            && let Some(damage) = self.damage_in(label, value)
        {
            return Some(damage);
        }
        if let Some(bonus) =
            bonus_before_fixed_score(value).filter(|_| self.dialect.played.local.is_some())
        {
            return Some(Stat::Check(format!("2D6{bonus:+}"), AttackTraits::default()).into());
        }
        if let Some(number) = number_with_remark(label, value) {
            return Some(number);
        }
        if let Some(meant) = self
            .games
            .iter()
            .find_map(|(_, rules)| rules.value_named(&name_key(label), value))
        {
            return Some(Stat::Text(meant).into());
        }
        if is_pair_of_amounts(value) {
            return None;
        }
        let (formula, traits) = self.without_traits(value)?;
        let line = Line::parse(&formula, self.dialect).ok().filter(|line| {
            line.comment.is_empty()
                && !line.secret
                && line.repeats == 1
                && formula.chars().count() > 1
        })?;
        // A bonus such as `DB+1D4` is for other formulas to add.
        let is_bonus = kept == Some(DAMAGE_BONUS) || value.starts_with(|c| "+-".contains(fold(c)));
        Some(
            if is_bonus && line.check.target().is_none() {
                Stat::Text(formula)
            } else {
                Stat::Check(formula, traits)
            }
            .into(),
        )
    }

    /// Takes off the tags that every game has. A game's own stay in the formula.
    fn without_traits(&self, value: &str) -> Option<(String, AttackTraits)> {
        let mut pieces = value.split(['[', '［']);
        let mut formula = pieces.next()?.to_owned();
        let mut traits = AttackTraits::default();
        for piece in pieces {
            let (tag, after) = piece.split_once([']', '］'])?;
            let has_dice =
                tag.starts_with(|c| fold(c).is_ascii_digit()) && tag.contains(|c| fold(c) == 'D');
            if has_dice && is_damage(tag, self.dialect) {
                traits.damage = Some(tidy(tag));
            } else if !traits.take_word(tag) {
                formula += &format!("[{tag}]");
            }
            formula += after;
        }
        Some((formula, traits))
    }
}

/// What follows the `.38`, `9mm` or `32口径` that a gun's name begins with, if it begins with one.
pub fn after_calibre(word: &str) -> Option<&str> {
    let rest = word
        .trim_start_matches(|c| fold(c).is_ascii_digit() || (c != 'ー' && ".-".contains(fold(c))));
    let has_unit = ["mm", "ミリ", "gauge", "ゲージ", "口径", "番"]
        .iter()
        .any(|unit| name_key(rest).starts_with(&name_key(unit)));
    (rest.len() < word.len() && (has_unit || word.starts_with(['.', '．']))).then_some(rest)
}

fn has_digit_beside_calibre(word: &str) -> bool {
    after_calibre(word)
        .unwrap_or(word)
        .contains(|c| fold(c).is_ascii_digit())
}

/// `0/1D6` is what a pass and a failure cost, and no division.
fn is_pair_of_amounts(value: &str) -> bool {
    value
        .split_once(['/', '／'])
        .is_some_and(|(first, second)| {
            read_number(first).is_some() || second.contains(|c| fold(c) == 'D')
        })
}

fn is_count_of_copies(label: &str) -> bool {
    label.strip_suffix(TIMES).is_some_and(|stem| {
        !(label.ends_with(char::is_alphabetic) && stem.ends_with(|c| fold(c).is_ascii_alphabetic()))
    })
}

fn has_closed_brackets(label: &str) -> bool {
    let count = |brackets: &str| {
        label
            .chars()
            .filter(|&c| brackets.contains(fold(c)))
            .count()
    };
    count("([") == count(")]")
}

/// `buff:+2D`, `boost:+4D[power 12][cost 9]` or `extra:2`.
fn effect_in(word: &str) -> Option<(&str, Valued)> {
    let after = |labels: &[&str]| {
        labels.iter().find_map(|label| {
            word.split_at_checked(label.len())
                .filter(|(start, _)| start.eq_ignore_ascii_case(label))
        })
    };
    if let Some((label, count)) = after(&["追加攻撃", "extra"]) {
        let count = read_number(after_colon(count).trim_end_matches('回'))?;
        return Some((label, Stat::Extra(count).into()));
    }
    let boost = after(&["強化", "boost"]);
    let (label, effect) = boost.or(after(&["バフ", "支援", "buff"]))?;
    let is_effect = effect.starts_with(|c| "+-:=[C".contains(fold(c)))
        && effect.contains(|c| fold(c).is_ascii_digit());
    let adjustment = tidy(after_colon(effect));
    let stat = if boost.is_some() {
        Stat::Boost(adjustment)
    } else {
        Stat::Buff(adjustment)
    };
    is_effect.then(|| (label, stat.into()))
}
