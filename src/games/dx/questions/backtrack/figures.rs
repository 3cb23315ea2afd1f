//! The backtrack's JSON.

use serde::Serialize;

use crate::games::dx::rules::backtrack::{Odds, SAFE, Strategy};
use crate::odds::Chance;

#[derive(Serialize)]
pub struct Figures {
    #[serde(flatten)]
    returns: ByStrategy<Chance>,
    best: Option<&'static str>,
    decline_e_lois: bool,
    lost: Chance,
    safe: i32,
    experience: Experience,
    room: ByStrategy<Room>,
}

#[derive(Serialize)]
struct ByStrategy<T> {
    single: T,
    single_extra: T,
    double: T,
    double_extra: T,
}

impl<T> ByStrategy<T> {
    fn new(of: impl Fn(Strategy) -> T) -> Self {
        Self {
            single: of(Strategy::SINGLE),
            single_extra: of(Strategy::SINGLE_EXTRA),
            double: of(Strategy::DOUBLE),
            double_extra: of(Strategy::DOUBLE_EXTRA),
        }
    }
}

#[derive(Serialize)]
struct Experience {
    single: f64,
    double: Option<f64>,
}

/// How much more encroachment is 90% safe, and 99% safe.
#[derive(Serialize)]
pub struct Room {
    #[serde(rename = "90")]
    pub fairly_safe: i32,
    #[serde(rename = "99")]
    pub safe: i32,
}

impl Room {
    pub fn of(odds: &Odds, strategy: Strategy) -> Self {
        let now = odds.backtrack().encroachment;
        Self {
            fairly_safe: odds.ceiling(strategy, 0.9) - now,
            safe: odds.ceiling(strategy, SAFE) - now,
        }
    }
}

impl Figures {
    /// `plan` is `odds`, less any E-Lois dice that are better declined.
    pub fn new(odds: &Odds, plan: &Odds) -> Self {
        let advised = plan.advised();
        let lost = !plan.returns(advised);
        let best = if advised.doubled { "double" } else { "single" };
        Self {
            returns: ByStrategy::new(|strategy| odds.returns(strategy)),
            best: (!lost.is_certain()).then_some(best),
            decline_e_lois: plan.backtrack() != odds.backtrack(),
            lost,
            safe: odds.safe_ceiling(),
            experience: Experience {
                single: odds.expected_experience(false),
                double: (odds.backtrack().lois > 0).then(|| odds.expected_experience(true)),
            },
            room: ByStrategy::new(|strategy| Room::of(odds, strategy)),
        }
    }
}
