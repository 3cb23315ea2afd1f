//! One use of an effect costs once, though it is rolled and then given, or given to one ally after another.

use std::sync::Arc;

use crate::action::{ActionContext, CharacterDraft, Payment, pay_for_effect};
use crate::answer::{Answer, Refusal, Value};
use crate::character::effects::{Effect, Uses};
use crate::character::{Actor, Change, Changed, LoadedCharacter, PaidUse};
use crate::games::CATALOG;
use crate::notation::{core_of, name_key};
use crate::request::EventId;
use crate::table::Command;
use crate::table::draft::Draft;
use crate::table::response::Response;

/// In seconds. After it, to give the same again is another use.
const LONGEST_USE: i64 = 10 * 60;

/// The name of an effect or an attack that a command has used though it had no use left.
fn used_past_its_limit(draft: &CharacterDraft) -> Option<&str> {
    for changed in &draft.changes {
        match changed {
            Changed::EffectUsed {
                by,
                most: Some(count),
            } => {
                let uses = Uses {
                    count: *count,
                    per: by.per,
                };
                if draft.now.uses_left_of(&by.name, uses) < 0 {
                    return Some(&by.name);
                }
            }
            Changed::Uses { entry, by: 1 } => {
                if let Some(entry) = draft.before.entry(*entry)
                    && draft.before.uses_left(entry) == Some(0)
                {
                    return Some(&entry.name);
                }
            }
            _ => {}
        }
    }
    None
}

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

    /// The question to ask in place of what the command has done, if that went past a limit. The table keeps the rules,
    /// so nothing is refused for it.
    pub(in crate::table) fn past_limit(&self, command: &Command) -> Option<Response> {
        let is_private = matches!(command, Command::Roll(roll) if roll.is_private);
        let asking = |line, is_of_enemy: bool| Response::PastLimit {
            line,
            command: Box::new(command.clone()),
            is_secret: is_of_enemy || is_private,
        };
        let known = self
            .actors
            .iter()
            .filter(|(actor, _)| self.seen().knows_sheet_of(*actor));
        for (actor, draft) in known {
            if let Some(name) = used_past_its_limit(draft) {
                return Some(asking(
                    text!("effect-out-of-uses", name = Value::clipped(name, 30)),
                    actor.is_enemy(),
                ));
            }
        }
        Some(asking(self.doubt.clone()?, false))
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
        let payment = match earlier {
            Some(PaidUse { list: None, .. }) => Payment::MadeByRoll,
            Some(_) => Payment::Made,
            None => Payment::Due,
        };
        if let (Some(threshold), Payment::Due) = (effect.terms.threshold, payment)
            && !who.has_reached_threshold(effect)
        {
            self.doubt = Some(text!(
                "effect-below-threshold",
                name = Value::clipped(&effect.name, 30),
                threshold = threshold
            ));
        }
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
