//! The lines of a chat message that ask for something. The rest is conversation, and leaves no trace.

mod markup;
#[cfg(test)]
mod tests;

use markup::Spoilered;
use std::sync::Arc;

use super::context::ReadContext;
use crate::answer::Games;
use crate::character::LoadedCharacter;
use crate::character::effects::Numbers;
use crate::combat::{Reaction, SaidDamage};
use crate::games::CATALOG;
use crate::notation::{CHECK_LENGTH, Reading, fold, is_of_damage, is_separator, read_number, tidy};
use crate::odds::{Exhausted, Meter};
use crate::request::split_off_names;

/// The meter's units for the first look at a line.
const LINE_WORK: u64 = 5000;

/// A line that asks for something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Said {
    pub wish: Wish,
    /// What the command would be given.
    pub text: String,
    /// Its check stands in a spoiler, so its result is for its writer alone.
    pub is_hidden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Roll,
    /// The same, but from the table's GM it calls on the players to roll.
    RollOrCall,
    /// A roll if BCDice can read it, and otherwise conversation.
    RemoteRoll,
    Odds,
}

impl Said {
    fn of(line: &str, around: &ReadContext, meter: &Meter) -> Self {
        let spoilered = Spoilered::of(line);
        let open = markup::plain(spoilered.as_ref().map_or(line, |line| &line.open));
        let mut said = Self::as_written(&open, around);
        if let Some(Spoilered { masked, .. }) = spoilered {
            let masked = Self::as_written(&markup::plain(&masked), around);
            let check = |said: &Self| {
                around
                    .reader(meter)
                    .read(&said.text)
                    .map(|line| line.check)
                    .ok()
            };
            // A spoiler that is only a comment is left out, since no reply's heading can hide one.
            if check(&masked).is_some() && check(&masked) == check(&said) {
                return masked;
            }
            said.is_hidden = true;
        }
        said
    }

    /// `SANチェック 1/1D6` with nothing after it is meant, also from a GM who has no character to roll it.
    fn is_only_a_call(&self) -> bool {
        let last_word = self.text.rsplit(' ').next().unwrap_or_default();
        self.wish == Wish::RollOrCall
            && self.text.starts_with(char::is_alphabetic)
            && last_word.contains(['/', '／'])
    }

    /// `《盾》＋《氷》` uses both.
    fn as_several_effects(&self, around: &ReadContext) -> Option<Vec<Self>> {
        let who = around.character.as_deref()?;
        let is_between = |c: char| matches!(fold(c), '+' | ' ') || is_separator(c);
        let names = self.text.split(is_between).filter(|name| !name.is_empty());
        let mut effects = Vec::new();
        for name in names {
            if self.wish != Wish::Roll || !has_effect(who, name) {
                return None;
            }
            effects.push(Self {
                text: name.to_owned(),
                ..self.clone()
            });
        }
        (effects.len() > 1).then_some(effects)
    }

    fn as_written(line: &str, around: &ReadContext) -> Self {
        let question = line.strip_prefix(['?', '？']).map(str::trim_start);
        let is_said_to_the_table = || {
            let here = around.dialect();
            // A GM has no character, and may not have named the channel's game.
            let mut games = CATALOG
                .games()
                .iter()
                .filter(|game| [game.name(), here.default.name].contains(&here.played.name));
            line.contains(['/', '／'])
                && games.any(|game| (game.characters.facts().is_said_to_the_table)(line, here))
        };
        let wish = match question {
            Some(_) => Wish::Odds,
            None if is_said_to_the_table() => Wish::RollOrCall,
            None => Wish::Roll,
        };
        Self {
            wish,
            text: question.unwrap_or(line).trim().to_owned(),
            is_hidden: false,
        }
    }
}

/// The lines that are their writer's own words: not code, and no quotation.
fn own_lines(message: &str) -> impl Iterator<Item = &str> {
    let mut is_in_code_block = false;
    let before_quotation = message
        .lines()
        .take_while(|line| !line.trim_start().starts_with(">>> "));
    before_quotation.filter(move |line| {
        let fences = line.matches("```").count();
        is_in_code_block ^= fences % 2 == 1;
        !is_in_code_block && fences == 0 && !line.trim_start().starts_with("> ")
    })
}

/// In their order. In a message that is `for_the_bot`, the first line asks for something whatever it says. If that is
/// a check, so do the rest, and otherwise they are taken for an announcement.
pub fn hear(
    message: &str,
    mut for_the_bot: bool,
    around: &ReadContext,
    meter: &Meter,
) -> Result<Vec<Said>, Exhausted> {
    let mut heard = Vec::new();
    for line in own_lines(message) {
        meter.spend(LINE_WORK)?;
        let said = Said::of(&tidy(line), around, meter);
        if said.text.is_empty() {
            continue;
        }
        let is_meant =
            said.is_only_a_call() || is_meant(&said.text, said.wish == Wish::Odds, around, meter);
        if !is_meant && let Some(effects) = said.as_several_effects(around) {
            heard.extend(effects);
            continue;
        }
        if is_meant || for_the_bot {
            for_the_bot &=
                !heard.is_empty() || is_meant || around.reader(meter).read(&said.text).is_ok();
            heard.push(said);
        } else if said.wish == Wish::Roll && around.may_be_remote_in_chat(&said.text, meter) {
            let wish = Wish::RemoteRoll;
            heard.push(Said { wish, ..said });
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
            || has_effect(who, text)
            || (around.cues.awaits_a_roll
                && !text.contains(char::is_whitespace)
                && CATALOG.characters_of(who).completing(text, who).is_some())
            || CATALOG
                .characters_of(who)
                .question_called(text, who, meter)
                .is_some()
    };
    !is_question
        && (reader.is_change_in_chat(text)
            || around.character.as_deref().is_some_and(is_action)
            || is_an_answer(text, around, meter)
            || is_aimed(text, around, meter))
}

fn has_effect(who: &LoadedCharacter, name: &str) -> bool {
    who.known_effect(name)
        .is_some_and(|effect| effect.terms.numbers != Numbers::Elsewhere)
}

/// What answers a call or an attack with no dice of its own: a reaction, a button's name, or damage.
fn is_an_answer(text: &str, around: &ReadContext, meter: &Meter) -> bool {
    let (cues, who) = (&around.cues, around.character.as_deref());
    if !cues.awaits_a_roll {
        return false;
    }
    let other_way = who.and_then(|who| CATALOG.combat_of(who).style().other_way);
    if other_way.is_some_and(|way| way.is_called(text)) {
        return true;
    }
    let word = split_off_names(text, &cues.names).map_or(text.to_owned(), |(word, _)| word);
    if who.is_some_and(|who| (CATALOG.combat_of(who).style().is_a_follow_up)(&word)) {
        return true;
    }
    if !cues.has_fight {
        return false;
    }
    let is_damage = |SaidDamage { amount, .. }| {
        amount.is_empty()
            || SaidDamage::names_the_roll(&amount)
            || read_number(amount.trim_end_matches('点')).is_some()
            || around.reader(meter).is_check_in_chat(&amount)
    };
    let is_a_damage_line = || {
        is_of_damage(text)
            && !text.contains(char::is_whitespace)
            && around.reader(meter).read(text).is_ok()
    };
    (who.is_some() && (Reaction::worded(text).is_some() || is_a_damage_line()))
        || ((who.is_some() || cues.is_gm) && SaidDamage::read(text).is_some_and(is_damage))
}

/// An enemy's attack from its GM, or an attack or an effect with its targets.
fn is_aimed(text: &str, around: &ReadContext, meter: &Meter) -> bool {
    let cues = &around.cues;
    if cues.names.is_empty() {
        return false;
    }
    let aimed = split_off_names(text, &cues.names).map(|(roll, _)| roll);
    let aimed = aimed.as_deref();
    let is_theirs = |who: &Arc<LoadedCharacter>, text: &str| {
        let reader = who.reader(meter);
        // With targets after it, a part of a name is meant as one: `拳銃 b1 グール`.
        let is_attack = |reading: Reading| {
            let is_named = aimed.is_some() && !reading.name.is_empty() && !reading.has_comment;
            who.may_be_aimed(&reading) && (is_named || reader.is_check_in_chat(text))
        };
        let may_be_a_check = || aimed.is_some() || reader.is_check_in_chat(text);
        has_effect(who, text)
            || (cues.has_fight
                && may_be_a_check()
                && reader.read_in_full(text).is_ok_and(is_attack))
    };
    let mut enemies = cues.enemies.iter();
    enemies.any(|enemy| is_theirs(enemy, aimed.unwrap_or(text)))
        || around
            .character
            .as_ref()
            .zip(aimed)
            .is_some_and(|(who, roll)| {
                // `応急手当 榛名` is no attack, and is meant all the same.
                is_theirs(who, roll) || (cues.has_fight && who.reader(meter).is_check_in_chat(roll))
            })
}
