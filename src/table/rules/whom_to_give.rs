//! Whom an effect is for: those who were named or picked, or else those whom it could be meant for.

use crate::answer::{Refusal, Value};
use crate::character::Actor;
use crate::character::effects::{Effect, Scope};
use crate::request::{Coded, means_everyone};
use crate::table::ForWhom;
use crate::table::draft::Draft;
use crate::table::gift::{Gift, Holders};
use crate::table::response::Response;
use crate::table::state::Panel;
use crate::table::visible::{Present, several_named};

/// An effect, with who uses it and in which attack or call.
pub(super) struct Using {
    pub effect: Effect,
    pub giver: Option<Actor>,
    pub attack: Option<Panel>,
}

impl Draft<'_> {
    /// Everyone who can be named, the giver too.
    fn possible_holders(&self, giver: Option<Actor>) -> Result<Vec<Present>, Refusal> {
        let mut present = self.seen().everyone_present();
        if let Some(actor) = giver.filter(|&giver| present.iter().all(|each| each.actor != giver)) {
            let name = self.sheet(actor)?.name().to_owned();
            present.push(Present {
                actor,
                player: Some(self.caller.user),
                name,
            });
        }
        if present.is_empty() {
            return Err(text!("character-needed").into());
        }
        Ok(present)
    }

    /// Those whom it may be for, where nobody was named. The giver's side comes first.
    pub(super) fn likely_holders(
        &self,
        Using {
            effect,
            giver,
            attack,
        }: &Using,
    ) -> Result<Vec<Present>, Refusal> {
        let settled = self.with_givers_values(effect, *giver);
        let at_attack = attack
            .iter()
            .flat_map(|panel| self.seen().holders_at(panel, &settled, *giver));
        let mut likely: Vec<_> = at_attack.collect();
        // An effect that says nothing of when or whom may be meant for anyone, whatever is going on.
        let is_of_this_attack = effect.terms.timing.is_some()
            || !settled.parts().changes_rolls()
            || attack.as_ref().is_some_and(|panel| {
                self.world
                    .panel
                    .as_ref()
                    .is_some_and(|pressed| pressed.id == panel.id)
            });
        if !likely.is_empty() && is_of_this_attack {
            return Ok(likely);
        }
        likely = self.possible_holders(*giver)?;
        if giver.is_some()
            && (effect.terms.scope == Some(Scope::Own) || effect.adjustment.is_empty())
        {
            likely.retain(|each| Some(each.actor) == *giver);
            return Ok(likely);
        }
        // A roll outside a fight loads nobody else, but they are to be asked about all the same.
        for member in self.seen().party() {
            if let Some(actor @ Actor::Character(_)) = member.actor()
                && likely.iter().all(|each| each.actor != actor)
            {
                likely.push(Present {
                    actor,
                    player: Some(member.user),
                    name: member.name.clone(),
                });
            }
        }
        // In chat the question is asked in the open.
        let has_started = self.situation.table.started_fight().is_some();
        likely.retain(|each| !each.actor.is_enemy() || has_started || Some(each.actor) == *giver);
        if let Some(giver) = giver.filter(|_| settled.parts().helps()) {
            likely.retain(|each| each.actor.is_enemy() == giver.is_enemy());
        }
        likely.sort_by_key(|each| each.actor.is_enemy() != giver.is_some_and(Actor::is_enemy));
        if likely.is_empty() {
            return Err(text!("character-needed").into());
        }
        Ok(likely)
    }

    /// Both sides may stand in one place. What hinders is for the giver's opponents, and the rest for their allies.
    fn meant_at_place(&self, place: &str, using: &Using) -> Vec<Present> {
        let settled = self.with_givers_values(&using.effect, using.giver);
        let is_for_enemies = using.giver.is_some_and(Actor::is_enemy) != settled.parts().hinders();
        let mut there = self.seen().fighters_at(place);
        there.retain(|fighter| fighter.actor.is_enemy() == is_for_enemies);
        there.into_iter().map(Present::from).collect()
    }

    pub(super) fn holders_among(
        &self,
        to: &Holders,
        using: &Using,
        picked: &[String],
    ) -> Result<Vec<Present>, Refusal> {
        let mut present = self.possible_holders(using.giver)?;
        match to {
            Holders::Named(text) if !means_everyone(text) => {
                let there = self.meant_at_place(text, using);
                if !there.is_empty() {
                    return Ok(there);
                }
                return Ok(several_named(&present, text)?
                    .into_iter()
                    .cloned()
                    .collect());
            }
            Holders::One(actor) => present.retain(|each| each.actor == *actor),
            Holders::Picked => present.retain(|each| picked.contains(&each.actor.encoded())),
            _ => present.retain(|each| !each.actor.is_enemy()),
        }
        Ok(present)
    }

    pub(super) fn ask_for_whom(
        &self,
        gift: &Gift,
        Using { effect, attack, .. }: &Using,
        holders: Vec<Present>,
    ) -> Response {
        Response::ForWhom(ForWhom {
            title: match effect.clears() {
                Some(name) => text!("buff-clear-whose", name = Value::clipped(name, 40)),
                None if attack.is_some() && effect.parts().covers => text!(
                    "effect-covers-whom",
                    name = Value::clipped(&effect.name, 40)
                ),
                None => text!("buff-for-whom", name = Value::clipped(&effect.name, 40)),
            },
            gift: Gift {
                origin: Some(self.caller.event),
                ..gift.clone()
            },
            holders,
            may_be_several: effect.terms.scope != Some(Scope::One)
                && !(attack.is_some() && effect.parts().covers),
        })
    }
}
