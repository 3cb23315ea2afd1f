//! A loaded character's values and checks, as they now stand.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::buffs::{Buff, is_bookkeeping, of_fight};
use super::counter::COUNTER;
use super::linking::linked;
use super::stats::{INITIATIVE, times_used};
use super::{
    Bounds, Ceiling, Character, CharacterRules, Counter, Entry, KnownCounter, LoadedCharacter, Tier,
};
use crate::notation::{
    Cause, Check, Dialect, Implied, Line, Mistake, NamedChecks, Names, NotationVersion, Parsed,
    Reader, Variable, Variables, name_key, read_number,
};
use crate::odds::Meter;

fn variable(name: &str, value: impl ToString) -> Variable {
    Variable {
        name: name.to_owned(),
        value: value.to_string(),
    }
}

impl LoadedCharacter {
    pub fn new(
        mut character: Character,
        rules: &'static dyn CharacterRules,
        here: Dialect,
    ) -> Self {
        if let Some(sheet) = linked(&character.sheet, rules) {
            character.sheet = Arc::new(sheet);
        }
        let sheet = &character.sheet;
        let game = here.grammar_named(character.game()).unwrap_or(here.default);
        let mut playing = Self {
            dialect: here
                .playing(game)
                .of_version(NotationVersion(sheet.version)),
            names: Arc::new(Names::new(
                sheet.entries.iter().map(|entry| entry.name.as_str()),
            )),
            remembered: BTreeMap::new(),
            variables: Variables::default(),
            character,
            rules,
        };
        playing.work_out_variables();
        playing
    }

    /// In a channel that has values for remembered options.
    pub fn remembering(self: Arc<Self>, remembered: &BTreeMap<String, String>) -> Arc<Self> {
        if remembered.is_empty() {
            return self;
        }
        let mut there = Self::clone(&self);
        there.remembered = remembered.clone();
        there.work_out_variables();
        Arc::new(there)
    }

    fn work_out_variables(&mut self) {
        let mut variables = self.character.sheet.variables.clone();
        for (option, value) in &self.remembered {
            if variables.get(option).is_none() {
                variables.set(variable(option, value));
            }
        }
        for changed in self.character.values.iter() {
            variables.set(changed.clone());
        }
        let worded: Vec<_> = variables
            .iter()
            .filter(|each| read_number(&each.value).is_none())
            .filter_map(|each| {
                Some(variable(
                    &each.name,
                    self.rules.value_named(&name_key(&each.name), &each.value)?,
                ))
            })
            .collect();
        for meant in worded {
            variables.set(meant);
        }
        for known in self.rules.counters() {
            let own_name = self.character.sheet.name_for(known);
            let kept = [own_name]
                .iter()
                .chain(known.names)
                .find_map(|name| variables.get(name))
                .map(|kept| kept.value.clone());
            if let Some(value) = kept.or(known.assumed.map(|value| value.to_string())) {
                for name in known.names {
                    variables.set(variable(name, &value));
                }
            }
        }
        self.rules.derive(&mut variables);
        self.variables = variables;
    }

    /// The same character with other changed values.
    pub fn with_values(&self, values: Variables) -> Self {
        let mut other = self.clone();
        other.character.values = values;
        other.work_out_variables();
        other
    }

    /// As they would stand with this number.
    pub fn supposing(&self, name: &str, number: i32) -> Self {
        let mut values = self.character.values.clone();
        values.set(variable(&self.own_name(name), number));
        self.with_values(values)
    }

    pub fn name(&self) -> &str {
        &self.character.sheet.name
    }

    pub fn game(&self) -> &str {
        self.character.game()
    }

    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    pub fn entries(&self) -> &[Entry] {
        &self.character.sheet.entries
    }

    pub fn known(&self, name: &str) -> Option<&'static KnownCounter> {
        self.rules
            .counters()
            .iter()
            .find(|known| known.is_called(name))
    }

    /// The one name that a value is kept under, of all that it goes by.
    pub fn own_name(&self, name: &str) -> String {
        match (self.known(name), self.variables.get(name)) {
            (Some(known), _) => self.character.sheet.name_for(known),
            (None, Some(variable)) => &variable.name,
            (None, None) => name,
        }
        .to_owned()
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        Some(&self.variables.get(name)?.value)
    }

    /// `None` too for one so large that sums with it could overflow.
    pub fn number(&self, name: &str) -> Option<i32> {
        COUNTER.check(read_number(self.text(name)?)?).ok()
    }

    /// The sheet's maximum for a counter, unless its game takes that for no real one.
    fn max_on_sheet(&self, name: &str) -> Option<i32> {
        let max = self.character.sheet.counter(name)?.max?;
        match self.known(name).map(|known| known.ceiling) {
            Some(Ceiling::None) => None,
            Some(Ceiling::Rules(_)) if self.at_start(name) == Some(max) => None,
            Some(Ceiling::Rules(_) | Ceiling::Sheet) | None => Some(max),
        }
    }

    /// The number that the sheet itself gives.
    pub fn at_start(&self, name: &str) -> Option<i32> {
        read_number(
            &self
                .character
                .sheet
                .variables
                .get(&self.own_name(name))?
                .value,
        )
    }

    pub fn bounds(&self, name: &str) -> Bounds {
        let name = &self.own_name(name);
        let max = self.max_on_sheet(name);
        match self.known(name).map(|known| known.ceiling) {
            Some(Ceiling::Rules(most)) => Bounds {
                min: Some(0),
                max: Some(max.unwrap_or(most).min(most)),
            },
            Some(Ceiling::None | Ceiling::Sheet) => Bounds { min: Some(0), max },
            // One that starts at 0 may be a modifier, which goes either way.
            None if max.is_some() && self.at_start(name) > Some(0) => Bounds { min: Some(0), max },
            None => Bounds { min: None, max },
        }
    }

    /// The sheet's counters, then those that the game assumes or that play has added.
    pub fn counters(&self) -> Vec<Counter> {
        let sheet = &self.character.sheet;
        let listed = sheet.counters.iter().map(|counter| counter.name.as_str());
        let assumed = self
            .rules
            .counters()
            .iter()
            .map(|known| sheet.name_for(known));
        let added = self
            .character
            .values
            .iter()
            .map(|value| value.name.as_str())
            .filter(|name| {
                sheet.variables.get(name).is_none()
                    && !self.rules.facts().is_mark(name)
                    && !is_bookkeeping(name)
            });
        let mut seen = HashSet::new();
        let mut counters = Vec::new();
        for name in listed.chain(assumed).chain(added) {
            if seen.insert(name_key(name))
                && let Some(value) = self.number(name)
            {
                counters.push(Counter {
                    name: name.to_owned(),
                    value,
                    max: self.max_on_sheet(name),
                });
            }
        }
        counters
    }

    pub fn entry(&self, id: u32) -> Option<&Entry> {
        self.entries().iter().find(|entry| entry.id == id)
    }

    /// `None` for an entry that is only a cost.
    pub fn tier<'a>(&self, entry: &'a Entry) -> Option<&'a Tier> {
        entry.tiers.get(self.rules.tier(&entry.tiers, self))
    }

    /// A reader that knows this character and nothing else.
    pub fn reader<'a>(&'a self, meter: &'a Meter) -> Reader<'a> {
        Reader::new(self.dialect, meter).with_character(Some(self))
    }

    pub fn line(&self, entry: &Entry, meter: &Meter) -> Parsed<Line> {
        self.buffed(
            self.line_in(entry, self.dialect, meter)?,
            &entry.name,
            Some(entry),
            meter,
        )
    }

    /// With their statuses.
    pub fn buffs(&self) -> Vec<Buff> {
        self.character
            .values
            .iter()
            .filter_map(|value| Buff::of_value(&value.name, &value.value))
            .collect()
    }

    /// The buffs that they have given, and remember by name.
    pub fn given_buffs(&self) -> Vec<Buff> {
        self.variables.iter().filter_map(Buff::of_given).collect()
    }

    pub fn gives(&self, name: &str) -> Option<Buff> {
        self.given_buffs()
            .into_iter()
            .find(|buff| name_key(&buff.name) == name_key(name))
    }

    pub fn is_attack(&self, name: &str, entry: Option<&Entry>, check: &Check) -> bool {
        entry.is_some_and(|entry| entry.attack.is_some()) || self.rules.is_attack(name, check)
    }

    /// Those that change the check that they roll by this name. A formula, which has none, is rolled as it is typed.
    pub fn buffs_on(&self, name: &str, entry: Option<&Entry>, check: &Check) -> Vec<Buff> {
        let mut buffs = self.buffs();
        let is_theirs = !name.is_empty() && check.grammar().name == self.game();
        buffs.retain(|buff| is_theirs && buff.reaches(name, self.is_attack(name, entry, check)));
        buffs
    }

    fn buffed(&self, line: Line, name: &str, entry: Option<&Entry>, meter: &Meter) -> Parsed<Line> {
        let buffs = self.buffs_on(name, entry, &line.check);
        if buffs.is_empty() {
            return Ok(line);
        }
        // All at once, since two changes to one number may not be the same as one after the other.
        let effects: Vec<_> = buffs.iter().map(|buff| buff.effect.as_str()).collect();
        let apply = |check| self.reader(meter).apply(&check, &effects.join(" "));
        let check = if self.is_attack(name, entry, &line.check) {
            apply(self.rules.armed(line.check.clone(), self, meter))?
        } else {
            self.rules.disarmed(apply(line.check.clone())?)
        };
        Ok(Line { check, ..line })
    }

    fn line_in(&self, entry: &Entry, here: Dialect, meter: &Meter) -> Parsed<Line> {
        let Some(tier) = self.tier(entry) else {
            return Err(Mistake::at_start(
                &entry.name,
                Cause::Named("only-a-cost"),
                self.dialect,
            ));
        };
        let dialect = match &entry.origin {
            Some(origin) => origin.dialect(here),
            None => self.dialect,
        };
        self.read_formula(&tier.formula, dialect, meter)
    }

    fn read_formula(&self, formula: &str, dialect: Dialect, meter: &Meter) -> Parsed<Line> {
        let line = self
            .reader(meter)
            .in_dialect(dialect)
            .read_formula(formula)?;
        let check = self
            .rules
            .complete(line.check.clone(), formula, self, meter)?;
        Ok(Line { check, ..line })
    }

    /// The check that they roll by this name, listed or implied.
    pub fn check_named(&self, name: &str, meter: &Meter) -> Option<Check> {
        let reading = self.reader(meter).read_in_full(name).ok()?;
        Some(reading.line.check).filter(|_| !reading.name.is_empty())
    }
}

impl NamedChecks for LoadedCharacter {
    fn names(&self) -> &Names {
        &self.names
    }

    fn variables(&self) -> &Variables {
        &self.variables
    }

    fn read(&self, position: usize, here: Dialect, meter: &Meter) -> Parsed<Line> {
        let entry = &self.entries()[position];
        self.buffed(
            self.line_in(entry, here, meter)?,
            &entry.name,
            Some(entry),
            meter,
        )
    }

    fn read_shorthand(&self, text: &str, meter: &Meter) -> Option<Parsed<Line>> {
        self.rules.shorthand(text, self, meter)
    }

    fn is_only_cost(&self, position: usize) -> bool {
        self.entries()[position].tiers.is_empty()
    }

    fn implied(&self, name: &str) -> Option<Implied> {
        self.rules.implied(name, self)
    }

    fn lacks(&self, name: &str) -> Option<&'static str> {
        self.rules
            .needs(name)
            .filter(|value| self.text(value).is_none())
    }

    fn read_implied(&self, name: &str, implied: &Implied, meter: &Meter) -> Parsed<Line> {
        let line = match implied {
            Implied::Formula(formula) => self.read_formula(formula, self.dialect, meter)?,
            &Implied::Entry(position, adjustment) => {
                let line = self.line_in(&self.entries()[position], self.dialect, meter)?;
                Line {
                    check: self.reader(meter).apply(&line.check, adjustment)?,
                    ..line
                }
            }
        };
        self.buffed(line, name, None, meter)
    }

    fn vet(&self, name: &str, position: Option<usize>, check: &Check) -> Result<(), Cause> {
        self.rules.vet(
            name,
            position.map(|position| &self.entries()[position]),
            check,
            self,
        )
    }
}

impl LoadedCharacter {
    /// Their place in a fight's order.
    pub fn initiative(&self) -> Option<i32> {
        [
            &of_fight(INITIATIVE),
            INITIATIVE,
            "行動",
            "DEX",
            "initiative",
        ]
        .into_iter()
        .find_map(|name| self.number(name))
    }

    /// `None` for an attack that may be made any number of times.
    pub fn uses_left(&self, entry: &Entry) -> Option<i32> {
        Some((entry.attack.as_ref()?.uses? - self.number(&times_used(entry)).unwrap_or(0)).max(0))
    }
}
