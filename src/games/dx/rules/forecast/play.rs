//! The fights of a forecast, played by its plan. Nothing here allocates once the first has begun.
//!
//! A batch of fights takes each turn together, so that who acts and with what is looked up once. Whether a hit
//! fells is a coin toss, which a branch would mispredict, so both results are worked out and one is selected.

use std::hint::select_unpredictable as select;

use super::cast::Boost;
use super::plan::{MemberPlan, Plan, Turn};
use super::strikes::{Area, Reach, Strike};
use super::tally::Tally;
use crate::character::effects::Until;
use crate::games::dx::rules::recovery;
use crate::odds::Stream;

const BOSS: usize = 0;

/// A fight's place in its batch. Any `u8` is in range, so indexing by it needs no check.
type Lane = u8;
/// Something of each fight's in a batch.
type Lanes<T> = [T; 1 << Lane::BITS];

#[derive(Clone, Copy)]
struct MemberState {
    /// 0 for one who is out.
    hp: i32,
    encroachment: i32,
    /// The times that they can still revive, by Titus and then by Lois.
    revivals: i32,
    /// The set of supporters whose buffs they hold.
    buffs: u8,
    /// The set of their own boosts that hold.
    boosts: u8,
    has_opening: bool,
    /// Their chance at the backtrack, as they stand.
    home: f64,
}

#[derive(Clone, Copy)]
struct MinionState {
    hp: i32,
    revivals: i32,
}

#[derive(Clone, Copy)]
struct FightState {
    random: Stream,
    /// A bit for each member who isn't out, and for each enemy but the boss that stands.
    standing: u32,
    minions: u32,
    /// The hits that did the boss any damage, and all that they did.
    hits: usize,
    damage: i32,
    /// The fight is over for a boss of this much HP or less.
    felled: i32,
}

struct Batch<'a> {
    plan: &'a Plan<'a>,
    fights: Lanes<FightState>,
    members: Vec<Lanes<MemberState>>,
    /// By enemy. The boss's is not used.
    minions: Vec<Lanes<MinionState>>,
    /// By attack, how many uses are left.
    uses: Vec<Lanes<i32>>,
    /// By the count of hits, the most HP that a boss may have had and now be down for good.
    fells: Vec<Lanes<i32>>,
    round: usize,
    tally: Tally,
}

/// Each fight goes on until `rounds` have passed, everyone is out, or a boss of `most_hp` would be down.
/// Members are counted where it ends for a boss of `counted_hp`.
pub fn play(plan: &Plan, fights: u64, rounds: usize, most_hp: i32, counted_hp: i32) -> Tally {
    let mut batch = Batch::new(
        plan,
        Tally::new(fights, most_hp, counted_hp, plan.members.len()),
    );
    let mut going_on = Vec::with_capacity(batch.fights.len());
    for first in (0..fights).step_by(batch.fights.len()) {
        going_on.extend((0..=Lane::MAX).take((fights - first) as usize));
        batch.begin(first);
        for round in 0..rounds {
            batch.round = round;
            for &turn in &plan.rounds[round] {
                match turn {
                    Turn::Member(member) => batch.member_acts(member, None, &going_on),
                    Turn::Extra { member, extra } => {
                        batch.member_acts(member, Some(extra), &going_on)
                    }
                    Turn::Enemy { enemy, attack } => {
                        batch.enemy_acts(enemy, &plan.strikes.enemies[enemy][attack], &going_on)
                    }
                    Turn::Cleanup => batch.clean_up(&going_on),
                }
                batch.tally.steps += going_on.len() as u64;
            }
            // For the rest of its round, a fight that is over changes nothing that is counted.
            going_on.retain(|&lane| {
                let FightState {
                    felled, standing, ..
                } = batch.fights[usize::from(lane)];
                if felled < most_hp && (standing == 0 || round + 1 == rounds) {
                    batch.count(lane.into(), most_hp, None);
                }
                (felled < most_hp) & (standing != 0) & (round + 1 < rounds)
            });
        }
    }
    batch.tally.finish()
}

/// A bit for each of these that `is_in`.
fn set_of(boosts: &[Boost], is_in: impl Fn(&Boost) -> bool) -> u8 {
    let bits = boosts.iter().enumerate().filter(|(_, boost)| is_in(boost));
    bits.fold(0, |set, (position, _)| set | 1 << position)
}

impl MemberState {
    /// Gives whether they are out. It changes nothing for one who was, since they have no way back left.
    #[inline(always)]
    fn hurt(&mut self, loss: i32, plan: &MemberPlan, bits: u32) -> bool {
        let regained = plan.resurrect.draw(bits);
        let falls = self.hp <= loss;
        let can_resurrect = recovery::can_resurrect(self.encroachment);
        let revives = falls & !can_resurrect & (self.revivals > 0);
        let risen = select(can_resurrect, regained, select(revives, plan.revived_hp, 0));
        self.hp = select(falls, risen, self.hp - loss);
        self.encroachment += select(falls & can_resurrect, regained, 0);
        self.revivals -= i32::from(revives);
        self.home = plan.home(self.revivals, self.encroachment);
        self.hp == 0
    }

    #[inline(always)]
    fn pay(&mut self, cost: i32, plan: &MemberPlan) {
        self.encroachment += cost;
        self.home = plan.home(self.revivals, self.encroachment);
    }
}

impl MinionState {
    /// Gives whether it is down.
    #[inline(always)]
    fn hurt(&mut self, loss: i32) -> bool {
        let revives = (self.hp <= loss) & (self.revivals > 0);
        self.hp = select(revives, 1, (self.hp - loss).max(0));
        self.revivals -= i32::from(revives);
        self.hp == 0
    }
}

impl<'a> Batch<'a> {
    fn new(plan: &'a Plan, tally: Tally) -> Self {
        let fight = FightState {
            random: Stream::new(0),
            standing: 0,
            minions: 0,
            hits: 0,
            damage: 0,
            felled: 0,
        };
        Self {
            plan,
            fights: [fight; _],
            members: Vec::with_capacity(plan.members.len()),
            minions: Vec::with_capacity(plan.cast.enemies.len()),
            uses: Vec::with_capacity(plan.strikes.uses.len()),
            fells: vec![[0; _]; plan.most_hits + plan.boss_revivals + 2],
            round: 0,
            tally,
        }
    }

    /// Each fight has its own stream, so it goes the same way however long the others last.
    fn begin(&mut self, first: u64) {
        let cast = self.plan.cast;
        for (fight, number) in self.fights.iter_mut().zip(first..) {
            *fight = FightState {
                random: Stream::new(number),
                standing: (1 << cast.members.len()) - 1,
                minions: (1 << cast.enemies.len()) - 2,
                hits: 0,
                damage: 0,
                felled: 0,
            };
        }
        self.minions.clear();
        self.minions.extend(cast.enemies.iter().map(|enemy| {
            [MinionState {
                hp: enemy.hp,
                revivals: enemy.revivals,
            }; _]
        }));
        self.uses.clear();
        self.uses
            .extend(self.plan.strikes.uses.iter().map(|&uses| [uses; _]));
        self.members.clear();
        for (position, member) in cast.members.iter().enumerate() {
            let revivals = member.tituses + (member.backtrack.lois - cast.keep_lois).max(0);
            self.members.push(
                [MemberState {
                    hp: member.hp,
                    encroachment: member.backtrack.encroachment,
                    revivals,
                    buffs: 0,
                    boosts: set_of(&member.boosts, |boost| boost.is_held),
                    has_opening: member.opening.is_some(),
                    home: self.plan.members[position].home(revivals, member.backtrack.encroachment),
                }; _],
            );
            if member.hp == 0 {
                for lane in 0..self.fights.len() {
                    self.hurt_member(position, lane, 0);
                }
            }
        }
    }

    fn clean_up(&mut self, lanes: &[Lane]) {
        let cast = self.plan.cast;
        for lane in lanes.iter().map(|&lane| usize::from(lane)) {
            for (enemy, drain) in cast
                .enemies
                .iter()
                .map(|enemy| enemy.drain)
                .enumerate()
                .filter(|&(_, drain)| drain > 0)
            {
                if enemy != BOSS {
                    self.hurt_minion(enemy, lane, drain);
                } else if self.fights[lane].standing != 0 {
                    self.hurt_boss(lane, drain);
                }
            }
            for (member, drain) in cast.members.iter().map(|member| member.drain).enumerate() {
                self.members[member][lane].buffs &= self.plan.outlast_round;
                if drain > 0 {
                    self.hurt_member(member, lane, drain);
                }
            }
        }
        self.tally.steps += lanes.len() as u64;
    }

    #[inline(always)]
    fn first_with_uses(&self, strikes: &'a [Strike], lane: usize) -> Option<&'a Strike> {
        strikes
            .iter()
            .find(|strike| strike.uses_at.is_none_or(|at| self.uses[at][lane] > 0))
    }

    /// Their first area attack that has uses left, as they stand.
    #[inline(always)]
    fn area_strike(&self, member: usize, variant: usize, lane: usize) -> Option<&'a Strike> {
        let stage = self.plan.members[member].stage(self.members[member][lane].encroachment);
        let mut strikes = self.plan.strikes.members[member].by_stage[stage][variant].iter();
        strikes.find(|strike| {
            strike.is_area && strike.uses_at.is_none_or(|at| self.uses[at][lane] > 0)
        })
    }

    /// Whether someone who stands can be left to deal with the other enemies.
    #[inline(always)]
    fn has_area_attacker(&self, lane: usize) -> bool {
        let mut strikes = self.plan.strikes.members.iter().enumerate();
        strikes.any(|(member, own)| {
            own.has_area
                && self.members[member][lane].hp > 0
                && self.area_strike(member, 0, lane).is_some()
        })
    }

    /// Pays for each boost that they can use and don't hold. Gives the set of the limited ones that have run out.
    #[inline(always)]
    fn use_boosts(&mut self, member: usize, lane: usize, opens_round: bool) -> u8 {
        let first_use = self.plan.strikes.members[member].first_effect_use;
        let state = &mut self.members[member][lane];
        let mut spent = 0;
        for (position, boost) in self.plan.cast.members[member].boosts.iter().enumerate() {
            let (bit, uses) = (1 << position, &mut self.uses[first_use + position][lane]);
            if opens_round {
                *uses = boost
                    .limit
                    .and_then(|limit| limit.each_round)
                    .unwrap_or(*uses);
                state.boosts &= if boost.until == Until::Round {
                    !bit
                } else {
                    !0
                };
            }
            if state.boosts & bit == 0 && state.encroachment >= boost.from {
                if *uses > 0 {
                    *uses -= 1;
                    state.encroachment += boost.cost;
                    state.boosts |= bit;
                } else {
                    spent |= boost.limit.map_or(0, |limit| limit.bit);
                }
            }
            state.boosts &= if boost.until == Until::Attack {
                !bit
            } else {
                !0
            };
        }
        spent
    }

    /// False where it has no use left, or they haven't reached its threshold.
    #[inline(always)]
    fn use_extra(&mut self, member: usize, extra: usize, lane: usize) -> bool {
        let own = &self.plan.cast.members[member];
        let at = self.plan.strikes.members[member].first_effect_use + own.boosts.len() + extra;
        let (state, extra) = (&mut self.members[member][lane], own.extras[extra]);
        let is_used = self.uses[at][lane] > 0 && state.encroachment >= extra.from;
        if is_used {
            self.uses[at][lane] -= 1;
            state.pay(extra.cost, &self.plan.members[member]);
        }
        is_used
    }

    /// In their own turn, or by the `extra` at this position.
    fn member_acts(&mut self, member: usize, extra: Option<usize>, lanes: &[Lane]) {
        let (plan, strikes) = (
            &self.plan.members[member],
            &self.plan.strikes.members[member],
        );
        let opens_round = extra.is_none() && self.round > 0;
        self.tally.steps += (lanes.len() * self.plan.cast.members[member].boosts.len()) as u64 / 4;
        for lane in lanes.iter().map(|&lane| usize::from(lane)) {
            if self.members[member][lane].hp == 0
                || extra.is_some_and(|extra| !self.use_extra(member, extra, lane))
            {
                continue;
            }
            let spent = self.use_boosts(member, lane, opens_round);
            let state = self.members[member][lane];
            let variant = strikes.variant(state.buffs, spent);
            let strike = if state.has_opening {
                strikes.opening.get(usize::from(state.buffs))
            } else if strikes.has_area
                && self.fights[lane].minions != 0
                && let Some(area) = self.area_strike(member, variant, lane)
            {
                Some(area)
            } else {
                self.first_with_uses(
                    &strikes.by_stage[plan.stage(state.encroachment)][variant],
                    lane,
                )
            };
            let Some(strike) = strike else {
                self.support(member, lane);
                continue;
            };
            if let Some(at) = strike.uses_at {
                self.uses[at][lane] -= 1;
            }
            // The fight that it wins ends with its cost paid.
            let state = &mut self.members[member][lane];
            state.pay(strike.cost, plan);
            state.buffs &= self.plan.outlast_attack;
            state.has_opening = false;
            let is_at_boss =
                self.fights[lane].minions == 0 || (!strike.is_area && self.has_area_attacker(lane));
            let fight = &mut self.fights[lane];
            match &strike.reach {
                Reach::One(losses) if is_at_boss => {
                    let loss = losses[BOSS].draw(fight.random.pair().0);
                    self.hurt_boss(lane, loss);
                }
                Reach::One(losses) => {
                    let first = fight.minions.trailing_zeros() as usize;
                    let loss = losses[first].draw(fight.random.pair().0);
                    self.hurt_minion(first, lane, loss);
                }
                Reach::Area(area) => self.sweep_enemies(area, lane),
            }
        }
    }

    #[inline(always)]
    fn sweep_enemies(&mut self, area: &Area, lane: usize) {
        let rolled = area.roll(self.fights[lane].random.pair());
        let loss = area.met_with[BOSS].loss(rolled, self.fights[lane].random.pair().0);
        self.hurt_boss(lane, loss);
        if self.fights[lane].minions != 0 {
            for (enemy, reaction) in area.met_with.iter().enumerate().skip(1) {
                let loss = reaction.loss(rolled, self.fights[lane].random.pair().0);
                self.hurt_minion(enemy, lane, loss);
            }
            self.tally.steps += area.met_with.len() as u64 / 2;
        }
    }

    /// The buff goes to whoever deals most, and the first listed of equals.
    fn support(&mut self, member: usize, lane: usize) {
        let Some(support) = self.plan.cast.members[member].support else {
            return;
        };
        let mut best = None;
        for (ally, strikes) in self.plan.strikes.members.iter().enumerate() {
            let state = self.members[ally][lane];
            let strike = self.first_with_uses(
                &strikes.by_stage[self.plan.members[ally].stage(state.encroachment)][0],
                lane,
            );
            if let Some(strike) = strike
                && state.hp > 0
                && best.is_none_or(|(_, most)| strike.mean > most)
            {
                best = Some((ally, strike.mean));
            }
        }
        self.tally.steps += self.members.len() as u64 / 2;
        // One that still holds is not paid for again.
        let bit = self.plan.strikes.members[member].support_bit;
        if let Some((ally, _)) = best
            && self.members[ally][lane].buffs & bit == 0
        {
            self.members[ally][lane].buffs |= bit;
            self.members[member][lane].pay(support.cost, &self.plan.members[member]);
        }
    }

    fn enemy_acts(&mut self, enemy: usize, strike: &Strike, lanes: &[Lane]) {
        let (mut able, mut count): (Lanes<Lane>, _) = ([0; _], 0);
        for &lane in lanes {
            able[count % able.len()] = lane;
            count += usize::from(
                (enemy == BOSS) | (self.fights[usize::from(lane)].minions & 1 << enemy != 0),
            );
        }
        let lanes = able[..count].iter().map(|&lane| usize::from(lane));
        match &strike.reach {
            Reach::One(losses) => {
                for lane in lanes {
                    let fight = &mut self.fights[lane];
                    let (for_target, for_loss) = fight.random.pair();
                    let member = self.plan.one_of(fight.standing, for_target);
                    let (plan, state) =
                        (&self.plan.members[member], &mut self.members[member][lane]);
                    let loss = losses[plan.defence(state.encroachment)].draw(for_loss);
                    fight.standing &=
                        !(u32::from(state.hurt(loss, plan, fight.random.pair().0)) << member);
                }
            }
            Reach::Area(area) => {
                for lane in lanes {
                    let mut fight = self.fights[lane];
                    let rolled = area.roll(fight.random.pair());
                    for (member, (plan, states)) in
                        self.plan.members.iter().zip(&mut self.members).enumerate()
                    {
                        let (for_hit, for_resurrect) = fight.random.pair();
                        let loss = area.met_with[plan.defence(states[lane].encroachment)]
                            .loss(rolled, for_hit);
                        fight.standing &=
                            !(u32::from(states[lane].hurt(loss, plan, for_resurrect)) << member);
                    }
                    self.fights[lane] = fight;
                }
                self.tally.steps += (count * self.members.len()) as u64;
            }
        }
    }

    fn hurt_member(&mut self, member: usize, lane: usize, loss: i32) {
        let fight = &mut self.fights[lane];
        let is_out = self.members[member][lane].hurt(
            loss,
            &self.plan.members[member],
            fight.random.pair().0,
        );
        fight.standing &= !(u32::from(is_out) << member);
    }

    #[inline(always)]
    fn hurt_minion(&mut self, enemy: usize, lane: usize, loss: i32) {
        self.fights[lane].minions &= !(u32::from(self.minions[enemy][lane].hurt(loss)) << enemy);
    }

    /// A boss comes back at 1 HP, so each revival costs the party one more hit that does any damage.
    #[inline(always)]
    fn hurt_boss(&mut self, lane: usize, loss: i32) {
        let fight = &mut self.fights[lane];
        fight.damage += loss;
        self.fells[fight.hits + 1 + self.plan.boss_revivals][lane] = fight.damage;
        fight.hits += usize::from(loss > 0);
        let up_to = self.fells[fight.hits][lane].min(self.tally.highest_hp());
        self.count(lane, up_to, Some(self.round));
        self.tally.steps += self.members.len() as u64 / 4;
    }

    /// Ends the fight for every boss of at most `up_to` HP that still stands.
    #[inline(always)]
    fn count(&mut self, lane: usize, up_to: i32, won_in: Option<usize>) {
        let felled = std::mem::replace(&mut self.fights[lane].felled, up_to);

        if (felled < self.tally.counted_hp) & (self.tally.counted_hp <= up_to) {
            for (counted, states) in self.tally.members.iter_mut().zip(&self.members) {
                counted.lost += 1.0 - states[lane].home;
                counted.out += f64::from(states[lane].hp == 0);
            }
        }
        self.tally.add(
            felled,
            up_to,
            won_in,
            self.members
                .iter()
                .map(|states| states[lane].home)
                .product(),
        );
    }
}
