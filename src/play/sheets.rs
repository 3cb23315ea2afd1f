//! Importing and deleting characters, and editing presets.

use super::execute::IdempotencyKey;
use super::{Caller, Play, Reply};
use crate::answer::{Refusal, Text};
use crate::character::files::Export;
use crate::character::{CHARACTERS, Character, CharacterId, CharacterRef, LoadedCharacter, Sheet};
use crate::games::CATALOG;
use crate::notation::{Cause, Variables};
use crate::store::{
    Effect, EventId, Id, Lock, Mutation, PRESETS, RequestError, Roster, StoredCharacter, Writer,
    aside,
};
use std::sync::Arc;

/// Whom a sheet is for.
pub enum ImportFor {
    /// Whoever has the sheet's name. A sheet that names nobody never replaces anybody.
    ItsName,
    /// One who stays as they are named, and in use only where they were.
    Existing(CharacterId),
}

pub struct Imported {
    pub character: Arc<LoadedCharacter>,
    /// It takes their `name` and `game`.
    pub title: Text,
    /// `None` if nothing changed.
    pub event: Option<EventId>,
}

/// Whether a character of this name can stand beside the others.
pub(super) fn admit(roster: &Roster, name: &str) -> Result<(), Refusal> {
    if roster.named(name).is_some() {
        return Err(text!("character-name-taken", name = name).into());
    }
    CHARACTERS.check_count(roster.characters.len() + 1)?;
    Ok(())
}

/// Random, so that an old button doesn't reach a new character. Short, because buttons hold it.
fn free_id(roster: &Roster) -> CharacterId {
    loop {
        let id = rand::random_range(1..1_000_000);
        if !roster.deleted.contains(&id) && roster.characters.iter().all(|listed| listed.id != id) {
            return id;
        }
    }
}

/// Adds the event for a change to one character's sheet, unless its command has one already.
async fn record(
    writer: &mut Writer<'_>,
    caller: &Caller,
    command: Id,
    stored: &StoredCharacter,
    mutation: Mutation,
    title: &Text,
) -> Result<EventId, RequestError> {
    let (id, key) = (
        EventId::random(),
        IdempotencyKey::Command(command).to_string(),
    );
    if !writer.events(Some(&key), caller.user, id).await?.is_empty() {
        return Err(text!("done-already").into());
    }
    let title = title
        .clone()
        .with("name", stored.loaded.name())
        .with("game", Text::of_family("game", stored.loaded.game()));
    let reply = Reply {
        undo: Some(id),
        ..Reply::saying(&title, caller.language)
    };
    let effect = Effect {
        who: stored.who,
        revision: stored.revision,
        mutation,
    };
    writer
        .add_event(reply.event(caller, id, Some(key))?, caller.place, &[effect])
        .await?;
    Ok(id)
}

impl Play {
    /// Only this bot's own file has `values`.
    pub async fn import(
        &self,
        caller: &Caller,
        command: Id,
        mut sheet: Sheet,
        values: Option<Variables>,
        target: ImportFor,
    ) -> Result<Imported, RequestError> {
        let write = async move |mut writer: Writer<'_>| {
            let roster = writer.roster(caller.user).await?;
            let mut title = text!("character-imported");
            if let ImportFor::Existing(id) = target {
                let listed = roster.characters.iter().find(|listed| listed.id == id);
                sheet.name = listed.ok_or_else(|| text!("character-gone"))?.name.clone();
            } else if sheet.name.is_empty() {
                let mut names = (1_i32..).map(|number| {
                    caller
                        .language
                        .plain()
                        .say(&text!("character-unnamed", number = number))
                });
                sheet.name = names
                    .find(|name| roster.named(name).is_none())
                    .unwrap_or_default();
                title = text!("character-imported-unnamed");
            }
            let id = roster
                .named(&sheet.name)
                .map_or_else(|| free_id(&roster), |listed| listed.id);
            let old = writer.character(caller.own(id)).await?;
            let mutation = match &old {
                Some(_) => Mutation::Replaced {
                    with_values: values.is_some(),
                },
                None => admit(&roster, &sheet.name).map(|()| Mutation::Created)?,
            };
            let rules = CATALOG.game_named(&sheet.game).characters;
            let carried = old
                .as_ref()
                .map(|old| old.loaded.character.values_for(&sheet, rules));
            let character = Character {
                id,
                sheet: Arc::new(sheet),
                values: values.or(carried).unwrap_or_default(),
            };
            let mut stored = StoredCharacter::new(caller.user, character);
            let mut previous = None;
            if let Some(old) = &old {
                stored.revision = old.revision;
                previous = Some(Export::from(&old.loaded.character));
                title = text!("character-updated");
            }
            let mut event = None;
            if old.is_some_and(|old| old.loaded.character == stored.loaded.character) {
                title = text!("character-unchanged");
            } else {
                writer.save_sheet(&mut stored, previous.as_ref()).await?;
                event =
                    Some(record(&mut writer, caller, command, &stored, mutation, &title).await?);
            }
            if let ImportFor::ItsName = target {
                writer.put_in_use(stored.who, caller.place).await?;
            }
            writer.commit().await?;
            Ok(Imported {
                character: stored.loaded,
                title,
                event,
            })
        };
        self.store.write(&[Lock::User(caller.user)], write).await
    }

    pub async fn delete(
        &self,
        caller: &Caller,
        command: Id,
        id: CharacterId,
    ) -> Result<Reply, RequestError> {
        let write = async move |mut writer: Writer<'_>| {
            let stored = writer
                .character(caller.own(id))
                .await?
                .filter(|stored| !stored.is_deleted);
            let mut stored = stored.ok_or_else(|| text!("character-gone"))?;
            // Only the latest deletion can be undone.
            for earlier in writer.roster(caller.user).await?.deleted {
                writer.erase(caller.own(earlier)).await?;
            }
            stored.is_deleted = true;
            let previous = writer.previous_sheet(stored.who).await?;
            writer.save_sheet(&mut stored, previous.as_ref()).await?;
            let title = text!("character-deleted", name = stored.loaded.name());
            let event = record(
                &mut writer,
                caller,
                command,
                &stored,
                Mutation::Deleted,
                &title,
            )
            .await?;
            writer.commit().await?;
            Ok(Reply {
                undo: Some(event),
                ..Reply::saying(&title, caller.language)
            })
        };
        self.store.write(&[Lock::User(caller.user)], write).await
    }

    /// Stores all that `edit` does, or nothing if it refuses or would pass a limit.
    pub async fn edit_presets<T: Send + 'static>(
        &self,
        user: Id,
        edit: impl FnOnce(&mut Sheet) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, RequestError> {
        let who = CharacterRef { user, id: PRESETS };
        let write = async move |mut writer: Writer<'_>| {
            let old = writer.character(who).await?;
            let edited = move || -> Result<_, Refusal> {
                let mut sheet = old
                    .map(|old| Sheet::clone(&old.loaded.character.sheet))
                    .unwrap_or_default();
                let told = edit(&mut sheet)?;
                sheet.check_limits()?;
                if let Some(name) = sheet.variables.circular() {
                    return Err(Cause::CircularVariable(name.to_owned()).into());
                }
                let character = Character {
                    id: PRESETS,
                    sheet: Arc::new(sheet),
                    values: Variables::default(),
                };
                Ok((told, StoredCharacter::new(user, character)))
            };
            let (told, mut stored) = aside(edited).await??;
            if stored.loaded.character.sheet.bytes() == 0 {
                writer.erase(who).await?;
            } else {
                writer.save_sheet(&mut stored, None).await?;
            }
            writer.commit().await?;
            Ok(told)
        };
        self.store.write(&[Lock::User(user)], write).await
    }
}
