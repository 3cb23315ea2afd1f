//! Reversing one change. Each is refused if what has happened since rests on it.

use std::sync::Arc;

use super::party::check_size;
use crate::action::CharacterDraft;
use crate::answer::{Refusal, Text};
use crate::character::{Actor, Changed, Character, CharacterRef};
use crate::games::CATALOG;
use crate::table::command::UndoCause;
use crate::table::draft::Draft;
use crate::table::event::CharacterWrite;
use crate::table::state::{
    Change, Member, PanelChange, PartyOf, RowBefore, Session, SessionStatus, SheetChange,
};

pub(super) fn overtaken() -> Refusal {
    text!("undo-play-went-on").into()
}

impl Draft<'_> {
    /// `later` has the changes that have been made since, and still stand.
    pub(super) fn reverse(
        &mut self,
        change: &Change,
        later: &[&Change],
        cause: UndoCause,
    ) -> Result<Option<Text>, Refusal> {
        let told = match change {
            Change::Actor {
                actor,
                fight,
                changed,
            } => {
                self.reverse_actor(*actor, *fight, changed, later)?;
                return Ok(None);
            }
            Change::Picked { before, after } => {
                if self.situation.picked != Some(*after) {
                    return Ok(Some(text!("undid-nothing-picked")));
                }
                self.situation.picked = *before;
                text!("undid-pick")
            }
            Change::Sheet(who, change) => self.reverse_sheet(*who, change, later)?,
            Change::Party { of, left, joined } => self.reverse_party(*of, left, joined)?,
            Change::Fight { id, change } => self.reverse_fight(*id, change, later, cause)?,
            Change::Panel {
                revision, change, ..
            } => self.reverse_panel(*revision, change, cause)?,
            Change::Session { before, after } => self.reverse_session(*before, *after, cause)?,
        };
        self.situation.sync_with_party();
        Ok(Some(told))
    }

    /// A character who is deleted, or has left the party, has nothing to take back. One who is out of the fight may be brought back, so what they
    /// have there can't be passed over.
    fn reverse_actor(
        &mut self,
        actor: Actor,
        fight: Option<u32>,
        changes: &[Changed],
        later: &[&Change],
    ) -> Result<(), Refusal> {
        let Some(who) = self
            .situation
            .sheet(actor)
            .filter(|_| self.situation.is_stored(actor))
        else {
            return if actor.character().is_some() {
                Ok(())
            } else {
                Err(overtaken())
            };
        };
        let mut since = Vec::new();
        for change in later {
            match change {
                Change::Actor {
                    actor: same,
                    changed,
                    ..
                } if *same == actor => since.extend(changed),
                Change::Sheet(
                    same,
                    SheetChange::Replaced {
                        with_values: true, ..
                    },
                ) if Some(*same) == actor.character() => {
                    return Err(text!("undo-too-old").into());
                }
                _ => {}
            }
        }
        let has_left_fight = fight.is_some() && fight != self.situation.fight_id_of(actor);
        if has_left_fight && changes.iter().any(Changed::ends_with_fight) {
            return Err(overtaken());
        }
        let mut undone = CharacterDraft::new(Arc::clone(who));
        for changed in changes.iter().rev() {
            undone.take_back(changed, &since, self.meter)?;
        }
        self.keep(actor, &undone);
        Ok(())
    }

    fn reverse_sheet(
        &mut self,
        who: CharacterRef,
        change: &SheetChange,
        later: &[&Change],
    ) -> Result<Text, Refusal> {
        let saved = self
            .world
            .characters
            .get(&who)
            .ok_or_else(|| text!("character-gone"))?;
        let now = &saved.loaded;
        let is_theirs = |change: &&&Change| change.character() == Some(who);
        let since: Vec<_> = later.iter().filter(is_theirs).collect();
        let has_same_sheet = since
            .iter()
            .all(|change| matches!(change, Change::Actor { .. }));
        let told = match change {
            SheetChange::Deleted => {
                self.admit(now.name())?;
                self.situation.characters.insert(who, Arc::clone(now));
                text!("undid-deletion")
            }
            // What has been played since would go with them.
            SheetChange::Created if since.is_empty() => {
                self.situation.characters.remove(&who);
                self.writes.insert(who, CharacterWrite::Erase);
                text!("undid-import")
            }
            SheetChange::Replaced { left, .. } if has_same_sheet => {
                let replaced = self
                    .world
                    .replaced
                    .clone()
                    .ok_or_else(|| text!("undo-too-old"))?;
                let state = if now.character.state == *left {
                    replaced.state
                } else {
                    now.character.state_for(&replaced.sheet, now.rules)
                };
                let loaded = Arc::new(CATALOG.load(Character {
                    state,
                    ..Character::new(who.id, replaced.sheet)
                }));
                self.situation.characters.insert(who, Arc::clone(&loaded));
                self.writes.insert(
                    who,
                    CharacterWrite::Sheet {
                        loaded,
                        replaced: None,
                    },
                );
                text!("undid-update")
            }
            SheetChange::Created | SheetChange::Replaced { .. } => {
                return Err(text!("undo-too-old").into());
            }
        };
        Ok(told.with("name", now.name()))
    }

    fn reverse_party(
        &mut self,
        of: PartyOf,
        left: &[(usize, Member)],
        joined: &[Member],
    ) -> Result<Text, Refusal> {
        let list = self.situation.table.party.list_mut(of);
        if !joined.iter().all(|member| list.contains(member)) {
            return Err(overtaken());
        }
        list.retain(|member| !joined.contains(member));
        for (_, gone) in left {
            if list.iter().any(|member| member.is_same_as(gone)) {
                return Err(overtaken());
            }
        }
        for (position, member) in left {
            list.insert(list.len().min(*position), member.clone());
        }
        check_size(list)?;
        Ok(text!("undid-party"))
    }

    fn reverse_panel(
        &mut self,
        revision: u32,
        change: &PanelChange,
        cause: UndoCause,
    ) -> Result<Text, Refusal> {
        let panel = Arc::make_mut(
            self.situation
                .panel
                .as_mut()
                .ok_or_else(|| text!("panel-gone"))?,
        );
        let is_latest = panel.revision == revision;
        panel
            .steps
            .retain(|step| self.undone.iter().all(|(undone, _)| *undone != step.event));
        match change {
            PanelChange::Opened if !is_latest => return Err(overtaken()),
            PanelChange::Opened if cause == UndoCause::NeverShown => self.situation.panel = None,
            PanelChange::Opened => panel.is_closed = true,
            PanelChange::Edited {
                changed_rows,
                row_count,
                added_rows,
                attack,
                was_closed,
            } => {
                // A called check's rows are each their own, so one may go back while others have rolled.
                let is_untouched = |before: &RowBefore| {
                    panel
                        .rows
                        .get(before.position)
                        .is_some_and(|row| row.changed_at == revision)
                };
                let is_of_rows_alone =
                    attack.is_none() && *added_rows == 0 && !changed_rows.is_empty();
                if !(is_latest || (is_of_rows_alone && changed_rows.iter().all(is_untouched))) {
                    return Err(overtaken());
                }
                for RowBefore { position, row } in changed_rows {
                    panel.rows[*position] = row.clone();
                }
                if is_latest {
                    panel.rows.truncate(*row_count);
                    panel.attack = attack.as_deref().cloned();
                    panel.is_closed = *was_closed;
                }
            }
        }
        Ok(text!("undid-command"))
    }

    fn reverse_session(
        &mut self,
        before: Option<Session>,
        after: Session,
        cause: UndoCause,
    ) -> Result<Text, Refusal> {
        let now = self
            .situation
            .table
            .session
            .filter(|now| now.id == after.id && now.status == after.status);
        let now = now.ok_or_else(overtaken)?;
        if after.is_confirmed && before.is_some_and(|before| !before.is_confirmed) {
            self.situation.table.session = Some(Session {
                is_confirmed: false,
                ..now
            });
            return Ok(text!("undid-session-gm"));
        }
        let time = self.caller.time;
        let back = match before {
            Some(before) if before.id == now.id => {
                Some(now.with_status(before.status_at(after.changed_at), time))
            }
            // Its rolls aren't thrown away.
            _ if now.has_entries => Some(now.with_status(SessionStatus::Paused, time)),
            earlier => earlier,
        };
        // A pause or an end holds though its reply was lost: nothing is recorded again unless the channel is told.
        if after.status != SessionStatus::Open && cause == UndoCause::NeverShown {
            return Err(overtaken());
        }
        self.situation.table.session = back;
        Ok(match back.map(|session| session.status) {
            Some(SessionStatus::Open) => text!("session-resumed"),
            Some(SessionStatus::Paused) if before.is_none_or(|before| before.id != after.id) => {
                text!("undid-session-with-rolls")
            }
            Some(SessionStatus::Paused | SessionStatus::Idle) => text!("session-paused"),
            Some(SessionStatus::Ended) | None => text!("undid-session-start"),
        })
    }
}
