//! The world while a command works on it, with everyone as they stand in this channel.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::state::{Fight, Fighter, OwnedSheet, Panel, Plays, Table, World};
use crate::character::{Actor, CharacterId, CharacterRef, LoadedCharacter};
use crate::games::CATALOG;
use crate::request::{Caller, Settings};

#[derive(Clone)]
pub struct Situation {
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
    sheets: BTreeMap<Actor, Arc<LoadedCharacter>>,
}

impl Situation {
    pub fn of(world: &World, caller: &Caller) -> Self {
        let alive = world
            .characters
            .iter()
            .filter(|(_, saved)| !saved.is_deleted);
        let in_use = world.roster.in_use(caller.place);
        let mut situation = Self {
            table: Table::clone(&world.table),
            panel: world.panel.clone(),
            picked: world.roster.picked.get(&caller.place.own()).copied(),
            in_use: in_use.map(|listed| caller.own(listed.id)),
            presets: world.presets.clone(),
            settings: caller.settings.clone(),
            characters: alive
                .map(|(&who, saved)| (who, Arc::clone(&saved.loaded)))
                .collect(),
            sheets: BTreeMap::new(),
        };
        situation.follow_party();
        situation.gather_sheets();
        situation.drop_rows_of_the_gone();
        situation
    }

    pub(super) fn fight(&self) -> Option<&Fight> {
        self.table.fight.as_deref()
    }

    pub(super) fn fight_mut(&mut self) -> Option<&mut Fight> {
        self.table.fight.as_mut().map(Arc::make_mut)
    }

    /// Anybody's, an enemy's too. What is read or shown for a person goes through `Visible`.
    pub(super) fn sheet(&self, actor: Actor) -> Option<&Arc<LoadedCharacter>> {
        self.sheets.get(&actor)
    }

    /// Whether a change to them outlasts the command. One to a stat block does so only in a fight.
    pub(super) fn is_stored(&self, actor: Actor) -> bool {
        actor.character().is_some() || self.fighter(actor).is_some()
    }

    pub(super) fn fighter(&self, actor: Actor) -> Option<&Fighter> {
        self.fight()?.fighter_of(actor)
    }

    /// The id of the fight, if they are in it.
    pub(super) fn fight_id_of(&self, actor: Actor) -> Option<u32> {
        self.fighter(actor)?;
        Some(self.fight()?.id)
    }

    fn fighter_mut(&mut self, actor: Actor) -> Option<&mut Fighter> {
        let mut fighters = self.fight_mut()?.fighters.iter_mut();
        fighters.find(|fighter| fighter.actor == actor)
    }

    /// Keeps each part of a change where it belongs: with the user's character, or with the fight.
    pub(super) fn update_actor(&mut self, actor: Actor, now: Arc<LoadedCharacter>) {
        let Some(before) = self.sheets.insert(actor, Arc::clone(&now)) else {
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
    pub(super) fn sync_with_party(&mut self) {
        self.follow_party();
        self.gather_sheets();
    }

    fn gather_sheets(&mut self) {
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
        let in_channel = |(actor, loaded): (Actor, &Arc<LoadedCharacter>)| {
            let state = self.fighter(actor).map(|fighter| &fighter.state);
            (
                actor,
                Arc::clone(loaded).in_channel(&self.settings.options, state),
            )
        };
        self.sheets = sheets.into_iter().map(in_channel).collect();
    }
}
