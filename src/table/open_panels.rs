//! The panels that a typed roll or effect may be meant for. The table lists them, so that no other roll reads any.

use std::sync::Arc;

use super::draft::Draft;
use super::state::{ATTACKER, Panel};

/// In seconds, from a panel's last change.
const TIME_OPEN: i64 = 60 * 60;
/// An effect that comes later than this is more likely meant for another roll.
const TIME_TO_RAISE: i64 = 10 * 60;
const MOST_OPEN: usize = 4;

impl Draft<'_> {
    fn is_still_open(&self, panel: &Panel) -> bool {
        let is_running = panel.attack.is_none() || self.seen().running_attack(panel).is_ok();
        // An effect may yet turn a miss into a hit, until that turn is over.
        let turn = self.situation.fight().map(|fight| fight.turn_serial);
        let is_this_turns = panel
            .attack
            .as_ref()
            .is_some_and(|attack| attack.turn_serial.is_some() && attack.turn_serial == turn);
        let may_yet_hit = is_this_turns && !panel.is_closed && !panel.has_dealt_damage();
        let age = self.caller.time - panel.changed_at;
        let may_yet_pass = panel.has_a_failure_to_raise() && age <= TIME_TO_RAISE;
        // It tells that another attack in this turn is their extra one.
        let may_be_repeated = is_this_turns && !panel.is_closed && self.has_extra_turn(panel);
        let is_wanted = panel.is_open() || may_yet_hit || may_yet_pass || may_be_repeated;
        is_running && is_wanted && age <= TIME_OPEN
    }

    fn has_extra_turn(&self, attack: &Panel) -> bool {
        let attacker = attack.rows[ATTACKER].actor;
        let who = attacker.and_then(|actor| self.situation.sheet(actor));
        let effects = who.iter().flat_map(|who| &who.in_fight);
        let mut effects = effects.flat_map(|state| &state.effects);
        effects.any(|effect| effect.parts().extra > 0)
    }

    pub(super) fn newest_open(&self, is_wanted: impl Fn(&Panel) -> bool) -> Option<Arc<Panel>> {
        let mut newest_first = self.world.open_panels.iter().rev();
        newest_first
            .find(|panel| self.is_still_open(panel) && is_wanted(panel))
            .cloned()
    }

    /// For a command that has loaded them, so that the next has fewer to load.
    pub(super) fn forget_closed_panels(&mut self) {
        let open = self
            .world
            .open_panels
            .iter()
            .filter(|panel| self.is_still_open(panel));
        self.situation.table.open_panels = open.map(|panel| panel.id).collect();
    }

    /// For once the command has left its panel as it will stay.
    pub(super) fn note_whether_open(&mut self, before: Option<&Panel>) {
        let after = self.situation.panel.as_deref();
        let Some(id) = after.or(before).map(|panel| panel.id) else {
            return;
        };
        let is_open = after.is_some_and(|panel| self.is_still_open(panel));
        let open = &mut self.situation.table.open_panels;
        if !is_open {
            open.retain(|&other| other != id);
        } else if !open.contains(&id) {
            open.push(id);
        }
        if open.len() > MOST_OPEN {
            open.remove(0);
        }
    }
}
