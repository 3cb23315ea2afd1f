//! Detatoko Saga's opposed rolls: the defender picks a skill, and the higher value wins.

use super::character::brand;
use super::rules;
use crate::action::RollCheck;
use crate::answer::{Refusal, Value};
use crate::character::Entry;
use crate::character::effects::Effect;
use crate::character::stats::{DODGE, meaning};
use crate::combat::{
    CombatRules, Defender, Described, FightStyle, Reacting, Reaction, ScoredRoll, Side, Verdict,
};
use crate::notation::Check;
use crate::odds::{Meter, Outcome};

/// The others can be typed.
const MOST_SKILLS_OFFERED: usize = 3;

static STYLE: FightStyle = FightStyle {
    life: &["体力", "気力"],
    usual_sides: 6,
    is_opposed: true,
    counts_margin: true,
    ..FightStyle::PLAIN
};

pub struct Combat;

impl CombatRules for Combat {
    fn style(&self) -> &'static FightStyle {
        &STYLE
    }

    fn describe(&self, roll: &ScoredRoll) -> Described {
        Described {
            name: None,
            may_be_opposed: roll.check.target().is_none(),
        }
    }

    fn rank(&self, _: &Check, outcome: &Outcome) -> i32 {
        outcome.total
    }

    fn reactions(
        &self,
        attack: &ScoredRoll,
        defender: &Defender,
        meter: &Meter,
    ) -> Result<Vec<Reacting>, Refusal> {
        let mut rolls = Vec::new();
        if let Some(check) = &defender.typed {
            rolls.push((text!("button-roll"), check.clone(), None));
        } else if let Some(who) = defender.who {
            // An enemy takes its best at once, so one that has a check for defence is held to it.
            let is_defence = |entry: &Entry| meaning(&entry.name) == Some(DODGE);
            let only_defends =
                defender.side == Side::Enemies && who.entries().iter().any(is_defence);
            for entry in who.entries() {
                if only_defends && !is_defence(entry) {
                    continue;
                }
                let Ok(line) = who.line(entry, meter) else {
                    continue;
                };
                rolls.push((
                    text!("button-name", name = Value::clipped(&entry.name, 20)),
                    line.check,
                    Some(entry.id),
                ));
            }
        }
        let mut skills = Vec::new();
        for (label, check, entry) in rolls {
            let Some(&own) = check.downcast::<rules::Check>() else {
                continue;
            };
            let wins = own.skill.results().at_least(attack.rank + 1);
            let roll = RollCheck {
                check: rules::Check {
                    target: None,
                    ..own
                }
                .into(),
                repeats: 1,
                entry,
            };
            skills.push((
                wins,
                Reacting {
                    label,
                    way: entry.map_or(0, |id| id + 1),
                    ..Reacting::new(Reaction::Oppose, wins)
                }
                .rolling(roll),
            ));
        }
        skills.sort_by(|(first, _), (second, _)| second.compare(*first));
        let best = skills.into_iter().take(MOST_SKILLS_OFFERED).enumerate();
        Ok(best
            .map(|(place, (_, reacting))| reacting.advised_if(place == 0))
            .collect())
    }

    fn amended(&self, roll: &ScoredRoll, check: Check) -> Option<ScoredRoll> {
        let [old, new] = [&roll.check, &check].map(|each| each.downcast::<rules::Check>());
        let total = old?.skill.result_as(new?.skill, roll.total)?;
        Some(ScoredRoll {
            check,
            total,
            rank: total,
            ..roll.clone()
        })
    }

    fn status(&self, word: &str) -> Result<Effect, Refusal> {
        Ok(brand::as_status(word).unwrap_or_else(|| Effect::status(word)))
    }

    fn acts_on(&self, status: &Effect) -> bool {
        brand::as_status(&status.name).is_some()
    }

    fn verdict(&self, attack: &ScoredRoll, _: Reaction, rank: Option<i32>) -> Verdict {
        Verdict::of_opposed(attack.rank, rank)
    }
}
