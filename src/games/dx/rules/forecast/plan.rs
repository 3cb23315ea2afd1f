//! What is the same in every fight of a forecast: the turns of each round, and tables by encroachment.

use super::cast::{Cast, LAST_ROUND, Member};
use super::strikes::Strikes;
use crate::character::effects::Until;
use crate::combat::{Side, Speed, turn_order};
use crate::games::dx::rules::backtrack::{Backtrack, Odds};
use crate::odds::{Distribution, Exhausted, Meter, Sampler};

/// From this encroachment up, no backtrack brings anyone home and no bonus is left to gain.
const HOPELESS: usize = 511;

#[derive(Clone, Copy)]
pub enum Turn {
    Member(usize),
    /// One more attack, by the member's extra at this position.
    Extra {
        member: usize,
        extra: usize,
    },
    /// An enemy that stands has taken every turn so far, so which attack has uses left is known.
    Enemy {
        enemy: usize,
        attack: usize,
    },
    /// Buffs end, and poison acts.
    Cleanup,
}

pub struct MemberPlan {
    pub resurrect: Sampler,
    pub revived_hp: i32,
    /// The position of their first stage's defence, among those that enemies strike at.
    first_defence: usize,
    stages: [u8; HOPELESS + 1],
    /// The chance that they come home, by the Lois that they could still spend.
    home: Vec<[f64; HOPELESS + 1]>,
}

pub struct Plan<'a> {
    pub cast: &'a Cast,
    pub strikes: Strikes,
    pub members: Vec<MemberPlan>,
    pub rounds: Vec<Vec<Turn>>,
    /// The sets of supporters whose buffs outlast an attack, and a round.
    pub outlast_attack: u8,
    pub outlast_round: u8,
    /// On the boss, by attacks and poison.
    pub most_hits: usize,
    /// As far as they can matter.
    pub boss_revivals: usize,
    /// By a set of members: how many they are, and their positions.
    sets: Vec<(u8, [u8; 16])>,
}

impl MemberPlan {
    fn new(
        member: &Member,
        first_defence: usize,
        keep_lois: i32,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let mut home = Vec::new();
        for lois in keep_lois.min(member.backtrack.lois)..=member.backtrack.lois {
            meter.spend(60 * HOPELESS)?;
            let odds = Odds::new(
                Backtrack {
                    lois,
                    encroachment: 0,
                    ..member.backtrack
                },
                meter,
            )?;
            home.push(std::array::from_fn(|encroachment| {
                odds.lost_after(encroachment as i32).miss()
            }));
        }
        let rolled = Distribution::sum_of_dice(member.resurrect_level, 10);
        Ok(Self {
            resurrect: Sampler::new(
                rolled
                    .points()
                    .iter()
                    .map(|&(total, weight)| (total.min(member.max_hp), weight)),
            ),
            revived_hp: member.revived_hp,
            first_defence,
            stages: std::array::from_fn(|encroachment| {
                member.stage_at(encroachment as i32).min(u8::MAX.into()) as u8
            }),
            home,
        })
    }

    #[inline(always)]
    pub fn stage(&self, encroachment: i32) -> usize {
        self.stages[(encroachment as usize).min(HOPELESS)].into()
    }

    #[inline(always)]
    pub fn defence(&self, encroachment: i32) -> usize {
        self.first_defence + self.stage(encroachment)
    }

    /// Tituses are spent first, so only their last revivals cost a Lois.
    #[inline(always)]
    pub fn home(&self, revivals: i32, encroachment: i32) -> f64 {
        self.home[(revivals as usize).min(self.home.len() - 1)]
            [(encroachment as usize).min(HOPELESS)]
    }
}

/// The first may be under way.
fn rounds(cast: &Cast) -> Vec<Vec<Turn>> {
    let speed = |initiative, side| Speed {
        initiative,
        side,
        is_waiting: false,
    };
    let members = cast
        .members
        .iter()
        .map(|member| speed(member.initiative, Side::Party));
    let speeds: Vec<_> = members
        .chain(
            cast.enemies
                .iter()
                .map(|enemy| speed(enemy.initiative, Side::Enemies)),
        )
        .collect();
    let has_lasting_effects = cast
        .members
        .iter()
        .any(|member| member.support.is_some() || member.drain > 0)
        || cast.enemies.iter().any(|enemy| enemy.drain > 0);
    let mut uses: Vec<Vec<_>> = cast
        .enemies
        .iter()
        .map(|enemy| {
            enemy
                .attacks
                .iter()
                .map(|attack| attack.uses.unwrap_or(i32::MAX))
                .collect()
        })
        .collect();

    let mut rounds = vec![Vec::new(); LAST_ROUND];
    for (round, turns) in rounds.iter_mut().enumerate() {
        for position in turn_order(&speeds, None) {
            let Some(enemy) = position.checked_sub(cast.members.len()) else {
                if round > 0 || !cast.members[position].has_acted {
                    turns.push(Turn::Member(position));
                    let member = &cast.members[position];
                    let own_rounds = round as i32 - i32::from(member.has_acted);
                    for (extra, each) in member.extras.iter().enumerate() {
                        // One with a threshold may begin in any round.
                        if own_rounds < each.uses || each.from > member.backtrack.encroachment {
                            turns.push(Turn::Extra {
                                member: position,
                                extra,
                            });
                        }
                    }
                }
                continue;
            };
            let taken = if round == 0 {
                cast.enemies[enemy].turns_taken
            } else {
                0
            };
            let has_extra = (round as i32) < cast.enemies[enemy].extra_rounds;
            for _ in taken..cast.enemies[enemy].turns + i32::from(has_extra) {
                if let Some(attack) = uses[enemy].iter().position(|&left| left > 0) {
                    uses[enemy][attack] -= 1;
                    turns.push(Turn::Enemy { enemy, attack });
                }
            }
        }
        if has_lasting_effects {
            turns.push(Turn::Cleanup);
        }
    }
    rounds
}

impl<'a> Plan<'a> {
    pub fn new(cast: &'a Cast, strikes: Strikes, meter: &Meter) -> Result<Self, Exhausted> {
        let (mut outlast_attack, mut outlast_round) = (0, 0);
        let mut members = Vec::new();
        for (member, strikes) in cast.members.iter().zip(&strikes.members) {
            let until = member.support.map(|support| support.until);
            if until != Some(Until::Attack) {
                outlast_attack |= strikes.support_bit;
            }
            if until != Some(Until::Round) {
                outlast_round |= strikes.support_bit;
            }
            members.push(MemberPlan::new(
                member,
                strikes.first_defence,
                cast.keep_lois,
                meter,
            )?);
        }
        let mut sets = vec![(0, [0; 16]); 1 << members.len()];
        for (set, (count, positions)) in sets.iter_mut().enumerate() {
            for member in (0..members.len() as u8).filter(|member| set & 1 << member != 0) {
                positions[usize::from(*count)] = member;
                *count += 1;
            }
        }
        let extras: usize = cast.members.iter().map(|member| member.extras.len()).sum();
        let most_hits = LAST_ROUND * (members.len() + extras + 1);
        let boss_revivals = (cast.enemies[0].revivals as usize).min(most_hits);
        Ok(Self {
            cast,
            strikes,
            members,
            rounds: rounds(cast),
            outlast_attack,
            outlast_round,
            most_hits,
            boss_revivals,
            sets,
        })
    }

    /// One of a set of members, by 32 random bits. Of an empty set, the first member.
    #[inline(always)]
    pub fn one_of(&self, set: u32, bits: u32) -> usize {
        let (count, positions) = &self.sets[set as usize];
        positions[((u64::from(bits) * u64::from(*count)) >> 32) as usize % positions.len()].into()
    }
}
