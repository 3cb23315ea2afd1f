//! The option `encroachment`, which adds its bonus dice in every question, and never twice.

use crate::answer::{Answer, AskContext, Refusal};
use crate::games::dx::character::counters;
use crate::games::dx::rules::{BonusTable, Check};
use crate::odds::limits::DICE;

#[derive(Clone, Copy)]
pub struct BonusDice {
    /// The encroachment that the player typed.
    typed: Option<i32>,
    table: BonusTable,
    /// The dice that the character's own encroachment gives.
    own: i32,
    /// Whether the check has those already, as one from their sheet does.
    is_in_check: bool,
}

impl BonusDice {
    /// With no character.
    pub fn typed(typed: Option<i32>, table: BonusTable) -> Self {
        Self {
            typed,
            table,
            own: 0,
            is_in_check: false,
        }
    }

    pub fn of(self, context: &AskContext, is_in_check: bool) -> Self {
        let own = counters::of_this_game(context.character).map_or(0, counters::bonus_dice);
        Self {
            own,
            is_in_check,
            ..self
        }
    }

    /// Negative for a sheet's check, asked about at a lower encroachment than the sheet's.
    pub fn added(self) -> i32 {
        let counted = if self.is_in_check { self.own } else { 0 };
        self.typed.map_or(0, |rate| self.table.dice(rate) - counted)
    }

    pub fn add_to(self, check: Check) -> Result<Check, Refusal> {
        let bonus = self.added().max(-check.pool.dice());
        if check.pool.dice() + bonus > DICE.max {
            return Err(text!("dx-too-many-with-bonus", bonus = bonus, max = DICE.max).into());
        }
        Ok(check.with_more_dice(bonus))
    }

    /// Says whether they were counted.
    pub fn tell(self, answer: &mut Answer) {
        if self.typed.is_none() {
            answer.unused_options.push("bonus_table");
        }
        answer.footnotes.push(match self.typed {
            Some(rate) => {
                let counted = text!(
                    "dx-encroachment",
                    rate = rate,
                    bonus = self.table.dice(rate)
                );
                let table = match self.table {
                    BonusTable::Core => text!("dx-table-core"),
                    BonusTable::Ea => text!("dx-table-ea"),
                    BonusTable::Origin => text!("dx-table-origin"),
                };
                if self.table.matters_at(rate) {
                    text!("dx-with-table", counted = counted, table = table)
                } else {
                    counted
                }
            }
            None if self.own == 0 => return,
            None if self.is_in_check => text!("dx-own-bonus", dice = self.own),
            None => text!("dx-own-bonus-left-out", dice = self.own),
        });
    }
}
