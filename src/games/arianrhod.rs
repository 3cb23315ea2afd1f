//! Arianrhod: `3D6+5>=15`. Fate buys a die before the roll, or a reroll after it.

use crate::declared::usual::ALL_DICE;
use crate::declared::{CommandRules, Declaration};
use crate::odds::{Outcome, Remark, Ties};

/// A critical adds a die of damage for each of its sixes.
fn extra_damage(outcome: &Outcome) -> Option<Remark> {
    let faces = &outcome.throws.first()?.faces;
    let sixes = faces.iter().filter(|face| face.value == 6).count();
    outcome
        .critical
        .then(|| Remark::new("damage_dice", sixes as i32))
}

static CHECK: CommandRules = CommandRules {
    remarks: &[|_, outcome| extra_damage(outcome)],
    ..ALL_DICE
};

pub static GAME: Declaration = Declaration {
    ties: Ties::ToSecond,
    ..Declaration::new(
        "Arianrhod",
        "アリアンロッドRPG",
        "Arianrhod",
        &[&CHECK],
        &["3D6+5>=16"],
    )
};
