//! The world while a command works on it, with everyone as they stand in this channel.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::state::{
    Absent, Attack, Fight, Fighter, Member, OwnedSheet, Panel, Plays, Table, World,
};
use crate::answer::PARTY;
use crate::character::{Actor, CharacterId, CharacterRef, FightState, LoadedCharacter};
use crate::combat::Side;
use crate::games::CATALOG;
use crate::request::{Caller, Settings};

#[derive(Clone)]
pub struct Scene {
    pub table: Table,
    pub panel: Option<Arc<Panel>>,
    /// The character whom the caller has picked in this very channel.
    pub picked: Option<CharacterId>,
    /// The caller's own, as the presets are.
    pub(super) in_use: Option<CharacterRef>,
    pub(super) presets: Option<Arc<LoadedCharacter>>,
    pub(super) settings: Settings,
    /// Users' characters, as they are stored.
    pub(super) characters: BTreeMap<CharacterRef, Arc<LoadedCharacter>>,
    /// Everyone, with the channel's options and with what they have in its fight.
    seated: BTreeMap<Actor, Arc<LoadedCharacter>>,
}

impl Scene {
    pub fn of(world: &World, caller: &Caller) -> Self {
        let alive = world
            .characters
            .iter()
            .filter(|(_, saved)| !saved.is_deleted);
        let in_use = world.roster.in_use(caller.place);
        let mut scene = Self {
            table: Table::clone(&world.table),
            panel: world.panel.clone(),
            picked: world.roster.picked.get(&caller.place.own()).copied(),
            in_use: in_use.map(|listed| caller.own(listed.id)),
            presets: world.presets.clone(),
            settings: caller.settings.clone(),
            characters: alive
                .map(|(&who, saved)| (who, Arc::clone(&saved.loaded)))
                .collect(),
            seated: BTreeMap::new(),
        };
        scene.follow_party();
        scene.seat_everyone();
        scene.drop_rows_of_the_gone();
        scene
    }

    pub(super) fn fight(&self) -> Option<&Fight> {
        self.table.fight.as_deref()
    }

    pub(super) fn fight_mut(&mut self) -> Option<&mut Fight> {
        self.table.fight.as_mut().map(Arc::make_mut)
    }

    /// Anybody's, an enemy's too. What is read or shown for a person goes through `Visible`.
    pub(super) fn sheet(&self, actor: Actor) -> Option<&Arc<LoadedCharacter>> {
        self.seated.get(&actor)
    }

    /// Whether a change to them outlasts the command. One to a stat block does so only in a fight.
    pub(super) fn keeps(&self, actor: Actor) -> bool {
        actor.character().is_some() || self.fighter(actor).is_some()
    }

    pub(super) fn fighter(&self, actor: Actor) -> Option<&Fighter> {
        self.fight()?.fighter_of(actor)
    }

    fn fighter_mut(&mut self, actor: Actor) -> Option<&mut Fighter> {
        let mut fighters = self.fight_mut()?.fighters.iter_mut();
        fighters.find(|fighter| fighter.actor == actor)
    }

    /// Keeps each part of a change where it belongs: with the user's character, or with the fight.
    pub(super) fn put(&mut self, actor: Actor, now: Arc<LoadedCharacter>) {
        let Some(before) = self.seated.insert(actor, Arc::clone(&now)) else {
            return;
        };
        if let Some(state) = &now.in_fight
            && before.in_fight != now.in_fight
            && let Some(fighter) = self.fighter_mut(actor)
        {
            fighter.state = state.clone();
        }
        if before.character.state == now.character.state {
            return;
        }
        let stored = Arc::new(if now.game() == before.game() {
            now.as_stored()
        } else {
            CATALOG.load(now.character.clone())
        });
        if let Some(who) = actor.character() {
            self.characters.insert(who, stored);
        } else if let Some(fighter) = self.fighter_mut(actor) {
            fighter.sheet = Some(OwnedSheet(stored));
        }
    }

    /// For after any change to who is in the party or the fight.
    pub(super) fn settle(&mut self) {
        self.follow_party();
        self.seat_everyone();
    }

    fn seat_everyone(&mut self) {
        let mut sheets = BTreeMap::new();
        for (&who, loaded) in &self.characters {
            sheets.insert(Actor::Character(who), loaded);
        }
        for member in self.table.party.members() {
            if let (Some(actor), Plays::StatBlock(sheet)) = (member.actor(), &member.plays) {
                sheets.insert(actor, &sheet.0);
            }
        }
        for fighter in self.fight().into_iter().flat_map(|fight| &fight.fighters) {
            if let Some(sheet) = &fighter.sheet {
                sheets.insert(fighter.actor, &sheet.0);
            }
        }
        let seat = |(actor, loaded): (Actor, &Arc<LoadedCharacter>)| {
            let state = self.fighter(actor).map(|fighter| &fighter.state);
            (
                actor,
                Arc::clone(loaded).seated(&self.settings.options, state),
            )
        };
        self.seated = sheets.into_iter().map(seat).collect();
    }

    /// Whoever joins the party is in a fight that has started, and whoever leaves it is not.
    fn follow_party(&mut self) {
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
        fight.fighters.retain(|other| other.actor != fighter.actor);
        if fight.has_started() {
            fight.absent.push(Absent {
                fighter: fighter.clone(),
                was_removed: false,
            });
            if fight.absent.len() > 2 * PARTY.max as usize {
                fight.absent.remove(0);
            }
        } else if let Some(loaded) = fighter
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

    /// An attack goes on without one who has gone before its damage, and a call without one who hasn't rolled.
    fn drop_rows_of_the_gone(&mut self) {
        let Some(panel) = &self.panel else { return };
        let is_running = |attack: &Attack| {
            attack.fight.is_none() || attack.fight == self.fight().map(|fight| fight.id)
        };
        let mut gone = Vec::new();
        for (position, row) in panel.rows.iter().enumerate() {
            let is_waited_for = match &panel.attack {
                Some(attack) => is_running(attack) && position > 0 && !panel.has_dealt_damage(),
                None => !row.is_done,
            };
            if is_waited_for
                && !row.is_gone
                && row.actor.is_some_and(|actor| self.sheet(actor).is_none())
            {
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
