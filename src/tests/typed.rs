use super::{dialect, reader};
use crate::games::CATALOG;
use crate::notation::*;

fn printed(text: &str) -> String {
    Line::parse(text, dialect())
        .unwrap_or_else(|mistake| panic!("{mistake:?}"))
        .to_typed(dialect())
}

/// The cause's name, and the text from the fault on.
fn fault(text: &str) -> (String, String) {
    let mistake = Line::parse(text, dialect()).expect_err(text);
    let name = match mistake.cause {
        Cause::Unsupported(_) => "unsupported".to_owned(),
        Cause::WhichGame(_) => "which-game".to_owned(),
        Cause::TooMuchWork => "too-much-work".to_owned(),
        Cause::NotACheck => "not-a-check".to_owned(),
        Cause::BookTable => "book-table".to_owned(),
        Cause::NumberMissing => "number-missing".to_owned(),
        Cause::Named(name) | Cause::Unsaid(name) | Cause::Lacking(name) => name.to_owned(),
        Cause::OutOfRange(error) => error.0.name.to_owned(),
        Cause::Suggesting(text)
        | Cause::Ambiguous(text)
        | Cause::UnclearName(text)
        | Cause::UnknownRule(text)
        | Cause::UnsetVariable(text)
        | Cause::CircularVariable(text) => text,
    };
    (name, mistake.text[mistake.at..].to_owned())
}

#[test]
fn typed_checks_read_as_their_clean_form() {
    for (typed, clean) in [
        ("７ｄｘ＋３＠８＞＝２０", "7DX8+3>=20"),
        ("7dx@8+3 => 20", "7DX8+3>=20"),
        ("\u{FEFF}7DX8\u{200B} ー 3 ≧ 20\n", "7DX8-3>=20"),
        ("7 DX8–3×2", "7DX8-6"),
        ("(5+2)DX(10-3)+4+-1", "7DX7+3"),
        ("( 9 / 2 )DX-5/2 @ (4*2)", "4DX8-2"),
        ("```\n9DX>=12\n```", "9DX10>=12"),
        ("`9DX` 回避", "9DX10 回避"),
        ("9DX7攻撃", "9DX7 攻撃"),
        ("9DX @here <@1>", "9DX10 @here <@1>"),
        ("9DX <@1>", "9DX10 <@1>"),
        ("9DX 100%以上 2回目", "9DX10 100%以上 2回目"),
        ("9DX # +1の剣 >=3", "9DX10 # +1の剣 >=3"),
        ("4DX D", "4DX10 D"),
        ("4DX Bob", "4DX10 Bob"),
        ("4DX (flanking)", "4DX10 (flanking)"),
        ("uk", "2UK"),
        ("6uk5≥3", "6UK@5>=3"),
        ("6UK@0", "6UK"),
        ("6UO@1", "6UR@1"),
        ("0ds", "0DS>=8"),
        ("3DS7+1+1>=10", "3DS7+2>=10"),
        ("4jd5÷3", "4JD5/3"),
        ("ａｅ ４５", "AE45"),
        ("saes(40+5)", "SAES45"),
        ("7AE3", "07AE3"),
        ("(3-5)DX+4", "0DX10+4"),
        ("2D6 +1 >= 5 + 2 修正", "2D6+1>=7 修正"),
        ("d", "1D6"),
        ("2d+1≦7", "2D6+1<=7"),
        ("2D6x2≠4", "2D6*2<>4"),
        ("4d6dl1", "4D6KH3"),
        ("2d20min", "2D20KL1"),
        ("(1D6-10)/3c-(2-1D4)", "(1D6-10)/3U-(2-1D4)"),
        ("2b6+3b4>=3", "2B6+3B4>=3"),
        ("d66s", "D66A"),
        ("Ｓ２Ｄ６", "S2D6"),
        ("srep3 2D6", "x3 S2D6"),
        ("×３　s 2D6", "x3 S2D6"),
    ] {
        assert_eq!(printed(typed), clean, "{typed}");
    }
}

#[test]
fn mistakes_name_their_cause_and_place() {
    for (typed, cause, place) in [
        ("", "not-a-check", ""),
        ("Slash", "not-a-check", "Slash"),
        ("Dash", "not-a-check", "Dash"),
        ("12", "not-a-check", "12"),
        ("DX8", "count-missing", "DX8"),
        ("76AES45", "swap-and-reroll", "76AES45"),
        ("AE40+5", "unexpected", "+5"),
        ("3DX@1", "crit", "1"),
        ("3DX8@8", "crit-twice", "@8"),
        ("3DX+2@10-1", "crit-or-modifier", "-1"),
        ("99999999999DX", "dice", "99999999999DX"),
        ("150D6+51D6", "dice", "51D6"),
        ("({感覚}+1)DX", "{感覚}", "{感覚}+1)DX"),
        ("4+3dx8 回避", "(4+3)DX8", "4+3dx8 回避"),
        ("1D6+3DX", "game-in-sum", "DX"),
        ("3DX+1D10", "dice-not-allowed", "+1D10"),
        ("3DX<20", "only-at-least", "<20"),
        ("3DX>= 攻撃", "target-missing", "攻撃"),
        ("3DX+", "number-missing", ""),
        ("5UK@7", "dragon-face", "7"),
        ("5UR>=2", "opposed-target", ">=2"),
        ("3DS/2", "ds-divided", "/2"),
        ("3JD+1/2", "jd-both", "/2"),
        ("3JD/0", "division-by-zero", "0"),
        ("1D6/(1D2-1)", "division-by-zero", "(1D2-1)"),
        ("1D1001", "sides", "1D1001"),
        ("1D6*9999*9999*9999", "result", "9999"),
        ("(2D6", "bracket-open", ""),
        ("41B6", "listed-dice", "41B6"),
        ("x21 2D6", "repeats", "21 2D6"),
        ("2D6²", "unexpected", "²"),
        ("2D6+1.5", "unexpected", ".5"),
        ("3DX8atk", "unexpected", "atk"),
    ] {
        assert_eq!(
            fault(typed),
            (cause.to_owned(), place.to_owned()),
            "{typed}"
        );
    }
    assert_eq!(
        fault(&format!("{}1{}D6", "(".repeat(17), ")".repeat(17))).0,
        "brackets"
    );
    assert_eq!(
        fault(&format!("2D6 {}", "あ".repeat(497))).0,
        "check-length"
    );
}

#[test]
fn what_could_be_notation_is_never_a_comment() {
    for typed in [
        "10DX 8",
        "10DX (8)",
        "10DX8 30以上",
        "10DX8>=30以上",
        "10DX8 目標値30",
        "10DX C値8",
        "10DX8 攻撃 >=30",
        "10DX8 攻撃≧30",
        "10DX8 攻撃 +2",
        "10DX 攻撃 @8",
        "4D6 KH3",
        "2D6 x2",
        "2D6 1D4",
        "2D6 3DX",
        "10DX8>=30 >=31",
        "10DX {CB}",
        "2D6 )",
        "10DX8>=1 0",
        "10DX8 vs 30",
        "2D6>=7 -2ペナルティ",
        "2D6>=7 +1",
        "2D6 +1の修正",
        "8DX+4 目標9",
        "4d6 k3",
    ] {
        assert_eq!(fault(typed).0, "stray", "{typed}");
    }
}

#[test]
fn the_channel_game_fills_in_what_is_left_out() {
    let read = |text, game| {
        Line::parse(text, CATALOG.dialect(Some(game)))
            .unwrap()
            .check
            .to_string()
    };
    assert_eq!([read("2D", "dx"), read("2D", "utakaze")], ["2D10", "2D6"]);
    assert_eq!(
        [read("D66", "detatoko"), read("D66N", "detatoko")],
        ["D66A", "D66"]
    );
}

#[test]
fn lists_take_any_separator_blank_lines_and_a_title() {
    let read = |text| reader(None).read_list(text).unwrap();
    let clean = read("8DX8+2 Aoi, 4DX Ren, 2DX");
    for typed in [
        "8DX8+2 Aoi、4DX Ren；2DX，",
        "Party:\r\n\r\n8DX8+2 Aoi\r\n4DX Ren\n\n2DX\n",
        "Aoi: 8DX8+2, Ren　4DX, 2DX",
        "```\n8DX8+2 Aoi\n4DX Ren\n2DX```",
    ] {
        assert_eq!(read(typed), clean, "{typed}");
    }
    assert_eq!(read("2D6 + 1D4 sword, 4DX # 2D6 spear").len(), 2);
    for run_together in ["8DX8+2 葵 4DX 蓮", "12DX8+4 8DX7", "葵 8DX8+2 蓮 4DX"] {
        let mistake = reader(None).read_list(run_together).unwrap_err();
        assert_eq!(
            mistake.cause,
            Cause::Named("separator-missing"),
            "{run_together}"
        );
    }
    assert!(reader(None).read_list("8XD8 Aoi\n4DX").is_err());
}

#[test]
fn numbers_are_read_in_any_width() {
    assert_eq!(
        ["１２", " −3 ", "+4", "1.5", ""].map(read_number),
        [Some(12), Some(-3), Some(4), None, None]
    );
    assert_eq!(read_numbers("[8, ９、10 2]"), Ok(vec![8, 9, 10, 2]));
    assert_eq!(read_numbers("8,x"), Err("x".to_owned()));
}

#[test]
fn a_check_that_is_now_refused_is_still_read_from_what_was_stored() {
    assert_eq!(
        Line::from_stored("4D6 k3", dialect()).unwrap().comment,
        "k3"
    );
}

#[test]
fn another_bots_repeat_is_met_with_a_suggestion() {
    assert_eq!(
        reader(None).read("3 2d6").unwrap_err().cause,
        Cause::Suggesting("x3 2D6".to_owned())
    );
}
