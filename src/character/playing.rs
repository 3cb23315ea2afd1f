//! A character as they now stand, in their game.

use super::change::COUNTER;
use super::{Character, CharacterRules, Counter, Entry, KnownCounter, Tier};
use crate::notation::{
    Cause, Dialect, Library, Line, Mistake, NamedChecks, Names, Parsed, Reader, Variable,
    Variables, Vintage, name_key, read_number,
};
use crate::odds::Meter;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone)]
pub struct Playing {
    pub character: Character,
    pub rules: &'static dyn CharacterRules,
    /// How the sheet's formulas are read.
    dialect: Dialect,
    /// The channel's values for remembered options, which hold where the character has none.
    remembered: BTreeMap<String, String>,
    names: Arc<Names>,
    variables: Variables,
}

fn variable(name: &str, value: impl ToString) -> Variable {
    Variable {
        name: name.to_owned(),
        value: value.to_string(),
    }
}

impl Playing {
    pub fn new(character: Character, rules: &'static dyn CharacterRules, here: Dialect) -> Self {
        let sheet = &character.sheet;
        let game = here.grammar_named(&sheet.game).unwrap_or(here.default);
        let mut playing = Self {
            dialect: here.playing(game).of_vintage(Vintage(sheet.vintage)),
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
        for known in self.rules.counters() {
            let kept = variables
                .get(self.character.sheet.name_for(known))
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

    /// The sheet's counters, then those that the game assumes or that play has added.
    pub fn counters(&self) -> Vec<(Counter, i32)> {
        let sheet = &self.character.sheet;
        let mut counters = sheet.counters.clone();
        let assumed = self
            .rules
            .counters()
            .iter()
            .filter(|known| known.assumed.is_some())
            .map(|known| self.character.sheet.name_for(known));
        let added = self
            .character
            .values
            .iter()
            .map(|value| value.name.as_str())
            .filter(|name| sheet.variables.get(name).is_none());
        let mut taken: std::collections::HashSet<_> = counters
            .iter()
            .map(|counter| name_key(&counter.name))
            .collect();
        for name in assumed.chain(added) {
            if taken.insert(name_key(name)) {
                counters.push(Counter {
                    name: name.to_owned(),
                    max: None,
                });
            }
        }
        let with_value =
            |counter: Counter| self.number(&counter.name).map(|value| (counter, value));
        counters.into_iter().filter_map(with_value).collect()
    }

    /// `None` for an entry that is only a cost.
    pub fn tier<'a>(&self, entry: &'a Entry) -> Option<&'a Tier> {
        entry.tiers.get(self.rules.tier(&entry.tiers, self))
    }

    /// Runs `read` with a reader that knows this character and nothing else.
    pub fn reading<T>(&self, meter: &Meter, read: impl FnOnce(Reader) -> T) -> T {
        let library = Library::default();
        read(Reader {
            character: Some(self),
            ..Reader::new(&library, self.dialect, meter)
        })
    }

    pub fn line(&self, entry: &Entry, meter: &Meter) -> Parsed<Line> {
        let Some(tier) = self.tier(entry) else {
            return Err(Mistake::at_start(
                &entry.name,
                Cause::Named("only-a-cost"),
                self.dialect,
            ));
        };
        let line = self.reading(meter, |reader| reader.read_formula(&tier.formula))?;
        let check = self
            .rules
            .complete(line.check.clone(), &tier.formula, self, meter)?;
        Ok(Line { check, ..line })
    }

    /// By its name, by a part that fits only it, or by what the game lets stand in for it.
    pub fn entry_for(&self, name: &str) -> Option<&Entry> {
        let stand_in = || self.names.called(self.rules.stand_in_for(name)?);
        self.entries().get(self.names.find(name).or_else(stand_in)?)
    }
}

impl NamedChecks for Playing {
    fn names(&self) -> &Names {
        &self.names
    }

    fn variables(&self) -> &Variables {
        &self.variables
    }

    fn read(&self, position: usize, meter: &Meter) -> Parsed<Line> {
        self.line(&self.entries()[position], meter)
    }
}
