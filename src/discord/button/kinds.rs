//! Everything that a component can do.

use crate::action::Once;
use crate::character::CharacterId;
use crate::request::{Coded, EventId, Id, Request, Stamp, TypedInto};
use crate::view::Tap;

/// An id of any other format is answered with "ask again".
pub(super) const FORMAT: &str = "6";

#[derive(Clone)]
pub enum Button {
    Question(Verb, Request),
    Play(Tap),
    /// Imports a character again from their address.
    FetchAgain(CharacterId),
    /// Puts a character in use in the channel.
    Use(CharacterId),
    /// Puts a character in the channel's party.
    Join(CharacterId),
    Presets {
        page: usize,
    },
    /// One of a message's menus, whose options each hold a button's id.
    Menu(usize),
    /// Lists the presser's skills that may grow after this session.
    Growth(EventId),
    /// Shows the presser the recap of a session that has ended.
    Recap(EventId),
    /// Sends the presser a session's rolls, but for those that earlier files hold.
    SessionFile {
        session: EventId,
        skipped: usize,
    },
    /// Shows the private reply to a line of chat.
    ShowPrivate(Id),
    /// Shows a secret roll that its owner has left for the GM. Without a `gm`, that is any manager.
    ShowToGm {
        roll: Id,
        gm: Option<Id>,
    },
    /// The help's menu.
    PickTopic,
    /// Shows one topic of the help to the whole channel.
    PostTopic(String),
    /// Opens the form for the rows that a check lacks.
    GiveRows(RowsWanted),
    ForgetUser,
    ForgetServer,
    Cancel,
    Dialog(DialogKind),
    /// One whose id is too long, and is stored with the others of its message.
    Stored {
        key: Id,
        position: usize,
    },
}

coded!(enum Button {
    "q" => Question(verb, request),
    "p" => Play(tap),
    "fetch" => FetchAgain(character),
    "use" => Use(character),
    "join" => Join(character),
    "presets" => Presets { page },
    "menu" => Menu(position),
    "growth" => Growth(session),
    "recap" => Recap(session),
    "file" => SessionFile { session, skipped },
    "show" => ShowPrivate(line),
    "to-gm" => ShowToGm { roll, gm },
    "topic" => PickTopic,
    "post-topic" => PostTopic(name),
    "rows" => GiveRows(wanted),
    "forget-me" => ForgetUser,
    "forget-server" => ForgetServer,
    "cancel" => Cancel,
    "dialog" => Dialog(kind),
    "stored" => Stored { key, position },
});

/// What is done with a question.
#[derive(Clone, PartialEq)]
pub enum Verb {
    /// Asks it with one number moved by −1 or +1.
    Step {
        name: String,
        by: i32,
    },
    /// Does what it offered with this stamp.
    Choose(Stamp, Once),
    /// Answers it in a new message.
    Ask,
    /// Answers it for the whole channel.
    Post,
    /// Shows the whole of an answer that was folded.
    More,
    Csv,
}

coded!(enum Verb { "s" => Step { by, name }, "c" => Choose(stamp, once), "a" => Ask, "p" => Post, "m" => More, "v" => Csv });

/// What is pasted into a dialog.
#[derive(Clone)]
pub enum DialogKind {
    Presets,
    Tables,
    Character,
    NewCharacter {
        game: String,
    },
    Enemies {
        encounter: Option<String>,
    },
    /// `only` is the row that was asked for, if that was one.
    Rows {
        only: Option<i32>,
        unfinished: Option<Unfinished>,
    },
}

coded!(enum DialogKind { "presets" => Presets, "tables" => Tables, "character" => Character, "new" => NewCharacter { game }, "enemies" => Enemies { encounter }, "rows" => Rows { only, unfinished } });

#[derive(Clone, Default)]
pub struct RowsWanted {
    pub numbers: Vec<i32>,
    pub unfinished: Option<Unfinished>,
}

coded!(struct RowsWanted { numbers, unfinished });

/// What was refused, to be done once it can be.
#[derive(Clone)]
pub struct Unfinished {
    pub typed_into: TypedInto,
    pub text: String,
    pub is_private: bool,
}

coded!(struct Unfinished { typed_into, text, is_private });

impl From<Tap> for Button {
    fn from(tap: Tap) -> Self {
        match tap {
            Tap::Ask(request) => Self::Question(Verb::Ask, request),
            other => Self::Play(other),
        }
    }
}

impl Button {
    /// Whether only the user whom the message was made for may click it.
    pub fn needs_owner(&self) -> bool {
        match self {
            Self::Question(verb, _) => *verb == Verb::Post,
            Self::Play(Tap::Do { in_public, .. }) => *in_public,
            Self::Play(Tap::Press(press)) => press.is_personal(),
            Self::Play(Tap::Ask(_) | Tap::Undo(_)) | Self::ShowToGm { .. } => false,
            Self::Menu(_)
            | Self::Growth(_)
            | Self::Recap(_)
            | Self::SessionFile { .. }
            | Self::PickTopic
            | Self::GiveRows(_)
            | Self::Dialog(_)
            | Self::Stored { .. } => false,
            Self::Play(Tap::GoAhead { .. } | Tap::Reveal | Tap::ShowGm)
            | Self::FetchAgain(_)
            | Self::Use(_)
            | Self::Join(_)
            | Self::Presets { .. }
            | Self::ShowPrivate(_)
            | Self::PostTopic(_)
            | Self::ForgetUser
            | Self::ForgetServer
            | Self::Cancel => true,
        }
    }

    /// `format|owner|code`, however long that is.
    pub fn id(&self, owner: Id) -> String {
        // The table's buttons are everybody's.
        let owner = if matches!(self, Self::Play(Tap::Press(press)) if !press.is_personal()) {
            0
        } else {
            owner
        };
        format!("{FORMAT}|{}|{}", owner.encoded(), self.encoded())
    }
}
