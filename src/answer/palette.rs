//! What a chat palette holds, and a check's odds in one line.

use super::{Answer, Refusal, Sheet, Text, Value};
use crate::notation::palette::{BYTES, Palette};
use crate::notation::{Library, Mistake};
use crate::odds::{Chance, Check, Game};
use serde_json::json;

/// Nanoseconds for odds that are only mentioned in passing.
pub const INSTANT: u64 = 100_000;

/// A palette file's text.
pub fn text(file: &[u8]) -> Result<&str, Refusal> {
    BYTES.check_count(file.len())?;
    str::from_utf8(file).map_err(|_| text!("palette-not-utf8").into())
}

/// A check's chance, if it has a target, and its average.
type Glance = (Option<Chance>, f64);

/// `None` for dice too heavy to work out.
fn glance(check: &Check) -> Option<Glance> {
    Refusal::unless_affordable([check]).ok()?;
    let curve = check.rules().curve();
    Some((
        check.rules().target().map(|target| curve.chance(target)),
        curve.mean(),
    ))
}

/// The check as it was read, with its chance or its average where those come within `budget` nanoseconds.
pub fn one_line(check: &Check, budget: u64) -> Value {
    worded(
        check,
        (check.rules().cost() <= budget)
            .then(|| glance(check))
            .flatten(),
    )
}

fn worded(check: &Check, odds: Option<Glance>) -> Value {
    match odds {
        Some((Some(chance), _)) => text!("title-chance", check = check, chance = chance).into(),
        Some((None, mean)) => text!("title-average", check = check, mean = mean).into(),
        None => check.into(),
    }
}

fn skipped_line((number, mistake): &(usize, Mistake)) -> Text {
    let line = Value::Code(super::text::clip(&mistake.text, 40));
    text!(
        "palette-skipped-line",
        number = *number,
        line = line,
        cause = Text::from(&mistake.cause)
    )
}

/// Adds a palette to a library, and says what was taken and what wasn't.
pub fn import(palette: Palette, library: &mut Library) -> Result<Vec<Text>, Refusal> {
    const MOST_LISTED: usize = 10;
    let Palette {
        presets,
        variables,
        skipped,
        passed_over,
    } = palette;
    let listed = |names: Vec<String>| {
        let more = (names.len() > MOST_LISTED)
            .then(|| text!("and-more", count = names.len() - MOST_LISTED).into());
        Value::List(
            names
                .iter()
                .take(MOST_LISTED)
                .map(|name| Value::clipped(name, 24))
                .chain(more)
                .collect(),
        )
    };
    let mut not_taken = Vec::from_iter(
        (!skipped.is_empty()).then(|| text!("palette-skipped", count = skipped.len())),
    );
    not_taken.extend(skipped.iter().take(MOST_LISTED).map(skipped_line));
    not_taken.extend(
        (skipped.len() > MOST_LISTED)
            .then(|| text!("and-more", count = skipped.len() - MOST_LISTED)),
    );
    if presets.is_empty() && variables.is_empty() {
        return Err(Refusal([vec![text!("import-nothing")], not_taken].concat()));
    }
    let mut lines = vec![text!(
        "import-done",
        presets = presets.len(),
        variables = variables.len(),
        passed = passed_over
    )];
    let names: Vec<_> = presets.iter().map(|preset| preset.name.clone()).collect();
    lines.extend((!names.is_empty()).then(|| text!("import-names", names = listed(names))));
    let mut replaced = Vec::new();
    for preset in presets {
        replaced.extend(
            library
                .add(preset.clone())
                .filter(|old| *old != preset)
                .map(|old| old.name),
        );
    }
    for variable in variables {
        replaced.extend(
            library
                .variables
                .set(variable.clone())
                .filter(|old| *old != variable)
                .map(|old| old.name),
        );
    }
    lines.extend((!replaced.is_empty()).then(|| text!("replaced", old = listed(replaced))));
    Ok([lines, not_taken].concat())
}

/// The odds of each check in a palette.
pub fn answer(palette: &Palette, game: Game) -> Answer {
    let mut library = Library::default();
    palette
        .variables
        .iter()
        .for_each(|variable| drop(library.variables.set(variable.clone())));
    let (mut lines, mut rows, mut checks) = (Vec::new(), Vec::new(), Vec::new());
    for preset in &palette.presets {
        let name = preset.name.as_str();
        let check = match library.read_formula(&preset.check, game) {
            Ok(line) => line.check,
            Err(mistake) => {
                lines.push(text!(
                    "palette-entry",
                    name = name,
                    odds = Text::from(&mistake.cause)
                ));
                checks.push(json!({ "name": name, "check": null, "chance": null, "mean": null }));
                continue;
            }
        };
        let odds = glance(&check);
        let (chance, mean) = odds.map_or((None, None), |(chance, mean)| (chance, Some(mean)));
        lines.push(text!(
            "palette-entry",
            name = name,
            odds = worded(&check, odds)
        ));
        rows.push(vec![
            name.into(),
            check.to_string().into(),
            chance.map_or(Value::EMPTY, Value::from),
            mean.map_or(Value::EMPTY, Value::from),
        ]);
        checks.push(json!({ "name": name, "check": check, "chance": chance, "mean": mean }));
    }
    let skipped: Vec<_> = palette
        .skipped
        .iter()
        .map(|(line, mistake)| json!({ "line": line, "text": mistake.text }))
        .collect();
    let title = text!(
        "palette-title",
        checks = palette.presets.len(),
        variables = palette.variables.len()
    );
    let sheet = Sheet::new(
        [
            "column-name",
            "column-check",
            "column-chance",
            "column-mean",
        ]
        .map(|key| text!(key)),
        rows,
    );
    let mut answer = Answer::new(
        title,
        json!({ "checks": checks, "skipped": skipped }),
        sheet,
    );
    lines.into_iter().for_each(|line| answer.say(line));
    if !palette.skipped.is_empty() {
        answer.say(text!("palette-skipped", count = palette.skipped.len()));
        palette
            .skipped
            .iter()
            .for_each(|skipped| answer.say(skipped_line(skipped)));
    }
    answer
}
