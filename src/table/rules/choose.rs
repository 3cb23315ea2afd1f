//! A press of one of the rows' choices: finding whose it is, and carrying it out.

use crate::action::RollText;
use crate::answer::{Refusal, Text};
use crate::character::Actor;
use crate::combat::ScoredRoll;
use crate::games::CATALOG;
use crate::table::draft::Draft;
use crate::table::event::Roller;
use crate::table::press::{ChoiceKey, PanelPress, Press};
use crate::table::response::{Delivery, Form, Performed, Picker, Response};
use crate::table::state::Panel;
use crate::table::visible::{Choice, Does};

impl Draft<'_> {
    /// Without `row`, it is for the presser's own, or for the one row that the GM can mean.
    pub fn choose(
        &mut self,
        panel: Panel,
        revision: u32,
        key: ChoiceKey,
        row: Option<usize>,
        answers: Option<&[String]>,
    ) -> Result<Response, Refusal> {
        let seen = self.seen();
        let is_own = |row: &usize| seen.is_viewer(panel.rows[*row].player);
        let is_stale = |row: &usize| panel.rows[*row].changed_at > revision;
        let meant = (0..panel.rows.len()).filter(|&each| row.is_none_or(|row| row == each));
        let (own, others): (Vec<_>, Vec<_>) = meant.partition(is_own);
        if own.iter().any(is_stale) || (row.is_some() && others.iter().any(is_stale)) {
            return Ok(self.refresh());
        }
        let offering = |rows: &[usize]| {
            let mut open: Vec<(usize, Choice)> = Vec::new();
            for &row in rows.iter().filter(|row| !is_stale(row)) {
                let mut choices = seen.choices(&panel, row).into_iter();
                open.extend(
                    choices
                        .find(|choice| choice.key == key)
                        .map(|choice| (row, choice)),
                );
            }
            open
        };

        let mut open = offering(&own);
        if open.is_empty() {
            if matches!(key, ChoiceKey::Roll | ChoiceKey::OtherWay) {
                return self.join_call(panel, key, answers);
            }
            open = offering(&others);
            let is_for_allies = open.iter().all(|(_, choice)| choice.is_for_an_ally());
            if !is_for_allies && !seen.runs(&panel) {
                let is_reaction = matches!(key, ChoiceKey::React { .. });
                return Err(match &open[..] {
                    _ if is_reaction && own.iter().any(|&row| panel.is_pending(row)) => {
                        text!("reaction-not-open")
                    }
                    [(row, _)] => text!("choice-is-anothers", name = panel.rows[*row].shown_name()),
                    _ => text!("choice-not-yours"),
                }
                .into());
            }
        }
        if open.len() > 1 {
            let option = |(row, choice): (usize, Choice)| {
                let label = text!(
                    "choice-for",
                    name = panel.rows[row].shown_name(),
                    label = choice.label
                );
                (
                    label,
                    Press::on(
                        &panel,
                        PanelPress::Choose {
                            choice: key,
                            row: Some(row),
                        },
                    ),
                )
            };
            return Ok(self.ask(Picker {
                prompt: text!("menu-for-whom"),
                options: open.into_iter().map(option).collect(),
            }));
        }
        let Some((row, choice)) = open.pop() else {
            return Ok(self.refresh());
        };
        self.press_choice(panel, row, choice, answers)
    }

    /// One that asks something opens its form first.
    pub(super) fn press_choice(
        &mut self,
        mut panel: Panel,
        row: usize,
        mut choice: Choice,
        answers: Option<&[String]>,
    ) -> Result<Response, Refusal> {
        if let Does::Roll { order, .. } | Does::FollowUp(order) = &mut choice.does {
            *order = order.clone().answered(answers.unwrap_or_default());
            if let Some(asked) = order.asks() {
                let is_new = self
                    .situation
                    .panel
                    .as_ref()
                    .is_none_or(|stored| stored.rows.len() <= row);
                let press = PanelPress::Choose {
                    choice: choice.key,
                    row: Some(row).filter(|_| !is_new),
                };
                return Ok(Response::Form(Form::asking(
                    asked,
                    Press::on(&panel, press),
                )));
            }
        }
        self.do_in_row(&mut panel, row, choice.does, Some(choice.label))?;
        Ok(self.show(panel, Delivery::Update))
    }

    /// Gives what a roll came to, for a reply of its own. `label` is that of the button that was pressed.
    pub(super) fn do_in_row(
        &mut self,
        panel: &mut Panel,
        row: usize,
        does: Does,
        label: Option<Text>,
    ) -> Result<Option<Performed>, Refusal> {
        let order = match does {
            Does::Roll { order, picked } => {
                let performed = self.act_in_row(panel, row, &order)?;
                if let (Some(name), Some(report)) = (picked, panel.rows[row].last_report()) {
                    report.remarks.insert(0, text!("button-name", name = name));
                }
                return Ok(performed);
            }
            Does::FollowUp(order) => {
                panel.rows[row].second_tries += 1;
                let performed = self.act_in_row(panel, row, &order)?;
                let has_rolled = performed
                    .as_ref()
                    .is_some_and(|done| !done.answer.rolled.is_empty());
                let is_opposed =
                    |roll: &ScoredRoll| CATALOG.combat_for(&roll.check).style().is_opposed;
                let is_second_try = has_rolled
                    && panel.attack_roll().is_some_and(is_opposed)
                    && !panel.has_dealt_damage();
                if let Some(report) = panel.rows[row].last_report() {
                    // The panel shows the new roll, and who now wins, in the place of the old.
                    if is_second_try {
                        report.leave_out_the_roll();
                        report.verdict = Some(text!("row-rolled-again"));
                    } else if report.result.is_none() || order.kind.tag == RollText::KIND.tag {
                        report.pressed = label;
                    }
                }
                return Ok(performed);
            }
            Does::React(reacting) => return self.react(panel, row, reacting),
            Does::Help(order) => order,
        };
        let seen = self.seen();
        let ally = seen
            .in_use()
            .filter(|&own| seen.is_in_party(own) && seen.can_pay(&order, own));
        let ally = ally.ok_or_else(|| text!("help-needs-ally"))?;
        let helper = Roller {
            user: self.caller.user,
            actor: Some(ally),
            name: self.sheet(ally)?.name().to_owned(),
        };
        let mut result = self.perform_for_row(
            helper.clone(),
            &order.paid_by(
                Some(ally.id()),
                panel.rows[row].actor.and_then(Actor::character),
            ),
        )?;
        result.report.helper = Some(helper.name);
        self.put_in_row(panel, row, result);
        Ok(None)
    }
}
