mod planning;

use super::deeds::{ComeBack, Stage};
use crate::answer::character::Perform;
use crate::answer::{Answer, Context, Request};
use crate::character::files::Export;
use crate::character::{Change, Character, Import, Playing};
use crate::games::CATALOG;
use crate::notation::palette::Note;
use crate::odds::{Meter, ScriptedDice};
use crate::render::{Language, Page};
use std::sync::Arc;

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

fn playing(text: &str) -> Playing {
    let Import {
        sheet,
        values,
        unread,
        ..
    } = import(text);
    assert!(unread.is_empty(), "{unread:?}");
    CATALOG.playing(Character {
        id: 1,
        sheet: Arc::new(sheet),
        values: values.unwrap_or_default(),
    })
}

fn at(text: &str, encroachment: i32) -> Playing {
    playing(text)
        .changed(&[Change::set("encroachment", encroachment)])
        .unwrap()
        .0
}

fn check(who: &Playing, typed: &str) -> String {
    who.reading(&Meter::for_question(), |reader| reader.read(typed))
        .expect(typed)
        .check
        .to_string()
}

fn counters(who: &Playing) -> String {
    let shown = who
        .counters()
        .into_iter()
        .map(|(counter, value)| format!("{} {value}", counter.name));
    shown.collect::<Vec<_>>().join(", ")
}

/// A character, and the last answer that they got.
struct Table {
    who: Playing,
    answer: Option<Answer>,
}

impl Table {
    fn new(who: Playing) -> Self {
        Self { who, answer: None }
    }

    fn carry_out(&mut self, request: &Request, faces: &[i32]) -> String {
        let mut dice = ScriptedDice::new(faces);
        let meter = Meter::for_question();
        let answer = request
            .answer(&mut Context::new(&CATALOG, &meter, &mut dice).played_by(Some(&self.who)))
            .unwrap();
        dice.finish().unwrap();
        self.who = self.who.changed(&answer.changes).unwrap().0;
        Page::new(self.answer.insert(answer), Language::En.plain()).to_string()
    }

    fn roll(&mut self, text: &str, faces: &[i32]) -> String {
        let typed = self.who.reading(&Meter::for_question(), |reader| {
            Perform::read(text, reader, Some(&self.who), &CATALOG)
        });
        self.carry_out(&typed.unwrap().request, faces)
    }

    /// Presses the coloured button, which must have this label.
    fn follow(&mut self, label: &str, faces: &[i32]) -> String {
        let offer = self
            .answer
            .take()
            .unwrap()
            .offers
            .into_iter()
            .find(|offer| offer.advised)
            .expect(label);
        assert_eq!(Language::En.plain().say(&offer.label), label);
        self.carry_out(&offer.action, faces)
    }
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
        ("5dx+2@8 技 攻撃力 +9", "5DX8+2"),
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
    let mut table = Table::new(at(YTSHEET, 97));
    let rolled = table.roll("流星", &[9, 1, 1, 1, 1, 1, 1, 1, 1, 1, 7]);
    assert!(rolled.starts_with("10DX8+4[攻9] → 21"), "{rolled}");
    assert_eq!(table.who.number("侵蝕"), Some(102));
    assert!(
        table
            .follow("Damage 3D10+9", &[1, 2, 3])
            .starts_with("Damage 3D10+9 → 15")
    );

    table.roll("装填", &[6]);
    assert_eq!(table.who.number("侵蝕"), Some(108));
}

#[test]
fn each_rescue_spends_what_it_costs_and_keeps_the_attack_power() {
    let mut table = Table::new(playing(YTSHEET));
    table.roll("流星>=24", &[5, 1, 1, 1, 1, 1, 1, 1]);
    table.follow("Can I save it?", &[]);
    assert!(
        table
            .follow("Use Fairy Hand", &[3])
            .starts_with("Fairy Hand: 9 → 17")
    );
    assert!(
        table
            .follow("Titus: +1D10", &[7])
            .starts_with("Titus, +1D10: 17 → 24")
    );
    table.follow("Damage 3D10+9", &[1, 1, 1]);
    assert_eq!(
        counters(&table.who),
        "侵蝕 43, HP 27, ロイス 4, タイタス 0, 財産 6"
    );

    table.roll("情報:噂話>=9", &[2]);
    table.follow("Can I save it?", &[]);
    table.follow("Spend 4 wealth", &[]);
    assert_eq!(table.who.number("財産"), Some(2));
}

#[test]
fn a_palettes_counter_line_is_done_only_by_its_whole_name() {
    let mut table = Table::new(playing("4dx 技\n:侵蝕+1d10\n:侵蝕+3 構えの型"));
    table.roll(":侵蝕+4", &[]);
    table.roll(":侵蝕+1d10+2", &[5]);
    table.roll("構えの型", &[]);
    assert_eq!(table.who.number("侵蝕"), Some(14));
    for text in ["構え", "構えの型+2", "x2 構えの型"] {
        let read = |reader: crate::notation::Reader| {
            Perform::read(text, reader, Some(&table.who), &CATALOG)
        };
        assert!(
            table.who.reading(&Meter::for_question(), read).is_err(),
            "{text}"
        );
    }
}

#[test]
fn a_cost_is_paid_wherever_the_palette_writes_it_and_never_by_a_repeat() {
    let mut table = Table::new(playing(
        "1dx 氷 :侵蝕+3\n### ■コンボ: 風\n:侵蝕+4 コスト\n1dx",
    ));
    table.roll("氷 かなり長いコメント", &[5]);
    table.roll("風", &[5]);
    assert!(table.roll("x2 風", &[5, 5]).contains("pays no cost"));
    assert_eq!(table.who.number("侵蝕"), Some(7));
    assert_eq!(import(":侵蝕+4 8dx8+3 炎").unread.len(), 1);
    assert_eq!(
        check(&playing(&YTSHEET.replace("暴走時", "")), "残像"),
        "6DX10"
    );
}

#[test]
fn a_titus_that_is_held_goes_before_a_lois() {
    let who = playing(YTSHEET)
        .changed(&[Change::set("titus", 1)])
        .unwrap()
        .0;
    let after = who
        .changed(&super::standing::spend_tituses(&who, 3))
        .unwrap()
        .0;
    assert_eq!(
        (after.number("タイタス"), after.number("ロイス")),
        (Some(0), Some(3))
    );
    assert!(
        after
            .changed(&super::standing::spend_tituses(&after, 4))
            .is_err()
    );
}

#[test]
fn the_routine_of_a_session_moves_the_counters() {
    let mut table = Table::new(playing(YTSHEET));
    table.roll("登場", &[7]);
    assert!(
        table
            .roll("衝動判定", &[1, 2, 7, 10, 4])
            .contains("3DX10+2 ≥ 9 → 9")
    );
    table.roll("：ＨＰー４０", &[]);
    table.roll("リザレクト", &[6]);
    assert_eq!(
        counters(&table.who),
        "侵蝕 61, HP 6, ロイス 5, タイタス 0, 財産 6"
    );
}

#[test]
fn the_backtrack_offers_its_extra_roll_and_refuses_a_stale_button() {
    let mut table = Table::new(at(CCFOLIA, 120));
    let backtrack = super::standing::backtrack(&table.who).unwrap();
    let single = ComeBack::offer(Stage::Single, backtrack, Some(&table.who)).action;
    assert!(
        table
            .carry_out(&single, &[1, 2, 3, 4])
            .starts_with("Not back yet: 110%")
    );
    assert!(
        table
            .follow("Extra roll", &[5, 5, 1, 1])
            .starts_with("You're back: 98%")
    );
    assert_eq!(table.who.number("侵蝕"), Some(98));

    let mut dice = ScriptedDice::new(&[]);
    let meter = Meter::for_question();
    assert!(
        single
            .answer(&mut Context::new(&CATALOG, &meter, &mut dice).played_by(Some(&table.who)))
            .is_err()
    );
}
