//! No input takes more than its budget, and cheap input is not refused.

use proptest::prelude::*;

use super::{answer, ask, dialect, line};
use crate::answer::{presets, suggestions};
use crate::character::LoadedCharacter;
use crate::notation::palette::{Palette, PaletteError, Setting};
use crate::notation::{Preset, Reader, Variable};
use crate::odds::Meter;
use crate::odds::testing::{assert_close, seeded};
use crate::request::Request;

fn import(text: &str, meter: &Meter) -> Result<Palette, PaletteError> {
    Palette::parse(text, &Setting::default(), Reader::new(dialect(), meter))
}

fn work_to_import(text: &str) -> u64 {
    let meter = Meter::for_question();
    import(text, &meter).unwrap();
    meter.spent()
}

#[test]
fn heavy_dice_are_refused_and_can_still_be_rolled() {
    let heavy = "(80D1000*D1*D1*D1*D1*D1*D1)/(80D1000*D1*D1*D1*D1*D1*D1)";
    let refusal = answer(&Request::odds(heavy, None)).err();
    assert_eq!(refusal, Some(text!("refused-too-heavy").into()));
    let rolled = crate::games::testing::roll(heavy, &[1; 172]);
    assert_eq!(rolled.footnotes, [text!("roll-note-too-heavy")]);
}

#[test]
fn a_heavy_member_is_named() {
    let refusal = answer(&ask("gm difficulty party:2D6,200D1000KH199葵"))
        .err()
        .unwrap();
    assert_eq!(refusal.0[0].args[0], ("name".into(), "葵".into()));
}

#[test]
fn cheap_dice_with_wide_results_are_answered() {
    let lowest_of_ten: f64 = (1..=1000)
        .map(|face| (f64::from(face) / 1000.0).powi(10))
        .sum();
    for (text, mean) in [
        ("50D100+50D100", 5050.0),
        ("50D100-40D100", 505.0),
        ("1D6*1000*1000+1D6", 3_500_003.5),
        ("10D1000DL1", 5005.0 - lowest_of_ten),
    ] {
        assert_close(
            line(text)
                .check
                .curve(&Meter::for_question())
                .expect(text)
                .mean(),
            mean,
        );
    }
}

#[test]
fn importing_ten_times_as_much_takes_ten_times_the_work() {
    let under_one_heading = |lines| format!("■{}\n{}", "見".repeat(99), "2D6\n".repeat(lines));
    assert!(work_to_import(&under_one_heading(500)) < 11 * work_to_import(&under_one_heading(50)));
}

/// Every reference to the long name is normalised, at eighteen characters for each of its own.
fn costly_library() -> LoadedCharacter {
    let long = "ﷺ".repeat(98);
    let variables = vec![
        Variable::new(&long, "").unwrap(),
        Variable::new("b", &format!("{{{long}}}").repeat(4)).unwrap(),
    ];
    let preset = |number| {
        Preset::new(
            &format!("n{number}"),
            &format!("1D6{}", "{b}".repeat(39)),
            dialect(),
        )
    };
    crate::internals::saved((0..500).map(preset).collect(), variables)
}

#[test]
fn a_costly_library_still_exports_whole_and_takes_new_values() {
    let library = costly_library();
    let exported = super::palettes::exported(&library);
    assert_eq!(exported.matches("1D6{b}").count(), 500);
    let variable = Variable::new("b", "+1").unwrap();
    assert!(
        presets::impact_of(
            &variable,
            &library.character.sheet.presets(),
            super::reader(Some(&library))
        )
        .is_none()
    );
    let offered = suggestions::for_check(
        Reader::new(dialect(), &Meter::new(Meter::AUTOCOMPLETE)).with_presets(Some(&library)),
        "n",
    );
    assert_eq!(offered.len(), suggestions::MOST);

    let lines = exported.lines().filter(|line| !line.starts_with('#'));
    let palette = lines.collect::<Vec<_>>().join("\n");
    assert_eq!(
        import(&palette, &Meter::for_question()).err(),
        Some(PaletteError::TooMuchWork)
    );
}

fn expressions() -> impl Strategy<Value = String> {
    "[1-9][0-9]{0,2}|[1-9][0-9]?D(1|6|100|1000)(KH[1-9][0-9]?)?".prop_recursive(3, 8, 2, |inner| {
        (inner.clone(), "[-+*/]", inner)
            .prop_map(|(left, sign, right)| format!("({left}{sign}{right})"))
    })
}

/// A hundredth of the real one, which keeps a debug build quick and refuses more often.
const SMALL_BUDGET: u64 = Meter::QUESTION / 100;

proptest! {
    #![proptest_config(seeded(300))]

    /// A distribution costs at least a unit for each result, so one with more was not metered.
    #[test]
    fn any_expression_pays_for_its_results_within_the_budget(text in expressions()) {

        let meter = Meter::new(SMALL_BUDGET);
        let answered = Request::odds(&text, None).answer(&Default::default(), &meter);
        let results = answered.map_or(0, |answered| answered.answer.detail.sheet().rows.len());
        prop_assert!((results as u64..=SMALL_BUDGET).contains(&meter.spent()));
    }

    #[test]
    fn any_palette_pays_for_its_lines_within_the_budget(
        line in "(2D6|//a=|■)(\\{a\\}|\\{ガ\\}| \\+1|\\(|技){0,40}",
        copies in 1..400_usize,
    ) {
        let meter = Meter::new(SMALL_BUDGET);
        let text = format!("{line}\n").repeat(copies);
        let least = if import(&text, &meter).is_ok() { text.len() as u64 } else { 0 };
        prop_assert!((least..=SMALL_BUDGET).contains(&meter.spent()));
    }
}
