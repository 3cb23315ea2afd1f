use serde_json::Value as Json;

use super::options::Boss;
use crate::answer::Language;
use crate::answer::Question;
use crate::answer::question::Given;
use crate::odds::Meter;
use crate::render::Page;
use crate::request::{ReadContext, Request};

fn ask(options: &[(&str, &str)]) -> Result<crate::answer::Answer, String> {
    let mut question = Question::new(Boss::KIND.signature);
    for &(name, text) in options {
        let option = question
            .signature
            .options
            .iter()
            .find(|option| option.name == name)
            .unwrap();
        question.set(
            name,
            text.parse()
                .map_or_else(|_| option.typed(text), Given::Number),
        );
    }
    let answered =
        Request::typed(question, None).answer(&ReadContext::default(), &Meter::for_question());
    answered
        .map(|answered| answered.answer)
        .map_err(|refusal| Language::En.plain().refusal(&refusal))
}

fn figures(options: &[(&str, &str)]) -> Json {
    ask(options).unwrap().into_json().unwrap()
}

#[track_caller]
fn assert_near(actual: &Json, expected: &Json, within: f64) {
    match expected {
        Json::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(at, item)| assert_near(&actual[at], item, within)),
        Json::Object(fields) => fields
            .iter()
            .for_each(|(key, field)| assert_near(&actual[key], field, within)),
        _ => assert!(
            (actual.as_f64().unwrap() - expected.as_f64().unwrap()).abs() <= within,
            "{actual} is not {expected}"
        ),
    }
}

const PARTY: &str = "Aoi hp:30 init:12 encroachment:92 lois:6 body:4 cost:6 armor:3 guard:4 dodge:4DX+1 attack:10DX7+4[power 12]
    Ren hp:24 init:7 encroachment:104 lois:5 body:2 cost:9 dodge:2DX attack:8DX8+4[power 9][area] attack:12DX7[power 20][uses 1]";
const BOSS: &str = "Boss init:10 armor:5 dodge:3DX+1 turns:2 attack:12DX7+4[power 15][area][uses 2] attack:14DX7+4[power 20]";

#[test]
fn a_boss_that_can_hurt_nobody_agrees_with_the_exact_answer() {
    let exact = figures(&[
        ("party", PARTY),
        ("enemies", "Boss hp:170 armor:5 guard:6 dodge:5DX+1"),
    ]);
    let played = figures(&[
        ("party", PARTY),
        (
            "enemies",
            "Boss hp:170 armor:5 guard:6 dodge:5DX+1 attack:0DX",
        ),
    ]);
    let margin = played["margin"].as_f64().unwrap();
    assert!(exact["margin"] == 0.0 && margin > 0.003 && margin <= 0.005);
    assert_near(&played["by_round"], &exact["by_round"], margin);
    assert_near(&played["win"], &exact["win"], margin);
    assert_near(&played["suggested_hp"], &exact["suggested_hp"], 1.0);
}

#[test]
fn the_suggested_hp_is_the_most_that_falls_in_time_and_the_figures_never_change() {
    let found = figures(&[("party", PARTY), ("enemies", BOSS)]);
    assert_eq!(found, figures(&[("party", PARTY), ("enemies", BOSS)]));
    let hp = found["suggested_hp"].as_i64().unwrap();
    let in_time = |hp: i64| {
        figures(&[("party", PARTY), ("enemies", BOSS), ("hp", &hp.to_string())])["by_round"][1]
            .as_f64()
            .unwrap()
    };
    assert!(in_time(hp) >= 0.7 && in_time(hp + 1) < 0.7 && found["by_round"][1] == in_time(hp));
}

#[test]
fn a_supporters_buff_is_worth_what_it_adds() {
    let fighter = "Aoi hp:30 init:5 lois:6 body:4";
    let enemy = ("enemies", "Boss hp:90 attack:0DX");
    let supported = figures(&[
        (
            "party",
            &format!(
                "{fighter} attack:6DX8[power 5]; Rin hp:20 init:9 encroachment:99 lois:0 cost:3 buff:+6DC-1[攻5]"
            ),
        ),
        enemy,
    ]);
    let exact = figures(&[("party", "12DX7[攻10]"), ("hp", "90")]);
    assert_near(&supported["by_round"], &exact["by_round"], 0.006);
    assert_eq!(
        supported["members"][1]["lost"], 1.0,
        "the buff's cost takes Rin past 99%"
    );
}

#[test]
fn it_reads_as_an_estimate_and_says_when_no_hp_will_do() {
    let words = |enemies: &str| {
        Page::new(
            &ask(&[("party", PARTY), ("enemies", enemies)]).unwrap(),
            Language::En.plain(),
        )
        .to_string()
    };
    let easy = words("Boss hp:1 attack:1DX");
    assert!(
        easy.contains("over 99%") && !easy.contains("100%") && !easy.contains(" 0%"),
        "{easy}"
    );
    let hopeless = words(&format!(
        "{BOSS}; Guard×9 hp:300 init:99 attack:20DX7[power 40]"
    ));
    assert!(
        hopeless.starts_with("Even 1 HP") && hopeless.contains("Weaken"),
        "{hopeless}"
    );
}

#[test]
fn five_characters_and_four_enemies_keep_their_margin_through_a_long_fight() {
    let party = "P×5 hp:400 encroachment:60 lois:7 cost:5 guard:2 dodge:4DX attack:8DX8[power 9]";
    let long = figures(&[
        ("party", party),
        ("rounds", "7"),
        (
            "enemies",
            "Boss turns:2 attack:9DX8[area]; E×3 hp:90 attack:5DX",
        ),
    ]);
    assert!(
        long["margin"].as_f64().unwrap() <= 0.005 && long["members"][0]["lost"].is_f64(),
        "{long}"
    );
}

#[test]
fn a_large_fight_is_played_fewer_times_and_a_larger_one_is_refused() {
    let party = "P×12 hp:900 lois:7 cost:3 dodge:4DX attack:5DX[power 1]";
    let large = figures(&[
        ("party", party),
        ("rounds", "4"),
        (
            "enemies",
            "Boss attack:9DX[area]; E×8 hp:9 turns:2 attack:5DX[area]",
        ),
    ]);
    assert!(
        (0.005..=0.02).contains(&large["margin"].as_f64().unwrap()),
        "{} {}",
        large["margin"],
        large["by_round"]
    );
    let refusal = ask(&[
        ("party", party),
        ("enemies", "E×20 hp:900 turns:20 attack:1DX[area]"),
    ])
    .err()
    .unwrap();
    assert!(refusal.contains("fewer"), "{refusal}");
    assert!(
        ask(&[("party", PARTY), ("enemies", "Boss hp:9; Agent attack:1DX")])
            .err()
            .unwrap()
            .contains("Agent")
    );
}
