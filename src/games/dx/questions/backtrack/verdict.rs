//! The backtrack's advice in words.

use crate::answer::{Answer, Text};
use crate::games::dx::rules::backtrack::{DLois, Odds, SAFE, Strategy};

pub fn is_sure(odds: &Odds) -> bool {
    odds.returns(Strategy::SINGLE).is_certain()
}

pub fn title(odds: &Odds) -> Text {
    let advised = odds.advised();
    let lost = !odds.returns(advised);
    if lost.is_certain() {
        text!("backtrack-title-lost")
    } else if is_sure(odds) {
        if advised.doubled {
            text!("backtrack-title-safe-double")
        } else {
            text!("backtrack-title-safe")
        }
    } else if odds.backtrack().lois == 0 {
        text!("backtrack-title-no-lois", lost = lost)
    } else if !advised.doubled {
        text!("backtrack-title-single", lost = lost)
    } else if lost.reaches(0.5) {
        text!("backtrack-title-unlikely", lost = lost)
    } else {
        text!("backtrack-title-double", lost = lost)
    }
}

pub fn say_what_to_do(odds: &Odds, step: Option<BacktrackStep>, answer: &mut Answer) {
    let backtrack = odds.backtrack();
    answer.say(text!("backtrack-ceiling", safe = odds.safe_ceiling()));
    let Some(step) = step else {
        let highest = odds.highest_saved(Strategy::DOUBLE_EXTRA);
        return answer.say(text!("backtrack-beyond-reach", highest = highest));
    };
    match step {
        BacktrackStep::ELois => {
            answer.say(text!("backtrack-e-lois-first", count = backtrack.e_lois))
        }
        BacktrackStep::First { doubled } => {
            let falls_short = !odds.returns(Strategy::new(doubled, false));
            if backtrack.lois > 0 && falls_short.reaches(1.0 - SAFE) {
                answer.say(text!("backtrack-take-extra", lost = falls_short));
            }
        }
    }
    if backtrack.d_lois == Some(DLois::Stable) && !is_sure(odds) {
        let kept = odds.highest_kept(odds.advised().doubled);
        answer.say(text!("backtrack-throw-again", rate = kept + 1));
    }
}

pub fn say_why(odds: &Odds, answer: &mut Answer) {
    let advised = odds.advised();
    if odds.backtrack().lois == 0 || is_sure(odds) || odds.returns(advised).is_impossible() {
        return;
    }
    let why = if !advised.doubled {
        text!("backtrack-why-single")
    } else if odds.returns(Strategy::SINGLE_EXTRA).reaches(SAFE) {
        text!("backtrack-why-double-experience")
    } else {
        text!("backtrack-why-double")
    };
    let other = Strategy::new(!advised.doubled, true);
    answer.say(why.with("other", !odds.returns(other)));
}

/// What to roll next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BacktrackStep {
    /// These come before the choice to double.
    ELois,
    First {
        doubled: bool,
    },
}
