//! Characters and enemies as they would fight: their attacks and defences, at each encroachment that they may reach.

use super::attacks::attacks;
use super::boosts::{self, Counted};
use super::combos::{self, Ready, is_attack_skill};
use super::counters::{self, BERSERK, ENCROACHMENT, TITUS};
use super::tiers;
use crate::answer::Refusal;
use crate::character::effects::{Effect, Timing, Until};
use crate::character::stats::{ARMOR, DODGE, GUARD, HP, REVIVALS, TURNS};
use crate::character::{Entry, LoadedCharacter};
use crate::games::dx::rules::attack::{self, Dodge};
use crate::games::dx::rules::backtrack::Backtrack;
use crate::games::dx::rules::defence::{Blows, Defence};
use crate::games::dx::rules::forecast::{Attack, Enemy, Member, Stage};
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

/// An enemy dodges as in a fight, on its bare 肉体 if need be. For a character, only a dodge that the sheet lists counts.
pub fn defence_of(who: &LoadedCharacter, meter: &Meter) -> Result<Defence, Refusal> {
    let armor = attack::ARMOR.check(who.stat(ARMOR).unwrap_or(0) + who.reduction())?;
    if !may_react(who) {
        return Ok(Defence {
            armor,
            ..Defence::NONE
        });
    }
    let is_enemy = who.character.sheet.is_enemy;
    let has_dodge = is_enemy || who.entry_meaning(DODGE).is_some() || who.fixed_dodge().is_some();
    Ok(Defence {
        dodge: if has_dodge {
            dodge_of(who, meter)
        } else {
            Dodge::None
        },
        guard: attack::GUARD.check_optional(who.stat(GUARD))?,
        armor,
        sees_total: is_enemy,
    })
}

/// Those with attack power or, for one who has neither those nor a buff to give, their weapon skills.
fn attack_entries(who: &LoadedCharacter, meter: &Meter) -> Result<Vec<Entry>, Refusal> {
    let mut armed = combos::every_rival(who, meter)?;
    armed.retain(|Ready { entry, check }| check.tags.power.is_some() || entry.attack.is_some());
    // A counter-attack is no turn's attack.
    armed.retain(|ready| !matches!(ready.entry.timing, Some(Timing::Auto | Timing::Reaction)));
    if armed.is_empty() && boosts::buff_to_give(who).is_none() {
        return Ok(who
            .entries()
            .iter()
            .filter(|entry| is_attack_skill(&entry.name))
            .cloned()
            .collect());
    }
    Ok(armed.into_iter().map(|ready| ready.entry.clone()).collect())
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
) -> Result<(Member, Counted), Refusal> {
    let no_attack = || Refusal::from(text!("boss-member-has-no-attack", name = who.name()));
    counters::of_this_game(Some(who)).ok_or_else(no_attack)?;
    let encroachment = rules::ENCROACHMENT.check(counters::encroachment(who))?;
    let settled = settled(who)?;
    let entries = attack_entries(&settled, meter)?;

    let mut hardest =
        |who: &LoadedCharacter| hardest_first(attacks(&entries, who, meter)?, blows, meter);
    let own = boosts::Own::of(who, &settled, &entries, meter)?;
    let mut thresholds = counters::bonus_table(who).steps().to_vec();
    thresholds.extend(own.boosts.iter().map(|boost| boost.from));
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
        boosts::support(who, meter)?
    } else {
        None
    };
    let level = counters::resurrect_level(who);
    let mut stages: Vec<Stage> = Vec::new();
    let mut most_cost = support.map_or(0, |support| support.cost);
    for from in thresholds {
        // Resurrect stops at 99%, and after that only their own costs raise it.
        if from > encroachment.max(99 + 10 * level) + own.most_paid(most_cost) {
            break;
        }
        meter.spend(5000 + 2000 * who.variables().iter().len())?;
        let then = settled.supposing(ENCROACHMENT.name(), from);
        let attacks = hardest(&own.boosted(&then, 0, meter)?)?;
        let mut when_spent = Vec::new();
        for spent in 1..own.limited_sets() {
            when_spent.push(hardest(&own.boosted(&then, spent, meter)?)?);
        }
        most_cost = attacks
            .iter()
            .map(|attack| attack.cost)
            .fold(most_cost, i32::max);
        stages.push(Stage {
            from,
            attacks,
            when_spent,
            defence: defence_of(&then, meter)?,
        });
    }
    let has_buff_to_use = who
        .effects()
        .iter()
        .any(|buff| buff.until.is_one_use() || (buff.until == Until::Round && !has_acted));
    let opening = if has_buff_to_use {
        hardest(&own.at_next_attack(who, meter)?)?.first().copied()
    } else {
        None
    };

    let hp = who.number(HP).unwrap_or(0).max(0);
    let max_hp = who.bounds(HP).max.or(who.at_start(HP)).unwrap_or(hp).max(1);
    let counted = own.counted(who, support.is_some());
    let member = Member {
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
        boosts: own.boosts,
        extras: own.extras,
    };
    Ok((member, counted))
}

pub fn enemy(who: &LoadedCharacter, turns_taken: i32, meter: &Meter) -> Result<Enemy, Refusal> {
    let settled = settled(who)?;
    let own = boosts::Own::of(who, &settled, &attack_entries(&settled, meter)?, meter)?;
    // Which attack an enemy makes is planned beforehand, so a boost that could run out is left out.
    let who = &own.boosted(&settled, u8::MAX, meter)?;
    for entry in who.entries().iter().filter(|entry| entry.attack.is_some()) {
        combos::check_of(entry, who, meter)?
            .ok_or_else(|| text!("forecast-other-game", name = who.name()))?;
    }
    Ok(Enemy {
        initiative: who.initiative(),
        turns: TURNS_IN_A_ROUND.check(who.number(TURNS).unwrap_or(1))?,
        turns_taken,
        extra_rounds: own.extras.first().map_or(0, |extra| extra.uses),
        hp: who.number(HP).unwrap_or(0),
        revivals: who.number(REVIVALS).unwrap_or(0).max(0),
        drain: who.effects().iter().map(drain).sum(),
        defence: defence_of(&settled, meter)?,
        attacks: attacks(&attack_entries(who, meter)?, who, meter)?,
    })
}
