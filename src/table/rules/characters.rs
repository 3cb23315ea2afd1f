//! Importing, deleting and picking a user's own characters.

use std::sync::Arc;

use crate::action::Define;
use crate::answer::{Refusal, Text, Value};
use crate::character::files::Export;
use crate::character::{Actor, CHARACTERS, Character, CharacterId, PlayState, Sheet};
use crate::games::CATALOG;
use crate::request::{Header, Order};
use crate::table::command::{CharacterCommand, ImportFor};
use crate::table::draft::Draft;
use crate::table::event::CharacterWrite;
use crate::table::response::{Delivery, Response};
use crate::table::state::{Change, NOBODY, SheetChange};

/// A character's id is short, because buttons hold it.
const IDS: i64 = 999_999;

/// A sheet that has lost a counter was probably meant to add to the old one, and not to replace it.
fn update_title(old: &Sheet, new: &Sheet) -> Text {
    let counters = old
        .counters
        .iter()
        .filter(|counter| new.counter(&counter.name).is_none());
    let gone: Vec<_> = counters
        .map(|counter| Value::clipped(&counter.name, 10))
        .collect();
    if gone.is_empty() {
        return text!("character-updated");
    }
    text!("character-replaced", gone = Value::at_most(4, gone))
}

impl Draft<'_> {
    pub fn change_character(&mut self, command: &CharacterCommand) -> Result<Response, Refusal> {
        match command {
            CharacterCommand::Import {
                sheet,
                state,
                target,
            } => self.import(Sheet::clone(sheet), state.clone(), target),
            CharacterCommand::Delete(id) => self.delete(*id),
            CharacterCommand::Use(id) => self.put_in_use(*id),
            CharacterCommand::Set(define) => self.set_value(define),
        }
    }

    /// Whether a character of this name can stand beside the caller's others.
    pub(super) fn admit(&self, name: &str) -> Result<(), Refusal> {
        let roster = &self.world.roster;
        if roster.named(name).is_some() {
            return Err(text!("character-name-taken", name = name).into());
        }
        CHARACTERS.check_count(roster.characters.len() + 1)?;
        Ok(())
    }

    /// As good as random, so that an old button doesn't reach a new character.
    fn free_id(&self) -> CharacterId {
        let roster = &self.world.roster;
        let mut id = 1 + self.caller.event.0.rem_euclid(IDS);
        while roster.deleted.contains(&id) || roster.listed(id).is_some() {
            id = 1 + id % IDS;
        }
        id
    }

    fn import(
        &mut self,
        mut sheet: Sheet,
        state: Option<PlayState>,
        target: &ImportFor,
    ) -> Result<Response, Refusal> {
        let roster = &self.world.roster;
        let mut title = text!("character-imported");
        match target {
            ImportFor::ItsName => {}
            ImportFor::Existing(id) => {
                sheet.name = roster
                    .listed(*id)
                    .ok_or_else(|| text!("character-gone"))?
                    .name
                    .clone();
            }
            ImportFor::Unnamed(names) => {
                let free = names.iter().find(|name| roster.named(name).is_none());
                sheet.name = free.cloned().unwrap_or_default();
                title = text!("character-imported-unnamed");
            }
        }
        let id = roster
            .named(&sheet.name)
            .map_or_else(|| self.free_id(), |listed| listed.id);
        let who = self.caller.own(id);
        let old = self.situation.characters.get(&who).cloned();
        if old.is_none() {
            self.admit(&sheet.name)?;
        }
        let with_values = state.is_some();
        let rules = CATALOG.game_named(&sheet.game).characters;
        let carried = old
            .as_ref()
            .map(|old| old.character.state_for(&sheet, rules));
        let loaded = Arc::new(CATALOG.load(Character {
            state: state.or(carried).unwrap_or_default(),
            ..Character::new(id, sheet)
        }));

        if old
            .as_ref()
            .is_some_and(|old| old.character == loaded.character)
        {
            title = text!("character-unchanged");
        } else {
            let mut change = SheetChange::Created;
            if let Some(old) = &old {
                title = update_title(&old.character.sheet, &loaded.character.sheet);
                let left = loaded.character.state.clone();
                change = SheetChange::Replaced { with_values, left };
            }
            let replaced = old.map(|old| Box::new(Export::from(&old.character)));
            self.writes.insert(
                who,
                CharacterWrite::Sheet {
                    loaded: Arc::clone(&loaded),
                    replaced,
                },
            );
            self.situation.characters.insert(who, Arc::clone(&loaded));
            self.changes.push(Change::Sheet(who, change));
            self.situation.sync_with_party();
        }
        if !matches!(target, ImportFor::Existing(_)) {
            self.pick(id);
        }
        Ok(Response::Imported {
            character: loaded,
            title,
        })
    }

    fn delete(&mut self, id: CharacterId) -> Result<Response, Refusal> {
        let who = self.caller.own(id);
        let deleted = self
            .situation
            .characters
            .remove(&who)
            .ok_or_else(|| text!("character-gone"))?;
        // Only the latest deletion can be undone.
        for &earlier in &self.world.roster.deleted {
            self.writes
                .insert(self.caller.own(earlier), CharacterWrite::Erase);
        }
        self.writes.insert(who, CharacterWrite::Delete);
        self.changes.push(Change::Sheet(who, SheetChange::Deleted));
        self.situation.sync_with_party();
        Ok(Response::notice(
            text!("character-deleted", name = deleted.name()),
            Delivery::Private,
        ))
    }

    fn pick(&mut self, after: CharacterId) {
        let before = self.situation.picked.replace(after);
        if before != Some(after) {
            self.changes.push(Change::Picked { before, after });
        }
    }

    fn own_in_use(&self) -> Result<Actor, Refusal> {
        Ok(self
            .seen()
            .in_use()
            .ok_or_else(|| text!("character-needed"))?)
    }

    fn put_in_use(&mut self, id: Option<CharacterId>) -> Result<Response, Refusal> {
        let (actor, told) = match id {
            Some(id) => (
                Actor::Character(self.caller.own(id)),
                text!("character-in-use"),
            ),
            None => (self.own_in_use()?, text!("character-put-away")),
        };
        let told = told.with("name", self.sheet(actor)?.name());
        self.pick(id.unwrap_or(NOBODY));
        Ok(Response::notice(told, Delivery::Private))
    }

    fn set_value(&mut self, define: &Define) -> Result<Response, Refusal> {
        let actor = self.own_in_use()?;
        let order = Order::new(
            define.clone(),
            Header::following(self.caller.event, Some(actor.id()), ""),
        )?;
        // A character who hasn't joined may be the GM's secret.
        let has_joined = self.seen().is_in_party(actor);
        self.carry_out_own(&order, None, !has_joined)
    }
}
