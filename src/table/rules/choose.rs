//! A press of one of the rows' choices: finding whose it is, and carrying it out.

use crate::action::RollText;
use crate::answer::Refusal;
use crate::character::Actor;
use crate::table::draft::Draft;
use crate::table::event::Roller;
use crate::table::press::{ChoiceKey, PanelPress, Press};
use crate::table::response::{Delivery, Picker, Response};
use crate::table::state::Panel;
use crate::table::visible::{Choice, Does};

impl Draft<'_> {
    /// Without `row`, it is for the presser's own, or for the one row that the GM can mean.
    pub fn choose(
        &mut self,
        mut panel: Panel,
        revision: u32,
        key: ChoiceKey,
        row: Option<usize>,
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
                return self.join_call(panel, key);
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
        self.take_choice(&mut panel, row, choice)?;
        Ok(self.show(panel, Delivery::Update))
    }

    pub(super) fn take_choice(
        &mut self,
        panel: &mut Panel,
        row: usize,
        choice: Choice,
    ) -> Result<(), Refusal> {
        let order = match choice.does {
            Does::Roll { order, picked } => {
                self.act_in_row(panel, row, &order)?;
                if let (Some(name), Some(report)) = (picked, panel.rows[row].last_report()) {
                    report.remarks.insert(0, text!("button-name", name = name));
                }
                return Ok(());
            }
            Does::FollowUp(order) => {
                self.act_in_row(panel, row, &order)?;
                if let Some(report) = panel.rows[row].last_report()
                    && (report.result.is_none() || order.kind.tag == RollText::KIND.tag)
                {
                    report.pressed = Some(choice.label);
                }
                return Ok(());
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
        Ok(())
    }
}
