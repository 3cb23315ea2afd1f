//! An auto effect that is used on a called check which has just failed.

use crate::answer::{Answer, Refusal, Tone, Value, roll};
use crate::character::Actor;
use crate::character::effects::Effect;
use crate::games::CATALOG;
use crate::odds::Outcome;
use crate::table::draft::Draft;
use crate::table::state::Panel;

impl Draft<'_> {
    /// Raises the holder's total. Gives whether it did, which uses the effect up.
    pub(super) fn put_in_call(
        &mut self,
        panel: &mut Panel,
        effect: &Effect,
        holder: Actor,
        reply: &mut Answer,
    ) -> Result<bool, Refusal> {
        let Some(row) = panel.row_of(holder) else {
            return Ok(false);
        };
        let raised = self.seen().raised_in_call(panel, row, effect);
        let (Some(raised), Some(before)) = (raised, &panel.rows[row].roll) else {
            return Ok(false);
        };
        let passes = raised.passes();
        let outcome = Outcome {
            total: raised.total,
            success: Some(passes),
            ..Outcome::default()
        };
        let verdict = text!(
            "raised-title",
            how = Value::clipped(&effect.name, 20),
            before = before.total,
            total = raised.total,
            verdict = roll::verdict(&outcome)
        );
        reply.say(text!(
            "effect-on-called-roll",
            name = panel.rows[row].shown_name(),
            before = before.total,
            total = raised.total,
            verdict = roll::verdict(&outcome)
        ));

        let mut answer = Answer::about_changes_under(verdict);
        answer.tone = if passes { Tone::Good } else { Tone::Bad };
        let changes = CATALOG.combat_for(&raised.check).after_raising(
            &raised,
            panel.rows[row].second_tries,
            &*self.sheet(holder)?,
            self.meter,
            &mut answer,
        )?;
        let changed = [(holder, self.change(holder, &changes)?)];
        let performed = self.report(answer, Some(holder), &changed, &raised.name);
        let result = self.row_result(performed, Some(holder), !changes.is_empty());
        panel.rows[row].roll = Some(raised);
        self.put_in_row(panel, row, result);
        Ok(true)
    }
}
