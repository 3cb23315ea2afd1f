//! A character at a glance: their counters, their combos, and behind the fold every check.

use std::collections::BTreeMap;

use serde::Serialize;

use super::effects;
use crate::answer::glance::{Glance, INSTANT, worded};
use crate::answer::question::Route;
use crate::answer::{
    Answer, Ask, AskContext, Games, Offer, Offered, Refusal, Spreadsheet, Text, Value,
};
use crate::character::stats::{GAME, HP, meaning};
use crate::character::{Entry, LoadedCharacter};
use crate::notation::{Check, NamedChecks, core_of};
use crate::odds::{Chance, Meter};

const MOST_COUNTERS: usize = 12;
const MOST_COMBOS: usize = 6;
const MOST_NAMES: usize = 16;

question! {
    route = Route::unlisted("show");
    pub struct Show {}
}

#[derive(Serialize)]
pub struct Figures {
    name: String,
    game: String,
    counters: BTreeMap<String, i32>,
    checks: Vec<EntryFigures>,
}

#[derive(Serialize)]
struct EntryFigures {
    name: String,
    /// `None` for one that is only a cost, or that doesn't read as things stand.
    check: Option<Check>,
    chance: Option<Chance>,
    mean: Option<f64>,
    costs: Vec<String>,
}

struct Read<'a> {
    entry: &'a Entry,
    /// With the character's values in place of their variables.
    costs: Vec<String>,
    check: Result<Check, Text>,
    odds: Option<Glance>,
}

impl Read<'_> {
    fn line(&self, with_odds: bool) -> Text {
        let costs = self
            .costs
            .iter()
            .map(|cost| Value::clipped(cost.trim_start_matches([':', '：', '@', '＠']), 30));
        let mut parts = match &self.check {
            _ if self.entry.tiers.is_empty() => Vec::new(),
            Ok(check) if with_odds => vec![worded(check, self.odds)],
            Ok(check) => vec![check.into()],
            Err(cause) => vec![cause.clone().into()],
        };
        parts.extend(costs);
        text!(
            "character-entry",
            name = Value::clipped(&self.entry.name, 40),
            parts = Value::List(parts)
        )
    }
}

pub struct Overview<'a> {
    who: &'a LoadedCharacter,
    entries: Vec<Read<'a>>,
}

impl<'a> Overview<'a> {
    pub fn new(who: &'a LoadedCharacter, meter: &Meter) -> Self {
        let mut entries = Vec::new();
        for entry in who.entries() {
            let check = who
                .line(entry, meter)
                .map_err(|mistake| mistake.cause)
                .and_then(|line| {
                    who.rules
                        .vet(&entry.name, Some(entry), &line.check, who)
                        .map(|()| line.check)
                })
                .map_err(|cause| Text::from(&cause));
            // Odds are left out before they could crowd out a later check.
            let has_room = meter.spent() < Meter::QUESTION / 2;
            let odds = match &check {
                Ok(check) if has_room => meter.sparing(INSTANT, |part| Glance::at(check, part)),
                _ => None,
            };
            let expanded = |cost: &String| {
                who.variables()
                    .expand_except(cost, &|_| false, meter)
                    .unwrap_or_else(|| cost.clone())
            };
            entries.push(Read {
                entry,
                costs: entry.costs.iter().map(expanded).collect(),
                check,
                odds,
            });
        }
        Self { who, entries }
    }

    pub fn figures(&self) -> Figures {
        let entry = |read: &Read| EntryFigures {
            name: read.entry.name.clone(),
            check: read.check.clone().ok(),
            chance: read.odds.and_then(|odds| odds.chance),
            mean: read.odds.map(|odds| odds.mean),
            costs: read.entry.costs.clone(),
        };
        Figures {
            name: self.who.name().to_owned(),
            game: self.who.game().to_owned(),
            counters: counter_figures(self.who),
            checks: self.entries.iter().map(entry).collect(),
        }
    }

    pub fn sheet(&self) -> Spreadsheet {
        let row = |read: &Read| {
            let check = read
                .check
                .as_ref()
                .map_or(String::new(), ToString::to_string);
            vec![read.entry.name.as_str().into(), check.into()]
        };
        Spreadsheet::new(
            [text!("column-name"), text!("column-check")],
            self.entries.iter().map(row).collect::<Vec<_>>(),
        )
    }

    /// With any variable that play has changed, so that a bonus isn't left on by mistake.
    pub fn counters(&self, games: &dyn Games, answer: &mut Answer) {
        let counters = self.who.counters();
        let mut shown = counters_in_words(self.who, games);
        let character = &self.who.character;
        for changed in character.state.values.iter() {
            let is_counter = counters.iter().any(|counter| counter.name == changed.name)
                || changed.name == GAME
                || (self.who.rules.facts().is_shown_by_game)(&changed.name)
                || self.who.rules.facts().is_mark(&changed.name);
            if !is_counter && character.sheet.variables.get(&changed.name) != Some(changed) {
                shown.push(
                    text!(
                        "character-counter",
                        name = Value::clipped(&changed.name, 20),
                        value = Value::clipped(&changed.value, 20)
                    )
                    .into(),
                );
            }
        }
        shown.extend(self.who.effects().iter().map(effects::in_words));
        if !shown.is_empty() {
            answer.say(text!(
                "character-counters",
                counters = Value::at_most(MOST_COUNTERS, shown)
            ));
        }
    }

    pub fn combos(&self, answer: &mut Answer) {
        let combos: Vec<_> = self
            .entries
            .iter()
            .filter(|read| read.entry.is_combo())
            .collect();
        for combo in combos.iter().take(MOST_COMBOS) {
            answer.say(combo.line(false));
        }
        if combos.len() > MOST_COMBOS {
            answer.say(text!("and-more", count = combos.len() - MOST_COMBOS));
        }
    }

    pub fn names(&self, answer: &mut Answer) {
        let plain = self.entries.iter().filter(|read| !read.entry.is_combo());
        let names: Vec<_> = plain
            .map(|read| Value::clipped(core_of(&read.entry.name), 16))
            .collect();
        if !names.is_empty() {
            answer.say(text!(
                "character-checks",
                count = names.len(),
                names = Value::at_most(MOST_NAMES, names)
            ));
        }
    }

    /// The names of those that are used by themselves, and the button that lists them.
    pub fn effects(&self, answer: &mut Answer) {
        let effects = self.who.usable_effects();
        if effects.is_empty() {
            return;
        }
        let names = effects
            .iter()
            .map(|effect| effects::with_uses_left(effect, self.who))
            .collect();
        answer.say(text!(
            "character-effects",
            names = Value::at_most(MOST_NAMES, names)
        ));
        let list = Offered::Effects {
            of: self.who.character.id,
            only_to_teach: false,
        };
        answer
            .offers
            .push(Offer::new(text!("button-effects"), list));
    }

    pub fn every_effect(&self, meter: &Meter, answer: &mut Answer) {
        for effect in self.who.known_effects() {
            answer.say(effects::listed(&effect, self.who, meter));
        }
    }

    pub fn every_check(&self, answer: &mut Answer) {
        for read in &self.entries {
            answer.say(read.line(true));
        }
    }
}

/// HP, then their game's order, and then their sheet's, so that the rows of a party line up.
pub fn counters_in_words(who: &LoadedCharacter, games: &dyn Games) -> Vec<Value> {
    let known = who.rules.counters();
    let mut counters = who.counters();
    counters.sort_by_cached_key(|counter| {
        let position = known
            .iter()
            .position(|known| known.is_called(&counter.name));
        (
            meaning(&counter.name) != Some(HP),
            position.unwrap_or(known.len()),
        )
    });
    let advice = games.characters_of(who);
    let mut shown = Vec::new();
    for counter in counters {
        let value = match counter.max {
            Some(max) => format!("{}/{max}", counter.value).into(),
            None => advice.shown(&counter.name, counter.value.into()),
        };
        shown.push(
            text!(
                "character-counter",
                name = Value::clipped(&counter.name, 20),
                value = value
            )
            .into(),
        );
    }
    shown
}

pub fn counter_figures(who: &LoadedCharacter) -> BTreeMap<String, i32> {
    who.counters()
        .into_iter()
        .map(|counter| (counter.name, counter.value))
        .collect()
}

impl Ask for Show {
    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let who = context.own_character()?;
        let overview = Overview::new(who, context.meter);
        let game = Text::name_of(who.dialect().played.label());
        let mut answer = Answer::new(
            text!("character-title", name = who.name(), game = game),
            overview.figures(),
            overview.sheet(),
        );
        overview.counters(context.games, &mut answer);
        context
            .games
            .characters_of(who)
            .dashboard(who, context.meter, &mut answer);
        overview.combos(&mut answer);
        overview.effects(&mut answer);
        answer.fold();
        overview.every_effect(context.meter, &mut answer);
        answer.say(text!("character-every-check"));
        overview.every_check(&mut answer);
        Ok(answer)
    }
}
