//! Typing is pressing: a roll that a call or an attack waits for fills its row.

use std::sync::Arc;

use crate::answer::{Answer, Block, PARTY, Refusal};
use crate::character::Actor;
use crate::table::draft::Draft;
use crate::table::press::{ChoiceKey, PanelPress, Press};
use crate::table::response::{Form, Response};
use crate::table::state::{Panel, Row};
use crate::table::visible::Does;

impl Draft<'_> {
    /// A call with a row for a member who has joined the party since it was made.
    fn with_row_for_latecomer(&self, panel: &Panel, roller: Option<Actor>) -> Option<Panel> {
        let mut members = self.seen().party().iter();
        let member = members.find(|member| roller.is_some() && member.actor() == roller)?;
        let is_there = |row: &Row| row.actor == roller || row.player == Some(member.user);
        let has_room = PARTY.check_count(panel.rows.len() + 1).is_ok();
        if panel.attack.is_some() || !has_room || panel.rows.iter().any(is_there) {
            return None;
        }
        let mut panel = panel.clone();
        panel.rows.push(Row::of_member(member));
        Some(panel)
    }

    /// `None` unless the newest panel that waits for anyone waits for this roll of this roller's.
    pub(super) fn answer_open_panel(
        &mut self,
        text: &str,
        roller: Option<Actor>,
    ) -> Result<Option<Response>, Refusal> {
        let Some(open) = self.newest_open(Panel::waits_for_anyone) else {
            return Ok(None);
        };
        let stored = Arc::clone(&open);
        let latecomers = self.with_row_for_latecomer(&open, roller);
        let open = latecomers.map_or(open, Arc::new);
        let is_new = |row: usize| row >= stored.rows.len();
        let is_theirs = |row: &Row| match row.actor {
            Some(_) => row.actor == roller && !self.situation.has_left(&open, row),
            None => row.player == Some(self.caller.user),
        };
        let Some(row) =
            (0..open.rows.len()).find(|&row| open.waits_for(row) && is_theirs(&open.rows[row]))
        else {
            return Ok(None);
        };
        let Some(does) = self.seen().typed_answer(&open, row, text.trim())? else {
            return Ok(None);
        };
        if let Does::Roll { order, .. } = &does
            && let Some(asked) = order.asks()
        {
            let press = Press::on(
                &open,
                PanelPress::Choose {
                    choice: ChoiceKey::Roll,
                    row: Some(row).filter(|&row| !is_new(row)),
                },
            );
            return Ok(Some(Response::Form(Form::asking(asked, press))));
        }
        let said = match &does {
            Does::React(reacting) => reacting.label.clone(),
            _ => text!("button-roll"),
        };
        let new_row = is_new(row).then(|| open.rows[row].clone());
        let mut panel = self.turn_to(stored);
        panel.rows.extend(new_row);
        let performed = self.do_in_row(&mut panel, row, does, None)?;
        self.situation.panel = Some(Arc::new(panel));
        let mut performed = performed
            .unwrap_or_else(|| self.report(Answer::about_changes_under(said), roller, &[], ""));
        // What may follow it is pressed on the panel.
        performed.offers.clear();
        performed
            .answer
            .body
            .retain(|block| !matches!(block, Block::Advice(_)));
        Ok(Some(Response::result(performed, false)))
    }
}
