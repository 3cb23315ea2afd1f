//! What a fight makes of a declared game's checks. It is the same for all of them.

use super::check::DeclaredCheck;
use crate::action::RollText;
use crate::answer::character::CharacterAdvice;
use crate::answer::{Refusal, Value};
use crate::character::stats::{self, ATTACK, DODGE, meaning};
use crate::character::{CharacterRules, LoadedCharacter, SheetFacts};
use crate::combat::{
    CombatRules, DamageDice, DamagePlan, Defender, Described, FightStyle, Reacting, Reaction,
    ScoredRoll, Side, Verdict,
};
use crate::notation::{Check, GameCheck, core_of, is_of_damage, name_key};
use crate::odds::scoring::Score;
use crate::odds::{Chance, Meter, Outcome, Ties};

pub struct Fighting;

/// `命中力／ロングソード`, and not `攻撃魔法の知識`.
fn names_an_attack(name: &str) -> bool {
    let key = name_key(core_of(name));
    let mut words = key.split([' ', '/', ':', '(']);
    words
        .next()
        .is_some_and(|first| stats::words_for(ATTACK).contains(&first.trim_end_matches("判定")))
}

static FACTS: SheetFacts = SheetFacts {
    // Casting a spell meets no difficulty, any more than attacking does.
    is_skill: |name| !is_of_damage(name) && !name.contains("行使") && meaning(name) != Some(DODGE),
    has_fixed_dodge: true,
    ..SheetFacts::NONE
};

impl CharacterRules for Fighting {
    fn facts(&self) -> &'static SheetFacts {
        &FACTS
    }

    fn is_attack(&self, name: &str, check: &Check) -> bool {
        names_an_attack(name) && !check.is_damage()
    }
}

impl CharacterAdvice for Fighting {}

static STYLE: FightStyle = FightStyle {
    usual_sides: 6,
    dodge: Some(|| text!("button-evade")),
    ..FightStyle::PLAIN
};

/// Whether its defender rolls against it: it has no number of its own to reach, and its game gives them ties.
fn may_be_evaded(attack: &ScoredRoll) -> bool {
    let is_opposed = attack
        .check
        .as_opposable()
        .is_some_and(|check| check.ties() == Ties::ToSecond);
    is_opposed && attack.check.target().is_none() && attack.rank > 0
}

fn evading(chance: Chance) -> Reacting {
    Reacting {
        label: STYLE.label_of(Reaction::Dodge),
        ..Reacting::new(Reaction::Dodge, chance).advised_if(true)
    }
}

fn rolled_evasion(attack: &ScoredRoll, who: &LoadedCharacter, meter: &Meter) -> Option<Reacting> {
    let mut names = who.entries().iter().map(|entry| entry.name.as_str());
    let name = names.find(|name| meaning(name) == Some(DODGE))?;
    let check = who.check_named(name, meter)?;
    // Another game's ranks mean nothing beside this attack's.
    check.downcast::<DeclaredCheck>()?;
    let chance = check.ranks(meter).ok()?.at_least(attack.rank);
    Some(evading(chance).rolling(RollText::of_name(name, who, meter)?))
}

fn fixed_evasion(attack: &ScoredRoll, who: &LoadedCharacter) -> Option<Reacting> {
    let score = who.fixed_dodge()?;
    Some(Reacting {
        fixed: Some(score),
        ..evading(Chance::known(score >= attack.rank))
    })
}

impl CombatRules for Fighting {
    fn style(&self) -> &'static FightStyle {
        &STYLE
    }

    /// A failure is 0.
    fn rank(&self, check: &Check, outcome: &Outcome) -> i32 {
        let Some(check) = check.downcast::<DeclaredCheck>() else {
            return 0;
        };
        let rank = check.score_as_a_check(outcome).rank(check.style().extremes);
        match outcome.success {
            Some(false) => 0,
            Some(true) => rank.max(1),
            None => rank.max(0),
        }
    }

    fn describe(&self, roll: &ScoredRoll) -> Described {
        let check = roll.check.downcast::<DeclaredCheck>();
        Described {
            name: check
                .filter(|_| roll.rank == Score::BEST)
                .map(|check| (check.style().critical)()),
            may_be_opposed: false,
        }
    }

    fn reactions(
        &self,
        attack: &ScoredRoll,
        defender: &Defender,
        meter: &Meter,
    ) -> Result<Vec<Reacting>, Refusal> {
        let Some(who) = defender.who.filter(|_| may_be_evaded(attack)) else {
            return Ok(Vec::new());
        };
        let evasion = rolled_evasion(attack, who, meter).or(fixed_evasion(attack, who));
        let mut reactions = Vec::from_iter(evasion);
        if !reactions.is_empty() && defender.side == Side::Party {
            reactions.push(Reacting::new(Reaction::Nothing, Value::EMPTY));
        }
        Ok(reactions)
    }

    fn reaction_typed(&self, _: &ScoredRoll, name: &str, _: &Check) -> Option<Reaction> {
        (meaning(name) == Some(DODGE)).then_some(Reaction::Dodge)
    }

    fn verdict(&self, attack: &ScoredRoll, _: Reaction, rank: Option<i32>) -> Verdict {
        if attack.rank > rank.unwrap_or(0).max(0) {
            Verdict::Hit
        } else {
            Verdict::Miss
        }
    }

    fn is_spell_damage(&self, check: &Check) -> bool {
        check.is_damage()
    }

    /// Damage that is aimed at someone, as a spell's is, has been rolled already.
    fn damage(&self, roll: &ScoredRoll) -> DamagePlan {
        let check = roll.check.downcast::<DeclaredCheck>();
        if !check.is_some_and(DeclaredCheck::is_damage) {
            return DamagePlan::typed();
        }
        let total = roll.total;
        let own_dice = DamageDice {
            formula: roll.check.to_string(),
            roll: Box::new(move |_| Outcome {
                total,
                ..Outcome::default()
            }),
        };
        DamagePlan {
            own_dice: Some(own_dice),
            question: None,
            deals_most: false,
        }
    }
}
