//! The checks that each member may meet a difficulty with.

use crate::answer::character::{Lineup, PartyMember};
use crate::answer::{AskContext, Refusal, Text, Value};
use crate::character::LoadedCharacter;
use crate::notation::{Alternatives, Cause, Check, Line, without_target};
use crate::odds::Meter;

pub struct Skill {
    /// As it is typed. Empty for a check that was entered for a member.
    pub name: String,
    pub check: Check,
}

pub struct Skilled {
    /// Empty where their check is all that they are known by.
    pub name: String,
    /// Never empty.
    pub skills: Vec<Skill>,
    /// That they can pay for. `None` where that isn't known.
    pub most_rerolls: Option<i32>,
}

impl From<&Line> for Skilled {
    fn from(line: &Line) -> Self {
        let skill = Skill {
            name: String::new(),
            check: line.check.clone(),
        };
        Self {
            name: line.comment.clone(),
            skills: vec![skill],
            most_rerolls: None,
        }
    }
}

#[derive(Default)]
pub struct Members {
    pub able: Vec<Skilled>,
    /// The names of those who have none of the skills that were named.
    pub lacking: Vec<Value>,
    /// Empty where each takes their best of all.
    pub named_skills: Vec<String>,
}

impl Members {
    pub fn of_lines(lines: &[Line]) -> Self {
        Self {
            able: lines.iter().map(Skilled::from).collect(),
            ..Self::default()
        }
    }

    /// `skill` may name several.
    pub fn of_lineup(skill: Option<&str>, context: &AskContext) -> Result<Self, Refusal> {
        let AskContext {
            lineup,
            games,
            meter,
            ..
        } = *context;
        let mut members = Self::default();
        if let Some(text) = skill {
            members.named_skills = names_in(text, lineup, meter)?;
        }
        let mut is_anyones = false;
        for member in &lineup.party {
            let who = match member {
                PartyMember::Character(who) => who,
                PartyMember::Check(line) => {
                    let mut entered = Skilled::from(line);
                    // It is not the skill that was asked about, so it says what it is.
                    if skill.is_some() {
                        entered.name = format!("{} {}", line.check, line.comment);
                    }
                    members.able.push(entered);
                    continue;
                }
            };
            let skills = match skill {
                Some(_) => among_named(who, &members.named_skills, meter)?,
                None => all_skills(who, meter)?,
            };
            if skills.is_empty() {
                members.lacking.push(Value::clipped(who.name(), 16));
                continue;
            }
            is_anyones = true;
            let name = who.name().to_owned();
            members.able.push(Skilled {
                name,
                skills,
                most_rerolls: games.characters_of(who).most_rerolls(who),
            });
        }
        match skill {
            Some(skill) if !is_anyones => Err(nobody_has(skill)),
            _ => Ok(members),
        }
    }

    pub fn checks(&self) -> impl Iterator<Item = &Check> {
        let skills = self.able.iter().flat_map(|member| &member.skills);
        skills.map(|skill| &skill.check)
    }
}

fn names_in(text: &str, lineup: &Lineup, meter: &Meter) -> Result<Vec<String>, Refusal> {
    let mut readers = Vec::new();
    for member in &lineup.party {
        if let PartyMember::Character(who) = member {
            readers.push(who.reader(meter));
        }
    }
    if readers.is_empty() {
        return Err(text!("skill-needs-characters").into());
    }
    if let Some(Alternatives(names)) = Alternatives::among(text, &readers) {
        return Ok(names);
    }
    match Alternatives::first_unknown(text, &readers) {
        Some(unknown) => Err(nobody_has(unknown)),
        None => Ok(vec![text.to_owned()]),
    }
}

fn nobody_has(skill: &str) -> Refusal {
    text!("nobody-has-check", skill = Value::clipped(skill, 40)).into()
}

fn among_named(
    who: &LoadedCharacter,
    names: &[String],
    meter: &Meter,
) -> Result<Vec<Skill>, Refusal> {
    let mut skills = Vec::new();
    for name in names {
        match who.reader(meter).read_in_full(name) {
            // What it took for a comment was meant for another skill.
            Ok(reading) if reading.has_comment => {}
            Ok(reading) => skills.push(Skill {
                name: without_target(name).to_owned(),
                check: reading.line.check,
            }),
            Err(mistake) if matches!(mistake.cause, Cause::NotACheck | Cause::Lacking(_)) => {}
            Err(mistake) => {
                let cause = Text::from(&mistake.cause);
                return Err(text!("member-check-unread", name = who.name(), cause = cause).into());
            }
        }
    }
    Ok(skills)
}

/// Those of their own game that cost nothing, and no two with the same dice.
fn all_skills(who: &LoadedCharacter, meter: &Meter) -> Result<Vec<Skill>, Refusal> {
    let mut skills: Vec<Skill> = Vec::new();
    for name in who.skill_names() {
        if let Some(check) = who.check_named(name, meter)
            && check.has_odds()
            && who.is_a_skill(name, &check)
            && skills.iter().all(|skill| skill.check != check)
        {
            let name = name.to_owned();
            skills.push(Skill { name, check });
        }
    }
    if skills.is_empty() {
        return Err(text!("party-needs-skill", name = who.name()).into());
    }
    Ok(skills)
}
