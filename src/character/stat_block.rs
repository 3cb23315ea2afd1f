//! One line that describes a character or an enemy: `ディアボロス HP180 行動10 攻撃12DX7+4[攻15][範囲]`.

use super::effects::{Effect, Until};
use super::entries::name_and_number;
use super::rules::Games;
use super::stats::{self, ATTACK, DODGE, HP, SUPPORT};
use super::{
    AttackTraits, Character, CharacterRules, Entry, LoadedCharacter, NoRules, Sheet, SheetCounter,
};
use crate::notation::{
    Cause, Dialect, Implied, Line, NAME_LENGTH, NotationVersion, Variable, fold, is_separator,
    name_key, read_number, tidy, trim,
};
use crate::odds::limits::{Limit, OutOfRange};

const LENGTH: Limit = Limit::new("stat-block-length", 0, 6000);
const WORD_LENGTH: Limit = Limit::new("stat-word-length", 0, 120);
const COPIES: Limit = Limit::new("copies", 1, 20);
const USES: Limit = Limit::new("uses", 1, 99);
const VALUE: Limit = Limit::new("stat-value", -9999, 99_999);

#[derive(Clone, Debug, PartialEq)]
pub enum StatBlockError {
    /// Holds a word that is neither a value nor a check.
    Word(String),
    /// Holds a word, and what is wrong with its check.
    Check(String, Cause),
    Twice(String),
    NameMissing,
    /// Holds the number of the block in its list, from 1.
    InBlock(usize, Box<Self>),
    OutOfRange(OutOfRange),
}

impl From<OutOfRange> for StatBlockError {
    fn from(error: OutOfRange) -> Self {
        Self::OutOfRange(error)
    }
}

pub struct StatBlocks<'a> {
    pub games: Games<'a>,
    /// Its game is theirs, unless their checks are another's.
    pub dialect: Dialect,
}

enum Stat {
    Number(i32),
    Text(String),
    /// The effect of a buff that they can give.
    Buff(String),
    Check(String, AttackTraits),
}

/// Cuts at each character that `is_cut` picks, but for those in brackets.
fn split_outside_brackets(text: &str, is_cut: fn(char) -> bool) -> Vec<&str> {
    let mut depth = 0_u32;
    let pieces = text.split(move |c| {
        match fold(c) {
            '[' | '(' => depth += 1,
            ']' | ')' => depth = depth.saturating_sub(1),
            _ if c == '\n' => depth = 0,
            _ => {}
        }
        depth == 0 && is_cut(c)
    });
    pieces
        .map(|piece| trim(trim(piece).trim_matches('`')))
        .filter(|piece| !piece.is_empty())
        .collect()
}

fn without_colon(label: &str) -> &str {
    label.trim_end_matches(|c| matches!(fold(c), ':' | '='))
}

/// `エージェント×2` is two of them.
fn name_and_copies(name: &str) -> Result<(&str, i32), OutOfRange> {
    match name.rsplit_once(['×', '✕', '*', '＊', 'x', 'X', 'ｘ']) {
        Some((stem, count))
            if !trim(stem).is_empty()
                && let Some(count) = read_number(count) =>
        {
            Ok((trim(stem), COPIES.check(count)?))
        }
        _ => Ok((name, 1)),
    }
}

impl StatBlocks<'_> {
    /// Whether a list is of stat blocks, and not of checks with names.
    pub fn are_in(&self, text: &str) -> bool {
        let mut words = split_outside_brackets(text, |c| c.is_whitespace() || is_separator(c))
            .into_iter()
            .take(200);
        words.any(|word| {
            let label = name_key(
                word.split(|c| fold(c).is_ascii_digit() || ":=".contains(fold(c)))
                    .next()
                    .unwrap_or_default(),
            );
            let is_stat = stats::WORDS
                .iter()
                .any(|(word, kept)| *word == label || name_key(kept) == label);
            is_stat && (label == "hp" || label.len() < name_key(word).len())
        })
    }

    /// A sheet for each, with `×2` written out as `1` and `2` after the name.
    pub fn read_list(&self, text: &str) -> Result<Vec<Sheet>, StatBlockError> {
        LENGTH.check_count(text.chars().count())?;
        let mut sheets = Vec::new();
        let is_title = |block: &&str| {
            block.starts_with(['#', '＃', '■', '◆'])
                || (block.ends_with([':', '：']) && !block.contains(|c| fold(c).is_ascii_digit()))
        };
        let blocks: Vec<_> = split_outside_brackets(text, is_separator)
            .into_iter()
            .filter(|block| !is_title(block))
            .collect();
        for (number, block) in (1..).zip(&blocks) {
            let located = |error| {
                if blocks.len() > 1 {
                    StatBlockError::InBlock(number, Box::new(error))
                } else {
                    error
                }
            };
            let sheet = self.read(block, None).map_err(located)?;
            let (name, copies) = name_and_copies(&sheet.name)?;
            for number in 1..=copies {
                let name = if copies > 1 {
                    format!("{name}{number}")
                } else {
                    name.to_owned()
                };
                sheets.push(Sheet {
                    name,
                    ..sheet.clone()
                });
            }
            COPIES.check_count(sheets.len())?;
        }
        Ok(sheets)
    }

    /// One block, on any number of lines. Without a `name`, it begins with its own.
    pub fn read(&self, text: &str, name: Option<&str>) -> Result<Sheet, StatBlockError> {
        LENGTH.check_count(text.chars().count())?;
        let words = split_outside_brackets(text, |c| c.is_whitespace() || is_separator(c));
        // `Agent1 HP25` begins with a name, and `HP25` with none.
        let has_name = name.is_none() && words.first().is_some_and(|first| !self.are_in(first));
        let mut name_words: Vec<&str> = words.iter().copied().take(has_name.into()).collect();
        let mut rest = &words[name_words.len()..];
        let mut read = Vec::new();
        while let Some((&word, after)) = rest.split_first() {
            WORD_LENGTH.check_count(word.chars().count())?;
            rest = after;
            if read.is_empty() && name_and_copies(&format!("a{word}"))?.0 == "a" {
                name_words.push(word);
            } else if let Some(stat) = self.attached(word)? {
                read.push(stat);
            } else if let Some((&value, after)) = rest.split_first()
                && let Some(stat) = self.value_of(without_colon(word), value)
            {
                read.push((without_colon(word), stat));
                rest = after;
            } else if read.is_empty() && has_name {
                name_words.push(word);
            } else {
                return Err(StatBlockError::Word(word.to_owned()));
            }
        }
        let name = name.map_or_else(|| tidy(without_colon(&name_words.join(" "))), tidy);
        if name.is_empty() {
            return Err(StatBlockError::NameMissing);
        }
        NAME_LENGTH.check_count(name.chars().count())?;
        self.sheet(name, read)
    }

    /// A word that holds its own value, such as `HP180` or `dodge:4DX+1`.
    fn attached<'w>(&self, word: &'w str) -> Result<Option<(&'w str, Stat)>, StatBlockError> {
        let buff = ["バフ", "支援", "buff"].iter().find_map(|label| {
            word.split_at_checked(label.len())
                .filter(|(start, _)| start.eq_ignore_ascii_case(label))
        });
        if let Some((label, effect)) = buff
            && effect.starts_with(|c| "+-:=[C".contains(fold(c)))
            && effect.contains(|c| fold(c).is_ascii_digit())
        {
            return Ok(Some((
                label,
                Stat::Buff(tidy(
                    effect.trim_start_matches(|c| matches!(fold(c), ':' | '=')),
                )),
            )));
        }
        let mut previous = ' ';
        for (at, c) in word.char_indices() {
            let (label, value) = (without_colon(&word[..at]), &word[at..]);
            let is_label = !label.is_empty()
                && !label.contains(|c| fold(c).is_ascii_digit() || "<>[".contains(fold(c)));
            // `BLD1` is no die, and `パワー3` has no minus.
            let is_in_word = (previous.is_ascii_alphabetic() && fold(c).is_ascii_alphabetic())
                || (c == 'ー' && !previous.is_ascii());
            previous = fold(c);
            if is_label
                && !is_in_word
                && let Some(stat) = self.value_of(label, value)
            {
                return Ok(Some((label, stat)));
            }
        }
        let Some(at) = word.find(|c| fold(c).is_ascii_digit()) else {
            return Ok(None);
        };
        Err(match Line::parse(&word[at..], self.dialect) {
            Err(mistake) if mistake.cause != Cause::NotACheck => {
                StatBlockError::Check(word.to_owned(), mistake.cause)
            }
            _ => StatBlockError::Word(word.to_owned()),
        })
    }

    fn value_of(&self, label: &str, value: &str) -> Option<Stat> {
        let value = value.trim_start_matches(|c| matches!(fold(c), ':' | '='));
        if let Some(number) = read_number(value.trim_end_matches(['%', '％'])) {
            return Some(Stat::Number(number));
        }
        if let Some(meant) = self
            .games
            .iter()
            .find_map(|(_, rules)| rules.value_named(&name_key(label), value))
        {
            return Some(Stat::Text(meant));
        }
        let (formula, traits) = self.without_traits(value)?;
        let line = Line::parse(&formula, self.dialect).ok().filter(|line| {
            line.comment.is_empty()
                && !line.secret
                && line.repeats == 1
                && formula.chars().count() > 1
        })?;
        // A bonus such as `DB+1D4` is for other formulas to add.
        let is_bonus =
            value.starts_with(|c| "+-".contains(fold(c))) && line.check.target().is_none();
        Some(if is_bonus {
            Stat::Text(formula)
        } else {
            Stat::Check(formula, traits)
        })
    }

    /// Takes off the tags that every game has. A game's own stay in the formula.
    fn without_traits(&self, value: &str) -> Option<(String, AttackTraits)> {
        let mut pieces = value.split(['[', '［']);
        let mut formula = pieces.next()?.to_owned();
        let mut traits = AttackTraits::default();
        for piece in pieces {
            let (tag, after) = piece.split_once([']', '］'])?;
            let key = name_key(tag);
            let uses = key
                .strip_suffix('回')
                .or(key.strip_prefix("uses"))
                .and_then(|count| read_number(count.trim_start_matches(':')));
            match (key.as_str(), uses) {
                ("範囲" | "area", _) => traits.is_area = true,
                ("装甲無視" | "pierce", _) => traits.pierces = true,
                (_, Some(uses)) => traits.uses = Some(USES.check(uses).ok()?),
                _ if key.contains('d')
                    && key.starts_with(|c: char| c.is_ascii_digit())
                    && Line::parse(tag, self.dialect).is_ok() =>
                {
                    traits.damage = Some(tidy(tag))
                }
                _ => formula += &format!("[{tag}]"),
            }
            formula += after;
        }
        Some((formula, traits))
    }

    /// The game of their first check that is one game's own, or else of the first value that only one game has.
    fn game_of(&self, read: &[(&str, Stat)]) -> Dialect {
        let of_check = read.iter().find_map(|(_, stat)| match stat {
            Stat::Check(formula, _) => {
                Some(Line::parse(formula, self.dialect).ok()?.check.grammar())
                    .filter(|game| game.name != self.dialect.default.name)
            }
            _ => None,
        });
        let of_value = || {
            let is_theirs = |rules: &dyn CharacterRules| {
                read.iter()
                    .any(|(label, _)| (rules.facts().is_signature)(label))
            };
            let (name, _) = self.games.iter().find(|(_, rules)| is_theirs(*rules))?;
            self.dialect
                .grammar_named(name)
                .filter(|_| self.dialect.played.name == self.dialect.default.name)
        };
        self.dialect
            .playing(of_check.or_else(of_value).unwrap_or(self.dialect.played))
    }

    fn sheet(&self, name: String, read: Vec<(&str, Stat)>) -> Result<Sheet, StatBlockError> {
        let dialect = self.game_of(&read);
        let game = self
            .games
            .iter()
            .find(|(game, _)| *game == dialect.played.name);
        let rules = game.map_or(&NoRules as &dyn CharacterRules, |&(_, rules)| rules);
        let mut sheet = Sheet {
            name,
            game: dialect.played.name.to_owned(),
            version: NotationVersion::LATEST.0,
            ..Sheet::default()
        };
        let mut values = Vec::new();
        for (typed, stat) in read {
            let key = name_key(typed);
            let known = rules.counters().iter().find(|known| known.is_called(typed));
            let alias = stats::WORDS
                .iter()
                .chain(rules.facts().stat_words)
                .find(|(word, _)| *word == key);
            let name = alias
                .map(|&(_, name)| name)
                .or(known.map(|known| known.name()))
                .unwrap_or(typed);
            let is_taken = sheet.variables.get(name).is_some()
                || sheet
                    .entries
                    .iter()
                    .any(|entry| name_key(&entry.name) == name_key(name));
            if is_taken && name != ATTACK {
                return Err(StatBlockError::Twice(typed.to_owned()));
            }
            let is_number = name != DODGE && (known.is_some() || stats::is_stat(name));
            let value = match stat {
                Stat::Check(formula, traits) if name == ATTACK || !is_number => {
                    let attack =
                        (name == ATTACK || traits != AttackTraits::default()).then_some(traits);
                    sheet.entries.push(Entry {
                        attack,
                        ..Entry::new(name, &formula)
                    });
                    continue;
                }
                Stat::Number(number) if name != ATTACK => {
                    VALUE.check(number)?;
                    if name == HP || known.is_some() {
                        sheet.counters.push(SheetCounter {
                            name: name.to_owned(),
                            max: Some(number).filter(|_| {
                                name == HP || known.is_some_and(|known| known.starts_full())
                            }),
                        });
                    }
                    number.to_string()
                }
                Stat::Text(text) => text,
                Stat::Buff(adjustment) => {
                    if !sheet.known_effects.is_empty() {
                        return Err(StatBlockError::Twice(typed.to_owned()));
                    }
                    sheet.known_effects.push(Effect {
                        adjustment,
                        until: Until::Attack,
                        ..Effect::status(SUPPORT)
                    });
                    continue;
                }
                Stat::Check(..) | Stat::Number(_) => {
                    return Err(StatBlockError::Word(typed.to_owned()));
                }
            };
            sheet.variables.set(
                Variable::new(name, &value)
                    .map_err(|cause| StatBlockError::Check(typed.to_owned(), cause))?,
            );
            values.push(name.to_owned());
        }
        // A value that the game can roll, such as `目星70`, is listed as a check.
        let who = LoadedCharacter::new(Character::new(0, sheet.clone()), rules, dialect);
        for name in values {
            if let Some(Implied::Formula(formula)) = rules.implied(&name, &who) {
                sheet.entries.push(Entry::new(&name, &formula));
            }
        }
        rules.finish_stat_block(&mut sheet);
        name_and_number(&mut sheet.entries, dialect);
        sheet.check_limits()?;
        Ok(sheet)
    }
}
