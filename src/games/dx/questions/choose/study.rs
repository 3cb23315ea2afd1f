//! The frontier, and the place on it that is advised.

use serde::Serialize;

use super::chosen::Chosen;
use super::menu::Menu;
use super::options::Choose;
use crate::answer::Refusal;
use crate::answer::alternatives::{REAL_CHANCE, is_toss_up};
use crate::games::dx::character::stakes::Stakes;
use crate::games::dx::notation::Currency;
use crate::games::dx::rules;
use crate::games::dx::rules::attack::Dodge;
use crate::games::dx::rules::backtrack::{Backtrack, Odds, SAFE};
use crate::games::dx::rules::choice::{Aim, Candidate, Judge, Score, Scored, last_that_pays};
use crate::notation::Check;
use crate::odds::limits::TARGET;
use crate::odds::{Chance, Exhausted, Meter};

#[derive(Serialize)]
pub struct Figures {
    frontier: Vec<SetFigures>,
    advised: SetFigures,
    #[serde(skip_serializing_if = "Option::is_none")]
    buy_next: Option<SetFigures>,
}

#[derive(Serialize)]
struct SetFigures {
    cost: i32,
    value: f64,
    effects: Vec<String>,
    lost: Option<Chance>,
    check: Check,
}

pub struct Study {
    pub menu: Menu,
    pub aim: Aim,
    /// In percent.
    pub want: i32,
    /// Never empty.
    pub frontier: Vec<Scored>,
    /// A position in the frontier.
    pub advised: usize,
    /// With costs in experience, the one effect that gains most for each point.
    pub buy_next: Option<Scored>,
    backtrack: Option<Odds>,
    /// What the check costs before any effect.
    own_cost: i32,
}

/// The cheapest that reaches `level`, or else the cheapest that does about as well as the best.
/// Nothing is paid for a roll that stays out of reach.
fn cheapest_reaching(frontier: &[Scored], level: f64) -> usize {
    let mut chances = Vec::new();
    for row in frontier {
        if let Score::Chance(chance) = row.score {
            chances.push(chance);
        }
    }
    let best = chances.last().copied().unwrap_or(Chance::NEVER);
    if !best.reaches(REAL_CHANCE.min(level)) {
        return 0;
    }
    let reaching = chances.iter().position(|chance| chance.reaches(level));
    let nearly_best = || chances.iter().position(|&chance| is_toss_up(chance, best));
    reaching.or_else(nearly_best).unwrap_or(0)
}

/// `now` is what the player has without paying.
fn best_buy(
    candidates: &[Candidate],
    now: &Scored,
    judge: &mut Judge,
) -> Result<Option<Scored>, Exhausted> {
    let mut best: Option<Scored> = None;
    for &candidate in candidates {
        if candidate.cost == 0 || !candidate.picks.is_one_more_than(now.candidate.picks) {
            continue;
        }
        let score = judge.score(candidate.check)?;
        let buy = Scored { candidate, score };
        let is_best = best.is_none_or(|best| buy.rate_from(now) > best.rate_from(now));
        if score.beats(now.score) && is_best {
            best = Some(buy);
        }
    }
    Ok(best)
}

impl Study {
    /// `own_cost` is what the check costs before any effect.
    pub fn new(
        asked: &Choose,
        stakes: Stakes,
        own_cost: i32,
        meter: &Meter,
    ) -> Result<Self, Refusal> {
        let menu = Menu::new(asked)?;
        let aim = asked.aim()?;
        let candidates = menu.candidates()?;
        let mut judge = Judge::new(aim, meter).map_err(too_heavy)?;
        let frontier = judge.frontier(candidates.clone()).map_err(too_heavy)?;
        let advised = match aim {
            Aim::Target(_) => cheapest_reaching(&frontier, f64::from(asked.want) / 100.0),
            Aim::Damage { .. } => last_that_pays(&frontier),
        };
        let mut buy_next = None;
        let mut backtrack = None;
        if menu.currency == Currency::Experience {
            buy_next = best_buy(&candidates, &frontier[0], &mut judge).map_err(too_heavy)?;
        } else if let Some(now) = stakes.backtrack {
            let paid = if menu.is_of_combos() { 0 } else { own_cost };
            let encroachment = now.encroachment + paid;
            backtrack = Some(Odds::new(
                Backtrack {
                    encroachment,
                    ..now
                },
                meter,
            )?);
        }
        Ok(Self {
            menu,
            aim,
            want: asked.want,
            frontier,
            advised,
            buy_next,
            backtrack,
            own_cost,
        })
    }

    /// The risk of losing the character after paying `cost`, if the player has said how they stand.
    pub fn lost(&self, cost: i32) -> Option<Chance> {
        Some(self.backtrack.as_ref()?.lost_after(cost))
    }

    /// The row that the verdict is about.
    pub fn marked(&self) -> usize {
        let bought = self
            .buy_next
            .filter(|_| self.advised > 0)
            .map(|buy| buy.candidate.picks);
        let is_bought = |row: &Scored| Some(row.candidate.picks) == bought;
        self.frontier
            .iter()
            .position(is_bought)
            .unwrap_or(self.advised)
    }

    pub fn reaches_want(&self, row: &Scored) -> bool {
        matches!(row.score, Score::Chance(chance) if chance.reaches(f64::from(self.want) / 100.0))
    }

    /// With the target that a roll of it must reach.
    fn to_roll(&self, candidate: Candidate) -> rules::Check {
        let target = match self.aim {
            Aim::Target(target) => Some(target),
            Aim::Damage {
                dodge: Dodge::Fixed(score),
                ..
            } => TARGET.check(score + 1).ok(),
            Aim::Damage { .. } => None,
        };
        candidate.check.with_target(target)
    }

    pub(super) fn chosen(&self) -> Chosen {
        let candidate = self.frontier[self.advised].candidate;
        Chosen {
            check: self.to_roll(candidate),
            encroachment: candidate.cost,
            names: self.menu.names(candidate.picks),
        }
    }

    /// Whether the character still returns as often as the backtrack calls safe.
    fn is_safe(&self, row: &Scored) -> bool {
        self.lost(row.candidate.cost)
            .is_none_or(|lost| (!lost).reaches(SAFE))
    }

    /// The position of the best row that is safe.
    pub fn best_safe(&self) -> Option<usize> {
        self.frontier.iter().rposition(|row| self.is_safe(row))
    }

    /// Whether the advised set is worth its price is then the player's call.
    pub fn is_risky(&self) -> bool {
        let advised = &self.frontier[self.advised];
        advised.candidate.cost > 0 && !self.is_safe(advised)
    }

    pub fn advises_rolling(&self) -> bool {
        let advised = &self.frontier[self.advised];
        let is_hopeless =
            matches!(advised.score, Score::Chance(chance) if !chance.reaches(REAL_CHANCE));
        let is_free = advised.candidate.cost + self.own_cost == 0;
        !is_hopeless && (is_free || self.is_safe(advised))
    }

    pub fn figures(&self) -> Figures {
        let of_set = |&Scored { candidate, score }: &Scored| SetFigures {
            cost: candidate.cost,
            value: score.value(),
            effects: self.menu.names(candidate.picks),
            lost: self.lost(candidate.cost),
            check: self.to_roll(candidate).into(),
        };
        Figures {
            frontier: self.frontier.iter().map(of_set).collect(),
            advised: of_set(&self.frontier[self.advised]),
            buy_next: self.buy_next.as_ref().map(of_set),
        }
    }
}

pub fn too_heavy(_: Exhausted) -> Refusal {
    text!("choose-too-heavy").into()
}
