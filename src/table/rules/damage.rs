//! An attack's damage: rolling it, and taking it off those who were hit.

use super::rows::RowResult;
use crate::answer::{Answer, Refusal};
use crate::character::stats::{GUARD, REVIVALS};
use crate::character::{Actor, Change};
use crate::combat::{DamageDice, DamagePlan, Protection, Reaction, ScoredRoll};
use crate::games::CATALOG;
use crate::notation::{Check, tidy};
use crate::table::draft::Draft;
use crate::table::event::{Roll, Rolled};
use crate::table::press::{PanelPress, Press};
use crate::table::response::{Delivery, Form, Response};
use crate::table::state::{ATTACKER, Amount, Blow, Faces, Hits, Note, Panel, Wound};
use crate::table::visible::{is_down, life_of};

impl Draft<'_> {
    /// The dice that a stat block gives for the attack that a row rolled.
    pub(super) fn written_damage(
        &self,
        panel: &Panel,
        by: usize,
        roll: &ScoredRoll,
    ) -> Option<String> {
        if by == ATTACKER {
            return panel.attack.as_ref()?.traits.damage.clone();
        }
        let who = self.situation.sheet(panel.rows[by].actor?)?;
        let entry = &who.entries()[who.reader(self.meter).entry_named(&roll.name)?];
        entry.attack.as_ref()?.damage.clone()
    }

    /// `None` unless the text is, or names, a game's own way to roll damage.
    pub(super) fn damage_check(&self, actor: Option<Actor>, text: &str) -> Option<Check> {
        let context = self.seen().read_context(actor);
        let line = context.reader(self.meter).read(text).ok()?;
        (line.check.is_damage() && !line.secret && line.repeats == 1).then_some(line.check)
    }

    fn roll_blow(
        &mut self,
        panel: &Panel,
        by: usize,
        mut plan: DamagePlan,
        mut written: Option<&str>,
    ) -> Result<Blow, Refusal> {
        if let Some(check) = written.and_then(|text| self.damage_check(panel.rows[by].actor, text))
        {
            let check = check.given(&self.situation.settings.library.rows)?;
            plan.own_dice = Some(DamageDice {
                formula: check.to_string(),
                roll: Box::new(move |dice| check.roll(dice)),
            });
            written = None;
        }
        let added = written
            .map(|text| self.read_amount(panel, by, text))
            .transpose()?;
        let mut formula = Vec::new();
        let mut outcome = Default::default();
        if let Some(own) = plan.own_dice {
            outcome = (own.roll)(self.dice);
            formula.push(own.formula);
        }
        formula.extend(written.map(tidy));
        let is_most = by == ATTACKER && plan.deals_most && added.is_some();
        if let Some(added) = added {
            let amount = if is_most {
                added.bounds().high
            } else {
                added.roll(self.dice, &mut outcome.throws)
            };
            outcome.total = outcome.total.saturating_add(amount);
        }
        let blow = Blow {
            by,
            damage: Amount {
                formula: formula.join("+"),
                total: outcome.total,
            },
            faces: Faces::of(&outcome),
            was_rolled: !outcome.throws.is_empty(),
            is_most,
            applied_after: None,
        };
        if blow.was_rolled {
            self.rolls.push(Roll {
                by: self.roller_of(&panel.rows[by]),
                rolled: Rolled::Damage {
                    formula: blow.damage.formula.clone(),
                    dealt: panel.damage_of(&blow),
                    outcome,
                },
            });
        }
        Ok(blow)
    }

    pub(super) fn damage(
        &mut self,
        mut panel: Panel,
        by: usize,
        life: usize,
        answers: Option<&[String]>,
    ) -> Result<Response, Refusal> {
        let victims = panel.victims(by);
        let is_due = !victims.is_empty() && panel.blow_by(by).is_none();
        let (Some(roll), Some(attack), true) = (&panel.rows[by].roll, &panel.attack, is_due) else {
            return Ok(self.refresh());
        };
        let rules = CATALOG.combat_for(&roll.check);
        let mut plan = rules.damage(roll);
        let typed = answers.and_then(<[_]>::first).cloned();
        let written = typed.or_else(|| self.written_damage(&panel, by, roll));
        let undone = attack.blows.iter().find(|blow| blow.by == by);
        let mut blow = match (undone, plan.question.take()) {
            (Some(undone), _) => undone.clone(),
            (None, Some(question)) if written.is_none() => {
                return Ok(Response::Form(Form::new(
                    text!("button-damage-roll"),
                    Press::on(&panel, PanelPress::Damage { by, life }),
                    vec![question.into()],
                )));
            }
            (None, _) => self.roll_blow(&panel, by, plan, written.as_deref())?,
        };
        blow.applied_after = Some(panel.steps.len());

        let damage = panel.damage_of(&blow);
        for row in &mut panel.rows {
            row.follow_ups.clear();
        }
        for row in panel
            .rows
            .iter()
            .filter(|row| row.defence.covered_by.is_some())
        {
            self.end_defences(row.actor)?;
        }
        for hits in victims {
            self.wound(
                &mut panel,
                hits,
                damage,
                rules.style().life.get(life).copied(),
            )?;
        }
        if let Some(attack) = &mut panel.attack {
            attack.blows.retain(|other| other.by != by);
            attack.blows.push(blow);
        }
        Ok(self.show(panel, Delivery::Update))
    }

    /// Those that were for this attack alone.
    fn end_defences(&mut self, actor: Option<Actor>) -> Result<(), Refusal> {
        let who = actor.and_then(|actor| self.situation.sheet(actor));
        if let Some((actor, who)) = actor.zip(who) {
            let spent = who.ending(|effect| effect.until.is_one_use() && effect.only_defends());
            self.change(actor, &spent)?;
        }
        Ok(())
    }

    fn wound(
        &mut self,
        panel: &mut Panel,
        hits: Hits,
        damage: i32,
        life: Option<&str>,
    ) -> Result<(), Refusal> {
        let style = panel
            .attack_roll()
            .map(|attack| CATALOG.combat_for(&attack.check).style());
        let has_several_lives = style.is_some_and(|style| style.life.len() > 1);
        let row = &panel.rows[hits.row];
        let reaction = row.defence.reaction;
        // One who covers counts as guarding, unless they dodged.
        let guards = reaction == Some(Reaction::Guard)
            || (panel.is_covering(hits.row) && reaction != Some(Reaction::Dodge));
        let who = row
            .actor
            .filter(|_| !self.situation.has_left(panel, row))
            .and_then(|actor| self.situation.sheet(actor))
            .map(|who| &**who);
        let protection = Protection {
            guard: who
                .filter(|_| guards)
                .and_then(|who| who.stat(GUARD))
                .unwrap_or(0),
            armor: self.seen().armor(panel, hits.row, who),
            reduction: row.reduction(who),
        };
        let hurt = match row.actor.zip(who) {
            Some((actor, _)) => {
                self.end_defences(Some(actor))?;
                self.hurt(actor, life, protection.loss(damage, hits.count))?
            }
            None => RowResult::default(),
        };
        let row = panel.touch(hits.row);
        row.defence.after_damage.push(Note::Wound(Wound {
            damage,
            protection,
            hits: hits.count,
            life: life.filter(|_| has_several_lives).map(String::from),
            remarks: hurt
                .report
                .verdict
                .into_iter()
                .chain(hurt.report.remarks)
                .collect(),
        }));
        if !hurt.follow_ups.is_empty() {
            row.follow_ups = hurt.follow_ups;
        }
        row.advice = hurt.advice;
        Ok(())
    }

    /// Takes damage off one of a fighter's counters. Of an enemy it says only whether they still stand.
    pub(super) fn hurt(
        &mut self,
        actor: Actor,
        life: Option<&str>,
        loss: i32,
    ) -> Result<RowResult, Refusal> {
        let before = self.sheet(actor)?;
        let life = life
            .filter(|name| before.number(name).is_some())
            .or(life_of(&before).first().copied());
        let mut changes: Vec<_> = life
            .map(|life| Change::add(life, -loss))
            .into_iter()
            .collect();
        let mut result = RowResult::default();
        if !actor.is_enemy() {
            if !changes.is_empty() && loss != 0 {
                let changed = [(actor, self.change(actor, &changes)?)];
                let performed = self.report(Answer::about_changes(), Some(actor), &changed, "");
                result = self.row_result(performed, Some(actor), true);
            }
            return Ok(result);
        }

        changes.push(Change::CountDamage(loss));
        let after = self.change(actor, &changes)?.now;
        let remarks = &mut result.report.remarks;
        remarks.push(text!("enemy-damage-taken", damage = after.damage_taken()));
        if let Some(life) = life.filter(|_| is_down(&after)) {
            if after.number(REVIVALS) > Some(0) {
                self.change(actor, &[Change::add(REVIVALS, -1), Change::add(life, 1)])?;
                remarks.push(text!("enemy-revives"));
            } else {
                remarks.push(text!("enemy-falls"));
            }
        }
        Ok(result)
    }
}
