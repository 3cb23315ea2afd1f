//! What keeps a command from happening twice.

use std::fmt;

use super::command::Command;
use super::press::{FightPress, Press};
use crate::action::Once;
use crate::request::{Caller, Coded, EventId, EventRef, Header, Id, Stamp};

/// Names what may happen only once.
#[derive(Clone, Copy)]
pub enum IdempotencyKey {
    Command(Id),
    /// Whatever follows one roll, whoever presses and on whichever copy of the message.
    AfterRoll(EventRef),
    /// One person's press of one button.
    Press {
        origin: EventRef,
        button: Stamp,
    },
}

impl IdempotencyKey {
    pub const AFTER_ROLL: &str = "after:";
}

/// These are stored, so they never change.
impl fmt::Display for IdempotencyKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Command(id) => write!(out, "command:{id}"),
            Self::AfterRoll(roll) => write!(out, "{}{}:{}", Self::AFTER_ROLL, roll.user, roll.id.0),
            Self::Press { origin, button } => {
                write!(out, "press:{}:{}:{}", origin.user, origin.id.0, button.0)
            }
        }
    }
}

impl Command {
    pub fn key(&self, caller: &Caller) -> IdempotencyKey {
        let press = |origin: EventId, button| IdempotencyKey::Press {
            origin: caller.own_event(origin),
            button,
        };
        let of_action = |header: &Header, user, once, button| match once {
            Once::PerRoll => IdempotencyKey::AfterRoll(EventRef {
                user,
                id: header.origin,
            }),
            Once::PerButton if header.character.is_some() => press(header.origin, button),
            // With no character to pay, anyone may roll as often as they like.
            Once::PerButton => IdempotencyKey::Command(caller.command),
        };
        match self {
            Self::Do { order, owner, .. } => {
                let button = Stamp::of(&order.action_code());
                of_action(&order.header, *owner, order.kind.once, button)
            }
            Self::Choose {
                request,
                stamp,
                once,
                ..
            } => of_action(&request.header, caller.user, *once, *stamp),
            Self::Press {
                press: Press::Give(gift),
                ..
            } if let Some(origin) = gift.origin => press(origin, Stamp::of(&gift.encoded())),
            Self::Press {
                press:
                    Press::Fight {
                        press: FightPress::Attack(picked),
                        ..
                    },
                ..
            } => press(picked.menu, Stamp(0)),
            _ => IdempotencyKey::Command(caller.command),
        }
    }
}
