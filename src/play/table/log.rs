//! What a session keeps of a command at the table.

use super::panel::ATTACKER;
use super::state::{Showing, Table};
use super::view::Placement;
use crate::answer::recap::{LogEntry, LoggedRoll};
use crate::play::log::{joined, logged_move};

impl Table {
    /// Nothing, unless the channel sees it. Of an enemy, only its rolls.
    pub fn log(&self, showing: &Showing) -> Vec<LogEntry> {
        let rows = match showing {
            Showing::Panel {
                panel, placement, ..
            } if !panel.is_secret && *placement != Placement::Private => &panel.rows[..],
            Showing::Board(Placement::Public | Placement::Update) => &[],
            Showing::Result(reply) if !reply.is_private => &[],
            _ => return Vec::new(),
        };
        let gm = self
            .fight
            .as_ref()
            .map_or(self.caller.user, |fight| fight.gm);
        let mut rolls = Vec::new();
        for (position, row) in rows.iter().enumerate() {
            let entry = LogEntry {
                user: row.player.unwrap_or(gm),
                character: row.who,
                name: row.name.clone(),
                is_enemy: row.player.is_none(),
                ..LogEntry::default()
            };
            for mut roll in row.new_rolls.iter().cloned() {
                // Of an enemy's reaction, the table was shown only what it came to.
                if entry.is_enemy && position != ATTACKER {
                    roll = LoggedRoll {
                        name: roll.name,
                        total: roll.total,
                        ..LoggedRoll::default()
                    };
                }
                rolls.push(LogEntry {
                    roll: Some(roll),
                    ..entry.clone()
                });
            }
        }
        let mut moves = Vec::new();
        for each in self.characters.iter().filter(|each| self.is_kept(each.who)) {
            // One whom the fight itself holds is stored under no real user.
            let in_fight = self
                .fight
                .as_ref()
                .and_then(|fight| fight.fighter_of(each.who)?.player);
            if let Some(user) = in_fight.or(Some(each.who.user).filter(|&user| user > 0)) {
                moves.extend(logged_move(each).map(|entry| LogEntry { user, ..entry }));
            }
        }
        joined(rolls, moves)
    }
}
