//! Finding a palette's attacks: what their names say of them, and the line that holds each one's damage.

use super::stats::{self, ATTACK, DAMAGE, DODGE, POWER};
use super::{AttackTraits, Entry, LoadedCharacter};
use crate::notation::{Check, NamedChecks, core_of, fold, name_key, read_number};
use crate::odds::Meter;

fn is_bracket(c: char) -> bool {
    "【】〈〉《》「」".contains(c)
}

/// For the name of a damage line, what is left of it: `尾の一撃` for `【尾の一撃・ダメージ】`, and nothing for `ダメージ判定`.
fn without_damage_word(name: &str) -> Option<String> {
    let is_filler = |c: char| is_bracket(c) || " ・:/-".contains(c);
    let key = name_key(name);
    // A second line of one name has a number after it.
    let key = key.trim_end_matches(|c: char| c.is_ascii_digit() || "() ".contains(c));
    let whole = if key.contains('(') {
        name_key(name)
    } else {
        key.to_owned()
    };
    let bare = whole
        .trim_matches(is_filler)
        .trim_end_matches("判定")
        .trim_end_matches("ロール");
    let in_brackets = |rest: &str| {
        Some(
            rest.trim_start()
                .strip_prefix('(')?
                .strip_suffix(')')?
                .to_owned(),
        )
    };
    stats::words_for(DAMAGE).iter().find_map(|word| {
        match (bare.strip_suffix(word), bare.strip_prefix(word)) {
            (Some(rest), _) => Some(rest.trim_matches(is_filler).to_owned()),
            (None, Some(rest)) => in_brackets(rest).or(rest
                .starts_with([':', '・', '/'])
                .then(|| rest.trim_matches(is_filler).to_owned())),
            (None, None) => None,
        }
    })
}

/// The 9 in `【岩砕き】 攻撃力9`.
fn power_in_name(name: &str) -> Option<i32> {
    let key = name_key(name);
    stats::words_for(POWER).iter().find_map(|word| {
        let (_, after) = key.split_once(word)?;
        let amount = after.trim_start_matches([':', '=', ' ', '+']);
        read_number(amount.split(|c: char| !c.is_ascii_alphanumeric()).next()?)
    })
}

impl LoadedCharacter {
    /// Its check, if that is one of their own game's.
    fn games_own_check(&self, entry: &Entry, meter: &Meter) -> Option<Check> {
        self.check_of(entry, meter)
            .filter(|check| check.grammar().name == self.game())
    }

    fn lacks_power(&self, entry: &Entry, meter: &Meter) -> bool {
        self.games_own_check(entry, meter)
            .is_some_and(|check| self.rules.disarmed(check.clone()) == check)
    }

    fn check_of(&self, entry: &Entry, meter: &Meter) -> Option<Check> {
        Some(self.line(entry, meter).ok()?.check)
    }

    /// Any of an enemy's checks may be an attack, but for their dodge. Of a character's, the game has to know it as one.
    fn may_attack_with(&self, entry: &Entry, meter: &Meter) -> bool {
        let is_dodge = stats::meaning(&entry.name) == Some(DODGE);
        self.check_of(entry, meter).is_some_and(|check| {
            let is_a_check = check.target().is_some() || !check.is_ordinary(self.dialect);
            self.is_attack(&entry.name, Some(entry), &check)
                || (self.character.sheet.is_enemy && is_a_check && !is_dodge)
        })
    }

    fn traits_in_name(&self, entry: &Entry, meter: &Meter) -> Option<AttackTraits> {
        let mut traits = entry.attack.clone().unwrap_or_default();
        let (mut is_called_attack, mut has_trait) = (false, false);
        for word in entry
            .name
            .split(|c: char| c.is_whitespace() || is_bracket(c) || "[]/、".contains(fold(c)))
        {
            has_trait |= traits.take_word(word);
            is_called_attack |= stats::meaning(word) == Some(ATTACK);
        }
        let is_attack = (is_called_attack && self.games_own_check(entry, meter).is_some())
            || (has_trait && self.may_attack_with(entry, meter));
        is_attack.then_some(traits)
    }

    /// The position of the attack that the damage line at this position belongs to.
    fn owner_of_damage(&self, position: usize, meter: &Meter) -> Option<usize> {
        let entries = self.entries();
        let rest = without_damage_word(&entries[position].name)?;
        let check = self.check_of(&entries[position], meter)?;
        if !(check.is_ordinary(self.dialect) || check.is_damage()) || check.target().is_some() {
            return None;
        }
        let is_damage = |position: &usize| {
            entries
                .get(*position)
                .is_some_and(|entry| without_damage_word(&entry.name).is_some())
        };
        if !rest.is_empty() {
            if let Some(named) = self.names().called(&rest) {
                return Some(named);
            }
            let mut alike = self.names().with_word(core_of(&rest));
            alike.retain(|position| !is_damage(position));
            if let [only] = alike[..] {
                return Some(only);
            }
        }
        // Several in a row are a list of weapons, and none of them is the last skill's.
        let before = position
            .checked_sub(1)
            .filter(|before| !is_damage(before) && !is_damage(&(position + 1)))?;
        self.may_attack_with(&entries[before], meter)
            .then_some(before)
    }

    /// Marks each attack as one, with its traits and its damage. `entries` are those that they were loaded from.
    pub fn mark_attacks(&self, entries: &mut [Entry], meter: &Meter) {
        for entry in entries
            .iter_mut()
            .filter(|entry| without_damage_word(&entry.name).is_none())
        {
            entry.attack = self.traits_in_name(entry, meter).or(entry.attack.take());
        }
        // Where a check holds its attack power, the palette's reader has put a damage line's there.
        if let Some(rules) = self.dialect.played.palette {
            for entry in entries {
                if let Some(power) =
                    power_in_name(&entry.name).filter(|_| self.lacks_power(entry, meter))
                {
                    for tier in &mut entry.tiers {
                        tier.formula = rules.with_power(&tier.formula, &power.to_string());
                    }
                }
            }
            return;
        }
        for position in 0..entries.len() {
            if let Some(owner) = self.owner_of_damage(position, meter) {
                let dice = entries[position].tiers[0].formula.clone();
                entries[owner]
                    .attack
                    .get_or_insert_default()
                    .damage
                    .get_or_insert(dice);
            }
        }
    }
}

impl Entry {
    /// Whether this is the palette's line that an attack took its damage from.
    pub fn is_damage_of(&self, attack: &Self) -> bool {
        let damage = attack
            .attack
            .as_ref()
            .and_then(|traits| traits.damage.as_ref());
        self.tiers
            .first()
            .is_some_and(|own| Some(&own.formula) == damage)
    }
}
