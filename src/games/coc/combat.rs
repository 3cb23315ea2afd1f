//! Cthulhu in a fight: dodging, fighting back, and an Extreme's damage.

use super::rules::{self, Edition, Level};
use crate::action::RollText;
use crate::answer::{Refusal, Value};
use crate::character::LoadedCharacter;
use crate::character::stats::{DODGE, meaning};
use crate::combat::{
    CombatRules, DamagePlan, Defender, Described, FightStyle, Reacting, Reaction, ScoredRoll, Side,
    Verdict,
};
use crate::notation::{Check, core_of, name_key};
use crate::odds::{Chance, Meter, Outcome, Rules};

const FIREARMS: [&str; 17] = [
    "射撃",
    "リボルバー",
    "ピストル",
    "オートマチック",
    "revolver",
    "pistol",
    "拳銃",
    "ライフル",
    "ショットガン",
    "サブマシンガン",
    "マシンガン",
    "銃",
    "firearms",
    "handgun",
    "rifle",
    "shotgun",
    "gun",
];
const CLOSE_COMBAT: [&str; 10] = [
    "近接戦闘",
    "格闘",
    "こぶし",
    "キック",
    "頭突き",
    "組み付き",
    "攻撃",
    "fighting",
    "brawl",
    "fist",
];

static STYLE: FightStyle = FightStyle {
    dodge: Some(|| text!("coc-button-dodge")),
    ..FightStyle::PLAIN
};

pub struct Combat(pub Edition);

fn is_among(name: &str, skills: &[&str]) -> bool {
    let key = name_key(core_of(name));
    skills.iter().any(|skill| key.starts_with(skill))
}

/// A gun's name may begin with its calibre: `.32 Revolver`, `38口径リボルバー`.
fn is_firearm(name: &str) -> bool {
    let mut words = name.split([' ', '　', '径']);
    is_among(name, &FIREARMS) || words.any(|word| is_among(word, &FIREARMS))
}

pub fn is_weapon_skill(name: &str) -> bool {
    is_among(name, &FIREARMS) || is_among(name, &CLOSE_COMBAT)
}

/// A fumble and a failure both do nothing, so they are one rank.
fn rank_of(level: Level) -> i32 {
    (level as i32 - Level::Failure as i32).max(0)
}

/// One of a defender's skills, ready to roll.
struct Skill {
    roll: RollText,
    check: rules::Check,
}

impl Skill {
    fn of(name: &str, who: &LoadedCharacter, meter: &Meter) -> Option<Self> {
        let check = who
            .check_named(name, meter)?
            .downcast::<rules::Check>()?
            .clone();
        Some(Self {
            roll: RollText::of_name(name, who, meter)?,
            check,
        })
    }

    /// Their best in close combat, which may be named after its weapon.
    fn for_fighting_back(who: &LoadedCharacter, meter: &Meter) -> Option<Self> {
        let skills = who.entries().iter().filter(|entry| {
            is_among(&entry.name, &CLOSE_COMBAT)
                || (entry.attack.is_some() && !is_firearm(&entry.name))
        });
        skills
            .filter_map(|entry| Self::of(&entry.name, who, meter))
            .max_by_key(|skill| skill.check.needed())
    }

    /// That its roll has a rank which `holds`.
    fn chance(&self, holds: impl Fn(i32) -> bool) -> Chance {
        let (mut hit, mut miss) = (0.0, 0.0);
        for level in Level::ALL {
            let weight = self
                .check
                .reading
                .chance_of(level, self.check.target().unwrap_or(0))
                .hit();
            if holds(rank_of(level)) {
                hit += weight
            } else {
                miss += weight
            }
        }
        Chance::split(hit, miss)
    }
}

impl CombatRules for Combat {
    fn style(&self) -> &'static FightStyle {
        &STYLE
    }

    fn rank(&self, check: &Check, outcome: &Outcome) -> i32 {
        let level = check
            .downcast::<rules::Check>()
            .and_then(|own| own.levels(outcome.total).first().copied());
        level
            .filter(|_| outcome.success == Some(true))
            .map_or(0, rank_of)
    }

    fn describe(&self, roll: &ScoredRoll) -> Described {
        let own = roll.check.downcast::<rules::Check>();
        Described {
            name: own.and_then(|own| own.verdict_on(roll.total)),
            may_be_opposed: false,
        }
    }

    fn reactions(
        &self,
        attack: &ScoredRoll,
        defender: &Defender,
        meter: &Meter,
    ) -> Result<Vec<Reacting>, Refusal> {
        let Some(who) = defender.who.filter(|_| !is_firearm(&attack.name)) else {
            return Ok(Vec::new());
        };
        let comes_to = |skill: &Skill, reaction, verdict| {
            skill.chance(|rank| self.verdict(attack, reaction, Some(rank)) == verdict)
        };
        let mut reactions = Vec::new();
        let mut hit_dodging = Chance::ALWAYS;
        if let Some(dodge) = Skill::of(DODGE, who, meter).filter(|_| attack.rank > 0) {
            hit_dodging = comes_to(&dodge, Reaction::Dodge, Verdict::Hit);
            reactions.push(
                Reacting {
                    label: STYLE.label_of(Reaction::Dodge),
                    ..Reacting::new(Reaction::Dodge, !hit_dodging)
                }
                .rolling(dodge.roll)
                .advised_if(true),
            );
        }
        if let Some(skill) =
            Skill::for_fighting_back(who, meter).filter(|_| self.0 == Edition::Seventh)
        {
            let [hit, strike] = [Verdict::Hit, Verdict::Countered]
                .map(|verdict| comes_to(&skill, Reaction::FightBack, verdict));
            let is_better = !hit.beats(hit_dodging);
            for dodge in &mut reactions {
                dodge.advised = !is_better;
            }
            reactions.push(
                Reacting::new(Reaction::FightBack, strike)
                    .rolling(skill.roll)
                    .advised_if(is_better),
            );
        }
        if !reactions.is_empty() && defender.side == Side::Party {
            reactions.push(Reacting::new(Reaction::Nothing, Value::EMPTY));
        }
        Ok(reactions)
    }

    fn reaction_typed(&self, _: &ScoredRoll, name: &str, _: &Check) -> Option<Reaction> {
        if meaning(name) == Some(DODGE) {
            return Some(Reaction::Dodge);
        }
        is_among(name, &CLOSE_COMBAT).then_some(Reaction::FightBack)
    }

    /// In the 7th a dodger wins ties, and one who fights back loses them.
    fn verdict(&self, attack: &ScoredRoll, reaction: Reaction, rank: Option<i32>) -> Verdict {
        let rank = rank.unwrap_or(0);
        match reaction {
            Reaction::FightBack if rank > attack.rank => Verdict::Countered,
            _ if attack.rank == 0 => Verdict::Miss,
            Reaction::Dodge if rank >= attack.rank || (self.0 == Edition::Sixth && rank > 0) => {
                Verdict::Miss
            }
            _ => Verdict::Hit,
        }
    }

    fn damage(&self, roll: &ScoredRoll) -> DamagePlan {
        DamagePlan {
            deals_most: self.0 == Edition::Seventh && roll.rank >= rank_of(Level::Extreme),
            ..DamagePlan::typed()
        }
    }
}
