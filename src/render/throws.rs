//! The dice of a roll, at whatever length there is room for.

use super::Wording;
use crate::answer::Value;
use crate::odds::{Face, Outcome, Throw};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    EveryFace,
    EveryRound,
    TotalsOnly,
}

impl Length {
    pub const LONGEST_FIRST: [Self; 3] = [Self::EveryFace, Self::EveryRound, Self::TotalsOnly];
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
    let face = |face: &Face| {
        if face.counts && !all_count {
            stressed(face.value, wording)
        } else {
            face.value.to_string()
        }
    };
    format!(
        "[{}] → {}",
        throw.faces.iter().map(face).collect::<Vec<_>>().join(" "),
        throw.score
    )
}

fn rounds(outcome: &Outcome, length: Length, wording: Wording) -> Vec<String> {
    outcome
        .throws
        .iter()
        .map(|each| throw(each, length, wording))
        .collect()
}

/// One roll, a round to a line while that fits a screen.
pub fn single(outcome: &Outcome, length: Length, wording: Wording) -> String {
    const MOST_LINES: usize = 12;
    match (length, outcome.throws.len()) {
        (Length::TotalsOnly, count) => wording.say(&text!("roll-rounds", count = count)),
        (_, ..=MOST_LINES) => rounds(outcome, length, wording).join("\n"),
        _ => rounds(outcome, length, wording).join(" / "),
    }
}

/// Several rolls, one to a line.
pub fn repeated(rolls: &[(Outcome, Value)], length: Length, wording: Wording) -> String {
    let bold = if wording.markdown { "**" } else { "" };
    let line = |(number, (outcome, verdict)): (i32, &(Outcome, Value))| {
        let dice = if length == Length::TotalsOnly {
            Vec::new()
        } else {
            rounds(outcome, length, wording)
        };
        let parts = [
            format!("#{number} {bold}{}{bold}", outcome.total),
            wording.value(verdict),
            dice.join(" / "),
        ];
        parts
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" · ")
    };
    (1..).zip(rolls).map(line).collect::<Vec<_>>().join("\n")
}
