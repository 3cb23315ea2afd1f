//! The party and the fight, as a question takes them.

use std::sync::Arc;

use super::viewer::Visible;
use crate::answer::character::{Lineup, PartyMember};
use crate::character::stats::TURNS;
use crate::combat::Side;
use crate::table::state::Member;

impl Visible<'_> {
    /// As they now stand. A character who was deleted has left.
    pub fn party_members(&self) -> Vec<PartyMember> {
        let load = |member: &Member| match member.actor() {
            Some(actor) => self.sheet(actor).cloned().map(PartyMember::Character),
            None => member.line().map(PartyMember::Check),
        };
        self.party().iter().filter_map(load).collect()
    }

    /// `None` for anyone but the fight's GM, and while it has no enemies.
    pub fn lineup(&self) -> Option<Lineup> {
        let fight = self.fight()?;
        let mut lineup = Lineup {
            is_secret: true,
            ..Lineup::default()
        };
        for fighter in &fight.fighters {
            let who = Arc::clone(self.sheet(fighter.actor)?);
            let left = (who.turns() - fight.turns_taken(fighter) as i32).max(0);
            let gone = who.number(TURNS).unwrap_or(1) - left;
            match fighter.side() {
                Side::Party => {
                    lineup.party.push(PartyMember::Character(who));
                    lineup.party_turns_gone.push(gone);
                }
                Side::Enemies => {
                    lineup.enemies.push(who);
                    lineup.enemy_turns_gone.push(gone);
                }
            }
        }
        if !fight.has_started() {
            lineup.party = self.party_members();
        }
        Some(lineup).filter(|lineup| !lineup.enemies.is_empty())
    }
}
