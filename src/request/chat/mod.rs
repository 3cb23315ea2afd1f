//! The lines of a chat message that ask for something. The rest is conversation, and leaves no trace.

#[cfg(test)]
mod tests;

use super::context::ReadContext;
use crate::answer::Games;
use crate::character::LoadedCharacter;
use crate::games::CATALOG;
use crate::notation::{CHECK_LENGTH, tidy};
use crate::odds::{Exhausted, Meter};

/// The meter's units for the first look at a line.
const LINE_WORK: u64 = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Said {
    /// What `/roll` would be given.
    Roll(String),
    /// What `/odds` would be given.
    Odds(String),
}

/// In their order. Every line of a message that is `for_the_bot` asks for something.
pub fn hear(
    message: &str,
    for_the_bot: bool,
    around: &ReadContext,
    meter: &Meter,
) -> Result<Vec<Said>, Exhausted> {
    let mut heard = Vec::new();
    let mut is_in_code_block = false;
    for line in message.lines() {
        meter.spend(LINE_WORK)?;
        let fences = line.matches("```").count();
        is_in_code_block ^= fences % 2 == 1;
        if is_in_code_block || fences > 0 {
            continue;
        }
        let line = tidy(line);
        let question = line.strip_prefix(['?', '？']).map(str::trim_start);
        let text = question.unwrap_or(&line);
        if !text.is_empty() && (for_the_bot || is_meant(text, question.is_some(), around, meter)) {
            heard.push(if question.is_some() {
                Said::Odds(text.to_owned())
            } else {
                Said::Roll(text.to_owned())
            });
        }
    }
    // A line that ran out of work has not been read, and so isn't known to be conversation.
    meter.spend(0)?;
    Ok(heard)
}

fn is_meant(text: &str, is_question: bool, around: &ReadContext, meter: &Meter) -> bool {
    let text = text
        .strip_prefix('`')
        .and_then(|code| code.strip_suffix('`'))
        .unwrap_or(text);
    // The start of a line that is too long is enough to tell whether it needs a refusal.
    let text = &text[..text
        .char_indices()
        .nth(CHECK_LENGTH.max as usize)
        .map_or(text.len(), |(at, _)| at)];
    let reader = around.reader(meter);
    if reader.is_check_in_chat(text) {
        return true;
    }
    let is_action = |who: &LoadedCharacter| {
        CATALOG
            .characters_of(who)
            .action_called(text, who)
            .is_some()
            || who.known_effect(text).is_some()
    };
    !is_question
        && (reader.is_change_in_chat(text) || around.character.as_deref().is_some_and(is_action))
}
