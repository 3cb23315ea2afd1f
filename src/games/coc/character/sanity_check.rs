//! A loss such as `1/1D6`, rolled against the SAN that the character has by then.

use super::SAN;
use crate::answer::character::roll;
use crate::answer::question::{Accepts, Command, Declaration};
use crate::answer::{Answer, Ask, Context, Offer, Refusal, Request};
use crate::games::coc::notation::{edition_of, losses};
use crate::games::coc::rules::{self, Against, Reading};
use crate::notation::{Scanner, tidy};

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
    /// From `1/1D6` or `SANc(1/1D6)`, and any comment after it.
    pub fn typed(text: &str) -> Option<Request> {
        let mut scanner = losses::scanner_for(text).ok()?;
        scanner.skip_spaces();
        let is_named = LEAD_INS.iter().any(|word| scanner.eat(word));
        scanner.skip_spaces();
        let loss = losses::read(&mut scanner).ok()?;
        if !(is_named || loss.is_no_division()) || !ends_word(&scanner) {
            return None;
        }
        Some(Request {
            name: tidy(scanner.rest()),
            ..Self { loss: loss.text }.into()
        })
    }
}

fn ends_word(scanner: &Scanner) -> bool {
    matches!(scanner.peek(), None | Some(' '))
}

impl Ask for SanityCheck {
    fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let who = context.character()?;
        let san = who
            .number(SAN.name())
            .ok_or_else(|| text!("coc-character-lacks-san"))?;
        let check = rules::Check {
            reading: Reading::usual(edition_of(who.dialect().played)),
            against: Against::Sanity {
                san: rules::SAN.check(san)?,
                loss: losses::read(&mut losses::scanner_for(&self.loss)?)?,
            },
        };
        let mut answer = roll(&check.into(), 1, context)?;
        let again = Offer::new(text!("button-roll-again"), self.clone());
        answer.offers.push(again);
        Ok(answer)
    }
}
