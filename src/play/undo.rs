//! Taking an event back: at the player's word, or because its reply was never shown.

use std::sync::Arc;

use super::execute::IdempotencyKey;
use super::log::logged_move;
use super::resolve::Run;
use super::sheets::admit;
use super::{Caller, Header, Play, Reply};
use crate::action::Participant;
use crate::answer::{Answer, Text};
use crate::character::{ChangeError, Changed, Character};
use crate::games::CATALOG;
use crate::store::{Effect, EventId, EventStatus, Lock, Mutation, RequestError, Writer, aside};

/// Why an event is taken back.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Asked { is_private: bool },
    NeverShown,
}

impl Play {
    /// All of an event's changes are taken back, for everyone in it, or none is.
    pub async fn undo(
        &self,
        caller: &Caller,
        id: EventId,
        is_private: bool,
    ) -> Result<Reply, RequestError> {
        self.take_back(caller, id, Cause::Asked { is_private })
            .await
    }

    /// For an event whose reply surely wasn't shown. It may then be done again.
    pub async fn withdraw(&self, caller: &Caller, id: EventId) -> Result<(), RequestError> {
        match self.take_back(caller, id, Cause::NeverShown).await {
            Ok(_) => Ok(()),
            Err(_) => self.mark(caller, id, EventStatus::Unseen).await,
        }
    }

    /// Notes whether the reply of an event that stands has been shown.
    pub async fn mark(
        &self,
        caller: &Caller,
        id: EventId,
        status: EventStatus,
    ) -> Result<(), RequestError> {
        let write = async move |mut writer: Writer<'_>| {
            for event in writer.events(None, caller.user, id).await? {
                if event.status.stands() {
                    writer.set_status(&event, status).await?;
                }
            }
            Ok(writer.commit().await?)
        };
        self.store.write(&[Lock::User(caller.user)], write).await
    }

    async fn take_back(
        &self,
        caller: &Caller,
        id: EventId,
        cause: Cause,
    ) -> Result<Reply, RequestError> {
        let effects = self.store.effects(caller.user, id).await?;
        let users = effects
            .iter()
            .map(|effect| effect.who.user)
            .chain([caller.user]);
        let locks: Vec<_> = users.map(Lock::User).collect();
        let write = async move |mut writer: Writer<'_>| {
            let follow_up = IdempotencyKey::AfterRoll {
                owner: caller.user,
                roll: id,
            }
            .to_string();
            let events = writer.events(Some(&follow_up), caller.user, id).await?;
            let event = events
                .iter()
                .find(|event| event.id == id)
                .ok_or_else(|| text!("undo-too-old"))?;
            if !event.status.stands() {
                return Err(text!("undone-already").into());
            }
            let mut participants = Vec::new();
            let mut said = None;
            for effect in &effects {
                match &effect.mutation {
                    Mutation::Values(changes) => {
                        participants.push(undo_values(&mut writer, caller, effect, changes).await?)
                    }
                    _ => said = Some(undo_sheet(&mut writer, effect).await?),
                }
            }
            // A choice about a roll may be made anew, unless something has followed from this one.
            let was_choice = event
                .key
                .as_ref()
                .is_some_and(|key| key.starts_with(IdempotencyKey::AFTER_ROLL));
            let is_retracted = cause == Cause::NeverShown || (was_choice && events.len() == 1);
            writer
                .set_status(
                    event,
                    if is_retracted {
                        EventStatus::Retracted
                    } else {
                        EventStatus::Undone
                    },
                )
                .await?;
            let is_private =
                cause == Cause::Asked { is_private: true } && Reply::of_event(event).is_private;
            if cause == Cause::NeverShown {
                writer.unlog(caller.place, id).await?;
            } else if !is_private {
                let moves = participants
                    .iter()
                    .filter(|each| each.who.user > 0)
                    .filter_map(logged_move);
                writer.log(caller.place, id, moves.collect()).await?;
            }
            writer.commit().await?;
            Ok((said, participants, is_private))
        };
        let (said, participants, is_private) = self.store.write(&locks, write).await?;
        if let Some(said) = said {
            return Ok(Reply::saying(&said, caller.language));
        }
        let actor = participants
            .iter()
            .find(|each: &&Participant| each.who.user == caller.user);
        let header = Header::new(
            actor.map(|actor| actor.who.id),
            &caller.language.plain().say(&text!("undid-change")),
        );
        let run = Run {
            caller: caller.clone(),
            id: header.origin,
            is_private,
            presets: None,
            participants,
            dice: None,
        };
        let meter = caller.meter();
        let resolved = aside(move || run.report(Answer::about_changes(), &header, &meter)).await?;
        Ok(Reply {
            undo: None,
            ..resolved.reply
        })
    }
}

pub(super) async fn undo_values(
    writer: &mut Writer<'_>,
    caller: &Caller,
    effect: &Effect,
    changes: &[Changed],
) -> Result<Participant, RequestError> {
    let stored = writer
        .character(effect.who)
        .await?
        .filter(|stored| !stored.is_deleted);
    let mut stored = stored.ok_or_else(|| text!("character-gone"))?;
    let mut since = Vec::new();
    for later in writer.effects_since(effect).await? {
        match later.mutation {
            Mutation::Values(changes) => since.extend(changes),
            Mutation::Replaced { with_values: true } => return Err(text!("undo-too-old").into()),
            Mutation::Replaced { .. } | Mutation::Created | Mutation::Deleted => {}
        }
    }
    let mut participant = Participant::new(effect.who, caller.here(Arc::clone(&stored.loaded)));
    let changes = changes.to_vec();
    let undo = move || -> Result<_, ChangeError> {
        for changed in changes.iter().rev() {
            let (after, undone) = participant.now.without(changed, &since)?;
            participant.now = Arc::new(after);
            participant.changes.push(undone);
        }
        Ok(participant)
    };
    let participant = aside(undo).await??;
    stored.loaded = Arc::clone(&participant.now);
    writer.save_values(&mut stored).await?;
    Ok(participant)
}

async fn undo_sheet(writer: &mut Writer<'_>, effect: &Effect) -> Result<Text, RequestError> {
    let too_old = || text!("undo-too-old");
    let mut stored = writer
        .character(effect.who)
        .await?
        .ok_or_else(|| text!("character-gone"))?;
    let name = stored.loaded.name().to_owned();
    let since = writer.effects_since(effect).await?;
    let previous = writer.previous_sheet(effect.who).await?;
    let said = match effect.mutation {
        Mutation::Deleted => {
            admit(&writer.roster(effect.who.user).await?, &name)?;
            stored.is_deleted = false;
            writer.save_sheet(&mut stored, previous.as_ref()).await?;
            text!("undid-deletion")
        }
        // What has been played since would go with them.
        Mutation::Created if since.is_empty() => {
            writer.erase(effect.who).await?;
            text!("undid-import")
        }
        Mutation::Replaced { .. }
            if since
                .iter()
                .all(|later| matches!(later.mutation, Mutation::Values(_))) =>
        {
            let previous = previous.ok_or_else(too_old)?;
            let now = &stored.loaded;
            let values = if stored.revision == effect.revision {
                previous.values
            } else {
                now.character.values_for(&previous.sheet, now.rules)
            };
            stored.loaded = Arc::new(CATALOG.load(Character {
                id: effect.who.id,
                sheet: Arc::new(previous.sheet),
                values,
            }));
            writer.save_sheet(&mut stored, None).await?;
            text!("undid-update")
        }
        _ => return Err(too_old().into()),
    };
    Ok(said.with("name", name))
}
