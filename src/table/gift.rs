//! An effect on its way to its holders, as a command or a button holds it.

use crate::character::effects::Effect;
use crate::character::{Actor, CharacterId};
use crate::request::{EventId, Id};

#[derive(Clone, Debug, PartialEq)]
pub struct Gift {
    /// For a button, which gives it only once: the result that it stands under.
    pub origin: Option<EventId>,
    /// Who pays for it and remembers it: the caller's character, or someone whom the caller may act for.
    pub giver: Option<CharacterId>,
    pub effect: GivenEffect,
    pub to: Holders,
    /// The panel of the attack that it is used in.
    pub at: Option<Id>,
}

coded!(struct Gift { origin, giver, effect, to, at });

#[derive(Clone, Debug, PartialEq)]
pub enum GivenEffect {
    Typed(Effect),
    /// The giver's with this id.
    Known(u32),
}

coded!(enum GivenEffect { "t" => Typed(effect), "k" => Known(id) });

#[derive(Clone, Debug, PartialEq)]
pub enum Holders {
    /// The giver is asked, unless there is only one to give it to.
    Unsaid,
    Named(String),
    One(Actor),
    /// In a menu, whose values come as the press's answers.
    Picked,
    Party,
    /// The giver is only told its numbers.
    Nobody,
}

coded!(enum Holders { "u" => Unsaid, "n" => Named(names), "o" => One(actor), "k" => Picked, "p" => Party, "x" => Nobody });

impl Gift {
    /// Of one of a character's own effects.
    pub fn of_known(giver: CharacterId, effect: &Effect, to: Holders) -> Self {
        Self {
            origin: None,
            giver: Some(giver),
            effect: GivenEffect::Known(effect.id()),
            to,
            at: None,
        }
    }
}

impl Holders {
    pub fn typed(names: Option<String>) -> Self {
        names.map_or(Self::Unsaid, Self::Named)
    }
}
