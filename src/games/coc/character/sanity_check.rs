//! A loss such as `1/1D6`, rolled against the SAN that the character has by then.

use super::SAN;
use crate::answer::character::roll;
use crate::answer::question::{Accepts, Command, Declaration};
use crate::answer::{Answer, Ask, Context, Offer, Refusal};
use crate::character::Playing;
use crate::games::coc::notation::{edition_of, losses};
use crate::games::coc::rules::{self, Against, Reading};
use crate::notation::{Check, tidy};

/// What players put before a loss, each ahead of any that it begins with.
const LEAD_INS: [&str; 9] = [
    "SAN値チェック",
    "SANチェック",
    "SAN CHECK",
    "SANITY",
    "SANC",
    "SAN",
    "SC",
    "正気度ロール",
    "正気度",
];

question! {
    command = Command::deed("sanc");
    pub struct SanityCheck {
        loss: String = Declaration::new(Accepts::Text),
    }
}

impl SanityCheck {
    /// From `1/1D6` or `SANc(1/1D6)`. Also gives the comment after it.
    pub fn typed(text: &str) -> Option<(Self, String)> {
        let mut scanner = losses::scanner_for(text).ok()?;
        scanner.skip_spaces();
        let is_named = LEAD_INS.iter().any(|word| scanner.eat(word));
        scanner.skip_spaces();
        let loss = losses::read(&mut scanner).ok()?;
        let ends_word = matches!(scanner.peek(), None | Some(' '));
        if !ends_word || !(is_named || loss.is_no_division()) {
            return None;
        }
        Some((Self { loss: loss.text }, tidy(scanner.rest())))
    }

    pub fn check(&self, who: &Playing) -> Result<Check, Refusal> {
        let san = who
            .number(SAN.name())
            .ok_or_else(|| text!("coc-character-lacks-san"))?;
        Ok(rules::Check {
            reading: Reading::usual(edition_of(who.dialect().played)),
            against: Against::Sanity {
                san: rules::SAN.check(san)?,
                loss: losses::read(&mut losses::scanner_for(&self.loss)?)?,
            },
        }
        .into())
    }
}

impl Ask for SanityCheck {
    fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let mut answer = roll(&self.check(context.character()?)?, 1, context)?;
        let again = Offer::new(text!("button-roll-again"), self.clone());
        answer.offers.push(again);
        Ok(answer)
    }
}
