//! The dice that a command is decided with.

use crate::odds::{Dice, RandomDice};
use rand::SeedableRng;
use rand::rngs::StdRng;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

/// Dice that are given beforehand, for the terminal's `--faces` and for tests.
pub type SharedDice = Arc<Mutex<dyn Dice + Send>>;

/// Takes each face from the front of a file, which a test fills from outside.
pub struct DiceFile {
    path: PathBuf,
    /// For when the file is empty. They are seeded, so that no test fails once in a hundred runs on a fumble.
    unscripted: RandomDice<StdRng>,
}

impl DiceFile {
    pub fn shared(path: PathBuf) -> SharedDice {
        let unscripted = RandomDice(StdRng::seed_from_u64(1));
        Arc::new(Mutex::new(Self { path, unscripted }))
    }

    fn take(&self) -> Option<i32> {
        let faces = std::fs::read_to_string(&self.path).ok()?;
        let (first, rest) = faces.split_once(' ')?;
        std::fs::write(&self.path, rest).ok()?;
        first.parse().ok()
    }
}

impl Dice for DiceFile {
    fn roll(&mut self, sides: i32) -> i32 {
        self.take().unwrap_or_else(|| self.unscripted.roll(sides))
    }
}

struct Thrown {
    sides: i32,
    face: i32,
}

/// One command's dice. If it has to be decided again they fall as they did, so that a conflict is never a reroll.
pub struct CommandDice {
    script: Option<SharedDice>,
    thrown: Vec<Thrown>,
    next: usize,
}

impl CommandDice {
    pub fn new(script: Option<SharedDice>) -> Self {
        Self {
            script,
            thrown: Vec::new(),
            next: 0,
        }
    }

    pub fn rewind(&mut self) {
        self.next = 0;
    }
}

impl Dice for CommandDice {
    fn roll(&mut self, sides: i32) -> i32 {
        if self
            .thrown
            .get(self.next)
            .is_none_or(|die| die.sides != sides)
        {
            let face = match &self.script {
                Some(script) => script
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .roll(sides),
                None => RandomDice::secure().roll(sides),
            };
            self.thrown.truncate(self.next);
            self.thrown.push(Thrown { sides, face });
        }
        self.next += 1;
        self.thrown[self.next - 1].face
    }
}
