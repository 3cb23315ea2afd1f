//! Which effects fit an attack as it now stands, and whom each could be for.

use super::{Present, Visible, is_down};
use crate::character::effects::{Effect, Numbers, Scope, Timing};
use crate::character::stats::{GUARD, HP};
use crate::character::{Actor, AttackTraits, Entry};
use crate::combat::{Reaction, ScoredRoll, Side};
use crate::games::CATALOG;
use crate::notation::NamedChecks;
use crate::table::state::{ATTACKER, Fighter, Panel};

/// An effect that its giver can use in an attack.
pub struct Fitting {
    pub effect: Effect,
    /// Empty while its numbers are unknown. For a cover, those who could be covered.
    pub holders: Vec<Present>,
}

impl<'a> Visible<'a> {
    /// A row's roll with an effect added to it. `None` if the effect comes too late for it, or doesn't change it.
    pub(in crate::table) fn amended(
        &self,
        panel: &Panel,
        row: usize,
        effect: &Effect,
    ) -> Option<ScoredRoll> {
        let roll = panel.rows[row].roll.as_ref()?;
        let who = self.situation.sheet(panel.rows[row].actor?)?;
        let entry = who
            .names()
            .called(&roll.name)
            .map(|position| &who.entries()[position]);
        let is_attack = panel.attack.is_some() && row == ATTACKER;
        let is_reached = effect.only.is_empty()
            || effect
                .only
                .iter()
                .any(|only| who.covers(only, &roll.name, entry, is_attack));
        if !is_reached || (is_attack && effect.is_for_a_dodge()) {
            return None;
        }
        let parts = effect.parts();
        let context = self.to_channel().read_context(None);
        let mut check = context
            .reader(self.meter)
            .apply(&roll.check, &parts.on_checks)
            .ok()?;
        if !is_attack {
            check = who.rules.disarmed(check);
        }
        if check == roll.check {
            return (is_attack && parts.traits != AttackTraits::default()).then(|| roll.clone());
        }
        CATALOG.combat_for(&roll.check).amended(roll, check)
    }

    /// A called check's failed roll, with an auto effect that adds to its total.
    pub(in crate::table) fn raised_in_call(
        &self,
        panel: &Panel,
        row: usize,
        effect: &Effect,
    ) -> Option<ScoredRoll> {
        let failed = panel.rows[row].failed_roll()?;
        if effect.terms.timing != Some(Timing::Auto) || !effect.until.is_one_use() {
            return None;
        }
        let raised = self.amended(panel, row, effect)?;
        (raised.total > failed.total).then_some(raised)
    }

    /// Whether an effect on a row's character would change what the attack or the call comes to.
    pub(in crate::table) fn bears_on(&self, panel: &Panel, row: usize, effect: &Effect) -> bool {
        if panel.attack.is_none() {
            return self.raised_in_call(panel, row, effect).is_some();
        }
        let (parts, defence) = (effect.parts(), &panel.rows[row].defence);
        if row == ATTACKER && parts.changes(HP) && parts.hinders() {
            return true;
        }
        if panel.has_dealt_damage() {
            return parts.changes(HP) && !defence.after_damage.is_empty();
        }
        let has_rolled = panel.rows[row].roll.is_some() || defence.fixed_score.is_some();
        (parts.protects() && panel.may_hit(row))
            || (effect.is_for_a_dodge() && panel.is_pending(row))
            || (parts.fails && has_rolled)
            || (parts.changes_rolls() && self.amended(panel, row, effect).is_some())
    }

    /// Whether all that it does is add to a guard that the row has passed up.
    pub(in crate::table) fn is_lost_guard(panel: &Panel, row: usize, effect: &Effect) -> bool {
        let parts = effect.parts();
        let only_guards = parts.changes(GUARD)
            && parts.stats.iter().all(|change| change.stat == GUARD)
            && !parts.changes_rolls()
            && !parts.covers;
        let reaction = panel.rows[row].defence.reaction;
        only_guards
            && effect.until.is_one_use()
            && reaction.is_some_and(|reaction| reaction != Reaction::Guard)
    }

    /// What helps is for the giver's own side, and what hinders for the other.
    pub(in crate::table) fn holders_at(
        &self,
        panel: &Panel,
        effect: &Effect,
        giver: Option<Actor>,
    ) -> Vec<Present> {
        let parts = effect.parts();
        let mut rows: Vec<_> = (0..panel.rows.len()).collect();
        if parts.covers && !panel.has_dealt_damage() {
            let is_busy = |row| {
                row == ATTACKER
                    || panel.is_covering(row)
                    || panel.rows[row].defence.covered_by.is_some()
            };
            let may_cover = giver.is_some_and(|giver| {
                !giver.is_enemy() && !panel.row_of(giver).is_some_and(is_busy)
            });
            rows = if may_cover {
                self.coverable(panel, giver)
            } else {
                Vec::new()
            };
        } else {
            let is_meant = |holder: Actor| match giver {
                Some(giver) if effect.terms.scope == Some(Scope::Own) => holder == giver,
                Some(giver) => (holder.is_enemy() == giver.is_enemy()) != parts.hinders(),
                None => true,
            };
            rows.retain(|&row| {
                panel.rows[row].actor.is_some_and(is_meant) && self.bears_on(panel, row, effect)
            });
        }
        let present = |position: usize| {
            let row = &panel.rows[position];
            Some(Present {
                actor: row.actor.filter(|_| !row.is_gone)?,
                player: row.player,
                name: row.name.clone(),
            })
        };
        rows.into_iter().filter_map(present).collect()
    }

    /// Empty for an enemy, unless the viewer is the GM.
    pub fn effects_at(&self, panel: &Panel, giver: &Fighter) -> Vec<Fitting> {
        let Some(who) = self
            .sheet(giver.actor)
            .filter(|_| panel.attack_roll().is_some() && !panel.is_closed)
        else {
            return Vec::new();
        };
        let own_row = panel.row_of(giver.actor);
        let mut fitting = Vec::new();
        for effect in who.usable_effects() {
            let is_its_step = match effect.terms.timing {
                None | Some(Timing::Auto) => true,
                Some(Timing::Reaction) => own_row.is_some_and(|row| panel.is_pending(row)),
                Some(_) => false,
            };
            if !is_its_step {
                continue;
            }
            let mut holders = self.holders_at(panel, &effect, Some(giver.actor));
            holders.retain(|holder| {
                !panel
                    .row_of(holder.actor)
                    .is_some_and(|row| Self::is_lost_guard(panel, row, &effect))
            });
            // One without numbers may do anything, until the attack is over for its giver.
            let may_fit = effect.adjustment.is_empty()
                && effect.terms.timing.is_some()
                && (effect.terms.scope != Some(Scope::Own)
                    || own_row.is_some()
                    || effect.terms.numbers == Numbers::Unknown)
                && (panel.is_open() || (panel.has_dealt_damage() && is_down(who)));
            if may_fit || !holders.is_empty() {
                fitting.push(Fitting { effect, holders });
            }
        }
        fitting
    }

    /// The attacks that a target makes out of turn.
    pub fn counters_at(&self, panel: &Panel, giver: &Fighter) -> Vec<&'a Entry> {
        let is_target = panel
            .row_of(giver.actor)
            .is_some_and(|row| panel.rows[row].defence.is_target);
        let entries = self
            .sheet(giver.actor)
            .filter(|_| is_target)
            .into_iter()
            .flat_map(|who| who.entries());
        entries
            .filter(|entry| entry.timing == Some(Timing::Auto) && !entry.tiers.is_empty())
            .collect()
    }

    pub fn has_effects_at(&self, panel: &Panel, giver: &Fighter) -> bool {
        !self.counters_at(panel, giver).is_empty() || !self.effects_at(panel, giver).is_empty()
    }

    /// Whether anyone in the party has.
    pub fn has_anyone_effects_at(&self, panel: &Panel) -> bool {
        let mut party = self
            .fighters()
            .iter()
            .filter(|fighter| fighter.side() == Side::Party);
        party.any(|fighter| self.has_effects_at(panel, fighter))
    }
}
