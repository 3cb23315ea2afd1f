//! What a game knows about fights. One that knows nothing gets the board, targets, and damage typed by hand.

use super::reaction::{Defender, Reacting, Reaction, Verdict};
use super::style::FightStyle;
use crate::answer::{Answer, Offer, Refusal, Text, Value};
use crate::character::effects::Effect;
use crate::character::{Change, LoadedCharacter, NoRules};
use crate::notation::Check;
use crate::odds::{Dice, Meter, Outcome};

pub trait CombatRules: Sync {
    fn style(&self) -> &'static FightStyle {
        &FightStyle::PLAIN
    }

    /// What an attack that is still to be rolled would do to a target, going only by what its player may know.
    fn prospect(&self, _: &Check, _: &Meter) -> Option<Value> {
        None
    }

    /// One number that orders results, the best highest.
    fn rank(&self, _: &Check, outcome: &Outcome) -> i32 {
        outcome.success.map_or(1, i32::from)
    }

    fn describe(&self, _: &ScoredRoll) -> Described {
        Described::default()
    }

    /// What a character can still do for an attack's roll, at their own cost.
    fn boosts(&self, _: &ScoredRoll, _: &LoadedCharacter, _: Role, _: &Meter) -> Vec<Offer> {
        Vec::new()
    }

    /// Empty where the defender has nothing to decide.
    fn reactions(
        &self,
        _attack: &ScoredRoll,
        _: &Defender,
        _: &Meter,
    ) -> Result<Vec<Reacting>, Refusal> {
        Ok(Vec::new())
    }

    /// The reaction that a defender makes by typing this check. `name` is what it is rolled by, or else its comment.
    fn reaction_typed(&self, _attack: &ScoredRoll, _name: &str, _: &Check) -> Option<Reaction> {
        self.style().is_opposed.then_some(Reaction::Oppose)
    }

    /// A roll as it would stand with this check, once its dice are thrown. `None` if the check needs other dice.
    fn amended(&self, _: &ScoredRoll, _: Check) -> Option<ScoredRoll> {
        None
    }

    /// What follows once an effect has raised a failed check. `tries` is how often its roller had raised it already.
    fn after_raising(
        &self,
        _raised: &ScoredRoll,
        _tries: i32,
        _: &LoadedCharacter,
        _: &Meter,
        _: &mut Answer,
    ) -> Result<Vec<Change>, Refusal> {
        Ok(Vec::new())
    }

    /// What the loser of an opposed roll may do about it. `tries` is how often they have already.
    fn second_try(
        &self,
        _lost: &ScoredRoll,
        _won: &ScoredRoll,
        _: Option<&LoadedCharacter>,
        _tries: i32,
        _: &mut Answer,
    ) {
    }

    /// `rank` is the reaction's, if it has one.
    fn verdict(&self, attack: &ScoredRoll, _: Reaction, _rank: Option<i32>) -> Verdict {
        if attack.rank > 0 {
            Verdict::Hit
        } else {
            Verdict::Miss
        }
    }

    /// Whether this check ignores armour when it is aimed at someone, unless it is a weapon's damage.
    fn is_spell_damage(&self, _: &Check) -> bool {
        false
    }

    fn damage(&self, _: &ScoredRoll) -> DamagePlan {
        let mut plan = DamagePlan::typed();
        if self.style().is_opposed {
            plan.question = Some(text!("form-damage-opposed"));
        }
        plan
    }

    /// What a word means as a status.
    fn status(&self, word: &str) -> Result<Effect, Refusal> {
        Ok(Effect::status(word))
    }

    /// Whether `condition` reads this status.
    fn acts_on(&self, _: &Effect) -> bool {
        false
    }

    /// The check that everyone is called on to roll after a fight with these enemies.
    fn after_fight(&self, _enemies: &[&LoadedCharacter]) -> Option<AfterFight> {
        None
    }

    /// What their statuses do to them.
    fn condition(&self, _: &LoadedCharacter) -> Condition {
        Condition {
            may_react: true,
            drains: Vec::new(),
        }
    }

    /// For a character who has fallen.
    fn recoveries(&self, _: &LoadedCharacter, _: &Meter) -> Vec<Recovery> {
        Vec::new()
    }
}

impl CombatRules for NoRules {}

/// An attack or a reaction, as it now stands.
#[derive(Clone, Debug, PartialEq)]
pub struct ScoredRoll {
    /// What it was rolled by. Empty for a formula.
    pub name: String,
    pub check: Check,
    pub total: i32,
    /// As `CombatRules::rank` gives it.
    pub rank: i32,
}

impl ScoredRoll {
    pub fn new(name: &str, check: &Check, outcome: &Outcome, rules: &dyn CombatRules) -> Self {
        Self {
            name: name.to_owned(),
            check: check.clone(),
            total: outcome.total,
            rank: rules.rank(check, outcome),
        }
    }

    /// For a game whose totals can be amended, and so have to reach their target.
    pub fn passes(&self) -> bool {
        let target = self.check.target();
        target.is_some_and(|target| self.total >= target)
    }
}

#[derive(Default)]
pub struct Described {
    /// What the game calls the result, beside its total.
    pub name: Option<Text>,
    /// Whether another player may oppose it, in a fight or not.
    pub may_be_opposed: bool,
}

/// Who would boost a roll.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Roller,
    /// Anyone on their side, the roller too, who may each help once.
    Helper,
}

/// How a hit's damage is found.
pub struct DamagePlan {
    pub own_dice: Option<DamageDice>,
    /// What to ask for, unless its stat block gives it. `None` where the roll's own dice are all of the damage.
    pub question: Option<Text>,
    /// What is asked for or given deals the most that its dice can.
    pub deals_most: bool,
}

type DamageRoll = Box<dyn FnOnce(&mut dyn Dice) -> Outcome>;

/// The damage dice that a roll itself brings.
pub struct DamageDice {
    /// Such as `4D10+15`.
    pub formula: String,
    pub roll: DamageRoll,
}

impl DamagePlan {
    pub fn typed() -> Self {
        Self {
            own_dice: None,
            question: Some(text!("form-damage")),
            deals_most: false,
        }
    }
}

#[derive(Clone)]
pub struct AfterFight {
    pub label: Text,
    /// As it would be typed.
    pub check: String,
}

pub struct Condition {
    /// Whether they have a reaction, and a cover.
    pub may_react: bool,
    pub drains: Vec<Drain>,
}

/// The HP that a status takes at the end of each round.
pub struct Drain {
    pub status: String,
    pub loss: i32,
}

/// A way for a fallen character to stand again.
pub struct Recovery {
    pub offer: Offer,
    /// What it does, and what it does to their risk.
    pub outlook: Text,
}
