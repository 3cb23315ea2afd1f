//! Reversing one change. Each is refused if what has happened since rests on it.

use std::sync::Arc;

use super::fight::take_out;
use super::party::check_size;
use crate::action::CharacterDraft;
use crate::answer::{Refusal, Text};
use crate::character::{Actor, Changed, Character, CharacterRef};
use crate::combat::Side;
use crate::games::CATALOG;
use crate::notation::name_key;
use crate::table::command::UndoCause;
use crate::table::draft::Draft;
use crate::table::event::CharacterWrite;
use crate::table::state::{
    Change, ENEMIES, Fight, FightChange, Fighter, Member, PanelChange, PartyOf, Progress,
    RowBefore, Session, SessionStatus, SheetChange,
};

fn overtaken() -> Refusal {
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
                if self.scene.picked != Some(*after) {
                    return Ok(Some(text!("undid-nothing-picked")));
                }
                self.scene.picked = *before;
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
        self.scene.settle();
        Ok(Some(told))
    }

    /// Someone who has gone, or what went with a fight that is over, has nothing to take back.
    fn reverse_actor(
        &mut self,
        actor: Actor,
        fight: Option<u32>,
        changes: &[Changed],
        later: &[&Change],
    ) -> Result<(), Refusal> {
        let Some(who) = self.scene.sheet(actor).filter(|_| self.scene.keeps(actor)) else {
            return Ok(());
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
        let fight_now = self
            .scene
            .fighter(actor)
            .and(self.scene.fight())
            .map(|fight| fight.id);
        let has_left_fight = fight.is_some() && fight != fight_now;
        let mut undone = CharacterDraft::new(Arc::clone(who));
        for changed in changes.iter().rev() {
            if !(has_left_fight && changed.ends_with_fight()) {
                undone.take_back(changed, &since, self.meter)?;
            }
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
        let since = later
            .iter()
            .filter(|change| change.character() == Some(who));
        let told = match change {
            SheetChange::Deleted => {
                self.admit(now.name())?;
                self.scene.characters.insert(who, Arc::clone(now));
                text!("undid-deletion")
            }
            // What has been played since would go with them.
            SheetChange::Created if since.clone().next().is_none() => {
                self.scene.characters.remove(&who);
                self.writes.insert(who, CharacterWrite::Erase);
                text!("undid-import")
            }
            SheetChange::Replaced { left, .. }
                if since
                    .clone()
                    .all(|change| matches!(change, Change::Actor { .. })) =>
            {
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
                self.scene.characters.insert(who, Arc::clone(&loaded));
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
        let list = self.scene.table.party.list_mut(of);
        if !joined.iter().all(|member| list.contains(member)) {
            return Err(overtaken());
        }
        list.retain(|member| !joined.contains(member));
        let is_back = |(_, gone): &(usize, Member)| {
            let is_same = |member: &Member| member.actor().is_some() || member.name == gone.name;
            list.iter().any(|member| {
                member.user == gone.user && is_same(member) && member.actor() == gone.actor()
            })
        };
        if left.iter().any(is_back) {
            return Err(overtaken());
        }
        for (position, member) in left {
            list.insert(list.len().min(*position), member.clone());
        }
        check_size(list)?;
        Ok(text!("undid-party"))
    }

    fn reverse_fight(
        &mut self,
        id: u32,
        change: &FightChange,
        later: &[&Change],
        cause: UndoCause,
    ) -> Result<Text, Refusal> {
        if let FightChange::Ended(ended) = change {
            if self.scene.fight().is_some() {
                return Err(text!("undo-another-fight").into());
            }
            self.scene.table.fight = Some(Arc::new(Fight::clone(ended)));
            return Ok(text!("undid-fight-end"));
        }
        let user = self.caller.user;
        let fight = self.scene.fight_mut().filter(|fight| fight.id == id);
        let fight = fight.ok_or_else(|| text!("fight-over"))?;
        // A fight that has been taken over is its new GM's to change.
        if fight.gm != user && !matches!(change, FightChange::Turn { .. }) {
            return Err(text!("fight-gm-only").into());
        }
        let has_been_played = later.iter().any(|change| match change {
            Change::Actor { fight, .. } => *fight == Some(id),
            Change::Fight { id: same, .. } => *same == id,
            _ => false,
        });
        match change {
            FightChange::Created if has_been_played => return Err(overtaken()),
            FightChange::Created => self.scene.table.fight = None,
            FightChange::EnemiesAdded(added) => {
                let is_changed = |change: &&Change| matches!(change, Change::Actor { actor, .. } if added.contains(actor));
                if later.iter().any(is_changed) {
                    return Err(overtaken());
                }
                fight
                    .fighters
                    .retain(|fighter| !added.contains(&fighter.actor));
            }
            FightChange::Removed(fighter) if fighter.side() == Side::Enemies => {
                if fight
                    .fighters
                    .iter()
                    .any(|other| name_key(&other.name) == name_key(&fighter.name))
                {
                    return Err(overtaken());
                }
                ENEMIES.check_count(fight.on_side(Side::Enemies).count() + 1)?;
                fight.put(Fighter::clone(fighter));
            }
            FightChange::Removed(fighter) => {
                let absent = fight
                    .absent
                    .iter()
                    .position(|absent| absent.fighter.actor == fighter.actor);
                let back = fight.absent.remove(absent.ok_or_else(overtaken)?).fighter;
                fight.put(back);
            }
            FightChange::BroughtBack(members) => {
                for &member in members {
                    take_out(fight, member);
                }
            }
            FightChange::Turn {
                before,
                after,
                serial,
            } => {
                // A reinforcement notes whose turn is under way, which moves nothing on.
                let now = Progress {
                    under_way: after.under_way,
                    ..fight.progress.clone()
                };
                if now != *after || (before.round == 0 && has_been_played) {
                    return Err(overtaken());
                }
                fight.progress = before.clone();
                if cause == UndoCause::NeverShown && fight.turn_serial == *serial {
                    // The board still shows the turn before, so its buttons are good again.
                    fight.turn_serial -= 1;
                } else {
                    fight.turn_serial += 1;
                }
                fight.news.clear();
                if before.round == 0 {
                    fight.absent.clear();
                }
            }
            FightChange::TakenOver { from } => fight.gm = *from,
            FightChange::Ended(_) => {}
        }
        Ok(text!("undid-in-fight"))
    }

    fn reverse_panel(
        &mut self,
        revision: u32,
        change: &PanelChange,
        cause: UndoCause,
    ) -> Result<Text, Refusal> {
        let panel = Arc::make_mut(
            self.scene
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
            PanelChange::Opened if cause == UndoCause::NeverShown => self.scene.panel = None,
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
                let is_apart = attack.is_none() && *added_rows == 0 && !changed_rows.is_empty();
                if !(is_latest || (is_apart && changed_rows.iter().all(is_untouched))) {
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
            .scene
            .table
            .session
            .filter(|now| now.id == after.id && now.status == after.status);
        let now = now.ok_or_else(overtaken)?;
        let back = match before {
            Some(before) if before.id == now.id => Some(Session {
                status: before.status,
                ..now
            }),
            // Its rolls aren't thrown away.
            _ if now.has_entries => Some(Session {
                status: SessionStatus::Paused,
                ..now
            }),
            earlier => earlier,
        };
        // A pause or an end holds though its reply was lost: nothing is recorded again unless the channel is told.
        if after.status != SessionStatus::Open && cause == UndoCause::NeverShown {
            return Err(overtaken());
        }
        self.scene.table.session = back;
        Ok(match back.map(|session| session.status) {
            Some(SessionStatus::Open) => text!("session-resumed"),
            Some(SessionStatus::Paused) => text!("session-paused"),
            Some(SessionStatus::Ended) | None => text!("undid-session-start"),
        })
    }
}
