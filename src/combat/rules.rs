//! What a game knows about fights. One that knows nothing gets the board, targets, and damage typed by hand.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Side;
use crate::answer::{Intent, Offer, Question, Refusal, Text, Value};
use crate::character::buffs::Buff;
use crate::character::{LoadedCharacter, NoRules, Sheet};
use crate::notation::Check;
use crate::odds::{Dice, Meter, Outcome};

/// An attack or a reaction, as it now stands.
#[derive(Clone, Debug)]
pub struct Roll {
    /// What it was rolled by. Empty for a formula.
    pub name: String,
    pub check: Check,
    pub total: i32,
    /// As `CombatRules::rank` gives it.
    pub rank: i32,
}

pub struct Defender<'a> {
    /// `None` for a player who opposes a roll without a character.
    pub who: Option<&'a LoadedCharacter>,
    pub side: Side,
    /// The check that they have typed to oppose with.
    pub typed: Option<Check>,
    /// Their armour, as far as it counts against this attack.
    pub armor: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reaction {
    Dodge,
    Guard,
    FightBack,
    Oppose,
    Nothing,
}

/// One way for a defender to meet an attack.
pub struct Reacting {
    pub reaction: Reaction,
    /// Its button's.
    pub label: Text,
    pub roll: Option<Intent>,
    /// The score of one that is not rolled.
    pub fixed: Option<i32>,
    /// What it would give.
    pub outlook: Value,
    pub advised: bool,
}

impl Reacting {
    pub fn new(reaction: Reaction, outlook: impl Into<Value>) -> Self {
        Self {
            reaction,
            label: reaction.label(),
            roll: None,
            fixed: None,
            outlook: outlook.into(),
            advised: false,
        }
    }

    pub fn rolling(self, roll: impl Into<Intent>) -> Self {
        Self {
            roll: Some(roll.into()),
            ..self
        }
    }

    pub fn advised_if(self, advised: bool) -> Self {
        Self { advised, ..self }
    }
}

impl Reaction {
    pub fn label(self) -> Text {
        match self {
            Self::Dodge => text!("button-dodge"),
            Self::Guard => text!("button-guard"),
            Self::FightBack => text!("button-fight-back"),
            Self::Oppose => text!("button-oppose"),
            Self::Nothing => text!("button-no-reaction"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Hit,
    Miss,
    Tie,
    /// The defender wins, and may deal damage to the attacker.
    Countered,
}

impl Verdict {
    /// The higher rank wins. A defender who doesn't roll loses.
    pub fn of_opposed(attack: i32, defence: Option<i32>) -> Self {
        match Some(attack).cmp(&defence) {
            Ordering::Greater => Self::Hit,
            Ordering::Equal => Self::Tie,
            Ordering::Less => Self::Countered,
        }
    }
}

/// A way for a fallen character to stand again.
pub struct Recovery {
    pub offer: Offer,
    /// What it does, and what it does to their risk.
    pub outlook: Text,
}

pub trait CombatRules: Sync {
    /// The counters that damage may come off, beside HP.
    fn life(&self) -> &'static [&'static str] {
        &[]
    }

    /// Takes out of an enemy's sheet what only a character has.
    fn prepare_enemy(&self, _: &mut Sheet) {}

    /// Whether each side rolls a die for which goes first, in every round.
    fn sides_roll_for_order(&self) -> bool {
        false
    }

    /// By how much a winner has won, where the game counts that.
    fn margin(&self, _winner: i32, _loser: i32) -> Option<i32> {
        None
    }

    /// Whether both sides roll the same kind of check, and either may win.
    fn is_opposed(&self) -> bool {
        false
    }

    /// Whether another player may oppose this check, in a fight or not.
    fn may_be_opposed(&self, _: &Check) -> bool {
        false
    }

    fn has_cover(&self) -> bool {
        false
    }

    /// Whether their statuses leave them a reaction, and a cover.
    fn may_react(&self, _: &LoadedCharacter) -> bool {
        true
    }

    /// One number that orders results, the best highest.
    fn rank(&self, _: &Check, outcome: &Outcome) -> i32 {
        outcome.success.map_or(1, i32::from)
    }

    fn reaction_label(&self, reaction: Reaction) -> Text {
        reaction.label()
    }

    /// What the game calls a result, beside its total.
    fn result_name(&self, _: &Roll) -> Option<Text> {
        None
    }

    /// What an attack that is still to be rolled would do to a target, going only by what its player may know.
    fn prospect(&self, _: &Check, _: &Meter) -> Option<Value> {
        None
    }

    /// Empty where the defender has nothing to decide.
    fn reactions(&self, _attack: &Roll, _: &Defender, _: &Meter) -> Result<Vec<Reacting>, Refusal> {
        Ok(Vec::new())
    }

    /// `rank` is the reaction's, if it has one.
    fn verdict(&self, attack: &Roll, _: Reaction, _rank: Option<i32>) -> Verdict {
        if attack.rank > 0 {
            Verdict::Hit
        } else {
            Verdict::Miss
        }
    }

    /// Whether the action with this tag may follow a reaction's roll.
    fn may_follow(&self, _tag: &str) -> bool {
        false
    }

    /// What an attacker can still do to raise their roll.
    fn raises(&self, _: &Roll, _: &LoadedCharacter, _: &Meter) -> Vec<Offer> {
        Vec::new()
    }

    /// What `helper` can do for a roll, their own or an ally's, at their own cost.
    fn assists(&self, _: &Roll, _helper: &LoadedCharacter) -> Vec<Offer> {
        Vec::new()
    }

    /// The damage dice that the roll itself brings, such as `4D10+15`.
    fn damage_formula(&self, _: &Roll) -> Option<String> {
        None
    }

    /// Rolls those.
    fn roll_damage(&self, _: &Roll, _: &mut dyn Dice) -> Option<Outcome> {
        None
    }

    /// What to ask for, where neither the roll nor its stat block gives all of the damage.
    fn missing_damage(&self, _: &Roll) -> Option<Text> {
        Some(text!("form-damage"))
    }

    /// Whether the attacker's damage is the most that its dice can give.
    fn deals_most(&self, _: &Roll) -> bool {
        false
    }

    /// For a character who has fallen.
    fn recoveries(&self, _: &LoadedCharacter, _: &Meter) -> Vec<Recovery> {
        Vec::new()
    }

    /// What a word means as a status.
    fn status(&self, word: &str) -> Result<Buff, Refusal> {
        Ok(Buff::status(word))
    }

    /// The HP that a status takes at the end of each round.
    fn drain(&self, _: &Buff) -> i32 {
        0
    }

    /// The question that tells the GM how the fight will go from here.
    fn forecast(&self) -> Option<Question> {
        None
    }

    /// What is called for after a fight: its button's label, and the text that everyone rolls.
    fn after_fight(&self) -> Option<(Text, &'static str)> {
        None
    }

    /// The rule word for a second way to roll a called check.
    fn other_way(&self) -> Option<&'static str> {
        None
    }
}

impl CombatRules for NoRules {}
