//! Who is in a fight that is forecast.

use crate::character::effects::Until;
use crate::games::dx::rules::backtrack::Backtrack;
use crate::games::dx::rules::defence::Defence;
use crate::games::dx::rules::{Adjustment, Check};

/// A fight that isn't won by its end is lost.
pub const LAST_ROUND: usize = 10;
/// Every mix of their buffs is worked out beforehand.
pub const MOST_SUPPORTERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    /// Tells it from its owner's others, whatever dice it has at the time.
    pub number: usize,
    pub check: Check,
    pub is_area: bool,
    pub pierces: bool,
    /// Those that are left. `None` is any number.
    pub uses: Option<i32>,
    /// In encroachment.
    pub cost: i32,
}

/// A character from some encroachment on, with the bonus dice and combos that it brings.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub from: i32,
    /// The hardest first.
    pub attacks: Vec<Attack>,
    pub defence: Defence,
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
}

#[derive(Clone, Debug)]
pub struct Enemy {
    pub initiative: Option<i32>,
    pub turns: i32,
    /// In the round that is under way.
    pub turns_taken: i32,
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

    /// What they attack with in each round, if nobody hits them. `None` where they have nothing.
    pub fn attacks_unharmed(&self) -> Vec<Option<Attack>> {
        let mut encroachment = self.backtrack.encroachment;
        let mut made: Vec<Option<Attack>> = Vec::new();
        for round in 0..LAST_ROUND {
            let has_uses = |attack: &&Attack| {
                attack.uses.is_none_or(|uses| {
                    (made
                        .iter()
                        .flatten()
                        .filter(|earlier| earlier.number == attack.number)
                        .count() as i32)
                        < uses
                })
            };
            let attack = self.opening.filter(|_| round == 0).or(self.stages
                [self.stage_at(encroachment)]
            .attacks
            .iter()
            .find(has_uses)
            .copied());
            encroachment += attack.map_or(0, |attack| attack.cost);
            made.push(attack);
        }
        made
    }
}
