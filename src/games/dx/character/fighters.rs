//! Characters and enemies as they would fight: their attacks and defences, at each encroachment that they may reach.

use super::combos::{self, Ready, general_power, is_attack_skill};
use super::counters::{self, BERSERK, ENCROACHMENT, TITUS};
use super::tiers;
use crate::answer::Refusal;
use crate::character::effects::{Effect, Until};
use crate::character::stats::{ARMOR, DODGE, GUARD, HP, REVIVALS, TURNS};
use crate::character::{Entry, LoadedCharacter};
use crate::games::dx::notation::read_adjustment;
use crate::games::dx::rules::attack::{self, Dodge};
use crate::games::dx::rules::backtrack::Backtrack;
use crate::games::dx::rules::defence::{Blows, Defence};
use crate::games::dx::rules::forecast::{Attack, Enemy, LAST_ROUND, Member, Stage, Support};
use crate::games::dx::rules::{self, Check, recovery};
use crate::notation::{NamedChecks, name_key, read_number};
use crate::odds::limits::Limit;
use crate::odds::{Curve, Meter};

const TURNS_IN_A_ROUND: Limit = Limit::new("turns", 0, 20);
const POISON: [&str; 2] = ["邪毒", "poison"];

pub fn is_poison_without_level(word: &str) -> bool {
    POISON.contains(&name_key(word).as_str())
}

/// The HP that a status takes at the end of each round.
pub fn drain(status: &Effect) -> i32 {
    let name = name_key(&status.name);
    3 * POISON
        .iter()
        .find_map(|poison| read_number(name.strip_prefix(poison)?))
        .unwrap_or(0)
        .clamp(0, 9999)
}

pub fn may_react(who: &LoadedCharacter) -> bool {
    who.effects()
        .iter()
        .all(|status| !BERSERK.contains(&status.stem().as_str()))
}

/// A check, or a fixed score.
pub fn dodge_of(who: &LoadedCharacter, meter: &Meter) -> Dodge {
    let rolled = who
        .check_named(DODGE, meter)
        .and_then(|check| check.downcast::<Check>().copied());
    match (rolled, who.fixed_dodge()) {
        (Some(check), _) => Dodge::Rolled(check.with_target(None)),
        (None, Some(score)) => Dodge::Fixed(score),
        (None, None) => Dodge::None,
    }
}

/// Only a dodge that the sheet lists counts: the plan has nobody dodge on their bare 肉体.
pub fn defence_of(who: &LoadedCharacter, meter: &Meter) -> Result<Defence, Refusal> {
    let armor = attack::ARMOR.check(who.stat(ARMOR).unwrap_or(0))?;
    if !may_react(who) {
        return Ok(Defence {
            armor,
            ..Defence::NONE
        });
    }
    let has_dodge = who.entry_meaning(DODGE).is_some() || who.fixed_dodge().is_some();
    Ok(Defence {
        dodge: if has_dodge {
            dodge_of(who, meter)
        } else {
            Dodge::None
        },
        guard: attack::GUARD.check_optional(who.stat(GUARD))?,
        armor,
    })
}

/// Those with attack power or, without any, their weapon skills.
fn attack_entries(who: &LoadedCharacter, meter: &Meter) -> Result<Vec<Entry>, Refusal> {
    let mut armed = combos::every_rival(who, meter)?;
    armed.retain(|Ready { entry, check }| check.tags.power.is_some() || entry.attack.is_some());
    if armed.is_empty() {
        return Ok(who
            .entries()
            .iter()
            .filter(|entry| is_attack_skill(&entry.name))
            .cloned()
            .collect());
    }
    Ok(armed.into_iter().map(|ready| ready.entry.clone()).collect())
}

fn attacks(
    entries: &[Entry],
    who: &LoadedCharacter,
    meter: &Meter,
) -> Result<Vec<Attack>, Refusal> {
    let mut attacks = Vec::new();
    for (number, entry) in entries.iter().enumerate() {
        let Some(check) = combos::check_of(entry, who, meter)?.filter(|_| who.can_use(entry))
        else {
            continue;
        };
        let traits = who.attack_traits(&entry.name, Some(entry));
        let check = check
            .with_target(None)
            .with_power(check.tags.power.or_else(|| general_power(who, meter)));
        attacks.push(Attack {
            number,
            check,
            is_area: traits.is_area,
            pierces: traits.pierces,
            uses: who.uses_left(entry),
            cost: combos::cost_of(entry, who, meter)?,
        });
    }
    Ok(attacks)
}

fn hardest_first(
    attacks: Vec<Attack>,
    blows: &mut Blows,
    meter: &Meter,
) -> Result<Vec<Attack>, Refusal> {
    if attacks.len() < 2 {
        return Ok(attacks);
    }
    let mut rated = Vec::new();
    for attack in attacks {
        rated.push((
            blows.of(attack.check, Defence::NONE, meter)?.damage.mean(),
            attack,
        ));
    }
    rated.sort_by(|(first, _), (second, _)| second.total_cmp(first));
    Ok(rated.into_iter().map(|(_, attack)| attack).collect())
}

fn support(who: &LoadedCharacter, meter: &Meter) -> Result<Option<Support>, Refusal> {
    let Some(buff) = who
        .known_effects()
        .into_iter()
        .find(|buff| !buff.parts().on_checks.is_empty())
    else {
        return Ok(None);
    };
    let entry = who
        .names()
        .called(&buff.name)
        .map(|position| &who.entries()[position]);
    let cost = match (buff.cost.clone(), entry) {
        (Some(typed), _) => combos::cost_of(
            &Entry {
                costs: vec![typed],
                ..Entry::new(&buff.name, "")
            },
            who,
            meter,
        )?,
        (None, Some(entry)) => combos::cost_of(entry, who, meter)?,
        (None, None) => 0,
    };
    let effect = read_adjustment(&buff.parts().on_checks, who.reader(meter)).ok_or_else(|| {
        text!(
            "forecast-buff-unread",
            name = who.name(),
            effect = buff.adjustment.as_str()
        )
    })?;
    Ok(Some(Support {
        effect,
        until: buff.until,
        cost,
    }))
}

/// As they stand once the buffs and statuses that are about to end have ended.
fn settled(who: &LoadedCharacter) -> Result<LoadedCharacter, Refusal> {
    let mut settled = who.clone();
    for change in who.ending(|buff| buff.until <= Until::Round) {
        settled = settled.changed(&change)?.0;
    }
    Ok(settled)
}

pub fn member(
    who: &LoadedCharacter,
    has_acted: bool,
    blows: &mut Blows,
    meter: &Meter,
) -> Result<Member, Refusal> {
    let no_attack = || Refusal::from(text!("boss-member-has-no-attack", name = who.name()));
    counters::of_this_game(Some(who)).ok_or_else(no_attack)?;
    let encroachment = rules::ENCROACHMENT.check(counters::encroachment(who))?;
    let settled = settled(who)?;
    let entries = attack_entries(&settled, meter)?;

    let mut thresholds = counters::bonus_table(who).steps().to_vec();
    for range in entries
        .iter()
        .flat_map(|entry| &entry.tiers)
        .filter_map(|tier| tiers::range_of(&tier.condition))
    {
        thresholds.extend([*range.start(), range.end().saturating_add(1)]);
    }
    thresholds.retain(|&from| from > encroachment);
    thresholds.push(encroachment);
    thresholds.sort_unstable();
    thresholds.dedup();

    let support = if entries.is_empty() {
        support(who, meter)?
    } else {
        None
    };
    let level = counters::resurrect_level(who);
    let mut stages: Vec<Stage> = Vec::new();
    let mut most_cost = support.map_or(0, |support| support.cost);
    for from in thresholds {
        // Resurrect stops at 99%, and after that only their own costs raise it.
        if from > encroachment.max(99 + 10 * level) + LAST_ROUND as i32 * most_cost {
            break;
        }
        meter.spend(5000 + 2000 * who.variables().iter().len())?;
        let then = settled.supposing(ENCROACHMENT.name(), from);
        let attacks = hardest_first(attacks(&entries, &then, meter)?, blows, meter)?;
        most_cost = attacks
            .iter()
            .map(|attack| attack.cost)
            .fold(most_cost, i32::max);
        stages.push(Stage {
            from,
            attacks,
            defence: defence_of(&then, meter)?,
        });
    }
    let has_buff_to_use = who
        .effects()
        .iter()
        .any(|buff| buff.until == Until::Attack || (buff.until == Until::Round && !has_acted));
    let opening = if has_buff_to_use {
        hardest_first(attacks(&entries, who, meter)?, blows, meter)?
            .first()
            .copied()
    } else {
        None
    };

    let hp = who.number(HP).unwrap_or(0).max(0);
    let max_hp = who.bounds(HP).max.or(who.at_start(HP)).unwrap_or(hp).max(1);
    Ok(Member {
        initiative: who.initiative(),
        has_acted,
        hp,
        max_hp,
        backtrack: counters::backtrack(who).unwrap_or(Backtrack {
            encroachment,
            ..Backtrack::default()
        }),
        tituses: who.number(TITUS.name()).unwrap_or(0),
        resurrect_level: level,
        revived_hp: counters::revived_hp(who)
            .unwrap_or(recovery::revived_hp(0))
            .clamp(1, max_hp),
        drain: who.effects().iter().map(drain).sum(),
        stages,
        opening,
        support,
    })
}

pub fn enemy(who: &LoadedCharacter, turns_taken: i32, meter: &Meter) -> Result<Enemy, Refusal> {
    let who = &settled(who)?;
    for entry in who.entries().iter().filter(|entry| entry.attack.is_some()) {
        combos::check_of(entry, who, meter)?
            .ok_or_else(|| text!("forecast-other-game", name = who.name()))?;
    }
    Ok(Enemy {
        initiative: who.initiative(),
        turns: TURNS_IN_A_ROUND.check(who.number(TURNS).unwrap_or(1))?,
        turns_taken,
        hp: who.number(HP).unwrap_or(0),
        revivals: who.number(REVIVALS).unwrap_or(0).max(0),
        drain: who.effects().iter().map(drain).sum(),
        defence: defence_of(who, meter)?,
        attacks: attacks(&attack_entries(who, meter)?, who, meter)?,
    })
}
