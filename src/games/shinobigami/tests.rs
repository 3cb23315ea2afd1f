use serde_json::json;

use super::rules::Check;
use crate::games::CATALOG;
use crate::games::testing::{Player, assert_adjusts, assert_figures, assert_reads, cause, words};
use crate::notation::{NotationVersion, Origin, Preset};
use crate::odds::testing::{assert_close, assert_matches_enumeration, enumerate};
use crate::tests::reader;

#[test]
fn the_odds_equal_every_throw_scored() {
    for dice in 2..=4 {
        for (special, fumble) in [(12, 2), (10, 6), (5, 8), (13, 0), (2, 12)] {
            for target in [-1, 5, 9, 20] {
                let check = Check {
                    dice,
                    modifier: -2,
                    special,
                    fumble,
                    target: Some(target),
                };
                assert_matches_enumeration(&check);
                let throws = enumerate(&check, 4);
                let specials = throws.iter().filter(|throw| throw.0.critical);
                let fumbles = throws.iter().filter(|throw| throw.0.fumble);
                let odds = check
                    .odds_of_score(&crate::odds::Meter::for_question())
                    .unwrap();
                assert_close(odds.critical.hit(), specials.map(|throw| throw.1).sum());
                assert_close(odds.fumble.hit(), fumbles.map(|throw| throw.1).sum());
            }
        }
    }
}

#[test]
fn the_reference_figures_hold() {
    assert_figures(
        "shinobigami odds target:8 dice:3 modifier:-2 special:10 fumble:6",
        json!({"chance": 0.3564814815, "special": 0.3564814815, "fumble": 0.1944444444}),
    );
    assert_figures(
        "shinobigami odds target:5 dice:3 modifier:0 special:10 fumble:6",
        json!({"chance": 0.8055555556, "special": 0.3564814815, "fumble": 0.1944444444}),
    );
    assert_figures("odds 20SG", json!({"fumble": 6_f64.powi(-20)}));
}

#[test]
fn a_plot_is_the_fumble_value_and_only_a_reroll_saves_a_fumble() {
    let plots = [(30, 1), (30, 1), (30, 3), (30, 6), (26, 10), (21, 15)].map(|(pass, fumble)| {
        json!({"chance": f64::from(pass) / 36.0, "fumble": f64::from(fumble) / 36.0})
    });
    assert_figures("shinobigami odds", json!({ "plots": plots }));
    assert_figures(
        "shinobigami odds target:8",
        json!({"best": "plus_three", "options": {"plus_three": 30.0 / 36.0, "reroll": 855.0 / 1296.0}}),
    );
    assert_figures(
        "shinobigami odds target:7 fumble:6",
        json!({"best": "reroll", "options": {"plus_three": 21.0 / 36.0}}),
    );
}

#[test]
fn every_form_reads_as_its_clean_one() {
    assert_reads(
        None,
        &[
            ("ｓｇ≧５", "SG>=5"),
            ("2SG@12#2", "SG"),
            ("3sg#3@11+1>=7 刀術", "3SG+1@11#3>=7 刀術"),
            ("SG #4 >= 5", "SG#4>=5"),
            ("SG # 4", "SG # 4"),
            ("x2 SSG", "x2 SSG"),
            ("2D6+1>=5", "2D6+1>=5"),
        ],
    );
    for (typed, expected) in [
        ("1SG", "dice"),
        ("SG<5", "only-at-least"),
        ("SG>=5#3", "shinobigami-fumble-misplaced"),
        ("SG#3#4", "shinobigami-fumble-misplaced"),
        ("3RCT", "book-table"),
        ("ST", "book-table"),
    ] {
        assert_eq!(cause(typed), expected, "{typed}");
    }
    assert_adjusts(
        "SG+1>=5",
        &[("+2@11>=7", "SG+3@11>=7"), (" #4", "SG+1#4>=5")],
    );
}

#[test]
fn two_plain_dice_have_the_special_and_the_fumble_where_it_is_played() {
    assert_reads(
        Some("shinobigami"),
        &[
            ("2D6>=5", "SG>=5"),
            ("1+2d+2-1>=7 刀術", "SG+2>=7 刀術"),
            ("2D6+1>=?", "SG+1"),
            ("2D6", "2D6"),
            ("2D6<=5", "2D6<=5"),
            ("3D6>=5", "3D6>=5"),
            ("D66", "D66A"),
        ],
    );
}

#[test]
fn a_preset_from_elsewhere_stays_ordinary_dice() {
    let saved = Preset::new("a", "2D6>=5", CATALOG.dialect(None));
    let released = Preset {
        origin: Origin {
            game: None,
            version: NotationVersion::FIRST,
        },
        ..saved.clone()
    };
    for preset in [saved, released] {
        let presets = crate::internals::saved(vec![preset], Vec::new());
        let here = reader(Some(&presets)).in_dialect(CATALOG.dialect(Some("shinobigami")));
        let line = here.read("a").unwrap();
        assert_eq!(line.check.to_string(), "2D6>=5");
    }
}

#[test]
fn a_gm_is_given_a_target_and_its_distance() {
    let command = "gm difficulty party:SG Aoi, SG+1 Ren";
    assert_figures(
        command,
        json!({"suggested": {"each": 6, "any": 8, "all": 5}}),
    );
    assert!(words(command).starts_with("おすすめは8（距離3）"));
}

#[test]
fn a_sheet_imports_and_rolls() {
    let mut player = Player::of_ccfolia(json!({
        "status": [{"label": "プロット", "value": 2}],
        "commands": "SG>=5 《刀術》\nSG@12#{プロット}>=6 【接近戦攻撃】\n2D6>=7 《怪力》",
    }));
    assert_eq!(player.game(), "shinobigami");
    player.roll(":プロット=4", &[]);
    assert_eq!(player.checks(), ["SG>=5", "SG#4>=6", "SG>=7"]);
    assert!(
        player
            .roll("接近戦攻撃+3", &[1, 3])
            .words
            .contains("7 ファンブル")
    );
}
