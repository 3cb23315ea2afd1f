//! The labels of autocomplete's choices.
//!
//! Discord sends a choice's label in place of its value once the command has been edited, pasted or
//! left for another channel. So a label is its value with a note in brackets, and notes are taken off again.

use crate::answer::clip;
use serenity::all::{CommandDataOption, CommandDataOptionValue};

/// Discord's limit, for a label and for a value.
pub const LONGEST: usize = 100;
const SHORTEST_NOTE: usize = 8;
const OPEN: &str = "⟦ ";
const CLOSE: &str = " ⟧";

/// The note is shortened to fit, and the value never.
pub fn label(value: &str, note: &str, note_first: bool) -> String {
    let room = LONGEST.saturating_sub(format!("{value} {OPEN}{CLOSE}").chars().count());
    if note.is_empty() || room < SHORTEST_NOTE {
        return value.to_owned();
    }
    let note = clip(&note.replace(['⟦', '⟧'], ""), room);
    if note_first {
        format!("{OPEN}{note}{CLOSE} {value}")
    } else {
        format!("{value} {OPEN}{note}{CLOSE}")
    }
}

/// A value that itself holds such brackets, changed invisibly so that they aren't taken for a note.
pub fn protected(value: &str) -> String {
    value.replace(OPEN, "⟦\u{200B} ")
}

pub fn without_notes(text: &str) -> String {
    let mut text = text.to_owned();
    while let Some((before, rest)) = text.split_once(OPEN)
        && let Some((_, after)) = rest.split_once(CLOSE)
    {
        text = match before.strip_suffix(' ') {
            Some(before) => [before, after].concat(),
            None => [before, after.strip_prefix(' ').unwrap_or(after)].concat(),
        };
    }
    text
}

pub fn remove_notes(options: &mut [CommandDataOption]) {
    use CommandDataOptionValue as Given;
    // A name may have such brackets of its own, so its command tries it whole first.
    for option in options.iter_mut().filter(|option| option.name != "name") {
        match &mut option.value {
            Given::String(text) | Given::Autocomplete { value: text, .. } => {
                *text = without_notes(text)
            }
            Given::SubCommand(inner) | Given::SubCommandGroup(inner) => remove_notes(inner),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_fits_and_reads_back_as_its_value() {
        for (length, note_first) in
            (1..=LONGEST).flat_map(|length| [(length, false), (length, true)])
        {
            let value = "技".repeat(length);
            let label = label(&value, &"2D6 ⟧ ⟦ ".repeat(20), note_first);
            assert!(label.chars().count() <= LONGEST, "{label}");
            assert_eq!(without_notes(&label), value);
        }
    }

    #[test]
    fn what_is_typed_round_a_note_is_kept() {
        assert_eq!(
            without_notes("x3 combo ⟦ 10DX8 ⟧+2>=30, other ⟦ 4DX ⟧"),
            "x3 combo+2>=30, other"
        );
        assert_eq!(without_notes("2D6 ⟦mine⟧"), "2D6 ⟦mine⟧");
    }
}
