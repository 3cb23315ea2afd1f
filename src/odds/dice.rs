//! Real dice, random or thrown by hand.

use rand::Rng;
use rand::distr::{Distribution, Uniform};

pub trait Dice {
    /// A face from 1 to `sides`.
    fn roll(&mut self, sides: i32) -> i32;

    fn roll_many(&mut self, count: i32, sides: i32) -> Vec<i32> {
        (0..count).map(|_| self.roll(sides)).collect()
    }
}

/// Dice that remember how they fell.
pub struct WatchedDice<'a> {
    pub dice: &'a mut dyn Dice,
    pub faces: Vec<i32>,
}

impl Dice for WatchedDice<'_> {
    fn roll(&mut self, sides: i32) -> i32 {
        let face = self.dice.roll(sides);
        self.faces.push(face);
        face
    }
}

pub struct RandomDice<R>(pub R);

impl RandomDice<rand::rngs::ThreadRng> {
    /// ChaCha, seeded and reseeded by the operating system.
    pub fn secure() -> Self {
        Self(rand::rng())
    }
}

impl<R: Rng> Dice for RandomDice<R> {
    fn roll(&mut self, sides: i32) -> i32 {
        // `Uniform` rejects and redraws; `random_range` would allow a slight bias.
        Uniform::new_inclusive(1, sides).map_or(1, |faces| faces.sample(&mut self.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptError {
    TooFew {
        given: usize,
        sides: i32,
    },
    TooMany {
        given: usize,
        used: usize,
    },
    NoSuchFace {
        position: usize,
        face: i32,
        sides: i32,
    },
}

/// Faces given beforehand. After a fault it counts through each die's faces, which ends every check.
pub struct ScriptedDice {
    faces: Vec<i32>,
    used: usize,
    fault: Option<ScriptError>,
}

impl ScriptedDice {
    pub fn new(faces: &[i32]) -> Self {
        Self {
            faces: faces.to_vec(),
            used: 0,
            fault: None,
        }
    }

    /// Whether the faces were exactly the dice that were asked for.
    pub fn finish(&self) -> Result<(), ScriptError> {
        let (given, used) = (self.faces.len(), self.used);
        match self.fault {
            Some(fault) => Err(fault),
            None if used < given => Err(ScriptError::TooMany { given, used }),
            None => Ok(()),
        }
    }
}

impl Dice for ScriptedDice {
    fn roll(&mut self, sides: i32) -> i32 {
        self.used += 1;
        let fault = match self.faces.get(self.used - 1) {
            Some(&face) if (1..=sides).contains(&face) => return face,
            Some(&face) => ScriptError::NoSuchFace {
                position: self.used,
                face,
                sides,
            },
            None => ScriptError::TooFew {
                given: self.faces.len(),
                sides,
            },
        };
        self.fault.get_or_insert(fault);
        (self.used - 1) as i32 % sides + 1
    }
}
