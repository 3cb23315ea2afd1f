//! Reversing a change to the fight itself.

use std::sync::Arc;

use super::fight::take_out;
use super::reverse::overtaken;
use crate::answer::{Refusal, Text};
use crate::combat::Side;
use crate::notation::name_key;
use crate::table::command::UndoCause;
use crate::table::draft::Draft;
use crate::table::state::{Change, ENEMIES, Fight, FightChange, Fighter, Progress};

impl Draft<'_> {
    pub(super) fn reverse_fight(
        &mut self,
        id: u32,
        change: &FightChange,
        later: &[&Change],
        cause: UndoCause,
    ) -> Result<Text, Refusal> {
        if let FightChange::Ended(ended) = change {
            if self.situation.fight().is_some() {
                return Err(text!("undo-another-fight").into());
            }
            self.situation.table.fight = Some(Arc::new(Fight::clone(ended)));
            return Ok(text!("undid-fight-end"));
        }
        let user = self.caller.user;
        let fight = self.situation.fight_mut().filter(|fight| fight.id == id);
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
            FightChange::Created => self.situation.table.fight = None,
            FightChange::EnemiesAdded(added) => {
                let is_changed = |change: &&Change| matches!(change, Change::Actor { actor, .. } if added.contains(actor));
                if later.iter().any(is_changed) {
                    return Err(overtaken());
                }
                fight
                    .fighters
                    .retain(|fighter| !added.contains(&fighter.actor));
                return Ok(text!("undid-enemies-added"));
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
}
