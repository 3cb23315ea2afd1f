//! The rows that a command itself leaves.

use super::database::{Parameter, Statement};
use super::json::{encoded, user_list};
use super::sessions::{hold, log};
use crate::answer::recap::LogEntry;
use crate::character::CharacterRef;
use crate::request::now;
use crate::request::{Caller, Id};
use crate::table::{Change, Event, FightChange, IdempotencyKey, Revision};
use crate::view::Reply;

pub struct NewEvent {
    pub key: IdempotencyKey,
    pub receipt: Reply,
    pub log: Vec<LogEntry>,
}

/// The others whose names or ids an event's changes or its reply may hold.
fn users_in(event: &Event, caller: Id) -> Vec<Id> {
    let mut users = Vec::new();
    let situation = &event.situation;
    for change in &event.changes {
        match change {
            Change::Party { left, joined, .. } => {
                users.extend(
                    left.iter()
                        .map(|(_, member)| member)
                        .chain(joined)
                        .map(|member| member.user),
                );
            }
            Change::Session { before, after } => users.extend(
                before
                    .iter()
                    .chain([after])
                    .filter_map(|session| session.starter),
            ),
            Change::Fight {
                change: FightChange::Ended(fight),
                ..
            } => users.extend(fight.users()),
            Change::Fight {
                change: FightChange::TakenOver { from },
                ..
            } => users.push(*from),
            Change::Fight {
                change: FightChange::Removed(fighter),
                ..
            } => users.extend(fighter.player),
            Change::Fight { .. }
            | Change::Actor { .. }
            | Change::Sheet(..)
            | Change::Picked { .. }
            | Change::Panel { .. } => {}
        }
    }
    users.extend(situation.panel.iter().flat_map(|panel| panel.users()));
    let is_in_fight = |change: &Change| {
        matches!(
            change,
            Change::Fight { .. } | Change::Actor { fight: Some(_), .. }
        )
    };
    if !event.undone.is_empty() || event.changes.iter().any(is_in_fight) {
        users.extend(situation.table.fight.iter().flat_map(|fight| fight.users()));
    }
    let owners = event
        .actors
        .iter()
        .filter_map(|(actor, _)| Some(actor.character()?.user));
    users.extend(owners.filter(|&owner| owner != caller));
    users
}

impl NewEvent {
    /// A conflict if its key is taken. The revisions are those that its commit leaves, by which Undo finds what came later.
    pub(super) fn statements(
        self,
        event: &Event,
        caller: &Caller,
        table_revision: Option<Revision>,
        revision_of: impl Fn(CharacterRef) -> Option<Revision>,
    ) -> sqlx::Result<Vec<Statement>> {
        let is_undo = !event.undone.is_empty();
        let users = users_in(event, caller.user);
        let sql = "INSERT INTO events (user_id, id, idempotency_key, guild_id, channel_id, made_at, status, reply, changes, table_revision, users)
            VALUES ($1, $2, $3, $4, $5, $6, 'standing', $7, $8, $9, $10) ON CONFLICT DO NOTHING";
        let adding = Statement::guard(sql)
            .bind(caller.user)
            .bind(caller.event.0)
            .bind(self.key.to_string())
            .bind(caller.place.guild)
            .bind(caller.place.own())
            .bind(now())
            .bind(encoded(&self.receipt)?)
            .bind((!is_undo).then(|| encoded(&event.changes)).transpose()?)
            .bind(table_revision)
            .bind((!users.is_empty()).then(|| user_list(users)));
        let mut statements = vec![adding];

        let mut rows: Vec<[Parameter; 6]> = Vec::new();
        for change in &event.changes {
            if let Some(who) = change.character() {
                rows.push([
                    caller.user.into(),
                    caller.event.0.into(),
                    who.user.into(),
                    who.id.into(),
                    revision_of(who).into(),
                    encoded(change)?.into(),
                ]);
            }
        }
        if !rows.is_empty() {
            let sql = "INSERT INTO character_changes (user_id, event_id, owner_id, character_id, revision, change) VALUES {rows}";
            statements.push(Statement::new(sql).with_rows(rows));
        }
        if event.has_found_session_idle {
            statements.extend(hold(caller, self.log)?);
        } else {
            statements.extend(log(caller, self.log)?);
        }
        Ok(statements)
    }
}
