//! Giving an effect, to oneself or to others, and taking one off.

use crate::action::clearing;
use crate::answer::{Answer, Refusal, Text, Value};
use crate::character::effects::{Effect, Until};
use crate::character::{Actor, Change, Entry, LoadedCharacter};
use crate::games::CATALOG;
use crate::notation::{Cause, Check, Mistake, NamedChecks, may_use_variables};
use crate::odds::Meter;
use crate::request::EventId;
use crate::table::access::Access;
use crate::table::draft::Draft;
use crate::table::press::{Gift, GivenEffect, Holders};
use crate::table::response::Response;
use crate::table::visible::{Present, means_everyone, several_named};

/// Any one of their checks in their own game.
fn some_check(who: &LoadedCharacter, meter: &Meter) -> Option<Check> {
    let lines = who
        .entries()
        .iter()
        .filter_map(|entry| who.line(entry, meter).ok());
    lines
        .map(|line| line.check)
        .find(|check| check.grammar().name == who.game())
}

fn has_check_covered(who: &LoadedCharacter, only: &str, meter: &Meter) -> bool {
    let is_covered = |entry: &Entry| {
        let is_attack = who
            .line(entry, meter)
            .is_ok_and(|line| who.is_attack(&entry.name, Some(entry), &line.check));
        who.covers(only, &entry.name, Some(entry), is_attack)
    };
    who.implied(only).is_some() || who.entries().iter().any(is_covered)
}

/// For one word that the holder's game has a rule for, such as `邪毒2`, the status that `/fight set` would give.
fn as_status(effect: &Effect, holder: &LoadedCharacter) -> Result<Option<Effect>, Refusal> {
    if effect.name != effect.adjustment || !effect.only.is_empty() {
        return Ok(None);
    }
    let rules = CATALOG.combat_of(holder);
    let mut status = rules.status(&effect.name)?;
    if effect.until != Until::Scene {
        status.until = effect.until;
    }
    Ok((rules.acts_on(&status) || !status.adjustment.is_empty()).then_some(status))
}

/// A mistake's own words are about a roll, where the text isn't even an adjustment.
fn as_no_buff(mistake: Mistake) -> Refusal {
    match mistake.cause {
        Cause::UnknownRule(word) => text!("buff-unread", word = Value::clipped(&word, 40)).into(),
        _ => mistake.into(),
    }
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
                player: Some(self.caller.user),
                name: who.name().to_owned(),
            });
        }
        // A roll outside a fight loads nobody else, but they are to be asked about all the same.
        for member in self
            .seen()
            .party()
            .iter()
            .filter(|_| matches!(gift.to, Holders::Unsaid))
        {
            if let Some(actor @ Actor::Character(_)) = member.actor()
                && present.iter().all(|each| each.actor != actor)
            {
                present.push(Present {
                    actor,
                    player: Some(member.user),
                    name: member.name.clone(),
                });
            }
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

        if holders.iter().any(|holder| holder.is_enemy()) {
            self.require(Access::InTheFight)?;
        }
        // Until the fight starts, even an enemy's name is the GM's secret.
        let is_prepared = self.situation.table.started_fight().is_none();
        let is_private =
            is_private || (is_prepared && holders.iter().any(|holder| holder.is_enemy()));

        let answer = match effect.clears() {
            Some(name) => self.take_off(name, &holders)?,
            None => self.put_on(effect, giver, &holders, gift.origin)?,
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
            title: match effect.clears() {
                Some(name) => text!("buff-clear-whose", name = Value::clipped(name, 40)),
                None => text!("buff-for-whom", name = Value::clipped(&effect.name, 40)),
            },
            gifts,
        }
    }

    fn take_off(&mut self, name: &str, holders: &[Actor]) -> Result<Answer, Refusal> {
        for &holder in holders {
            self.change_effects(holder, &clearing(&*self.sheet(holder)?, name)?)?;
        }
        Ok(Answer::about_changes())
    }

    /// An enemy's effect is taken off, or replaced, only by the GM or by whoever gave it.
    fn change_effects(&mut self, holder: Actor, changes: &[Change]) -> Result<(), Refusal> {
        let (seen, who) = (self.seen(), self.sheet(holder)?);
        let is_own = |effect: &Effect| {
            seen.own_fighters()
                .iter()
                .any(|own| Some(own.number) == effect.given_by)
        };
        for change in changes.iter().filter(|_| !seen.knows_sheet_of(holder)) {
            if let Change::End(name) = change
                && !who.effect(name).is_some_and(|effect| is_own(&effect))
            {
                return Err(text!("effect-not-yours", name = Value::clipped(name, 40)).into());
            }
        }
        self.change(holder, changes).map(drop)
    }

    fn put_on(
        &mut self,
        mut effect: Effect,
        giver: Option<Actor>,
        holders: &[Actor],
        list: Option<EventId>,
    ) -> Result<Answer, Refusal> {
        let mut answer = Answer::about_changes_under(text!(
            "buff-title",
            name = Value::clipped(&effect.name, 40)
        ));
        if let Some(giver) = giver {
            self.pay(giver, &mut effect, list, &mut answer)?;
        }
        for &holder in holders {
            let status = as_status(&effect, &*self.sheet(holder)?)?;
            if status.is_none() {
                self.vet(&effect, holder, giver)?;
            }
            answer
                .footnotes
                .extend(self.combos_left_out(&effect, holder));
            let own = self.seen().own_fighters().first().map(|own| own.number);
            let given = Effect {
                given_by: own.filter(|_| holder.is_enemy()),
                ..status.unwrap_or_else(|| effect.clone())
            };
            self.change_effects(holder, &self.sheet(holder)?.gaining(&given)?)?;
        }
        Ok(answer)
    }

    /// Refuses an effect that would do nothing, or that would make the holder's checks unreadable.
    /// For an enemy whose sheet the caller can't see, it is tried on a check that they can, and with nobody's values.
    fn vet(&self, effect: &Effect, holder: Actor, giver: Option<Actor>) -> Result<(), Refusal> {
        let (seen, parts) = (self.seen(), effect.parts());
        if !effect.only.is_empty()
            && parts.on_checks.is_empty()
            && parts.traits == Default::default()
        {
            return Err(text!("buff-only-needs-checks").into());
        }
        if let Some(who) = seen.sheet(holder)
            && let Some(name) = effect
                .only
                .iter()
                .find(|only| !has_check_covered(who, only, self.meter))
        {
            return Err(text!(
                "buff-no-such-check",
                name = who.name(),
                check = Value::clipped(name, 30)
            )
            .into());
        }
        if parts.on_checks.is_empty() {
            return Ok(());
        }
        let held_by = self.sheet(holder)?;
        let no_checks = || text!("buff-no-checks", name = held_by.name());
        if let Some(who) = seen.sheet(holder) {
            let check = some_check(who, self.meter).ok_or_else(no_checks)?;
            who.reader(self.meter)
                .apply(&check, &parts.on_checks)
                .map_err(as_no_buff)?;
            return Ok(());
        }
        // It would be read with the enemy's values when they roll.
        if may_use_variables(&effect.adjustment) {
            return Err(text!("buff-needs-numbers").into());
        }
        let others = giver
            .into_iter()
            .chain(seen.fighters().iter().map(|fighter| fighter.actor));
        let check = others
            .filter_map(|actor| seen.sheet(actor))
            .find_map(|who| some_check(who, self.meter));
        let context = seen.to_channel().read_context(None);
        context
            .reader(self.meter)
            .apply(&check.ok_or_else(no_checks)?, &parts.on_checks)
            .map_err(as_no_buff)?;
        Ok(())
    }

    /// For a buff that is held to a skill: the holder's combos whose skill their sheet doesn't give.
    fn combos_left_out(&self, effect: &Effect, holder: Actor) -> Option<Text> {
        let who = self.seen().to_channel().sheet(holder)?;
        let is_skill = |only: &String| !who.rules.rolled_on(only, None).is_empty();
        let is_unknown = |entry: &&Entry| {
            let is_covered = effect
                .only
                .iter()
                .any(|only| who.covers(only, &entry.name, Some(entry), entry.attack.is_some()));
            entry.is_combo()
                && !entry.tiers.is_empty()
                && !is_covered
                && who.rules.rolled_on(&entry.name, Some(entry)).is_empty()
        };
        let names: Vec<_> = who
            .entries()
            .iter()
            .filter(is_unknown)
            .map(|entry| Value::clipped(&entry.name, 20))
            .collect();
        (effect.only.iter().any(is_skill) && !names.is_empty())
            .then(|| text!("buff-combos-left-out", names = Value::at_most(4, names)))
    }
}
