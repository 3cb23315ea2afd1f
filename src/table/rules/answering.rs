//! Typing is pressing: a roll that a call or an attack waits for fills its row.

use std::sync::Arc;

use crate::answer::{Answer, Block, Refusal};
use crate::character::Actor;
use crate::table::draft::Draft;
use crate::table::press::{ChoiceKey, PanelPress, Press};
use crate::table::response::{Form, Response};
use crate::table::state::{Panel, Row};
use crate::table::visible::Does;

impl Draft<'_> {
    /// `None` unless the newest panel that waits for anyone waits for this roll of this roller's.
    pub(super) fn answer_open_panel(
        &mut self,
        text: &str,
        roller: Option<Actor>,
    ) -> Result<Option<Response>, Refusal> {
        let Some(open) = self.newest_open(Panel::waits_for_anyone) else {
            return Ok(None);
        };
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
                    row: Some(row),
                },
            );
            return Ok(Some(Response::Form(Form::asking(asked, press))));
        }
        let said = match &does {
            Does::React(reacting) => reacting.label.clone(),
            _ => text!("button-roll"),
        };
        let mut panel = self.turn_to(open);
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
