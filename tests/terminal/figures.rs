//! The figures, against those of the release and those computed apart from this program.

use crate::{assert_holds, assert_holds_within, figures, printed, run_in};
use serde_json::json;
use tempfile::TempDir;

/// The fixture may gain keys and lines. A value changes only to correct a wrong result.
#[test]
fn released_json_keeps_every_key_and_value() {
    let folder = TempDir::new().unwrap();
    std::fs::write(
        folder.path().join("palette.txt"),
        include_str!("../fixtures/palette.txt"),
    )
    .unwrap();
    for row in include_str!("../fixtures/released/figures.tsv").lines() {
        let (line, released) = row.split_once('\t').unwrap();
        let output = run_in(&folder, &format!("{line} --json"));
        let now = serde_json::from_slice(&output.stdout).expect(line);
        assert_holds(&now, &serde_json::from_str(released).unwrap(), line);
    }
}

/// These were computed apart from this program, to 10 digits, and the smallest chances as 1 less
/// their opposite.
#[test]
fn double_cross_advice_agrees_with_independent_figures() {
    let error = |expected: f64| 5e-10 * expected.abs() + 1e-15;
    for row in include_str!("../fixtures/dx-figures.tsv").lines() {
        let (line, expected) = row.split_once('\t').unwrap();
        let expected = serde_json::from_str(expected).unwrap();
        assert_holds_within(error, &figures(line), &expected, line);
    }
}

/// These figures were computed apart from this program, to 13 significant digits.
#[test]
fn answers_match_independent_figures() {
    for (line, expected) in [
        (
            "dx odds --dice 10 --crit 8 --target 30 --modifier 0",
            json!({"chance": 0.2394488931989, "mean": 24.00352741701, "median": 23, "options": {"add_dice": 0.2599837730825, "reroll": 0.4215620139436, "lower_crit": 0.4838707317677}, "dice_worth_crit": 15}),
        ),
        (
            "dx odds --dice 10 --crit 2 --target 300 --modifier 0",
            json!({"chance": 0.3515425664375, "mean": 273.9948670221, "median": 251, "options": {"add_dice": 0.3790314281384, "reroll": 0.5795029568575, "lower_crit": null}}),
        ),
        (
            "utakaze odds --dice 2 --target 2 --rerolls 0",
            json!({"normal": 0.1666666666667, "call": 0.3055555555556, "best": "call"}),
        ),
        (
            "detatoko odds --rank 0 --target 8 --modifier 0 --flag 0 --rerolls 0",
            json!({"chance": 0.1944444444444, "flag_risk": 0.0, "mean": 5.541666666667, "sd": 2.214875006924}),
        ),
        (
            "dx titus --dice 10 --crit 7 --target 21",
            json!({"options": {"add_dice": 0.9694095601761, "lower_crit": 0.9436864852905, "add_d10": 0.9052577889939}}),
        ),
        (
            "dx rescue --total 17 --crit 8 --target 30 --modifier 4",
            json!({"options": {"add_d10": 0.0, "fairy_hand": 0.5}}),
        ),
        (
            "dx attack 10DX7+4 --dodge 4DX+1 --power 12 --armor 5 --hp 30",
            json!({"hit": 0.9695758835765, "mean_damage": 28.05698440675, "kill": 0.4089724781352}),
        ),
        (
            "dx backtrack --encroachment 132 --lois 4",
            json!({"single": 0.033, "double": 0.92026, "double_extra": 0.999781966846}),
        ),
        (
            "utakaze versus --dice 5 --against 4",
            json!({"normal": {"win": 0.5191936728395, "draw": 0.3133752000457}, "call": {"win": 0.3071332971346, "draw": 0.3356421944063}}),
        ),
        (
            "assault odds --target 45",
            json!({"chance": 0.46, "options": {"swap": 0.67, "reroll": 0.693}}),
        ),
    ] {
        assert_holds(&figures(line), &expected, line);
    }
}

/// Cells of a table that an Utakaze player published.
#[test]
fn utakaze_matches_the_published_table() {
    for (dice, target, rerolls, best, percent) in [
        (2, 2, 0, "call", 30.556),
        (5, 2, 6, "normal", 100.0),
        (5, 6, 5, "call", 19.494),
        (5, 10, 4, "call", 0.064),
        (10, 5, 3, "call", 63.883),
        (10, 9, 2, "call", 4.567),
        (10, 13, 1, "call", 0.053),
        (10, 17, 0, "call", 0.0),
        (10, 20, 6, "call", 0.0),
    ] {
        let answer = figures(&format!(
            "utakaze odds --dice {dice} --target {target} --rerolls {rerolls}"
        ));
        assert_eq!(
            (
                &answer["best"],
                format!("{:.3}", 100.0 * answer[best].as_f64().unwrap())
            ),
            (&json!(best), format!("{percent:.3}"))
        );
        let for_a_gm = figures(&format!(
            "gm difficulty {dice}UK --target {target} --rerolls {rerolls}"
        ));
        assert_eq!(for_a_gm["any"], answer[best]);
    }
}

#[test]
fn boundaries_are_exact() {
    for (line, expected) in [
        (
            "dx odds --dice 5 --crit 2 --target 30",
            json!({ "options": { "lower_crit": null } }),
        ),
        (
            "dx odds --dice 0 --target 1 --modifier 5",
            json!({ "chance": 0, "best": "add_dice" }),
        ),
        (
            "dx odds --dice 5 --encroachment 100",
            json!({ "dice": 8, "bonus_dice": 3 }),
        ),
        (
            "utakaze odds --dice 7 --target 2",
            json!({ "normal": 1, "best": "normal" }),
        ),
        (
            "utakaze odds --dice 2 --target 5",
            json!({ "normal": 0, "call": 0, "best": "either" }),
        ),
        (
            "dx backtrack --encroachment 99 --lois 0",
            json!({ "single": 1, "lost": 0 }),
        ),
        (
            "dx backtrack --encroachment 100 --lois 0",
            json!({ "single": 0, "double_extra": 0, "best": null }),
        ),
        (
            "dx backtrack --encroachment 101 --lois 1",
            json!({ "single": 0.9, "double": 1, "room": { "single": { "90": 0, "99": -1 } } }),
        ),
        ("dx attack 1DX11 --dodge 9", json!({ "hit": 0.1 })),
        ("dx attack 1DX11 --dodge 1DX11", json!({ "hit": 0.45 })),
        (
            "detatoko versus --rank 1 --against 1 --against-modifier -11",
            json!({ "win": 1, "draw": 0 }),
        ),
        (
            "assault odds --target 45 --roll 76",
            json!({ "options": { "swap": 0, "reroll": 0.4 }, "saving_digits": [0, 1, 2, 3] }),
        ),
        (
            "assault odds --target 45 --roll 77",
            json!({ "options": { "reroll": null }, "best": null }),
        ),
        (
            "roll 3DX8+2>=20 --faces 8,9,2,10,3,1",
            json!({ "total": 23, "success": true, "critical": true, "fumble": false }),
        ),
        (
            "roll 2DX+9>=1 --faces '１、１'",
            json!({ "total": 0, "success": false, "fumble": true }),
        ),
        (
            "roll 2D --game DX --faces 10,9",
            json!({ "total": 19, "success": null }),
        ),
    ] {
        assert_holds(&figures(line), &expected, line);
    }
    let leads = &figures("compare 12DX8+4 8DX7")["leads"];
    assert_eq!(
        leads
            .as_array()
            .unwrap()
            .iter()
            .skip(1)
            .map(|lead| &lead["from"])
            .collect::<Vec<_>>(),
        [22, 23, 31, 35, 39]
    );
    let remote = figures("dx odds --dice 1 --target 9999")["chance"]
        .as_f64()
        .unwrap();
    assert!(
        remote > 0.0
            && printed("dx odds --dice 1 --target 9999").starts_with("1DX10 ≥ 9999 · <0.01%")
    );
}
