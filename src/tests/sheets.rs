//! What a sheet says reaches its rolls, however it was saved.

use std::io::{Cursor, Write};

use serde_json::{Value as Json, json};

use super::never_guess::{YTSHEET, assert_reads, read, seventh};
use crate::answer::Games;
use crate::answer::Language;
use crate::character::Import;
use crate::games::CATALOG;
use crate::games::testing::Player;
use crate::odds::Meter;

fn import(file: &[u8], played: Option<&str>) -> Result<Import, String> {
    let read = Import::read(
        file,
        &CATALOG.character_rules(),
        CATALOG.dialect(played),
        &Meter::for_question(),
    );
    read.map_err(|error| Language::En.plain().refusal(&error.into()))
}

fn ytsheet_with(fields: Json) -> String {
    let mut sheet: Json = serde_json::from_str(YTSHEET).unwrap();
    sheet
        .as_object_mut()
        .unwrap()
        .extend(fields.as_object().unwrap().clone());
    sheet.to_string()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        writer
            .start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        writer.write_all(contents).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn a_skill_its_counter_and_its_check_are_one_value() {
    let mut player = seventh();
    player.roll(":幸運-10 :SAN=45 :追跡=48", &[]);
    assert_reads(
        &player,
        &[
            ("幸運", "CC<=45"),
            ("SANチェック", "CC<=45"),
            ("追跡", "CC<=48"),
        ],
    );
}

#[test]
fn a_bonus_that_was_kept_by_hand_is_counted_once() {
    let palette =
        |name: &str| Player::of_file(&format!("//侵蝕率=85\n//{name}=2\n(5+{{{name}}})DX+2 射撃"));
    assert_eq!(read(&palette("侵蝕によるダイス増加"), "射撃"), "7DX10+2");
    for (answer, dice) in [(0, "7DX10+2"), (1, "9DX10+2")] {
        let player = palette("EB");
        assert!(read(&player, "射撃").contains("leaves something open"));
        let who = player.who();
        let doubt = CATALOG.characters_of(&who).doubts(&who).remove(0);
        let mut player = player;
        player.accept(&doubt.answers[answer]);
        assert_eq!(read(&player, "射撃"), dice);
    }
}

#[test]
fn the_game_is_told_by_counters_and_variables_and_the_channels_edition_wins() {
    let piece = |commands| {
        json!({"kind": "character", "data": {"status": [{"label": "SAN", "value": 50}], "commands": commands}}).to_string()
    };
    assert_reads(
        &Player::of_file(&piece("1d100<=45 図書館")),
        &[("0/1D3", "CCB<=50 0/1D3"), ("図書館", "CC<=45")],
    );
    assert_eq!(
        Player::of_file("{走法}\n//走法=SG>=5 走法").game(),
        "shinobigami"
    );
    let mixed = piece("CC<={SAN} 正気度\nCCB<=70 目星\nCCB<=60 聞き耳");
    let games =
        [None, Some("coc7")].map(|played| import(mixed.as_bytes(), played).unwrap().sheet.game);
    assert_eq!(games, ["coc6", "coc7"]);

    let mut player = Player::of_file(&mixed);
    let who = player.who();
    player.accept(&CATALOG.characters_of(&who).doubts(&who)[0].answers[0]);
    assert_reads(&player, &[("目星 ハード", "CC<=70h")]);
}

#[test]
fn a_ytsheets_effects_memories_gear_and_counters_are_read() {
    let sheet = ytsheet_with(json!({
        "characterName": "", "aka": "夜鷹", "effect1Name": "リザレクト", "effect1Lv": 3, "effect2Name": "妖精の手", "effect2Encroach": "5",
        "memory1Name": "恩師", "unitStatus1Label": "弾数", "unitStatus1Value": "4/6", "unitStatus2Label": "気分", "unitStatus2Value": "n/a",
        "armorNum": 2, "armor1Name": "服", "armor1Armor": "1", "armor2Name": "鎧", "armor2Armor": "8", "combo1Dfclty": "自動成功",
    }));
    assert_eq!(import(sheet.as_bytes(), None).unwrap().notes.len(), 1);
    let mut player = Player::of_file(&sheet);
    assert_eq!(
        (player.who().name(), player.counter("妖精の手の侵蝕値")),
        ("夜鷹", 5)
    );
    player.roll(":弾数+9 :HP=0", &[]);
    player.roll("リザレクト", &[1, 2, 3]);
    player.roll("流星", &[]);
    assert_eq!(
        ["弾数", "HP", "侵蝕"].map(|name| player.counter(name)),
        [6, 6, 45]
    );
    assert_eq!(
        player.figures("dx backtrack"),
        crate::games::testing::figures(
            "dx backtrack encroachment:45 lois:5 d_lois:survivor reduce:10"
        )
    );

    let unsure = player.ask("dx attack check:35 power:15");
    assert!(
        unsure.english.contains("armour counts as 0"),
        "{}",
        unsure.english
    );
    let armour = unsure
        .labels()
        .iter()
        .position(|label| label.contains('鎧'))
        .unwrap();
    player.press(&unsure, armour, &[]);
    assert_eq!(player.counter("装甲値"), 8);
    assert!(
        !player
            .ask("dx attack check:35 power:15")
            .english
            .contains("armour counts as 0")
    );
}

#[test]
fn a_palettes_resurrect_is_the_real_one() {
    let mut player = Player::of_file("//HP=0\n//侵蝕=60\n4DX 白兵\n1D10 リザレクト");
    player.roll("リザレクト", &[7]);
    assert_eq!([player.counter("HP"), player.counter("侵蝕")], [7, 67]);
}

#[test]
fn every_name_that_is_shown_for_a_value_can_be_set() {
    for option in CATALOG
        .kept_options(None)
        .into_iter()
        .filter(|option| option.is_picked())
    {
        for (value, language) in option
            .values()
            .iter()
            .flat_map(|value| Language::ALL.map(|language| (value, language)))
        {
            let shown = language
                .lookup(&format!("pick-{value}"), None)
                .unwrap_or(value.clone());
            assert_eq!(
                &CATALOG.setting(option.name, &shown).expect(&shown).value,
                value
            );
        }
        assert!(CATALOG.setting(option.name, "なにか").is_err());
    }
}

#[test]
fn files_are_read_as_they_are_saved() {
    let xml = r#"<character><data name="筋力" type="" currentValue="3">7</data><chat-palette>{筋力}D6 殴る</chat-palette></character>"#;
    let plain = import(xml.as_bytes(), None).unwrap().sheet;
    assert_eq!(plain.variables.get("筋力").unwrap().value, "7");
    for name in ["data.xml", "夜鷹/夜鷹.XML"] {
        let saved = zip(&[
            ("face.png", b"\x89PNG"),
            (name, xml.as_bytes()),
            ("imagetag.xml", b"<a/>"),
        ]);
        assert_eq!(import(&saved, None).unwrap().sheet, plain);
    }
    let cell = import(
        "\"CCB<=45 目星\r\nCCB<=60 \"\"勘\"\"\r\nCCB<=30 秘密の判定\"\r\n".as_bytes(),
        None,
    )
    .unwrap()
    .sheet;
    let names: Vec<_> = cell
        .entries
        .iter()
        .map(|entry| crate::notation::core_of(&entry.name))
        .collect();
    assert_eq!(names, ["目星", "\"勘\"", "秘密の判定"]);
    assert_eq!(
        import("CCB<=45 目星\nCCB 73 化学".as_bytes(), None)
            .unwrap()
            .unread
            .len(),
        1
    );
}

#[test]
fn a_file_past_a_limit_is_refused_by_that_limit() {
    for (file, words) in [
        (zip(&[("data.xml", &vec![b' '; 2 << 20])]), "1 MB"),
        (
            zip(&[("a.xml", b"<character/>"), ("b.xml", b"<character/>")]),
            "one character",
        ),
        (
            format!(r#"{{"a":[{}0]}}"#, "[[[[[[0]]]]]],".repeat(70_000)).into_bytes(),
            "values at most",
        ),
        (
            format!("<character>{}", "<a>".repeat(300_000)).into_bytes(),
            "nested",
        ),
        ("2D6 x\n".repeat(501).into_bytes(), "500 checks"),
    ] {
        let refusal = import(&file, None).err().unwrap();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn a_zips_portraits_do_not_count_towards_the_sheets_limit() {
    let mut portrait = vec![0; 2 << 20];
    rand::Rng::fill_bytes(
        &mut <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64(1),
        &mut portrait,
    );
    let xml = b"<character><chat-palette>2D6 punch</chat-palette></character>";
    let saved = zip(&[
        ("face.png", &portrait),
        ("angry.png", &portrait),
        ("data.xml", xml),
    ]);
    assert!(saved.len() > 4 << 20);
    assert_eq!(
        import(&saved, None).unwrap().sheet,
        import(xml, None).unwrap().sheet
    );
}
