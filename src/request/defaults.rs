//! Completing a question: its checks are read, and what it leaves out comes from the character, the
//! party and the channel, in that order.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::context::ReadContext;
use super::enemies::{ENCOUNTER, as_enemy};
use crate::answer::character::{Lineup, PartyMember};
use crate::answer::question::{Accepts, Given};
use crate::answer::{Games, PARTY, Question, Refusal, Value};
use crate::character::{Character, LoadedCharacter, Sheet, StatBlocks};
use crate::games::CATALOG;
use crate::notation::{BookRows, Check, MissingRows, Parsed, Reader, Reading};

/// What a question's checks said beside their dice.
#[derive(Default)]
pub struct Remarks {
    /// The main check, with the text that it was read from.
    pub main: Option<(String, Reading)>,
    pub has_secret: bool,
}

pub fn read_checks(question: &mut Question, reader: Reader) -> Parsed<Remarks> {
    let mut remarks = Remarks::default();
    let signature = question.signature;
    for (option, value) in signature.options.iter().zip(&mut question.values) {
        let Given::Typed(text) = value.clone() else {
            continue;
        };
        if let Accepts::Checks(_) | Accepts::Party(_) = option.accepts {
            let lines = reader.read_list(&text)?;
            remarks.has_secret |= lines.iter().any(|line| line.secret);
            *value = Given::Lines(lines);
            continue;
        }
        let reading = reader.read_in_full(&text)?;
        remarks.has_secret |= reading.line.secret;
        *value = Given::Check(reading.line.check.clone());
        if signature.main_option() == Some(option.name) {
            remarks.main = Some((text, reading));
        }
    }
    Ok(remarks)
}

/// Gives each of its checks the rows that it looks its dice up in.
pub fn give_rows(question: &mut Question, rows: &BookRows) -> Result<(), MissingRows> {
    let mut missing = BTreeSet::new();
    let mut give = |check: &mut Check| match check.given(rows) {
        Ok(given) => *check = given,
        Err(MissingRows(numbers)) => missing.extend(numbers),
    };
    for value in &mut question.values {
        match value {
            Given::Check(check) => give(check),
            Given::Lines(lines) => lines.iter_mut().for_each(|line| give(&mut line.check)),
            _ => {}
        }
    }
    if missing.is_empty() {
        Ok(())
    } else {
        Err(MissingRows(missing.into_iter().collect()))
    }
}

/// A party that was typed as stat blocks is taken out of the question, and stands in for the channel's.
pub fn lineup_for(
    question: &mut Question,
    around: &ReadContext,
    reader: Reader,
) -> Result<Lineup, Refusal> {
    let Some(party) = question.party_option() else {
        return Ok(Lineup::default());
    };
    let blocks = StatBlocks {
        games: &CATALOG.character_rules(),
        dialect: reader.dialect,
    };
    let mut lineup = Lineup::default();
    match question.get(party.name).cloned() {
        None => lineup.party.clone_from(&around.party),
        Some(Given::Typed(text)) if blocks.are_in(&text) => {
            let sheets = blocks.read_list(&text)?;
            PARTY.check_count(sheets.len())?;
            let load = |sheet: Sheet| {
                Arc::new(CATALOG.load(Character::new(0, sheet)))
                    .remembering(&around.settings.options)
            };
            lineup.party = sheets
                .into_iter()
                .map(load)
                .map(PartyMember::Character)
                .collect();
            lineup.is_typed = true;
            question.set(party.name, Given::LeftOut);
        }
        Some(_) => {}
    }
    if let Some(Given::Word(name)) = question.get(ENCOUNTER) {
        if around.encounter.is_empty() {
            return Err(text!("encounter-unknown", name = Value::clipped(name, 30)).into());
        }
        lineup.enemies.clone_from(&around.encounter);
    }
    match (
        question
            .enemies_option()
            .map(|option| question.get(option.name)),
        &around.fight,
    ) {
        (Some(Some(Given::Word(text))), _) => {
            for sheet in blocks.read_list(text)? {
                lineup
                    .enemies
                    .push(Arc::new(as_enemy(0, sheet, reader.meter)?));
            }
        }
        (Some(None), Some(fight)) if lineup.enemies.is_empty() => lineup = fight.clone(),
        _ => {}
    }
    Ok(lineup)
}

/// `own` is the character whom the question is about.
pub fn complete(
    question: &mut Question,
    own: Option<&LoadedCharacter>,
    around: &ReadContext,
    lineup: &Lineup,
    reader: Reader,
) -> Result<(), Refusal> {
    let options = question.signature.options;
    for option in options
        .iter()
        .filter(|option| option.remembered || option.recalled)
    {
        let of_channel = around.settings.options.get(option.name).map(String::as_str);
        if let Some(kept) = own.and_then(|who| who.text(option.name)).or(of_channel) {
            question.recall(option.name, kept);
        }
    }
    if let Some(who) = own {
        CATALOG
            .characters_of(who)
            .fill(question, who, reader.meter)?;
        read_checks(question, reader)?;
    }
    fill_party(question, lineup)?;
    for option in options {
        let implied = reader.dialect.played.implied(option.name);
        question.fill(
            option.name,
            implied.map_or_else(|| option.default(), Given::Number),
        );
    }
    Ok(())
}

fn fill_party(question: &mut Question, lineup: &Lineup) -> Result<(), Refusal> {
    for game in CATALOG.games() {
        game.characters.fill_party(question, lineup);
    }
    if question.missing_party().is_some() && lineup.party.is_empty() {
        return Err(text!("party-needed").into());
    }
    Ok(())
}
