//! Double Cross in a fight: dodge against guard, the damage roll, statuses, and getting up again.

use super::actions::{Raise, Raising, Revive, Routine, StartBacktrack, StillShort, Task};
use super::character::{counters, fighters, has_titus_to_spare, is_impulse, wealth_for};
use super::notation::own;
use super::questions;
use super::rules::attack::{Damage, Dodge};
use super::rules::backtrack::{Backtrack, Odds};
use super::rules::rescue::Rolled;
use super::rules::{Amount, Check, damage};
use crate::answer::{Answer, Offer, Refusal, Value};
use crate::character::effects::{Effect, Until};
use crate::character::stats::{DODGE, HP, meaning};
use crate::character::{Change, KnownCounter, LoadedCharacter};
use crate::combat::{
    AfterFight, CombatRules, Condition, DamageDice, DamagePlan, Defender, Drain, FightStyle,
    Reacting, Reaction, Recovery, Role, ScoredRoll, Verdict,
};
use crate::notation::{self};
use crate::odds::{Chance, Curve, Distribution, Meter, Outcome};

const DAZED: [&str; 2] = ["放心", "dazed"];

static STYLE: FightStyle = FightStyle {
    not_for_enemies: &[counters::ENCROACHMENT],
    has_cover: true,
    dodges_against_total: true,
    follow_ups: &[Raise::KIND.tag],
    is_a_follow_up: |word| Raising::worded(word).is_some(),
    forecast: Some(&questions::Boss::KIND),
    ..FightStyle::PLAIN
};

pub struct Combat;

/// The chance of losing them in the backtrack, now and with something spent.
fn risk(who: &LoadedCharacter, after: impl Fn(&Odds) -> Option<Chance>, meter: &Meter) -> Value {
    let chances = counters::backtrack(who)
        .and_then(|backtrack| Odds::new(backtrack, meter).ok())
        .and_then(|odds| Some((odds.lost_after(0), after(&odds)?)));
    match chances {
        Some((before, after)) if after.beats(before) && after.reaches(0.005) => {
            text!("dx-recovery-risk", before = before, after = after).into()
        }
        Some(_) => text!("dx-recovery-safe").into(),
        None => Value::EMPTY,
    }
}

fn resurrect(who: &LoadedCharacter, meter: &Meter) -> Recovery {
    let level = counters::resurrect_level(who);
    let after = |odds: &Odds| {
        let regained =
            Distribution::sum_of_dice(level, 10).map(|rolled| who.bounds(HP).moved(0, rolled));
        let parts: Vec<_> = regained
            .points()
            .iter()
            .map(|&(rise, weight)| (weight, odds.lost_after(rise)))
            .collect();
        Some(Chance::mix(&parts))
    };
    Recovery {
        offer: Routine::offer(Task::Resurrect).advised(),
        outlook: text!(
            "dx-resurrect-outlook",
            level = level,
            risk = risk(who, after, meter)
        ),
    }
}

fn revive(who: &LoadedCharacter, meter: &Meter) -> Option<Recovery> {
    let held = |counter: &KnownCounter| who.number(counter.name()).unwrap_or(0);
    let spends_lois = held(&counters::TITUS) == 0;
    if spends_lois && held(&counters::LOIS) == 0 {
        return None;
    }
    let after = |odds: &Odds| {
        let lois = odds.backtrack().lois - i32::from(spends_lois);
        Some(
            Odds::new(
                Backtrack {
                    lois,
                    ..odds.backtrack()
                },
                meter,
            )
            .ok()?
            .lost_after(0),
        )
    };
    let outlook = if spends_lois {
        text!("dx-revive-with-lois")
    } else {
        text!("dx-revive-with-titus")
    };
    let hp = counters::revived_hp(who).map_or(text!("dx-revive-hp-unknown").into(), Value::from);
    // Spending a Lois is the player's own call, so only a Titus in hand is advised.
    let offer = Offer::new(text!("button-revive"), Revive {})
        .advised_if(!spends_lois && !counters::can_resurrect(who));
    Some(Recovery {
        offer,
        outlook: outlook.with("hp", hp).with("risk", risk(who, after, meter)),
    })
}

impl CombatRules for Combat {
    fn style(&self) -> &'static FightStyle {
        &STYLE
    }

    /// An attack that fails against its own difficulty hits nobody.
    fn rank(&self, check: &notation::Check, outcome: &Outcome) -> i32 {
        let is_attack = check
            .downcast::<Check>()
            .is_some_and(|own| own.tags.power.is_some());
        if is_attack && outcome.success == Some(false) {
            0
        } else {
            outcome.total
        }
    }

    fn prospect(&self, check: &notation::Check, meter: &Meter) -> Option<Value> {
        let own = *check.downcast::<Check>()?;
        let achievement = own.achievement(meter).ok()?.mean();
        let damage = Damage::of(
            own,
            &Dodge::None.odds(meter).ok()?,
            Amount::default(),
            meter,
        )
        .ok()?;
        Some(
            text!(
                "dx-prospect",
                achievement = achievement,
                damage = damage.mean()
            )
            .into(),
        )
    }

    fn reactions(
        &self,
        attack: &ScoredRoll,
        defender: &Defender,
        meter: &Meter,
    ) -> Result<Vec<Reacting>, Refusal> {
        super::reactions::reactions(attack, defender, meter)
    }

    /// A bare formula with no attack power is taken for a dodge.
    fn reaction_typed(
        &self,
        _: &ScoredRoll,
        name: &str,
        check: &notation::Check,
    ) -> Option<Reaction> {
        let is_dodge = name.is_empty()
            || name
                .split_whitespace()
                .any(|word| meaning(word) == Some(DODGE));
        (is_dodge && check.downcast::<Check>()?.tags.power.is_none()).then_some(Reaction::Dodge)
    }

    /// Only a modifier and what the damage roll takes can still change.
    fn amended(&self, roll: &ScoredRoll, check: notation::Check) -> Option<ScoredRoll> {
        let (old, new) = (
            *roll.check.downcast::<Check>()?,
            *check.downcast::<Check>()?,
        );
        let thrown = |check: Check| {
            (
                check.pool.dice(),
                check.pool.crit(),
                check.tags.fairy,
                check.tags.dominion,
            )
        };
        if thrown(old) != thrown(new) || old.tags.power.is_some() != new.tags.power.is_some() {
            return None;
        }
        let mut amended = ScoredRoll {
            check,
            ..roll.clone()
        };
        // A fumble stays one.
        if roll.rank > 0 {
            amended.total = (roll.total + new.pool.modifier() - old.pool.modifier()).max(0);
            amended.rank = amended.total;
        }
        Some(amended)
    }

    fn after_raising(
        &self,
        raised: &ScoredRoll,
        tries: i32,
        who: &LoadedCharacter,
        meter: &Meter,
        answer: &mut Answer,
    ) -> Result<Vec<Change>, Refusal> {
        if raised.passes() {
            let is_calmed = |status: &Effect| {
                is_impulse(&raised.name) && counters::BERSERK.contains(&status.stem().as_str())
            };
            return Ok(who.ending(is_calmed));
        }
        let (check, wealth) = (own(&raised.check)?, wealth_for(&raised.name, who));
        // Fairy Hand works on the dice as they fell, which a total that a Titus has raised no longer tells.
        if tries > 0 {
            let short = StillShort {
                check,
                total: raised.total,
                wealth: wealth.unwrap_or(0),
                is_shared: false,
            };
            short.offer(Some(who), meter, answer)?;
            return Ok(Vec::new());
        }
        let outcome = Outcome {
            total: raised.total,
            success: Some(false),
            ..Outcome::default()
        };
        if let Some(rescue) = questions::Rescue::after(&check, &outcome, wealth) {
            answer.offers = rescue.offers(Some(who), meter)?;
        }
        Ok(Vec::new())
    }

    /// The reacting side wins a tie.
    fn verdict(&self, attack: &ScoredRoll, _: Reaction, rank: Option<i32>) -> Verdict {
        if attack.rank > rank.unwrap_or(0).max(0) {
            Verdict::Hit
        } else {
            Verdict::Miss
        }
    }

    fn boosts(
        &self,
        roll: &ScoredRoll,
        who: &LoadedCharacter,
        role: Role,
        meter: &Meter,
    ) -> Vec<Offer> {
        let Some(&check) = roll.check.downcast::<Check>() else {
            return Vec::new();
        };
        let is_as_rolled =
            || Rolled::new(roll.total, check.pool.crit(), check.pool.modifier()).is_ok();
        let raising = match role {
            // Nothing but Fairy Hand mends a fumble.
            Role::Roller if roll.total > 0 && has_titus_to_spare(who, meter) => Raising::Titus,
            Role::Helper if counters::fairy_hand_cost(who).is_some() && is_as_rolled() => {
                Raising::FairyHand
            }
            Role::Roller | Role::Helper => return Vec::new(),
        };
        vec![Raise::offer(check, roll.total, raising, 0)]
    }

    fn damage(&self, roll: &ScoredRoll) -> DamagePlan {
        let Some(&Check { tags, .. }) = roll.check.downcast::<Check>() else {
            return DamagePlan::typed();
        };
        let (total, power) = (roll.total, tags.power.unwrap_or_default());
        let mut formula = format!("{}D10", damage::dice_for(total) + power.dice);
        if power.flat != 0 {
            formula += &format!("{:+}", power.flat);
        }
        DamagePlan {
            own_dice: Some(DamageDice {
                formula,
                roll: Box::new(move |dice| damage::roll(total, power, tags.claw, dice)),
            }),
            question: tags.power.is_none().then(|| text!("dx-form-power")),
            deals_most: false,
        }
    }

    fn recoveries(&self, who: &LoadedCharacter, meter: &Meter) -> Vec<Recovery> {
        if counters::can_resurrect(who) {
            vec![resurrect(who, meter)]
        } else {
            revive(who, meter).into_iter().collect()
        }
    }

    fn status(&self, word: &str) -> Result<Effect, Refusal> {
        let status = Effect::status(word);
        if fighters::is_poison_without_level(word) {
            return Err(text!("dx-poison-needs-level").into());
        }
        if DAZED.contains(&status.stem().as_str()) {
            return Ok(Effect {
                adjustment: "-2D".to_owned(),
                until: Until::Round,
                ..status
            });
        }
        Ok(status)
    }

    fn acts_on(&self, status: &Effect) -> bool {
        fighters::drain(status) > 0 || counters::BERSERK.contains(&status.stem().as_str())
    }

    fn after_fight(&self, enemies: &[&LoadedCharacter]) -> Option<AfterFight> {
        let e_lois = enemies.iter().map(|enemy| counters::e_lois(enemy)).sum();
        Some(AfterFight {
            label: text!("button-backtrack"),
            check: StartBacktrack::as_typed(e_lois),
        })
    }

    fn condition(&self, who: &LoadedCharacter) -> Condition {
        let drain = |status: Effect| Drain {
            loss: fighters::drain(&status),
            status: status.name,
        };
        let drains = who
            .effects()
            .into_iter()
            .map(drain)
            .filter(|drain| drain.loss > 0);
        Condition {
            may_react: fighters::may_react(who),
            drains: drains.collect(),
        }
    }
}
