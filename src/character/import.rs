//! From a file to a sheet, with all that the player should hear about how it was read.

use std::collections::HashSet;

use super::counter::COUNTER;
use super::effect_terms::USES;
use super::effects::{EFFECTS, Effect, KNOWN_EFFECTS};
use super::entries::entries;
use super::files::{self, Document, Export, File, FileError};
use super::format_3::{lift_sheet, lift_state};
use super::rules::Games;
use super::sheet::CHECKS;
use super::state::PlayState;
use super::stats;
use super::{Character, CharacterRules, Entry, LoadedCharacter, NoRules, Sheet, SheetCounter};
use crate::notation::palette::{
    Aside, BYTES, FreeNames, Note, PRESETS, Palette, PaletteError, Skipped, VARIABLES,
};
use crate::notation::{
    CHECK_LENGTH, Cause, Dialect, NAME_LENGTH, NotationVersion, Reader, Variable, Variables,
    name_key, read_number, tidy,
};
use crate::odds::Meter;
use crate::odds::limits::OutOfRange;

pub struct Import {
    /// Its name is empty if the file gives none.
    pub sheet: Sheet,
    /// Only an export has these.
    pub state: Option<PlayState>,
    pub unread: Vec<Skipped>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ImportError {
    File(FileError),
    Palette(PaletteError),
    /// A name or a value in an export that was edited by hand.
    Edited(Cause),
}

impl<E: Into<PaletteError>> From<E> for ImportError {
    fn from(error: E) -> Self {
        Self::Palette(error.into())
    }
}

fn open(bytes: &[u8], games: Games, meter: &Meter) -> Result<File, ImportError> {
    let bytes = &*files::unpacked(bytes).map_err(ImportError::File)?;
    meter
        .spend(40 * bytes.len())
        .map_err(|_| PaletteError::TooMuchWork)?;
    files::read(bytes, games).map_err(ImportError::File)
}

fn parse(document: &Document, known: Reader) -> Result<Palette, PaletteError> {
    let mut palette = Palette::parse(&document.palette, &document.setting, known)?;
    if !document.has_line_numbers {
        for skipped in &mut palette.skipped {
            skipped.number = 0;
        }
    }
    Ok(palette)
}

/// Any tool's file as presets and variables.
pub fn read_palette(bytes: &[u8], games: Games, known: Reader) -> Result<Palette, ImportError> {
    match open(bytes, games, known.meter)? {
        File::Document(document) => Ok(parse(&document, known)?),
        File::Export(_) => Err(ImportError::Edited(Cause::Named("export-is-character"))),
    }
}

impl Import {
    /// Whether the file gave no check and no counter.
    pub fn is_empty(&self) -> bool {
        self.sheet.entries.is_empty() && self.sheet.counters.is_empty()
    }

    /// For an enemy, whose GM is shown its notes with its values: what was not read is among them.
    pub fn into_sheet_with_notes(self) -> Sheet {
        const MOST_NOTES: usize = 30;
        const LONGEST_NOTE: usize = 60;
        let mut notes: Vec<_> = self
            .unread
            .into_iter()
            .map(|line| line.mistake.text)
            .collect();
        for note in self.notes {
            match note {
                Note::NotKept(names) | Note::Chatter(names) => notes.extend(names),
                Note::DefinedTwice { used, unused } => {
                    notes.push(format!("{} {unused}", used.name))
                }
                Note::NoCheck { .. } | Note::GeneralPower(_) | Note::NoNumber(_) => {}
            }
        }
        let mut sheet = self.sheet;
        sheet.notes.extend(
            notes
                .iter()
                .take(MOST_NOTES)
                .map(|note| note.chars().take(LONGEST_NOTE).collect()),
        );
        sheet
    }

    pub fn read(
        bytes: &[u8],
        games: Games,
        here: Dialect,
        meter: &Meter,
    ) -> Result<Self, ImportError> {
        let import = match open(bytes, games, meter)? {
            File::Document(document) => {
                Self::of_document(document, games, here, meter).map_err(|error| match error {
                    ImportError::Palette(PaletteError::OutOfRange(OutOfRange(PRESETS))) => {
                        OutOfRange(CHECKS).into()
                    }
                    other => other,
                })?
            }
            File::Export(export) => Self::of_export(export, here)?,
        };
        import.sheet.check_limits()?;
        Ok(import)
    }

    fn of_document(
        mut document: Document,
        games: Games,
        here: Dialect,
        meter: &Meter,
    ) -> Result<Self, ImportError> {
        let mut palette = parse(&document, Reader::new(here, meter))?;
        let is_theirs = |rules: &dyn CharacterRules| {
            palette
                .variables
                .iter()
                .any(|variable| (rules.facts().is_signature)(variable))
        };
        if palette.game == here.default.name
            && let Some(&(game, _)) = games.iter().find(|(_, rules)| is_theirs(*rules))
        {
            document.setting.game = Some(game.to_owned());
            palette = parse(&document, Reader::new(here, meter))?;
        }
        let rules = games
            .iter()
            .find(|(game, _)| *game == palette.game)
            .map(|&(_, rules)| rules);
        let mut variables = Variables::from(palette.variables.clone());
        let mut counters = document.counters.clone();
        if let Some(rules) = rules {
            settle_counters(&mut counters, &mut variables, rules);
            // Lines may use what the game provides, such as a counter by another of its names.
            if !palette.skipped.is_empty() {
                let provided = what_game_provides(&counters, &variables, rules);
                palette = parse(
                    &document,
                    Reader::new(here, meter).with_variables(&provided),
                )?;
            }
        }
        count_hp(&mut counters, &variables);
        let mut seen = HashSet::new();
        counters.retain(|counter| seen.insert(name_key(&counter.name)));
        let mut entries = entries(&palette, rules, here);
        for combo in &document.combos {
            for entry in entries.iter_mut().filter(|entry| entry.name == combo.name) {
                entry.skill.clone_from(&combo.skill);
                entry.attack.clone_from(&combo.attack);
                entry.timing = combo.timing;
            }
        }
        let mut unused = std::mem::take(&mut palette.asides);
        unused.retain(|aside| !take_aside(aside, &mut entries));
        if !unused.is_empty() {
            palette.notes.push(Note::NotKept(
                unused.into_iter().map(|aside| aside.word).collect(),
            ));
        }
        let mut known_effects = document.effects.clone();
        KNOWN_EFFECTS.check_count(known_effects.len())?;
        for effect in &mut known_effects {
            effect.name = effect.name.chars().take(NAME_LENGTH.max as usize).collect();
        }
        let mut sheet = Sheet {
            name: tidy(&document.name)
                .chars()
                .take(NAME_LENGTH.max as usize)
                .collect(),
            game: palette.game.to_owned(),
            version: NotationVersion::LATEST.0,
            entries,
            variables,
            counters,
            known_effects,
            address: None,
            is_enemy: false,
            notes: Vec::new(),
        };
        let who = LoadedCharacter::new(
            Character::new(0, sheet.clone()),
            rules.unwrap_or(&NoRules),
            here,
        );
        who.mark_attacks(&mut sheet.entries, meter);
        palette
            .notes
            .extend((!palette.chatter.is_empty()).then_some(Note::Chatter(palette.chatter)));
        Ok(Self {
            sheet,
            state: None,
            unread: palette.skipped,
            notes: palette.notes,
        })
    }

    /// Anyone can edit a file, so it is held to all that an import would give.
    fn of_export(
        Export {
            mut sheet,
            mut state,
            ..
        }: Export,
        here: Dialect,
    ) -> Result<Self, ImportError> {
        lift_sheet(&mut sheet);
        lift_state(&mut state);
        state.paid = None;
        sheet.check_limits()?;
        EFFECTS.check_count(state.effects.len())?;
        KNOWN_EFFECTS.check_count(state.known_effects.len().max(sheet.known_effects.len()))?;
        let effects = state.effects.iter().chain(&state.known_effects);
        for effect in effects.clone().chain(&sheet.known_effects) {
            NAME_LENGTH.check_count(effect.name.chars().count())?;
            CHECK_LENGTH.check_count(effect.adjustment.chars().count().max(1))?;
        }
        KNOWN_EFFECTS.check_count(state.used.len())?;
        for used in &state.used {
            NAME_LENGTH.check_count(used.name.chars().count())?;
            COUNTER.check(used.count)?;
        }
        for uses in effects
            .clone()
            .chain(&sheet.known_effects)
            .filter_map(|effect| effect.terms.uses)
        {
            USES.check(uses.count)?;
        }
        let values = &state.values;
        BYTES.check_count(values.bytes() + effects.map(Effect::bytes).sum::<usize>())?;
        VARIABLES.check_count(values.iter().len())?;
        if here.grammar_named(&sheet.game).is_none()
            || NotationVersion(sheet.version) > NotationVersion::LATEST
        {
            return Err(ImportError::Edited(Cause::Named("export-is-newer")));
        }
        let mut names = FreeNames::new(here.of_version(NotationVersion(sheet.version)));
        let mut ids = HashSet::new();
        for entry in &sheet.entries {
            if names.take(&entry.name, "") != entry.name || !ids.insert(entry.id) {
                return Err(ImportError::Edited(Cause::Named("export-edited")));
            }
        }
        let mut merged = sheet.variables.clone();
        for variable in sheet.variables.iter().chain(values.iter()) {
            merged
                .set(Variable::new(&variable.name, &variable.value).map_err(ImportError::Edited)?);
        }
        VARIABLES.check_count(merged.iter().len())?;
        if let Some(name) = merged.circular() {
            return Err(PaletteError::Circular(name.to_owned()).into());
        }
        sheet.name = tidy(&sheet.name);
        NAME_LENGTH.check_count(sheet.name.chars().count())?;
        sheet
            .counters
            .retain(|counter| merged.get(&counter.name).is_some());
        Ok(Self {
            sheet,
            state: Some(state),
            unread: Vec::new(),
            notes: Vec::new(),
        })
    }
}

/// A file may give HP among its fixed values, and by any word for it.
fn count_hp(counters: &mut Vec<SheetCounter>, variables: &Variables) {
    let is_hp = |name: &str| stats::meaning(name) == Some(stats::HP);
    if counters.iter().any(|counter| is_hp(&counter.name)) {
        return;
    }
    let given = variables
        .iter()
        .find(|variable| is_hp(&variable.name) && read_number(&variable.value).is_some());
    counters.extend(given.map(|hp| SheetCounter {
        name: hp.name.clone(),
        max: None,
    }));
}

/// Leaves one counter for each that the game knows, and none that the game works out.
fn settle_counters(
    counters: &mut Vec<SheetCounter>,
    variables: &mut Variables,
    rules: &dyn CharacterRules,
) {
    counters.retain(|counter| !rules.is_derived(&name_key(&counter.name), variables));
    for known in rules.counters() {
        let listed = counters
            .iter()
            .find(|counter| known.is_called(&counter.name))
            .cloned();
        let defined = variables.iter().find(|variable| {
            known.is_called(&variable.name) && read_number(&variable.value).is_some()
        });
        let Some(kept) = listed.clone().or(defined.map(|variable| SheetCounter {
            name: variable.name.clone(),
            max: None,
        })) else {
            continue;
        };
        counters.retain(|counter| *counter == kept || !known.is_called(&counter.name));
        for name in known
            .names
            .iter()
            .filter(|name| name_key(name) != name_key(&kept.name))
        {
            variables.remove(name);
        }
        if listed.is_none() {
            counters.push(kept);
        }
    }
}

fn what_game_provides(
    counters: &[SheetCounter],
    variables: &Variables,
    rules: &dyn CharacterRules,
) -> Variables {
    let mut provided = Variables::default();
    for known in rules.counters() {
        let counter = counters
            .iter()
            .find(|counter| known.is_called(&counter.name));
        let given = counter
            .and_then(|counter| variables.get(&counter.name))
            .map(|variable| variable.value.clone());
        let Some(value) = given.or(known.assumed.map(|value| value.to_string())) else {
            continue;
        };
        for &name in known.names {
            provided.set(Variable {
                name: name.to_owned(),
                value: value.clone(),
            });
        }
    }
    provided = provided.with(&variables.iter().cloned().collect::<Vec<_>>());
    rules.derive(&mut provided);
    provided
}

/// False for a word that says nothing of an attack.
fn take_aside(aside: &Aside, entries: &mut [Entry]) -> bool {
    let Some(entry) = entries.iter_mut().find(|entry| entry.name == aside.about) else {
        return false;
    };
    let mut traits = entry.attack.clone().unwrap_or_default();
    let is_trait = traits.take_word(&aside.word);
    if is_trait {
        entry.attack = Some(traits);
    }
    is_trait
}
