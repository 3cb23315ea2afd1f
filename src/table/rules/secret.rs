//! A secret roll for others. Its changes are held back until the GM applies them, which the channel is shown.

use super::rows::RowResult;
use crate::answer::{Answer, Refusal};
use crate::character::{Actor, Changed};
use crate::request::Order;
use crate::table::draft::Draft;
use crate::table::response::Response;
use crate::table::state::{Panel, Row};

impl Draft<'_> {
    /// What the caller rolls `as` an enemy or their own character is nobody else's business.
    pub(super) fn holds_back(&self, panel: &Panel, row: &Row) -> bool {
        let is_own = panel.is_for_one && row.player.is_none_or(|player| player == self.caller.user);
        panel.is_secret
            && !is_own
            && row
                .actor
                .is_some_and(|actor| self.situation.is_stored(actor))
    }

    fn make_again(&mut self, actor: Option<Actor>, held: &[Changed]) -> Result<(), Refusal> {
        let changes: Vec<_> = held.iter().filter_map(Changed::again).collect();
        match actor {
            Some(actor) if !changes.is_empty() => self.change(actor, &changes).map(drop),
            _ => Ok(()),
        }
    }

    /// Acts on the character as the row's earlier secret rolls would leave them, and then leaves them as they were.
    pub(super) fn perform_held_back(
        &mut self,
        row: &mut Row,
        order: &Order,
    ) -> Result<RowResult, Refusal> {
        let (situation, actors) = (self.situation.clone(), std::mem::take(&mut self.actors));
        self.make_again(row.actor, &row.held)?;
        let result = self.perform_for_row(self.roller_of(row), order)?;
        let changed = std::mem::replace(&mut self.actors, actors);
        row.held = changed
            .into_iter()
            .flat_map(|(_, draft)| draft.changes)
            .collect();
        self.situation = situation;
        Ok(result)
    }

    /// Its reply has the changes alone: neither the check nor its dice.
    pub(super) fn apply(&mut self, mut panel: Panel) -> Result<Response, Refusal> {
        if !panel.holds_changes() {
            return Ok(self.refresh());
        }
        for position in 0..panel.rows.len() {
            if !panel.rows[position].held.is_empty() && !panel.rows[position].is_gone {
                let row = panel.touch(position);
                let (actor, held) = (row.actor, std::mem::take(&mut row.held));
                self.make_again(actor, &held)?;
            }
        }
        self.situation.panel = Some(panel.into());
        let answer = Answer::about_changes_under(text!("secret-applied"));
        Ok(Response::result(
            self.report(answer, None, &self.actors, ""),
            false,
        ))
    }
}
