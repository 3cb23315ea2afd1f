//! Utakaze questions.

mod chart;
mod odds;
mod rerolls;
mod versus;

pub use chart::ChartSheet;
pub use odds::Odds;
pub use versus::Versus;

use super::counters::USUAL_DRAGON;
use super::rules::{self, Style};
use crate::answer::alternatives::is_toss_up;
use crate::answer::{Offer, Text};
use crate::notation::Check;
use crate::odds::Chance;

/// The sheets and the JSON show what each reroll up to this many buys.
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

/// Which variant of a title to show.
fn verdict(better: Option<Style>, normal: Chance, call: Chance) -> &'static str {
    if better.is_some() && is_toss_up(normal, call) {
        "close"
    } else {
        key(better)
    }
}

fn roll(check: rules::Check, style: Style) -> Offer<Check> {
    let face = check.dragon.unwrap_or(USUAL_DRAGON);
    let with = |dragon| rules::Check { dragon, ..check };
    match style {
        Style::Normal => Offer::new(text!("button-roll-normal"), with(None)),
        Style::Call => {
            let dragon = text!("utakaze-dragon", figure = face);
            Offer::new(text!("button-roll-call", dragon = dragon), with(Some(face)))
        }
    }
}

fn rolls(check: rules::Check, advised: Option<Style>) -> Vec<Offer<Check>> {
    let offer = |style| roll(check, style).advised_if(Some(style) == advised);
    match advised {
        Some(Style::Call) => vec![offer(Style::Call), offer(Style::Normal)],
        _ => vec![offer(Style::Normal), offer(Style::Call)],
    }
}
