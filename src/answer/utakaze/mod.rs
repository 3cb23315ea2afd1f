//! Utakaze questions.

mod chart;
mod odds;
mod versus;

pub use chart::Chart;
pub use odds::Odds;
pub use versus::Versus;

use crate::answer::Text;
use crate::odds::Check;
use crate::odds::utakaze::{self, Style};

/// The answer shows what each reroll up to this many buys.
const REROLLS_SHOWN: i32 = 6;

fn key(better: Option<Style>) -> &'static str {
    better.map_or("either", Style::name)
}

fn name(better: Option<Style>) -> Text {
    text!(format!("utakaze-{}", key(better)))
}

/// A button for each way of rolling. A call is for face 6 unless the player named theirs: the odds are the same.
fn rolls(check: utakaze::Check) -> Vec<(Text, Check)> {
    let face = check.dragon.unwrap_or(6);
    let with = |dragon| Check::Utakaze(utakaze::Check { dragon, ..check });
    let call = text!(
        "button-roll-call",
        dragon = text!("utakaze-dragon", figure = face)
    );
    vec![
        (text!("button-roll-normal"), with(None)),
        (call, with(Some(face))),
    ]
}
