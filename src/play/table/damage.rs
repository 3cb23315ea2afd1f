//! An attack's damage: what is added to it and taken off it, applying it, and taking that back.

use super::attack::row_for;
use super::panel::{ATTACKER, Amount, Blow, Panel, rules_of};
use super::perform::faces;
use super::press::PanelPress;
use super::state::{Showing, Table, fighter_named, fighters_named};
use super::view::{Form, Placement};
use crate::answer::{Refusal, Text, Value};
use crate::character::stats::GUARD;
use crate::combat::{Protection, Reaction, Roll, Verdict};
use crate::games::CATALOG;
use crate::notation::{CHECK_LENGTH, NamedChecks, Scanner, fold, is_separator, tidy};
use crate::odds::expression::Expr;
use crate::odds::limits::Limit;
use crate::play::log::logged_roll;

const ADJUSTMENTS: Limit = Limit::new("adjustments", 0, 20);

pub fn sum(amounts: &[Amount]) -> i32 {
    amounts
        .iter()
        .fold(0, |sum, amount| sum.saturating_add(amount.total))
}

/// The rows that a row's damage goes to, each with how many hits it takes. Empty until everyone has reacted.
pub fn victims(panel: &Panel, by: usize) -> Vec<(usize, i32)> {
    if by != ATTACKER {
        return if panel.verdict(by) == Some(Verdict::Countered) {
            vec![(ATTACKER, 1)]
        } else {
            Vec::new()
        };
    }
    if panel.targets().any(|row| panel.is_pending(row)) {
        return Vec::new();
    }
    (0..panel.rows.len())
        .map(|row| (row, panel.hits_on(row)))
        .filter(|&(_, hits)| hits > 0)
        .collect()
}

/// `53 − armour 3 = 50`
fn worked_out(damage: i32, protection: Protection, hits: i32) -> Text {
    let mut terms = vec![Value::from(damage)];
    if protection.guard != 0 {
        terms.push(text!("loss-guard", amount = protection.guard).into());
    }
    if protection.armor != 0 {
        terms.push(text!("loss-armor", amount = protection.armor).into());
    }
    if hits > 1 {
        terms = vec![text!("loss-times", each = Value::Spaced(terms), hits = hits).into()];
    }
    if protection.reduction != 0 {
        terms.push(text!("loss-reduction", amount = protection.reduction).into());
    }
    let loss = protection.loss(damage, hits);
    if terms.len() == 1 && hits == 1 {
        text!("loss-whole", loss = loss)
    } else {
        text!("loss-worked-out", terms = Value::Spaced(terms), loss = loss)
    }
}

impl Table {
    /// A number, dice, or the name of a check of the row's that is only dice.
    fn read_amount(&self, panel: &Panel, row: usize, text: &str) -> Result<Expr, Refusal> {
        CHECK_LENGTH.check_count(text.chars().count())?;
        let game = panel.rows[ATTACKER]
            .read_roll()
            .map(|attack| attack.check.grammar().name);
        let whole = |text: &str| {
            let mut scanner = Scanner::new(text, CATALOG.dialect(game));
            let amount = scanner.sum().ok()?;
            scanner.skip_spaces();
            scanner.peek().is_none().then_some(amount)
        };
        let by_name = || {
            whole(
                &self
                    .surroundings(panel.rows[row].who)
                    .reader(&self.meter)
                    .read(text)
                    .ok()?
                    .check
                    .to_string(),
            )
        };
        Ok(whole(text)
            .or_else(by_name)
            .ok_or_else(|| text!("amount-unread", text = Value::clipped(text, 40)))?)
    }

    fn roll_amount(&self, panel: &Panel, row: usize, text: &str) -> Result<Amount, Refusal> {
        let amount = self.read_amount(panel, row, text)?;
        Ok(Amount {
            formula: tidy(text),
            total: self.with_dice(|dice| amount.roll(dice, &mut Vec::new())),
        })
    }

    /// The dice that a stat block gives for the attack that a row rolled.
    pub fn written_damage(&self, panel: &Panel, by: usize, roll: &Roll) -> Option<String> {
        if by == ATTACKER {
            return panel.attack.as_ref()?.traits.damage.clone();
        }
        let who = self.character(panel.rows[by].who?)?;
        who.entries()[who.names().called(&roll.name)?]
            .attack
            .as_ref()?
            .damage
            .clone()
    }

    fn roll_blow(
        &self,
        panel: &mut Panel,
        by: usize,
        roll: &Roll,
        written: Option<&str>,
    ) -> Result<Blow, Refusal> {
        let rules = rules_of(&roll.check);
        let added = written
            .map(|text| self.read_amount(panel, by, text))
            .transpose()?;
        let mut outcome = self
            .with_dice(|dice| rules.roll_damage(roll, dice))
            .unwrap_or_default();
        let mut formula: Vec<_> = rules
            .damage_formula(roll)
            .into_iter()
            .chain(written.map(tidy))
            .collect();
        if let Some(added) = added {
            let deals_most = by == ATTACKER && rules.deals_most(roll);
            let amount = if deals_most {
                added.bounds().high
            } else {
                self.with_dice(|dice| added.roll(dice, &mut outcome.throws))
            };
            outcome.total = outcome.total.saturating_add(amount);
            if deals_most {
                formula = vec![
                    panel
                        .language()
                        .plain()
                        .say(&text!("damage-most", dice = formula.concat())),
                ];
            }
        }
        if !outcome.throws.is_empty() {
            let name = panel.language().plain().say(&text!("column-damage"));
            panel.rows[by]
                .new_rolls
                .push(logged_roll(&name, &formula.join("+"), &outcome));
        }
        Ok(Blow {
            by,
            damage: Amount {
                formula: formula.join("+"),
                total: outcome.total,
            },
            faces: faces(&outcome, panel.language()),
            was_rolled: !outcome.throws.is_empty(),
            applied_after: None,
        })
    }

    pub fn damage(
        &mut self,
        mut panel: Panel,
        by: usize,
        life: usize,
        answers: Option<Vec<String>>,
    ) -> Result<Showing, Refusal> {
        self.require_row(&panel, by)?;
        let victims = victims(&panel, by);
        let Some(roll) = panel.rows[by]
            .read_roll()
            .filter(|_| !victims.is_empty() && panel.blow_by(by).is_none())
        else {
            return Ok(Showing::unchanged(panel));
        };
        let rules = rules_of(&roll.check);
        let attack = self.attack_of(&panel)?.clone();
        let written = self
            .written_damage(&panel, by, &roll)
            .or(answers.and_then(|answers| answers.into_iter().next()));
        let mut blow = match (
            attack.blows.iter().find(|blow| blow.by == by),
            rules.missing_damage(&roll),
        ) {
            (Some(undone), _) => undone.clone(),
            (None, Some(question)) if written.is_none() => {
                return Ok(Showing::Form(Form {
                    title: text!("button-damage-roll"),
                    press: panel.press(PanelPress::Damage { by, life }),
                    boxes: vec![question],
                }));
            }
            (None, _) => self.roll_blow(&mut panel, by, &roll, written.as_deref())?,
        };
        blow.applied_after = Some(panel.steps.len());
        let more = if by == ATTACKER {
            sum(&attack.more_damage)
        } else {
            0
        };
        let damage = blow.damage.total.saturating_add(more).max(0);

        for row in &mut panel.rows {
            row.follow_ups.clear();
        }
        for (row, hits) in victims {
            let defence = &panel.rows[row].defence;
            // One who covers counts as guarding, unless they dodged.
            let guards = defence.reaction == Some(Reaction::Guard)
                || (panel.is_covering(row) && defence.reaction != Some(Reaction::Dodge));
            let who = panel.rows[row]
                .who
                .filter(|&who| self.character(who).is_some());
            let guard = who
                .and_then(|who| self.character(who)?.number(GUARD))
                .filter(|_| guards)
                .unwrap_or(0);
            let protection = Protection {
                guard,
                armor: self.armor(&panel, row),
                reduction: sum(&defence.reductions),
            };
            let mut lines = vec![panel.say(&worked_out(damage, protection, hits))];
            if let Some(who) = who {
                let hurt = self.hurt(
                    who,
                    rules.life().get(life).copied(),
                    protection.loss(damage, hits),
                    panel.language(),
                )?;
                lines.extend(hurt.lines);
                panel.rows[row].follow_ups = hurt.follow_ups;
                panel.rows[row].advice = hurt.advice;
            }
            panel.touch(row).defence.wounds.push(lines.join(" · "));
        }
        if let Some(attack) = &mut panel.attack {
            attack.blows.retain(|other| other.by != by);
            attack.blows.push(blow);
        }
        Ok(self.finish(panel, Placement::Update))
    }

    /// Takes back the damage and all that followed it or, before any damage, the whole attack.
    pub fn undo_attack(&mut self, mut panel: Panel) -> Result<Showing, Refusal> {
        let blows = &self.attack_of(&panel)?.blows;
        let first = blows
            .iter()
            .filter(|blow| blow.applied_after.is_some())
            .min_by_key(|blow| blow.applied_after);
        self.require_row(&panel, first.map_or(ATTACKER, |blow| blow.by))?;
        let kept = first.and_then(|blow| blow.applied_after);
        self.to_undo.extend(
            panel
                .steps
                .drain(kept.unwrap_or(0)..)
                .rev()
                .map(|step| step.stored),
        );
        panel.is_closed = kept.is_none();
        for row in 0..panel.rows.len() {
            let row = panel.touch(row);
            row.defence.wounds.clear();
            row.follow_ups.clear();
        }
        if let Some(attack) = &mut panel.attack {
            // A number that was typed may have been mistyped, and is asked for again.
            attack.blows.retain(|blow| blow.was_rolled);
            for blow in &mut attack.blows {
                blow.applied_after = None;
            }
        }
        Ok(Showing::changed(panel, Placement::Update))
    }

    /// Anyone in the fight may. Dice are rolled at once, so that everybody sees what they added.
    pub fn adjust(
        &mut self,
        mut panel: Panel,
        answers: Option<Vec<String>>,
    ) -> Result<Showing, Refusal> {
        let own = self.own_fighters();
        if own.is_empty() && !self.runs(&panel) {
            return Err(text!("fight-not-in").into());
        }
        let Some([more, less, whose, targets]) = answers.as_deref() else {
            let boxes = vec![
                text!("form-more-damage"),
                text!("form-reduction"),
                text!("form-reduction-for"),
                text!("form-targets"),
            ];
            return Ok(Showing::Form(Form {
                title: text!("button-adjust"),
                press: panel.press(PanelPress::Adjust),
                boxes,
            }));
        };
        let fighters = self.started_fight()?.fighters.clone();
        for item in targets
            .split(is_separator)
            .map(str::trim)
            .filter(|item| !item.is_empty())
        {
            let Some(name) = item.strip_prefix(|c| fold(c) == '-') else {
                let added: Vec<_> = fighters_named(&fighters, item)?
                    .into_iter()
                    .cloned()
                    .collect();
                self.aim(&mut panel, &added)?;
                continue;
            };
            let dropped = fighter_named(&fighters, name)?;
            if dropped.player.is_some() {
                self.require_row(&panel, ATTACKER)?;
            }
            let row = row_for(&mut panel, dropped);
            let defence = &mut panel.touch(row).defence;
            (defence.is_target, defence.covered_by) = (false, None);
        }
        if !less.trim().is_empty() {
            let takes_damage: Vec<_> = (1..panel.rows.len())
                .filter(|&row| panel.hits_on(row) > 0 || panel.is_pending(row))
                .collect();
            let is_own = |&&row: &&usize| {
                own.iter()
                    .any(|fighter| panel.rows[row].who == Some(fighter.who))
            };
            let rows = match (takes_damage.iter().find(is_own), &takes_damage[..]) {
                _ if !whose.trim().is_empty() => fighters_named(&fighters, whose)?
                    .into_iter()
                    .map(|fighter| row_for(&mut panel, fighter))
                    .collect(),
                (Some(&row), _) | (None, &[row]) => vec![row],
                (None, _) => return Err(text!("reduction-for-whom").into()),
            };
            let amount = self.roll_amount(
                &panel,
                rows[0],
                less.trim().trim_start_matches(|c| fold(c) == '-'),
            )?;
            for row in rows {
                if !takes_damage.contains(&row) {
                    return Err(
                        text!("reduction-not-hit", name = panel.rows[row].shown_name()).into(),
                    );
                }
                ADJUSTMENTS.check_count(panel.rows[row].defence.reductions.len() + 1)?;
                panel.rows[row].defence.reductions.push(amount.clone());
            }
        }
        if !more.trim().is_empty() {
            let amount = self.roll_amount(&panel, ATTACKER, more)?;
            if let Some(attack) = &mut panel.attack {
                ADJUSTMENTS.check_count(attack.more_damage.len() + 1)?;
                attack.more_damage.push(amount);
            }
        }
        Ok(self.finish(panel, Placement::Update))
    }
}
