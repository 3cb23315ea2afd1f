use super::{dialect, line, reader};
use crate::games::CATALOG;
use crate::notation::palette::{Palette, Setting};
use crate::notation::*;
use crate::odds::testing::{seeded, seeded_dice};
use crate::odds::{Meter, Outcome};
use proptest::prelude::*;

/// Between bars.
const PIECES: &str = "DX|dx|[攻|[妖精]|[支配1]|[claw |+2D]|CC|CCB|RES|CBR|DM|DA|E|SG|C|choice|[|]|?|h|UK|UR|DS|JD|AE|AES|D|D|B|D66|KH|KL|DL|K|!|RO|RR|DF|%|MAX(|U|R|S|x|@|+|+|-|*|/|(|)|>=|<=|<>|=| | |0|1|2|3|6|10|200|\
    9999|２|≧|ー|#|# |`|{a}|{b}|攻撃|\u{200B}|\u{FE0F}|,|\n|//a=|//b=|### name:";

fn near_checks(most: usize) -> impl Strategy<Value = String> {
    let piece = prop::sample::select(PIECES.split('|').collect::<Vec<_>>());
    prop::collection::vec(piece, 1..most).prop_map(|pieces| pieces.concat())
}

fn sums() -> impl Strategy<Value = String> {
    "[1-9]|[0-4]D([1-9]|66[AD]?)|[2-4]D6(!|!4|RO2|RR1)?(KH|KL|DH|DL)[0-3]|2D6!|4DF|MAX\\(1D4,1D6!\\)".prop_recursive(4, 12, 2, |inner| {
        (inner.clone(), "[-+*/]-?", inner, "[UR]?", any::<bool>()).prop_map(
            |(left, sign, right, rounding, bracket)| {
                let rounding = if sign.starts_with('/') { &rounding } else { "" };
                let text = format!("{left}{sign}{right}{rounding}");
                if bracket { format!("({text})") } else { text }
            },
        )
    })
}

fn assert_round_trip(text: &str) -> Result<(), TestCaseError> {
    match Line::parse(text, CATALOG.dialect(Some("dx"))) {
        Ok(line) => {
            line.check.roll(&mut seeded_dice(0));
            let typed = Line::reread(&line.to_typed(dialect()), dialect());
            let stored = Line::from_stored(&line.to_stored(), dialect());
            prop_assert_eq!(typed.as_ref(), Ok(&line));
            prop_assert_eq!(stored, Ok(line));
        }
        Err(mistake) => prop_assert!(mistake.text.is_char_boundary(mistake.at)),
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_text_is_a_mistake_or_a_check_that_prints_back(text in prop_oneof![near_checks(7), sums(), ".{0,30}"]) {
        assert_round_trip(&text)?;
    }

    #[test]
    fn any_games_text_is_the_same_check_after_being_stored(
        game in (0..CATALOG.games().len()).prop_map(|index| CATALOG.games()[index].name()),
        start in "|CC|CCB|CC<=50|2DM<=5|SG|2D6|2R6|2U6\\[6\\]|choice\\[a,|C\\(1",
        rest in near_checks(6),
    ) {
        if let Ok(line) = Line::parse(&format!("{start}{rest}"), CATALOG.dialect(Some(game))) {
            line.check.roll(&mut seeded_dice(0));
            prop_assert_eq!(Line::from_stored(&line.to_stored(), dialect()), Ok(line));
        }
    }

    /// A newer notation may refuse a doubtful comment, but never reads another check.
    #[test]
    fn new_keywords_change_no_check_of_the_first_notation(
        start in "|2D|2D6|3D6/2|4DX|5B6>=4",
        rest in near_checks(5),
    ) {
        let text = format!("{start}{rest}");
        if let Ok(first) = Line::parse(&text, dialect().of_version(NotationVersion::FIRST)) {
            match Line::parse(&text, dialect()) {
                Ok(latest) => prop_assert_eq!(latest, first),
                Err(_) => prop_assert!(!first.comment.is_empty()),
            }
        }
    }

    #[test]
    fn any_comment_prints_back(check in "[1-9](DX[2-9]?|UK|DS|JD|D6|B6>=4)", mark in " (# )?", comment in near_checks(5)) {
        assert_round_trip(&format!("{check}{mark}{comment}"))?;
    }

    #[test]
    fn any_palette_exports_and_imports_unchanged(lines in prop::collection::vec(("(2D6|3DX)?", near_checks(6)), 1..4)) {
        let import = |text: &str| Palette::parse(text, &Setting::default(), reader(None)).map(super::palettes::library_of);
        if let Ok(library) = import(&lines.iter().map(|(check, rest)| format!("{check}{rest}\n")).collect::<String>()) {
            let again = import(&super::palettes::exported(&library)).map(|again| again.character);
            prop_assert_eq!(again, Ok(library.character));
        }
    }
}

#[test]
fn what_the_fuzzer_found_prints_back() {
    for text in ["-(-1D6)", "3/---(---1D)"] {
        assert!(Line::parse(text, dialect()).is_ok(), "{text}");
        assert_round_trip(text).unwrap();
    }
}

/// Pearson's statistic against our own odds, with the rarest results pooled.
#[test]
fn seeded_rolls_fit_the_odds() {
    const ROLLS: usize = 20_000;
    for text in [
        "6DX8+2",
        "2DX3-4",
        "7UK",
        "7UK@2",
        "0DS",
        "4JD5/2",
        "4D6KH3-1D4",
        "6B6>=5",
        "D66A",
        "AES45",
        "76AE45",
        "CC-1<=50",
        "4DM<=6",
        "3SG+1",
        "4R6[6]>=4",
        "3U6[5]",
    ] {
        let check = line(text).check;
        let curve = check.curve(&Meter::for_question()).unwrap();
        let mut dice = seeded_dice(7);
        // The chance of a result as good or better ranks results the same way in every game.
        let rank = |outcome: Outcome| curve.luck(&outcome).unwrap().as_good.hit();
        let mut ranks: Vec<f64> = (0..ROLLS).map(|_| rank(check.roll(&mut dice))).collect();
        ranks.sort_by(f64::total_cmp);
        let mut statistic = 0.0;
        let mut classes = 0.0;
        let mut seen = 0.0;
        let mut covered = 0.0;
        for same in ranks.chunk_by(|a, b| a == b) {
            seen += same.len() as f64;
            let expected = (same[0] - covered) * ROLLS as f64;
            if expected >= 20.0 {
                statistic += (seen - expected).powi(2) / expected;
                classes += 1.0;
                seen = 0.0;
                covered = same[0];
            }
        }
        // Wilson and Hilferty's approximation of the 99.9% point.
        let freedom: f64 = classes - 1.0;
        let spread = 2.0 / (9.0 * freedom);
        let critical = freedom * (1.0 - spread + 3.09 * spread.sqrt()).powi(3);
        assert!(
            freedom >= 3.0 && statistic < critical,
            "{text}: {statistic} on {freedom} degrees of freedom"
        );
    }
}
