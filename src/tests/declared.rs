//! What holds for every declared game, and how their notation keeps to their own channels.

use proptest::prelude::*;
use serde_json::{Value as Json, json};
use std::sync::Arc;

use super::answers::assert_every_form_works;
use super::{dialect, reader};
use crate::answer::{Answer, Language, Refusal};
use crate::declared::Declaration;
use crate::games::CATALOG;
use crate::games::testing::assert_reads;
use crate::notation::palette::{Palette, Setting};
use crate::notation::{BookRows, Cause, Check, Line, MissingRows, NotationVersion, Preset, Reader};
use crate::odds::Meter;
use crate::odds::testing::{assert_close, enumerate, seeded, seeded_dice};
use crate::play::Solo;
use crate::render::Page;
use crate::request::{Library, ReadContext, Request, Settings, hear};
use crate::table::Command;

const SWORD_WORLD: &str = "SwordWorld2.5";

fn declarations() -> Vec<&'static Declaration> {
    CATALOG
        .games()
        .iter()
        .filter_map(|game| game.declaration)
        .collect()
}

/// Invented: each value is its throw, and a tenth of the power.
fn rows() -> BookRows {
    let row = |power: i32| (power, std::array::from_fn(|at| at as i32 + 3 + power / 10));
    BookRows((0..=100).step_by(5).map(row).collect())
}

fn settings(game: Option<&str>) -> Settings {
    Settings {
        game: game.map(String::from),
        library: Library {
            rows: Arc::new(rows()),
            ..Library::default()
        },
        ..Settings::default()
    }
}

fn context(game: Option<&str>) -> ReadContext {
    ReadContext {
        settings: settings(game),
        ..ReadContext::default()
    }
}

fn asked(game: &str, request: &Request) -> Result<Answer, Refusal> {
    Ok(request
        .answer(&context(Some(game)), &Meter::for_question())?
        .answer)
}

fn odds(game: &str, text: &str) -> Json {
    asked(game, &Request::odds(text, None))
        .expect(text)
        .into_json()
        .unwrap()
}

fn odds_words(game: &str, text: &str) -> String {
    Page::new(
        &asked(game, &Request::odds(text, None)).expect(text),
        Language::En.plain(),
    )
    .to_string()
}

fn rolled(game: &str, text: &str, faces: Option<&[i32]>) -> Answer {
    let mut solo = Solo::new(None, settings(Some(game)), Language::En).unwrap();
    solo.play(Command::roll(text), faces)
        .expect(text)
        .result
        .unwrap()
        .answer
}

fn check(game: &str, text: &str) -> Check {
    let line = Line::parse(text, CATALOG.dialect(Some(game))).expect(text);
    line.check.given(&rows()).unwrap()
}

fn number(json: &Json) -> f64 {
    json.as_f64().unwrap()
}

#[test]
fn every_example_is_its_games_own_and_is_answered_in_every_form() {
    for Declaration { listing, .. } in declarations() {
        for example in listing.examples {
            let line = Line::from(check(listing.id, example));
            assert_eq!(line.check.grammar().name, listing.id, "{example}");
            assert_eq!(Line::from_stored(&line.to_stored(), dialect()), Ok(line));
            assert!(
                assert_every_form_works(asked(listing.id, &Request::odds(example, None))),
                "{example}"
            );
            assert!(assert_every_form_works(Ok(rolled(
                listing.id, example, None
            ))));
        }
        let usual = listing.examples[0];
        assert!(
            odds(listing.id, usual)["options"][0].is_object(),
            "{usual} has no hint"
        );
        for command in ["compare checks", "gm difficulty party"] {
            let request = super::ask(&format!("{command}:{usual}, {usual} 葵"));
            assert!(
                assert_every_form_works(asked(listing.id, &request)),
                "{command} {usual}"
            );
        }
    }
}

#[test]
fn every_game_has_its_row_in_the_manual() {
    let page = include_str!("../../docs/games/more.md");
    for Declaration { listing, .. } in declarations() {
        let row = page
            .lines()
            .find(|row| row.starts_with(&format!("| `{}` |", listing.id)));
        let row = row.expect(listing.id);
        for said in [listing.japanese, listing.english, listing.examples[0]] {
            assert!(row.contains(said), "{row} lacks {said}");
        }
    }
}

/// The throws that are longer than were tried bound how far the two may be apart.
#[test]
fn derived_odds_equal_every_throw_scored() {
    let mut cases = vec![
        ("Satasupe", "2R>=8[2,2,11S]"),
        ("ShadowRun5", "4B6@2#2"),
        ("ShadowRun5", "2R6#2"),
        ("StellarKnights", "4SK4,1>2,2>6#3"),
        ("BeginningIdol", "127PD4+1>=12"),
        ("NightWizard3rd", "3NW@12#5,6$1>=12"),
        ("Nechronica", "3NC-1"),
        (SWORD_WORLD, "K20+3@12$+1r40H+1>=9"),
    ];
    for Declaration { listing, .. } in declarations() {
        if !["Satasupe", "ShadowRun5", "StellarKnights", "BeginningIdol"].contains(&listing.id) {
            cases.push((listing.id, listing.examples[0]));
        }
    }
    for (game, text) in cases {
        let rolls = enumerate(&*check(game, text), 6);
        let share = |holds: fn(&crate::odds::Outcome) -> bool| -> f64 {
            rolls
                .iter()
                .filter(|roll| holds(&roll.0))
                .map(|roll| roll.1)
                .sum()
        };
        let untried = 1.0 - share(|_| true);
        assert!(untried < 0.01, "{text}");
        let figures = odds(game, text);
        for (key, counted) in [
            ("chance", share(|roll| roll.success == Some(true))),
            ("critical", share(|roll| roll.critical)),
            ("fumble", share(|roll| roll.fumble)),
        ] {
            let over = number(&figures[key]) - counted;
            assert!(
                (-1e-12..untried + 1e-12).contains(&over),
                "{text} {key}: {over}"
            );
        }
    }
}

#[test]
fn the_channels_game_decides_what_two_dice_mean() {
    assert_close(
        number(&odds(SWORD_WORLD, "2D6+10>=12")["chance"]),
        35.0 / 36.0,
    );
    assert_close(number(&odds("GranCrest", "2D6>=22")["chance"]), 1.0 / 36.0);
    assert_eq!(odds("LogHorizon", "2D6+10>=12")["chance"], 1.0);
    // Without a target it may be damage, which has no critical.
    let damage = rolled("GranCrest", "2D6+1", Some(&[6, 6]))
        .into_json()
        .unwrap();
    assert_eq!(
        (&damage["total"], &damage["critical"]),
        (&json!(13), &json!(false))
    );
    assert_close(number(&odds("GranCrest", "2D6+1")["mean"]), 8.0);
    let hidden = rolled("GranCrest", "2D6+1>=?", Some(&[6, 6]))
        .into_json()
        .unwrap();
    assert_eq!(
        (&hidden["total"], &hidden["success"]),
        (&json!(23), &Json::Null)
    );
}

#[test]
fn released_notation_keeps_its_meaning_unless_the_game_has_that_very_form() {
    for (game, text, read_as) in [
        ("KillDeathBusiness", "JD7", "KillDeathBusiness"),
        ("KillDeathBusiness", "2JD7", "detatoko"),
        ("Satasupe", "3R>=7", "Satasupe"),
        ("Satasupe", "3R6>=5", "plain"),
        ("ShadowRun5", "3B6", "ShadowRun5"),
        ("ShadowRun5", "3B6+2B4>=3", "plain"),
        ("ShadowRun5", "3B66>=5", "plain"),
        (SWORD_WORLD, "2D6<=7", "plain"),
        (SWORD_WORLD, "3D6>=7", "plain"),
        (SWORD_WORLD, "10DX8", "dx"),
        ("BeginningIdol", "C(1+2)", "plain"),
    ] {
        assert_eq!(check(game, text).grammar().name, read_as, "{text}");
    }
    let stored_before = CATALOG
        .dialect(Some(SWORD_WORLD))
        .of_version(NotationVersion::THIRD);
    assert_eq!(
        Line::parse("2D6>=7", stored_before)
            .unwrap()
            .check
            .grammar()
            .name,
        "plain"
    );
    assert_eq!(check("BloodMoon", "1D6/2").to_string(), "1D6/2U");
    assert_eq!(check("Insane", "D66").to_string(), "D66A");
}

#[test]
fn a_keyword_that_one_game_has_is_read_anywhere_and_any_other_asks_which() {
    let read = |text: &str| reader(None).read(text);
    for (text, game) in [
        ("2NC+1", "Nechronica"),
        ("x2 SK20+5@10 斬撃", SWORD_WORLD),
        ("MG+2>=9", "MetallicGuardian"),
        ("Ryutama:R8,6", "Ryutama"),
    ] {
        assert_eq!(read(text).expect(text).check.grammar().name, game);
    }
    for (text, games) in [
        ("2D6@11>=9", vec![SWORD_WORLD, "SRS"]),
        ("R8,6>=7", vec!["Ryutama"]),
        ("5B6@3", vec!["ShadowRun5"]),
    ] {
        let Cause::WhichGame(listed) = read(text).unwrap_err().cause else {
            panic!("{text}");
        };
        assert_eq!(listed.iter().map(|game| game.id).collect::<Vec<_>>(), games);
    }
    for word in ["Attack", "as you wish", "Raid", "kate", "HJST"] {
        assert_eq!(read(word).unwrap_err().cause, Cause::NotACheck, "{word}");
    }
    assert!(matches!(
        read("300LH").unwrap_err().cause,
        Cause::OutOfRange(_)
    ));
}

#[test]
fn a_name_comes_before_new_notation() {
    let presets = crate::internals::saved(vec![Preset::new("AT", "3D6", dialect())], Vec::new());
    for game in [None, Some("DungeonsAndDragons5")] {
        let reader = reader(Some(&presets)).in_dialect(CATALOG.dialect(game));
        assert_eq!(reader.read("AT+2").unwrap().check.to_string(), "3D6+2");
    }
}

#[test]
fn in_chat_a_keyword_works_only_in_its_games_channel() {
    let is_heard = |game, line| {
        !hear(line, false, &context(game), &Meter::for_question())
            .unwrap()
            .is_empty()
    };
    for (game, line) in [
        (SWORD_WORLD, "k20+5@10 斬撃"),
        ("Nechronica", "2NC+1"),
        ("FutariSousa", "AS"),
        ("Ryutama", "R8,6>=7"),
    ] {
        assert!(is_heard(Some(game), line), "{line}");
    }
    for line in ["K20+5", "2NC+1", "AS", "AT+5>=15"] {
        assert!(
            !is_heard(None, line) && !is_heard(Some("dx"), line),
            "{line}"
        );
    }
    assert!(
        !is_heard(Some("FutariSousa"), "as you wish")
            && !is_heard(Some("DungeonsAndDragons5"), "at 5 then?")
    );
    for Declaration { listing, .. } in declarations() {
        for line in include_str!("../../tests/fixtures/conversation.txt").lines() {
            // A word such as `2D` is dice where its game is played.
            let is_dice_here = line.starts_with(|c: char| c.is_ascii_digit() || "Kk".contains(c));
            assert!(
                is_dice_here || !is_heard(Some(listing.id), line),
                "{}: {line}",
                listing.id
            );
        }
    }
}

#[test]
fn a_comma_of_a_check_does_not_end_it_in_a_list() {
    for (game, list, expected) in [
        (
            "Ryutama",
            "葵 R8,6+1,R4,10 蓮, R8,2D6",
            vec!["R8,6+1", "R4,10", "R8", "2D6"],
        ),
        (
            "plain",
            "12NW@7,10#2,5,13NW, MAX((1D6+1),1D8)",
            vec!["12NW@7,10#2,5", "13NW@10#5", "MAX(1D6+1,1D8)"],
        ),
        ("plain", "5SK3,1>6,6SK3", vec!["5SK3,1>6", "6SK3"]),
    ] {
        let lines = reader(None)
            .in_dialect(CATALOG.dialect(Some(game)))
            .read_list(list)
            .expect(list);
        let checks: Vec<_> = lines.iter().map(|line| line.check.to_string()).collect();
        assert_eq!(checks, expected);
    }
}

#[test]
fn each_form_reads_as_people_type_it() {
    assert_reads(
        Some(SWORD_WORLD),
        &[
            (
                "ｋ２０［（１０＋０）］＋３＋２ ダメージ",
                "K20+5@10 ダメージ",
            ),
            ("k30[13]+7h+(2)", "K30+7@13H+2"),
            ("hk20$+0#0", "K20H"),
            ("k10+3//  半減", "K10+3H 半減"),
            ("K20+5/2$9r5#1>=20", "K20+3$9#1R5>=20"),
            (
                "K[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]",
                "K[1,2,3,4,5,6,7,8,9,10]",
            ),
            ("2d+3+4>7", "2D6+7>=8"),
            ("2D6+1>=7 #2回目", "2D6+1>=7 #2回目"),
        ],
    );
    assert_reads(
        Some("SRS"),
        &[("2d6+2>=10[11,3]", "2D6+2@11#3>=10"), ("2D6[]", "2D6>=?")],
    );
    assert_reads(
        Some("DungeonsAndDragons5"),
        &[("at+5d", "AT+5D"), ("AT+5@19>=15ab", "AT+5@19>=15AB")],
    );
    assert_reads(
        Some("Satasupe"),
        &[("5R>=14[,,10s]", "5R>=12[,3,10S]"), ("SSR7+1", "SSR7+1")],
    );
    assert_reads(Some("KillDeathBusiness"), &[("JD20+1,4", "JD12+1#4")]);
    assert_reads(Some("Ryutama"), &[("r1210", "R12,10")]);
}

#[test]
fn what_is_not_scored_is_refused_by_name() {
    for (game, text, cause) in [
        (SWORD_WORLD, "K20gf", Cause::Unsupported("GF")),
        (SWORD_WORLD, "K20+5$~+1", Cause::Unsupported("$~")),
        (SWORD_WORLD, "Dru[0,3,6]", Cause::Unsupported("DRU")),
        (SWORD_WORLD, "K[1,2,3]", Cause::Named("row-of-ten")),
        (
            SWORD_WORLD,
            "K[1,2,3,4,5,6,7,8,9,10]r5",
            Cause::Named("rise-needs-rows"),
        ),
        (SWORD_WORLD, "K20@9[10]", Cause::Named("written-twice")),
        ("BeginningIdol", "3SA12", Cause::Unsupported("SA")),
        ("GoblinSlayer", "DB15", Cause::Unsupported("DB")),
        ("Insane", "HJST", Cause::BookTable),
        ("StellarKnights", "4SK", Cause::Named("defence-missing")),
    ] {
        assert_eq!(
            Line::parse(text, CATALOG.dialect(Some(game)))
                .expect_err(text)
                .cause,
            cause
        );
    }
}

#[test]
fn a_saved_check_takes_its_games_adjustments() {
    for (game, saved, typed, expected) in [
        ("Arianrhod", "2D+5", "+1D>=14", "3D6+5>=14"),
        ("Arianrhod", "2D+5>=12", " ダイス+2", "4D6+5>=12"),
        (SWORD_WORLD, "2D+5", "+1D6", "2D6+5+1D6"),
        (SWORD_WORLD, "K20+5", "+2@9$+1", "K20+7@9$+1"),
        ("DungeonsAndDragons5", "AT+5D", " adv", "AT+5"),
        ("ShadowRun5", "10B6@5", "+2D#3", "12B6@5#3"),
    ] {
        let presets = crate::internals::saved(
            vec![Preset::new("技", saved, CATALOG.dialect(Some(game)))],
            Vec::new(),
        );
        let read = reader(Some(&presets))
            .read(&format!("技{typed}"))
            .expect(typed);
        assert_eq!(read.check.to_string(), expected);
    }
}

#[test]
fn damage_is_weighed_by_the_groups_rows_and_never_shows_them() {
    // Its values are 5 to 14, and a sixth of the throws go on.
    assert_close(
        number(&odds(SWORD_WORLD, "K20")["mean"]),
        (9.0 - 4.0 / 36.0) * 6.0 / 5.0,
    );
    let figures = odds(SWORD_WORLD, "K20+5@10>=23");
    let names: Vec<_> = figures["options"]
        .as_array()
        .unwrap()
        .iter()
        .map(|each| &each["name"])
        .collect();
    assert_eq!(names, ["wider_critical", "plus_one", "higher_throw"]);
    assert_eq!(
        figures["options"][0]["chance"],
        odds(SWORD_WORLD, "K20+5@9>=23")["chance"]
    );

    let roll = Page::new(
        &rolled(SWORD_WORLD, "K20+1", Some(&[5, 6, 1, 2])),
        Language::En.plain(),
    )
    .to_string();
    assert!(
        roll.starts_with("K20+1 → 19") && roll.contains("[5 6] → 13 / [1 2] → 5"),
        "{roll}"
    );
    assert_eq!(
        Line::from(check(SWORD_WORLD, "K20r5")).to_stored(),
        "SwordWorld2.5:K20R5"
    );

    let missing = |command| {
        asked(SWORD_WORLD, &super::ask(command))
            .err()?
            .missing_rows()
    };
    assert_eq!(missing("odds K91r4"), Some(MissingRows(vec![91, 99])));
    assert_eq!(
        missing("compare checks:K21,K20,K22"),
        Some(MissingRows(vec![21, 22]))
    );
    assert_eq!(missing("compare checks:K20,K30"), None);
}

#[test]
fn a_sheet_sites_palette_imports_as_its_game_wherever_it_is_pasted() {
    let text = "2d+{冒険者}+{器用B} 冒険者＋器用\nk20[(10+{C修正})]+{追加D1}+{追加D修正}{出目修正} ダメージ\n\
        k30[13]+7h+({魔法D修正}) 半減\n//冒険者=3\n//器用B=2\n//C修正=-1\n//追加D1=5\n//追加D修正=0\n//魔法D修正=1\n//出目修正=$+0#0";
    let palette = Palette::parse(text, &Setting::default(), reader(None)).unwrap();
    assert_eq!((palette.game, palette.skipped.len()), (SWORD_WORLD, 0));
    let presets = crate::internals::saved(palette.presets, palette.variables);
    let read = |name| reader(Some(&presets)).read(name).unwrap().check;
    assert_eq!(read("冒険者＋器用>=7"), check(SWORD_WORLD, "2D6+5>=7"));
    assert_eq!(read("ダメージ"), check(SWORD_WORLD, "K20+5@9"));
    assert_eq!(read("半減"), check(SWORD_WORLD, "K30+7@13H+1"));
}

#[test]
fn the_hint_says_when_more_is_worse_and_when_to_stop() {
    let performance = odds_words("BeginningIdol", "PD7");
    assert!(
        performance.contains("One more die would lower the average"),
        "{performance}"
    );
    assert!(!odds_words("BeginningIdol", "PD2").contains("lower"));
    // A throw gains 10/36 of a success, and risks 4/36 of each that is in hand.
    assert!(odds_words("Satasupe", "8R>=9[,4]").contains("Stop at 3 successes"));
    assert!(odds_words("Satasupe", "5R>=7").contains("Keep throwing"));
    let fate = odds("Arianrhod", "2D6+3>=13");
    assert_eq!(
        (&fate["best"], &fate["options"][1]["name"]),
        (&json!("one_more_die"), &json!("reroll"))
    );
}

#[test]
fn a_check_too_heavy_for_odds_still_rolls() {
    assert_eq!(
        asked("ShadowRun5", &Request::odds("100R6", None)).err(),
        Some(text!("refused-too-heavy").into())
    );
    assert_eq!(
        rolled("ShadowRun5", "100R6", None).footnotes,
        [text!("roll-note-too-heavy")]
    );
}

#[test]
fn what_a_table_says_beside_a_check_is_never_misread() {
    let read = |game, text| {
        reader(None)
            .in_dialect(CATALOG.dialect(Some(game)))
            .read(text)
    };
    for (text, expected) in [
        ("AT+5>=15 no advantage", "AT+5>=15"),
        ("AT+5>=15 有利 なし", "AT+5>=15"),
        ("1d20+5 without adv", "1D20+5"),
        ("AT+5 bless vs AC 18", "AT+5>=18B"),
    ] {
        let line = read("DungeonsAndDragons5", text).expect(text);
        assert_eq!(line.check.to_string(), expected);
    }
    let cause = |game, text| read(game, text).unwrap_err().cause;
    assert_eq!(
        cause(SWORD_WORLD, "2D6+7>=11/14"),
        Cause::Named("two-targets")
    );
    assert_eq!(cause("MagicaLogia", "AT"), Cause::BookTable);

    let words = |answer| Page::new(&answer, Language::En.plain()).to_string();
    assert!(
        words(rolled(SWORD_WORLD, "2D6+5", Some(&[1, 1])))
            .contains("Automatic failure, if this is a check")
    );
    assert!(words(rolled(SWORD_WORLD, "K20$+1", Some(&[3, 4]))).contains("read as 8"));
    assert!(odds_words("Satasupe", "SR7").contains("Torn (迷) 16.67%"));
    for line in ["k20+5gf", "k20[9]+5@8", "k20+1d6"] {
        let heard = hear(
            line,
            false,
            &context(Some(SWORD_WORLD)),
            &Meter::for_question(),
        );
        assert!(!heard.unwrap().is_empty(), "{line}");
    }
}

#[test]
fn a_monster_is_read_as_its_book_prints_it() {
    let printed = "ドロアシ\n知名度／弱点値：9／13　弱点：炎属性ダメージ+3点\n先制値：11　移動速度：14／－\n\
        生命抵抗力：4（11）　精神抵抗力：3（10）\n攻撃方法　命中力　打撃点　回避力　防護点　HP　MP\n棍棒　4（11）　2d+4　3（10）　3　24　10";
    let meter = Meter::for_question();
    let sheets = context(Some(SWORD_WORLD))
        .read_enemies(printed.as_bytes(), &meter)
        .unwrap();
    let [sheet] = sheets.try_into().unwrap();
    let who = CATALOG.load(crate::character::Character::new(0, sheet));
    assert_eq!(
        (who.name(), who.number("HP"), who.stat("装甲値")),
        ("ドロアシ", Some(24), Some(3))
    );
    for (name, dice) in [
        ("攻撃", "2D6+4"),
        ("回避", "2D6+3"),
        ("精神抵抗力", "2D6+3"),
    ] {
        assert_eq!(who.check_named(name, &meter).expect(name).to_string(), dice);
    }
}

const PIECES: &str =
    "+|-|1|2|3|6|10|99|999999999999|(|)|,|[|]|@|#|$|>=|>|?|A|B|D|H|R|S|K|/| | vs |+1D|あ";

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_text_in_any_game_is_a_mistake_or_a_check_that_is_stored_whole(
        declaration in 0..declarations().len(),
        example in any::<prop::sample::Index>(),
        kept in 0..12_usize,
        pieces in prop::collection::vec(prop::sample::select(PIECES.split('|').collect::<Vec<_>>()), 0..5),
    ) {
        let listing = &declarations()[declaration].listing;
        let start: String = example.get(listing.examples).chars().take(kept).collect();
        let text = start + &pieces.concat();
        let meter = Meter::new(Meter::QUESTION / 1000);
        if let Ok(line) = Reader::new(CATALOG.dialect(Some(listing.id)), &meter).read(&text) {
            if let Ok(check) = line.check.given(&rows()) {
                check.roll(&mut seeded_dice(0));
                drop(check.curve(&meter));
            }
            prop_assert_eq!(Line::from_stored(&line.to_stored(), dialect()), Ok(line), "{}", text);
        }
    }
}
