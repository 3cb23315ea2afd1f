//! What each edition calls a roll's results.

use super::notation::{SEVENTH, SIXTH};
use super::rules::{self, Against, Edition, Level};
use crate::answer::{Answer, AskContext, Text};
use crate::odds::Rules;

pub fn level_name(level: Level, edition: Edition) -> Text {
    match (level, edition) {
        (Level::Fumble, _) => text!("verdict-fumble"),
        (Level::Failure, _) => text!("verdict-failure"),
        (Level::Regular, Edition::Sixth) => text!("verdict-success"),
        (Level::Regular, Edition::Seventh) => text!("coc-regular"),
        (Level::Hard, _) => text!("coc-hard"),
        (Level::Extreme, Edition::Sixth) => text!("coc-special"),
        (Level::Extreme, Edition::Seventh) => text!("coc-extreme"),
        (Level::Critical, _) => text!("verdict-critical"),
    }
}

pub fn edition_note(edition: Edition) -> Text {
    match edition {
        Edition::Sixth => text!("coc-note-sixth"),
        Edition::Seventh => text!("coc-note-seventh"),
    }
}

/// Says which edition an answer is for, unless that is the game being played.
pub fn note_edition(edition: Edition, context: &AskContext, answer: &mut Answer) {
    let grammar = match edition {
        Edition::Sixth => &SIXTH,
        Edition::Seventh => &SEVENTH,
    };
    if grammar.name != context.reader.dialect.played.name {
        answer.footnotes.push(edition_note(edition));
    }
}

impl rules::Check {
    /// What a d100 is called; `None` with nothing to hold it against.
    pub fn verdict_on(&self, roll: i32) -> Option<Text> {
        let skill = self.target()?;
        let edition = self.reading.edition();
        let level = self.reading.level(roll, skill);
        let passes = self.reading.passes(roll, skill);
        Some(match (&self.against, level) {
            (&Against::Both(first, second), _) => {
                match [first, second].map(|skill| self.reading.passes(roll, skill)) {
                    [true, true] => text!("verdict-success"),
                    [false, false] => text!("verdict-failure"),
                    _ => text!("coc-partial"),
                }
            }
            (_, Level::Fumble) if self.reading.malfunctions(roll) => {
                text!("coc-fumble-and-malfunction")
            }
            _ if self.reading.malfunctions(roll) => text!("coc-malfunction"),
            (_, Level::Critical)
                if edition == Edition::Sixth && self.reading.is_special(roll, skill) =>
            {
                text!("coc-critical-and-special")
            }
            _ if level.is_success() && !passes => text!("verdict-failure"),
            _ => level_name(level, edition),
        })
    }
}

pub fn automatic_verdict(passes: bool) -> Text {
    if passes {
        text!("coc-automatic-success")
    } else {
        text!("coc-automatic-failure")
    }
}

/// What a large loss of SAN at once calls for.
pub fn shock(edition: Edition) -> Text {
    match edition {
        Edition::Sixth => text!("coc-shock-sixth"),
        Edition::Seventh => text!("coc-shock-seventh"),
    }
}
