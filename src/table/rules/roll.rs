//! A roll or another action of the caller's own, and what it becomes in a fight.

use std::sync::Arc;

use super::perform::Acted;
use crate::action::{ChangeCounters, RollCheck};
use crate::answer::glance::best_of;
use crate::answer::question::Given;
use crate::answer::{Refusal, Value, clip};
use crate::character::Actor;
use crate::character::effects::Until;
use crate::combat::ScoredRoll;
use crate::games::CATALOG;
use crate::notation::counters::is_counter_line;
use crate::notation::{Alternatives, name_key};
use crate::odds::Meter;
use crate::request::{Header, Order, ReadContext, Request, Stamp};
use crate::table::command::TypedRoll;
use crate::table::draft::Draft;
use crate::table::event::Roller;
use crate::table::press::{Challenge, Gift, GivenEffect, Holders};
use crate::table::response::{ActionResult, Delivery, Performed, Response};
use crate::table::state::{Fighter, Member, Panel, Row};
use crate::table::visible::{means_everyone, one_named, several_named};

/// Whether a text is one public roll of an attack.
fn is_attack(text: &str, context: &ReadContext, meter: &Meter) -> bool {
    let (Some(who), Ok(reading)) = (&context.character, context.reader(meter).read_in_full(text))
    else {
        return false;
    };
    let entry = reading.entry.map(|position| &who.entries()[position]);
    let line = &reading.line;
    !line.secret && line.repeats == 1 && who.is_attack(&reading.name, entry, &line.check)
}

impl Draft<'_> {
    pub fn roll_typed(&mut self, roll: &TypedRoll) -> Result<Response, Refusal> {
        let seen = self.seen();
        let in_use = seen.in_use();
        let context = seen.read_context(in_use);
        if roll.is_said_to_the_table
            && seen.is_tables_gm()
            && !seen.plays()
            && !seen.party().is_empty()
        {
            return self.call(Panel::new(self.caller, &roll.text), roll.is_private);
        }
        let reader = context.reader(self.meter);
        let alternatives = Alternatives::among(&roll.text, &[reader]);
        if let Some(best) = alternatives
            .filter(|_| roll.actor.is_none())
            .and_then(|all| best_of(all, reader))
        {
            return self.roll_typed(&TypedRoll {
                text: best,
                ..roll.clone()
            });
        }
        if let Some(giver) = context.character.as_ref().filter(|_| roll.actor.is_none())
            && let Some(effect) = giver.known_effect(roll.text.trim())
        {
            let gift = Gift {
                origin: None,
                giver: Some(giver.character.id),
                effect: GivenEffect::Known(effect.name.clone()),
                to: Holders::typed(roll.targets.clone()),
            };
            return self.give(&gift, roll.is_private);
        }
        if let Some(names) = &roll.targets
            && let Some(response) = self.roll_no_check_at(roll, names)?
        {
            return Ok(response);
        }
        if !roll.names_fighters() {
            self.refuse_change_that_names_another(&roll.text, &context)?;
        }
        let is_fighting = in_use.is_some_and(|actor| self.situation.fighter(actor).is_some());
        if roll.names_fighters()
            || (is_fighting && !roll.is_private && is_attack(&roll.text, &context, self.meter))
        {
            return self.roll_in_fight(roll);
        }
        let (order, is_secret) = Order::typed(&roll.text, &context, self.meter)?;
        self.carry_out_own(&order, None, is_secret || roll.is_private)
    }

    /// `:HP-3 Ren` would hurt its writer, with Ren's name as its comment.
    fn refuse_change_that_names_another(
        &self,
        text: &str,
        context: &ReadContext,
    ) -> Result<(), Refusal> {
        let Some(Ok(line)) =
            is_counter_line(text).then(|| context.reader(self.meter).read_counters(text))
        else {
            return Ok(());
        };
        let mut others = self
            .seen()
            .party()
            .iter()
            .filter(|member| member.user != self.caller.user);
        match others.find(|member| name_key(&member.name) == name_key(&line.comment)) {
            Some(member) if !text.contains(['#', '＃']) => {
                Err(text!("change-names-another", name = member.name.as_str()).into())
            }
            _ => Ok(()),
        }
    }

    /// `None` for a check, whose target makes it an attack.
    fn roll_no_check_at(
        &mut self,
        roll: &TypedRoll,
        names: &str,
    ) -> Result<Option<Response>, Refusal> {
        let seen = self.seen();
        let roller = match &roll.actor {
            Some(name) => Some(one_named(seen.fighters(), name)?.actor),
            None => seen.in_use(),
        };
        if is_counter_line(&roll.text) {
            let targets = seen.present_named(names)?;
            return self.change_targets(roll, roller, &targets).map(Some);
        }
        let typed = Order::typed(&roll.text, &seen.read_context(roller), self.meter);
        if !typed.is_ok_and(|(order, _)| order.kind.tag == ChangeCounters::KIND.tag) {
            return Ok(None);
        }
        let targets = seen.present_named(names)?;
        let mut response = self.roll_typed(&TypedRoll {
            targets: None,
            ..roll.clone()
        })?;
        self.note_targets(&mut response, &targets);
        Ok(Some(response))
    }

    /// With a target, for another fighter, or of an attack.
    fn roll_in_fight(&mut self, roll: &TypedRoll) -> Result<Response, Refusal> {
        let seen = self.seen();
        let fight = seen.started_fight()?;
        let fighter = match &roll.actor {
            Some(name) => one_named(&fight.fighters, name)?,
            None => seen
                .in_use()
                .and_then(|actor| fight.fighter_of(actor))
                .ok_or_else(|| text!("fight-not-in"))?,
        };
        let fighter = fighter.clone();
        let context = seen.read_context(Some(fighter.actor));
        let typed = Order::typed(&roll.text, &context, self.meter);
        if let Some(change) = roll.text.trim().strip_prefix([':', '：']) {
            return match typed {
                Ok((order, _)) if !fighter.actor.is_enemy() => {
                    self.roll_for(&fighter, &roll.text, &order, roll.is_private)
                }
                // An enemy's numbers are for the GM's eyes, and a status is no counter.
                _ => self.correct(&[fighter.actor], &change.replace([':', '：'], " ")),
            };
        }
        let (order, is_secret) = typed?;
        let is_private = roll.is_private || is_secret;
        if roll.targets.is_none() && (is_private || !is_attack(&roll.text, &context, self.meter)) {
            return self.roll_for(&fighter, &roll.text, &order, is_private);
        }
        if is_private {
            return Err(text!("attack-not-secret").into());
        }
        let targets = match &roll.targets {
            Some(text) if means_everyone(text) => seen.opponents(fighter.side()),
            Some(text) => several_named(&fight.fighters, text)?,
            None => self.only_opponent(&fighter),
        };
        let targets: Vec<_> = targets.into_iter().cloned().collect();
        let response = self.attack(&fighter, &roll.text, &targets)?;
        if !is_attack(&roll.text, &context, self.meter) && !fighter.actor.is_enemy() {
            self.note_buffs_left_out(&context);
        }
        Ok(response)
    }

    /// For a check that only its target has made an attack.
    fn note_buffs_left_out(&mut self, context: &ReadContext) {
        let effects = context.character.iter().flat_map(|who| who.effects());
        let names: Vec<_> = effects
            .filter(|effect| effect.until == Until::Attack)
            .map(|effect| Value::clipped(&effect.name, 20))
            .collect();
        let panel = self.situation.panel.as_mut().map(Arc::make_mut);
        if let Some(attack) = panel
            .and_then(|panel| panel.attack.as_mut())
            .filter(|_| !names.is_empty())
        {
            attack
                .footnotes
                .push(text!("buffs-left-out", names = Value::List(names)));
        }
    }

    /// Empty where there is a choice.
    pub(super) fn only_opponent(&self, fighter: &Fighter) -> Vec<&Fighter> {
        let opponents = self.seen().opponents(fighter.side());
        if opponents.len() == 1 {
            opponents
        } else {
            Vec::new()
        }
    }

    /// In a panel of one row, where whoever controls the fighter can press what follows.
    pub(super) fn roll_for(
        &mut self,
        fighter: &Fighter,
        text: &str,
        order: &Order,
        is_private: bool,
    ) -> Result<Response, Refusal> {
        let mut panel = Panel {
            is_secret: is_private,
            is_for_one: true,
            rows: vec![Row::of_fighter(fighter)],
            ..Panel::new(self.caller, text)
        };
        self.act_in_row(&mut panel, 0, order)?;
        Ok(self.show(panel, Delivery::new(is_private)))
    }

    fn own_actor(&self, header: &Header) -> Option<Actor> {
        header
            .character
            .map(|id| Actor::Character(self.caller.own(id)))
    }

    pub fn do_order(&mut self, order: &Order, is_private: bool) -> Result<Response, Refusal> {
        match self.requote(self.own_actor(&order.header), order)? {
            Some(requote) => Ok(Response::Requoted {
                requote,
                is_private,
            }),
            None => self.carry_out_own(order, None, is_private),
        }
    }

    pub fn do_offered(
        &mut self,
        request: &Request,
        stamp: Stamp,
        is_private: bool,
    ) -> Result<Response, Refusal> {
        let actor = self.own_actor(&request.header);
        let context = self.seen().read_context(actor);
        if actor.is_some() && context.character.is_none() {
            return Err(text!("character-gone").into());
        }
        let answered = request.answer(&context, self.meter)?;
        let Some(order) = answered.offered(stamp).cloned() else {
            return Ok(Response::Outdated(request.clone()));
        };
        let is_the_check = |check: &_| {
            order.kind.tag == RollCheck::KIND.tag
                && order.values[0] == Given::Check(Clone::clone(check))
        };
        match answered.typed {
            // Rolled by its name, it can be rolled again with the dice that it has by then.
            Some((text, check)) if is_the_check(&check) => {
                self.carry_out_own(&Order::new(text, order.header)?, None, is_private)
            }
            typed => self.carry_out_own(&order, typed.and_then(|(text, _)| text.entry), is_private),
        }
    }

    pub(super) fn carry_out_own(
        &mut self,
        order: &Order,
        entry: Option<u32>,
        is_private: bool,
    ) -> Result<Response, Refusal> {
        let roller = self.own_roller(self.own_actor(&order.header))?;
        let acted = self.perform(roller, order, entry)?;
        if is_private {
            return Ok(Response::result(acted.performed, true));
        }
        if let Some(fighter) = self.attacker_in(&acted) {
            return self.attack_as_rolled(&fighter, acted);
        }
        Ok(Response::Result(Box::new(ActionResult {
            challenge: self.challenge_for(&acted),
            performed: acted.performed,
            is_private: false,
            is_for_gm: false,
        })))
    }

    /// Dice that no character rolls are logged under the caller's one member of the party, so that one person has one entry.
    pub(super) fn own_roller(&self, actor: Option<Actor>) -> Result<Roller, Refusal> {
        let user = self.caller.user;
        if let Some(actor) = actor {
            let name = self.sheet(actor)?.name().to_owned();
            return Ok(Roller {
                user,
                actor: Some(actor),
                name,
            });
        }
        let members = self.situation.table.party.members().iter();
        let own: Vec<&Member> = members.filter(|member| member.user == user).collect();
        Ok(match own[..] {
            [only] => Roller {
                user,
                actor: only.actor(),
                name: only.name.clone(),
            },
            _ => Roller {
                user,
                actor: None,
                name: self.caller.name.clone(),
            },
        })
    }

    /// The fighter, if what they have just rolled is one attack.
    fn attacker_in(&self, acted: &Acted) -> Option<Fighter> {
        let ([(check, _)], Some((actor, who))) = (&acted.performed.answer.rolled[..], &acted.by)
        else {
            return None;
        };
        let entry = acted.entry.and_then(|id| who.entry(id));
        let fighter = self.situation.fighter(*actor)?;
        who.is_attack(&acted.name(), entry, check)
            .then(|| fighter.clone())
    }

    /// For a roll that another may oppose, or a fighter's whose comment alone says that it is an attack.
    fn challenge_for(&self, acted: &Acted) -> Option<Challenge> {
        let Performed {
            answer, heading, ..
        } = &acted.performed;
        let [(check, outcome)] = &answer.rolled[..] else {
            return None;
        };
        let (rules, name) = (CATALOG.combat_for(check), clip(heading, 24));
        let may_be_aimed = acted.by.as_ref().is_some_and(|(actor, who)| {
            self.situation.fighter(*actor).is_some() && who.is_attack(&name, None, check)
        });
        let roll = ScoredRoll::new(&name, check, outcome, rules);
        (may_be_aimed || rules.describe(&roll).may_be_opposed).then(|| Challenge {
            panel: self.caller.command,
            origin: self.caller.event,
            user: self.caller.user,
            character: acted.by.as_ref().map(|(actor, _)| actor.id()),
            roll,
        })
    }
}
