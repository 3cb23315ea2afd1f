//! What a chat palette holds, and a check's odds in one line.

use super::{Answer, Refusal, Sheet, Text, Value};
use crate::notation::palette::Palette;
use crate::notation::{Library, Mistake};
use crate::odds::{Chance, Check, Game};
use serde_json::json;

/// A check's chance, if it has a target, and its average.
fn glance(check: &Check) -> Result<(Option<Chance>, f64), Refusal> {
    Refusal::unless_affordable([check])?;
    let curve = check.rules().curve();
    Ok((check.rules().target().map(|target| curve.chance(target)), curve.mean()))
}

/// The check as it was read, with its chance or its average where those come within `budget` nanoseconds.
pub fn one_line(check: &Check, budget: u64) -> Value {
    match (check.rules().cost() <= budget).then(|| glance(check)) {
        Some(Ok((Some(chance), _))) => text!("title-chance", check = check, chance = chance).into(),
        Some(Ok((None, mean))) => text!("title-average", check = check, mean = mean).into(),
        _ => check.into(),
    }
}

pub fn skipped_line((number, mistake): &(usize, Mistake)) -> Text {
    let line = Value::Code(super::text::clip(&mistake.text, 40));
    text!("palette-skipped-line", number = *number, line = line, cause = Text::from(&mistake.cause))
}

/// The odds of each check in a palette.
pub fn answer(palette: &Palette) -> Answer {
    let mut library = Library::default();
    palette.variables.iter().for_each(|variable| drop(library.variables.set(variable.clone())));
    let (mut lines, mut rows, mut checks) = (Vec::new(), Vec::new(), Vec::new());
    for preset in &palette.presets {
        let name = preset.name.as_str();
        let check = match library.read_formula(&preset.check, Game::Plain) {
            Ok(line) => line.check,
            Err(mistake) => {
                lines.push(text!("palette-entry", name = name, odds = Text::from(&mistake.cause)));
                checks.push(json!({ "name": name, "check": null, "chance": null, "mean": null }));
                continue;
            }
        };
        let (chance, mean) = glance(&check).map_or((None, None), |(chance, mean)| (chance, Some(mean)));
        lines.push(text!("palette-entry", name = name, odds = one_line(&check, u64::MAX)));
        rows.push(vec![
            name.into(),
            check.to_string().into(),
            chance.map_or(Value::EMPTY, Value::from),
            mean.map_or(Value::EMPTY, Value::from),
        ]);
        checks.push(json!({ "name": name, "check": check, "chance": chance, "mean": mean }));
    }
    let skipped: Vec<_> =
        palette.skipped.iter().map(|(line, mistake)| json!({ "line": line, "text": mistake.text })).collect();
    let title = text!("palette-title", checks = palette.presets.len(), variables = palette.variables.len());
    let sheet = Sheet::new(
        ["column-name", "column-check", "column-chance", "column-mean"].map(|key| text!(key)),
        rows,
    );
    let mut answer = Answer::new(title, json!({ "checks": checks, "skipped": skipped }), sheet);
    lines.into_iter().for_each(|line| answer.say(line));
    if !palette.skipped.is_empty() {
        answer.say(text!("palette-skipped", count = palette.skipped.len()));
        palette.skipped.iter().for_each(|skipped| answer.say(skipped_line(skipped)));
    }
    answer
}
