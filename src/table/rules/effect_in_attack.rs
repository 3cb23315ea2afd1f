//! What an effect does to the attack that it is used in.

use crate::answer::{Answer, Refusal, Text, Value};
use crate::character::effects::{Effect, Timing};
use crate::character::stats::GUARD;
use crate::character::{Actor, EffectParts};
use crate::combat::{Reaction, ScoredRoll};
use crate::table::draft::Draft;
use crate::table::response::Response;
use crate::table::state::{ATTACKER, Note, Panel, Report};
use crate::table::visible::Visible;

impl Draft<'_> {
    /// The presser's own. The GM, having none, gets the enemies' and then the party's.
    pub fn list_effects_at(&self, panel: &Panel) -> Result<Response, Refusal> {
        let seen = self.seen();
        seen.running_attack(panel)?;
        let mut fighters = seen.own_fighters();
        if seen.runs(panel) {
            fighters = seen
                .fighters()
                .iter()
                .filter(|fighter| seen.controls(fighter))
                .collect();
            fighters
                .sort_by_key(|fighter| (!seen.is_viewer(fighter.player), fighter.player.is_some()));
        }
        fighters.retain(|fighter| seen.has_effects_at(panel, fighter));
        if fighters.is_empty() {
            return Err(text!("effects-none-fit").into());
        }
        let of = fighters.iter().map(|fighter| fighter.actor).collect();
        Ok(Response::Effects {
            of,
            only_to_teach: false,
        })
    }

    /// Why using it now is likely to be a slip.
    pub(super) fn doubt_about(
        &self,
        effect: &Effect,
        holder: Actor,
        attack: Option<&Panel>,
    ) -> Option<Text> {
        let is_held = self.situation.sheet(holder)?.effect(&effect.name).is_some();
        let name = Value::clipped(&effect.name, 30);
        if attack.is_some() && is_held && effect.lasting().is_some() {
            return Some(text!("effect-held-already", name = name));
        }
        let newest = self.newest_open(|panel| panel.is_open() || panel.has_a_failure_to_raise());
        let panel = attack.or(newest.as_deref())?;
        let row = panel
            .row_of(holder)
            .filter(|&row| panel.rows[row].roll.is_some())?;
        let is_for_a_roll = effect.terms.timing == Some(Timing::Auto)
            && effect.until.is_one_use()
            && effect.parts().changes_rolls();
        (is_for_a_roll && !self.seen().bears_on(panel, row, effect))
            .then(|| text!("effect-after-the-roll", name = name))
    }

    /// Changes the holder's roll, and notes the effect in their row. Gives whether that has used it up.
    pub(super) fn put_in_attack(
        &mut self,
        panel: Option<&mut Panel>,
        effect: &Effect,
        holder: Actor,
        giver: Option<Actor>,
        answer: &mut Answer,
    ) -> Result<bool, Refusal> {
        let parts = effect.parts();
        let found = panel.and_then(|panel| Some((panel.row_of(holder)?, panel)));
        let bears = found
            .as_ref()
            .is_some_and(|(row, panel)| self.seen().bears_on(panel, *row, effect));
        let Some((row, panel)) = found.filter(|_| bears) else {
            return if parts.fails {
                Err(text!("effect-needs-a-roll").into())
            } else {
                Ok(false)
            };
        };
        if Visible::is_lost_guard(panel, row, effect) {
            return Err(text!("effect-needs-a-guard", name = panel.rows[row].shown_name()).into());
        }
        let amended = self
            .seen()
            .amended(panel, row, effect)
            .filter(|_| !panel.has_dealt_damage());
        let is_used_up = amended.is_some() && effect.until.is_one_use() && !parts.protects();
        let said = text!(
            "effect-in-row",
            name = Value::clipped(&effect.name, 20),
            adjustment = Value::clipped(
                if effect.is_named() {
                    &effect.adjustment
                } else {
                    ""
                },
                30
            )
        );
        if amended.is_some() || parts.fails {
            answer.say(text!(
                "effect-on-roll",
                name = panel.rows[row].shown_name(),
                adjustment = Value::clipped(&effect.adjustment, 40)
            ));
            change_roll(panel, row, amended, &parts);
        }
        let helper = giver
            .filter(|&giver| giver != holder)
            .and_then(|giver| self.situation.sheet(giver));
        let said = match helper {
            Some(who) => text!(
                "effect-from-ally",
                by = Value::clipped(who.name(), 20),
                effect = said
            ),
            None => said,
        };
        let note = Note::Report(Report {
            verdict: Some(said),
            ..Report::default()
        });
        if panel.has_dealt_damage() {
            panel.touch(row).defence.after_damage.push(note);
        } else {
            // Not `touch`, or their next press would be taken for a second tap.
            panel.rows[row].notes.push(note);
            self.offer_raises(panel);
        }
        Ok(is_used_up)
    }

    /// The cover, the guard or the dodge that an effect is used for.
    pub(super) fn act_on_effect(
        &mut self,
        panel: &mut Panel,
        effect: &Effect,
        giver: Actor,
        covered: Option<Actor>,
        is_own: bool,
        answer: &mut Answer,
    ) -> Result<(), Refusal> {
        if let Some(covered) = covered {
            let row = panel
                .row_of(covered)
                .filter(|row| self.seen().coverable(panel, Some(giver)).contains(row));
            let (row, coverer) = row
                .zip(self.situation.fighter(giver).cloned())
                .ok_or_else(|| text!("cover-nobody"))?;
            self.take_hit_for(panel, &coverer, row)?;
            answer.say(text!(
                "cover-option",
                by = Value::clipped(&coverer.name, 20),
                name = panel.rows[row].shown_name()
            ));
        }
        let Some(row) = panel
            .row_of(giver)
            .filter(|&row| is_own && panel.is_pending(row))
        else {
            return Ok(());
        };
        let parts = effect.parts();
        let reaction = if parts.changes(GUARD) {
            Reaction::Guard
        } else if effect.terms.timing == Some(Timing::Reaction) && !parts.on_checks.is_empty() {
            Reaction::Dodge
        } else {
            return Ok(());
        };
        let reacting = self
            .reactions(panel, row)?
            .into_iter()
            .find(|each| each.reaction == reaction);
        let reacting = reacting.ok_or_else(|| text!("reaction-not-open"))?;
        if let Some(performed) = self.react(panel, row, reacting)? {
            answer.say(performed.answer.title);
        }
        Ok(())
    }
}

fn change_roll(
    panel: &mut Panel,
    position: usize,
    amended: Option<ScoredRoll>,
    parts: &EffectParts,
) {
    let row = panel.touch(position);
    row.roll = amended.or(row.roll.take());
    if parts.fails {
        row.defence.fixed_score = row.defence.fixed_score.and(Some(0));
        if let Some(roll) = &mut row.roll {
            (roll.total, roll.rank) = (0, 0);
        }
    }
    // What anyone was offered was for the totals as they stood.
    for row in &mut panel.rows {
        row.follow_ups.clear();
    }
    let Some(attack) = panel.attack.as_mut().filter(|_| position == ATTACKER) else {
        return;
    };
    attack.traits.add(&parts.traits);
    for target in panel.targets().collect::<Vec<_>>() {
        if parts.traits.allows_no_reaction || (parts.fails && panel.is_pending(target)) {
            let row = panel.touch(target);
            (row.roll, row.defence.fixed_score) = (None, None);
            row.defence.reaction = Some(Reaction::Nothing);
        }
    }
}
