//! Giving an effect, to oneself or to others, and taking one off.

use std::sync::Arc;

use crate::action::{ActionContext, CharacterDraft, clearing, pay_for_effect};
use crate::answer::{Answer, Refusal, Value};
use crate::character::effects::Effect;
use crate::character::{Actor, LoadedCharacter};
use crate::games::CATALOG;
use crate::notation::Check;
use crate::odds::Meter;
use crate::table::draft::Draft;
use crate::table::press::{Gift, GivenEffect, Holders};
use crate::table::response::Response;
use crate::table::visible::{Present, means_everyone, several_named};

/// Any one of their checks in this game.
fn some_check(who: &LoadedCharacter, game: &str, meter: &Meter) -> Option<Check> {
    let lines = who
        .entries()
        .iter()
        .filter_map(|entry| who.line(entry, meter).ok());
    lines
        .map(|line| line.check)
        .find(|check| check.grammar().name == game)
}

impl Draft<'_> {
    pub fn give(&mut self, gift: &Gift, is_private: bool) -> Result<Response, Refusal> {
        let giver = gift.giver.map(|id| Actor::Character(self.caller.own(id)));
        let giving = giver.map(|giver| self.sheet(giver)).transpose()?;
        let effect = match &gift.effect {
            GivenEffect::Typed(effect) => Some(effect),
            GivenEffect::Known(name) => giving.as_ref().and_then(|who| who.known_effect(name)),
        };
        let effect = effect.ok_or_else(|| text!("entry-gone"))?.clone();

        let mut present = self.seen().everyone_present();
        if let Some((actor, who)) = giver.zip(giving.as_ref())
            && present.iter().all(|each| each.actor != actor)
        {
            present.push(Present {
                actor,
                name: who.name().to_owned(),
            });
        }
        let party: Vec<_> = present
            .iter()
            .filter(|each| !each.actor.is_enemy())
            .collect();
        let holders = match &gift.to {
            _ if present.is_empty() => return Err(text!("character-needed").into()),
            Holders::Party => party,
            Holders::Named(text) if means_everyone(text) => party,
            Holders::Named(text) => several_named(&present, text)?,
            Holders::One(actor) => party
                .into_iter()
                .filter(|each| each.actor == *actor)
                .collect(),
            Holders::Unsaid if present.len() == 1 => present.iter().collect(),
            Holders::Unsaid => return Ok(self.ask_for_whom(gift, &effect, &party)),
        };
        let holders: Vec<_> = holders.iter().map(|holder| holder.actor).collect();
        if holders.is_empty() {
            return Err(text!("character-gone").into());
        }

        let answer = match effect.clears() {
            Some(name) => self.take_off(name, &holders)?,
            None => self.put_on(effect, giver, &holders)?,
        };
        let performed = self.report(answer, giver, &self.actors, "");
        Ok(Response::result(performed, is_private))
    }

    fn ask_for_whom(&self, gift: &Gift, effect: &Effect, party: &[&Present]) -> Response {
        let gift_to = |to| Gift {
            origin: Some(self.caller.event),
            to,
            ..gift.clone()
        };
        let mut gifts = Vec::new();
        for holder in party {
            let label = text!("button-name", name = Value::clipped(&holder.name, 30));
            gifts.push((label, gift_to(Holders::One(holder.actor))));
        }
        if party.len() > 1 {
            gifts.push((text!("button-everyone"), gift_to(Holders::Party)));
        }
        Response::ForWhom {
            title: text!("buff-for-whom", name = Value::clipped(&effect.name, 40)),
            gifts,
        }
    }

    fn take_off(&mut self, name: &str, holders: &[Actor]) -> Result<Answer, Refusal> {
        for &holder in holders {
            self.change(holder, &clearing(&*self.sheet(holder)?, name)?)?;
        }
        Ok(Answer::about_changes())
    }

    fn put_on(
        &mut self,
        mut effect: Effect,
        giver: Option<Actor>,
        holders: &[Actor],
    ) -> Result<Answer, Refusal> {
        let mut answer = Answer::about_changes();
        answer.title = text!("buff-title", name = Value::clipped(&effect.name, 40));
        answer.is_about_changes = false;
        if let Some(giver) = giver {
            let paid = self.pay(giver, &mut effect, &mut answer)?;
            self.keep(giver, &paid);
        }
        for &holder in holders {
            self.vet(&effect, holder, giver)?;
            self.change(holder, &self.sheet(holder)?.gaining(&effect)?)?;
        }
        Ok(answer)
    }

    fn pay(
        &mut self,
        giver: Actor,
        effect: &mut Effect,
        answer: &mut Answer,
    ) -> Result<CharacterDraft, Refusal> {
        let (who, read_with) = (self.sheet(giver)?, self.seen().read_context(Some(giver)));
        let reader = read_with.preset_reader(self.meter);
        let options = &read_with.settings.options;
        let mut context = ActionContext::new(
            &*CATALOG,
            reader,
            options,
            self.dice,
            Some(Arc::clone(&who)),
        );
        pay_for_effect(effect, &mut context, answer)?;
        Ok(context.actor.unwrap_or(CharacterDraft::new(who)))
    }

    /// Refuses an effect that would do nothing, or that would make the holder's checks unreadable.
    /// For an enemy whose sheet the caller can't see, it is tried on a check that they can, and with nobody's values.
    fn vet(&self, effect: &Effect, holder: Actor, giver: Option<Actor>) -> Result<(), Refusal> {
        let (seen, held_by) = (self.seen(), self.sheet(holder)?);
        let no_checks = || text!("buff-no-checks", name = held_by.name());
        let Some(who) = seen.sheet(holder) else {
            let others = giver
                .into_iter()
                .chain(seen.fighters().iter().map(|fighter| fighter.actor));
            let mut sheets = others.filter_map(|actor| seen.sheet(actor));
            let check = sheets.find_map(|who| some_check(who, held_by.game(), self.meter));
            let context = seen.to_channel().read_context(None);
            context
                .reader(self.meter)
                .apply(&check.ok_or_else(no_checks)?, &effect.adjustment)?;
            return Ok(());
        };
        for name in &effect.only {
            if who.check_named(name, self.meter).is_none() {
                return Err(text!(
                    "buff-no-such-check",
                    name = who.name(),
                    check = Value::clipped(name, 30)
                )
                .into());
            }
        }
        let check = some_check(who, who.game(), self.meter).ok_or_else(no_checks)?;
        who.reader(self.meter).apply(&check, &effect.adjustment)?;
        Ok(())
    }
}
