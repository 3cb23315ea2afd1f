//! Carrying out an action. Every roll is made here, whether it was typed, pressed, called for or an attack.

use std::sync::Arc;

use crate::action::{ActionContext, CharacterDraft};
use crate::answer::character::changes::Report;
use crate::answer::{Answer, Refusal, Value};
use crate::character::{Actor, Changed, LoadedCharacter};
use crate::games::CATALOG;
use crate::odds::WatchedDice;
use crate::request::{Header, Next, Order};
use crate::table::draft::Draft;
use crate::table::event::{Roll, Rolled, Roller};
use crate::table::response::{Performed, Requote};

/// An action that has been carried out.
pub struct Acted {
    pub performed: Performed,
    /// Whoever did it, as they were before.
    pub by: Option<(Actor, Arc<LoadedCharacter>)>,
    /// The name that its check was rolled by. Empty for a formula.
    pub rolled_by: String,
    /// The id of the entry that it rolled.
    pub entry: Option<u32>,
    pub has_changed_them: bool,
}

impl Acted {
    /// What its check goes by: the name that was typed, or else its entry's. Empty for a formula.
    pub fn name(&self) -> String {
        let entry = self
            .by
            .as_ref()
            .zip(self.entry)
            .and_then(|((_, who), id)| who.entry(id));
        match entry {
            Some(entry) if self.rolled_by.is_empty() => entry.name.clone(),
            _ => self.rolled_by.clone(),
        }
    }
}

impl Draft<'_> {
    /// `None` if the order would still roll and cost what its button said.
    pub(super) fn requote(
        &self,
        actor: Option<Actor>,
        order: &Order,
    ) -> Result<Option<Requote>, Refusal> {
        let actor = actor.filter(|_| order.header.character.is_some());
        let who = actor.map(|actor| self.sheet(actor)).transpose()?;
        let stamp = order.stamp_now(who.as_deref(), None);
        if order.header.stamp.is_none_or(|shown| shown == stamp) {
            return Ok(None);
        }
        let who = who.ok_or_else(|| text!("character-gone"))?;
        let quote = order.action()?.quote(&who)?;
        let mut lines = vec![text!("offer-changed")];
        lines.extend(quote.dice.map(|dice| text!("offer-rolls", dice = dice)));
        let mut costs = Vec::new();
        for change in &quote.price {
            // What they can't pay is refused now, and not after another tap.
            who.changed(change)?;
            costs.extend(who.as_typed(change).map(Value::Code));
        }
        if !costs.is_empty() {
            lines.push(text!("offer-costs", costs = Value::List(costs)));
        }
        let mut order = order.clone();
        order.header.stamp = Some(stamp);
        Ok(Some(Requote { lines, order }))
    }

    /// `roller` is whom a session's log names. Their character acts only if the order is a character's.
    /// `entry` is the one whose costs a roll pays, where the order itself doesn't say.
    pub(super) fn perform(
        &mut self,
        roller: Roller,
        order: &Order,
        entry: Option<u32>,
    ) -> Result<Acted, Refusal> {
        let action = order.action()?;
        let actor = roller.actor.filter(|_| order.header.character.is_some());
        let by = match actor {
            Some(actor) => Some((actor, self.sheet(actor)?)),
            None => None,
        };
        let read_with = self.seen().read_context(actor);
        let mut dice = WatchedDice {
            dice: &mut *self.dice,
            faces: Vec::new(),
        };
        let mut context = ActionContext {
            entry,
            heading: &order.header.name,
            fetched: self.fetched,
            ..ActionContext::new(
                &*CATALOG,
                read_with.preset_reader(self.meter),
                &read_with.settings.options,
                &mut dice,
                by.as_ref().map(|(_, who)| Arc::clone(who)),
            )
        };
        if let Some((_, who)) = &by {
            for change in action.quote(who)?.price {
                context.change_actor(&change)?;
            }
        }
        let mut answer = action.resolve(&mut context)?;
        let ActionContext {
            actor: changed,
            entry,
            name,
            lifted_from_roller,
            fetched,
            remote_faces,
            ..
        } = context;
        // The same as `fetched`, which is borrowed for too short a time.
        self.fetched = &self.fetched[self.fetched.len() - fetched.len()..];
        let faces = [dice.faces, remote_faces].concat();

        let mut changed: Vec<_> = actor.zip(changed).into_iter().collect();
        for (actor, draft) in &changed {
            self.keep(*actor, draft);
        }
        if let Some(roller) = order.header.roller.map(Actor::Character).or(actor) {
            changed.extend(self.lift(roller, lifted_from_roller)?);
        }
        if let (Some((actor, who)), Some(entry)) = (&by, entry) {
            self.note_combo_paid(*actor, who, entry, &answer)?;
        }
        let rolled = take_rolls(&mut answer, &name, &order.header.name);
        let has_checks = !rolled.is_empty();
        for rolled in rolled {
            self.rolls.push(Roll {
                by: roller.clone(),
                rolled,
            });
        }
        let mut performed = self.report(answer, actor, &changed, &order.header.name);
        for offer in &mut performed.offers {
            if let Next::Do(next) = &mut offer.action {
                next.header.roller = order.header.roller;
            }
        }
        if !has_checks && !faces.is_empty() {
            let purpose = performed.answer.title.clone();
            self.rolls.push(Roll {
                by: roller,
                rolled: Rolled::Dice { purpose, faces },
            });
        }
        Ok(Acted {
            performed,
            by,
            rolled_by: name,
            entry,
            has_changed_them: changed.iter().any(|(_, draft)| !draft.changes.is_empty()),
        })
    }

    /// `None` where they have none of these statuses.
    fn lift(
        &mut self,
        actor: Actor,
        statuses: &[&str],
    ) -> Result<Option<(Actor, CharacterDraft)>, Refusal> {
        let who = self.situation.sheet(actor).filter(|_| !statuses.is_empty());
        let changes =
            who.map(|who| who.ending(|status| statuses.contains(&status.stem().as_str())));
        match changes.filter(|changes| !changes.is_empty()) {
            Some(changes) => Ok(Some((actor, self.change(actor, &changes)?))),
            None => Ok(None),
        }
    }

    /// Adds to an answer what happened to each of `changed` and what follows from it. Its buttons are the actor's.
    /// It tells of an enemy's numbers only if the answer is secret.
    pub(super) fn report(
        &self,
        mut answer: Answer,
        actor: Option<Actor>,
        changed: &[(Actor, CharacterDraft)],
        heading: &str,
    ) -> Performed {
        let seen = if answer.is_secret {
            self.seen()
        } else {
            self.seen().to_channel()
        };
        // The actor's own come first, since they have no name over them.
        let (own, others): (Vec<_>, Vec<_>) =
            changed.iter().partition(|(each, _)| actor == Some(*each));
        for (each, draft) in own.into_iter().chain(others) {
            let happened: Vec<Changed> = seen.changes_to(*each, draft);
            if happened.is_empty() {
                continue;
            }
            let offers = answer.offers.len();
            if actor != Some(*each) {
                answer.say(text!("changed-for", name = draft.now.name()));
            }
            // With nothing between before and after, no consequence of a hidden change can be told.
            let before = if seen.knows_sheet_of(*each) {
                &draft.before
            } else {
                &draft.now
            };
            let report = Report {
                before,
                after: &draft.now,
                happened: &happened,
            };
            report.add_to(&mut answer, &*CATALOG, self.meter);
            if actor != Some(*each) {
                answer.offers.truncate(offers);
            }
        }
        let who = actor
            .and_then(|actor| self.situation.sheet(actor))
            .map(Arc::as_ref);
        let header = Header::following(self.caller.event, actor.map(Actor::id), heading);
        Performed {
            offers: Next::bind(std::mem::take(&mut answer.offers), &header, who, None),
            answer,
            heading: header.name,
            character: who.map(|who| who.name().to_owned()),
        }
    }
}

/// The new checks in an answer. One that only raises an earlier roll has none.
fn take_rolls(answer: &mut Answer, rolled_by: &str, heading: &str) -> Vec<Rolled> {
    let (name, comment) = match heading.strip_prefix(rolled_by) {
        _ if rolled_by.is_empty() => (heading, ""),
        Some(comment) => (rolled_by, comment.trim()),
        None => (rolled_by, heading),
    };
    let judged = std::mem::take(&mut answer.judged);
    let rolled = |((check, outcome), judged): (&(_, _), _)| Rolled::Check {
        name: name.to_owned(),
        comment: comment.to_owned(),
        check: Clone::clone(check),
        outcome: Clone::clone(outcome),
        judged,
    };
    answer.rolled.iter().zip(judged).map(rolled).collect()
}
