//! Dice that are given beforehand, for the terminal's `--faces` and for tests.

use crate::odds::{Dice, RandomDice};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

pub type SharedDice = Arc<Mutex<dyn Dice + Send>>;

/// Takes each face from the front of a file, which a test fills from outside. Once it is empty, dice are random.
pub struct DiceFile(pub PathBuf);

impl DiceFile {
    pub fn shared(self) -> SharedDice {
        Arc::new(Mutex::new(self))
    }

    fn take(&self) -> Option<i32> {
        let faces = std::fs::read_to_string(&self.0).ok()?;
        let (first, rest) = faces.split_once(' ')?;
        std::fs::write(&self.0, rest).ok()?;
        first.parse().ok()
    }
}

impl Dice for DiceFile {
    fn roll(&mut self, sides: i32) -> i32 {
        self.take()
            .unwrap_or_else(|| RandomDice::secure().roll(sides))
    }
}
