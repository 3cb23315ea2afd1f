//! Real dice, random or thrown by hand, and what a roll of them comes to.

use rand::Rng;
use rand::distr::{Distribution, Uniform};

pub trait Dice {
    /// A face from 1 to `sides`.
    fn roll(&mut self, sides: i32) -> i32;

    fn roll_many(&mut self, count: i32, sides: i32) -> Vec<i32> {
        (0..count).map(|_| self.roll(sides)).collect()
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

/// Faces given beforehand. After a fault it rolls ones, which end every check.
pub struct ScriptedDice<'a> {
    faces: &'a [i32],
    used: usize,
    fault: Option<ScriptError>,
}

impl<'a> ScriptedDice<'a> {
    pub fn new(faces: &'a [i32]) -> Self {
        Self {
            faces,
            used: 0,
            fault: None,
        }
    }

    /// Whether the faces were exactly the dice that were asked for.
    pub fn finish(self) -> Result<(), ScriptError> {
        let (given, used) = (self.faces.len(), self.used);
        match self.fault {
            Some(fault) => Err(fault),
            None if used < given => Err(ScriptError::TooMany { given, used }),
            None => Ok(()),
        }
    }
}

impl Dice for ScriptedDice<'_> {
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
        1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub value: i32,
    /// Whether this die made the score.
    pub counts: bool,
}

/// Dice that hit the table together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throw {
    pub faces: Vec<Face>,
    pub score: i32,
}

impl Throw {
    /// Sorts the faces; `counts` is asked about each by its sorted position and its value.
    pub fn sorted(mut faces: Vec<i32>, score: i32, counts: impl Fn(usize, i32) -> bool) -> Self {
        faces.sort_unstable();
        let mark = |(position, value)| Face {
            value,
            counts: counts(position, value),
        };
        Self {
            faces: faces.into_iter().enumerate().map(mark).collect(),
            score,
        }
    }

    /// Scores the sum of the `keep` highest faces, or of the `keep` lowest.
    pub fn keeping(faces: Vec<i32>, keep: usize, highest: bool) -> Self {
        let dropped = faces.len().saturating_sub(keep);
        let kept = |position, _| {
            if highest {
                position >= dropped
            } else {
                position < keep
            }
        };
        let mut throw = Self::sorted(faces, 0, kept);
        throw.score = throw
            .faces
            .iter()
            .filter(|face| face.counts)
            .map(|face| face.value)
            .sum();
        throw
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub throws: Vec<Throw>,
    pub total: i32,
    /// `None` without a target.
    pub success: Option<bool>,
    pub critical: bool,
    pub fumble: bool,
    /// What else the game reports, by name: the sets, the will lost.
    pub remarks: Vec<(&'static str, i32)>,
}

impl Outcome {
    /// Adds a remark, unless its figure is zero.
    pub fn noting(mut self, name: &'static str, figure: i32) -> Self {
        if figure != 0 {
            self.remarks.push((name, figure));
        }
        self
    }
}
