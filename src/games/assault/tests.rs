//! The odds of a reroll, against its roll.

use super::rules::{Check, Method};
use crate::answer::{Advise, Request, Subject};
use crate::games::CATALOG;
use crate::odds::testing::assert_close;
use crate::odds::{Rules, ScriptedDice};
use crate::render::{Language, Page};
use crate::tests::{answer, line};

fn odds(text: &str) -> Request {
    Request::odds(line(text), &CATALOG).unwrap()
}

fn chance(request: &Request) -> f64 {
    let figures = answer(request).unwrap().into_json().unwrap();
    figures["chance"].as_f64().unwrap()
}

#[test]
fn every_typed_reroll_has_one_chance_whether_asked_or_rolled() {
    for target in [0, 5, 45, 77, 99] {
        for roll in 0..100 {
            let text = format!("{roll}AE{target}");
            assert_close(chance(&odds(&text)), chance(&Request::roll(line(&text))));
        }
    }
}

#[test]
fn rerolling_a_fumble_or_a_pass_gets_its_chance_and_a_warning() {
    for (text, chance, asked, rolled) in [
        ("77AE45", "40.00%", "can't be rerolled", "can't be rerolled"),
        ("45AE45", "60.00%", "already passes", "had already passed"),
    ] {
        for (request, warning) in [(odds(text), asked), (Request::roll(line(text)), rolled)] {
            let said = Page::new(&answer(&request).unwrap(), Language::En.plain()).to_string();
            assert!(said.contains(chance) && said.contains(warning), "{said}");
        }
    }
}

#[test]
fn a_failed_roll_offers_what_could_save_it() {
    let check = Check {
        target: 45,
        method: Method::Plain,
    };
    let offered = |face| {
        let offers = check.after_roll(&check.roll(&mut ScriptedDice::new(&[face])));
        let offers = offers.into_iter();
        offers
            .map(|offer| (offer.action.subject, offer.advised))
            .collect::<Vec<_>>()
    };
    let reroll = |text| Subject::Roll(line(text).check);
    assert_eq!(offered(76), [(reroll("76AE45"), true)]);
    let swap = crate::tests::ask("assault odds target:45 roll:83").subject;
    assert_eq!(offered(83), [(swap, true), (reroll("83AE45"), false)]);
    assert_eq!([offered(45), offered(77)], [[], []]);
}
