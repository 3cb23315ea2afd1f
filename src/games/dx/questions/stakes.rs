//! The options with which a question prices its advice in the risk of losing the character.

use crate::answer::{Refusal, Text};
use crate::games::dx::rules::backtrack::{Backtrack, DLois};
use crate::odds::Chance;

/// A smaller chance prints as <0.01%.
const VISIBLE: f64 = 0.00005;

/// The backtrack as it stands, if the player has said. Half of it is refused, not passed over.
pub fn backtrack(
    encroachment: Option<i32>,
    lois: Option<i32>,
    d_lois: Option<DLois>,
) -> Result<Option<Backtrack>, Refusal> {
    match (encroachment, lois) {
        (Some(encroachment), Some(lois)) => Ok(Some(Backtrack {
            encroachment,
            lois,
            d_lois,
            ..Backtrack::default()
        })),
        (None, None) => Ok(None),
        _ => Err(text!("dx-stakes-incomplete").into()),
    }
}

/// What paying does to the risk of losing the character.
pub fn in_words(before: Chance, after: Chance) -> Text {
    if after.is_impossible() {
        text!("dx-no-risk")
    } else if !after.reaches(VISIBLE) {
        text!("dx-risk-stays", risk = after)
    } else {
        text!("dx-risk-rises", before = before, after = after)
    }
}
