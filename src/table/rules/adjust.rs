//! Adjust: more damage, a reduction, or other targets for an attack.

use super::attack::row_for;
use crate::answer::{Refusal, Value};
use crate::combat::with_roll_put_in;
use crate::games::CATALOG;
use crate::notation::{CHECK_LENGTH, Scanner, fold, is_separator, tidy};
use crate::odds::expression::Expr;
use crate::odds::limits::Limit;
use crate::table::access::Access;
use crate::table::draft::Draft;
use crate::table::press::{PanelPress, Press};
use crate::table::response::{Delivery, Form, Response};
use crate::table::state::{ATTACKER, Amount, Fighter, Panel};
use crate::table::visible::{one_named, several_named};

const ADJUSTMENTS: Limit = Limit::new("adjustments", 0, 20);

fn is_minus(c: char) -> bool {
    fold(c) == '-'
}

impl Draft<'_> {
    /// A number, dice, a sum with the row's own total or margin in it, or the name of a check of the row's that is only dice.
    pub(super) fn read_amount(
        &self,
        panel: &Panel,
        row: usize,
        text: &str,
    ) -> Result<Expr, Refusal> {
        CHECK_LENGTH.check_count(text.chars().count())?;
        let game = panel
            .attack_roll()
            .map(|attack| attack.check.grammar().name);
        let whole = |text: &str| {
            let mut scanner = Scanner::new(text, CATALOG.dialect(game));
            let amount = scanner.sum().ok()?;
            scanner.skip_spaces();
            scanner.peek().is_none().then_some(amount)
        };
        let by_name = || {
            let context = self.seen().read_context(panel.rows[row].actor);
            whole(
                &context
                    .reader(self.meter)
                    .read(text)
                    .ok()?
                    .check
                    .to_string(),
            )
        };
        let of_the_roll = || {
            let total = panel.rows[row].roll.as_ref()?.total;
            whole(&with_roll_put_in(text, total, panel.margin_of(row)))
        };
        let amount = whole(text.trim_end().trim_end_matches('点'))
            .or_else(of_the_roll)
            .or_else(by_name);
        Ok(amount.ok_or_else(|| text!("amount-unread", text = Value::clipped(text, 40)))?)
    }

    fn roll_amount(&mut self, panel: &Panel, row: usize, text: &str) -> Result<Amount, Refusal> {
        let amount = self.read_amount(panel, row, text)?;
        Ok(Amount {
            formula: tidy(text),
            total: amount.roll(self.dice, &mut Vec::new()),
        })
    }

    /// Dice are rolled at once, so that everybody sees what they added.
    pub(super) fn adjust(
        &mut self,
        mut panel: Panel,
        answers: Option<&[String]>,
    ) -> Result<Response, Refusal> {
        let Some([more, less, whose, targets]) = answers else {
            return Ok(Response::Form(Form::new(
                text!("button-adjust"),
                Press::on(&panel, PanelPress::Adjust),
                vec![
                    text!("form-more-damage").into(),
                    text!("form-reduction").into(),
                    text!("form-reduction-for").into(),
                    text!("form-targets").into(),
                ],
            )));
        };
        let fighters = self.seen().started_fight()?.fighters.clone();
        for item in targets
            .split(is_separator)
            .map(str::trim)
            .filter(|item| !item.is_empty())
        {
            self.retarget(&mut panel, &fighters, item)?;
        }
        if !less.trim().is_empty() {
            self.reduce(
                &mut panel,
                &fighters,
                less.trim().trim_start_matches(is_minus),
                whose,
            )?;
        }
        if !more.trim().is_empty() {
            let amount = self.roll_amount(&panel, ATTACKER, more)?;
            if let Some(attack) = &mut panel.attack {
                ADJUSTMENTS.check_count(attack.more_damage.len() + 1)?;
                attack.more_damage.push(amount);
            }
        }
        self.has_adjusted = true;
        Ok(self.show(panel, Delivery::Update))
    }

    /// A name adds a target, and one after a minus drops one.
    fn retarget(
        &mut self,
        panel: &mut Panel,
        fighters: &[Fighter],
        item: &str,
    ) -> Result<(), Refusal> {
        let Some(name) = item.strip_prefix(is_minus) else {
            let added: Vec<_> = several_named(fighters, item)?
                .into_iter()
                .cloned()
                .collect();
            // Aiming an attack that has waited for a target rolls it, and pays for it.
            if panel.attack_roll().is_none() {
                self.require(Access::Row(panel, &panel.rows[ATTACKER]))?;
            }
            return self.aim(panel, &added);
        };
        let dropped = one_named(fighters, name)?;
        if dropped.player.is_some() {
            self.require(Access::Row(panel, &panel.rows[ATTACKER]))?;
        }
        let row = row_for(panel, dropped);
        let defence = &mut panel.touch(row).defence;
        (defence.is_target, defence.covered_by) = (false, None);
        Ok(())
    }

    /// Without names, it protects the caller's own fighter, or else the only one who is hit.
    fn reduce(
        &mut self,
        panel: &mut Panel,
        fighters: &[Fighter],
        text: &str,
        whose: &str,
    ) -> Result<(), Refusal> {
        let takes_damage: Vec<_> = (1..panel.rows.len())
            .filter(|&row| panel.may_hit(row))
            .collect();
        let own = takes_damage
            .iter()
            .find(|&&row| panel.rows[row].player == Some(self.caller.user));
        let rows = match (own, &takes_damage[..]) {
            _ if !whose.trim().is_empty() => {
                let named = several_named(fighters, whose)?.into_iter();
                named.map(|fighter| row_for(panel, fighter)).collect()
            }
            (Some(&row), _) | (None, &[row]) => vec![row],
            (None, _) => return Err(text!("reduction-for-whom").into()),
        };
        let amount = self.roll_amount(panel, rows[0], text)?;
        for row in rows {
            if !takes_damage.contains(&row) {
                return Err(text!("reduction-not-hit", name = panel.rows[row].shown_name()).into());
            }
            let reductions = &mut panel.rows[row].defence.reductions;
            ADJUSTMENTS.check_count(reductions.len() + 1)?;
            reductions.push(amount.clone());
        }
        Ok(())
    }
}
