//! A check's chance by the difficulty that a Keeper sets.

use super::{Difficulty, Edition, Reading};
use crate::odds::limits::Limit;
use crate::odds::{Chance, Comparison, Distribution, FiniteCurve, Grades};

/// The 7th's grades 1, 2 and 3.
const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Regular, Difficulty::Hard, Difficulty::Extreme];

/// The 7th asks for a level of success. The 6th has none to ask for, and adds to the skill.
pub fn grades(edition: Edition) -> Grades {
    match edition {
        Edition::Sixth => Grades {
            usual: &[50, 40, 30, 20, 10, 0, -10, -20, -30, -40, -50],
            ordinary: 0,
            limit: Limit::new("coc6-grade", -99, 99),
            heading: |modifier| match modifier {
                0 => "±0".to_owned(),
                _ => format!("{modifier:+}"),
            },
        },
        Edition::Seventh => Grades {
            usual: &[1, 2, 3],
            ordinary: 1,
            limit: Limit::new("coc7-grade", 1, 3),
            heading: |grade| match grade {
                1 => "R".to_owned(),
                2 => "H".to_owned(),
                _ => "E".to_owned(),
            },
        },
    }
}

pub fn by_grade(reading: Reading, skill: i32) -> FiniteCurve {
    match reading {
        Reading::Sixth { .. } => by_modifier(reading, skill),
        Reading::Seventh { bonus, .. } => by_difficulty(bonus, skill),
    }
}

/// `None` in the 6th, which has no pushes.
pub fn with_pushes(reading: Reading, skill: i32, grade: i32, pushes: i32) -> Option<Chance> {
    let Reading::Seventh { bonus, .. } = reading else {
        return None;
    };
    let difficulty = *DIFFICULTIES.get(usize::try_from(grade - 1).ok()?)?;
    Some(Reading::Seventh { bonus, difficulty }.chance_with_pushes(skill, pushes))
}

/// The result is the least modifier with which a roll passes.
fn by_modifier(reading: Reading, skill: i32) -> FiniteCurve {
    const BEYOND_HELP: i32 = 9999;
    let last_with_hope = reading.highest_pass(BEYOND_HELP);
    let mut modifiers: Vec<_> = (1..=last_with_hope)
        .map(|roll| (roll - skill, 1.0))
        .collect();
    modifiers.push((BEYOND_HELP, f64::from(100 - last_with_hope)));
    FiniteCurve::new(Distribution::new(modifiers), Comparison::AtMost)
}

/// The result is the highest grade that a roll passes.
fn by_difficulty(bonus: i32, skill: i32) -> FiniteCurve {
    let percentile = Reading::seventh(bonus).percentile();
    let mut weights = Vec::new();
    let mut highest = 100;
    for difficulty in DIFFICULTIES {
        let passing = Reading::Seventh { bonus, difficulty }.highest_pass(skill);
        weights.push(percentile.chance_of(passing + 1..=highest).hit());
        highest = passing;
    }
    weights.push(percentile.chance_of(1..=highest).hit());
    FiniteCurve::new(Distribution::dense(0, weights), Comparison::AtLeast)
}
