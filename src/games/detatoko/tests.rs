//! The flag, in questions and in rolls.

use crate::answer::Language;
use crate::odds::testing::assert_close;
use crate::render::Page;
use crate::request::Request;
use crate::tests::{answer, ask};

fn flag_risk(request: &Request) -> f64 {
    let figures = answer(request).unwrap().into_json().unwrap();
    figures["flag_risk"].as_f64().unwrap()
}

fn words(command: &str) -> String {
    Page::first_screen(&answer(&ask(command)).unwrap(), Language::En.plain()).to_string()
}

fn rolled(check: &str, faces: &[i32]) -> Page {
    let answer = crate::games::testing::roll(check, faces);
    Page::new(&answer, Language::En.plain())
}

#[test]
fn the_command_compares_the_flag_with_the_dice_before_the_modifier() {
    let typed = |text| Request::odds(text, None);
    let command = ask("detatoko odds rank:1 flag:4 modifier:2");
    assert_close(flag_risk(&command), flag_risk(&typed("1JD4+2>=8")));
    // Two dice show 4 or less in six ways, and come to 4 or less with +2 in one.
    assert_close(flag_risk(&command), 6.0 / 36.0);
    assert_close(flag_risk(&typed("1DS4+2")), 1.0 / 36.0);
}

#[test]
fn a_reroll_is_the_what_if_only_when_it_leads_by_more_than_the_risk_it_adds() {
    for (flag, what_if) in [(0, "reroll"), (2, "reroll"), (4, "rank +1"), (7, "rank +1")] {
        let said = words(&format!("detatoko odds rank:2 target:8 flag:{flag}"));
        assert!(
            said.contains(&format!("If you can get it, {what_if}")),
            "{said}"
        );
    }
}

#[test]
fn a_modified_ds_names_the_risk_that_it_would_have_as_a_jd() {
    assert!(
        words("odds 1DS4+2").contains("As 1JD4+2 ≥ 8, only the dice count, and the risk is 16.67%")
    );
    assert!(!words("odds 1DS4").contains("JD"));
}

#[test]
fn a_roll_says_in_its_first_line_that_the_flag_has_bitten() {
    let flagged = rolled("1JD5+4>=8", &[2, 3, 6]);
    assert!(flagged.title.contains("9 Success, but the flag is hit ("));
    assert!(
        flagged
            .body
            .contains("lose 6 Will, and the result can't be changed")
    );
    assert!(rolled("1JD5+4>=8", &[3, 3]).title.contains("10 Success ("));
}
