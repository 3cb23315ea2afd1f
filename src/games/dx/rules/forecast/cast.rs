//! Who is in a fight that is forecast.

use crate::character::effects::Until;
use crate::games::dx::rules::backtrack::Backtrack;
use crate::games::dx::rules::defence::Defence;
use crate::games::dx::rules::{Adjustment, Check};

/// A fight that isn't won by its end is lost.
pub const LAST_ROUND: usize = 10;
/// Every mix of their buffs is worked out beforehand.
pub const MOST_SUPPORTERS: usize = 3;
/// Of one character. A set of them fits a byte.
pub const MOST_BOOSTS: usize = 8;
/// Of those that can run out, since every mix of them is worked out beforehand.
pub const MOST_LIMITED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    /// Tells it from its owner's others, whatever dice it has at the time.
    pub number: usize,
    pub check: Check,
    pub is_area: bool,
    pub pierces: bool,
    pub allows_no_reaction: bool,
    /// Those that are left. `None` is any number.
    pub uses: Option<i32>,
    /// In encroachment.
    pub cost: i32,
}

/// A character from some encroachment on, with the bonus dice and combos that it brings.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub from: i32,
    /// The hardest first, with every boost that they can use by then.
    pub attacks: Vec<Attack>,
    /// The same without each set of their limited boosts, from the set 1 up. Empty for one who has none.
    pub when_spent: Vec<Vec<Attack>>,
    pub defence: Defence,
}

/// An effect of a character's own that raises their damage, and costs no turn.
#[derive(Clone, Copy, Debug)]
pub struct Boost {
    pub cost: i32,
    /// In encroachment.
    pub from: i32,
    pub until: Until,
    /// It has been paid for, and holds now.
    pub is_held: bool,
    /// `None` for one that can't run out.
    pub limit: Option<Limited>,
}

#[derive(Clone, Copy, Debug)]
pub struct Limited {
    pub left: i32,
    /// What is left at the start of each later round, for uses that are counted by the round.
    pub each_round: Option<i32>,
    /// Its bit in a set of limited boosts.
    pub bit: u8,
}

/// An effect that gives one more attack in a round, right after their own.
#[derive(Clone, Copy, Debug)]
pub struct Extra {
    /// Beside the attack's own.
    pub cost: i32,
    pub from: i32,
    pub uses: i32,
}

impl Attack {
    /// What is left of a defence against it.
    pub fn against(&self, defence: Defence) -> Defence {
        let armor = if self.pierces { 0 } else { defence.armor };
        if self.allows_no_reaction {
            return Defence {
                armor,
                ..Defence::NONE
            };
        }
        Defence { armor, ..defence }
    }
}

impl Stage {
    pub fn attacks_without(&self, spent: usize) -> &[Attack] {
        spent
            .checked_sub(1)
            .and_then(|set| self.when_spent.get(set))
            .unwrap_or(&self.attacks)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Support {
    pub effect: Adjustment,
    pub until: Until,
    pub cost: i32,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub initiative: Option<i32>,
    /// In the round that is under way.
    pub has_acted: bool,
    pub hp: i32,
    pub max_hp: i32,
    /// It holds their encroachment and their Lois.
    pub backtrack: Backtrack,
    pub tituses: i32,
    pub resurrect_level: i32,
    pub revived_hp: i32,
    /// The HP that each round's end takes.
    pub drain: i32,
    /// Ascending, from their present encroachment. Never empty.
    pub stages: Vec<Stage>,
    /// Their next attack, where a buff or a status that will soon end changes it.
    pub opening: Option<Attack>,
    pub support: Option<Support>,
    /// By their thresholds, the lowest first.
    pub boosts: Vec<Boost>,
    pub extras: Vec<Extra>,
}

#[derive(Clone, Debug)]
pub struct Enemy {
    pub initiative: Option<i32>,
    pub turns: i32,
    /// In the round that is under way.
    pub turns_taken: i32,
    /// It has one more turn in this many rounds.
    pub extra_rounds: i32,
    pub hp: i32,
    pub revivals: i32,
    pub drain: i32,
    pub defence: Defence,
    /// It makes the first that has uses left.
    pub attacks: Vec<Attack>,
}

#[derive(Clone, Debug)]
pub struct Cast {
    pub members: Vec<Member>,
    /// The boss first.
    pub enemies: Vec<Enemy>,
    /// A character spends a Lois to revive only while they have more than this.
    pub keep_lois: i32,
}

impl Member {
    pub fn stage_at(&self, encroachment: i32) -> usize {
        self.stages
            .partition_point(|stage| stage.from <= encroachment)
            .saturating_sub(1)
    }

    /// Their attacks in each round if nobody hits them, and if the boss is all that there is to attack.
    pub fn attacks_unharmed(&self) -> Vec<Vec<Attack>> {
        let mut unharmed = Unharmed {
            member: self,
            encroachment: self.backtrack.encroachment,
            boosts: self.boosts.clone(),
            made: Vec::new(),
        };
        let mut extras = self.extras.clone();
        let mut rounds = vec![Vec::new(); LAST_ROUND];
        for (round, attacks) in rounds
            .iter_mut()
            .enumerate()
            .skip(usize::from(self.has_acted))
        {
            if round > 0 {
                unharmed.begin_round();
            }
            attacks.extend(unharmed.attack());
            for extra in &mut extras {
                if extra.uses > 0 && unharmed.encroachment >= extra.from && !attacks.is_empty() {
                    extra.uses -= 1;
                    unharmed.encroachment += extra.cost;
                    attacks.extend(unharmed.attack());
                }
            }
        }
        rounds
    }
}

/// A member's one course through a fight in which nothing happens to them.
struct Unharmed<'a> {
    member: &'a Member,
    encroachment: i32,
    boosts: Vec<Boost>,
    made: Vec<Attack>,
}

impl Unharmed<'_> {
    fn begin_round(&mut self) {
        for boost in &mut self.boosts {
            boost.is_held &= boost.until != Until::Round;
            if let Some(limit) = &mut boost.limit {
                limit.left = limit.each_round.unwrap_or(limit.left);
            }
        }
    }

    fn attack(&mut self) -> Option<Attack> {
        let mut spent = 0;
        for boost in self.boosts.iter_mut() {
            match &mut boost.limit {
                _ if boost.is_held || self.encroachment < boost.from => {}
                Some(limit) if limit.left <= 0 => spent |= usize::from(limit.bit),
                limit => {
                    limit.iter_mut().for_each(|limit| limit.left -= 1);
                    self.encroachment += boost.cost;
                    boost.is_held = true;
                }
            }
            boost.is_held &= boost.until != Until::Attack;
        }
        let has_uses = |attack: &&Attack| {
            let made = self
                .made
                .iter()
                .filter(|earlier| earlier.number == attack.number);
            attack.uses.is_none_or(|uses| (made.count() as i32) < uses)
        };
        let stage = &self.member.stages[self.member.stage_at(self.encroachment)];
        let opening = self.member.opening.filter(|_| self.made.is_empty());
        let attack = opening.or(stage.attacks_without(spent).iter().find(has_uses).copied())?;
        self.encroachment += attack.cost;
        self.made.push(attack);
        Some(attack)
    }
}
