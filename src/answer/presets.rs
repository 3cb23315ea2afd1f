//! Changes to a player's presets and variables. Each gives the lines that say what it did.

use super::glance::{INSTANT, one_line};
use super::palette::{first_skipped, notes};
use super::{Refusal, Text, Value, clip};
use crate::notation::palette::{Palette, Skipped, check_name};
use crate::notation::{
    Cause, Dialect, Library, Preset, Reader, Variable, may_use_variables, name_key,
};
use crate::odds::Meter;
use std::collections::HashSet;

pub const MOST_LISTED: usize = 10;

pub type Report = Result<Vec<Text>, Refusal>;

pub fn code(formula: &str) -> Value {
    Value::Code(clip(formula, 150))
}

pub fn save(library: &mut Library, name: &str, check: &str, dialect: Dialect) -> Report {
    let mut preset = Preset::new(name, check, dialect);
    check_name(&preset.name, dialect)?;
    let meter = Meter::for_question();
    let reader = Reader::new(library, dialect, &meter);
    let line = reader.read(&preset.check)?;
    // One that leans on another preset is kept as the check it came to.
    if reader.read_preset(&preset).as_ref() != Ok(&line) {
        preset = Preset::new(
            name,
            &line.without_comment(),
            dialect.playing(line.check.grammar()),
        );
        reader.read_preset(&preset)?;
    }
    let mut lines = vec![text!(
        "preset-saved",
        name = preset.name.as_str(),
        odds = one_line(&line.check, &meter, INSTANT)
    )];
    if let Some(old) = library.add(preset) {
        lines.push(text!("replaced", old = Value::Code(old.check)));
    }
    Ok(lines)
}

pub fn delete(library: &mut Library, name: &str) -> Report {
    match library.remove(name) {
        Some(old) => Ok(vec![text!(
            "preset-deleted",
            name = old.name,
            old = Value::Code(old.check)
        )]),
        None => Err(text!("preset-unknown", name = Value::clipped(name, 100)).into()),
    }
}

/// What a variable's new value would do to the presets.
#[derive(Default)]
pub struct Effect {
    changed: usize,
    broken: usize,
}

/// `None` where that is too much work to find out.
pub fn effect_of(variable: &Variable, before: Reader) -> Option<Effect> {
    let known = before.library.variables.clone();
    let library = Library::of_variables(known, std::slice::from_ref(variable));
    let after = Reader {
        library: &library,
        ..before
    };
    let mut effect = Effect::default();
    for preset in before.library.presets() {
        let readings = [before.read_preset(preset), after.read_preset(preset)];
        if readings.iter().any(|reading| {
            reading
                .as_ref()
                .is_err_and(|mistake| mistake.cause == Cause::TooMuchWork)
        }) {
            return None;
        }
        let [old, new] = readings.map(Result::ok);
        if old != new {
            effect.changed += 1;
            effect.broken += usize::from(new.is_none());
        }
    }
    Some(effect)
}

pub fn set(library: &mut Library, variable: Variable, effect: Option<Effect>) -> Report {
    let done = match &effect {
        Some(effect) => text!("variable-set", count = effect.changed),
        None => text!("variable-set-uncounted"),
    };
    let mut lines = vec![
        done.with("name", variable.name.as_str())
            .with("value", code(&variable.value)),
    ];
    if let Some(old) = library.variables.set(variable) {
        lines.push(text!("replaced", old = Value::Code(old.value)));
    }
    if let Some(effect) = effect
        && effect.broken > 0
    {
        lines.push(text!("variable-breaks", count = effect.broken));
    }
    Ok(lines)
}

pub fn unset(library: &mut Library, name: &str) -> Report {
    let name = Variable::new(name, "")?.name;
    match library.variables.remove(&name) {
        Some(old) => Ok(vec![text!(
            "preset-deleted",
            name = old.name,
            old = Value::Code(old.value)
        )]),
        None => Err(text!("mistake-unset-variable", name = code(&name)).into()),
    }
}

/// The names of the presets, not themselves replaced, that the palette's variables would change.
pub fn changed_by(palette: &Palette, before: Reader) -> Vec<String> {
    let replaced: HashSet<_> = palette
        .presets
        .iter()
        .map(|preset| name_key(&preset.name))
        .collect();
    let library = Library::of_variables(before.library.variables.clone(), &palette.variables);
    let after = Reader {
        library: &library,
        ..before
    };
    let mut names = Vec::new();
    for preset in before.library.presets() {
        if may_use_variables(&preset.check)
            && !replaced.contains(&name_key(&preset.name))
            && let Ok(old) = before.read_preset(preset)
            && after.read_preset(preset) != Ok(old)
        {
            names.push(preset.name.clone());
        }
    }
    names
}

/// `changed` is what `changed_by` found.
pub fn import(library: &mut Library, palette: Palette, changed: &[String]) -> Report {
    let notes = notes(&palette);
    if palette.presets.is_empty() && palette.variables.is_empty() {
        let mut lines = vec![text!("import-nothing")];
        lines.extend(not_taken(&palette.skipped));
        return Err(Refusal(lines));
    }
    let mut lines = vec![text!(
        "import-done",
        presets = palette.presets.len(),
        variables = palette.variables.len(),
        passed = palette.passed_over
    )];
    let names: Vec<_> = palette
        .presets
        .iter()
        .map(|preset| preset.name.clone())
        .collect();
    if !names.is_empty() {
        lines.push(text!("import-names", names = listed(&names)));
    }

    let mut replaced = Vec::new();
    for preset in palette.presets {
        if let Some(old) = library.add(preset.clone())
            && old.check != preset.check
        {
            replaced.push(old.name);
        }
    }
    for variable in palette.variables {
        if let Some(old) = library.variables.set(variable.clone())
            && old != variable
        {
            replaced.push(old.name);
        }
    }
    if !replaced.is_empty() {
        lines.push(text!("replaced", old = listed(&replaced)));
    }
    if !changed.is_empty() {
        lines.push(text!("import-changes-presets", names = listed(changed)));
    }
    if notes.len() > MOST_LISTED {
        lines.push(text!("import-many-notes", count = notes.len()));
    }
    lines.extend(notes.into_iter().take(MOST_LISTED));
    lines.extend(not_taken(&palette.skipped));
    Ok(lines)
}

fn listed(names: &[String]) -> Value {
    let items = names.iter().map(|name| Value::clipped(name, 24));
    Value::at_most(MOST_LISTED, items.collect())
}

fn not_taken(skipped: &[Skipped]) -> Vec<Text> {
    if skipped.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![text!("palette-skipped", count = skipped.len())];
    lines.extend(first_skipped(MOST_LISTED, skipped));
    lines
}
