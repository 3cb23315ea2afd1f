//! What an effect does to one holder, and the effects that are refused for doing nothing.

use crate::answer::{Answer, Refusal, Text, Value};
use crate::character::Change;
use crate::character::effects::{Effect, Terms, Timing, Until};
use crate::character::stats::HP;
use crate::character::{Actor, EXTRA, Entry, LoadedCharacter};
use crate::combat::CombatRules;
use crate::games::CATALOG;
use crate::notation::counters::Operation;
use crate::notation::{Cause, Check, Mistake, NamedChecks, may_use_variables};
use crate::odds::Meter;
use crate::table::access::Access;
use crate::table::draft::Draft;
use crate::table::visible::life_of;

const MOST_EXTRA: i32 = 9;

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
pub(super) fn as_status(
    effect: &Effect,
    holder: &LoadedCharacter,
) -> Result<Option<Effect>, Refusal> {
    if effect.is_named() || !effect.only.is_empty() {
        return Ok(None);
    }
    let mut status = status_of(&effect.name, holder)?;
    if effect.until != Until::Scene {
        status.until = effect.until;
    }
    Ok(has_a_rule(&status, CATALOG.combat_of(holder)).then_some(status))
}

fn has_a_rule(status: &Effect, rules: &dyn CombatRules) -> bool {
    rules.acts_on(status) || status.takes_a_turn() || !status.adjustment.is_empty()
}

/// Its holders aren't known yet, so any game's status counts.
pub(super) fn with_statuses_tagged(effect: Effect) -> Effect {
    effect.with_statuses_tagged(|word| {
        CATALOG.games().iter().any(|game| {
            let status = game.combat.status(word);
            status.is_ok_and(|status| has_a_rule(&status, game.combat))
        })
    })
}

/// A mistake's own words are about a roll, where the text isn't even an adjustment.
fn as_no_buff(mistake: Mistake, words: &str) -> Refusal {
    match mistake.cause {
        Cause::OutOfRange(_) | Cause::UnsetVariable(_) => mistake.into(),
        _ => text!("buff-unread", word = Value::clipped(words, 40)).into(),
    }
}

/// What a word means as a status of theirs.
pub(super) fn status_of(word: &str, holder: &LoadedCharacter) -> Result<Effect, Refusal> {
    if Effect::status(word).takes_a_turn() {
        return Ok(Effect::acted(word));
    }
    CATALOG.combat_of(holder).status(word)
}

/// The counter that a heal names or, for `HP+5`, whichever stands for their HP.
fn life_meant(named: Option<&'static str>, who: &LoadedCharacter) -> Result<&'static str, Refusal> {
    let lives = life_of(who);
    match named {
        None => Ok(lives.first().copied().unwrap_or(HP)),
        Some(life) if lives.contains(&life) => Ok(life),
        Some(life) => Err(text!("effect-lacks-life", name = who.name(), counter = life).into()),
    }
}

impl Draft<'_> {
    /// Its amounts are rolled by now. With `is_used_up`, only what happens at once is left to do.
    pub(super) fn put_on(
        &mut self,
        effect: &Effect,
        holder: Actor,
        is_used_up: bool,
        answer: &mut Answer,
    ) -> Result<(), Refusal> {
        let (who, parts) = (self.sheet(holder)?, effect.parts());
        let own = self.seen().own_fighters().first().map(|own| own.number);
        let mut held = match as_status(effect, &who)? {
            Some(status) => vec![status],
            None => Vec::from_iter(effect.lasting().filter(|_| !is_used_up)),
        };
        if parts.extra > 0 {
            if who.in_fight.is_none() {
                return Err(text!("effect-needs-a-fight").into());
            }
            // It is kept apart, since it ends with the round however long the rest lasts.
            let name = if held.is_empty() {
                effect.name.clone()
            } else {
                format!("{}+", effect.name)
            };
            let earlier = who.effect(&name).map_or(0, |held| held.parts().extra);
            let adjustment = EXTRA.repeat((earlier + parts.extra).min(MOST_EXTRA) as usize);
            held.push(Effect {
                adjustment,
                until: Until::Round,
                ..Effect::status(&name)
            });
        }
        for word in &parts.statuses {
            held.push(status_of(word, &who)?);
        }
        for effect in held {
            let given = Effect {
                given_by: own.filter(|_| holder.is_enemy()),
                terms: Terms {
                    timing: effect
                        .terms
                        .timing
                        .filter(|&timing| timing == Timing::Reaction),
                    ..Terms::default()
                },
                ..effect
            };
            self.change_effects(holder, &self.sheet(holder)?.gaining(&given)?)?;
        }
        for heal in parts.stats.iter().filter(|change| change.stat == HP) {
            let life = life_meant(heal.life(), &who)?;
            if holder.is_enemy() && matches!(heal.operation, Operation::Add) && heal.amount.flat < 0
            {
                // As an attack's damage is, it is for anyone in the fight to deal, and is said in the same words.
                let loss = -heal.amount.flat;
                let remarks = self.hurt(holder, Some(life), loss)?.report.remarks;
                answer.say(text!(
                    "effect-hurts",
                    name = who.name(),
                    loss = loss,
                    remarks = Value::list(remarks)
                ));
            } else {
                self.heal(holder, life, heal.operation, heal.amount.flat)?;
            }
        }
        Ok(())
    }

    /// For one who has attacked out of turn or twice in one, which is what an extra turn is often gained for.
    pub(super) fn use_up_extra_turn(&mut self, actor: Actor) -> Result<(), Refusal> {
        let fighter = self.situation.fighter(actor);
        if !fighter.is_some_and(|fighter| self.seen().has_turn_left(fighter)) {
            return Ok(());
        }
        let mut held = self.sheet(actor)?.effects().into_iter();
        let Some(effect) = held.find(|effect| effect.parts().extra > 0) else {
            return Ok(());
        };
        let mut changes = vec![Change::End(effect.name.clone())];
        if let left @ 1.. = effect.parts().extra - 1 {
            changes.push(Change::Gain(Effect {
                adjustment: EXTRA.repeat(left as usize),
                ..effect
            }));
        }
        self.change(actor, &changes).map(drop)
    }

    /// It is allowed to whoever may aim `:HP+5` at them.
    fn heal(
        &mut self,
        holder: Actor,
        life: &str,
        operation: Operation,
        amount: i32,
    ) -> Result<(), Refusal> {
        if holder.is_enemy() {
            self.require(Access::FightsGm)?;
        } else if !holder.is_character_of(self.caller.user) {
            self.require(Access::AtTheTable)?;
        }
        let mut changes = vec![match operation {
            Operation::Add => Change::add(life, amount),
            Operation::Set => Change::set(life, amount),
        }];
        if holder.is_enemy() && operation == Operation::Add {
            changes.push(Change::CountDamage(-amount));
        }
        self.change(holder, &changes).map(drop)
    }

    /// An enemy's effect is taken off, or replaced, only by the GM or by whoever gave it.
    pub(super) fn change_effects(
        &mut self,
        holder: Actor,
        changes: &[Change],
    ) -> Result<(), Refusal> {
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

    /// Refuses an effect that would do nothing, or that would make the holder's checks unreadable.
    /// For an enemy whose sheet the caller can't see, it is tried on a check that they can, and with nobody's values.
    pub(super) fn vet(
        &self,
        effect: &Effect,
        holder: Actor,
        giver: Option<Actor>,
    ) -> Result<(), Refusal> {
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
                .map_err(|mistake| as_no_buff(mistake, &parts.on_checks))?;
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
            .map_err(|mistake| as_no_buff(mistake, &parts.on_checks))?;
        Ok(())
    }

    /// For a buff that is held to a skill: the holder's combos whose skill their sheet doesn't give.
    pub(super) fn combos_left_out(&self, effect: &Effect, holder: Actor) -> Option<Text> {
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
