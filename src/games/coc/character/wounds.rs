//! What a loss of HP means in each edition. Death is left to the Keeper.

use crate::action::RollText;
use crate::answer::{Answer, Offer};
use crate::character::LoadedCharacter;
use crate::games::coc::counters::HP;
use crate::games::coc::rules::Edition;
use crate::odds::Meter;

pub fn tell(
    edition: Edition,
    before: &LoadedCharacter,
    after: &LoadedCharacter,
    meter: &Meter,
    answer: &mut Answer,
) {
    let (Some(old), Some(new)) = (before.number(HP.name()), after.number(HP.name())) else {
        return;
    };
    if new >= old {
        return;
    }
    let most = after
        .bounds(HP.name())
        .max
        .or(after.at_start(HP.name()))
        .unwrap_or(old);
    let lost = old - new;
    let (said, needs_roll) = match edition {
        Edition::Sixth if new == 0 => (text!("coc-hp-gone-sixth"), false),
        Edition::Sixth if new <= 2 => (text!("coc-unconscious-sixth"), false),
        Edition::Sixth if 2 * lost >= old => (text!("coc-shock-roll"), true),
        Edition::Seventh if new == 0 && 2 * lost >= most => (text!("coc-dying"), false),
        Edition::Seventh if new == 0 => (text!("coc-unconscious-seventh"), false),
        Edition::Seventh if 2 * lost >= most => (text!("coc-major-wound"), true),
        _ => return,
    };
    answer.say(said);
    if needs_roll && let Some(roll) = RollText::of_name("CON", after, meter) {
        answer.offers.push(Offer {
            name: "CON".to_owned(),
            ..Offer::new(text!("coc-button-con"), roll).advised()
        });
    }
}
