//! Running an action on characters that are loaded. Nothing here is stored.

use std::sync::{Arc, PoisonError};

use super::dice::SharedDice;
use super::{Caller, Header, Next, Order, Reply, ReplyButton, Request, Stamp, Surroundings};
use crate::action::{ActionContext, Once, Participant, RollCheck};
use crate::answer::character::changes::Report;
use crate::answer::question::Given;
use crate::answer::{Answer, Block, Offer, Refusal, Value};
use crate::character::LoadedCharacter;
use crate::games::CATALOG;
use crate::odds::{Meter, RandomDice, WatchedDice};
use crate::render::Page;
use crate::store::EventId;

/// What is to be done.
#[derive(Clone)]
pub enum Task {
    Order(Order),
    /// The action that a question offered with this stamp. It is asked again, to see that it still does.
    Offer {
        request: Request,
        stamp: Stamp,
        once: Once,
    },
}

impl Task {
    pub(super) fn header(&self) -> &Header {
        match self {
            Self::Order(order) => &order.header,
            Self::Offer { request, .. } => &request.header,
        }
    }

    /// Whether a character acts, or is acted on.
    pub(super) fn has_characters(&self) -> bool {
        let has_others = matches!(self, Self::Order(order) if order.action().is_ok_and(|action| !action.others().is_empty()));
        has_others || self.header().character.is_some()
    }
}

/// An action that was carried out.
pub struct Resolved {
    /// Names it, stored or not.
    pub id: EventId,
    pub answer: Answer,
    pub offers: Vec<Offer<Next>>,
    pub reply: Reply,
    pub participants: Vec<Participant>,
    /// The name of the check that was rolled, if it has one.
    pub(super) rolled_by: String,
    /// Of every die that was thrown.
    pub(super) faces: Vec<i32>,
}

pub(super) enum Resolution {
    Done(Box<Resolved>),
    /// It would roll or cost something else than its button said. This offers it anew.
    Requoted(Reply),
    /// Its question no longer offers it.
    Withdrawn(Request),
}

/// One run of one task.
pub(super) struct Run {
    pub caller: Caller,
    /// Names its result.
    pub id: EventId,
    pub is_private: bool,
    pub presets: Option<Arc<LoadedCharacter>>,
    /// The actor comes first, if there is one.
    pub participants: Vec<Participant>,
    pub dice: Option<SharedDice>,
}

impl Run {
    pub fn resolve(self, task: Task, meter: &Meter) -> Result<Resolution, Refusal> {
        let actor = task.header().character.and(self.participants.first());
        let character = actor.map(|actor| Arc::clone(&actor.now));
        let around = Surroundings {
            settings: self.caller.settings.clone(),
            character,
            presets: self.presets.clone(),
            ..Surroundings::default()
        };
        let who = around.character.as_deref();
        let (order, entry) = match task {
            Task::Order(order)
                if order
                    .header
                    .stamp
                    .is_some_and(|stamp| stamp != order.stamp_now(who, None)) =>
            {
                return self.requote(order, who).map(Resolution::Requoted);
            }
            Task::Order(order) => (order, None),
            Task::Offer { request, stamp, .. } => {
                let answered = request.answer(&around, meter)?;
                let Some(order) = answered.offered(stamp).cloned() else {
                    return Ok(Resolution::Withdrawn(request));
                };
                match answered.typed {
                    // Rolled by its name, it can be rolled again with the dice that it has by then.
                    Some((text, check))
                        if order.kind.tag == RollCheck::KIND.tag
                            && order.values[0] == Given::Check(check.clone()) =>
                    {
                        (Order::new(text, order.header)?, None)
                    }
                    typed => (order, typed.and_then(|(text, _)| text.entry)),
                }
            }
        };
        self.act(&order, entry, &around, meter)
            .map(|resolved| Resolution::Done(Box::new(resolved)))
    }

    fn requote(&self, mut order: Order, who: Option<&LoadedCharacter>) -> Result<Reply, Refusal> {
        let who = who.ok_or_else(|| text!("character-gone"))?;
        let quote = order.action()?.quote(who)?;
        let mut lines = vec![text!("offer-changed")];
        lines.extend(quote.dice.map(|dice| text!("offer-rolls", dice = dice)));
        let mut costs = Vec::new();
        for change in &quote.price {
            // What they can't pay is refused now, and not after another tap.
            costs.push(Value::Code(format!(
                "{}{}",
                who.changed(change)?.1.name,
                &change.to_string()[change.name().len()..]
            )));
        }
        if !costs.is_empty() {
            lines.push(text!("offer-costs", costs = Value::List(costs)));
        }
        order.header.stamp = Some(order.stamp_now(Some(who), None));
        let language = self.caller.language;
        Ok(Reply {
            page: Page {
                body: language.markdown().lines(&lines),
                ..Page::default()
            },
            buttons: vec![ReplyButton::new(
                &Offer::new(text!("button-go-ahead"), Next::Do(order)),
                language,
            )],
            is_private: self.is_private,
            ..Reply::default()
        })
    }

    fn act(
        mut self,
        order: &Order,
        entry: Option<u32>,
        around: &Surroundings,
        meter: &Meter,
    ) -> Result<Resolved, Refusal> {
        let action = order.action()?;
        let mut random = RandomDice::secure();
        let script = self.dice.take();
        let mut scripted = script
            .as_ref()
            .map(|dice| dice.lock().unwrap_or_else(PoisonError::into_inner));
        let mut dice = WatchedDice {
            dice: match &mut scripted {
                Some(dice) => &mut **dice,
                None => &mut random,
            },
            faces: Vec::new(),
        };
        let mut context = ActionContext {
            games: &*CATALOG,
            reader: around.preset_reader(meter),
            remembered: &around.settings.options,
            meter,
            dice: &mut dice,
            actor: order.header.character.map(|id| self.caller.own(id)),
            participants: std::mem::take(&mut self.participants),
            entry,
            name: String::new(),
            heading: &order.header.name,
            other_costs: Vec::new(),
        };
        if let Some(actor) = context.acting() {
            for change in action.quote(&actor)?.price {
                context.change_actor(&change)?;
            }
        }
        let answer = action.resolve(&mut context)?;
        self.participants = context.participants;
        Ok(Resolved {
            rolled_by: context.name,
            faces: dice.faces,
            ..self.report(answer, &order.header, meter)
        })
    }

    /// Says what the participants' changes were and what follows from them, and offers that.
    pub fn report(self, mut answer: Answer, header: &Header, meter: &Meter) -> Resolved {
        let language = self.caller.language;
        let actor = self
            .participants
            .iter()
            .find(|each| Some(each.who) == header.character.map(|id| self.caller.own(id)));
        let mut changes = Vec::new();
        for participant in self
            .participants
            .iter()
            .filter(|each| !each.changes.is_empty())
        {
            let report = Report {
                before: &participant.before,
                after: &participant.now,
                happened: &participant.changes,
            };
            let offers = answer.offers.len();
            let is_actor = actor.is_some_and(|actor| actor.who == participant.who);
            if !is_actor {
                answer.say(text!("changed-for", name = participant.now.name()));
            }
            changes.extend(
                report
                    .add_to(&mut answer, &*CATALOG, meter)
                    .iter()
                    .map(|line| language.markdown().say(line)),
            );
            // The buttons under a reply are the actor's.
            if !is_actor {
                answer.offers.truncate(offers);
            }
        }
        let who = actor.map(|actor| &*actor.now);
        let header = Header {
            origin: self.id,
            ..header.clone()
        };
        let offers = Next::bind(std::mem::take(&mut answer.offers), &header, who, None);
        let reply = Reply {
            name: header.name,
            character: who.map(|who| who.name().to_owned()),
            // A roll can't be asked for again, so none of it is folded away.
            page: Page::new(&answer, language.markdown()),
            tone: answer.tone,
            buttons: offers
                .iter()
                .map(|offer| ReplyButton::new(offer, language))
                .collect(),
            undo: Some(self.id).filter(|_| !changes.is_empty()),
            changes,
            is_private: self.is_private,
            is_notice: false,
            has_dice: answer
                .body
                .iter()
                .any(|block| matches!(block, Block::Dice(_) | Block::Repeats(_)))
                || !answer.rolled.is_empty(),
        };
        Resolved {
            id: self.id,
            answer,
            offers,
            reply,
            participants: self.participants,
            rolled_by: String::new(),
            faces: Vec::new(),
        }
    }
}
