//! Utakaze's opposed rolls: the defender picks a normal roll or a Critical Call, knowing the level to beat.

use super::counters::{DRAGON, HOPE, USUAL_DRAGON, hope_of, reroll_cost_of};
use super::hope::STARTING_HOPE;
use super::reroll::{FailedRoll, Reroll};
use super::rules::{self, Pool};
use super::standing::Standing;
use crate::action::RollCheck;
use crate::answer::{Answer, Refusal};
use crate::character::LoadedCharacter;
use crate::character::stats::{ATTACK, DODGE, meaning};
use crate::combat::{
    CombatRules, Defender, Described, FightStyle, NamedCheck, Reacting, Reaction, ScoredRoll, Side,
    Verdict,
};
use crate::notation::Check;
use crate::odds::{Chance, Meter, Outcome};

static STYLE: FightStyle = FightStyle {
    life: &[HOPE.names[0]],
    usual_sides: 6,
    sides_roll_for_order: true,
    is_opposed: true,
    follow_ups: &[Reroll::KIND.tag],
    is_a_follow_up: Reroll::is_called,
    other_way: Some(NamedCheck {
        label: || text!("button-call"),
        names: &["コール", "クリティカルコール", "call", "critical call"],
        words: &["コール", "コール6"],
    }),
    ..FightStyle::PLAIN
};

pub struct Combat;

/// The defender rolls what the attacker rolled, unless they have a check for defence, and 戦い against a bare 攻撃. An enemy's stat block may have
/// only one check for everything.
fn pool_of(attack: &ScoredRoll, defender: &Defender, meter: &Meter) -> Option<Pool> {
    let names = match defender.side {
        Side::Enemies => vec![DODGE, &attack.name, ATTACK],
        Side::Party if meaning(&attack.name) == Some(ATTACK) => vec![DODGE, &attack.name, "戦い"],
        Side::Party => vec![attack.name.as_str()],
    };
    let check = defender.typed.clone().or_else(|| {
        names
            .iter()
            .find_map(|name| defender.who?.check_named(name, meter))
    })?;
    Some(check.downcast::<rules::Check>()?.pool)
}

fn standing_of(roll: &ScoredRoll) -> Standing {
    Standing {
        level: roll.total,
        sets: roll.rank
            - Standing {
                level: roll.total,
                sets: 0,
            }
            .rank(),
    }
}

impl CombatRules for Combat {
    fn style(&self) -> &'static FightStyle {
        &STYLE
    }

    fn rank(&self, _: &Check, outcome: &Outcome) -> i32 {
        Standing {
            level: outcome.total,
            sets: outcome.remark("sets").unwrap_or(0),
        }
        .rank()
    }

    fn describe(&self, roll: &ScoredRoll) -> Described {
        let (own, sets) = (
            roll.check.downcast::<rules::Check>(),
            standing_of(roll).sets,
        );
        Described {
            name: (sets > 1).then(|| text!("utakaze-with-sets", sets = sets)),
            may_be_opposed: own.is_some_and(|own| {
                own.target.is_none()
                    && own.to_beat.is_none()
                    && Pool::opposed(own.pool.dice()).is_ok()
            }),
        }
    }

    fn reactions(
        &self,
        attack: &ScoredRoll,
        defender: &Defender,
        meter: &Meter,
    ) -> Result<Vec<Reacting>, Refusal> {
        let Some(pool) = pool_of(attack, defender, meter) else {
            return Ok(Vec::new());
        };
        let to_beat = Some(standing_of(attack));
        let normal = rules::Check {
            pool: Pool::opposed(pool.dice())?,
            dragon: None,
            target: None,
            opposed: true,
            to_beat,
        };
        let chance = |check: rules::Check| check.chance().unwrap_or(Chance::NEVER);
        let reacting = |label, check: rules::Check| {
            Reacting {
                label,
                way: check.dragon.is_some().into(),
                ..Reacting::new(Reaction::Oppose, chance(check))
            }
            .rolling(RollCheck::once(check))
        };

        let own_face = defender
            .who
            .and_then(|who| who.number(DRAGON.name()))
            .filter(|face| (1..=6).contains(face));
        let names_a_dragon = |who: &LoadedCharacter| {
            who.character
                .sheet
                .variables
                .get(&who.own_name(DRAGON.name()))
                .is_some()
        };
        if defender.side == Side::Enemies
            && !(own_face.is_some() && defender.who.is_some_and(names_a_dragon))
        {
            return Ok(vec![
                reacting(text!("button-roll"), normal).advised_if(true),
            ]);
        }
        let call = rules::Check {
            dragon: own_face.or(Some(USUAL_DRAGON)),
            ..normal
        };
        let calls = chance(call).beats(chance(normal));
        Ok(vec![
            reacting(text!("button-roll"), normal).advised_if(!calls),
            reacting(text!("button-call"), call).advised_if(calls),
        ])
    }

    fn second_try(
        &self,
        lost: &ScoredRoll,
        won: &ScoredRoll,
        who: Option<&LoadedCharacter>,
        tries: i32,
        answer: &mut Answer,
    ) {
        let Some(&own) = lost
            .check
            .downcast::<rules::Check>()
            .filter(|own| Pool::opposed(own.pool.dice()).is_ok())
        else {
            return;
        };
        let check = rules::Check {
            target: None,
            opposed: true,
            to_beat: Some(standing_of(won)),
            ..own
        };
        let Some(failure) = FailedRoll::of_lost(check) else {
            return;
        };
        let cost = reroll_cost_of(who);
        match hope_of(who) {
            Some(hope) => failure.advise(tries + 1, cost, hope, answer),
            None => answer
                .offers
                .extend(failure.offer(tries + 1, cost, STARTING_HOPE)),
        }
    }

    fn verdict(&self, attack: &ScoredRoll, _: Reaction, rank: Option<i32>) -> Verdict {
        Verdict::of_opposed(attack.rank, rank)
    }
}
