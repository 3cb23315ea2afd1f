//! A loss such as `1/1D6`, rolled against the SAN that the character has by then.

use crate::character::LoadedCharacter;
use crate::games::coc::counters::SAN;
use crate::games::coc::notation::{SEVENTH, losses};
use crate::games::coc::rules::sanity::Loss;
use crate::games::coc::rules::{self, Against, Edition, Reading};
use crate::notation::{
    Cause, Check, Dialect, Line, NamedChecks, NotationVersion, Parsed, Scanner, fold, tidy,
};

/// The loss in `1/1D6` or `SANc(1/1D6)`, with the scanner after it. `is_name` knows a sheet's own names for the check.
fn loss_in(
    text: &str,
    here: Dialect,
    is_name: impl Fn(&str) -> bool,
) -> Option<(Loss, Scanner<'_>)> {
    let dialect = here.playing(&SEVENTH).of_version(NotationVersion::LATEST);
    let mut scanner = losses::scanner_for(text, dialect).ok()?;
    scanner.skip_spaces();
    let name = text
        .split(|c| fold(c).is_ascii_digit() || fold(c) == '(')
        .next()
        .unwrap_or_default();
    let is_named = super::names::is_sanity(name) || is_name(name);
    if is_named {
        scanner.seek(name.len());
    }
    scanner.skip_spaces();
    let loss = losses::read(&mut scanner).ok()?;
    let ends_word = matches!(scanner.peek(), None | Some(' '));
    (ends_word && (is_named || loss.is_no_division())).then_some((loss, scanner))
}

/// Whether it gives a loss, and no SAN to roll against.
pub fn is_only_a_loss(text: &str, here: Dialect) -> bool {
    loss_in(text, here, |_| false).is_some()
}

/// From a loss, with any comment after it.
pub fn read(text: &str, edition: Edition, who: &LoadedCharacter) -> Option<Parsed<Line>> {
    let is_sanity_entry =
        |position: usize| super::names::is_rolled_against(&SAN, &who.entries()[position]);
    let (loss, scanner) = loss_in(text, who.dialect(), |name| {
        who.names().called(name).is_some_and(is_sanity_entry)
    })?;
    let san = who.number(SAN.name()).ok_or(Cause::Named("coc-lacks-san"));
    let san = san.and_then(|san| Ok(rules::SAN.check(san)?));
    Some(scanner.blame(0, san).map(|san| {
        let check = rules::Check {
            reading: Reading::usual(edition),
            against: Against::Sanity { san, loss },
        };
        Line {
            comment: tidy(scanner.rest()),
            ..Check::from(check).into()
        }
    }))
}
