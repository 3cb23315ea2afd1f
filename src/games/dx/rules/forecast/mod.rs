//! A whole fight, played out many times by one plan. It is the only estimate among the odds.
//!
//! Nothing in the plan looks at the boss's HP, so one run of fights gives the figures at every HP.

mod cast;
mod plan;
mod play;
mod strikes;
mod tally;

pub use cast::{
    Attack, Boost, Cast, Enemy, Extra, LAST_ROUND, Limited, MOST_BOOSTS, MOST_LIMITED,
    MOST_SUPPORTERS, Member, Stage, Support,
};
use plan::Plan;
use play::play;
use strikes::Strikes;
pub use tally::Tally;

use super::attack::HP;
use super::defence::Blows;
use crate::odds::{Exhausted, Meter};

/// Enough for a margin of 0.005 at an even chance.
const FIGHTS: u64 = 38_500;
/// The same for 0.02.
const FEWEST_FIGHTS: u64 = 2_410;
/// These few find how long fights last, and how much HP is worth charting.
const TRIAL_FIGHTS: u64 = 400;
/// The meter's units for one attack on one target.
const STEP_WORK: u64 = 14;
/// The meter's units that are left over for the answer's words.
const RESERVE: u64 = 2_000_000;

/// What the GM is after.
#[derive(Clone, Copy)]
pub struct Wanted {
    /// `None` for the most that falls in time often enough.
    pub hp: Option<i32>,
    /// What is added to that, or to the HP that is found.
    pub more_hp: i32,
    pub rounds: usize,
    pub level: f64,
}

pub struct Forecast {
    pub tally: Tally,
    /// What the tally's members are counted at.
    pub hp: i32,
    pub suggested_hp: Option<i32>,
}

impl Forecast {
    /// The same cast always gives the same figures.
    pub fn new(
        cast: &Cast,
        wanted: Wanted,
        blows: &mut Blows,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let plan = Plan::new(cast, Strikes::new(cast, blows, meter)?, meter)?;
        let Wanted {
            hp,
            more_hp,
            rounds,
            level,
        } = wanted;

        let trial = play(&plan, TRIAL_FIGHTS, rounds, HP.max, HP.max);
        let rarely_in_time = trial.most_hp(rounds, (level / 2.0).min(0.1)).unwrap_or(0);
        let most_hp = (rarely_in_time + 5)
            .max(hp.map_or(0, |hp| hp + hp / 8))
            .saturating_add(more_hp.max(0))
            .min(HP.max);
        let whole_trial = play(&plan, TRIAL_FIGHTS, LAST_ROUND, most_hp, most_hp);
        meter.spend(STEP_WORK * (trial.steps + whole_trial.steps))?;

        let steps = whole_trial.steps + if hp.is_none() { trial.steps } else { 0 };
        let work = Meter::QUESTION.saturating_sub(meter.spent() + RESERVE);
        let fights = (work * TRIAL_FIGHTS / (STEP_WORK * steps.max(1))).min(FIGHTS);
        if fights < FEWEST_FIGHTS {
            return Err(Exhausted);
        }
        meter.spend(STEP_WORK * steps * fights / TRIAL_FIGHTS)?;

        // Each fight has its own stream, so the short run's fights are the beginnings of the whole run's.
        let hp = hp
            .or_else(|| play(&plan, fights, rounds, most_hp, most_hp).most_hp(rounds, level))
            .unwrap_or(HP.min);
        let hp = (hp + more_hp).clamp(HP.min, most_hp);
        let tally = play(&plan, fights, LAST_ROUND, most_hp, hp);
        Ok(Self {
            hp,
            suggested_hp: tally.most_hp(rounds, level),
            tally,
        })
    }
}
