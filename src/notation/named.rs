//! Checks that are typed by name: a character's, or a player's presets.

use super::characters::name_key;
use super::{Cause, Check, Dialect, Line, Parsed, Variables};
use crate::odds::Meter;

pub trait NamedChecks {
    fn names(&self) -> &Names;

    fn variables(&self) -> &Variables;

    /// The check at this position among the names, as it stands now. `here` is the channel's dialect.
    fn read(&self, position: usize, here: Dialect, meter: &Meter) -> Parsed<Line>;

    /// Reads what any character of the game can roll, whatever their sheet lists, such as a SAN loss.
    fn read_shorthand(&self, text: &str, meter: &Meter) -> Option<Parsed<Line>>;

    /// A check that was typed, with what the game takes from the character, such as a flag that was left out.
    fn complete(&self, check: Check, meter: &Meter) -> Parsed<Check>;

    /// Whether the entry has no check, and so is paid beside another: `構え+一の型`.
    fn is_only_cost(&self, position: usize) -> bool;

    /// What the game lets a name mean that the sheet doesn't list, such as an untrained skill.
    fn implied(&self, name: &str) -> Option<Implied>;

    /// The value without which a name that the game knows can't be rolled.
    fn lacks(&self, name: &str) -> Option<&'static str>;

    fn read_implied(&self, name: &str, implied: &Implied, meter: &Meter) -> Parsed<Line>;

    /// Refuses a named check, as it was adjusted, that would be rolled on a guess.
    fn vet(&self, name: &str, position: Option<usize>, check: &Check) -> Result<(), Cause>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Implied {
    /// The entry at this position, with an adjustment.
    Entry(usize, &'static str),
    Formula(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Name {
    shown: String,
    key: String,
    /// The key without brackets and spaces: `白兵` for `〈白兵〉判定`.
    core: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(Vec<Name>);

/// A name without its brackets, and without the word for a check after them.
pub fn core_of(name: &str) -> &str {
    const OPENING: [char; 7] = ['〈', '【', '《', '「', '<', '＜', '['];
    const CLOSING: [char; 7] = ['〉', '】', '》', '」', '>', '＞', ']'];
    let bare = name
        .strip_suffix("判定")
        .filter(|rest| !rest.ends_with('の'))
        .unwrap_or(name)
        .trim();
    let inside = bare
        .strip_prefix(OPENING)
        .and_then(|rest| rest.strip_suffix(CLOSING));
    let core = inside.unwrap_or(bare).trim();
    if core.is_empty() || core.contains(OPENING) || core.contains(CLOSING) {
        name
    } else {
        core
    }
}

fn bare(key: &str) -> String {
    core_of(key).replace(['〈', '〉', '【', '】', '《', '》', '「', '」', ' '], "")
}

impl Names {
    pub fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let name = |shown: &str| {
            let key = name_key(shown);
            Name {
                shown: shown.to_owned(),
                core: bare(&key),
                key,
            }
        };
        Self(names.into_iter().map(name).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn shown(&self, position: usize) -> &str {
        &self.0[position].shown
    }

    /// The one that is called this, with or without its brackets.
    pub fn called(&self, name: &str) -> Option<usize> {
        let key = name_key(name);
        let exact = self.0.iter().position(|name| name.key == key);
        // That bracket opens what follows the name, as in `目星[+1]`.
        if key.ends_with('[') {
            return exact;
        }
        let core = bare(&key);
        let mut alike = (0..self.0.len()).filter(|&at| self.0[at].core == core);
        exact.or(match (alike.next(), alike.next()) {
            (Some(only), None) => Some(only),
            _ => None,
        })
    }

    /// Whether one of them begins so, with or without its brackets.
    pub fn any_begins(&self, start: &str) -> bool {
        let key = name_key(start);
        let core = bare(&key);
        self.0.iter().any(|name| {
            name.key.starts_with(&key) || (!core.is_empty() && name.core.starts_with(&core))
        })
    }

    /// Those that hold `part`, those that begin with it first.
    pub fn holding(&self, part: &str) -> Vec<usize> {
        let part = name_key(part);
        let mut found: Vec<_> = (0..self.0.len())
            .filter(|&at| self.0[at].key.contains(&part))
            .collect();
        found.sort_by_key(|&at| !self.0[at].core.starts_with(&part));
        found
    }

    /// Those in which `part` is a whole word, as `UGN` is in `情報:UGN`, and `キック` isn't in `キックダメージ`.
    pub fn with_word(&self, part: &str) -> Vec<usize> {
        let part = name_key(part);
        let has_word = |name: &Name| {
            let name = name.key.strip_suffix("判定").unwrap_or(&name.key);
            name.match_indices(&part).any(|(at, _)| {
                !name[..at].ends_with(char::is_alphanumeric)
                    && !name[at + part.len()..].starts_with(char::is_alphanumeric)
            })
        };
        (0..self.0.len())
            .filter(|&at| has_word(&self.0[at]))
            .collect()
    }

    /// Whether one of them has this before its round brackets, or in them.
    pub fn has_part(&self, part: &str) -> bool {
        let part = name_key(part);
        let mut parts = self
            .0
            .iter()
            .filter_map(|name| name.core.strip_suffix(')')?.split_once('('));
        parts.any(|(before, inside)| {
            before == part || (inside == part && !part.starts_with(|c: char| c.is_ascii_digit()))
        })
    }

    /// Those that a mistyped name may have been meant for, the likeliest first.
    pub fn near(&self, typed: &str) -> Vec<usize> {
        let typed: Vec<char> = bare(&name_key(typed)).chars().collect();
        let pieces: Vec<String> = typed
            .windows(typed.len().clamp(1, 2))
            .map(String::from_iter)
            .collect();
        let shared = |at: usize| {
            pieces
                .iter()
                .filter(|piece| self.0[at].core.contains(*piece))
                .count()
        };
        let mut found: Vec<_> = (0..self.0.len())
            .filter(|&at| shared(at) > 0 && 3 * shared(at) >= pieces.len())
            .collect();
        found.sort_by_cached_key(|&at| (std::cmp::Reverse(shared(at)), self.0[at].core.len()));
        found
    }

    /// By its name, or by a part that fits only it.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.called(name).or_else(|| match self.holding(name)[..] {
            [only] => Some(only),
            _ => None,
        })
    }
}

pub const DAMAGE_WORDS: [&str; 2] = ["ダメージ", "damage"];

/// Whether a name says that its dice are damage.
pub fn is_of_damage(name: &str) -> bool {
    let key = name_key(name);
    DAMAGE_WORDS.iter().any(|word| key.contains(word))
}
