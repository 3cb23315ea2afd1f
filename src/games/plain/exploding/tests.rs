use crate::games::testing::{assert_figures, assert_reads, cause, rolled};
use crate::odds::Meter;
use crate::odds::testing::{assert_close, enumerate};
use crate::tests::line;
use serde_json::json;

/// The rolls that are left out may have any total, so they are the margin.
#[test]
fn the_odds_equal_every_short_roll_scored() {
    for text in [
        "2R3>=3",
        "2R3[3]>=2",
        "1R4[<=1]>=3",
        "1R3+1R4<=1",
        "2R3[2]=3",
        "2U3[3]-1",
        "1U3+1U4[3]",
        "2U3[3]+1>=5",
        "2U3[3]=4",
        "2U3[3]<3",
        "2U3[4]",
    ] {
        let check = line(text).check;
        let rolls = enumerate(&*check, 12);
        let left_out = 1.0 - rolls.iter().map(|roll| roll.1).sum::<f64>();
        assert!(left_out < 1e-3, "{text}");
        let curve = check.curve(&Meter::for_question()).unwrap();
        for target in 0..12 {
            let short = rolls.iter().filter(|roll| roll.0.total < target);
            let known: f64 = short.map(|roll| roll.1).sum();
            let excess = curve.chance(target).miss() - known;
            assert!((-1e-12..left_out + 1e-12).contains(&excess), "{text}");
        }
    }
}

#[test]
fn the_odds_equal_their_closed_forms() {
    // A die makes 1/(1-p) throws on average, and each is an ordinary one.
    assert_figures("odds 5R6[6]>=4", json!({"mean": 3.0, "max": null}));
    assert_figures("odds 3U6[6]+2", json!({"mean": 14.6, "min": 5}));
    assert_figures("odds 1U6[5]-1", json!({"mean_highest": 4.25}));
    assert_figures(
        "odds 2U6[7]",
        json!({"mean_highest": 161.0 / 36.0, "max": 12}),
    );

    let curve = |text| line(text).check.curve(&Meter::for_question()).unwrap();
    assert_close(curve("1R6>=5").chance(10).hit(), 3_f64.powi(-10));
    assert_close(curve("1U6[6]>=20").chance(1).hit(), 5.0 / 1296.0);
    assert!(!curve("1R6>=5").chance(5000).is_impossible());
    assert!(!curve("1U6[6]>=9999").chance(1).is_impossible());
    assert!(curve("1U6[6]=600").chance(1).is_impossible());
    assert!(curve("2R6[1]=1").chance(0).is_certain());
    assert!(curve("2R6[<=2]>=4").chance(3).is_impossible());
}

#[test]
fn a_roll_counts_its_successes_or_gives_its_total_and_highest_die() {
    assert_eq!(rolled("1R6+2R4>=4", &[5, 4, 1, 2, 3])["total"], 2);
    assert_eq!(rolled("2U6[6]+2>=8", &[6, 1, 5])["total"], 1);
    let summed = rolled("2U6[5]+2", &[5, 6, 1, 4]);
    assert_eq!([&summed["total"], &summed["highest"]], [18, 14]);
}

#[test]
fn every_form_reads_as_its_clean_one() {
    assert_reads(
        None,
        &[
            ("３ｒ６≧５", "3R6>=5"),
            ("3R6[5]>=5", "3R6>=5"),
            ("3r6>=4@6 回避", "3R6[6]>=4 回避"),
            ("3R6>=4@<=2", "3R6[<=2]>=4"),
            ("(1+1)R6 + 3R4[2+2]>3", "2R6+3R4[4]>3"),
            ("3u6+2>=8@6", "3U6[6]+2>=8"),
            ("s2U6+1U4[4]-1", "S2U6+1U4[4]-1"),
            ("3D6/2U", "3D6/2U"),
            ("3D6/2R", "3D6/2R"),
        ],
    );
    for (typed, expected) in [
        ("2R6>=1", "exploding-for-ever"),
        ("2R6<>7", "exploding-for-ever"),
        ("2U6[1]", "exploding-for-ever"),
        ("200U100[2]", "exploding-throws"),
        ("2R6[6]", "added-goal-missing"),
        ("2U6>=8", "summed-face-missing"),
        ("150R6+51R6>=5", "dice"),
        ("R2", "not-a-check"),
    ] {
        assert_eq!(cause(typed), expected, "{typed}");
    }
}
