//! Lois by name. Each is a variable such as `ロイス:甲`, which says what has become of it.
//!
//! The counters are the truth, since a sheet may have only those. A name that they have moved on from waits to be marked.

use crate::answer::question::Named;
use crate::character::{Change, LoadedCharacter};
use crate::notation::{NamedChecks, Variable, name_key, tidy};

const PREFIX: &str = "ロイス:";
const LONGEST_NAME: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bond {
    Lois,
    Titus,
    Spent,
}

impl Named for Bond {
    const NAMES: &[(Self, &str)] = &[
        (Self::Lois, "lois"),
        (Self::Titus, "titus"),
        (Self::Spent, "spent"),
    ];
}

impl Bond {
    /// As ゆとシート writes it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Lois => "ロイス",
            Self::Titus => "タイタス",
            Self::Spent => "昇華",
        }
    }

    pub fn worded(text: &str) -> Option<Self> {
        let mut all = Self::NAMES.iter();
        all.find(|(bond, name)| [bond.word(), name].contains(&name_key(text).as_str()))
            .map(|&(bond, _)| bond)
    }

    /// The names of those that are marked so.
    pub fn names(self, who: &LoadedCharacter) -> Vec<String> {
        let marked = who
            .variables()
            .iter()
            .filter(|each| Self::worded(&each.value) == Some(self));
        marked
            .filter_map(|each| each.name.strip_prefix(PREFIX))
            .map(String::from)
            .collect()
    }

    pub fn marking(self, name: &str) -> Change {
        Change::Define(Variable {
            name: variable_for(name),
            value: self.word().to_owned(),
        })
    }
}

pub fn variable_for(name: &str) -> String {
    let plain = tidy(&name.replace(['{', '}', '｛', '｝', '=', '＝'], ""));
    format!(
        "{PREFIX}{}",
        plain
            .chars()
            .take(LONGEST_NAME)
            .collect::<String>()
            .trim_end()
    )
}

pub fn is_bond(variable: &str) -> bool {
    variable.starts_with(PREFIX)
}
