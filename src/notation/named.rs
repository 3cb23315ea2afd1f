//! Checks that are typed by name: a character's, or a player's presets.

use super::characters::name_key;
use super::{Dialect, Line, Parsed, Variables};
use crate::odds::Meter;
use crate::odds::limits::Limit;

pub const NAME_LENGTH: Limit = Limit::new("name-length", 1, 100);

pub trait NamedChecks {
    fn names(&self) -> &Names;

    fn variables(&self) -> &Variables;

    /// The check at this position among the names, as it stands now. `here` is the channel's dialect.
    fn read(&self, position: usize, here: Dialect, meter: &Meter) -> Parsed<Line>;

    /// Reads what any character of the game can roll, whatever their sheet lists, such as a SAN loss.
    fn read_shorthand(&self, text: &str, meter: &Meter) -> Option<Parsed<Line>>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Name {
    shown: String,
    key: String,
    /// The key without what sheets put round a name: `白兵` for `〈白兵〉判定`.
    core: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(Vec<Name>);

/// A name without its brackets, and without the word for a check after them.
pub fn core_of(name: &str) -> &str {
    const OPENING: [char; 7] = ['〈', '【', '《', '「', '<', '＜', '['];
    const CLOSING: [char; 7] = ['〉', '】', '》', '」', '>', '＞', ']'];
    let bare = name.strip_suffix("判定").unwrap_or(name).trim();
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

impl Names {
    pub fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let name = |shown: &str| {
            let key = name_key(shown);
            Name {
                shown: shown.to_owned(),
                core: core_of(&key).to_owned(),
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
        let core = core_of(&key);
        let mut alike = (0..self.0.len()).filter(|&at| self.0[at].core == core);
        exact.or(match (alike.next(), alike.next()) {
            (Some(only), None) => Some(only),
            _ => None,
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

    /// By its name, or by a part that fits only it.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.called(name).or_else(|| match self.holding(name)[..] {
            [only] => Some(only),
            _ => None,
        })
    }
}
