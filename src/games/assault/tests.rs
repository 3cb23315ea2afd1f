//! The odds of a reroll, against its roll.

use super::Retry;
use super::rules::{Check, Method};
use crate::answer::Language;
use crate::answer::question::Given;
use crate::answer::{Advise, Answer, Offered};
use crate::odds::testing::assert_close;
use crate::odds::{Rules, ScriptedDice};
use crate::render::Page;
use crate::request::Request;
use crate::tests::{answer, line};

fn odds(text: &str) -> Answer {
    answer(&Request::odds(text, None)).unwrap()
}

fn chance(answer: Answer) -> f64 {
    answer.into_json().unwrap()["chance"].as_f64().unwrap()
}

#[test]
fn every_typed_reroll_has_one_chance_whether_asked_or_rolled() {
    for target in [0, 5, 45, 77, 99] {
        for roll in 0..100 {
            let text = format!("{roll}AE{target}");
            assert_close(
                chance(odds(&text)),
                chance(crate::games::testing::roll(&text, &[5])),
            );
        }
    }
}

#[test]
fn rerolling_a_fumble_or_a_pass_gets_its_chance_and_a_warning() {
    for (text, chance, asked, rolled) in [
        ("77AE45", "40.00%", "can't be rerolled", "can't be rerolled"),
        ("45AE45", "60.00%", "already passes", "had already passed"),
    ] {
        for (answer, warning) in [
            (odds(text), asked),
            (crate::games::testing::roll(text, &[5]), rolled),
        ] {
            let said = Page::new(&answer, Language::En.plain()).to_string();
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
        let offers = check
            .report(&check.roll(&mut ScriptedDice::new(&[face])))
            .offers();
        let offers = offers.into_iter();
        offers
            .map(|offer| (offer.action, offer.advised))
            .collect::<Vec<_>>()
    };
    let reroll = |text| {
        Offered::from(Retry {
            check: line(text).check,
        })
    };
    assert_eq!(offered(76), [(reroll("76AE45"), true)]);
    let [(Offered::Ask(swap), true), second] = &offered(83)[..] else {
        panic!("no swap is advised")
    };
    assert_eq!(
        (swap.get("roll"), second),
        (Some(&Given::Number(83)), &(reroll("83AE45"), false))
    );
    assert_eq!([offered(45), offered(77)], [[], []]);
}
