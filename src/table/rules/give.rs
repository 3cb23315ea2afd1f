//! Giving an effect, to oneself or to others, and taking one off.

use std::sync::Arc;

use super::holding::{as_status, with_statuses_tagged};
use super::whom_to_give::Using;
use crate::action::{clearing, dice_of};
use crate::answer::{Answer, Refusal, Value, clip};
use crate::character::effects::{Effect, Numbers, Timing};
use crate::character::stats::HP;
use crate::character::{Actor, AttackTraits, Change, Thrown};
use crate::combat::FightStyle;
use crate::games::CATALOG;
use crate::notation::NAME_LENGTH;
use crate::table::access::Access;
use crate::table::draft::Draft;
use crate::table::event::{Roll, Rolled};
use crate::table::gift::{Gift, GivenEffect, Holders};
use crate::table::press::{FightPress, Press};
use crate::table::response::{ActionResult, Response};
use crate::table::state::Panel;

impl Draft<'_> {
    /// `answers` are those of the form for its numbers, or of the menu of holders.
    pub fn give(
        &mut self,
        gift: &Gift,
        is_private: bool,
        answers: Option<&[String]>,
    ) -> Result<Response, Refusal> {
        let mut gift = gift.clone();
        if let GivenEffect::Typed(typed) = &mut gift.effect {
            *typed = with_statuses_tagged(typed.clone());
        }
        let gift = &gift;
        let giver = gift.giver.map(|id| self.seen().acting_as(id)).transpose()?;
        let mut effect = self.effect_of(gift, giver)?;
        if let Some(giver) =
            giver.filter(|_| effect.terms.numbers != Numbers::Given || gift.to == Holders::Nobody)
        {
            let Some(answers) = answers else {
                return self.ask_for_numbers(gift, &effect, giver);
            };
            effect = self.teach(&effect, giver, answers)?;
            if gift.to == Holders::Nobody {
                return self.show_taught(&effect, giver);
            }
        }
        let attack = self.attack_for(gift, &effect, giver, is_private)?;
        let using = Using {
            effect,
            giver,
            attack,
        };
        let likely = self.likely_holders(&using)?;
        let holders: Vec<_> = match &gift.to {
            Holders::Unsaid | Holders::Nobody if likely.len() > 1 => {
                return Ok(self.ask_for_whom(gift, &using, likely));
            }
            Holders::Unsaid | Holders::Nobody => likely,
            to => self.holders_among(to, &using, answers.unwrap_or_default())?,
        };
        let holders: Vec<_> = holders.iter().map(|holder| holder.actor).collect();
        if holders.is_empty() {
            return Err(text!("character-gone").into());
        }
        let has_enemy = holders.iter().any(|holder| holder.is_enemy());
        if has_enemy {
            self.require(Access::InTheFight)?;
        }
        // Until the fight starts, even an enemy's name is the GM's secret.
        let is_prepared = self.situation.table.started_fight().is_none();
        let is_private =
            is_private || (is_prepared && (has_enemy || giver.is_some_and(Actor::is_enemy)));
        let leads_to_attack = using.attack.is_none()
            && Some(&holders[..]) == giver.as_ref().map(std::slice::from_ref);
        let answer = match using.effect.clears() {
            Some(name) => self.take_off(name, &holders)?,
            None => self.use_effect(using, gift, &holders)?,
        };
        let mut result =
            ActionResult::new(self.report(answer, giver, &self.actors, ""), is_private);
        let seen = self.seen();
        if let (Some(fight), Some(current)) = (seen.fight(), seen.current())
            && leads_to_attack
            && Some(current.actor) == giver
        {
            result.presses.push((
                text!("button-act"),
                Press::on_board(fight, FightPress::Act(None)),
            ));
        }
        // Buttons that act for a character are their own player's.
        if !giver.is_some_and(|giver| giver.is_character_of(self.caller.user)) {
            result.performed.offers.clear();
        }
        Ok(result.into())
    }

    /// One that was typed has whatever the giver's sheet says of its terms.
    fn effect_of(&self, gift: &Gift, giver: Option<Actor>) -> Result<Effect, Refusal> {
        let who = giver.map(|giver| self.sheet(giver)).transpose()?;
        let found = match (&gift.effect, who) {
            (GivenEffect::Typed(typed), None) if typed.terms.uses.is_some() => {
                return Err(text!("uses-need-a-character").into());
            }
            (GivenEffect::Typed(typed), _) if typed.terms.uses.is_some() && !typed.is_named() => {
                return Err(text!("uses-need-a-name").into());
            }
            (GivenEffect::Typed(typed), Some(who)) if typed.is_named() => who
                .changed(&Change::Learn(typed.clone()))?
                .0
                .known_effect(&typed.name),
            (GivenEffect::Typed(typed), _) => Some(typed.clone()),
            (&GivenEffect::Known(id), who) => who.and_then(|who| {
                who.known_effects()
                    .into_iter()
                    .find(|known| known.id() == id)
            }),
        };
        Ok(found.ok_or_else(|| text!("entry-gone"))?)
    }

    /// The attack whose button it was used from, or else the newest attack or call that it would change.
    fn attack_for(
        &mut self,
        gift: &Gift,
        effect: &Effect,
        giver: Option<Actor>,
        is_private: bool,
    ) -> Result<Option<Panel>, Refusal> {
        if gift.at.is_some() {
            let panel = self.seen().panel().ok_or_else(|| text!("panel-gone"))?;
            self.seen().running_attack(panel)?;
            let was_too_late = panel.is_closed
                || (panel.has_dealt_damage()
                    && !effect.adjustment.is_empty()
                    && !effect.parts().changes(HP));
            if was_too_late && self.actors.is_empty() {
                return Err(text!("effect-too-late").into());
            }
            return Ok(Some(panel.clone()).filter(|_| !was_too_late));
        }
        let is_of_attacks = matches!(
            effect.terms.timing,
            None | Some(Timing::Auto | Timing::Reaction)
        );
        let settled = self.with_givers_values(effect, giver);
        // Names that are typed with it may be on either side.
        let side_of = giver.filter(|_| gift.to == Holders::Unsaid || effect.parts().covers);
        let fits = |panel: &Panel| {
            // Only what is used at any moment is meant for a roll that is over and done with.
            let is_meant = panel.is_open()
                || panel.may_yet_turn()
                || effect.terms.timing == Some(Timing::Auto);
            is_meant && !self.seen().holders_at(panel, &settled, side_of).is_empty()
        };
        let open = self
            .newest_open(fits)
            .filter(|_| is_of_attacks && !is_private);
        Ok(open.map(|panel| self.turn_to(panel)))
    }

    pub(super) fn with_givers_values(&self, effect: &Effect, giver: Option<Actor>) -> Effect {
        let who = giver.and_then(|giver| self.situation.sheet(giver));
        let adjustment = who.and_then(|who| who.adjustment_of(effect, self.meter));
        let mut settled = Effect {
            adjustment: adjustment.unwrap_or(effect.adjustment.clone()),
            ..effect.clone()
        };
        settled.settle_end();
        settled
    }

    fn take_off(&mut self, name: &str, holders: &[Actor]) -> Result<Answer, Refusal> {
        for &holder in holders {
            self.change_effects(holder, &clearing(&*self.sheet(holder)?, name)?)?;
        }
        Ok(Answer::about_changes())
    }

    fn use_effect(
        &mut self,
        using: Using,
        gift: &Gift,
        chosen: &[Actor],
    ) -> Result<Answer, Refusal> {
        let Using {
            mut effect,
            giver,
            mut attack,
        } = using;
        let mut answer = Answer::about_changes_under(text!(
            "buff-title",
            name = Value::clipped(&effect.name, 40)
        ));
        let is_named = effect.is_named();
        if let Some(giver) = giver {
            if is_named && let GivenEffect::Typed(typed) = &gift.effect {
                self.change(giver, &[Change::Learn(typed.clone())])?;
            }
            self.pay(giver, &mut effect, gift.origin, &mut answer)?;
        }
        self.roll_amounts(&mut effect, giver, chosen, &mut answer)?;
        effect.settle_end();
        if !is_named {
            effect.name = clip(&effect.adjustment, NAME_LENGTH.max as usize);
        }
        // Whoever is chosen for a cover is covered, and the effect is its giver's.
        let coverer = giver
            .filter(|giver| attack.is_some() && effect.parts().covers && !chosen.contains(giver));
        let holders = coverer.as_ref().map_or(chosen, std::slice::from_ref);
        for &holder in holders {
            let is_opponent = giver.is_some_and(|giver| giver.is_enemy() != holder.is_enemy());
            if is_opponent && effect.parts().traits != AttackTraits::default() {
                return Err(text!(
                    "effect-is-for-an-attacker",
                    name = Value::clipped(&effect.name, 30)
                )
                .into());
            }
            if let Some(doubt) = self.doubt_about(&effect, holder, attack.as_ref()) {
                self.doubt = Some(doubt);
            }
            if as_status(&effect, &*self.sheet(holder)?)?.is_none() {
                self.vet(&effect, holder, giver)?;
            }
            answer
                .footnotes
                .extend(self.combos_left_out(&effect, holder));
            let is_used_up = match attack.as_mut() {
                Some(call) if call.attack.is_none() => {
                    self.put_in_call(call, &effect, holder, &mut answer)?
                }
                attack => self.put_in_attack(attack, &effect, holder, giver, &mut answer)?,
            };
            self.put_on(&effect, holder, is_used_up, &mut answer)?;
        }
        if let (Some(panel), Some(giver)) = (&mut attack, giver) {
            let covered = coverer.and(chosen.first().copied());
            self.act_on_effect(
                panel,
                &effect,
                giver,
                covered,
                holders.contains(&giver),
                &mut answer,
            )?;
        }
        if let Some(panel) = attack {
            self.situation.panel = Some(Arc::new(panel));
        }
        Ok(answer)
    }

    fn roll_amounts(
        &mut self,
        effect: &mut Effect,
        giver: Option<Actor>,
        holders: &[Actor],
        answer: &mut Answer,
    ) -> Result<(), Refusal> {
        let who = giver.or(holders.first().copied());
        let who = who.and_then(|who| self.situation.sheet(who));
        let style = who.map_or(&FightStyle::PLAIN, |who| CATALOG.combat_of(who).style());
        for Thrown { word, faces } in effect.roll_amounts(style.usual_sides, self.dice) {
            answer.say_aside(dice_of(Value::clipped(&word, 30), &faces));
            let by = self.own_roller(giver)?;
            let purpose = text!("button-name", name = Value::clipped(&effect.name, 40));
            self.rolls.push(Roll {
                by,
                rolled: Rolled::Dice { purpose, faces },
            });
        }
        Ok(())
    }
}
