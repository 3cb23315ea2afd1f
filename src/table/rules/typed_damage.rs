//! Typing `ダメージ` presses Damage, for whoever has hit.

use std::sync::Arc;

use crate::answer::{Answer, Refusal, Value};
use crate::character::Actor;
use crate::combat::SaidDamage;
use crate::games::CATALOG;
use crate::notation::{fold, is_of_damage};
use crate::table::draft::Draft;
use crate::table::response::Response;
use crate::table::state::Panel;

impl Draft<'_> {
    /// The row whose damage is due, if it is the roller's, or an enemy's and this is its GM.
    fn row_with_damage_due(&self, panel: &Panel, roller: Option<Actor>) -> Option<usize> {
        let is_theirs = |actor: Actor| {
            Some(actor) == roller || (actor.is_enemy() && self.seen().is_fights_gm())
        };
        (0..panel.rows.len()).find(|&row| {
            panel.rows[row].actor.is_some_and(is_theirs)
                && panel.blow_by(row).is_none()
                && !panel.victims(row).is_empty()
        })
    }

    pub(super) fn newest_with_damage_due(&self, roller: Option<Actor>) -> Option<Arc<Panel>> {
        self.newest_open(|panel| self.row_with_damage_due(panel, roller).is_some())
    }

    /// A palette's line, such as `1D10 拳銃・ダメージ` or its name alone, is all of the amount.
    fn damage_in(&self, text: &str, roller: Option<Actor>) -> Option<SaidDamage> {
        if let Some(said) = SaidDamage::read(text) {
            return Some(said);
        }
        if !is_of_damage(text) && self.damage_check(roller, text).is_none() {
            return None;
        }
        let context = self.seen().read_context(roller);
        let line = context.reader(self.meter).read(text).ok()?;
        (!line.secret && line.repeats == 1).then(|| SaidDamage {
            amount: line.check.to_string(),
            life: None,
        })
    }

    /// `None` unless the text is damage that an attack waits for from this roller.
    pub(super) fn deal_typed_damage(
        &mut self,
        text: &str,
        roller: Option<Actor>,
    ) -> Result<Option<Response>, Refusal> {
        let Some(open) = self.newest_with_damage_due(roller) else {
            return Ok(None);
        };
        let Some(said) = self.damage_in(text, roller) else {
            return Ok(None);
        };
        let rest = said.amount.to_uppercase();
        let Some(by) = self.row_with_damage_due(&open, roller) else {
            return Ok(None);
        };
        let Some(roll) = &open.rows[by].roll else {
            return Ok(None);
        };
        let rules = CATALOG.combat_for(&roll.check);
        let lives = rules.style().life;
        let life = match lives.iter().position(|&life| Some(life) == said.life) {
            Some(position) => position,
            None if lives.len() > 1 => {
                let counters = Value::list(lives.iter().copied());
                let which = text!(
                    "damage-typed-to-which",
                    counters = counters,
                    first = lives[0]
                );
                return Err(which.into());
            }
            None if said.life.is_some() => return Ok(None),
            None => 0,
        };
        let mut amount = None;
        if !rest.is_empty() {
            // Beside the roll's own dice, a formula could be all of the damage or only what is added.
            if rules.damage(roll).own_dice.is_some() {
                return Ok(None);
            }
            let is_modifier = rest.starts_with(|c| "+-".contains(fold(c)));
            let formula = match self.written_damage(&open, by, roll) {
                _ if !is_modifier => rest,
                Some(written) => format!("{written}{rest}"),
                // The sheet may have a line of that name.
                None => text.to_owned(),
            };
            let is_a_check = self.damage_check(open.rows[by].actor, &formula).is_some();
            if !is_a_check && self.read_amount(&open, by, &formula).is_err() {
                return Ok(None);
            }
            amount = Some(vec![formula]);
        }
        let panel = self.turn_to(open);
        let response = self.damage(panel, by, life, amount.as_deref())?;
        let panel = self.situation.panel.as_deref();
        let dealt = panel.and_then(|panel| Some(panel.damage_of(panel.blow_by(by)?)));
        let Some(damage) = dealt else {
            return Ok(Some(response));
        };
        let answer = Answer::about_changes_under(text!("damage-typed", damage = damage));
        let performed = self.report(answer, None, &[], "");
        Ok(Some(Response::result(performed, false)))
    }
}
