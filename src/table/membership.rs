//! Keeping the fight and the panel in step with who is in the party.

use std::sync::Arc;

use super::situation::Situation;
use super::state::{Absent, Attack, Fighter, Member, Panel, Plays, Row};
use crate::character::{Actor, FightState};
use crate::combat::Side;

impl Situation {
    /// Whoever joins the party is in a fight that has started, and whoever leaves it is not.
    pub(super) fn follow_party(&mut self) {
        let Some(fight) = self.table.fight.clone() else {
            return;
        };
        let mut members = Vec::new();
        for member in self.table.party.members() {
            if let Some(actor) = member.actor().filter(|_| fight.has_started())
                && actor
                    .character()
                    .is_none_or(|who| self.characters.contains_key(&who))
            {
                members.push((actor, member.clone()));
            }
        }
        for fighter in fight.on_side(Side::Party) {
            if members.iter().all(|(actor, _)| *actor != fighter.actor) {
                self.leave(fighter);
            }
        }
        for (actor, member) in members {
            if self.fighter(actor).is_none() {
                self.enter(actor, member);
            }
        }
    }

    fn enter(&mut self, actor: Actor, member: Member) {
        let is_theirs = |absent: &Absent| absent.fighter.actor == actor;
        let mut absent = self.fight().into_iter().flat_map(|fight| &fight.absent);
        if absent.any(|absent| is_theirs(absent) && absent.was_removed) {
            return;
        }
        // What would end with the scene is the fighter's from here on, so that no other fight can end it.
        let mut brought = Vec::new();
        if let Some(loaded) = actor
            .character()
            .and_then(|who| self.characters.get_mut(&who))
            && loaded
                .character
                .state
                .effects
                .iter()
                .any(|effect| effect.ends_with_fight())
        {
            let effects = &mut Arc::make_mut(loaded).character.state.effects;
            brought.extend(effects.extract_if(.., |effect| effect.ends_with_fight()));
        }
        let Some(fight) = self.fight_mut() else {
            return;
        };
        let mut fighter = match fight.absent.iter().position(is_theirs) {
            Some(position) => fight.absent.remove(position).fighter,
            None => {
                fight.last_number += 1;
                Fighter {
                    number: fight.last_number,
                    actor,
                    player: Some(member.user),
                    name: member.name,
                    sheet: match member.plays {
                        Plays::StatBlock(sheet) => Some(sheet),
                        Plays::Character(_) | Plays::Check(_) => None,
                    },
                    state: FightState::default(),
                }
            }
        };
        for effect in brought {
            effect.replace_in(&mut fighter.state.effects);
        }
        fight.put(fighter);
    }

    fn leave(&mut self, fighter: &Fighter) {
        let Some(fight) = self.fight_mut() else {
            return;
        };
        if fight.has_started() {
            return fight.send_away(fighter.clone(), false);
        }
        fight.fighters.retain(|other| other.actor != fighter.actor);
        if let Some(loaded) = fighter
            .actor
            .character()
            .and_then(|who| self.characters.get_mut(&who))
        {
            // The start was undone, so they take back what they brought.
            for effect in &fighter.state.effects {
                let effects = &mut Arc::make_mut(loaded).character.state.effects;
                effect.clone().replace_in(effects);
            }
        }
    }

    /// Whether a row's character is deleted, or out of the party or the fight that the row was made in.
    pub(super) fn has_left(&self, panel: &Panel, row: &Row) -> bool {
        let mut members = self.table.party.members().iter();
        let fight = panel.attack.as_ref().and_then(|attack| attack.fight);
        match row.actor {
            Some(actor) if self.sheet(actor).is_none() => true,
            _ if row.is_guest => false,
            Some(actor) if fight.is_some() || actor.is_enemy() => self.fighter(actor).is_none(),
            _ => !members
                .any(|member| Some(member.user) == row.player && member.actor() == row.actor),
        }
    }

    /// An attack goes on without one who has gone before its damage, and a call without one who hasn't rolled.
    pub(super) fn drop_rows_of_the_gone(&mut self) {
        let Some(panel) = &self.panel else { return };
        let is_running = |attack: &Attack| {
            attack.fight.is_none() || attack.fight == self.fight().map(|fight| fight.id)
        };
        let mut gone = Vec::new();
        for (position, row) in panel.rows.iter().enumerate() {
            let is_waited_for = match &panel.attack {
                Some(attack) => is_running(attack) && position > 0 && !panel.has_dealt_damage(),
                None => !row.is_done || !row.held.is_empty(),
            };
            if is_waited_for && !row.is_gone && self.has_left(panel, row) {
                gone.push(position);
            }
        }
        let Some(panel) = self.panel.as_mut().filter(|_| !gone.is_empty()) else {
            return;
        };
        for (position, row) in Arc::make_mut(panel).rows.iter_mut().enumerate() {
            if gone.contains(&position) {
                row.is_gone = true;
                row.defence = Default::default();
                row.follow_ups.clear();
            }
            row.defence
                .covered_by
                .take_if(|coverer| gone.contains(coverer));
        }
    }
}
