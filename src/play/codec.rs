//! The fields of a question or an action as one short text, since a button's id has 100 characters.

use crate::answer::question::Given;
use crate::games::CATALOG;
use crate::notation::Line;

const BETWEEN_LINES: &str = "~2";

pub fn to_base36(number: i64) -> String {
    let mut rest = number.unsigned_abs();
    let mut digits = Vec::new();
    loop {
        digits.extend(char::from_digit((rest % 36) as u32, 36));
        rest /= 36;
        if rest == 0 {
            return digits.iter().rev().collect();
        }
    }
}

pub fn from_base36(text: &str) -> Option<i64> {
    i64::from_str_radix(text, 36).ok()
}

/// Leaves no `|`, which stands between fields, and no line break, which a footer would trim.
pub fn escaped(text: &str) -> String {
    text.replace('~', "~0")
        .replace('|', "~1")
        .replace('\n', "~3")
}

pub fn unescaped(text: &str) -> String {
    text.replace("~3", "\n")
        .replace("~1", "|")
        .replace("~0", "~")
}

/// Each value's first character says what it is.
pub fn write_values(values: &[Given]) -> String {
    let write = |value: &Given| match value {
        Given::LeftOut => String::new(),
        Given::Nothing => "n".to_owned(),
        Given::Number(number) => number.to_string(),
        Given::Switch(on) => if *on { "t" } else { "f" }.to_owned(),
        Given::Word(word) => format!("'{}", escaped(word)),
        Given::Typed(text) => format!("?{}", escaped(text)),
        Given::Check(check) => format!("={}", escaped(&Line::from(check.clone()).to_stored())),
        Given::Lines(lines) => {
            let lines: Vec<_> = lines
                .iter()
                .map(|line| escaped(&line.to_stored()))
                .collect();
            format!("[{}", lines.join(BETWEEN_LINES))
        }
    };
    values.iter().map(write).collect::<Vec<_>>().join("|")
}

pub fn read_value(field: &str) -> Option<Given> {
    let line = |text: &str| Line::from_stored(&unescaped(text), CATALOG.dialect(None)).ok();
    Some(match field.split_at_checked(1) {
        None if field.is_empty() => Given::LeftOut,
        Some(("n", "")) => Given::Nothing,
        Some((switch @ ("t" | "f"), "")) => Given::Switch(switch == "t"),
        Some(("'", word)) => Given::Word(unescaped(word)),
        Some(("?", text)) => Given::Typed(unescaped(text)),
        Some(("=", check)) => Given::Check(line(check)?.check),
        Some(("[", lines)) => Given::Lines(
            lines
                .split(BETWEEN_LINES)
                .map(line)
                .collect::<Option<_>>()?,
        ),
        _ => Given::Number(field.parse().ok()?),
    })
}
