//! What effects and a fight do to a loaded character.

use super::effect_parts::{EffectParts, REDUCTION};
use super::effects::{Effect, Timing, Until};
use super::stats::{ATTACK, DEXTERITY, DODGE, INITIATIVE, check_key, meaning};
use super::{AttackTraits, Entry, LoadedCharacter};
use crate::character::stats::TURNS;
use crate::notation::counters::Operation;
use crate::notation::{Check, Line, Parsed, Reading, core_of, name_key};
use crate::odds::Meter;

impl LoadedCharacter {
    /// Their own and their fight's, statuses among them, in the order of their names.
    pub fn effects(&self) -> Vec<Effect> {
        let mut effects = self.character.state.effects.clone();
        for effect in self.in_fight.iter().flat_map(|state| &state.effects) {
            effect.clone().replace_in(&mut effects);
        }
        effects
    }

    pub fn effect(&self, name: &str) -> Option<Effect> {
        self.effects()
            .into_iter()
            .find(|effect| effect.is_called(name))
    }

    pub fn is_attack(&self, name: &str, entry: Option<&Entry>, check: &Check) -> bool {
        entry.is_some_and(|entry| entry.attack.is_some()) || self.rules.is_attack(name, check)
    }

    /// Whether a check of theirs could meet a difficulty. An attack with a name of its own can't, and 白兵 can.
    pub fn is_a_skill(&self, name: &str, check: &Check) -> bool {
        let is_own_attack =
            self.rules.is_attack(name, check) && self.rules.rolled_on(name, None).is_empty();
        check.grammar().name == self.game() && !is_own_attack
    }

    /// Whether it is an attack once targets are named.
    pub fn may_be_aimed(&self, reading: &Reading) -> bool {
        let entry = self.entry_in(reading);
        let check = &reading.line.check;
        let is_any_of_theirs = self.rules.facts().attacks_with_any_check
            && !reading.name.is_empty()
            && check.grammar().name == self.game();
        is_any_of_theirs || self.is_attack(&reading.name, entry, check)
    }

    /// Those that change the check that they roll by this name. A formula, which has none, is rolled as it is typed.
    pub fn effects_on(&self, name: &str, entry: Option<&Entry>, check: &Check) -> Vec<Effect> {
        let mut effects = self.effects();
        let is_theirs = !name.is_empty() && check.grammar().name == self.game();
        effects.retain(|effect| {
            is_theirs && self.is_reached_by(effect, name, entry, self.is_attack(name, entry, check))
        });
        effects
    }

    fn is_reached_by(
        &self,
        effect: &Effect,
        name: &str,
        entry: Option<&Entry>,
        is_attack: bool,
    ) -> bool {
        let EffectParts {
            on_checks, traits, ..
        } = effect.parts();
        let changes_it = !on_checks.is_empty() || (is_attack && traits != AttackTraits::default());
        if effect.is_for_a_dodge() {
            let is_reaction = entry.is_some_and(|entry| entry.timing == Some(Timing::Reaction));
            return changes_it && (is_reaction || self.covers(DODGE, name, entry, is_attack));
        }
        // A counter-attack leaves what was given for their own turn.
        let is_counter_attack = entry.is_some_and(|entry| entry.timing == Some(Timing::Auto));
        if effect.until == Until::Attack && effect.only.is_empty() && is_counter_attack {
            return false;
        }
        // One that lasts until an attack is used up by it, whatever it changes.
        let is_due = if effect.until == Until::Attack {
            let is_held_to_it = |only: &String| name_key(core_of(only)) == name_key(core_of(name));
            (is_attack
                || self.rules.facts().attacks_with_any_check
                || effect.only.iter().any(is_held_to_it))
                && !effect.adjustment.is_empty()
        } else {
            changes_it
        };
        is_due
            && (effect.only.is_empty()
                || effect
                    .only
                    .iter()
                    .any(|only| self.covers(only, name, entry, is_attack)))
    }

    /// Whether a buff that is held to `only` reaches this check: an ability covers its skills, a skill its combos, and
    /// a timing what is rolled at it.
    pub fn covers(&self, only: &str, name: &str, entry: Option<&Entry>, is_attack: bool) -> bool {
        let timing = match entry.and_then(|entry| entry.timing) {
            Some(timing) => timing,
            None if meaning(core_of(name)) == Some(DODGE) => Timing::Reaction,
            None => Timing::Major,
        };
        if Timing::worded(only) == Some(timing) {
            return true;
        }

        let mut names = self.rules.rolled_on(name, entry);
        names.push(name.to_owned());
        names.extend(entry.map(|entry| entry.name.clone()));
        names.extend(is_attack.then(|| ATTACK.to_owned()));
        // `only` may be a part of an entry's name, as a roll's may.
        let is_entry =
            |position: usize| Some(self.entries()[position].id) == entry.map(|entry| entry.id);
        names.iter().any(|name| check_key(name) == check_key(only))
            || matches!(self.names.with_word(only)[..], [position] if is_entry(position))
    }

    pub(super) fn adjusted_by_effects(
        &self,
        line: Line,
        name: &str,
        entry: Option<&Entry>,
        meter: &Meter,
    ) -> Parsed<Line> {
        let effects = self.effects_on(name, entry, &line.check);
        if effects.is_empty() {
            return Ok(line);
        }
        // All at once, since two changes to one number may not be the same as one after the other.
        let adjustments: Vec<_> = effects
            .iter()
            .map(|effect| effect.parts().on_checks)
            .collect();
        let apply = |check| self.reader(meter).apply(&check, &adjustments.join(" "));
        let check = if self.is_attack(name, entry, &line.check) {
            apply(self.rules.armed(line.check.clone(), self, meter))?
        } else {
            self.rules.disarmed(apply(line.check.clone())?)
        };
        Ok(Line { check, ..line })
    }

    /// One of the vocabulary's numbers, with what their effects do to it.
    pub fn stat(&self, kept: &str) -> Option<i32> {
        self.with_effects(kept, self.number(kept))
    }

    /// What their effects take off each hit, beside guard and armour.
    pub fn reduction(&self) -> i32 {
        self.with_effects(REDUCTION, None).unwrap_or(0)
    }

    fn with_effects(&self, kept: &str, mut number: Option<i32>) -> Option<i32> {
        let held = self.in_fight.iter().flat_map(|state| &state.effects);
        let effects = self.character.state.effects.iter().chain(held);
        let mut changes: Vec<_> = effects
            .flat_map(|effect| effect.parts().stats)
            .filter(|change| change.stat == kept)
            .collect();
        changes.sort_by_key(|change| change.operation == Operation::Set);
        for change in changes {
            number = Some(match change.operation {
                Operation::Add => number
                    .unwrap_or(0)
                    .saturating_add(change.amount.flat)
                    .max(0),
                Operation::Set => change.amount.flat,
            });
        }
        number
    }

    /// Whether a change to this value, in a fight, is meant for their place in its order.
    pub fn is_ordered_by(&self, name: &str) -> bool {
        meaning(name) == Some(INITIATIVE) || name_key(name) == name_key(DEXTERITY)
    }

    /// Without their effects.
    pub fn own_initiative(&self) -> Option<i32> {
        let set_for_fight = self.in_fight.as_ref().and_then(|state| state.initiative);
        set_for_fight
            .or_else(|| self.number(INITIATIVE))
            .or_else(|| self.number(DEXTERITY))
    }

    /// Their place in a fight's order.
    pub fn initiative(&self) -> Option<i32> {
        self.with_effects(INITIATIVE, self.own_initiative())
    }

    /// What an attack of this name does, with what their effects add.
    pub fn attack_traits(&self, name: &str, entry: Option<&Entry>) -> AttackTraits {
        let mut traits = entry
            .and_then(|entry| entry.attack.clone())
            .unwrap_or_default();
        for effect in self
            .effects()
            .iter()
            .filter(|effect| self.is_reached_by(effect, name, entry, true))
        {
            traits.add(&effect.parts().traits);
        }
        traits
    }

    /// `None` for an attack that may be made any number of times.
    pub fn uses_left(&self, entry: &Entry) -> Option<i32> {
        let used = self
            .in_fight
            .as_ref()
            .and_then(|state| state.uses.get(&entry.id));
        Some((entry.attack.as_ref()?.uses? - used.unwrap_or(&0)).max(0))
    }

    /// A stat block's attacks are `攻撃`, `攻撃 (2)` and so on. Once the first is used up, `攻撃` means the next.
    pub fn in_place_of_spent(&self, name: &str) -> Option<&str> {
        let spent = &self.entries()[self.names.called(name.trim())?];
        if self.uses_left(spent) != Some(0) {
            return None;
        }
        let numbered = format!("{} (", spent.name);
        let mut entries = self.entries().iter();
        let next = entries.find(|entry| entry.name.starts_with(&numbered) && self.can_use(entry));
        next.map(|entry| entry.name.as_str())
    }

    /// Whether it has a use left, and a tier that holds.
    pub fn can_use(&self, entry: &Entry) -> bool {
        self.uses_left(entry) != Some(0) && !self.rules.is_locked(entry, self)
    }

    /// Their turns in this round, whether they have taken them or not.
    pub fn turns(&self) -> i32 {
        let mut turns = self.number(TURNS).unwrap_or(1);
        for effect in self.in_fight.iter().flat_map(|state| &state.effects) {
            turns += effect.parts().extra - i32::from(effect.takes_a_turn());
        }
        turns
    }

    /// The label of where they stand in their fight.
    pub fn place(&self) -> Option<&str> {
        self.in_fight.as_ref()?.place.as_deref()
    }

    /// In their fight so far. It is counted for enemies, whose HP the table doesn't see.
    pub fn damage_taken(&self) -> i32 {
        self.in_fight.as_ref().map_or(0, |state| state.damage_taken)
    }
}
