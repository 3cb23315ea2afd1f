//! The options with which a question prices its advice in the risk of losing the character.

use crate::answer::Refusal;
use crate::games::dx::rules::backtrack::{Backtrack, DLois};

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
