//! A fight in any game: who goes when, what a hit takes off, and what each game says about attacks.

mod damage;
mod order;
mod reaction;
mod rules;
mod said_damage;
mod style;

pub use damage::Protection;
pub use order::{Side, Speed, turn_order};
pub use reaction::{Defender, Reacting, Reaction, Verdict};
pub use rules::{
    AfterFight, CombatRules, Condition, DamageDice, DamagePlan, Described, Drain, Recovery, Role,
    ScoredRoll,
};
pub use said_damage::{SaidDamage, with_roll_put_in};
pub use style::{FightStyle, NamedCheck};
