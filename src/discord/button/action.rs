//! What a button does, and its word in an id.

use super::FORMAT;
use crate::answer::Direction;
use crate::character::CharacterId;
use crate::store::Id;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Step {
        name: String,
        direction: Direction,
    },
    /// One of the question's rolls, by position.
    Roll(usize),
    /// Answers the question in a new message.
    Ask,
    /// Answers the question for the whole channel.
    Post,
    /// Carries out a deed or a roll, as openly as the message that it stands under.
    Do,
    /// The same for the whole channel, from under a private message.
    DoInPublic,
    /// Takes back one record of a character's journal.
    Undo {
        character: CharacterId,
        record: u32,
    },
    /// Imports a character again from their address.
    FetchAgain(CharacterId),
    /// The whole of an answer that was folded.
    More,
    Csv,
    /// Copies a private message to the channel as it is.
    Reveal,
    Presets {
        page: usize,
    },
    /// The help's menu.
    PickTopic,
    /// Shows one topic of the help to the whole channel.
    PostTopic(String),
    ForgetUser,
    ForgetServer,
    Cancel,
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step {
                name,
                direction: Direction::Up,
            } => write!(out, "{name}+"),
            Self::Step {
                name,
                direction: Direction::Down,
            } => write!(out, "{name}-"),
            Self::Roll(index) => write!(out, "roll:{index}"),
            Self::Presets { page } => write!(out, "presets:{page}"),
            Self::PostTopic(name) => write!(out, "post-topic:{name}"),
            Self::PickTopic => out.write_str("topic"),
            Self::Undo { character, record } => write!(out, "undo:{character}:{record}"),
            Self::FetchAgain(character) => write!(out, "fetch:{character}"),
            Self::Do => out.write_str("do"),
            Self::DoInPublic => out.write_str("do!"),
            Self::Ask => out.write_str("ask"),
            Self::Post => out.write_str("post"),
            Self::More => out.write_str("more"),
            Self::Csv => out.write_str("csv"),
            Self::Reveal => out.write_str("reveal"),
            Self::ForgetUser => out.write_str("forget-me"),
            Self::ForgetServer => out.write_str("forget-server"),
            Self::Cancel => out.write_str("cancel"),
        }
    }
}

impl Action {
    pub(super) fn read(text: &str) -> Option<Self> {
        for (sign, direction) in [('+', Direction::Up), ('-', Direction::Down)] {
            if let Some(name) = text.strip_suffix(sign) {
                return Some(Self::Step {
                    name: name.to_owned(),
                    direction,
                });
            }
        }
        let (word, argument) = text.split_once(':').unwrap_or((text, ""));
        Some(match word {
            "roll" => Self::Roll(argument.parse().ok()?),
            "presets" => Self::Presets {
                page: argument.parse().ok()?,
            },
            "post-topic" => Self::PostTopic(argument.to_owned()),
            "topic" => Self::PickTopic,
            "undo" => {
                let (character, record) = argument.split_once(':')?;
                Self::Undo {
                    character: character.parse().ok()?,
                    record: record.parse().ok()?,
                }
            }
            "fetch" => Self::FetchAgain(argument.parse().ok()?),
            "do" => Self::Do,
            "do!" => Self::DoInPublic,
            "ask" => Self::Ask,
            "post" => Self::Post,
            "more" => Self::More,
            "csv" => Self::Csv,
            "reveal" => Self::Reveal,
            "forget-me" => Self::ForgetUser,
            "forget-server" => Self::ForgetServer,
            "cancel" => Self::Cancel,
            _ => return None,
        })
    }

    /// Whether only the user whom the message was made for may click it.
    pub fn needs_owner(&self) -> bool {
        match self {
            Self::Step { .. }
            | Self::Roll(_)
            | Self::Ask
            | Self::Do
            | Self::More
            | Self::Csv
            | Self::PickTopic => false,
            Self::Post
            | Self::DoInPublic
            | Self::Undo { .. }
            | Self::FetchAgain(_)
            | Self::Reveal
            | Self::Presets { .. }
            | Self::PostTopic(_)
            | Self::ForgetUser
            | Self::ForgetServer
            | Self::Cancel => true,
        }
    }

    pub fn of_id(id: &str) -> Option<Self> {
        Self::read(id.split('|').nth(2)?)
    }

    pub fn id(&self, owner: Id, request: &str) -> String {
        format!("{FORMAT}|{owner}|{self}|{request}")
    }
}
