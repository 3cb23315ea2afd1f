//! Typing `妖精の手` or `振り直し` presses that button, under the roll that offers it.

use crate::answer::{Answer, Refusal, Value};
use crate::character::Actor;
use crate::games::CATALOG;
use crate::notation::NamedChecks;
use crate::request::{Header, Order, split_off_names};
use crate::table::command::TypedRoll;
use crate::table::draft::Draft;
use crate::table::press::ChoiceKey;
use crate::table::response::Response;
use crate::table::state::{ATTACKER, Panel};
use crate::table::visible::{Choice, Does};

/// A button that a typed word could mean.
enum Meant {
    InRow(usize, Box<Choice>),
    ForAttacker(ChoiceKey),
}

impl Meant {
    fn row(&self) -> usize {
        match self {
            Self::InRow(row, _) => *row,
            Self::ForAttacker(_) => ATTACKER,
        }
    }
}

impl Draft<'_> {
    fn meant_on(&self, panel: &Panel, word: &str, roller: Actor) -> Vec<Meant> {
        let seen = self.seen();
        let is_it = |order: &Order| order.action().is_ok_and(|action| action.is_meant_by(word));
        let mut meant = Vec::new();
        for (position, row) in panel.rows.iter().enumerate() {
            for choice in seen.choices(panel, position) {
                let is_theirs = match &choice.does {
                    Does::FollowUp(order) => row.actor == Some(roller) && is_it(order),
                    Does::Help(order) => seen.in_use() == Some(roller) && is_it(order),
                    Does::Roll { .. } | Does::React(_) => false,
                };
                if is_theirs {
                    meant.push(Meant::InRow(position, Box::new(choice)));
                }
            }
        }
        if !panel.has_dealt_damage() {
            for assist in seen.assists(panel) {
                let order = Order::new(
                    assist.intent,
                    Header::following(self.caller.event, None, ""),
                );
                if assist.helper.actor == roller && order.is_ok_and(|order| is_it(&order)) {
                    meant.push(Meant::ForAttacker(assist.key));
                }
            }
        }
        meant
    }

    /// `None` unless the text is a word for such a button, with perhaps whose roll it is for.
    pub(super) fn press_typed_follow_up(
        &mut self,
        roll: &TypedRoll,
        roller: Actor,
    ) -> Result<Option<Response>, Refusal> {
        let seen = self.seen();
        let Some(who) = seen.sheet(roller).cloned() else {
            return Ok(None);
        };
        let (word, name) = match split_off_names(&roll.text, &seen.cues(self.caller.user).names) {
            Some((word, name)) => (word, Some(name)),
            None => (roll.text.trim().to_owned(), roll.targets.clone()),
        };
        if !(CATALOG.combat_of(&who).style().is_a_follow_up)(&word) {
            return Ok(None);
        }
        let named = name.map(|name| seen.with_sheet_named(&name)).transpose()?;
        let meant_on = |panel: &Panel| {
            let mut meant = self.meant_on(panel, &word, roller);
            if let Some(named) = &named {
                meant.retain(|each| panel.rows[each.row()].actor == Some(named.actor));
            }
            meant
        };
        let said = Value::clipped(&word, 20);
        let Some(open) = self.newest_open(|panel| !meant_on(panel).is_empty()) else {
            // The sheet may have a line or an effect of that name.
            let has_its_own =
                who.names().called(&word).is_some() || self.gift_typed(roll, roller).is_some();
            return if has_its_own {
                Ok(None)
            } else {
                Err(text!("follow-up-not-offered", word = said).into())
            };
        };
        let Ok([meant]) = <[Meant; 1]>::try_from(meant_on(&open)) else {
            return Err(text!("follow-up-for-whom", word = said).into());
        };

        let (row, panel) = (meant.row(), self.turn_to(open));
        match meant {
            Meant::InRow(row, choice) => self.press_choice(panel, row, *choice, None)?,
            Meant::ForAttacker(key) => self.assist(panel, key)?,
        };
        let mut row = self
            .situation
            .panel
            .as_ref()
            .map(|panel| panel.rows[row].clone());
        let verdict = row
            .as_mut()
            .and_then(|row| row.last_report()?.verdict.clone());
        let answer =
            Answer::about_changes_under(verdict.unwrap_or(text!("button-name", name = said)));
        let mut performed = self.report(answer, Some(roller), &self.actors, "");
        performed.offers.clear();
        Ok(Some(Response::result(performed, false)))
    }
}
