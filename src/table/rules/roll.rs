//! A roll or another action of the caller's own, and what it becomes in a fight.

use super::perform::Acted;
use super::roll_in_fight::is_attack;
use crate::action::{ChangeCounters, RollCheck};
use crate::answer::glance::best_of;
use crate::answer::question::Given;
use crate::answer::{Games, Refusal, clip};
use crate::character::Actor;
use crate::character::effects::Numbers;
use crate::combat::{Reaction, SaidDamage, ScoredRoll};
use crate::games::CATALOG;
use crate::notation::counters::is_counter_line;
use crate::notation::{Alternatives, NamedChecks, name_key};
use crate::request::{Header, Order, ReadContext, Request, Stamp, means_everyone};
use crate::table::command::TypedRoll;
use crate::table::draft::Draft;
use crate::table::event::Roller;
use crate::table::gift::{Gift, Holders};
use crate::table::press::{Challenge, Press};
use crate::table::response::{ActionResult, Form, Performed, Response};
use crate::table::state::{Fighter, Member, Panel};
use crate::table::visible::Present;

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
        let named = roll
            .actor
            .as_ref()
            .map(|name| seen.with_sheet_named(name))
            .transpose()?;
        let roller = named.as_ref().map(|named| named.actor).or(in_use);
        if !roll.is_private && roll.targets.is_none() {
            if let Some(response) = self.answer_open_panel(&roll.text, roller)? {
                return Ok(response);
            }
            if let Some(response) = self.deal_typed_damage(roll.text.trim(), roller)? {
                return Ok(response);
            }
        }
        if let Some(roller) = roller.filter(|_| !roll.is_private)
            && let Some(response) = self.press_typed_follow_up(roll, roller)?
        {
            return Ok(response);
        }
        if let Some(meant) = self.with_targets_apart(roll, roller) {
            return self.roll_typed(&meant);
        }
        if let Some(response) = self.roll_for_current_enemy(roll)? {
            return Ok(response);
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
        if let Some(gift) = roller.and_then(|roller| self.gift_typed(roll, roller)) {
            return self.give(&gift, roll.is_private, None);
        }
        if let Some(who) = context
            .character
            .as_deref()
            .filter(|_| roll.actor.is_none())
            && let Some(question) = CATALOG
                .characters_of(who)
                .question_called(&roll.text, who, self.meter)
        {
            let request = Request::new(
                question,
                Header::following(self.caller.event, Some(who.character.id), ""),
            );
            return Ok(Response::Ask {
                request,
                is_private: roll.is_private,
            });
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
            return self.roll_in_fight(roll, named, false);
        }
        let (order, is_secret) =
            Order::typed_or_remote(&roll.text, &context, self.meter).map_err(|refusal| {
                match Reaction::worded(&roll.text) {
                    Some(_) if is_fighting => text!("reaction-not-awaited").into(),
                    _ if SaidDamage::read(&roll.text).is_some()
                        && self.newest_with_damage_due(roller).is_none() =>
                    {
                        text!("damage-not-awaited").into()
                    }
                    _ => refusal,
                }
            })?;
        let mut response = self.carry_out_own(&order, None, is_secret || roll.is_private)?;
        if let (Response::Result(done), Some(who)) = (&mut response, &context.character)
            && let Some(effect) = who
                .known_effect(roll.text.trim())
                .filter(|effect| effect.terms.numbers == Numbers::Unknown)
        {
            let gift = Gift::of_known(who.character.id, &effect, Holders::Unsaid);
            done.presses.push((
                text!("button-give-its-numbers"),
                Press::Give(Gift {
                    origin: Some(self.caller.event),
                    ..gift
                }),
            ));
        }
        Ok(response)
    }

    /// For the name of one of the roller's effects. A combo that has no numbers as an effect yet is rolled and paid as a combo.
    pub(super) fn gift_typed(&self, roll: &TypedRoll, roller: Actor) -> Option<Gift> {
        let who = self.seen().sheet(roller)?;
        let effect = who.known_effect(roll.text.trim())?;
        let is_used_as_effect = match effect.terms.numbers {
            Numbers::Given => true,
            Numbers::Unknown => {
                who.names().called(&effect.name).is_none() || roll.targets.is_some()
            }
            Numbers::Elsewhere => false,
        };
        is_used_as_effect.then(|| {
            Gift::of_known(
                who.character.id,
                &effect,
                Holders::typed(roll.targets.clone()),
            )
        })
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

    /// `None` for a check that its target makes an attack. One that is only for allies, as first aid is, stays a check.
    fn roll_no_check_at(
        &mut self,
        roll: &TypedRoll,
        names: &str,
    ) -> Result<Option<Response>, Refusal> {
        let seen = self.seen();
        let roller = match &roll.actor {
            Some(name) => Some(seen.with_sheet_named(name)?.actor),
            None => seen.in_use(),
        };
        if is_counter_line(&roll.text) {
            let targets = seen.present_named(names)?;
            return self.change_targets(roll, roller, &targets).map(Some);
        }
        let context = seen.read_context(roller);
        let Ok((order, _)) = Order::typed(&roll.text, &context, self.meter) else {
            return Ok(None);
        };
        let is_an_ally = |target: &Present| {
            roller.is_some_and(|roller| roller.is_enemy() == target.actor.is_enemy())
        };
        let is_for_allies = !means_everyone(names)
            && !is_attack(&roll.text, &context, self.meter)
            && context
                .reader(self.meter)
                .read_in_full(&roll.text)
                .is_ok_and(|reading| !reading.name.is_empty())
            && seen
                .present_named(names)
                .is_ok_and(|targets| targets.iter().all(is_an_ally));
        if order.kind.tag != ChangeCounters::KIND.tag && !is_for_allies {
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
        if let Some(asked) = order.asks() {
            return Ok(Response::Form(Form::asking(
                asked,
                Press::Fill {
                    order: order.clone().shortened(),
                    is_private,
                },
            )));
        }
        let roller = self.own_roller(self.own_actor(&order.header))?;
        let acted = self.perform(roller, order, entry)?;
        if is_private || acted.performed.answer.is_secret {
            return Ok(Response::result(acted.performed, true));
        }
        if let Some(fighter) = self.attacker_in(&acted) {
            return self.attack_as_rolled(&fighter, acted);
        }
        let challenge = self.challenge_for(&acted);
        Ok(ActionResult {
            challenge,
            ..ActionResult::new(acted.performed, false)
        }
        .into())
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
