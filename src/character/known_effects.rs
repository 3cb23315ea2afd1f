//! The effects that a character can use, what each costs, and how many uses are left.

use super::effects::{Effect, Numbers, Until, Uses};
use super::{Change, LoadedCharacter, UseCount};
use crate::notation::{NamedChecks, core_of, name_key, worked_out};
use crate::odds::Meter;

impl LoadedCharacter {
    /// The sheet's, with the numbers that they have been given, and then those that the sheet doesn't list.
    pub fn known_effects(&self) -> Vec<Effect> {
        let mut known = self.character.sheet.known_effects.clone();
        for taught in &self.character.state.known_effects {
            match known
                .iter_mut()
                .find(|listed| listed.is_called(&taught.name))
            {
                Some(listed) => {
                    *listed = Effect {
                        cost: taught.cost.clone().or(listed.cost.take()),
                        terms: taught.terms.or(listed.terms),
                        ..taught.clone()
                    }
                }
                None => known.push(taught.clone()),
            }
        }
        known
    }

    /// Those that are used by themselves, and not as a part of something else. Each has the numbers that it would
    /// have now, since `ガード+LV*3` doesn't yet say what kind of effect it is.
    pub fn usable_effects(&self) -> Vec<Effect> {
        let mut known = self.known_effects();
        known.retain(|effect| effect.terms.numbers != Numbers::Elsewhere);
        let meter = Meter::new(Meter::AUTOCOMPLETE);
        for effect in &mut known {
            if let Some(adjustment) = self.adjustment_of(effect, &meter) {
                effect.adjustment = adjustment;
            }
        }
        known
    }

    pub fn known_effect(&self, name: &str) -> Option<Effect> {
        let key = name_key(core_of(name));
        let is_it = |effect: &Effect| name_key(core_of(&effect.name)) == key;
        // Every line of chat asks, so nothing is copied until one is found.
        let (sheet, state) = (&self.character.sheet, &self.character.state);
        sheet
            .known_effects
            .iter()
            .chain(&state.known_effects)
            .find(|effect| is_it(effect))?;
        self.known_effects().into_iter().find(is_it)
    }

    /// With its level and their values filled in. `None` if that takes too much work.
    pub fn adjustment_of(&self, effect: &Effect, meter: &Meter) -> Option<String> {
        let text = effect.adjustment_at_level(self.rules.bonus_levels(self));
        let text = self.variables().expand_except(&text, &|_| false, meter)?;
        Some(worked_out(&text, self.dialect()))
    }

    /// The counter lines that a use pays. A cost of the effect's own stands in for that of the combo with its name.
    pub fn costs_of(&self, effect: &Effect) -> Vec<String> {
        match (&effect.cost, self.names().called(&effect.name)) {
            _ if self.character.sheet.is_enemy => Vec::new(),
            (Some(cost), _) => vec![cost.clone()],
            (None, Some(position)) => self.entries()[position].costs.clone(),
            (None, None) => Vec::new(),
        }
    }

    /// The name of the counter that their game's effects raise, and that thresholds are about.
    pub fn effects_paid_in(&self) -> Option<&'static str> {
        Some(self.rules.facts().effects_paid_in?.name())
    }

    /// An enemy, who counts no such thing, has reached any.
    pub fn has_reached_threshold(&self, effect: &Effect) -> bool {
        let now = self
            .effects_paid_in()
            .and_then(|counter| self.number(counter));
        effect
            .terms
            .threshold
            .zip(now)
            .is_none_or(|(threshold, now)| now >= threshold)
    }

    fn use_counts(&self) -> impl Iterator<Item = &UseCount> {
        let in_fight = self.in_fight.iter().flat_map(|state| &state.used);
        self.character.state.used.iter().chain(in_fight)
    }

    /// Negative where they have gone past the limit.
    pub fn uses_left_of(&self, name: &str, uses: Uses) -> i32 {
        let counts = self.use_counts().filter(|used| used.is_of(name, uses.per));
        uses.count - counts.map(|used| used.count).sum::<i32>()
    }

    /// Whether it has a use left, and they have reached its threshold.
    pub fn can_use_effect(&self, effect: &Effect) -> bool {
        let has_uses = effect
            .terms
            .uses
            .is_none_or(|uses| self.uses_left_of(&effect.name, uses) > 0);
        has_uses && self.has_reached_threshold(effect)
    }

    /// What ends with a round, a scene or a session: the effects that last no longer, and the uses that were counted in it.
    pub fn passing_of(&self, span: Until) -> Vec<Change> {
        let mut changes = self.ending(|effect| effect.until <= span);
        changes.extend(self.restoring_uses(span));
        changes
    }

    pub fn restoring_uses(&self, span: Until) -> Vec<Change> {
        let counts = self.use_counts().filter(|used| used.per <= span);
        counts.cloned().map(Change::RestoreUses).collect()
    }
}
