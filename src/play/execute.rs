//! Lock, load, resolve, and write the state and one event in one transaction.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use super::resolve::{Resolution, Run};
use super::{Caller, Play, Reply, Request, Resolved, Stamp, Task};
use crate::action::{Once, Participant};
use crate::store::{Effect, EventId, EventStatus, Id, Lock, Mutation, RequestError, Writer, aside};

/// What set an action off.
#[derive(Clone, Copy)]
pub enum Trigger {
    /// A command, by an id that is the same if it arrives twice.
    Command(Id),
    /// A button under a message that was made for `owner`.
    Button { owner: Id },
}

pub enum Played {
    Done {
        resolved: Box<Resolved>,
        /// `None` for a roll that changed nothing and may be repeated, which is not stored.
        event: Option<EventId>,
    },
    /// It had been done already, with this result. Another player's secret one is not shown.
    Repeated(Option<Reply>),
    /// Nothing was done, since it would now roll or cost something else. This offers it anew.
    Requoted(Reply),
    /// The same for a button under this question, which is to be answered again.
    Outdated(Request),
}

/// Names what may happen only once.
pub(super) enum IdempotencyKey {
    Command(Id),
    /// Whatever follows one of `owner`'s rolls, whoever presses and on whichever copy of the message.
    AfterRoll {
        owner: Id,
        roll: EventId,
    },
    /// One person's press of one button.
    Press {
        user: Id,
        origin: EventId,
        button: Stamp,
    },
}

impl IdempotencyKey {
    pub const AFTER_ROLL: &str = "after:";

    /// `None` for a roll without any character, which anyone may make as often as they like. A session keeps a typed one once.
    pub fn of(caller: &Caller, trigger: Trigger, task: &Task, is_logged: bool) -> Option<Self> {
        let header = task.header();
        let (once, button) = match task {
            Task::Order(order) => (order.kind.once, Stamp::of(&order.intent())),
            Task::Offer { once, stamp, .. } => (*once, *stamp),
        };
        match (trigger, once) {
            (Trigger::Button { owner }, Once::PerRoll) => Some(Self::AfterRoll {
                owner,
                roll: header.origin,
            }),
            (Trigger::Command(id), _) if is_logged => Some(Self::Command(id)),
            _ if !task.has_characters() => None,
            (Trigger::Button { .. }, Once::PerButton) => Some(Self::Press {
                user: caller.user,
                origin: header.origin,
                button,
            }),
            (Trigger::Command(id), _) => Some(Self::Command(id)),
        }
    }
}

impl fmt::Display for IdempotencyKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Command(id) => write!(out, "command:{id}"),
            Self::AfterRoll { owner, roll } => {
                write!(out, "{}{owner}:{}", Self::AFTER_ROLL, roll.0)
            }
            Self::Press {
                user,
                origin,
                button,
            } => write!(out, "press:{user}:{}:{}", origin.0, button.0),
        }
    }
}

impl Played {
    fn of(resolution: Resolution) -> Self {
        match resolution {
            Resolution::Done(resolved) => Self::Done {
                resolved,
                event: None,
            },
            Resolution::Requoted(reply) => Self::Requoted(reply),
            Resolution::Withdrawn(request) => Self::Outdated(request),
        }
    }
}

impl Play {
    pub async fn execute(
        &self,
        caller: &Caller,
        trigger: Trigger,
        task: Task,
        is_private: bool,
    ) -> Result<Played, RequestError> {
        let has_character = task.has_characters();
        let presets = if has_character {
            self.presets(caller.user).await?
        } else {
            None
        };
        let run = || Run {
            caller: caller.clone(),
            id: EventId::random(),
            is_private,
            presets: presets.clone(),
            participants: Vec::new(),
            dice: self.scripted_dice.clone(),
        };
        let is_logged = !is_private && self.is_in_session(caller).await;
        let key = IdempotencyKey::of(caller, trigger, &task, is_logged);
        if key.is_some() || is_logged {
            match self
                .execute_once(run(), trigger, key, task.clone(), is_logged)
                .await
            {
                // With nothing to charge, a roll goes on while the database is away.
                Err(RequestError::NotSaved) if !has_character => {}
                result => return result,
            }
        }
        let run = run();
        Ok(Played::of(
            self.work(caller, move |meter| run.resolve(task, meter))
                .await??,
        ))
    }

    async fn execute_once(
        &self,
        mut run: Run,
        trigger: Trigger,
        key: Option<IdempotencyKey>,
        task: Task,
        is_logged: bool,
    ) -> Result<Played, RequestError> {
        let caller = run.caller.clone();
        let header = task.header().clone();
        let is_follow_up = matches!(key, Some(IdempotencyKey::AfterRoll { .. }));
        if is_follow_up && header.origin.is_expired() {
            return Err(text!("roll-too-old").into());
        }
        let owner = match trigger {
            Trigger::Button { owner } => owner,
            Trigger::Command(_) => caller.user,
        };
        let mut characters: Vec<_> = header
            .character
            .map(|id| caller.own(id))
            .into_iter()
            .collect();
        if let Task::Order(order) = &task {
            // The actor may be among them, and is loaded once.
            let others: BTreeSet<_> = order
                .action()?
                .others()
                .into_iter()
                .filter(|who| !characters.contains(who))
                .collect();
            characters.extend(others);
        }
        let users = characters.iter().map(|who| who.user).chain([owner]);
        let locks: Vec<_> = users.map(Lock::User).collect();
        let write = async move |mut writer: Writer<'_>| {
            let key = key.map(|key| key.to_string());
            let events = writer.events(key.as_deref(), owner, header.origin).await?;
            if let Some(first) = events
                .iter()
                .find(|event| key.is_some() && event.key == key)
            {
                let reply = Some(Reply::of_event(first))
                    .filter(|reply| first.user == caller.user || !reply.is_private);
                return Ok(Played::Repeated(reply));
            }
            if is_follow_up
                && events
                    .iter()
                    .any(|origin| origin.status == EventStatus::Retracted)
            {
                return Err(text!("roll-taken-back").into());
            }
            let mut stored = Vec::new();
            for who in characters {
                let found = writer
                    .character(who)
                    .await?
                    .filter(|found| !found.is_deleted);
                let found = found.ok_or_else(|| text!("character-gone"))?;
                run.participants.push(Participant::new(
                    who,
                    caller.here(Arc::clone(&found.loaded)),
                ));
                stored.push(found);
            }
            let (id, meter) = (run.id, caller.meter());
            let resolved = match aside(move || run.resolve(task, &meter)).await?? {
                Resolution::Done(resolved) => resolved,
                unchanged => return Ok(Played::of(unchanged)),
            };
            let mut effects = Vec::new();
            for (participant, stored) in resolved.participants.iter().zip(&mut stored) {
                if !participant.changes.is_empty() {
                    stored.loaded = Arc::clone(&participant.now);
                    writer.save_values(stored).await?;
                    effects.push(Effect {
                        who: stored.who,
                        revision: stored.revision,
                        mutation: Mutation::Values(participant.changes.clone()),
                    });
                }
            }
            let log = if is_logged {
                resolved.log(&caller)
            } else {
                Vec::new()
            };
            if effects.is_empty() && log.is_empty() && matches!(trigger, Trigger::Command(_)) {
                return Ok(Played::Done {
                    resolved,
                    event: None,
                });
            }
            writer
                .add_event(
                    resolved.reply.event(&caller, id, key)?,
                    caller.place,
                    &effects,
                )
                .await?;
            writer.log(caller.place, id, log).await?;
            writer.commit().await?;
            Ok(Played::Done {
                resolved,
                event: Some(id),
            })
        };
        self.store.write(&locks, write).await
    }
}
