//! A check of any game, and what every game's check can do.

use super::{Curve, Dice, Outcome, assault, detatoko, dx, plain, utakaze};

pub trait Rules {
    fn target(&self) -> Option<i32>;

    /// Scores real dice, drawn in the order that BCDice draws them.
    fn roll(&self, dice: &mut dyn Dice) -> Outcome;

    fn curve(&self) -> Box<dyn Curve>;

    /// Roughly the nanoseconds that `curve` takes, where that can be more than a moment.
    fn cost(&self) -> u64 {
        0
    }

    /// The ways a player may take on a difficulty set by the GM; none if the check has no such thing.
    fn ways(&self) -> Vec<Way> {
        vec![Way {
            name: None,
            curve: self.curve(),
        }]
    }
}

pub struct Way {
    pub name: Option<&'static str>,
    pub curve: Box<dyn Curve>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Check {
    Dx(dx::Check),
    Utakaze(utakaze::Check),
    Detatoko(detatoko::Check),
    Assault(assault::Check),
    Plain(plain::Check),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Game {
    Dx,
    Utakaze,
    Detatoko,
    Assault,
    #[default]
    Plain,
}

impl Game {
    /// Each game's name in settings and in message keys. These are stored, so they never change.
    pub const NAMES: &[(Self, &str)] = &[
        (Self::Dx, "dx"),
        (Self::Utakaze, "utakaze"),
        (Self::Detatoko, "detatoko"),
        (Self::Assault, "assault"),
        (Self::Plain, "plain"),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES
            .iter()
            .find(|entry| entry.0 == self)
            .map_or("plain", |entry| entry.1)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES
            .iter()
            .find(|entry| entry.1 == name)
            .map(|entry| entry.0)
    }
}

impl Check {
    fn parts(&self) -> (Game, &dyn Rules) {
        match self {
            Self::Dx(check) => (Game::Dx, check),
            Self::Utakaze(check) => (Game::Utakaze, check),
            Self::Detatoko(check) => (Game::Detatoko, check),
            Self::Assault(check) => (Game::Assault, check),
            Self::Plain(check) => (Game::Plain, check),
        }
    }

    pub fn game(&self) -> Game {
        self.parts().0
    }

    pub fn rules(&self) -> &dyn Rules {
        self.parts().1
    }
}
