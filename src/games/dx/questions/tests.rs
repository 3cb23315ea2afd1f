//! What the answers advise.

use serde_json::{Value as Json, json};

use crate::answer::Answer;
use crate::answer::Language;
use crate::answer::question::Given;
use crate::games::testing::roll as rolled;
use crate::render::Page;
use crate::request::Next;
use crate::tests::{answer, ask};

fn answered(command: &str) -> Answer {
    answer(&ask(command)).expect(command)
}

/// The first screen, or the refusal.
fn said(command: &str) -> String {
    match answer(&ask(command)) {
        Ok(answer) => Page::first_screen(&answer, Language::En.plain()).to_string(),
        Err(refusal) => Language::En.plain().refusal(&refusal),
    }
}

#[track_caller]
fn assert_says(cases: &[(&str, &str)]) {
    for (command, words) in cases {
        let said = said(command);
        assert!(said.contains(words), "{command}: {said}");
    }
}

fn figures(command: &str) -> Json {
    answered(command).into_json().unwrap()
}

/// The check that the coloured button rolls.
fn advised_roll(command: &str) -> Option<String> {
    let offer = crate::tests::answered(&ask(command))
        .unwrap()
        .offers
        .into_iter()
        .find(|offer| offer.advised)?;
    match &offer.action {
        Next::Do(order) if let Given::Check(check) = &order.values[0] => Some(check.to_string()),
        _ => panic!("{command} advises no roll"),
    }
}

#[test]
fn a_roll_with_a_die_at_the_crit_is_a_plain_success() {
    let title = |check| Language::Ja.plain().say(&rolled(check, &[9, 2, 4]).title);
    assert_eq!(title("2DX8>=12"), "2DX8 ≥ 12 → 14 成功");
    assert_eq!(title("2DX8"), "2DX8 → 14");
}

#[test]
fn a_fumble_is_offered_fairy_hand_but_an_empty_pool_is_not() {
    let rolled = |check, faces: &[i32]| {
        crate::games::testing::Player::without_a_character().roll(check, faces)
    };
    assert_eq!(
        rolled("2DX8-3>=12", &[1, 1]).labels(),
        ["Can I save it?", "Use Fairy Hand"]
    );
    assert!(rolled("0DX8>=12", &[]).offers.is_empty());
    // Fairy Hand is spent, and a Titus can't make up 29.
    assert!(rolled("1DX8[妖精]>=40", &[3, 1]).offers.is_empty());
}

#[test]
fn the_hint_leads_with_what_can_still_be_had() {
    assert_says(&[
        (
            "dx odds dice:10 crit:8 target:30",
            "Take crit −1 from an effect: that makes it 48.39%. That is worth +15 dice, or a modifier of +7.",
        ),
        (
            "dx odds dice:10 crit:8 target:30",
            "»   30 23.94 48.39 26.00  42.16",
        ),
        (
            "dx odds dice:2 crit:8 target:30 extra_dice:3",
            "Take +3 dice",
        ),
        ("dx odds dice:10 crit:8", "30 23.94 48.39 26.00  42.16"),
        ("dx odds dice:3 target:9", "Crit −1 gains nothing"),
        (
            "dx odds dice:10 crit:7 target:25",
            "A crit under 7 takes a Titus",
        ),
        (
            "dx odds dice:10 crit:7 target:40",
            "With a Titus (crit −1): 47.55%. It costs 1 Lois",
        ),
        (
            "dx odds dice:10 crit:7 target:40 crit_floor:5",
            "Take crit −1",
        ),
        ("dx odds dice:2 target:60", "Out of reach"),
        (
            "dx odds dice:10 crit:7 target:25 crit_floor:7",
            "Only a Titus",
        ),
        ("dx odds dice:2 target:9 dominion:2", "always fumbles"),
        (
            "dx odds dice:5 encroachment:165 bonus_table:ea",
            "165% encroachment: +4 (Effect",
        ),
    ]);
    assert!(!said("dx odds dice:5 encroachment:100").contains("table"));
}

#[test]
fn a_defender_hears_only_of_the_defence() {
    let command = "dx attack check:14 dodge:6DX8+2 power:9 guard:4 hp:15";
    assert!(said(command).starts_with("Best defence: dodge"));
    assert!(!said(command).contains("rit"));
    assert_eq!(advised_roll(command).unwrap(), "6DX8+2>=14");
    assert_eq!(advised_roll("dx attack check:54 dodge:2DX guard:4"), None);
    assert_says(&[
        (
            "dx attack check:34 dodge:4DX8 power:30 guard:9 hp:20",
            "dodge, to stay up",
        ),
        ("dx attack check:10DX7+4>=20", "against target 20"),
        ("dx attack check:30 fairy:1", "has been rolled"),
        ("dx attack check:30 reduce:2D6", "3+2D"),
    ]);
}

#[test]
fn options_and_tags_give_the_same_attack() {
    let by_tags = figures("dx attack check:5DX8[攻9+1D][妖精][支配1][風鳴り2] hp:30");
    let by_options =
        figures("dx attack check:5DX8[攻4] power:5 power_dice:1 fairy:1 dominion:1 claw:2 hp:30");
    assert_eq!(by_tags["kill"], by_options["kill"]);
}

#[test]
fn tituses_are_priced_in_the_backtrack() {
    let lost = |command: &str| figures(command)["lost"].clone();
    let titus = "dx titus check:10DX7>=70 count:3 encroachment:130 lois:5";
    assert_eq!(lost(titus), lost("dx backtrack encroachment:130 lois:2"));
    assert_eq!(
        lost(&format!("{titus} tituses:2")),
        lost("dx backtrack encroachment:130 lois:4")
    );
    assert_eq!(
        advised_roll("dx titus check:10DX7>=12").unwrap(),
        "10DX7>=12"
    );
    assert_says(&[
        (
            "dx titus dice:10 crit:7 target:12",
            "the chance is 98.85% without it",
        ),
        (
            "dx titus dice:3 target:9",
            "only if you need it · chance 92.13%",
        ),
        (
            "dx titus dice:8 crit:7 modifier:4 target:30 encroachment:130 lois:5",
            "only if you need it · chance 84.28%",
        ),
        ("dx titus check:10DX7[攻9]", "average damage"),
        (
            "dx titus dice:4 count:3 encroachment:130 lois:2",
            "can't spend 3",
        ),
        ("dx titus dice:4 lois:2", "give encroachment with lois"),
        ("dx titus dice:4 check:4DX", "not both"),
        ("dx titus target:30", "Give the check"),
    ]);
}

#[test]
fn wealth_comes_before_fairy_hand_where_it_would_do() {
    let enough = figures("dx rescue total:7 target:11 wealth:4");
    assert_eq!(
        [&enough["best"], &enough["wealth_needed"]],
        [&json!("wealth"), &json!(4)]
    );
    assert_eq!(
        figures("dx rescue total:7 target:12 wealth:4")["options"]["wealth"],
        0.0
    );
    assert_eq!(
        figures("dx rescue total:0 target:2 wealth:9")["wealth_needed"],
        Json::Null
    );
    assert_says(&[
        (
            "dx rescue total:7 target:11 wealth:4",
            "Spend 4 wealth points",
        ),
        (
            "dx rescue total:7 target:16 wealth:4",
            "use Fairy Hand · chance 90.00%",
        ),
        ("dx rescue total:0 target:12", "Only Fairy Hand mends one"),
    ]);
}

#[test]
fn the_backtrack_gives_its_order_and_its_ceiling() {
    assert_says(&[
        (
            "dx backtrack encroachment:145 lois:4",
            "safe up to 142% encroachment",
        ),
        (
            "dx backtrack encroachment:145 lois:4 reduce:10",
            "safe up to 152% encroachment",
        ),
        (
            "dx backtrack encroachment:145 lois:4 e_lois:2",
            "Roll the 2 E-Lois dice first",
        ),
        (
            "dx backtrack encroachment:145 lois:4 d_lois:stable",
            "throw it again",
        ),
        (
            "dx backtrack encroachment:145",
            "Give your encroachment and your Lois",
        ),
        (
            "dx backtrack encroachment:120 lois:4",
            "Declare a double roll",
        ),
        (
            "dx backtrack encroachment:92 lois:4 e_lois:2",
            "Decline the E-Lois dice. They lower the average experience from 4.47 to 3.93",
        ),
    ]);
}

const EFFECTS: &str = "effects:C-3(7) 2% Focus, +3D+2 3% Flash, [攻6] 2% Beast, +1D 6% Haste";

#[test]
fn the_cheapest_set_that_reaches_the_wanted_chance_is_advised() {
    let choose = |rest: &str| format!("dx choose check:8DX+4>=30 {EFFECTS} {rest}");
    assert_eq!(advised_roll(&choose("want:3")), None);
    assert_eq!(
        advised_roll(&choose("want:3 encroachment:130")).unwrap(),
        "12DX10+4>=30"
    );
    assert_eq!(advised_roll(&choose("want:45")).unwrap(), "8DX7+4>=30");
    assert_eq!(advised_roll(&choose("want:55")).unwrap(), "11DX7+6>=30");
    assert_eq!(
        advised_roll(&choose("want:80 encroachment:139 lois:4")),
        None
    );
    assert_says(&[
        (&choose("want:3"), "Spend nothing"),
        (&choose("want:99"), "short of the 99%"),
        (
            &choose("want:80 encroachment:135 lois:4"),
            "goes from 0.08% to 0.46%",
        ),
        (
            &choose("want:80 encroachment:139 lois:4"),
            "within 1%, use Focus:",
        ),
        (
            &choose("want:80 encroachment:139 lois:4"),
            "At your own risk, use Focus + Flash",
        ),
        (&choose("armor:3"), "one or the other"),
        ("dx choose check:8DX", "Give a check and the effects"),
        (
            "dx choose check:8DX effects:+1D 2%, +1 2pt",
            "one kind at a time",
        ),
        (
            "dx choose check:2D6 effects:+1D 2%",
            "not a Double Cross check",
        ),
        (
            &format!("dx choose check:8DX effects:{}", "+1 1%,".repeat(13)),
            "1 to 12 effects",
        ),
    ]);
    let risk = figures(&choose("encroachment:135 lois:4"))["frontier"][1]["lost"].clone();
    assert_eq!(
        risk,
        figures("dx backtrack encroachment:137 lois:4")["lost"]
    );
}

#[test]
fn damage_is_bought_until_it_stops_paying() {
    let command = format!("dx choose check:8DX+4 {EFFECTS} dodge:12");
    assert_eq!(advised_roll(&command).unwrap(), "11DX7+6[攻6]>=13");
}

#[test]
fn experience_goes_where_each_point_gains_most() {
    let command =
        "dx choose check:8DX8+4>=30 effects:+1D 10pt Body, +1 2pt Melee, C-1(7) 5pt Focus";
    assert!(said(command).starts_with("Buy Focus next"));
    assert_eq!(advised_roll(command), None);
}

#[test]
fn a_boss_guards_against_the_attacks_that_it_cannot_dodge() {
    let boss = figures("gm boss party:2DX[攻9],12DX7+9[攻9] dodge:4DX+2 guard:5");
    let guards = [0, 1].map(|member| boss["members"][member]["boss_guards"].clone());
    assert_eq!(guards, [false, true]);
    let suggested = boss["suggested_hp"].as_i64().unwrap();
    let by_round_two = |hp| {
        let command = format!("gm boss party:2DX[攻9],12DX7+9[攻9] dodge:4DX+2 guard:5 hp:{hp}");
        figures(&command)["by_round"][1].as_f64().unwrap()
    };
    assert!(by_round_two(suggested) >= 0.7 && by_round_two(suggested + 1) < 0.7);
}

#[test]
fn a_members_fall_is_that_of_the_same_attack_asked_alone() {
    let boss = figures("gm boss party:4DX attack:9DX8+4[攻6] defences:HP25 4DX9+1 G3 A2");
    let alone = figures("dx attack check:9DX8+4[攻6] dodge:4DX9+1 guard:3 armor:2 hp:25");
    let falls = &boss["members"][0]["falls"];
    for (ours, theirs) in [
        (&falls["dodging"], &alone["kill"]),
        (&falls["guarding"], &alone["guard"]["kill"]),
    ] {
        crate::odds::testing::assert_close(ours.as_f64().unwrap(), theirs.as_f64().unwrap());
    }
    assert_says(&[
        (
            "gm boss party:4DX Aoi",
            "No attack power was given, as in [power 12], for: Aoi",
        ),
        ("gm boss party:1DX11 dodge:10", "Lower its dodge"),
        ("gm boss party:4DX attack:5DX", "Give defences"),
        (
            "gm boss party:4DX,4DX,4DX attack:5DX defences:HP9,HP9",
            "2 defences for 3 members",
        ),
        ("gm boss party:4DX defences:HP9", "Give that too"),
    ]);
}

#[test]
fn past_the_budget_the_refusal_says_what_to_shrink() {
    let party = ["200DX2+9999[攻9999]"; 12].join(",");
    assert_says(&[(&format!("gm boss party:{party}"), "fewer members")]);
    let effects = "effects:[風鳴り30] 1%, [攻100D] 1%";
    assert_says(&[(
        &format!("dx choose check:200DX2 {effects} armor:9999"),
        "fewer effects",
    )]);
}

#[test]
fn a_comparison_leads_with_the_average_and_is_fair_to_both() {
    let page = said("compare checks:12DX7+4, 16DX7");
    assert!(
        page.starts_with("A (12DX7+4) has the highest average: 36.80"),
        "{page}"
    );
    let rows_led_by = |letter| {
        page.lines()
            .filter(|row| row.ends_with(letter) && row.contains('.'))
            .count()
    };
    assert!(
        rows_led_by(" A") >= 2 && rows_led_by(" B") >= 2 && !page.contains("999"),
        "{page}"
    );
}

#[test]
fn attacks_are_compared_by_their_damage() {
    let compared = figures("compare checks:12DX7+4[攻8], 9DX8+2[攻20]>=15");
    let alone = figures("dx attack check:9DX8+2[攻20]>=15");
    assert_eq!(compared["checks"][1]["mean_damage"], alone["mean_damage"]);
    assert_says(&[
        (
            "compare checks:12DX7+4[攻8], 9DX8+2[攻20]",
            "B (9DX8+2[攻20]) has the highest average damage",
        ),
        (
            "compare checks:12DX7+4[攻8], 9DX8+2",
            "only when every check has attack power",
        ),
    ]);
}
