//! The button that rolls what is advised.

use crate::action::RollCheck;
use crate::answer::Offer;
use crate::character::LoadedCharacter;
use crate::games::dx::actions::Boosted;
use crate::games::dx::questions::common::rolling;
use crate::games::dx::rules;
use crate::notation::NamedChecks;

/// What the answer says to roll.
pub struct Chosen {
    pub check: rules::Check,
    pub encroachment: i32,
    pub names: Vec<String>,
}

impl Chosen {
    /// A character's roll adds its cost to their encroachment.
    pub fn offer(&self, is_combo: bool, who: Option<&LoadedCharacter>) -> Option<Offer> {
        let mut offer = rolling(text!("button-roll-chosen"), self.check)?;
        let check = self.check.into();
        match (&self.names[..], who) {
            ([], _) | (_, None) => {}
            ([combo], Some(who)) if is_combo => {
                offer.action = RollCheck {
                    entry: Some(who.entries()[who.names().called(combo)?].id),
                    ..RollCheck::once(self.check)
                }
                .into();
            }
            _ => {
                offer.action = Boosted {
                    check,
                    encroachment: self.encroachment,
                    tituses: 0,
                }
                .into()
            }
        }
        offer.name = self.names.join("+");
        Some(offer)
    }
}
