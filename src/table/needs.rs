//! What has to be loaded for a command, and what keeps it from happening twice.

use std::collections::BTreeSet;
use std::fmt;

use super::command::{CharacterCommand, Command, ImportFor, PartyCommand};
use super::press::{FightPress, PanelPress, Press};
use super::state::{Change, Table, World};
use crate::action::Once;
use crate::character::{Actor, CharacterId, CharacterRef};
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
            Self::Give { gift, .. } if let Some(origin) = gift.origin => {
                press(origin, Stamp::of(&gift.encoded()))
            }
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

    /// Whether it can go on while nothing stored can be read, as plain dice can.
    pub fn works_without_a_store(&self) -> bool {
        match self {
            Self::Roll(roll) => !roll.names_fighters(),
            Self::Do { order, .. } => order.header.character.is_none(),
            Self::Choose { request, .. } => request.header.character.is_none(),
            _ => false,
        }
    }

    /// Whether it is judged by what is stored at this moment, so that no cache will do.
    pub fn needs_the_latest(&self) -> bool {
        matches!(
            self,
            Self::Undo { .. }
                | Self::Character(CharacterCommand::Import { .. } | CharacterCommand::Delete(_))
        )
    }

    pub fn pressed_panel(&self) -> Option<Id> {
        match self {
            Self::Press { press, .. } => press.panel(),
            _ => None,
        }
    }

    /// The events that it may undo. `world` has its table and the panel that was pressed.
    pub fn events_needed(&self, caller: &Caller, world: &World) -> Vec<EventRef> {
        let press = match self {
            Self::Undo { event, .. } => return vec![caller.own_event(*event)],
            Self::Press { press, .. } => press,
            _ => return Vec::new(),
        };
        match (press, &world.panel, &world.table.fight) {
            (
                Press::Fight {
                    press: FightPress::Undo(_),
                    ..
                },
                _,
                Some(fight),
            ) => fight.history.last().copied().into_iter().collect(),
            (
                Press::Panel {
                    press: PanelPress::Undo,
                    ..
                },
                Some(panel),
                _,
            ) => {
                let steps = match (&panel.attack, panel.step_to_undo(caller.user)) {
                    (Some(_), _) => &panel.steps[panel.steps_before_damage()..],
                    (None, Some(step)) => &panel.steps[step..=step],
                    (None, None) => &[],
                };
                steps.iter().map(|step| step.event).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The caller's own character that it names.
    fn own_character(&self, world: &World) -> Option<CharacterId> {
        match self {
            Self::Do { order, .. } => order.header.character,
            Self::Choose { request, .. } => request.header.character,
            Self::Give { gift, .. } => gift.giver,
            Self::Party(PartyCommand::Join(id)) | Self::Character(CharacterCommand::Use(id)) => *id,
            Self::Character(CharacterCommand::Delete(id)) => Some(*id),
            Self::Character(CharacterCommand::Import { sheet, target, .. }) => match target {
                ImportFor::ItsName => Some(world.roster.named(&sheet.name)?.id),
                ImportFor::Existing(id) => Some(*id),
                ImportFor::Unnamed(_) => None,
            },
            _ => None,
        }
    }

    /// False for what a player does alone, such as a roll outside a fight.
    pub fn concerns_others(&self, table: &Table) -> bool {
        let is_own = matches!(
            self,
            Self::Roll(_) | Self::Do { .. } | Self::Choose { .. } | Self::Character(_)
        );
        !is_own || table.started_fight().is_some()
    }

    /// `world` has all but its characters.
    pub fn characters_needed(&self, caller: &Caller, world: &World) -> BTreeSet<CharacterRef> {
        let in_use = world.roster.in_use(caller.place).map(|listed| listed.id);
        let own = in_use.into_iter().chain(self.own_character(world));
        let mut needed: BTreeSet<_> = own.map(|id| caller.own(id)).collect();

        if !self.concerns_others(&world.table) {
            return needed;
        }
        let party = &world.table.party;
        let mut actors: Vec<Actor> = Vec::new();
        actors.extend(
            party
                .own
                .iter()
                .chain(&party.forums)
                .filter_map(|member| member.actor()),
        );
        if let Some(fight) = &world.table.fight {
            actors.extend(fight.fighters.iter().map(|fighter| fighter.actor));
        }
        if let Some(panel) = &world.panel {
            actors.extend(panel.rows.iter().filter_map(|row| row.actor));
        }
        for change in world
            .past
            .iter()
            .flat_map(|past| past.changes.iter().flatten())
        {
            needed.extend(change.character());
            if let Change::Party { left, .. } = change {
                actors.extend(left.iter().filter_map(|(_, member)| member.actor()));
            }
        }
        if let Self::Press {
            press: Press::Challenge(challenge),
            ..
        } = self
        {
            let user = challenge.user;
            needed.extend(challenge.character.map(|id| CharacterRef { user, id }));
        }
        needed.extend(actors.into_iter().filter_map(Actor::character));
        needed
    }
}
