//! The dice of a roll, at whatever length there is room for.

use super::Wording;
use crate::answer::Value;
use crate::odds::{Outcome, Throw};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    EveryFace,
    EveryRound,
    TotalsOnly,
}

fn stressed(number: i32, wording: Wording) -> String {
    if wording.markdown {
        format!("**{number}**")
    } else {
        format!("{number}*")
    }
}

fn throw(throw: &Throw, length: Length, wording: Wording) -> String {
    if length != Length::EveryFace {
        return format!("{}D→{}", throw.faces.len(), throw.score);
    }
    let all_count = throw.faces.iter().all(|face| face.counts);
    let mut faces = Vec::new();
    for face in &throw.faces {
        if face.counts && !all_count {
            faces.push(stressed(face.value, wording));
        } else {
            faces.push(face.value.to_string());
        }
    }
    format!("[{}] → {}", faces.join(" "), throw.score)
}

fn rounds(outcome: &Outcome, length: Length, wording: Wording) -> Vec<String> {
    outcome
        .throws
        .iter()
        .map(|each| throw(each, length, wording))
        .collect()
}

/// One roll, on one line.
pub fn single(outcome: &Outcome, length: Length, wording: Wording) -> String {
    let count = outcome.throws.len();
    if length == Length::TotalsOnly {
        return wording.say(&text!("roll-rounds", count = count));
    }
    rounds(outcome, length, wording).join(" / ")
}

/// Several rolls, one to a line.
pub fn repeated(rolls: &[(Outcome, Value)], length: Length, wording: Wording) -> String {
    let bold = if wording.markdown { "**" } else { "" };
    let mut lines = Vec::new();
    for (index, (outcome, verdict)) in rolls.iter().enumerate() {
        let mut parts = vec![
            format!("#{} {bold}{}{bold}", index + 1, outcome.total),
            wording.value(verdict),
        ];
        if length != Length::TotalsOnly && !outcome.is_told_by_its_total() {
            parts.push(rounds(outcome, length, wording).join(" / "));
        }
        parts.retain(|part| !part.is_empty());
        lines.push(parts.join(" · "));
    }
    lines.join("\n")
}
