//! The plan of a fight. Nothing here allocates once the first fight has begun.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::cast::{Cast, LAST_ROUND};
use super::strikes::{Area, Reach, Reaction, Strike, Strikes};
use super::tally::Tally;
use crate::character::buffs::Until;
use crate::combat::{Side, Slot, turn_order};
use crate::games::dx::rules::{damage, recovery};
use crate::odds::{Distribution, Sampler};

const BOSS: usize = 0;

#[derive(Clone, Copy)]
enum Turn {
    Member(usize),
    Enemy(usize),
}

#[derive(Clone, Copy)]
struct MemberState {
    /// 0 for one who is out.
    hp: i32,
    encroachment: i32,
    lois: i32,
    tituses: i32,
    stage: usize,
    /// The encroachment at which their next stage begins.
    next_stage: i32,
    /// The set of supporters whose buffs they hold.
    buffs: usize,
    has_opening: bool,
}

#[derive(Clone, Copy)]
struct EnemyState {
    hp: i32,
    revivals: i32,
}

pub struct Arena<'a> {
    cast: &'a Cast,
    strikes: &'a Strikes,
    /// One for each turn: of the round that is under way, and of any later one.
    first_round: Vec<Turn>,
    later_rounds: Vec<Turn>,
    /// Each member's.
    resurrects: Vec<Sampler>,
    /// The sets of supporters whose buffs outlast an attack, and a round.
    outlast_attack: usize,
    outlast_round: usize,
    has_drain: bool,
    members_at_start: Vec<MemberState>,
    enemies_at_start: Vec<EnemyState>,

    random: Xoshiro256PlusPlus,
    members: Vec<MemberState>,
    enemies: Vec<EnemyState>,
    uses: Vec<i32>,
    /// The members who aren't out, as they are listed.
    standing: Vec<usize>,
    /// The first of the other enemies that stands, or else the boss.
    target: usize,
    /// All the damage that the boss has taken, after each hit that did any.
    wounds: Vec<i32>,
    /// The fight is over for a boss of this much HP or less.
    felled: i32,
    round: usize,

    tally: Tally,
    /// The HP that members are counted at.
    counted_hp: i32,
}

fn turns(cast: &Cast, is_under_way: bool) -> Vec<Turn> {
    let slot = |initiative, side| Slot {
        initiative,
        side,
        is_waiting: false,
    };
    let members = cast
        .members
        .iter()
        .map(|member| slot(member.initiative, Side::Party));
    let slots: Vec<_> = members
        .chain(
            cast.enemies
                .iter()
                .map(|enemy| slot(enemy.initiative, Side::Enemies)),
        )
        .collect();
    let mut turns = Vec::new();
    for position in turn_order(&slots, None) {
        match position.checked_sub(cast.members.len()) {
            None if is_under_way && cast.members[position].has_acted => {}
            None => turns.push(Turn::Member(position)),
            Some(enemy) => {
                let taken = if is_under_way {
                    cast.enemies[enemy].turns_taken
                } else {
                    0
                };
                turns.extend((taken..cast.enemies[enemy].turns).map(|_| Turn::Enemy(enemy)));
            }
        }
    }
    turns
}

impl Area {
    /// The achievement, and the damage.
    #[inline]
    fn roll(&self, random: &mut Xoshiro256PlusPlus) -> (usize, i32) {
        let achievement = self.achievement.draw(random.next_u64());
        (
            achievement as usize,
            self.dice[damage::dice_for(achievement) as usize].draw(random.next_u64()) + self.power,
        )
    }
}

impl Reaction {
    #[inline]
    fn loss(&self, (achievement, damage): (usize, i32), random: &mut Xoshiro256PlusPlus) -> i32 {
        self.protection.loss(
            damage,
            i32::from(random.next_u32() < self.hit_under[achievement]),
        )
    }
}

impl<'a> Arena<'a> {
    pub fn new(cast: &'a Cast, strikes: &'a Strikes) -> Self {
        let outlasting = |end: Until| {
            let members = cast.members.iter().zip(&strikes.members);
            members
                .filter(|(member, _)| member.support.is_some_and(|support| support.until > end))
                .map(|(_, strikes)| strikes.support_bit)
                .sum::<usize>()
        };
        let member_state = |member: &super::Member| MemberState {
            hp: member.hp,
            encroachment: member.backtrack.encroachment,
            lois: member.backtrack.lois,
            tituses: member.tituses,
            stage: 0,
            next_stage: member.stages.get(1).map_or(i32::MAX, |stage| stage.from),
            buffs: 0,
            has_opening: member.opening.is_some(),
        };
        let members: Vec<_> = cast.members.iter().map(member_state).collect();
        let enemies: Vec<_> = cast
            .enemies
            .iter()
            .map(|enemy| EnemyState {
                hp: enemy.hp,
                revivals: enemy.revivals,
            })
            .collect();
        Self {
            cast,
            strikes,
            first_round: turns(cast, true),
            later_rounds: turns(cast, false),
            resurrects: cast
                .members
                .iter()
                .map(|member| {
                    Sampler::new(
                        Distribution::sum_of_dice(member.resurrect_level, 10)
                            .points()
                            .iter()
                            .copied(),
                    )
                })
                .collect(),
            outlast_attack: outlasting(Until::Attack),
            outlast_round: !(outlasting(Until::Attack) ^ outlasting(Until::Round)),
            has_drain: cast.members.iter().any(|member| member.drain > 0)
                || cast.enemies.iter().any(|enemy| enemy.drain > 0),
            members_at_start: members.clone(),
            enemies_at_start: enemies.clone(),
            random: Xoshiro256PlusPlus::seed_from_u64(0),
            standing: Vec::with_capacity(members.len()),
            wounds: Vec::with_capacity(LAST_ROUND * (members.len() + 1)),
            members,
            enemies,
            uses: strikes.uses.clone(),
            target: BOSS,
            felled: 0,
            round: 0,
            tally: Tally::new(0, 0, 0),
            counted_hp: 0,
        }
    }

    /// Each fight goes on until `rounds` have passed, everyone is out, or a boss of `most_hp` would be down.
    pub fn play(&mut self, fights: u64, rounds: usize, most_hp: i32, counted_hp: i32) -> Tally {
        self.tally = Tally::new(fights, most_hp, self.members.len());
        self.counted_hp = counted_hp;
        let (first_round, later_rounds) = (self.first_round.clone(), self.later_rounds.clone());
        for seed in 0..fights {
            self.begin(seed);
            for round in 0..rounds {
                self.round = round;
                if !self.play_round(
                    if round == 0 {
                        &first_round
                    } else {
                        &later_rounds
                    },
                    most_hp,
                ) {
                    break;
                }
            }
            self.count(most_hp, None);
        }
        std::mem::replace(&mut self.tally, Tally::new(0, 0, 0)).finish()
    }

    fn begin(&mut self, seed: u64) {
        self.random = Xoshiro256PlusPlus::seed_from_u64(seed);
        self.members.copy_from_slice(&self.members_at_start);
        self.enemies.copy_from_slice(&self.enemies_at_start);
        self.uses.copy_from_slice(&self.strikes.uses);
        self.standing.clear();
        self.standing.extend(0..self.members.len());
        self.wounds.clear();
        self.felled = 0;
        self.pick_target();
        for member in 0..self.members.len() {
            self.hurt_member(member, 0);
        }
        self.tally.steps += self.members.len() as u64;
    }

    /// Whether the fight goes on.
    fn play_round(&mut self, turns: &[Turn], most_hp: i32) -> bool {
        for &turn in turns {
            match turn {
                Turn::Member(member) => self.member_acts(member),
                Turn::Enemy(enemy) => self.enemy_acts(enemy),
            }
            if self.felled >= most_hp || self.standing.is_empty() {
                return false;
            }
        }
        self.tally.steps += turns.len() as u64;
        for member in &mut self.members {
            member.buffs &= self.outlast_round;
        }
        if self.has_drain {
            for enemy in (0..self.enemies.len()).rev() {
                self.hurt_enemy(enemy, self.cast.enemies[enemy].drain);
            }
            for member in 0..self.members.len() {
                if self.members[member].hp > 0 {
                    self.hurt_member(member, self.cast.members[member].drain);
                }
            }
        }
        self.felled < most_hp && !self.standing.is_empty()
    }

    #[inline]
    fn first_with_uses(&self, strikes: &'a [Strike]) -> Option<&'a Strike> {
        strikes.iter().find(|strike| self.uses[strike.uses_at] > 0)
    }

    #[inline]
    fn next_strike(&self, member: usize) -> Option<&'a Strike> {
        let (state, strikes) = (&self.members[member], &self.strikes.members[member]);
        if state.has_opening {
            return strikes.opening.get(state.buffs);
        }
        self.first_with_uses(&strikes.by_stage[state.stage][state.buffs])
    }

    #[inline]
    fn encroach(&mut self, member: usize, rise: i32) {
        let state = &mut self.members[member];
        state.encroachment += rise;
        if state.encroachment >= state.next_stage {
            let member = &self.cast.members[member];
            state.stage = member.stage_at(state.encroachment);
            state.next_stage = member
                .stages
                .get(state.stage + 1)
                .map_or(i32::MAX, |stage| stage.from);
        }
    }

    #[inline]
    fn member_acts(&mut self, member: usize) {
        if self.members[member].hp == 0 {
            return;
        }
        let Some(strike) = self.next_strike(member) else {
            return self.support(member);
        };
        self.uses[strike.uses_at] -= 1;
        self.members[member].has_opening = false;
        self.members[member].buffs &= self.outlast_attack;
        // The attack is drawn at the old encroachment, and the fight that it wins ends with its cost paid.
        self.encroach(member, strike.cost);
        match &strike.reach {
            Reach::One(losses) => {
                let loss = losses[self.target].draw(self.random.next_u64());
                self.hurt_enemy(self.target, loss);
            }
            Reach::Area(area) => {
                let rolled = area.roll(&mut self.random);
                let struck = if self.target == BOSS {
                    1
                } else {
                    self.enemies.len()
                };
                for enemy in 0..struck {
                    let loss = area.met_with[enemy].loss(rolled, &mut self.random);
                    self.hurt_enemy(enemy, loss);
                }
                self.tally.steps += struck as u64;
            }
        }
    }

    /// The buff goes to whoever deals most, and the first listed of equals.
    fn support(&mut self, member: usize) {
        let Some(support) = self.cast.members[member].support else {
            return;
        };
        let bit = self.strikes.members[member].support_bit;
        let mut best = None;
        for &ally in &self.standing {
            let strike = self
                .first_with_uses(&self.strikes.members[ally].by_stage[self.members[ally].stage][0]);
            if let Some(strike) = strike
                && best.is_none_or(|(_, most)| strike.mean > most)
            {
                best = Some((ally, strike.mean));
            }
        }
        self.tally.steps += self.standing.len() as u64;
        // One that still holds is not paid for again.
        if let Some((ally, _)) = best
            && self.members[ally].buffs & bit == 0
        {
            self.members[ally].buffs |= bit;
            self.encroach(member, support.cost);
        }
    }

    #[inline]
    fn enemy_acts(&mut self, enemy: usize) {
        if enemy != BOSS && self.enemies[enemy].hp <= 0 {
            return;
        }
        let Some(strike) = self.first_with_uses(&self.strikes.enemies[enemy]) else {
            return;
        };
        self.uses[strike.uses_at] -= 1;
        match &strike.reach {
            Reach::One(losses) => {
                let member = self.standing[((u64::from(self.random.next_u32())
                    * self.standing.len() as u64)
                    >> 32) as usize];
                let loss = losses[self.defence_of(member)].draw(self.random.next_u64());
                self.hurt_member(member, loss);
            }
            Reach::Area(area) => {
                let rolled = area.roll(&mut self.random);
                // From the back, since one who goes out leaves the list.
                for position in (0..self.standing.len()).rev() {
                    let member = self.standing[position];
                    let loss =
                        area.met_with[self.defence_of(member)].loss(rolled, &mut self.random);
                    self.hurt_member(member, loss);
                }
                self.tally.steps += self.members.len() as u64;
            }
        }
    }

    #[inline]
    fn defence_of(&self, member: usize) -> usize {
        self.strikes.members[member].first_defence + self.members[member].stage
    }

    #[inline]
    fn hurt_member(&mut self, member: usize, loss: i32) {
        let state = &mut self.members[member];
        state.hp -= loss;
        if state.hp > 0 {
            return;
        }
        let sheet = &self.cast.members[member];
        if recovery::can_resurrect(state.encroachment) {
            let regained = self.resurrects[member]
                .draw(self.random.next_u64())
                .min(sheet.max_hp);
            state.hp = regained;
            self.encroach(member, regained);
        } else if state.tituses > 0 {
            (state.hp, state.tituses) = (sheet.revived_hp, state.tituses - 1);
        } else if state.lois > self.cast.keep_lois {
            (state.hp, state.lois) = (sheet.revived_hp, state.lois - 1);
        } else {
            state.hp = 0;
            self.standing.retain(|&other| other != member);
        }
    }

    fn pick_target(&mut self) {
        self.target = (1..self.enemies.len())
            .find(|&enemy| self.enemies[enemy].hp > 0)
            .unwrap_or(BOSS);
    }

    #[inline]
    fn hurt_enemy(&mut self, enemy: usize, loss: i32) {
        if enemy == BOSS {
            return self.hurt_boss(loss);
        }
        let state = &mut self.enemies[enemy];
        if state.hp <= 0 {
            return;
        }
        state.hp -= loss;
        if state.hp > 0 {
            return;
        }
        if state.revivals > 0 {
            (state.hp, state.revivals) = (1, state.revivals - 1);
        } else {
            self.pick_target();
        }
    }

    /// A boss comes back at 1 HP, so each revival costs the party one more hit that does any damage.
    #[inline]
    fn hurt_boss(&mut self, loss: i32) {
        if loss <= 0 {
            return;
        }
        self.wounds.push(self.wounds.last().unwrap_or(&0) + loss);
        if let Some(felling) =
            (self.wounds.len() - 1).checked_sub(self.enemies[BOSS].revivals as usize)
        {
            self.count(
                self.wounds[felling].min(self.tally.highest_hp()),
                Some(self.round),
            );
        }
    }

    /// Ends the fight for every boss of at most `up_to` HP that still stands.
    #[inline]
    fn count(&mut self, up_to: i32, won_in: Option<usize>) {
        let is_counted = self.felled < self.counted_hp && self.counted_hp <= up_to;
        let mut all_home = 1.0;
        for (member, (state, strikes)) in self.members.iter().zip(&self.strikes.members).enumerate()
        {
            let home = strikes.home(state.lois, state.encroachment);
            all_home *= home;
            if is_counted {
                self.tally.members[member].lost += 1.0 - home;
                self.tally.members[member].out += f64::from(state.hp == 0);
            }
        }
        self.tally.add(self.felled, up_to, won_in, all_home);
        self.felled = up_to;
    }
}
