//! One use of an effect costs once, though it is rolled and then given, or given to one ally after another.

use std::sync::Arc;

use crate::action::{ActionContext, Payment, pay_for_effect};
use crate::answer::{Answer, Refusal};
use crate::character::effects::Effect;
use crate::character::{Actor, Change, LoadedCharacter, PaidUse};
use crate::games::CATALOG;
use crate::notation::{core_of, name_key};
use crate::request::EventId;
use crate::table::draft::Draft;

/// In seconds. After it, to give the same again is another use.
const LONGEST_USE: i64 = 10 * 60;

impl Draft<'_> {
    fn paid_use(&self, name: &str, list: Option<EventId>) -> PaidUse {
        PaidUse {
            name: name_key(core_of(name)),
            time: self.caller.time,
            list: list.map(|list| list.0),
        }
    }

    /// For an entry that has just been rolled. An attack is never given as a buff.
    pub(super) fn note_combo_paid(
        &mut self,
        actor: Actor,
        who: &LoadedCharacter,
        entry: u32,
        answer: &Answer,
    ) -> Result<(), Refusal> {
        let Some(entry) = who.entry(entry).filter(|entry| !entry.costs.is_empty()) else {
            return Ok(());
        };
        if !answer
            .rolled
            .iter()
            .any(|(check, _)| who.is_attack(&entry.name, Some(entry), check))
        {
            self.change(
                actor,
                &[Change::NotePaid(Some(self.paid_use(&entry.name, None)))],
            )?;
        }
        Ok(())
    }

    /// `list` names the buttons that it is given from, if it is.
    pub(super) fn pay(
        &mut self,
        giver: Actor,
        effect: &mut Effect,
        list: Option<EventId>,
        answer: &mut Answer,
    ) -> Result<(), Refusal> {
        let (who, this_use) = (self.sheet(giver)?, self.paid_use(&effect.name, list));
        let is_this_use = |paid: &&PaidUse| {
            paid.name == this_use.name
                && this_use.time - paid.time < LONGEST_USE
                && (paid.list.is_none() || paid.list == this_use.list)
        };
        let earlier = who.character.state.paid.as_ref().filter(is_this_use);
        let payment = if earlier.is_some() {
            Payment::Made
        } else {
            Payment::Due
        };
        let read_with = self.seen().read_context(Some(giver));
        let reader = read_with.preset_reader(self.meter);
        let mut context = ActionContext::new(
            &*CATALOG,
            reader,
            &read_with.settings.options,
            self.dice,
            Some(Arc::clone(&who)),
        );
        pay_for_effect(effect, payment, &mut context, answer)?;
        if list.is_some() || earlier.is_some() {
            let time = earlier.map_or(this_use.time, |paid| paid.time);
            context.change_actor(&Change::NotePaid(
                list.map(|_| PaidUse { time, ..this_use }),
            ))?;
        }
        if let Some(paid) = context.actor {
            self.keep(giver, &paid);
        }
        Ok(())
    }
}
