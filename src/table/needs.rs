//! What has to be loaded for a command.

use std::collections::BTreeSet;

use super::command::{CharacterCommand, Command, ImportFor, PartyCommand};
use super::press::{FightPress, PanelPress, Press};
use super::state::{Change, Table, World};
use crate::character::{Actor, CharacterId, CharacterRef};
use crate::request::{Caller, EventRef, Id, split_off_names};

impl Command {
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

    /// Whether it may be meant for a panel that it doesn't name, or be an attack that follows one.
    pub fn may_answer_a_panel(&self) -> bool {
        matches!(
            self,
            Self::Roll(_)
                | Self::Give { .. }
                | Self::Press {
                    press: Press::Give(_)
                        | Press::Fight {
                            press: FightPress::Attack(_),
                            ..
                        }
                        | Press::Panel {
                            press: PanelPress::Aim(_),
                            ..
                        },
                    ..
                }
        )
    }

    /// The events that it may undo. `world` has its table and the panel that was pressed.
    pub fn events_needed(&self, caller: &Caller, world: &World) -> Vec<EventRef> {
        let press = match self {
            Self::Undo { event, .. } => return vec![*event],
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
                    (Some(_), _) => {
                        let own = panel.last_step_done_to(caller.user).unwrap_or(usize::MAX);
                        &panel.steps[panel.steps_before_damage().min(own)..]
                    }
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
            Self::Give { gift, .. }
            | Self::Press {
                press: Press::Give(gift),
                ..
            } => gift.giver,
            Self::Press {
                press: Press::EffectsOf { who, .. },
                ..
            } => Some(*who),
            Self::Press {
                press: Press::Fill { order, .. },
                ..
            } => order.header.character,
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
        let is_own = match self {
            Self::Roll(roll) => {
                let names = table
                    .party
                    .members()
                    .iter()
                    .map(|member| member.name.clone());
                let may_name_holders =
                    split_off_names(roll.text.trim(), &Vec::from_iter(names)).is_some();
                !roll.names_fighters()
                    && !may_name_holders
                    && !roll.is_said_to_the_table
                    && table.open_panels.is_empty()
            }
            Self::Do { .. } | Self::Choose { .. } | Self::Character(_) => true,
            _ => false,
        };
        !is_own || table.started_fight().is_some()
    }

    /// `world` has all but its characters. Another player's who has left the party is not among them, and so can
    /// neither be changed nor shown.
    pub fn characters_needed(&self, caller: &Caller, world: &World) -> BTreeSet<CharacterRef> {
        let in_use = world.roster.in_use(caller.place).map(|listed| listed.id);
        let own = in_use.into_iter().chain(self.own_character(world));
        let mut needed: BTreeSet<_> = own.map(|id| caller.own(id)).collect();

        if let Self::Do { order, .. } = self {
            needed.extend(order.header.roller);
        }

        if !self.concerns_others(&world.table) {
            return needed;
        }
        let party = &world.table.party;
        let mut actors: Vec<Actor> = Vec::new();
        actors.extend(
            party
                .own
                .iter()
                .chain(&party.forum_members)
                .filter_map(|member| member.actor()),
        );
        if let Some(fight) = &world.table.fight {
            actors.extend(fight.fighters.iter().map(|fighter| fighter.actor));
        }
        for panel in world.panel.iter().chain(&world.open_panels) {
            let guests = panel.rows.iter().filter(|row| row.is_guest);
            actors.extend(guests.filter_map(|row| row.actor));
        }
        let is_withdrawal = self.is_withdrawal();
        for change in world
            .past
            .iter()
            .flat_map(|past| past.changes.iter().flatten())
        {
            needed.extend(
                change
                    .character()
                    .filter(|who| who.user == caller.user || is_withdrawal),
            );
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
