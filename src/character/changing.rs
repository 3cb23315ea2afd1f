//! Making any change to a character, and taking it back.

use super::change::{Change, ChangeError, Changed};
use super::changing_values::Operation;
use super::counter::COUNTER;
use super::effects::{EFFECTS, Effect, KNOWN_EFFECTS, Until};
use super::state::PaidUse;
use super::stats::INITIATIVE;
use super::{LoadedCharacter, UseCount};
use crate::odds::limits::OutOfRange;

impl LoadedCharacter {
    /// What takes away the effects that `has_ended` picks.
    pub fn ending(&self, has_ended: impl Fn(&Effect) -> bool) -> Vec<Change> {
        let ended = self.effects().into_iter().filter(has_ended);
        ended.map(|effect| Change::End(effect.name)).collect()
    }

    /// What gives them an effect, in place of one of its name, or of another level of the same status.
    pub fn gaining(&self, effect: &Effect) -> Result<Vec<Change>, OutOfRange> {
        let is_level = |held: &Effect| effect.adjustment.is_empty() && held.stem() == effect.stem();
        let mut changes = self.ending(|held| is_level(held) || held.is_called(&effect.name));
        EFFECTS.check_count(self.effects().len() + 1 - changes.len())?;
        changes.push(Change::Gain(effect.clone()));
        Ok(changes)
    }

    /// A change to a number, as a player would type it after a colon: `HP-12`.
    pub fn as_typed(&self, change: &Change) -> Option<String> {
        match change {
            Change::Add { name, amount } => Some(format!("{}{amount:+}", self.own_name(name))),
            Change::Spend { name, amount } => Some(format!("{}-{amount}", self.own_name(name))),
            Change::Set { name, number } => Some(format!("{}={number}", self.own_name(name))),
            _ => None,
        }
    }

    /// The character afterwards, and what happened.
    pub fn changed(&self, change: &Change) -> Result<(Self, Changed), ChangeError> {
        let of_value = |name: &str, operation| {
            let (after, changed) = self.with_value_changed(name, operation)?;
            Ok((after, Changed::Value(changed)))
        };
        let changed = match change {
            Change::Add { name, amount } => return of_value(name, Operation::Add(*amount)),
            Change::Spend { name, amount } => return of_value(name, Operation::Spend(*amount)),
            Change::Set { name, number } => return of_value(name, Operation::Set(*number)),
            Change::Define(variable) => {
                return of_value(&variable.name, Operation::Define(&variable.value));
            }
            Change::Gain(effect) => Changed::Effect {
                old: self.effect(&effect.name),
                new: Some(effect.clone()),
            },
            Change::End(name) => Changed::Effect {
                old: self.effect(name),
                new: None,
            },
            Change::Learn(effect) => {
                let known = &self.character.state.known_effects;
                let old = known
                    .iter()
                    .find(|known| known.is_called(&effect.name))
                    .cloned();
                KNOWN_EFFECTS.check_count(known.len() + usize::from(old.is_none()))?;
                Changed::Learned {
                    old,
                    new: Some(effect.clone()),
                }
            }
            Change::NotePaid(paid) => Changed::Paid {
                old: self.character.state.paid.clone(),
                new: paid.clone(),
            },
            Change::SetInitiative(number) => Changed::Initiative {
                old: self.in_fight.as_ref().and_then(|state| state.initiative),
                new: Some(COUNTER.check(*number)?),
            },
            Change::UseEffect { name, uses } => Changed::EffectUsed {
                by: UseCount {
                    name: name.clone(),
                    per: uses.per,
                    count: 1,
                },
                most: Some(uses.count),
            },
            Change::RestoreUses(used) => Changed::EffectUsed {
                by: UseCount {
                    count: -used.count,
                    ..used.clone()
                },
                most: None,
            },
            Change::MoveTo(place) => Changed::Place {
                old: self.place().map(String::from),
                new: place.clone(),
            },
            Change::Use(entry) => Changed::Uses {
                entry: *entry,
                by: 1,
            },
            Change::CountDamage(amount) => {
                Changed::DamageCounted((*amount).max(-self.damage_taken()))
            }
        };
        Ok((self.with(&changed), changed))
    }

    /// Takes one change back, given those that have been made `since` and still stand.
    pub fn without(
        &self,
        undone: &Changed,
        since: &[&Changed],
    ) -> Result<(Self, Changed), ChangeError> {
        let reverse = match undone.clone() {
            Changed::Value(undone) => {
                let values = since.iter().filter_map(|later| match later {
                    Changed::Value(value) => Some(value),
                    _ => None,
                });
                let (after, changed) =
                    self.without_value_change(&undone, &values.collect::<Vec<_>>())?;
                return Ok((after, Changed::Value(changed)));
            }
            Changed::Effect { old, new } => {
                let name = old
                    .iter()
                    .chain(&new)
                    .map(|effect| effect.name.clone())
                    .next()
                    .unwrap_or_default();
                if self.effect(&name) != new {
                    return Err(ChangeError::Overtaken(name));
                }
                Changed::Effect { old: new, new: old }
            }
            // One that has been given again since, in this form or another, stays remembered.
            Changed::Learned { new, .. }
                if since.iter().any(|later| learns_again(later, new.as_ref())) =>
            {
                Changed::Learned {
                    old: None,
                    new: None,
                }
            }
            Changed::Learned { old, new } => Changed::Learned { old: new, new: old },
            // The buff that it paid for would stay, for nothing.
            Changed::Paid {
                new: Some(paid), ..
            } if since.iter().any(|later| uses_up(later, &paid)) => {
                return Err(ChangeError::Overtaken(paid.name));
            }
            // What has been paid for since stays paid for.
            Changed::Paid { old, new } => {
                let now = self.character.state.paid.clone();
                Changed::Paid {
                    new: if now == new { old } else { now.clone() },
                    old: now,
                }
            }
            Changed::Initiative { old, new } => {
                if self.in_fight.as_ref().and_then(|state| state.initiative) != new {
                    return Err(ChangeError::Overtaken(INITIATIVE.to_owned()));
                }
                Changed::Initiative { old: new, new: old }
            }
            Changed::Uses { entry, by } => Changed::Uses { entry, by: -by },
            Changed::EffectUsed { by, .. } => Changed::EffectUsed {
                by: UseCount {
                    count: -by.count,
                    ..by
                },
                most: None,
            },
            Changed::Place { old, new } => {
                if self.place() != new.as_deref() {
                    return Err(ChangeError::Overtaken(self.name().to_owned()));
                }
                Changed::Place { old: new, new: old }
            }
            Changed::DamageCounted(by) => {
                Changed::DamageCounted(by.saturating_neg().max(-self.damage_taken()))
            }
        };
        Ok((self.with(&reverse), reverse))
    }

    /// With any change but one to a value.
    fn with(&self, changed: &Changed) -> Self {
        let mut after = self.clone();
        let (state, in_fight) = (&mut after.character.state, after.in_fight.as_mut());
        match (changed, in_fight) {
            (Changed::Effect { old, new }, mut in_fight) => {
                if let Some(old) = old {
                    state.effects.retain(|held| !held.is_called(&old.name));
                    if let Some(in_fight) = &mut in_fight {
                        in_fight.effects.retain(|held| !held.is_called(&old.name));
                    }
                }
                match (new.clone(), in_fight) {
                    (Some(new), Some(in_fight)) if new.ends_with_fight() => {
                        new.replace_in(&mut in_fight.effects)
                    }
                    (Some(new), _) => new.replace_in(&mut state.effects),
                    (None, _) => {}
                }
            }
            (Changed::Learned { old, new }, _) => {
                state
                    .known_effects
                    .retain(|known| Some(known) != old.as_ref());
                if let Some(new) = new {
                    new.clone().replace_in(&mut state.known_effects);
                }
            }
            (Changed::Paid { new, .. }, _) => state.paid.clone_from(new),
            (Changed::Initiative { new, .. }, Some(in_fight)) => in_fight.initiative = *new,
            (Changed::Uses { entry, by }, Some(in_fight)) => {
                *in_fight.uses.entry(*entry).or_default() += by;
                in_fight.uses.retain(|_, used| *used > 0);
            }
            (Changed::DamageCounted(by), Some(in_fight)) => {
                in_fight.damage_taken = in_fight.damage_taken.saturating_add(*by)
            }
            (Changed::EffectUsed { by, .. }, in_fight) => {
                // A scene's count that began before the fight goes on where it is.
                let has_begun = state.used.iter().any(|used| used.is_of(&by.name, by.per));
                match in_fight {
                    Some(in_fight) if by.per < Until::Session && !has_begun => {
                        by.add_to(&mut in_fight.used)
                    }
                    // Outside a fight, no round would ever end the count.
                    None if by.per == Until::Round => {}
                    _ => by.add_to(&mut state.used),
                }
            }
            (Changed::Place { new, .. }, Some(in_fight)) => in_fight.place.clone_from(new),
            (Changed::Value(_), _) | (_, None) => {}
        }
        after
    }
}

fn learns_again(later: &Changed, effect: Option<&Effect>) -> bool {
    match (later, effect) {
        (
            Changed::Learned {
                new: Some(again), ..
            },
            Some(effect),
        ) => again.is_called(&effect.name),
        _ => false,
    }
}

/// Whether a later change gave a buff on a combo's payment. A new payment only takes its place.
fn uses_up(later: &Changed, paid: &PaidUse) -> bool {
    let Changed::Paid {
        old: Some(old),
        new,
    } = later
    else {
        return false;
    };
    old == paid
        && paid.list.is_none()
        && new
            .as_ref()
            .is_none_or(|new| new.list.is_some() && new.name == paid.name)
}
