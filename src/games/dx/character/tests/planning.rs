//! `dx choose` and `gm boss`, asked about characters.

use super::{Table, YTSHEET, at, counters, playing};
use crate::answer::character::{self, Seat};
use crate::answer::{Refusal, Request};
use crate::character::Playing;
use crate::games::CATALOG;
use crate::odds::Meter;
use crate::render::Language;
use crate::tests::{answer, ask, form, line, reader};
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;
use std::sync::Arc;

const FIGHTER: &str = "\
//ロイス=4
(4+0)dx+2 〈白兵〉判定
### ■コンボ: 小技
:侵蝕+2
6dx8+2[攻5]
### ■コンボ: 無駄
:侵蝕+6
6dx8+2[攻4]
### ■コンボ: 大技
:侵蝕+1D10
9dx7+2[攻20]
### ■コンボ: 見切り
:侵蝕+1
20dx7+9
";

fn asked(command: &str, own: Option<&Playing>, party: &[Seat]) -> Result<Request, Refusal> {
    let meter = Meter::for_question();
    let mut form = form(command);
    let seating = character::Seating {
        own,
        party,
        remembered: &BTreeMap::new(),
    };
    seating.complete(&mut form, &CATALOG, &meter)?;
    let filled = match own {
        Some(who) => who.reading(&meter, |reader| form.fill(reader)),
        None => form.fill(reader(&Default::default())),
    }?;
    let lent = filled.lent;
    Ok(Request::from(filled).cast_as(own, lent, &CATALOG))
}

fn figures(request: &Request) -> Json {
    answer(request).unwrap().into_json().unwrap()
}

fn seat(who: Playing) -> Seat {
    Seat::Character(Arc::new(who))
}

#[test]
fn without_effects_their_own_attacks_are_weighed_as_they_now_stand() {
    let who = at(FIGHTER, 130);
    let weighed = figures(&asked("dx choose", Some(&who), &[]).unwrap());
    let rows = weighed["frontier"].as_array().unwrap().iter();
    let rows: Vec<_> = rows
        .map(|row| json!([row["cost"], row["effects"][0], row["check"]]))
        .collect();
    assert_eq!(
        rows,
        [
            json!([2, "小技", "10DX8+2[攻5]"]),
            json!([6, "大技", "13DX7+2[攻20]"])
        ]
    );
    let backtrack = figures(&ask("dx backtrack encroachment:136 lois:4"));
    assert_eq!(weighed["frontier"][1]["lost"], backtrack["lost"]);
}

#[test]
fn the_chosen_combo_is_rolled_and_paid_for() {
    let mut seating = Table::new(at(FIGHTER, 40));
    let request = asked("dx choose target:9", Some(&seating.who), &[]).unwrap();
    assert!(seating.carry_out(&request, &[]).starts_with("Use 小技"));
    let rolled = seating.follow("Roll it", &[1, 2, 3, 4, 5, 7]);
    assert!(
        rolled.starts_with("6DX8+2[攻5] ≥ 9 → 9 Success"),
        "{rolled}"
    );
    assert_eq!(counters(&seating.who), "ロイス 4, 侵蝕 42");
}

#[test]
fn effects_on_a_combo_cost_what_both_do() {
    let mut seating = Table::new(at(FIGHTER, 130));
    let command = "dx choose check:小技>=20 effects:+20 3% 援護 want:99";
    let request = asked(command, Some(&seating.who), &[]).unwrap();
    let lost = figures(&ask("dx backtrack encroachment:135 lois:4"))["lost"].clone();
    seating.carry_out(&request, &[]);
    seating.follow("Roll it", &[2; 10]);
    assert_eq!(counters(&seating.who), "ロイス 4, 侵蝕 135");

    let mut seating = Table::new(at(FIGHTER, 130));
    seating.carry_out(&request, &[]);
    assert_eq!(
        seating.answer.unwrap().into_json().unwrap()["advised"]["lost"],
        lost
    );
}

#[test]
fn later_rounds_have_the_dice_and_the_tier_that_the_cost_has_brought() {
    let party = [seat(at(YTSHEET, 96))];
    let boss = figures(&asked("gm boss hp:60 armor:3", None, &party).unwrap());
    assert_eq!(boss["members"][0]["check"], "10DX8+4[攻9]");
    // 96%, and then 101%: two rounds of one are one round of the two.
    let both = figures(&ask(
        "gm boss party:10DX8+4[攻9],12DX7+4[攻11+1D] hp:60 armor:3",
    ));
    let chances = [&boss["by_round"][1], &both["by_round"][0]].map(|it| it.as_f64().unwrap());
    crate::odds::testing::assert_close(chances[0], chances[1]);
}

#[test]
fn a_character_meets_the_bosss_attack_with_what_their_sheet_gives() {
    let party = [Seat::Check(line("5DX[攻3] 蓮")), seat(at(YTSHEET, 60))];
    let boss = figures(&asked("gm boss attack:8DX8[攻9]", None, &party).unwrap());
    let typed = figures(&ask(
        "gm boss party:1DX attack:8DX8[攻9] defences:HP27 3DX+1 A3",
    ));
    assert_eq!(boss["members"][0]["falls"], Json::Null);
    assert_eq!(boss["members"][1]["falls"], typed["members"][0]["falls"]);
}

#[test]
fn a_character_without_a_combo_fights_with_a_skill_or_is_named() {
    let skilled = [seat(playing("3dx 〈白兵〉判定\n5dx+2 〈射撃〉判定"))];
    let boss = figures(&asked("gm boss", None, &skilled).unwrap());
    assert_eq!(boss["members"][0]["check"], "5DX10+2");
    let refusal = asked("gm boss", None, &[seat(playing("3dx 〈知覚〉判定"))]).unwrap_err();
    assert!(
        Language::En
            .plain()
            .refusal(&refusal)
            .contains("no Double Cross attack")
    );
}
