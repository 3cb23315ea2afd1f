use serde_json::json;

use super::rules::{Check, Degree};
use crate::games::testing::{
    Player, assert_adjusts, assert_figures, assert_reads, cause, figures, roll_words, rolled, words,
};
use crate::odds::testing::{assert_close, assert_matches_enumeration, enumerate};

#[test]
fn the_odds_equal_every_throw_scored() {
    for dice in 0..=3 {
        for target in [0, 1, 5, 9, 10, 11] {
            for need in [1, 2, 6] {
                assert_matches_enumeration(&Check { dice, target, need });
            }
        }
    }
}

#[test]
fn each_result_has_the_chance_of_the_throws_that_get_it() {
    let check = Check {
        dice: 5,
        target: 6,
        need: 1,
    };
    let throws = enumerate(&check, 5);
    let levels = &figures("emoklore odds dice:5 target:6")["levels"];
    for degree in Degree::ALL {
        let count = throws
            .iter()
            .filter(|throw| Degree::of(throw.0.total) == degree)
            .count();
        assert_close(levels[degree.key()].as_f64().unwrap(), count as f64 / 1e5);
    }
}

#[test]
fn the_reference_figures_hold() {
    assert_figures(
        "emoklore odds dice:1 target:9 need:3",
        json!({"chance": 0.0, "fumble": 0.1}),
    );
    assert_figures(
        "emoklore odds dice:4 target:5 need:1",
        json!({"chance": 0.8251, "fumble": 0.0581}),
    );
}

#[test]
fn a_level_is_a_die_and_a_point_of_target() {
    let chance = |text: &str| figures(&format!("odds {text}"))["chance"].clone();
    let options = json!({"skill_level": chance("3DA4"), "add_dice": chance("2DA4+1"),
        "add_target": chance("2DA5")});
    assert_figures("odds 2DA4", json!({ "options": options }));
}

#[test]
fn a_roll_is_named_by_its_successes() {
    for (faces, total, level) in [
        ([10, 7, 8, 9, 6], -1, "fumble"),
        ([10, 5, 8, 9, 6], 0, "failure"),
        ([1, 10, 8, 9, 6], 1, "single"),
        ([1, 7, 8, 9, 6], 2, "double"),
        ([1, 1, 1, 1, 2], 9, "miracle"),
        ([1, 1, 1, 1, 1], 10, "catastrophe"),
    ] {
        let roll = rolled("5DM<=5", &faces);
        assert_eq!(
            [&roll["total"], &roll["level"]],
            [&json!(total), &json!(level)]
        );
    }
    assert_eq!(rolled("2DM<=5>=2", &[3, 8])["success"], false);
    assert!(
        roll_words("DM<=5", &[1]).starts_with("1DM ≤ 5 → 成功数2：ダブル（成功率50.00%）\n[1]")
    );
}

#[test]
fn every_form_reads_as_its_clean_one() {
    assert_reads(
        None,
        &[
            ("２ｄｍ≦７ 〈検索〉", "2DM<=7 〈検索〉"),
            ("DM<=8", "1DM<=8"),
            ("2+2DM<=5", "4DM<=5"),
            ("(1+1)*2DM<=7/2", "4DM<=3"),
            ("2DM<=5E2", "4DM<=5"),
            ("3DM<=5e-4", "0DM<=5"),
            ("2DA5+1", "3DM<=7"),
            ("sbda5", "S1DM<=5"),
            ("DA5+2", "3DM<=5"),
            ("2DM<=5 ≥ 2", "2DM<=5>=2"),
            ("2DMAX", "2D6KH1"),
        ],
    );
    for (typed, expected) in [
        ("2DM", "emoklore-target-missing"),
        ("2DM>=5", "only-at-most"),
        ("101DM<=5", "dice"),
        ("2DM<=5>=0", "emoklore-need"),
        ("2BDA5", "count-not-allowed"),
        ("1D6+2DM<=5", "game-in-sum"),
    ] {
        assert_eq!(cause(typed), expected, "{typed}");
    }
    assert_adjusts(
        "2DM<=6",
        &[
            ("+1D", "3DM<=6"),
            ("-1+2D", "4DM<=5"),
            ("<=8", "2DM<=8"),
            (">=2", "2DM<=6>=2"),
        ],
    );
}

#[test]
fn a_dealer_is_given_the_successes_to_ask_for() {
    let command = "gm difficulty party:3DM<=8 Aoi, 2DM<=7 Ren want:50";
    assert_figures(command, json!({"suggested": {"each": 2, "all": 1}}));
    assert!(words(command).contains("一番苦手なPCならダブル"));
}

#[test]
fn a_sheet_imports_and_its_resonance_follows_the_counters() {
    let mut player = Player::of_ccfolia(json!({
        "status": [{"label": "HP", "value": 13, "max": 13}, {"label": "共鳴", "value": 1, "max": 9}],
        "commands": "{共鳴}DM<={強度} 〈∞共鳴〉\n({共鳴}+1)DM<={強度} 〈∞共鳴〉ルーツ属性一致\n2DM<=7 〈検索〉\n1DM<=4 〈＊調査〉",
    }));
    assert_eq!(player.game(), "emoklore");
    assert!(player.roll("検索", &[1, 7]).words.contains("トリプル"));
    player.roll(":共鳴+2", &[]);
    player.roll(":強度=6", &[]);
    assert_eq!(player.checks(), ["3DM<=6", "4DM<=6", "2DM<=7", "1DM<=4"]);
}
