//! Changes to a player's presets and variables. Each gives the lines that say what it did.

use super::glance::{INSTANT, one_line};
use super::palette::skipped_line;
use super::{Refusal, Text, Value, clip};
use crate::notation::palette::{Palette, Skipped, check_name};
use crate::notation::{Dialect, Library, Preset, Reader, Variable, may_use_variables};

const MOST_LISTED: usize = 10;

pub type Report = Result<Vec<Text>, Refusal>;

pub fn code(formula: &str) -> Value {
    Value::Code(clip(formula, 150))
}

pub fn save(library: &mut Library, mut preset: Preset, dialect: Dialect) -> Report {
    check_name(&preset.name, dialect)?;
    let reader = Reader::new(library, dialect);
    let line = reader.read(&preset.check)?;
    // One that leans on another preset, or on this channel's game, is kept as the check it came to.
    let stands_alone =
        match Reader::new(library, dialect.playing_default()).read_formula(&preset.check) {
            Ok(elsewhere) => elsewhere == line || may_use_variables(&preset.check),
            Err(_) => false,
        };
    if !stands_alone {
        preset.check = line.without_comment();
        reader.read_formula(&preset.check)?;
    }
    let mut lines = vec![text!(
        "preset-saved",
        name = preset.name.as_str(),
        odds = one_line(&line.check, INSTANT)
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

pub fn effect_of(variable: &Variable, before: Reader) -> Effect {
    let mut library = Library::default();
    library.variables = before.library.variables.clone();
    library.variables.set(variable.clone());
    let after = Reader::new(&library, before.dialect);
    let mut effect = Effect::default();
    for preset in before.library.presets() {
        let reading = after.read_preset(preset).ok();
        if reading != before.read_preset(preset).ok() {
            effect.changed += 1;
            effect.broken += usize::from(reading.is_none());
        }
    }
    effect
}

pub fn set(library: &mut Library, variable: Variable, effect: &Effect) -> Report {
    let mut lines = vec![text!(
        "variable-set",
        name = variable.name.as_str(),
        value = code(&variable.value),
        count = effect.changed
    )];
    if let Some(old) = library.variables.set(variable) {
        lines.push(text!("replaced", old = Value::Code(old.value)));
    }
    if effect.broken > 0 {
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

pub fn import(library: &mut Library, palette: Palette) -> Report {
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
            && old != preset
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
    lines.extend(not_taken(&palette.skipped));
    Ok(lines)
}

fn listed(names: &[String]) -> Value {
    let mut items: Vec<_> = names
        .iter()
        .take(MOST_LISTED)
        .map(|name| Value::clipped(name, 24))
        .collect();
    if names.len() > MOST_LISTED {
        items.push(text!("and-more", count = names.len() - MOST_LISTED).into());
    }
    Value::List(items)
}

fn not_taken(skipped: &[Skipped]) -> Vec<Text> {
    if skipped.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![text!("palette-skipped", count = skipped.len())];
    lines.extend(skipped.iter().take(MOST_LISTED).map(skipped_line));
    if skipped.len() > MOST_LISTED {
        lines.push(text!("and-more", count = skipped.len() - MOST_LISTED));
    }
    lines
}
