//! All that can be asked of play, from a slash command, a button, chat or the terminal.

use super::gift::Gift;
use super::press::{FightPress, PanelPress, Press};
use crate::action::{Define, Once};
use crate::character::{CharacterId, PlayState, Sheet};
use crate::request::{Coded, Decoder, Encoder, EventRef, Id, Order, Request, Stamp};

/// What a front end hands to [`decide`](super::decide).
///
/// ```
/// use saiyomi::internals::{Command, Language, Solo};
///
/// let mut solo = Solo::new(None, Default::default(), Language::En).unwrap();
/// let played = solo.play(Command::roll("2D6+1>=8"), Some(&[3, 4])).unwrap();
/// assert_eq!(played.result.unwrap().answer.rolled[0].1.success, Some(true));
/// ```
#[derive(Clone)]
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames))]
pub enum Command {
    Roll(TypedRoll),
    /// An action's button, under a message that was made for `owner`.
    Do {
        order: Order,
        owner: Id,
        is_private: bool,
    },
    /// The action that the caller's question offered with this stamp. It is asked again, to see that it still does.
    Choose {
        request: Request,
        stamp: Stamp,
        once: Once,
        is_private: bool,
    },
    Give {
        gift: Gift,
        is_private: bool,
    },
    Call {
        text: String,
        is_secret: bool,
    },
    Fight(FightCommand),
    Party(PartyCommand),
    Session(SessionCommand),
    Character(CharacterCommand),
    /// `answers` has a text for each box of the form that the press opened, or for each option picked in its menu.
    Press {
        press: Press,
        answers: Option<Vec<String>>,
    },
    /// Of one of the caller's own events, or of what another's did to the caller's characters.
    Undo {
        event: EventRef,
        cause: UndoCause,
    },
}

/// What `/roll` was given, or a line of chat.
#[derive(Clone, Default)]
pub struct TypedRoll {
    pub text: String,
    pub targets: Option<String>,
    /// The name of the fighter whom it is rolled for.
    pub actor: Option<String>,
    pub is_private: bool,
    /// It was said in chat, and is of a kind that a GM says for the players to roll, such as a SAN check.
    pub is_said_to_the_table: bool,
}

coded!(struct TypedRoll { text, targets, actor, is_private, is_said_to_the_table });

/// Only a command that can use an effect is ever held by a button.
impl Coded for Command {
    fn write(&self, out: &mut Encoder) {
        match self {
            Self::Roll(roll) => {
                out.field("r");
                roll.write(out);
            }
            Self::Give { gift, is_private } => {
                out.field("g");
                is_private.write(out);
                gift.write(out);
            }
            Self::Do {
                order,
                owner,
                is_private,
            } => {
                out.field("d");
                owner.write(out);
                is_private.write(out);
                order.write(out);
            }
            Self::Choose {
                request,
                stamp,
                once,
                is_private,
            } => {
                out.field("c");
                stamp.write(out);
                once.write(out);
                is_private.write(out);
                request.write(out);
            }
            Self::Press { press, answers } => {
                out.field("p");
                answers.write(out);
                press.write(out);
            }
            _ => out.field(""),
        }
    }

    fn read(input: &mut Decoder) -> Option<Self> {
        Some(match input.field()? {
            "r" => Self::Roll(Coded::read(input)?),
            "g" => Self::Give {
                is_private: Coded::read(input)?,
                gift: Coded::read(input)?,
            },
            "d" => Self::Do {
                owner: Coded::read(input)?,
                is_private: Coded::read(input)?,
                order: Coded::read(input)?,
            },
            "c" => Self::Choose {
                stamp: Coded::read(input)?,
                once: Coded::read(input)?,
                is_private: Coded::read(input)?,
                request: Coded::read(input)?,
            },
            "p" => Self::Press {
                answers: Coded::read(input)?,
                press: Coded::read(input)?,
            },
            _ => return None,
        })
    }
}

impl TypedRoll {
    pub fn names_fighters(&self) -> bool {
        self.targets.is_some() || self.actor.is_some()
    }
}

#[derive(Clone)]
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames))]
pub enum FightCommand {
    Add(Vec<Sheet>),
    /// With enemies, it only prepares them: whoever sees a reply can read its command.
    Start(Vec<Sheet>),
    /// With the enemies of a saved encounter, whose command shows nothing of them.
    StartSaved(Vec<Sheet>),
    Show {
        is_private: bool,
    },
    /// `name` may hold several.
    Set {
        name: String,
        change: String,
    },
    Remove {
        name: String,
    },
    End,
}

#[derive(Clone)]
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames))]
pub enum PartyCommand {
    /// With this character, or the one in use.
    Join(Option<CharacterId>),
    /// Checks or stat blocks, as they were typed.
    Add(String),
    /// By name, or else the caller's own.
    Remove(Option<String>),
    Clear,
}

#[derive(Clone, Copy)]
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames))]
pub enum SessionCommand {
    Start,
    Pause,
    End,
}

#[derive(Clone)]
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames))]
pub enum CharacterCommand {
    /// Only this bot's own file has a `state`.
    Import {
        sheet: Box<Sheet>,
        state: Option<PlayState>,
        target: ImportFor,
    },
    Delete(CharacterId),
    /// `None` puts the one in use away.
    Use(Option<CharacterId>),
    Set(Define),
}

/// Whom a sheet is for.
#[derive(Clone)]
pub enum ImportFor {
    /// Whoever has the sheet's name, or else a new character.
    ItsName,
    /// A new character, under the first of these names that is free.
    Unnamed(Vec<String>),
    /// One who stays as they are named, and in use only where they were.
    Existing(CharacterId),
}

#[derive(Clone, Copy, PartialEq)]
pub enum UndoCause {
    /// By a button, which may stand under a private message.
    Asked { is_private: bool },
    /// Its reply surely reached nobody, so it may be done again.
    NeverShown,
}

impl Command {
    /// A public roll of this text, at no target.
    pub fn roll(text: &str) -> Self {
        Self::Roll(TypedRoll {
            text: text.to_owned(),
            ..TypedRoll::default()
        })
    }

    /// Whether it only ends or takes back something, which is allowed however much is stored. To undo an event of
    /// one's own is not among those, or it could bring back a fight to be ended and stored again.
    pub fn only_winds_down(&self, user: Id) -> bool {
        match self {
            Self::Undo { event, cause } => event.user != user || *cause == UndoCause::NeverShown,
            Self::Press { press, .. } => matches!(
                press,
                Press::Panel {
                    press: PanelPress::Undo,
                    ..
                } | Press::Fight {
                    press: FightPress::Undo(_),
                    ..
                }
            ),
            _ => matches!(
                self,
                Self::Fight(FightCommand::End)
                    | Self::Session(SessionCommand::Pause | SessionCommand::End)
                    | Self::Party(PartyCommand::Remove(_) | PartyCommand::Clear)
                    | Self::Character(CharacterCommand::Delete(_))
            ),
        }
    }

    /// Whether it takes back what nobody was shown.
    pub fn is_withdrawal(&self) -> bool {
        matches!(
            self,
            Self::Undo {
                cause: UndoCause::NeverShown,
                ..
            }
        )
    }

    pub fn press(press: Press) -> Self {
        Self::Press {
            press,
            answers: None,
        }
    }
}
