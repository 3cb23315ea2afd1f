//! The channel's characters, as they would fight a boss.

use super::combos::{self, Ready, general_power, is_attack_skill};
use super::counters::{self, ARMOR, ENCROACHMENT, GUARD, HP};
use crate::answer::character::PartyMember;
use crate::answer::question::Given;
use crate::answer::{Question, Refusal};
use crate::character::LoadedCharacter;
use crate::character::stats::DODGE;
use crate::games::dx::notation::{UNKNOWN, write_later_rounds};
use crate::games::dx::questions::{Boss, ROUNDS};
use crate::games::dx::rules::attack::{Dodge, Landing};
use crate::games::dx::rules::damage::Means;
use crate::games::dx::rules::peril::Defender;
use crate::games::dx::rules::{Amount, Check};
use crate::notation::{self, Line};
use crate::odds::Meter;

pub fn fill(
    question: &mut Question,
    members: &[PartyMember],
    meter: &Meter,
) -> Result<(), Refusal> {
    if question.signature != Boss::KIND.signature {
        return Ok(());
    }
    let rounds = ROUNDS.max;
    let mut lines = Vec::new();
    let mut attacks = Vec::new();
    let mut defences = Vec::new();
    for member in members {
        match member {
            PartyMember::Check(line) => {
                lines.push(line.clone());
                attacks.push(Vec::new());
                defences.push(UNKNOWN.to_owned());
            }
            PartyMember::Character(who) => {
                let by_round = attack_by_round(who, rounds, meter)?;
                lines.push(Line {
                    comment: who.name().to_owned(),
                    ..notation::Check::from(by_round[0]).into()
                });
                attacks.push(by_round);
                let defence = defence_of(who, meter)?;
                defences.push(defence.map_or(UNKNOWN.to_owned(), |known| known.to_string()));
            }
        }
    }
    question.set("party", Given::Lines(lines));
    let later = Given::Word(write_later_rounds(&attacks));
    question.set("later", later);
    if question.get("attack").is_some() {
        question.fill("defences", Given::Word(defences.join(",")));
    }
    Ok(())
}

/// Their hardest attack as they now stand, again and again, as its cost raises their encroachment.
fn attack_by_round(
    who: &LoadedCharacter,
    rounds: i32,
    meter: &Meter,
) -> Result<Vec<Check>, Refusal> {
    let no_attack = || Refusal::from(text!("boss-member-has-no-attack", name = who.name()));
    counters::of_this_game(Some(who)).ok_or_else(no_attack)?;
    let Ready { entry, check } = hardest_attack(who, meter)?.ok_or_else(no_attack)?;
    let cost = combos::cost_of(entry, who, meter)?;
    let mut by_round = vec![check.with_target(None)];
    for earlier_rounds in 1..rounds {
        let encroachment = counters::encroachment(who) + cost * earlier_rounds;
        let later = who.supposing(ENCROACHMENT.name(), encroachment);
        let then = combos::check_of(entry, &later, meter)?.ok_or_else(no_attack)?;
        let power = then.tags.power.or(check.tags.power);
        by_round.push(then.with_power(power).with_target(None));
    }
    Ok(by_round)
}

/// Of those with attack power or, without any, of their weapon skills.
fn hardest_attack<'a>(
    who: &'a LoadedCharacter,
    meter: &Meter,
) -> Result<Option<Ready<'a>>, Refusal> {
    let mut attacks = combos::rivals(who, meter)?;
    attacks.retain(|attack| attack.check.tags.power.is_some());
    if attacks.is_empty() {
        for entry in who
            .entries()
            .iter()
            .filter(|entry| is_attack_skill(&entry.name))
        {
            if let Some(check) = combos::check_of(entry, who, meter)? {
                let check = check.with_power(general_power(who, meter));
                attacks.push(Ready { entry, check });
            }
        }
    }
    let unopposed = Dodge::None.odds(meter)?;
    let mut means = Means::against(Amount::default());
    let mut hardest = None;
    let mut most = f64::MIN;
    for attack in attacks {
        let landing = Landing::of(attack.check, &unopposed, meter)?;
        let mean = means.of(&landing, attack.check.tags, meter)?;
        if mean > most {
            most = mean;
            hardest = Some(attack);
        }
    }
    Ok(hardest)
}

/// `None` for one whose HP isn't known, or who is down already.
fn defence_of(who: &LoadedCharacter, meter: &Meter) -> Result<Option<Defender>, Refusal> {
    let Some(hp @ 1..) = who.number(HP.name()) else {
        return Ok(None);
    };
    let dodge = who
        .check_named(DODGE, meter)
        .and_then(|check| check.downcast::<Check>().copied());
    Ok(Some(Defender {
        hp,
        dodge: dodge.map_or(Dodge::None, |check| Dodge::Rolled(check.with_target(None))),
        guard: who.number(GUARD).unwrap_or(0),
        armor: who.number(ARMOR).unwrap_or(0),
    }))
}
