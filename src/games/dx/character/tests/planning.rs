//! `dx choose` and `gm boss`, asked about characters.

use super::{YTSHEET, at, counters, playing};
use crate::answer::Language;
use crate::answer::Refusal;
use crate::answer::character::PartyMember;
use crate::character::LoadedCharacter;
use crate::games::testing::{Player, figures};
use crate::odds::Meter;
use crate::request::ReadContext;
use crate::tests::{ask, line};
use serde_json::{Value as Json, json};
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

fn about(party: &[PartyMember], command: &str) -> Result<Json, Refusal> {
    let around = ReadContext {
        party: party.to_vec(),
        ..ReadContext::default()
    };
    Ok(ask(command)
        .answer(&around, &Meter::for_question())?
        .answer
        .into_json()
        .unwrap())
}

fn member(who: LoadedCharacter) -> PartyMember {
    PartyMember::Character(Arc::new(who))
}

#[test]
fn without_effects_their_own_attacks_are_weighed_as_they_now_stand() {
    let weighed = Player::new(&at(FIGHTER, 130).character).figures("dx choose");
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
    let backtrack = figures("dx backtrack encroachment:136 lois:4");
    assert_eq!(weighed["frontier"][1]["lost"], backtrack["lost"]);
}

#[test]
fn the_chosen_combo_is_rolled_and_paid_for() {
    let mut player = Player::new(&at(FIGHTER, 40).character);
    let advice = player.ask("dx choose target:9");
    assert!(advice.english.starts_with("Use 小技"));
    let rolled = player
        .follow(&advice, "Roll it", &[1, 2, 3, 4, 5, 7])
        .english;
    assert!(
        rolled.starts_with("6DX8+2[攻5] ≥ 9 → 9 Success"),
        "{rolled}"
    );
    assert_eq!(counters(&player.who()), "ロイス 4, 侵蝕 42");
}

#[test]
fn effects_on_a_combo_cost_what_both_do() {
    let mut player = Player::new(&at(FIGHTER, 130).character);
    let command = "dx choose check:小技>=20 effects:+20 3% 援護 want:99";
    assert_eq!(
        player.figures(command)["advised"]["lost"],
        figures("dx backtrack encroachment:135 lois:4")["lost"]
    );
    player.follow(&player.ask(command), "Roll it", &[2; 10]);
    assert_eq!(counters(&player.who()), "ロイス 4, 侵蝕 135");
}

#[test]
fn later_rounds_have_the_dice_and_the_tier_that_the_cost_has_brought() {
    let party = [member(at(YTSHEET, 96))];
    let boss = about(&party, "gm boss hp:60 armor:3").unwrap();
    assert_eq!(boss["members"][0]["check"], "10DX8+4[攻9]");
    // 96%, and then 101%: two rounds of one are one round of the two.
    let both = figures("gm boss party:10DX8+4[攻9],12DX7+4[攻11+1D] hp:60 armor:3");
    let chances = [&boss["by_round"][1], &both["by_round"][0]].map(|it| it.as_f64().unwrap());
    crate::odds::testing::assert_close(chances[0], chances[1]);
}

#[test]
fn a_character_meets_the_bosss_attack_with_what_their_sheet_gives() {
    let party = [
        PartyMember::Check(line("5DX[攻3] 蓮")),
        member(at(YTSHEET, 60)),
    ];
    let boss = about(&party, "gm boss attack:8DX8[攻9]").unwrap();
    let typed = figures("gm boss party:1DX attack:8DX8[攻9] defences:HP27 3DX+1 A3");
    assert_eq!(boss["members"][0]["falls"], Json::Null);
    assert_eq!(boss["members"][1]["falls"], typed["members"][0]["falls"]);
}

#[test]
fn a_character_without_a_combo_fights_with_a_skill_or_is_named() {
    let skilled = [member(playing("3dx 〈白兵〉判定\n5dx+2 〈射撃〉判定"))];
    let boss = about(&skilled, "gm boss").unwrap();
    assert_eq!(boss["members"][0]["check"], "5DX10+2");
    let refusal = about(&[member(playing("3dx 〈知覚〉判定"))], "gm boss").unwrap_err();
    assert!(
        Language::En
            .plain()
            .refusal(&refusal)
            .contains("no Double Cross attack")
    );
}
