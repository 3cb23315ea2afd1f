//! Buffs and statuses. Each is kept as one of the character's values, so it is stored and undone as they are.

use crate::notation::{Cause, Variable, core_of, fold, is_separator, name_key, tidy};
use crate::odds::limits::Limit;

pub const BUFFS: Limit = Limit::new("buffs", 0, 12);
const BUFF_LENGTH: Limit = Limit::new("buff-length", 1, 100);

/// What begins the name of a buff that a character holds.
const HELD: &str = "buff:";
/// The same for one that they have given, and can give again by its name.
const GIVEN: &str = "gives:";
/// The same for a value that lasts until the fight ends.
const OF_FIGHT: &str = "fight:";

/// When a buff ends. One that outlasts its moment, as a buff for an attack that is never made does, ends with the scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Until {
    Attack,
    Round,
    Scene,
    /// A status, which stays until somebody clears it or the fight ends.
    Cleared,
    Session,
}

impl Until {
    /// These are stored, so they never change.
    pub const NAMES: [(Self, &str); 5] = [
        (Self::Attack, "attack"),
        (Self::Round, "round"),
        (Self::Scene, "scene"),
        (Self::Cleared, "cleared"),
        (Self::Session, "session"),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Buff {
    pub name: String,
    /// Adjustments, as they would be typed after a check's name. Empty for a status that is only a label.
    pub effect: String,
    pub until: Until,
    /// The names of the checks that it is held to. Empty for all.
    pub only: String,
    /// A counter line that its giver pays, such as `:侵蝕+4`.
    pub cost: String,
}

impl Buff {
    pub fn status(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            effect: String::new(),
            until: Until::Cleared,
            only: String::new(),
            cost: String::new(),
        }
    }

    /// `effect` may end in its cost: `+6D C-1 :侵蝕+4`. Without a name, it goes by its effect.
    pub fn typed(
        effect: &str,
        name: Option<&str>,
        until: Until,
        only: &str,
    ) -> Result<Self, Cause> {
        BUFF_LENGTH.check_count(effect.chars().count() + only.chars().count())?;
        let (effect, cost) = effect.split_at(
            effect
                .find([':', '：'])
                .filter(|&at| effect[..at].ends_with(char::is_whitespace))
                .unwrap_or(effect.len()),
        );
        let name = Variable::new(name.unwrap_or(effect), "")?.name;
        Ok(Self {
            name,
            effect: tidy(effect),
            until,
            only: tidy(only),
            cost: tidy(cost),
        })
    }

    /// For an effect such as `-祝福`, the name of the buff that it takes off.
    pub fn clears(&self) -> Option<&str> {
        self.effect
            .strip_prefix(|c| fold(c) == '-')
            .filter(|name| name.starts_with(char::is_alphabetic))
    }

    /// `until|only|cost|effect`
    pub fn write(&self) -> String {
        [self.until.name(), &self.only, &self.cost, &self.effect]
            .map(|field| field.replace('|', " "))
            .join("|")
    }

    pub fn read(name: &str, written: &str) -> Option<Self> {
        let [until, only, cost, effect] = written.split('|').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (until, _) = Until::NAMES.into_iter().find(|&(_, name)| name == until)?;
        Some(Self {
            name: name.to_owned(),
            effect: effect.to_owned(),
            until,
            only: only.to_owned(),
            cost: cost.to_owned(),
        })
    }

    /// The buff that a value is, if it is one that its character holds.
    pub fn of_value(name: &str, value: &str) -> Option<Self> {
        Self::read(name.strip_prefix(HELD)?, value)
    }

    pub fn as_held(&self) -> Variable {
        Variable {
            name: format!("{HELD}{}", self.name),
            value: self.write(),
        }
    }

    pub fn as_given(&self) -> Variable {
        Variable {
            name: format!("{GIVEN}{}", self.name),
            value: self.write(),
        }
    }

    /// The same for one that its character has given.
    pub fn of_given(value: &Variable) -> Option<Self> {
        Self::read(value.name.strip_prefix(GIVEN)?, &value.value)
    }

    /// A status's name without its level: `邪毒` for `邪毒3`.
    pub fn stem(&self) -> String {
        name_key(&self.name)
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .to_owned()
    }

    /// Whether it changes the check of this name.
    pub fn reaches(&self, check: &str, is_attack: bool) -> bool {
        if self.effect.is_empty() || (self.until == Until::Attack && !is_attack) {
            return false;
        }
        let is_named = |only: &str| name_key(core_of(only.trim())) == name_key(core_of(check));
        self.only.is_empty() || self.only.split(is_separator).any(is_named)
    }
}

/// The name of a value that goes when the fight ends.
pub fn of_fight(name: &str) -> String {
    format!("{OF_FIGHT}{name}")
}

/// What `of_fight` was given.
pub fn without_fight(name: &str) -> Option<&str> {
    name.strip_prefix(OF_FIGHT)
}

/// Whether the bot keeps this value for itself, so that it is never listed as a counter or a variable.
pub fn is_bookkeeping(name: &str) -> bool {
    [HELD, GIVEN, OF_FIGHT]
        .iter()
        .any(|prefix| name.starts_with(prefix))
}
