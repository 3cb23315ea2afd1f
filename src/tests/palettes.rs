use super::{dialect, reader};
use crate::character::LoadedCharacter;
use crate::internals::saved;
use crate::notation::palette::{Palette, PaletteError, Setting, export};
use crate::notation::*;

const SAMPLE: &str = include_str!("../../tests/fixtures/palette.txt");

fn parse(text: &str) -> Result<Palette, PaletteError> {
    Palette::parse(text, &Setting::default(), reader(None))
}

pub fn library_of(palette: Palette) -> LoadedCharacter {
    saved(palette.presets, palette.variables)
}

pub fn exported(library: &LoadedCharacter) -> String {
    export(library.character.sheet.presets(), reader(Some(library)))
}

#[track_caller]
fn assert_round_trip(library: &LoadedCharacter) {
    assert_eq!(
        library_of(parse(&exported(library)).unwrap()).character,
        library.character
    );
}

fn read(library: &LoadedCharacter, text: &str) -> String {
    reader(Some(library)).read(text).map_or_else(
        |mistake| format!("{:?}", mistake.cause),
        |line| line.to_typed(dialect()),
    )
}

#[test]
fn a_palette_gives_named_checks_and_says_what_it_skipped() {
    let palette = parse(SAMPLE).unwrap();
    let skipped: Vec<_> = palette
        .skipped
        .iter()
        .map(|skipped| (skipped.number, skipped.mistake.cause.clone()))
        .collect();
    assert_eq!(skipped, [(9, Cause::UnsetVariable("{射撃}".to_owned()))]);
    let library = library_of(palette.clone());
    let lines: Vec<_> = palette
        .presets
        .iter()
        .map(|preset| read(&library, &preset.name))
        .collect();
    assert_eq!(
        lines,
        [
            "4DX10 【肉体】判定",
            "4DX10+4 〈白兵〉判定",
            "4DX10+1 〈回避〉判定",
            "9DX8+4 コンボ: 疾風",
            "3D10+12 ダメージ",
            "5D10+12 ダメージ (2)"
        ]
    );
}

#[test]
fn a_palette_reads_the_same_however_it_was_saved() {
    let clean = library_of(parse(SAMPLE).unwrap());
    for saved in [
        format!("\u{FEFF}{SAMPLE}"),
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace('\n', " \r"),
        format!("My palette\n\n{SAMPLE}"),
    ] {
        assert_eq!(
            library_of(parse(&saved).unwrap()).character,
            clean.character
        );
    }
}

#[test]
fn one_variable_changes_every_preset() {
    let mut palette = parse(SAMPLE).unwrap();
    palette
        .variables
        .push(Variable::new("{ｄｂ}", "3").unwrap());
    let library = library_of(palette);
    assert_eq!(read(&library, "〈白兵〉判定"), "6DX10+4 〈白兵〉判定");
    assert_eq!(read(&library, "({肉体}+{DB})DX"), "6DX10");
}

#[test]
fn presets_are_adjusted_on_the_spot() {
    let mut presets = Vec::new();
    for (name, check) in [
        ("必殺技", "10DX7+4>=20"),
        ("必殺技 改", "12DX7 奥義"),
        ("Slash, hard", "3DS+1"),
        ("hits", "5B6>=4"),
    ] {
        presets.push(Preset::new(name, check, dialect()));
    }
    let library = saved(presets, Vec::new());
    for (typed, meaning) in [
        ("必殺技", "10DX7+4>=20 必殺技"),
        ("必殺技≧３０", "10DX7+4>=30 必殺技"),
        ("必殺技 + 2 対ボス", "10DX7+6>=20 必殺技 対ボス"),
        ("x3 S必殺技-1>=9", "x3 S10DX7+3>=9 必殺技"),
        ("必殺技　改", "12DX7 必殺技 改 奥義"),
        ("ＳＬＡＳＨ, hard", "3DS+1>=8 Slash, hard"),
        ("hits", "5B6>=4 hits"),
        ("hits>=5", "5B6>=5 hits"),
        ("必殺技@8", "10DX8+4>=20 必殺技"),
        ("必殺", "NotACheck"),
    ] {
        assert_eq!(read(&library, typed), meaning, "{typed}");
    }
    assert_eq!(
        reader(Some(&library)).split_list("slash, hard>=9, 必殺技、2DX"),
        ["slash, hard>=9", "必殺技", "2DX"]
    );
}

#[test]
fn circular_and_runaway_variables_are_errors() {
    assert!(matches!(
        parse("//a={b}+1\n//b={A}\n2D6 x"),
        Err(PaletteError::Circular(_))
    ));
    let doubling: String = (0..40)
        .map(|n| format!("//v{n}={{v{0}}}{{v{0}}}\n", n + 1))
        .collect();
    let palette = parse(&format!("{doubling}//v40=\n2D6+1{{v0}} x")).unwrap();
    assert_eq!((palette.presets.len(), palette.skipped.len()), (0, 1));
}

#[test]
fn awkward_presets_export_and_import_unchanged() {
    let mut palette = parse(SAMPLE).unwrap();
    for (name, check) in [
        ("+1 sword", "1D20+1"),
        ("{DB}", "2D6"),
        ("own comment", "2D6 fire"),
        ("broken", "{gone}DX"),
        ("# a", "UK"),
    ] {
        palette.presets.push(Preset::new(name, check, dialect()));
    }
    assert_round_trip(&library_of(palette));
}

#[test]
fn what_the_fuzzer_found_exports_and_imports_unchanged() {
    for text in [
        "1UK ae\n1UK ae",
        "5D 2d+\n5D 2d+",
        "2D6\n### name:\n1D6 \u{8}1*1*D",
    ] {
        let library = library_of(parse(text).unwrap());
        assert_ne!(library.entries().len(), 0, "{text:?}");
        assert_round_trip(&library);
    }
}

#[test]
fn limits_refuse_the_whole_palette() {
    let lines = |count| {
        (0..count)
            .map(|n| format!("2D6 name{n}\n"))
            .collect::<String>()
    };
    assert_eq!(parse(&lines(500)).unwrap().presets.len(), 500);
    assert!(parse(&lines(501)).is_err() && parse(&" ".repeat(256 * 1024 + 1)).is_err());
    assert!(parse(&"a\n\n".repeat(25_000)).is_ok() && parse(&"a\n".repeat(25_001)).is_err());
}
