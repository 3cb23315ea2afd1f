//! Typing, refusals, files and output, as someone at a terminal meets them.

use crate::{printed, run, run_in};
use serde_json::{Value as Json, json};
use tempfile::TempDir;

#[test]
fn sloppy_input_gives_the_clean_answer() {
    assert_eq!(
        printed("dx odds --dice １０ --modifier −２ --lang JA"),
        printed("dx odds --dice 10 --modifier -2 --lang ja")
    );
    assert_eq!(
        printed("gm difficulty 8dx8+2 Aoi; 4dx Ren"),
        printed("gm difficulty '8DX8+2 Aoi' '4DX Ren'")
    );
}

#[test]
fn a_refusal_exits_2_with_its_cause() {
    for (line, cause) in [
        ("dx odds --dice 201", "0 to 200"),
        ("dx odds --dice ten", "not a whole number"),
        ("dx odds --dice 1 --crit 1 --lang ja", "2〜11"),
        ("odds 10DX8@8", "10DX8▶@8"),
        ("gm difficulty '8DX8+2 Aoi' '4DX1 Ren'", "2 to 11"),
        ("gm difficulty 8DX8+2 Aoi 4DX1 Ren", "Put a comma"),
        ("roll 2D6+", "2D6+▶"),
        ("roll 1/1D6", "SAN loss, or a division"),
        ("roll 2D6 --faces 1", "Too few"),
        ("roll 2D6 --faces 1,2,3", "Too many"),
        ("roll 2D6 --faces 1,7", "can't show"),
        ("roll 2D6 --png roll.png", "no chart"),
        ("palette missing.txt", "missing.txt"),
    ] {
        let output = run(line);
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && output.stdout.is_empty() && error.contains(cause),
            "{line}: {error}"
        );
    }
}

#[test]
fn without_a_token_it_says_how_to_get_one() {
    let output = run("");
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1)
            && error.contains("Reset Token")
            && error.contains("saiyomi dx odds")
    );
}

#[test]
fn it_has_a_version_completions_and_a_csv_for_excel() {
    assert_eq!(
        printed("--version"),
        format!("saiyomi {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(printed("completions bash").contains("--extra-dice"));
    assert!(
        printed("odds 1D4 --csv --lang ja")
            .starts_with("\u{FEFF}結果,ちょうど,それ以上,それ以下\r\n1,0.25,1.0,0.25\r\n")
    );
}

#[test]
fn a_palette_gives_the_odds_of_each_check() {
    let folder = TempDir::new().unwrap();
    for (palette, expected) in [
        (
            "//n=10\r\n{n}DX8>=30 Slash\r\n",
            "Checks: 1 · variables: 1\nSlash: 10DX8 ≥ 30 · 23.94%",
        ),
        ("only chatter", "Checks: 0 · variables: 0"),
    ] {
        std::fs::write(folder.path().join("palette.txt"), palette).unwrap();
        let output = run_in(&folder, "palette palette.txt");
        assert_eq!(
            String::from_utf8(output.stdout).unwrap().trim_end(),
            expected
        );
    }
}

#[test]
fn a_sheet_is_played_from_its_file() {
    let folder = TempDir::new().unwrap();
    std::fs::write(
        folder.path().join("a.json"),
        include_str!("../fixtures/sheets/ytsheet.json"),
    )
    .unwrap();
    std::fs::write(
        folder.path().join("b.json"),
        include_str!("../fixtures/sheets/ccfolia.json"),
    )
    .unwrap();
    let figures = |line: &str| -> Json {
        let output = run_in(&folder, &format!("{line} --json"));
        serde_json::from_slice(&output.stdout).expect(line)
    };

    let character = figures("character a.json --set 侵食率＝１０４");
    assert_eq!(
        (
            &character["game"],
            &character["counters"]["侵蝕"],
            &character["unread"]
        ),
        (&json!("dx"), &json!(104), &json!([]))
    );
    assert_eq!(
        figures("odds 流星>=30 --sheet a.json --set encroachment=104")["chance"],
        figures("odds 12DX7+4>=30")["chance"]
    );
    assert_eq!(
        figures("roll :HP-1D10 --faces 7 --sheet a.json")["counters"]["HP"],
        20
    );
    assert_eq!(
        figures("dx backtrack --sheet a.json --set 侵蝕=150"),
        figures("dx backtrack --encroachment 150 --lois 5 --d-lois survivor")
    );
    let party = figures("gm difficulty --skill 射撃 --sheet a.json --sheet b.json");
    assert_eq!(
        [&party["members"][0]["check"], &party["members"][1]["check"]],
        ["6DX10+5", "8DX10+5"]
    );
    for line in [
        "odds 2D6 --set HP=1",
        "odds 射撃 --sheet a.json --set 浸食=1",
        "odds 射撃 --sheet a.json --set HP",
        "gm difficulty",
    ] {
        assert_eq!(run_in(&folder, line).status.code(), Some(2), "{line}");
    }
}

#[test]
fn a_table_comes_from_a_file() {
    let folder = tempfile::TempDir::new().unwrap();
    std::fs::write(
        folder.path().join("t.csv"),
        "Weather\n2D6\n2-4,Rain\n5-12,Sun\n",
    )
    .unwrap();
    let json = |line: &str| -> serde_json::Value {
        let output = crate::run_in(&folder, &format!("{line} --table t.csv --json"));
        serde_json::from_slice(&output.stdout).expect(line)
    };
    let rain = &json("odds weather")["rows"][0];
    assert!((rain["chance"].as_f64().unwrap() - 1.0 / 6.0).abs() < 1e-12 && rain["high"] == 4);
    assert_eq!(json("roll Weather+1 --faces 1,3")["text"], "Sun");
}
