//! Completing a question: its checks are read, and what it leaves out comes from the character, the
//! party and the channel, in that order.

use super::Surroundings;
use crate::answer::character::PartyMember;
use crate::answer::question::{Accepts, Given};
use crate::answer::{Games, Question, Refusal, Text, Value};
use crate::character::LoadedCharacter;
use crate::games::CATALOG;
use crate::notation::{Cause, Line, Parsed, Reader, Reading};
use crate::odds::Meter;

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

/// `own` is the character whom the question is about.
pub fn complete(
    question: &mut Question,
    own: Option<&LoadedCharacter>,
    around: &Surroundings,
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
    fill_party(question, &around.party, reader.meter)?;
    for option in options {
        let implied = reader.dialect.played.implied(option.name);
        question.fill(
            option.name,
            implied.map_or_else(|| option.default(), Given::Number),
        );
    }
    Ok(())
}

fn fill_party(
    question: &mut Question,
    party: &[PartyMember],
    meter: &Meter,
) -> Result<(), Refusal> {
    let mut options = question.signature.options.iter();
    let skill = match options
        .find(|option| matches!(option.accepts, Accepts::CheckName))
        .and_then(|option| question.get(option.name))
    {
        Some(Given::Word(skill)) => Some(skill.clone()),
        _ => None,
    };
    let has_characters = party
        .iter()
        .any(|member| matches!(member, PartyMember::Character(_)));
    if skill.is_some() && (!has_characters || question.missing_party().is_none()) {
        return Err(text!("skill-needs-characters").into());
    }
    for game in CATALOG.games() {
        if has_characters && question.missing_party().is_some() {
            game.characters.fill_party(question, party, meter)?;
        }
    }
    let Some(option) = question.missing_party() else {
        return Ok(());
    };
    if party.is_empty() {
        return Err(text!("party-needed").into());
    }
    let lines = party
        .iter()
        .map(|member| line_of(member, skill.as_deref(), meter));
    question.set(option, Given::Lines(lines.collect::<Result<_, _>>()?));
    Ok(())
}

fn line_of(member: &PartyMember, skill: Option<&str>, meter: &Meter) -> Result<Line, Refusal> {
    let (who, skill) = match (member, skill) {
        (PartyMember::Check(line), None) => return Ok(line.clone()),
        // It is not the skill that was asked about, so it says what it is.
        (PartyMember::Check(line), Some(_)) => {
            return Ok(Line {
                comment: format!("{} {}", line.check, line.comment),
                ..line.clone()
            });
        }
        (PartyMember::Character(who), None) => {
            return Err(text!("party-needs-skill", name = who.name()).into());
        }
        (PartyMember::Character(who), Some(skill)) => (who, skill),
    };
    let line = who
        .reader(meter)
        .read(skill)
        .map_err(|mistake| match mistake.cause {
            Cause::NotACheck => text!(
                "member-lacks-check",
                name = who.name(),
                skill = Value::clipped(skill, 40)
            ),
            cause => text!(
                "member-check-unread",
                name = who.name(),
                cause = Text::from(&cause)
            ),
        })?;
    Ok(Line {
        comment: who.name().to_owned(),
        ..line.check.into()
    })
}
