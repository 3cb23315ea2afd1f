//! The effects that a forecast has a character use: their own boosts and extra attacks, or the buff that they give.

use super::attacks::attacks;
use super::combos;
use super::counters::{self, ENCROACHMENT};
use crate::answer::Refusal;
use crate::character::effects::{Effect, Numbers, Scope, Timing, Until};
use crate::character::{Change, Entry, LoadedCharacter};
use crate::games::dx::notation::read_adjustment;
use crate::games::dx::rules::forecast::{
    Attack, Boost, Extra, LAST_ROUND, Limited, MOST_BOOSTS, MOST_LIMITED, Support,
};
use crate::notation::NamedChecks;
use crate::odds::Meter;

const MOST_EXTRAS: usize = 3;

/// The names of a character's effects, by what a forecast does with them.
#[derive(Default)]
pub struct Counted {
    pub counted: Vec<String>,
    /// These could raise the party's damage, and have no numbers yet.
    pub unknown: Vec<String>,
    /// These would raise it, and the plan has no place for them.
    pub left_out: Vec<String>,
}

#[derive(Default)]
pub struct Own {
    pub boosts: Vec<Boost>,
    /// For each of those.
    effects: Vec<Effect>,
    pub extras: Vec<Extra>,
    counted: Vec<String>,
}

/// One that says nothing of when or for whom may be a turn's support.
fn costs_no_turn(effect: &Effect) -> bool {
    match effect.terms.timing {
        Some(timing) => matches!(
            timing,
            Timing::Setup | Timing::Initiative | Timing::Minor | Timing::Auto
        ),
        None => effect.terms.scope == Some(Scope::Own),
    }
}

fn cost_of(effect: &Effect, who: &LoadedCharacter, meter: &Meter) -> Result<i32, Refusal> {
    combos::cost_of(
        &Entry {
            costs: who.costs_of(effect),
            ..Entry::new(&effect.name, "")
        },
        who,
        meter,
    )
}

fn holding(who: &LoadedCharacter, effect: &Effect) -> Result<LoadedCharacter, Refusal> {
    // Past the limit on effects too, since a forecast holds them all at once.
    Ok(who.changed(&Change::Gain(effect.clone()))?.0)
}

/// One that has to be used anew has the level that their encroachment gives by then.
fn used_again(effect: &Effect, who: &LoadedCharacter, meter: &Meter) -> Effect {
    let now = || {
        let known = who
            .known_effect(&effect.name)
            .filter(|_| effect.until <= Until::Round)?;
        Effect {
            adjustment: who.adjustment_of(&known, meter)?,
            ..known
        }
        .lasting()
    };
    now().unwrap_or_else(|| effect.clone())
}

/// Whether it is better in any way.
fn is_better(new: &Attack, old: &Attack) -> bool {
    let strengths = |attack: &Attack| {
        let (pool, tags) = (attack.check.pool, attack.check.tags);
        let power = tags.power.unwrap_or_default();
        let traits = [attack.pierces, attack.is_area, attack.allows_no_reaction].map(i32::from);
        [
            pool.dice(),
            -pool.crit().value(),
            pool.modifier(),
            power.flat,
            power.dice,
            tags.fairy,
            tags.claw,
            traits[0],
            traits[1],
            traits[2],
        ]
    };
    strengths(new)
        .iter()
        .zip(strengths(old))
        .any(|(new, old)| *new > old)
}

impl Own {
    /// `settled` is `who` without what ends by the end of the round.
    pub fn of(
        who: &LoadedCharacter,
        settled: &LoadedCharacter,
        entries: &[Entry],
        meter: &Meter,
    ) -> Result<Self, Refusal> {
        let mut own = Self::default();
        let mut effects = who.usable_effects();
        effects.retain(|effect| {
            !entries.is_empty()
                && costs_no_turn(effect)
                && !effect.is_for_a_dodge()
                && !effect.parts().hinders()
        });
        effects.sort_by_key(|effect| effect.terms.threshold);
        for effect in effects {
            let is_counted = own.add_extra(&effect, who, meter)?
                || own.add_boost(&effect, who, settled, entries, meter)?;
            if is_counted {
                own.counted.push(effect.name);
            }
        }
        Ok(own)
    }

    fn add_extra(
        &mut self,
        effect: &Effect,
        who: &LoadedCharacter,
        meter: &Meter,
    ) -> Result<bool, Refusal> {
        let limit = effect.terms.uses.filter(|uses| uses.per != Until::Round);
        let uses = limit.map_or(i32::MAX, |uses| who.uses_left_of(&effect.name, uses));
        if effect.parts().extra == 0 || uses <= 0 || self.extras.len() == MOST_EXTRAS {
            return Ok(false);
        }
        self.extras.push(Extra {
            cost: cost_of(effect, who, meter)?,
            from: effect.terms.threshold.unwrap_or(0),
            uses,
        });
        Ok(true)
    }

    fn add_boost(
        &mut self,
        effect: &Effect,
        who: &LoadedCharacter,
        settled: &LoadedCharacter,
        entries: &[Entry],
        meter: &Meter,
    ) -> Result<bool, Refusal> {
        let Some(lasting) = effect
            .lasting()
            .filter(|lasting| lasting.parts().changes_rolls())
        else {
            return Ok(false);
        };
        if settled.effect(&effect.name).is_some() {
            return Ok(true);
        }
        let from = effect.terms.threshold.unwrap_or(0);
        meter.spend(5000 + 2000 * who.variables().iter().len())?;
        let then = settled.supposing(
            ENCROACHMENT.name(),
            counters::encroachment(settled).max(from),
        );
        let (before, after) = (
            attacks(entries, &then, meter)?,
            attacks(entries, &holding(&then, &lasting)?, meter)?,
        );
        let is_held = who.effect(&effect.name).is_some();
        let left = effect
            .terms
            .uses
            .map(|uses| (uses, who.uses_left_of(&effect.name, uses)));
        let is_gone = left.is_some_and(|(uses, left)| left <= 0 && uses.per != Until::Round);
        // One use of what lasts the fight is all that it needs.
        let limited = left.filter(|_| effect.until <= Until::Round);
        let bits = self.limited_sets().trailing_zeros() as usize;
        let has_room =
            self.boosts.len() < MOST_BOOSTS && (limited.is_none() || bits < MOST_LIMITED);
        if is_gone
            || !has_room
            || !after
                .iter()
                .zip(&before)
                .any(|(new, old)| is_better(new, old))
        {
            return Ok(false);
        }
        let limit = limited.map(|(uses, left)| Limited {
            left,
            each_round: (uses.per == Until::Round).then_some(uses.count),
            bit: 1 << bits,
        });
        self.boosts.push(Boost {
            cost: cost_of(effect, who, meter)?,
            from,
            // In a forecast the next check is the attack.
            until: effect.until.max(Until::Attack),
            is_held,
            limit,
        });
        self.effects.push(lasting);
        Ok(true)
    }

    /// How many sets of limited boosts there are, the empty one included.
    pub fn limited_sets(&self) -> u8 {
        1 << self
            .boosts
            .iter()
            .filter(|boost| boost.limit.is_some())
            .count()
    }

    /// With each boost whose threshold they have reached, but for the limited ones in the set `spent`.
    pub fn boosted(
        &self,
        who: &LoadedCharacter,
        spent: u8,
        meter: &Meter,
    ) -> Result<LoadedCharacter, Refusal> {
        let mut boosted = who.clone();
        for (boost, effect) in self.boosts.iter().zip(&self.effects) {
            if who.has_reached_threshold(effect)
                && boost.limit.is_none_or(|limit| limit.bit & spent == 0)
            {
                meter.spend(200 * who.variables().iter().len())?;
                boosted = holding(&boosted, &used_again(effect, who, meter))?;
            }
        }
        Ok(boosted)
    }

    /// As they would stand once they have paid for the boosts that they don't hold yet.
    pub fn at_next_attack(
        &self,
        who: &LoadedCharacter,
        meter: &Meter,
    ) -> Result<LoadedCharacter, Refusal> {
        let (mut encroachment, mut spent) = (counters::encroachment(who), 0);
        for boost in self.boosts.iter().filter(|boost| !boost.is_held) {
            match boost.limit {
                Some(limit) if limit.left <= 0 => spent |= limit.bit,
                _ if encroachment >= boost.from => encroachment += boost.cost,
                _ => {}
            }
        }
        self.boosted(
            &who.supposing(ENCROACHMENT.name(), encroachment),
            spent,
            meter,
        )
    }

    /// The most encroachment that a whole fight's attacks at this cost can come to.
    pub fn most_paid(&self, for_attack: i32) -> i32 {
        let rounds = LAST_ROUND as i32;
        let extra_attacks: i32 = self.extras.iter().map(|extra| extra.uses.min(rounds)).sum();
        let mut paid = (rounds + extra_attacks) * for_attack;
        paid += self
            .extras
            .iter()
            .map(|extra| extra.uses.min(rounds) * extra.cost)
            .sum::<i32>();
        for boost in &self.boosts {
            paid += boost.cost
                * if boost.until > Until::Round {
                    1
                } else {
                    rounds + extra_attacks
                };
        }
        paid
    }

    pub fn counted(&self, who: &LoadedCharacter, is_supporter: bool) -> Counted {
        let mut counted = Counted {
            counted: self.counted.clone(),
            ..Counted::default()
        };
        counted.counted.extend(
            buff_to_give(who)
                .filter(|_| is_supporter)
                .map(|buff| buff.name),
        );
        for effect in who.usable_effects() {
            let parts = effect.parts();
            let is_for_attacks = (parts.changes_rolls() || parts.extra > 0)
                && !effect.is_for_a_dodge()
                && !parts.hinders();
            if effect.terms.numbers == Numbers::Unknown
                && (costs_no_turn(&effect) || effect.terms.timing == Some(Timing::Major))
            {
                counted.unknown.push(effect.name);
            } else if is_for_attacks && !counted.counted.contains(&effect.name) {
                counted.left_out.push(effect.name);
            }
        }
        counted
    }
}

/// What they would spend their turn on, if they had no attack. One that takes the turn comes before one that doesn't.
pub fn buff_to_give(who: &LoadedCharacter) -> Option<Effect> {
    let is_for_an_ally = |buff: &Effect| {
        let parts = buff.parts();
        !parts.on_checks.is_empty()
            && !parts.hinders()
            && !buff.is_for_a_dodge()
            && buff.terms.scope != Some(Scope::Own)
    };
    who.usable_effects()
        .into_iter()
        .filter(is_for_an_ally)
        .min_by_key(costs_no_turn)
}

pub fn support(who: &LoadedCharacter, meter: &Meter) -> Result<Option<Support>, Refusal> {
    let Some(buff) = buff_to_give(who) else {
        return Ok(None);
    };
    let unread = || {
        text!(
            "forecast-buff-unread",
            name = who.name(),
            effect = buff.adjustment.as_str()
        )
    };
    let effect = read_adjustment(&buff.parts().on_checks, who.reader(meter)).ok_or_else(unread)?;
    Ok(Some(Support {
        effect,
        until: buff.until.max(Until::Attack),
        cost: cost_of(&buff, who, meter)?,
    }))
}
