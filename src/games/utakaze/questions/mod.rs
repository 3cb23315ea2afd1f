//! Utakaze questions.

mod chart;
mod odds;
mod versus;

pub use chart::Chart;
pub use odds::Odds;
pub use versus::Versus;

use super::rules::{self, Style};
use crate::answer::{Offer, Text};
use crate::notation::Check;

/// The answer shows what each reroll up to this many buys.
const REROLLS_SHOWN: i32 = 6;

fn key(better: Option<Style>) -> &'static str {
    better.map_or("either", Style::name)
}

fn name(better: Option<Style>) -> Text {
    match better {
        Some(Style::Normal) => text!("utakaze-normal"),
        Some(Style::Call) => text!("utakaze-call"),
        None => text!("utakaze-either"),
    }
}

/// A button for each way of rolling. A call is for face 6 unless the player named theirs: the odds are the same.
fn rolls(check: rules::Check) -> Vec<Offer<Check>> {
    let face = check.dragon.unwrap_or(6);
    let with = |dragon| rules::Check { dragon, ..check };
    let call = text!(
        "button-roll-call",
        dragon = text!("utakaze-dragon", figure = face)
    );
    vec![
        Offer::new(text!("button-roll-normal"), with(None)),
        Offer::new(call, with(Some(face))),
    ]
}
