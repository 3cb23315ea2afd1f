//! A loaded character's values and checks, as they now stand.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::counter::COUNTER;
use super::linking::linked;
use super::stats;
use super::{
    Bounds, Ceiling, Character, CharacterRules, Counter, Entry, FightState, KnownCounter,
    LoadedCharacter, Tier,
};
use crate::notation::{
    Cause, Check, Dialect, Implied, Line, Mistake, NamedChecks, Names, NotationVersion, Parsed,
    Reader, Reading, Variable, Variables, name_key, read_number,
};
use crate::odds::Meter;

fn variable(name: &str, value: impl ToString) -> Variable {
    Variable {
        name: name.to_owned(),
        value: value.to_string(),
    }
}

/// The vocabulary's numbers that a character has under another word, each with that word.
fn spellings_of(character: &Character) -> Vec<(&'static str, String)> {
    let holding = |word: &&str| {
        let found = character
            .sheet
            .variables
            .get(word)
            .or(character.state.values.get(word));
        found.filter(|variable| read_number(&variable.value).is_some())
    };
    let mut spellings = Vec::new();
    // A user's presets have no game and never fight, so their variables are only what they were called.
    if character.sheet.game.is_empty() {
        return spellings;
    }
    for kept in stats::NUMBERS {
        if let Some(own) = stats::words_for(kept).iter().find_map(holding)
            && name_key(&own.name) != name_key(kept)
        {
            spellings.push((kept, own.name.clone()));
        }
    }
    spellings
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
            spellings: spellings_of(&character).into(),
            in_fight: None,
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
        self.in_channel(remembered, None)
    }

    /// The same, with what they have in that channel's fight.
    pub fn in_channel(
        self: Arc<Self>,
        remembered: &BTreeMap<String, String>,
        in_fight: Option<&FightState>,
    ) -> Arc<Self> {
        if remembered.is_empty() && in_fight.is_none() {
            return self;
        }
        let mut there = Self::clone(&self);
        there.in_fight = in_fight.cloned();
        if !remembered.is_empty() {
            there.remembered = remembered.clone();
            there.work_out_variables();
        }
        Arc::new(there)
    }

    /// Without what any one channel has added.
    pub fn as_stored(&self) -> Self {
        let mut stored = self.clone();
        stored.in_fight = None;
        if !std::mem::take(&mut stored.remembered).is_empty() {
            stored.work_out_variables();
        }
        stored
    }

    /// About how much memory they take: with their keys and their maps, some times their text.
    pub fn bytes(&self) -> usize {
        8 * (self.character.sheet.bytes() + self.character.state.values.bytes())
    }

    fn work_out_variables(&mut self) {
        let mut variables = self.character.sheet.variables.clone();
        for (option, value) in &self.remembered {
            if variables.get(option).is_none() {
                variables.set(variable(option, value));
            }
        }
        for changed in self.character.state.values.iter() {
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
        for &(kept, ref own) in self.spellings.iter() {
            if let Some(value) = variables.get(own).map(|own| own.value.clone()) {
                variables.set(variable(kept, value));
            }
        }
        for known in self.rules.counters() {
            let own_name = self.character.sheet.name_for(known);
            let kept = [own_name]
                .iter()
                .chain(known.names)
                .find_map(|name| variables.get(name))
                .map(|kept| kept.value.clone());
            let assumed = known.assumed.filter(|_| !self.character.sheet.is_enemy);
            if let Some(value) = kept.or(assumed.map(|value| value.to_string())) {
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
        other.character.state.values = values;
        other.work_out_variables();
        other
    }

    /// As they would stand with this number.
    pub fn supposing(&self, name: &str, number: i32) -> Self {
        let mut values = self.character.state.values.clone();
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
        let sheet = &self.character.sheet;
        let of_any_game = stats::meaning(name).filter(|kept| stats::NUMBERS.contains(kept));
        let of_game = self.rules.facts().kept_name(name);
        let kept = of_any_game.or(of_game.filter(|kept| sheet.variables.get(kept).is_some()));
        // A sheet may have two of the words, such as HP and its maximum, and each is then a value of its own.
        let name = kept
            .filter(|_| sheet.variables.get(name).is_none())
            .unwrap_or(name);
        if let Some((_, own)) = self.spellings.iter().find(|(kept, _)| *kept == name) {
            return own.clone();
        }
        match (self.known(name), self.variables.get(name)) {
            (Some(known), _) => sheet.name_for(known),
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
            .map(|known| self.own_name(known.name()));
        let assumed: Vec<_> = assumed.collect();
        let added = self
            .character
            .state
            .values
            .iter()
            .map(|value| value.name.as_str())
            .filter(|name| {
                let facts = self.rules.facts();
                sheet.variables.get(name).is_none()
                    && !facts.is_mark(name)
                    && !(facts.is_usual_skill)(name)
            });
        let mut seen = HashSet::new();
        let mut counters = Vec::new();
        for name in listed
            .chain(assumed.iter().map(String::as_str))
            .chain(added)
        {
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

    /// The one that a text has named, once it is read with their own reader.
    pub fn entry_in(&self, reading: &Reading) -> Option<&Entry> {
        reading.entry.map(|position| &self.entries()[position])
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
        self.adjusted_by_effects(
            self.line_in(entry, self.dialect, meter)?,
            &entry.name,
            Some(entry),
            meter,
        )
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
            .complete(line.check.clone(), Some(formula), self, meter)?;
        Ok(Line { check, ..line })
    }

    /// The position of their dodge or their attack, for another word for it.
    pub fn entry_meaning(&self, word: &str) -> Option<usize> {
        let kept =
            stats::meaning(word).filter(|kept| [stats::DODGE, stats::ATTACK].contains(kept))?;
        stats::words_for(kept)
            .iter()
            .find_map(|word| self.names.called(word))
    }

    /// Of the checks that cost nothing and can meet a difficulty, listed or implied by a value.
    pub fn skill_names(&self) -> Vec<&str> {
        let entries = self.entries().iter().filter(|entry| !entry.is_combo());
        let mut names: Vec<_> = entries.map(|entry| entry.name.as_str()).collect();
        let values = self.variables.iter().map(|value| value.name.as_str());
        names.extend(values.filter(|name| self.rules.implied(name, self).is_some()));
        names.retain(|name| (self.rules.facts().is_skill)(name));
        names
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
        self.adjusted_by_effects(
            self.line_in(entry, here, meter)?,
            &entry.name,
            Some(entry),
            meter,
        )
    }

    fn read_shorthand(&self, text: &str, meter: &Meter) -> Option<Parsed<Line>> {
        self.rules.shorthand(text, self, meter)
    }

    fn complete(&self, check: Check, meter: &Meter) -> Parsed<Check> {
        self.rules.complete(check, None, self, meter)
    }

    fn is_only_cost(&self, position: usize) -> bool {
        self.entries()[position].tiers.is_empty()
    }

    fn implied(&self, name: &str) -> Option<Implied> {
        self.entry_meaning(name)
            .map(|position| Implied::Entry(position, ""))
            .or_else(|| self.rules.implied(name, self))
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
        self.adjusted_by_effects(line, name, None, meter)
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
