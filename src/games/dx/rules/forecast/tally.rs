//! What many fights came to, at every HP of the boss.

use super::cast::LAST_ROUND;
use crate::odds::{Span, last_where};

#[derive(Clone, Copy, Default)]
pub struct MemberTally {
    pub lost: f64,
    pub out: f64,
}

#[derive(Clone, Copy, Default)]
struct AtHp {
    /// By round, and last those that were lost.
    ended: [i32; LAST_ROUND + 1],
    all_home: f64,
}

/// While fights are added, `by_hp` holds the difference from one HP to the next, so that a range of HP
/// takes two writes. `finish` sums them.
pub struct Tally {
    pub fights: u64,
    /// Attacks on one target each, as a measure of the work.
    pub steps: u64,

    by_hp: Vec<AtHp>,
    pub counted_hp: i32,
    /// At that HP.
    pub members: Vec<MemberTally>,
}

impl Tally {
    pub(super) fn new(fights: u64, most_hp: i32, counted_hp: i32, members: usize) -> Self {
        let length = most_hp as usize + 2;
        Self {
            fights,
            steps: 0,
            counted_hp,
            by_hp: vec![AtHp::default(); length],
            members: vec![MemberTally::default(); members],
        }
    }

    /// One fight ends now for a boss of more than `above` HP and at most `up_to`. `round` is `None` for a loss.
    #[inline(always)]
    pub(super) fn add(&mut self, above: i32, up_to: i32, round: Option<usize>, all_home: f64) {
        let ending = round.unwrap_or(LAST_ROUND);
        let first = &mut self.by_hp[above as usize + 1];
        first.ended[ending] += 1;
        first.all_home += all_home;
        let past = &mut self.by_hp[up_to as usize + 1];
        past.ended[ending] -= 1;
        past.all_home -= all_home;
    }

    pub(super) fn finish(mut self) -> Self {
        for hp in 1..self.by_hp.len() {
            let (less, here) = (self.by_hp[hp - 1], &mut self.by_hp[hp]);
            here.all_home += less.all_home;
            for (ended, with_less) in here.ended.iter_mut().zip(less.ended) {
                *ended += with_less;
            }
        }
        for member in &mut self.members {
            member.lost /= self.fights as f64;
            member.out /= self.fights as f64;
        }
        self
    }

    pub fn highest_hp(&self) -> i32 {
        self.by_hp.len() as i32 - 2
    }

    /// Rounds are counted from 1.
    pub fn won_by(&self, round: usize, hp: i32) -> f64 {
        f64::from(self.by_hp[hp as usize].ended[..round].iter().sum::<i32>()) / self.fights as f64
    }

    pub fn all_home(&self, hp: i32) -> f64 {
        (self.by_hp[hp as usize].all_home / self.fights as f64).clamp(0.0, 1.0)
    }

    /// The most HP that is down by `round` at least `level` of the time.
    pub fn most_hp(&self, round: usize, level: f64) -> Option<i32> {
        last_where(Span::new(1, self.highest_hp()), |hp| {
            self.won_by(round, hp) >= level
        })
    }

    /// The widest 95% half-interval among these chances. One that never came up may still be 3 in as many fights.
    pub fn margin(&self, chances: impl IntoIterator<Item = f64>) -> f64 {
        let fights = self.fights as f64;
        chances
            .into_iter()
            .map(|chance| 1.96 * (chance * (1.0 - chance) / fights).sqrt())
            .fold(3.0 / fights, f64::max)
    }
}
