//! Utakaze's opposed rolls: the defender picks a normal roll or a Critical Call, knowing the level to beat.

use super::counters::{DRAGON, HOPE};
use super::reroll::Reroll;
use super::rules::{self, Pool};
use super::standing::Standing;
use crate::action::RollCheck;
use crate::answer::{Refusal, Text};
use crate::character::stats::{ATTACK, DODGE};
use crate::combat::{CombatRules, Defender, Reacting, Reaction, Roll, Side, Verdict};
use crate::notation::Check;
use crate::odds::{Chance, Meter, Outcome};

pub struct Combat;

/// The defender rolls what the attacker rolled. An enemy's stat block may have only one check for everything.
fn pool_of(attack: &Roll, defender: &Defender, meter: &Meter) -> Option<Pool> {
    let mut names = vec![attack.name.as_str()];
    if defender.side == Side::Enemies {
        names.extend([DODGE, ATTACK]);
    }
    let check = defender.typed.clone().or_else(|| {
        names
            .iter()
            .find_map(|name| defender.who?.check_named(name, meter))
    })?;
    Some(check.downcast::<rules::Check>()?.pool)
}

fn standing_of(roll: &Roll) -> Standing {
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
    fn life(&self) -> &'static [&'static str] {
        &HOPE.names[..1]
    }

    fn sides_roll_for_order(&self) -> bool {
        true
    }

    fn is_opposed(&self) -> bool {
        true
    }

    fn may_be_opposed(&self, check: &Check) -> bool {
        check
            .downcast::<rules::Check>()
            .is_some_and(|own| own.opposed && own.to_beat.is_none())
    }

    fn rank(&self, _: &Check, outcome: &Outcome) -> i32 {
        Standing {
            level: outcome.total,
            sets: outcome.remark("sets").unwrap_or(0),
        }
        .rank()
    }

    fn result_name(&self, roll: &Roll) -> Option<Text> {
        let sets = standing_of(roll).sets;
        (sets > 1).then(|| text!("utakaze-with-sets", sets = sets))
    }

    fn reactions(
        &self,
        attack: &Roll,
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
                ..Reacting::new(
                    Reaction::Oppose,
                    text!("oppose-outlook", chance = chance(check)),
                )
            }
            .rolling(RollCheck::once(check))
        };

        let own_face = defender
            .who
            .and_then(|who| who.number(DRAGON.name()))
            .filter(|face| (1..=6).contains(face));
        if own_face.is_none() && defender.side == Side::Enemies {
            return Ok(vec![
                reacting(text!("button-roll"), normal).advised_if(true),
            ]);
        }
        // Every face is as likely, so one who hasn't named their dragon loses nothing by calling the first.
        let call = rules::Check {
            dragon: own_face.or(Some(1)),
            ..normal
        };
        let calls = chance(call).beats(chance(normal));
        Ok(vec![
            reacting(text!("button-roll"), normal).advised_if(!calls),
            reacting(text!("button-call"), call).advised_if(calls),
        ])
    }

    fn verdict(&self, attack: &Roll, _: Reaction, rank: Option<i32>) -> Verdict {
        Verdict::of_opposed(attack.rank, rank)
    }

    fn may_follow(&self, tag: &str) -> bool {
        tag == Reroll::KIND.tag
    }

    fn other_way(&self) -> Option<&'static str> {
        Some("コール")
    }
}
