//! Writing the parts of a channel's table that have changed.

use std::sync::Arc;

use super::clock::next_revision;
use super::database::{Parameter, Statement};
use super::json::{encoded, user_list};
use super::sessions::save_session;
use crate::request::{Id, Place, now};
use crate::table::{Fight, Member, Plays, Revision, Table};

fn save_party(place: Place, members: &[Member]) -> sqlx::Result<Vec<Statement>> {
    let mut rows: Vec<[Parameter; 8]> = Vec::new();
    for (slot, member) in (0..).zip(members) {
        let (formula, character, stat_block) = match &member.plays {
            Plays::Character(id) => ("", Some(*id), None),
            Plays::StatBlock(sheet) => ("", None, Some(encoded(sheet)?)),
            Plays::Check(stored) => (stored.as_str(), None, None),
        };
        rows.push([
            place.own().into(),
            place.guild.into(),
            Parameter::Number(Some(slot)),
            member.user.into(),
            member.name.as_str().into(),
            formula.into(),
            character.into(),
            stat_block.into(),
        ]);
    }
    let mut statements =
        vec![Statement::new("DELETE FROM party_members WHERE channel_id = $1").bind(place.own())];
    if !rows.is_empty() {
        let sql = "INSERT INTO party_members (channel_id, guild_id, slot, user_id, name, formula, character_id, stat_block) VALUES {rows}";
        statements.push(Statement::new(sql).with_rows(rows));
    }
    Ok(statements)
}

/// `None` ends it. One that is only prepared has no `active_at`, and never expires.
pub(super) fn save_fight(
    channel: Id,
    guild: Option<Id>,
    fight: Option<&Fight>,
) -> sqlx::Result<Statement> {
    let Some(fight) = fight else {
        return Ok(Statement::new("DELETE FROM fights WHERE channel_id = $1").bind(channel));
    };
    let sql = "INSERT INTO fights (channel_id, guild_id, users, state, user_id, active_at) VALUES ($1, $2, $3, $4, $5, $6)
        ON CONFLICT (channel_id) DO UPDATE SET users = excluded.users, state = excluded.state, user_id = excluded.user_id, active_at = excluded.active_at";
    Ok(Statement::new(sql)
        .bind(channel)
        .bind(guild)
        .bind(user_list(fight.users()))
        .bind(encoded(fight)?)
        .bind(fight.gm)
        .bind(fight.has_started().then(now)))
}

/// A conflict if the table is no longer at the revision that was read.
fn advance(place: Place, read_at: Revision, to: Revision) -> Statement {
    let statement = match read_at {
        0 => Statement::guard("INSERT INTO table_revisions (guild_id, channel_id, revision) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING").bind(place.guild),
        _ => Statement::guard("UPDATE table_revisions SET revision = $3 WHERE channel_id = $2 AND revision = $1").bind(read_at),
    };
    statement.bind(place.own()).bind(to)
}

pub(super) struct TableWrite {
    /// With the revisions that the write leaves.
    pub after: Table,
    pub is_of_party: bool,
}

impl TableWrite {
    /// Adds to `statements`. `None` if nothing has changed.
    pub fn new(
        place: Place,
        before: &Table,
        after: &Table,
        statements: &mut Vec<Statement>,
    ) -> sqlx::Result<Option<Self>> {
        let mut after = after.clone();
        let mut writes = Vec::new();
        if before.party.forum_members != after.party.forum_members {
            let forum = place.parent();
            after.forum_revision = next_revision(before.forum_revision);
            writes.push(advance(forum, before.forum_revision, after.forum_revision));
            writes.extend(save_party(forum, &after.party.forum_members)?);
        }
        if before.party.own != after.party.own {
            writes.extend(save_party(place, &after.party.own)?);
        }
        let is_of_party = !writes.is_empty();
        // A fight is copied when it is changed, so one that is still shared is as it was.
        if before.fight.as_ref().map(Arc::as_ptr) != after.fight.as_ref().map(Arc::as_ptr) {
            writes.push(save_fight(
                place.own(),
                place.guild,
                after.fight.as_deref(),
            )?);
        }
        writes.extend(save_session(place, before.session, after.session));
        if before.open_panels != after.open_panels {
            let ids: Vec<_> = after.open_panels.iter().map(Id::to_string).collect();
            let sql = "UPDATE table_revisions SET open_panels = $2 WHERE channel_id = $1";
            writes.push(Statement::new(sql).bind(place.own()).bind(ids.join(",")));
        }
        if writes.is_empty() {
            return Ok(None);
        }
        after.revision = next_revision(before.revision);
        statements.push(advance(place, before.revision, after.revision));
        statements.append(&mut writes);
        Ok(Some(Self { after, is_of_party }))
    }
}
