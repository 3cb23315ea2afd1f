//! Rolling a check, with what it costs and what it does to the character.

use super::counters::{Purpose, follow};
use super::{Action, ActionContext};
use crate::answer::character::{FinishedRoll, effects};
use crate::answer::{Answer, Block, Refusal, Text, roll};
use crate::character::{Change, Entry, LoadedCharacter};
use crate::notation::{Check, Opposed, REPEATS, Reading};
use crate::odds::{Meter, Outcome, RemarkKind};

action! {
    tag = "roll", once = PerButton;
    /// A check whose dice are known.
    pub struct RollCheck {
        check: Check,
        repeats: i32 = REPEATS,
        /// The entry whose costs it pays, where that is not the one that its question is about.
        entry: Option<u32>,
    }
}

impl RollCheck {
    pub fn once(check: impl Into<Check>) -> Self {
        Self {
            check: check.into(),
            repeats: 1,
            entry: None,
        }
    }
}

impl Action for RollCheck {
    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        context.entry = self.entry.or(context.entry);
        let first = context.acting();
        let next = |context: &ActionContext| {
            Ok(match (&first, context.acting()) {
                (Some(first), Some(now)) => {
                    context
                        .games
                        .characters_of(first)
                        .repeated(&self.check, first, &now)
                }
                _ => self.check.clone(),
            })
        };
        let mut answer = context.roll_each(self.repeats, next)?;
        // An entry's dice may have changed with its cost, and these would be the old ones.
        if context.entry.is_none() {
            answer.offer_again(self.clone());
        }
        Ok(answer)
    }
}

action! {
    tag = "do", once = PerButton;
    /// A text that is read when it is rolled, so that it has the dice that the character has by then.
    pub struct RollText {
        text: String,
        /// The id of the entry that it names. Once that is gone, no near name may stand in for it.
        entry: Option<u32>,
    }
}

impl RollText {
    /// `None` unless the character can roll it now.
    pub fn of_name(name: &str, who: &LoadedCharacter, meter: &Meter) -> Option<Self> {
        let reading = who.reader(meter).read_in_full(name).ok()?;
        Some(Self {
            text: name.to_owned(),
            entry: who.entry_in(&reading).map(|entry| entry.id),
        })
    }

    fn read(&self, context: &ActionContext) -> Result<Reading, Refusal> {
        let who = context.own_character()?;
        if self.entry.is_some_and(|id| who.entry(id).is_none()) {
            return Err(text!("entry-gone").into());
        }
        let reading = context
            .reader
            .with_character(Some(&*who))
            .read_in_full(&self.text)?;
        if who.entry_in(&reading).map(|entry| entry.id) != self.entry {
            return Err(text!("entry-gone").into());
        }
        Ok(reading)
    }
}

impl Action for RollText {
    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        context.entry = self.entry;
        let who = context.own_character()?;
        let reading = self.read(context)?;
        context.name.clone_from(&reading.name);
        context.other_costs = reading
            .paid_too
            .iter()
            .flat_map(|&position| who.entries()[position].costs.clone())
            .collect();
        let mut answer = context.roll_each(reading.line.repeats, |context| {
            Ok(self.read(context)?.line.check)
        })?;
        if !reading.name.is_empty() {
            let entry = self.entry.and_then(|id| who.entry(id));
            let advice = context.games.characters_of(&who);
            advice.explain(&reading.name, entry, &who, context.meter, &mut answer);
        }
        if let Some((check, _)) = answer.rolled.first() {
            let entry = self.entry.and_then(|id| who.entry(id));
            answer.footnotes.extend(effects::counted(&who.effects_on(
                &reading.name,
                entry,
                check,
            )));
        }
        answer.offer_again(self.clone());
        Ok(answer)
    }
}

action! {
    tag = "retry", once = PerRoll;
    /// The second try that the rules give a roll, such as a push. Its costs were paid with the first.
    pub struct Retry {
        check: Check,
    }
}

impl Action for Retry {
    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        context.entry = None;
        context.roll(&self.check)
    }
}

impl ActionContext<'_> {
    /// Pays the entry's costs, rolls, and makes the changes that the result brings.
    pub fn roll(&mut self, check: &Check) -> Result<Answer, Refusal> {
        self.roll_each(1, |_| Ok(check.clone()))
    }

    /// Each repeat is of the check that `next` gives for the state that the last one left.
    fn roll_each(
        &mut self,
        repeats: i32,
        next: impl Fn(&Self) -> Result<Check, Refusal>,
    ) -> Result<Answer, Refusal> {
        let actor = self.acting();
        let entry = match (&actor, self.entry) {
            (Some(who), Some(id)) => Some(who.entry(id).ok_or_else(|| text!("entry-gone"))?),
            _ => None,
        };
        let mut thrown = Vec::new();
        let mut costs = Vec::new();
        for _ in 0..repeats {
            let check = next(self)?.given(self.reader.rows)?;
            let outcome = check.roll(self.dice);
            if let Some(entry) = entry {
                costs.extend(follow(&entry.costs, Purpose::Cost, self)?);
            }
            if actor.is_some() {
                costs.extend(follow(&self.other_costs.clone(), Purpose::Cost, self)?);
            }
            // What may follow one roll isn't offered for several.
            if repeats > 1 {
                self.after_roll(&check, &outcome, entry, &mut Answer::about_changes())?;
            }
            thrown.push((check, outcome));
        }
        let mut answer = roll::answer(thrown.clone(), self.games, self.meter);
        answer.body.extend(costs.into_iter().map(Block::Aside));
        // Where another edition has the same letters, it says which this is.
        if let Some((check, _)) = thrown.first()
            && actor.is_none()
            && check.grammar().name != self.reader.dialect.played.name
            && self
                .games
                .advice(check)
                .is_some_and(|advice| advice.footnote().is_some())
        {
            answer.say_beside_dice(Text::name_of(check.grammar().label()));
        }
        if let [(check, outcome)] = &thrown[..] {
            self.after_roll(check, outcome, entry, &mut answer)?;
        }

        Ok(answer)
    }

    fn after_roll(
        &mut self,
        check: &Check,
        outcome: &Outcome,
        entry: Option<&Entry>,
        answer: &mut Answer,
    ) -> Result<(), Refusal> {
        let Some(who) = self.acting() else {
            return Ok(());
        };
        let name = entry
            .map(|entry| entry.name.as_str())
            .filter(|_| self.name.is_empty())
            .unwrap_or(&self.name);
        let counted = who.effects_on(name, entry, check);
        let mut spent = who.ending(|effect| effect.until.is_one_use() && counted.contains(effect));
        if let Some(entry) =
            entry.filter(|entry| who.in_fight.is_some() && who.uses_left(entry).is_some())
        {
            spent.push(Change::Use(entry.id));
        }
        // What one side's own dice cost it, they cost whoever wins.
        let has_cost = outcome
            .remarks
            .iter()
            .any(|remark| remark.kind == RemarkKind::Warning);
        let own_side = check.downcast::<Opposed>().filter(|_| has_cost);
        let rolled = FinishedRoll {
            check: own_side.map_or(check, Opposed::first),
            outcome,
            entry,
            who: &who,
            name,
            dice: self.dice,
        };
        let changes = self
            .games
            .characters_of(&who)
            .after_roll(rolled, self.meter, answer);
        for change in changes.iter().chain(&spent) {
            self.change_actor(change)?;
        }
        Ok(())
    }
}
