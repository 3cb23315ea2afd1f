//! Rolling on one of the group's own tables.

use super::{Action, ActionContext};
use crate::answer::random_table::{rolled, table_called};
use crate::answer::{Answer, Refusal};
use crate::notation::random_tables::TableRoll;
use crate::notation::{Cause, REPEATS};
use crate::odds::limits::MODIFIER;
use crate::odds::{Outcome, Remark};

/// The characters that its rows may come to in one reply. Escaped, they may take twice as many.
const ROOM: usize = 2000;

action! {
    tag = "table", once = PerButton;
    /// The table is looked up when it is rolled, so a button rolls it as it is by then.
    pub struct RollTable {
        name: String,
        modifier: i32 = MODIFIER,
        repeats: i32 = REPEATS,
    }
}

impl From<&TableRoll> for RollTable {
    fn from(roll: &TableRoll) -> Self {
        Self {
            name: roll.table.name.clone(),
            modifier: roll.modifier,
            repeats: roll.repeats,
        }
    }
}

impl Action for RollTable {
    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let table = table_called(&self.name, context.reader.tables)?;
        if self.modifier != 0 && !table.takes_a_modifier() {
            return Err(Cause::Named("table-modifier").into());
        }
        let longest = table.rows.iter().map(|row| row.text.chars().count()).max();
        let most = ROOM / longest.unwrap_or(1).max(1);
        if self.repeats as usize > most {
            return Err(text!("table-too-many-repeats", most = most).into());
        }
        let dice = table.expr(context.reader.dialect)?;
        let mut outcomes = Vec::new();
        for _ in 0..self.repeats {
            let mut outcome = Outcome::default();
            outcome.total = dice.roll(context.dice, &mut outcome.throws) + self.modifier;
            outcomes.push(outcome.noting(Remark::modifier(self.modifier)));
        }
        let mut answer = rolled(table, self.modifier, &outcomes);
        answer.offer_again(self.clone());
        Ok(answer)
    }
}
