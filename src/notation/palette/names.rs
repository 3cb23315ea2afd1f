//! Giving each of a palette's checks a name of its own.

use crate::notation::characters::{name_key, tidy};
use crate::notation::{Cause, Dialect, Line, NAME_LENGTH, NotationVersion};
use std::collections::{HashMap, HashSet};

const LONGEST: usize = NAME_LENGTH.max as usize;

/// Why a name can't be a preset's. `CC` is taken, since it is a check already.
pub fn check_name(name: &str, dialect: Dialect) -> Result<(), Cause> {
    NAME_LENGTH.check_count(name.chars().count())?;
    // Before the third version, a name could be any keyword but those of the first.
    let keywords = if dialect.version < NotationVersion::THIRD {
        dialect.of_version(NotationVersion::FIRST)
    } else {
        dialect
    };
    if Line::parse(name, keywords).is_ok() {
        return Err(Cause::Named("name-is-check"));
    }
    Ok(())
}

pub struct FreeNames {
    dialect: Dialect,
    taken: HashSet<String>,
    /// The last number that each stem was given, so that no copy counts up from 2 again.
    last_copy: HashMap<String, u32>,
}

impl FreeNames {
    pub fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            taken: HashSet::new(),
            last_copy: HashMap::new(),
        }
    }

    /// An export keeps the names that were free in the notation of its presets.
    pub fn read_in(&mut self, dialect: Dialect) {
        self.dialect = dialect;
    }

    /// The comment, or else the heading; numbered if it is taken.
    pub fn take(&mut self, comment: &str, heading: &str) -> String {
        let wanted = [comment, heading]
            .into_iter()
            .find(|name| !name.is_empty())
            .unwrap_or("preset");
        let mut name = usable(cut(wanted, LONGEST), self.dialect);
        if self.taken.insert(name_key(&name)) {
            return name;
        }
        let stem = cut(&name, LONGEST - 8);
        let copy = self.last_copy.entry(name_key(&stem)).or_insert(1);
        loop {
            *copy += 1;
            name = usable(format!("{stem} ({copy})"), self.dialect);
            if self.taken.insert(name_key(&name)) {
                return name;
            }
        }
    }
}

fn cut(name: &str, length: usize) -> String {
    tidy(&name.chars().take(length).collect::<String>())
}

/// Brackets keep a name from reading as a check.
fn usable(name: String, dialect: Dialect) -> String {
    if check_name(&name, dialect).is_ok() {
        name
    } else {
        format!("[{}]", cut(&name, LONGEST - 2))
    }
}
