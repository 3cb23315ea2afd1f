mod planning;

use std::sync::Arc;

use super::counters::FAIRY_HAND_COST;
use crate::action::Define;
use crate::answer::Offer;
use crate::character::files::Export;
use crate::character::{Change, Character, Import, LoadedCharacter};
use crate::games::CATALOG;
use crate::games::testing::Player;
use crate::notation::palette::Note;
use crate::odds::Meter;

const YTSHEET: &str = include_str!("../../../../../tests/fixtures/sheets/ytsheet.json");
const CCFOLIA: &str = include_str!("../../../../../tests/fixtures/sheets/ccfolia.json");
const UDONARIUM: &str = include_str!("../../../../../tests/fixtures/sheets/udonarium.xml");
const PALETTE: &str = include_str!("../../../../../tests/fixtures/sheets/palette.txt");

fn import(text: &str) -> Import {
    Import::read(
        text.as_bytes(),
        &CATALOG.character_rules(),
        CATALOG.dialect(None),
        &Meter::for_question(),
    )
    .unwrap()
}

fn playing(text: &str) -> LoadedCharacter {
    let Import {
        sheet,
        state,
        unread,
        ..
    } = import(text);
    assert!(unread.is_empty(), "{unread:?}");
    CATALOG.load(Character {
        id: 1,
        sheet: Arc::new(sheet),
        state: state.unwrap_or_default(),
    })
}

fn at(text: &str, encroachment: i32) -> LoadedCharacter {
    playing(text)
        .changed(&Change::set("encroachment", encroachment))
        .unwrap()
        .0
}

fn check(who: &LoadedCharacter, typed: &str) -> String {
    who.reader(&Meter::for_question())
        .read(typed)
        .expect(typed)
        .check
        .to_string()
}

fn counters(who: &LoadedCharacter) -> String {
    let shown = who
        .counters()
        .into_iter()
        .map(|counter| format!("{} {}", counter.name, counter.value));
    shown.collect::<Vec<_>>().join(", ")
}

#[test]
fn a_ytsheet_export_gives_skills_combos_and_counters() {
    let who = playing(YTSHEET);
    assert_eq!(who.name(), "試験 & 甲");
    assert_eq!(
        counters(&who),
        "侵蝕 34, HP 27, ロイス 5, タイタス 0, 財産 6"
    );
    for (name, meant) in [
        ("射撃", "6DX10+5"),
        ("rc", "3DX10"),
        ("噂話", "1DX10+3"),
        ("流星", "8DX8+4[攻9]"),
        ("残像", "6DX10"),
        ("回復", "2D10+27"),
        ("索敵", "6DX10>=9"),
    ] {
        assert_eq!(check(&who, name), meant, "{name}");
    }
    assert_eq!(
        (who.text("d_lois"), who.number("装甲値")),
        (Some("survivor"), Some(3))
    );
    assert!(
        !serde_json::to_string(&Export::from(&who.character))
            .unwrap()
            .contains("not kept")
    );
}

#[test]
fn checks_follow_the_encroachment_in_the_characters_own_table() {
    let combo = |sheet: &str, encroachment| check(&at(sheet, encroachment), "流星");
    assert_eq!(
        [59, 60, 99, 100, 160].map(|now| combo(YTSHEET, now)),
        [
            "8DX8+4[攻9]",
            "9DX8+4[攻9]",
            "10DX8+4[攻9]",
            "12DX7+4[攻11+1D]",
            "13DX7+4[攻11+1D]"
        ]
    );
    assert_eq!(
        combo(&YTSHEET.replace("encroachEaOn", "other"), 160),
        "14DX7+4[攻11+1D]"
    );
    assert_eq!(combo(PALETTE, 160), "14DX7+4[攻11+1D]");
    assert_eq!(
        combo(&YTSHEET.replace("生還者", "起源種"), 160),
        "9DX7+4[攻11+1D]"
    );
}

#[test]
fn bonus_dice_are_counted_once_however_the_palette_gets_them() {
    let who = playing(CCFOLIA);
    assert_eq!(counters(&who), "HP 20, 侵食率 85, ロイス 4");
    assert_eq!(
        ["射撃", "知覚", "感覚"].map(|name| check(&who, name)),
        ["8DX10+5", "8DX10", "8DX10"]
    );
}

#[test]
fn udonarium_takes_the_first_definition_and_says_so() {
    let who = playing(UDONARIUM);
    assert_eq!(
        (check(&who, "試験 丙の射撃"), check(&who, "回復")),
        ("7DX10+5>=9".to_owned(), "2D10".to_owned())
    );
    assert!(
        matches!(&import(UDONARIUM).notes[..], [Note::DefinedTwice { used, unused }] if used.value == "5" && unused == "1")
    );
}

#[test]
fn names_take_adjustments() {
    let who = playing(YTSHEET);
    for (typed, meant) in [
        ("流星+10D", "18DX8+4[攻9]"),
        ("流星 C-1", "8DX7+4[攻9]"),
        ("流星>=30", "8DX8+4[攻9]>=30"),
        ("〈射撃〉＋２≧９", "6DX10+7>=9"),
        ("射撃判定[攻3]", "6DX10+5[攻3]"),
    ] {
        assert_eq!(check(&who, typed), meant, "{typed}");
    }
}

#[test]
fn palette_lines_read_as_their_tools_mean_them() {
    for (line, meant) in [
        ("技 5+1dx(10)+2", "6DX10+2"),
        ("(5+)dx(8)+2 技", "5DX8+2"),
        ("(5+1+0)dx(+0)++2 技", "6DX10+2"),
        ("技 5++1dx()+", "6DX10"),
        ("5dx(-2) 技", "5DX8"),
        ("5+1dx+2@10-1 技", "6DX9+2"),
        ("5dx@8+2 技", "5DX8+2"),
        ("５＋１ｄｘ（８）＞＝９　技", "6DX8>=9"),
        ("5dx+2 <技>", "5DX10+2"),
        ("技:5dx+2", "5DX10+2"),
        ("【技】：(4+1)dx+2", "5DX10+2"),
        ("5dx+2@8 技 攻撃力 +9", "5DX8+2[攻9]"),
        (
            "5dx 判定／100%未満／技\nd10+12 ダメージ／100%未満／技",
            "5DX10[攻12]",
        ),
    ] {
        assert_eq!(check(&playing(line), "技"), meant, "{line}");
    }
}

#[test]
fn lines_that_differ_only_in_their_condition_are_one_combo() {
    let palette =
        "5dx 100%未満 炎\n6dx 炎（100%以上）\n3dx 【氷】100↓\n4dx 【氷】100↑\n2dx 雷 100%以上";
    let at_100 = at(palette, 100);
    assert_eq!(
        ["炎", "氷"].map(|name| check(&playing(palette), name)),
        ["5DX10", "3DX10"]
    );
    assert_eq!(
        ["炎", "氷"].map(|name| check(&at_100, name)),
        ["9DX10", "7DX10"]
    );
    assert_eq!(at_100.entries()[2].name, "雷 100%以上");
}

#[test]
fn a_line_with_dice_is_read_or_listed() {
    let import = import(
        "4dx 技\nここで2D10振る\n{なし}dx 謎\nd10+3 ダメージ／100%未満／ない技\nこんにちは\n(4+dx 崩れ\n4r+2@8 旧式",
    );
    let unread: Vec<_> = import.unread.iter().map(|line| line.number).collect();
    assert_eq!(
        (import.sheet.entries.len(), unread),
        (1, vec![2, 3, 4, 6, 7])
    );
}

#[test]
fn every_kind_of_sheet_exports_and_imports_unchanged() {
    for text in [YTSHEET, CCFOLIA, UDONARIUM] {
        let who = at(text, 104);
        let exported = serde_json::to_string(&Export::from(&who.character)).unwrap();
        assert_eq!(playing(&exported).character, who.character);
    }
}

#[test]
fn a_combo_pays_after_its_roll_and_leads_to_its_damage() {
    let mut player = Player::new(&at(YTSHEET, 97).character);
    let rolled = player.roll("流星", &[9, 1, 1, 1, 1, 1, 1, 1, 1, 1, 7]);
    assert!(
        rolled.english.starts_with("10DX8+4[攻9] → 21"),
        "{}",
        rolled.english
    );
    assert_eq!(player.counter("侵蝕"), 102);
    assert!(
        player
            .follow(&rolled, "Damage 3D10+9", &[1, 2, 3])
            .english
            .starts_with("Damage 3D10+9 → 15")
    );
    player.roll("装填", &[6]);
    assert_eq!(player.counter("侵蝕"), 108);
}

#[test]
fn each_rescue_spends_what_it_costs_and_keeps_the_attack_power() {
    let mut player = Player::of_file(YTSHEET);
    let fairy_hand = Define {
        name: FAIRY_HAND_COST.to_owned(),
        value: "4".to_owned(),
    };
    player.accept(&Offer::new(text!("button-fairy-hand"), fairy_hand));
    let missed = player.roll("流星>=24", &[5, 1, 1, 1, 1, 1, 1, 1]);
    let advice = player.follow(&missed, "Can I save it?", &[]);
    let raised = player.follow(&advice, "Use Fairy Hand", &[3]);
    assert!(raised.english.starts_with("Fairy Hand: 9 → 17"));
    assert_eq!(raised.labels(), ["Titus: +1D10"]);
    let hit = player.press(&raised, 0, &[7]);
    assert!(hit.english.starts_with("Titus, +1D10: 17 → 24"));
    player.follow(&hit, "Damage 3D10+9", &[1, 1, 1]);
    assert_eq!(
        counters(&player.who()),
        "侵蝕 43, HP 27, ロイス 4, タイタス 0, 財産 6, 妖精の手の侵蝕値 4"
    );

    let missed = player.roll("情報:噂話>=9", &[2]);
    player.follow(&missed, "Spend 4 wealth", &[]);
    assert_eq!(player.counter("財産"), 2);
}

#[test]
fn a_palettes_counter_line_is_done_only_by_its_whole_name() {
    let mut player = Player::of_file("4dx 技\n:侵蝕+1d10\n:侵蝕+3 構えの型");
    player.roll(":侵蝕+4", &[]);
    player.roll(":侵蝕+1d10+2", &[5]);
    player.roll("構えの型", &[]);
    assert_eq!(player.counter("侵蝕"), 14);
    for text in ["構え", "構えの型+2", "x2 構えの型"] {
        assert!(player.try_roll(text, &[]).is_err(), "{text}");
    }
}

#[test]
fn a_cost_is_paid_wherever_the_palette_writes_it_and_by_each_repeat() {
    let mut player = Player::of_file("1dx 氷 :侵蝕+3\n### ■コンボ: 風\n:侵蝕+4 コスト\n1dx");
    player.roll("氷 かなり長いコメント", &[5]);
    player.roll("風", &[5]);
    player.roll("x2 風", &[5, 5]);
    assert_eq!(player.counter("侵蝕"), 15);
    assert_eq!(import(":侵蝕+4 8dx8+3 炎").unread.len(), 1);
    assert_eq!(
        check(&playing(&YTSHEET.replace("暴走時", "")), "残像"),
        "6DX10"
    );
}

#[test]
fn a_titus_that_is_held_goes_before_a_lois() {
    let who = playing(YTSHEET).supposing("titus", 1);
    assert_eq!(
        super::counters::spend_tituses(&who, 3),
        [Change::spend("タイタス", 1), Change::spend("ロイス", 2)]
    );
}

#[test]
fn the_routine_of_a_session_moves_the_counters() {
    let mut player = Player::of_file(YTSHEET);
    player.roll("登場", &[7]);
    assert!(
        player
            .roll("衝動判定", &[1, 2, 7, 10, 4])
            .english
            .contains("3DX10+2 ≥ 9 → 9")
    );
    player.roll("：ＨＰー４０", &[]);
    player.roll("リザレクト", &[6]);
    assert_eq!(
        counters(&player.who()),
        "侵蝕 61, HP 6, ロイス 5, タイタス 0, 財産 6"
    );
}

#[test]
fn the_backtrack_offers_its_extra_roll_and_is_rolled_once() {
    let mut player = Player::new(&at(CCFOLIA, 120).character);
    let odds = player.ask("dx backtrack");
    let single = odds
        .labels()
        .iter()
        .position(|label| label.contains("single"))
        .unwrap();
    let first = player.press(&odds, single, &[1, 2, 3, 4]);
    assert!(first.english.starts_with("Not back yet: 110%"));
    assert!(
        player
            .follow(&first, "Extra roll", &[5, 5, 1, 1])
            .english
            .starts_with("You're back: 98%")
    );
    for position in [0, 1] {
        assert_eq!(
            player.try_press(&odds, position, &[]).err().unwrap(),
            "repeated"
        );
    }
    assert_eq!(player.counter("侵蝕"), 98);
}

#[test]
fn no_spend_that_risks_the_character_is_coloured_or_beside_damage() {
    let mut player = Player::of_file(YTSHEET);
    player.roll(":侵蝕=150", &[]);
    player.roll(":ロイス=2", &[]);
    let titus = player.ask("dx titus check:流星");
    assert!(
        titus.english.starts_with("Keep your Lois"),
        "{}",
        titus.english
    );
    assert!(titus.offers.iter().all(|offer| !offer.advised));
    let hit = player.roll("流星", &[5; 13]);
    assert!(hit.labels().iter().all(|label| !label.contains("Titus")));
    assert!(hit.labels()[0].starts_with("Damage"));
}

#[test]
fn a_roll_that_nothing_saves_is_out_of_reach() {
    let mut player = Player::of_file(YTSHEET);
    let missed = player.roll("情報:噂話>=60", &[2]);
    assert!(
        missed.english.contains("Out of reach"),
        "{}",
        missed.english
    );
    assert!(missed.offers.is_empty());
}

#[test]
fn a_sheets_check_has_its_bonus_dice_once() {
    let mut player = Player::of_file(YTSHEET);
    player.roll(":侵蝕=85", &[]);
    for (options, check, said) in [
        ("check:流星", "10DX8", "Counts your bonus dice: +2"),
        (
            "check:流星 encroachment:130",
            "12DX8",
            "130% encroachment: +4",
        ),
        ("dice:8 crit:8", "8DX8", "were not added"),
        (
            "dice:8 crit:8 encroachment:85",
            "10DX8",
            "85% encroachment: +2",
        ),
    ] {
        let reply = player.ask(&format!("dx titus {options} target:30"));
        assert!(
            reply.english.contains(check) && reply.english.contains(said),
            "{}",
            reply.english
        );
    }
}
