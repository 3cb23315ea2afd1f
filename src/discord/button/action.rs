//! What a button does, and its word in an id.

use crate::action::Once;
use crate::character::CharacterId;
use crate::play::{Stamp, from_base36, to_base36};
use crate::store::{EventId, Id};

/// A button of any other format is answered with "ask again".
pub(super) const FORMAT: &str = "3";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ButtonAction {
    /// Asks its question with one number moved by −1 or +1.
    Step {
        name: String,
        by: i32,
    },
    /// Does what its question offered with this stamp.
    Choose(Stamp, Once),
    /// Answers its question in a new message.
    Ask,
    /// Answers its question for the whole channel.
    Post,
    /// Carries out its order, as openly as the message that it stands under.
    Do,
    /// The same for the whole channel, from under a private message.
    DoInPublic,
    Undo(EventId),
    /// Imports a character again from their address.
    FetchAgain(CharacterId),
    /// Puts a character in use in the channel.
    Use(CharacterId),
    /// Puts a character in the channel's party, in public.
    Join(CharacterId),
    /// The whole of an answer that was folded.
    More,
    Csv,
    /// Copies a private message to the channel as it is.
    Reveal,
    Presets {
        page: usize,
    },
    /// Makes its press on a called check, an attack or the board.
    Table,
    /// The same with the press that was picked.
    TableMenu,
    /// Lists the presser's skills that may grow after this session.
    Growth(EventId),
    /// Shows the private reply to a line of chat.
    ShowPrivate(Id),
    /// Gives its buff to this holder, or to the whole party.
    Give(Option<Stamp>),
    /// The help's menu.
    PickTopic,
    /// Shows one topic of the help to the whole channel.
    PostTopic(String),
    ForgetUser,
    ForgetServer,
    Cancel,
}

/// Those that are only a word.
const WORDS: [(ButtonAction, &str); 13] = [
    (ButtonAction::Table, "t"),
    (ButtonAction::TableMenu, "menu"),
    (ButtonAction::Ask, "ask"),
    (ButtonAction::Post, "post"),
    (ButtonAction::Do, "do"),
    (ButtonAction::DoInPublic, "do!"),
    (ButtonAction::More, "more"),
    (ButtonAction::Csv, "csv"),
    (ButtonAction::Reveal, "reveal"),
    (ButtonAction::PickTopic, "topic"),
    (ButtonAction::ForgetUser, "forget-me"),
    (ButtonAction::ForgetServer, "forget-server"),
    (ButtonAction::Cancel, "cancel"),
];

impl ButtonAction {
    fn word(&self) -> String {
        match self {
            Self::Step { name, by: 1.. } => format!("+:{name}"),
            Self::Step { name, .. } => format!("-:{name}"),
            Self::Choose(stamp, Once::PerButton) => format!("roll:{}", to_base36(stamp.0)),
            Self::Choose(stamp, Once::PerRoll) => format!("next:{}", to_base36(stamp.0)),
            Self::Undo(event) => format!("undo:{}", to_base36(event.0)),
            Self::Growth(session) => format!("growth:{}", to_base36(session.0)),
            Self::ShowPrivate(line) => format!("show:{}", to_base36(*line)),
            Self::Give(holder) => format!(
                "to:{}",
                holder.map(|stamp| to_base36(stamp.0)).unwrap_or_default()
            ),
            Self::FetchAgain(character) => format!("fetch:{character}"),
            Self::Use(character) => format!("use:{character}"),
            Self::Join(character) => format!("join:{character}"),
            Self::Presets { page } => format!("presets:{page}"),
            Self::PostTopic(name) => format!("post-topic:{name}"),
            _ => WORDS
                .iter()
                .find(|(action, _)| action == self)
                .map_or("", |&(_, word)| word)
                .to_owned(),
        }
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let (word, argument) = text.split_once(':').unwrap_or((text, ""));
        Some(match word {
            "+" => Self::Step {
                name: argument.to_owned(),
                by: 1,
            },
            "-" => Self::Step {
                name: argument.to_owned(),
                by: -1,
            },
            "roll" => Self::Choose(Stamp(from_base36(argument)?), Once::PerButton),
            "next" => Self::Choose(Stamp(from_base36(argument)?), Once::PerRoll),
            "undo" => Self::Undo(EventId(from_base36(argument)?)),
            "growth" => Self::Growth(EventId(from_base36(argument)?)),
            "show" => Self::ShowPrivate(from_base36(argument)?),
            "to" => Self::Give(from_base36(argument).map(Stamp)),
            "fetch" => Self::FetchAgain(argument.parse().ok()?),
            "use" => Self::Use(argument.parse().ok()?),
            "join" => Self::Join(argument.parse().ok()?),
            "presets" => Self::Presets {
                page: argument.parse().ok()?,
            },
            "post-topic" => Self::PostTopic(argument.to_owned()),
            _ => WORDS.into_iter().find(|&(_, known)| known == word)?.0,
        })
    }

    /// Whether only the user whom the message was made for may click it.
    pub fn needs_owner(&self) -> bool {
        !matches!(
            self,
            Self::Step { .. }
                | Self::Choose(..)
                | Self::Ask
                | Self::Do
                | Self::More
                | Self::Csv
                | Self::PickTopic
                | Self::Growth(_)
                | Self::Table
                | Self::TableMenu
        )
    }

    pub fn of_id(id: &str) -> Option<Self> {
        Self::read(id.split('|').nth(2)?)
    }

    pub fn id(&self, owner: Id, payload: &str) -> String {
        format!("{FORMAT}|{}|{}|{payload}", to_base36(owner), self.word())
    }
}
