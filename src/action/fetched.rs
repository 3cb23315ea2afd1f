//! What a command needs from BCDice, and what it has been given.

use crate::answer::{Refusal, Tone, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RollsWanted {
    pub system: String,
    pub command: String,
    pub repeats: i32,
}

/// Something that has to be fetched. It travels in a refusal, which is what the player reads if it can't be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The pattern of this system's commands.
    System(String),
    Rolls(RollsWanted),
}

impl From<Wanted> for Refusal {
    fn from(wanted: Wanted) -> Self {
        Self::from(match wanted {
            Wanted::System(system) => text!("remote-silent", system = system),
            Wanted::Rolls(RollsWanted {
                system,
                command,
                repeats,
            }) => {
                text!(
                    "remote-silent",
                    system = system,
                    command = command,
                    repeats = repeats
                )
            }
        })
    }
}

impl Wanted {
    pub fn by(refusal: &Refusal) -> Option<Self> {
        let cause = refusal
            .0
            .first()
            .filter(|cause| cause.key == text!("remote-silent").key)?;
        let values: Vec<_> = cause.args.iter().map(|(_, value)| value).collect();
        match values[..] {
            [Value::Plain(system)] => Some(Self::System(system.clone())),
            [
                Value::Plain(system),
                Value::Plain(command),
                &Value::Int(repeats),
            ] => Some(Self::Rolls(RollsWanted {
                system: system.clone(),
                command: command.clone(),
                repeats: repeats.try_into().ok()?,
            })),
            _ => None,
        }
    }
}

/// One roll, as BCDice tells it. It has no total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RemoteRoll {
    pub text: String,
    pub is_secret: bool,
    pub tone: Tone,
    pub faces: Vec<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fetched {
    pub asked: RollsWanted,
    /// One for each repeat.
    pub rolls: Vec<RemoteRoll>,
    /// The channel has yet to hear that such rolls have no odds.
    pub is_first_here: bool,
}
