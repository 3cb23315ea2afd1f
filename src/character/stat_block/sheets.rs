//! From a block's words to a sheet.

use super::block::Block;
use super::damage::{adds_bonus, with_bonus};
use super::items::{Field, Item, Kind, Stat};
use super::{StatBlockError, StatBlocks};
use crate::character::effects::{Effect, Scope, Terms, Timing, USES, Until, Uses};
use crate::character::entries::name_and_number;
use crate::character::stats::{self, ATTACK, DAMAGE_BONUS, DODGE, HP, POWER, SUPPORT};
use crate::character::{
    AttackTraits, Character, CharacterRules, EXTRA, Entry, KnownCounter, LoadedCharacter, NoRules,
    Sheet, SheetCounter,
};
use crate::notation::{
    Dialect, Implied, Line, NAME_LENGTH, NotationVersion, Variable, name_key, read_number,
};
use crate::odds::limits::Limit;

const VALUE: Limit = Limit::new("stat-value", -9999, 99_999);

/// A number under one of these may be armour, a skill's level or a bonus, so it keeps its own name.
const ONLY_CHECKS: [&str; 4] = ["防御", "defense", "defence", "命中"];

/// A value that may be rolled, such as `目星70`. It becomes an entry once all values are known.
struct Skill {
    name: String,
    is_percent: bool,
    attack: Option<AttackTraits>,
}

/// What a word such as `ダメージ` or `範囲` is about.
#[derive(Clone, Copy)]
enum Latest {
    Entry(usize),
    Skill(usize),
}

struct Builder {
    sheet: Sheet,
    rules: &'static dyn CharacterRules,
    dialect: Dialect,
    skills: Vec<Skill>,
    latest: Option<Latest>,
}

impl StatBlocks<'_> {
    /// The game of their first check that is one game's own, or else of the first value that only one game has.
    fn game_of(&self, items: &[Item]) -> Dialect {
        let fields = || items.iter().filter_map(Item::field);
        let of_check = fields().find_map(|field| match &field.stat {
            Stat::Check(formula, _) => {
                Some(Line::parse(formula, self.dialect).ok()?.check.grammar())
                    .filter(|game| game.name != self.dialect.default.name)
            }
            _ => None,
        });
        let of_value = || {
            let as_variable = |field: &Field| Variable {
                name: field.label.clone(),
                value: match field.stat {
                    Stat::Number(number) | Stat::Percent(number) => number.to_string(),
                    _ => String::new(),
                },
            };
            let is_theirs = |rules: &dyn CharacterRules| {
                fields().any(|field| (rules.facts().is_signature)(&as_variable(field)))
            };
            let (name, _) = self.games.iter().find(|(_, rules)| is_theirs(*rules))?;
            self.dialect
                .grammar_named(name)
                .filter(|_| self.dialect.played.name == self.dialect.default.name)
        };
        self.dialect
            .playing(of_check.or_else(of_value).unwrap_or(self.dialect.played))
    }

    pub(super) fn sheet_of(
        &self,
        Block {
            name, items, notes, ..
        }: Block,
    ) -> Result<Sheet, StatBlockError> {
        if name.is_empty() {
            return Err(StatBlockError::NameMissing);
        }
        NAME_LENGTH.check_count(name.chars().count())?;
        let dialect = self.game_of(&items);
        let game = self
            .games
            .iter()
            .find(|(game, _)| *game == dialect.played.name);
        let mut builder = Builder {
            sheet: Sheet {
                name,
                notes,
                game: dialect.played.name.to_owned(),
                version: NotationVersion::LATEST.0,
                ..Sheet::default()
            },
            rules: game.map_or(&NoRules, |&(_, rules)| rules),
            dialect,
            skills: Vec::new(),
            latest: None,
        };
        let labels: Vec<_> = items
            .iter()
            .filter_map(Item::field)
            .map(|field| field.label.as_str())
            .collect();
        for Item { typed, kind } in items.iter().cloned() {
            match kind {
                Kind::Field(mut field) => {
                    if let Stat::Number(_) = field.stat
                        && let Some(meant) = builder.rules.relabelled(&field.label, &labels)
                    {
                        meant.clone_into(&mut field.label);
                    }
                    builder.add(field, typed)?;
                }
                Kind::Trait => match builder.latest_attack() {
                    Some(traits) => drop(traits.take_word(&typed)),
                    None => builder.sheet.notes.push(typed),
                },
                Kind::Remark => builder.sheet.notes.push(typed),
                Kind::Blank => {}
                Kind::Stray(error) => return Err(error),
            }
        }
        builder.finish()
    }
}

impl Builder {
    /// The traits of the last thing that could be an attack, which makes it one.
    fn latest_attack(&mut self) -> Option<&mut AttackTraits> {
        let attack = match self.latest? {
            Latest::Entry(position) => &mut self.sheet.entries[position].attack,
            Latest::Skill(position) => &mut self.skills[position].attack,
        };
        Some(attack.get_or_insert_default())
    }

    /// `None` for a word that neither the vocabulary nor the game knows.
    fn kept_name(&self, label: &str) -> Option<&'static str> {
        let key = name_key(label);
        let of_game = self
            .rules
            .facts()
            .stat_words
            .iter()
            .find(|(word, kept)| *word == key || name_key(kept) == key);
        let counter = self
            .rules
            .counters()
            .iter()
            .find(|known| known.is_called(label));
        let of_any_game = stats::meaning(label).filter(|_| !ONLY_CHECKS.contains(&key.as_str()));
        of_game
            .map(|&(_, kept)| kept)
            .or(of_any_game)
            .or(counter.map(|known| known.name()))
    }

    fn add(&mut self, Field { label, stat }: Field, typed: String) -> Result<(), StatBlockError> {
        let kept = self.kept_name(&label);
        let meaning = stats::meaning(&label);
        if let Some(meant) = stats::nearly(&label)
            .filter(|_| kept.or(meaning).is_none() && matches!(stat, Stat::Number(_)))
        {
            return Err(StatBlockError::Nearly(label, meant));
        }
        let name = kept.unwrap_or(&label);
        let is_taken = self.sheet.variables.get(name).is_some()
            || self
                .sheet
                .entries
                .iter()
                .any(|entry| name_key(&entry.name) == name_key(name));
        let may_repeat = matches!(stat, Stat::Damage(_))
            || (meaning == Some(ATTACK) && matches!(stat, Stat::Check(..)));
        if is_taken && !may_repeat {
            return Err(StatBlockError::Twice(label));
        }
        let known = self
            .rules
            .counters()
            .iter()
            .find(|known| known.is_called(name));
        let is_number = known.is_some() || stats::is_number(name);
        match stat {
            Stat::Check(..) if is_number => Err(StatBlockError::Word(label)),
            Stat::Check(formula, traits) => {
                let attack = (meaning == Some(ATTACK) || traits != AttackTraits::default())
                    .then_some(traits);
                if meaning != Some(DODGE) {
                    self.latest = Some(Latest::Entry(self.sheet.entries.len()));
                }
                self.sheet.entries.push(Entry {
                    attack,
                    ..Entry::new(name, &formula)
                });
                Ok(())
            }
            Stat::Number(_) if name == ATTACK => Err(StatBlockError::Word(label)),
            Stat::Number(number) | Stat::Percent(number) => {
                VALUE.check(number)?;
                if name == HP || known.is_some() {
                    let is_full = name == HP || known.is_some_and(|known| known.starts_full());
                    self.sheet.counters.push(SheetCounter {
                        name: name.to_owned(),
                        max: is_full.then_some(number),
                    });
                }
                let is_percent = matches!(stat, Stat::Percent(_)) && !is_number;
                if meaning == Some(ATTACK)
                    || (kept.is_none()
                        && (is_percent || !matches!(self.latest, Some(Latest::Entry(_)))))
                {
                    // Damage after `POW 85` is no attack with POW.
                    let may_attack = (self.rules.facts().is_skill)(name);
                    self.latest = may_attack.then_some(Latest::Skill(self.skills.len()));
                }
                let attack = (meaning == Some(ATTACK)).then(AttackTraits::default);
                self.skills.push(Skill {
                    name: name.to_owned(),
                    is_percent,
                    attack,
                });
                self.define(name, &number.to_string())
            }
            Stat::Text(text) => {
                self.skills.push(Skill {
                    name: name.to_owned(),
                    is_percent: false,
                    attack: None,
                });
                self.define(name, &text)
            }
            Stat::Buff(adjustment) => self.add_effect(Effect {
                adjustment,
                until: Until::Attack,
                ..Effect::status(SUPPORT)
            }),
            Stat::Boost(adjustment) => self.add_effect(Effect {
                // As the forecast has it. Otherwise it would add to their dodge too.
                only: vec![stats::ATTACK.to_owned()],
                adjustment,
                until: Until::Scene,
                terms: Terms {
                    timing: Some(Timing::Minor),
                    scope: Some(Scope::Own),
                    ..Terms::default()
                },
                ..Effect::status(&label)
            }),
            Stat::Extra(0) => Ok(()),
            Stat::Extra(count) => self.add_effect(Effect {
                adjustment: EXTRA.to_owned(),
                until: Until::Round,
                terms: Terms {
                    scope: Some(Scope::Own),
                    uses: Some(Uses {
                        count: USES.check(count)?,
                        per: Until::Scene,
                    }),
                    ..Terms::default()
                },
                ..Effect::status(&label)
            }),
            Stat::Damage(amount) => self.add_damage(name, amount, typed),
        }
    }

    fn add_effect(&mut self, effect: Effect) -> Result<(), StatBlockError> {
        if self
            .sheet
            .known_effects
            .iter()
            .any(|known| known.is_called(&effect.name))
        {
            return Err(StatBlockError::Twice(effect.name));
        }
        let paid_in = self.rules.facts().effects_paid_in.map(KnownCounter::name);
        self.sheet
            .known_effects
            .push(effect.with_terms_read(paid_in));
        Ok(())
    }

    fn define(&mut self, name: &str, value: &str) -> Result<(), StatBlockError> {
        let variable = Variable::new(name, value)
            .map_err(|cause| StatBlockError::Check(name.to_owned(), cause))?;
        self.sheet.variables.set(variable);
        Ok(())
    }

    /// In a game whose check holds its attack power, it goes into the check.
    fn add_damage(
        &mut self,
        name: &str,
        amount: String,
        typed: String,
    ) -> Result<(), StatBlockError> {
        let Some(rules) = self.dialect.played.palette else {
            let is_defined = self.sheet.variables.get(name).is_some();
            return match self.latest_attack() {
                Some(traits) if traits.damage.is_some() => Err(StatBlockError::Twice(typed)),
                Some(traits) => {
                    traits.damage = Some(amount);
                    Ok(())
                }
                None if is_defined => {
                    self.sheet.notes.push(typed);
                    Ok(())
                }
                None => self.define(name, &amount),
            };
        };
        if matches!(self.latest, Some(Latest::Skill(position)) if self.skills[position].is_percent)
        {
            // This game rolls no percentage, so it is the damage of nothing.
            self.sheet.notes.push(typed);
            return Ok(());
        }
        let Some(Latest::Entry(position)) = self.latest else {
            // It is then the power of every attack that has none of its own.
            return self.define(POWER, &amount);
        };
        let entry = &mut self.sheet.entries[position];
        let formula = rules.with_power(
            &entry.tiers[0].formula,
            amount.trim_start_matches(['+', '＋']),
        );
        Line::parse(&formula, self.dialect)
            .map_err(|mistake| StatBlockError::Check(typed, mistake.cause))?;
        entry.tiers[0].formula = formula;
        entry.attack.get_or_insert_default();
        Ok(())
    }

    fn finish(self) -> Result<Sheet, StatBlockError> {
        let Self {
            mut sheet,
            rules,
            dialect,
            skills,
            ..
        } = self;
        let who = LoadedCharacter::new(Character::new(0, sheet.clone()), rules, dialect);
        for Skill {
            name,
            is_percent,
            attack,
        } in skills
        {
            let formula = match rules.implied(&name, &who) {
                Some(Implied::Formula(formula)) => formula,
                _ if is_percent && dialect.played.name == dialect.default.name => {
                    format!("1D100<={{{name}}}")
                }
                _ => {
                    sheet.notes.extend(attack.and_then(|traits| traits.damage));
                    continue;
                }
            };
            sheet.entries.push(Entry {
                attack,
                ..Entry::new(&name, &formula)
            });
        }
        let bonus = sheet
            .variables
            .get(DAMAGE_BONUS)
            .map(|bonus| bonus.value.clone());
        let damages = sheet
            .entries
            .iter_mut()
            .filter_map(|entry| entry.attack.as_mut()?.damage.as_mut());
        for damage in damages.filter(|damage| read_number(damage).is_none() && adds_bonus(damage)) {
            let bonus = bonus
                .as_ref()
                .ok_or_else(|| StatBlockError::BonusMissing(damage.clone()))?;
            *damage = with_bonus(damage, bonus);
        }
        rules.finish_stat_block(&mut sheet);
        name_and_number(&mut sheet.entries, dialect);
        sheet.check_limits()?;
        Ok(sheet)
    }
}
