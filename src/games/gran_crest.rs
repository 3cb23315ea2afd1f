//! Grancrest: `3D6+5>=19`. A critical adds 10, and nothing passes or fails by itself.

use crate::declared::usual::{ALL_DICE, all_dice};
use crate::declared::{CommandRules, Declaration, Measure, Style, Terms};
use crate::odds::scoring::{Cup, Score};
use crate::odds::{Remark, Ties};

const CRITICAL_BONUS: i32 = 10;

fn score(terms: &Terms, cup: &mut Cup) -> Score {
    let Score {
        total, critical, ..
    } = all_dice(terms, cup);
    Score::of(total + CRITICAL_BONUS * i32::from(critical)).critical_if(critical)
}

static CHECK: CommandRules = CommandRules {
    score,
    remarks: &[|_, outcome| {
        outcome
            .critical
            .then(|| Remark::new("critical_bonus", CRITICAL_BONUS))
    }],
    style: Style::by_total(Measure::Check),
    ..ALL_DICE
};

pub static GAME: Declaration = Declaration {
    ties: Ties::ToSecond,
    tables: "BCT CATEGORYCT CCT CT ICT MT NEGATIVEFT NFT OCT PCT PFT POSITIVEFT TCT",
    ..Declaration::new(
        "GranCrest",
        "グランクレストRPG",
        "Grancrest",
        &[&CHECK],
        &["3D6+5>=17"],
    )
};
