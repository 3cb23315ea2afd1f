//! Changes to a player's presets and variables. Each gives the lines that say what it did.

use super::glance::{INSTANT, one_line};
use super::palette::{first_skipped, notes};
use super::{Refusal, Text, Value, clip};
use crate::character::Sheet;
use crate::notation::palette::{Palette, Skipped, check_name};
use crate::notation::{
    Cause, Line, Parsed, Preset, Reader, Variable, Variables, may_use_variables, name_key,
};
use std::collections::HashSet;

pub const MOST_LISTED: usize = 10;

pub type Report = Result<Vec<Text>, Refusal>;

pub fn code(formula: &str) -> Value {
    Value::Code(clip(formula, 150))
}

/// What a preset comes to with these variables.
fn read(preset: &Preset, variables: &Variables, reader: Reader) -> Parsed<Line> {
    let dialect = preset.origin.dialect(reader.dialect);
    Reader::new(dialect, reader.meter)
        .with_variables(variables)
        .read_formula(&preset.check)
}

/// The preset that `/preset save` keeps, and the line that tells of it. `reader` has the player's presets.
pub fn typed(name: &str, check: &str, reader: Reader) -> Result<(Preset, Text), Refusal> {
    let mut preset = Preset::new(name, check, reader.dialect);
    check_name(&preset.name, reader.dialect)?;
    let line = reader.read(&preset.check)?;
    // One that leans on another preset is kept as the check it came to.
    if read(&preset, reader.variables, reader).as_ref() != Ok(&line) {
        preset = Preset::new(
            name,
            &line.without_comment(),
            reader.dialect.playing(line.check.grammar()),
        );
        read(&preset, reader.variables, reader)?;
    }
    let odds = one_line(&line.check, reader.meter, INSTANT);
    let said = text!("preset-saved", name = preset.name.as_str(), odds = odds);
    Ok((preset, said))
}

pub fn save(sheet: &mut Sheet, preset: Preset, said: Text) -> Report {
    let mut lines = vec![said];
    if let Some(old) = sheet.add_preset(preset) {
        lines.push(text!("replaced", old = Value::Code(old.check)));
    }
    Ok(lines)
}

pub fn delete(sheet: &mut Sheet, name: &str) -> Report {
    match sheet.remove_preset(name) {
        Some(old) => Ok(vec![text!(
            "preset-deleted",
            name = old.name,
            old = Value::Code(old.check)
        )]),
        None => Err(text!("preset-unknown", name = Value::clipped(name, 100)).into()),
    }
}

/// What a variable's new value would do to the presets.
#[derive(Clone, Copy, Default)]
pub struct Impact {
    changed: usize,
    broken: usize,
}

/// `None` where that is too much work to find out.
pub fn impact_of(variable: &Variable, presets: &[Preset], reader: Reader) -> Option<Impact> {
    let after = reader.variables.with(std::slice::from_ref(variable));
    let mut effect = Impact::default();
    for preset in presets {
        let readings = [reader.variables, &after].map(|variables| read(preset, variables, reader));
        let is_unread = |reading: &Parsed<Line>| {
            reading
                .as_ref()
                .is_err_and(|mistake| mistake.cause == Cause::TooMuchWork)
        };
        if readings.iter().any(is_unread) {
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

pub fn set(sheet: &mut Sheet, variable: Variable, effect: Option<Impact>) -> Report {
    let done = match &effect {
        Some(effect) => text!("variable-set", count = effect.changed),
        None => text!("variable-set-uncounted"),
    };
    let mut lines = vec![
        done.with("name", variable.name.as_str())
            .with("value", code(&variable.value)),
    ];
    if let Some(old) = sheet.variables.set(variable) {
        lines.push(text!("replaced", old = Value::Code(old.value)));
    }
    if let Some(effect) = effect
        && effect.broken > 0
    {
        lines.push(text!("variable-breaks", count = effect.broken));
    }
    Ok(lines)
}

pub fn unset(sheet: &mut Sheet, name: &str) -> Report {
    let name = Variable::new(name, "")?.name;
    match sheet.variables.remove(&name) {
        Some(old) => Ok(vec![text!(
            "preset-deleted",
            name = old.name,
            old = Value::Code(old.value)
        )]),
        None => Err(text!("mistake-unset-variable", name = code(&name)).into()),
    }
}

/// The names of the presets, not themselves replaced, that the palette's variables would change.
pub fn changed_by(palette: &Palette, presets: &[Preset], reader: Reader) -> Vec<String> {
    let replaced: HashSet<_> = palette
        .presets
        .iter()
        .map(|preset| name_key(&preset.name))
        .collect();
    let after = reader.variables.with(&palette.variables);
    let mut names = Vec::new();
    for preset in presets {
        if may_use_variables(&preset.check)
            && !replaced.contains(&name_key(&preset.name))
            && let Ok(old) = read(preset, reader.variables, reader)
            && read(preset, &after, reader) != Ok(old)
        {
            names.push(preset.name.clone());
        }
    }
    names
}

/// `changed` is what `changed_by` found.
pub fn import(sheet: &mut Sheet, palette: Palette, changed: &[String]) -> Report {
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
        if let Some(old) = sheet.add_preset(preset.clone())
            && old.check != preset.check
        {
            replaced.push(old.name);
        }
    }
    for variable in palette.variables {
        if let Some(old) = sheet.variables.set(variable.clone())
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
