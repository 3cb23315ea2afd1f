//! Log Horizon: `3LH+2>=14`. Fate buys a die before the roll, or a reroll after it.

use crate::declared::usual::ALL_DICE;
use crate::declared::{CommandRules, Declaration, Number, Part};
use crate::odds::Ties;

static CHECK: CommandRules = CommandRules {
    opening: &[
        Part::Number(Number::dice(0, 200).required()),
        Part::Letters("LH"),
    ],
    ..ALL_DICE
};

pub static GAME: Declaration = Declaration {
    ties: Ties::ToSecond,
    tables: "ABDC CCT CT CTRS CTRSE ECT ESTL GCT GTRS HLOC HTRS IAT ITRS ITRSE KOYU MGR MII MTRS
        MTRSE OTRSE PCNM PCT PTAG TIAS TRS",
    ..Declaration::new(
        "LogHorizon",
        "ログ・ホライズンTRPG",
        "Log Horizon",
        &[&CHECK],
        &["3LH+2>=14"],
    )
};
