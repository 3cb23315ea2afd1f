use serde_json::json;

use super::notation::read_losses;
use super::rules::sanity::{Ordeal, lost_in};
use super::rules::{self, Edition, Level, Reading};
use crate::answer::Games;
use crate::games::CATALOG;
use crate::games::testing::{
    assert_figures, assert_reads, cause, figures, roll_words, rolled, words,
};
use crate::notation::{Cause, Check, Line, Preset};
use crate::odds::testing::{assert_close, assert_matches_enumeration, enumerate};
use crate::odds::{Chance, Meter};
use crate::request::ReadContext;
use crate::tests::{answer, ask, dialect, line, reader};

fn in_sixth(text: &str) -> Check {
    Line::parse(text, CATALOG.dialect(Some("coc6")))
        .unwrap()
        .check
}

#[test]
fn the_odds_equal_every_throw_scored() {
    for skill in [0, 1, 4, 49, 50, 96, 99, 100, 130, 600] {
        for head in ["CC", "CC1", "CC-1"] {
            for difficulty in ["", "h", "e", "c"] {
                assert_matches_enumeration(&*line(&format!("{head}<={skill}{difficulty}")).check);
            }
        }
        for head in ["CC", "CCB", "CCB(90)", "CC(1)"] {
            assert_matches_enumeration(&*in_sixth(&format!("{head}<={skill}")));
        }
    }
    for text in [
        "CC2<=47",
        "CC-2<=47",
        "CBR(50,20)",
        "CBRB(3,120)",
        "RES(-10)",
        "RES(-9)",
        "RESB(9)",
        "RESB(10)",
        "CC<=40 1/1D4",
    ] {
        assert_matches_enumeration(&*line(text).check);
    }
}

#[test]
fn each_level_has_the_chance_of_the_throws_that_get_it() {
    for text in [
        "CC1<=47",
        "CC-1<=98h",
        "CC<=3",
        "CCB<=12",
        "CCB<=97",
        "CCB(90)<=95",
    ] {
        let check = line(text).check;
        let own: &rules::Check = check.downcast().unwrap();
        let throws = enumerate(own, 3);
        for level in Level::ALL {
            let of_level = throws
                .iter()
                .filter(|(outcome, _)| own.levels(outcome.total) == [level]);
            let chance = own.reading.chance_of(level, check.target().unwrap());
            assert_close(chance.hit(), of_level.map(|throw| throw.1).sum());
        }
    }
}

#[test]
fn the_reference_figures_hold() {
    for (command, expected) in [
        (
            "coc odds skill:31 bonus:0",
            json!({"chance": 0.31, "levels": {"fumble": 0.05, "failure": 0.64, "regular": 0.16,
                "hard": 0.09, "extreme": 0.05, "critical": 0.01}}),
        ),
        (
            "coc odds skill:47 bonus:1",
            json!({"chance": 0.717, "levels": {"fumble": 0.005, "failure": 0.278, "regular": 0.312,
                "hard": 0.234, "extreme": 0.152, "critical": 0.019}}),
        ),
        (
            "coc fight fighting:66 dodge:57 against:32",
            json!({"dodge": {"hit": 0.1952}, "fight_back": {"hit": 0.2537, "strike": 0.5151}}),
        ),
        (
            "coc fight fighting:45 dodge:81 against:45",
            json!({"dodge": {"hit": 0.1988}, "fight_back": {"hit": 0.3869, "strike": 0.3106}}),
        ),
        (
            "coc sanity losses:0/1D3, 0/1D3, 0/1D4, 0/1D10 san:70 idea:53",
            json!({"mean_loss": 3.834545275, "temporary": 0.1039690559, "indefinite": 0.01808958828}),
        ),
        (
            "coc sanity losses:1/1D3, 0/1D8, 1/1D4, 1/1D4 san:57 idea:68",
            json!({"mean_loss": 6.947704608, "temporary": 0.154496, "indefinite": 0.1217240875}),
        ),
    ] {
        assert_figures(command, expected);
    }
}

#[test]
fn two_san_checks_equal_every_throw_scored() {
    for (edition, san) in [
        (Edition::Seventh, 52),
        (Edition::Sixth, 52),
        (Edition::Seventh, 7),
    ] {
        let letters = if edition == Edition::Sixth {
            "CCB"
        } else {
            "CC"
        };
        let throws = |san, loss| enumerate(&*line(&format!("{letters}<={san} {loss}")).check, 4);
        let mut by_first_loss = [0.0; 7];
        for (outcome, weight) in throws(san, "1/1D6") {
            by_first_loss[lost_in(&outcome) as usize] += weight;
        }
        let mut by_total = [0.0; 14];
        let mut temporary = 0.0;
        for (first, first_weight) in (0..).zip(by_first_loss) {
            for (outcome, weight) in throws(san - first, "1D2-2/1D4+3") {
                let second = lost_in(&outcome);
                by_total[(first + second) as usize] += first_weight * weight;
                let shocks = i32::from(first >= 5) + i32::from(second >= 5);
                temporary += first_weight * weight * (1.0 - 0.4_f64.powi(shocks));
            }
        }

        let mut ordeal = Ordeal::new(Reading::usual(edition), san, Chance::ratio(6, 10));
        for loss in read_losses("1/1D6, 1D2-2/1D4+3").unwrap() {
            ordeal.face(&loss, &Meter::for_question()).unwrap();
        }
        assert_close(ordeal.temporary_insanity().hit(), temporary);
        for (total, weight) in (0..).zip(by_total) {
            assert_close(ordeal.losses().exactly(total).hit(), weight);
        }
    }
}

#[test]
fn a_san_check_rolls_its_loss() {
    for (text, faces, lost) in [
        ("CC<=60 1/1D6", &[6, 10][..], 1),
        ("CC<=60 0/1D6", &[6, 10], 0),
        ("CC<=60 1/1D6", &[6, 1, 4], 4),
        ("CC<=40 1/1D6+1", &[9, 6], 7),
        ("CCB<=40 1/1D6", &[96, 2], 2),
        ("CCB<=3 1/1D6", &[50, 6], 3),
    ] {
        assert_eq!(rolled(text, faces)["sanity_lost"], lost, "{text}");
    }
}

#[test]
fn palettes_and_typing_read_as_their_clean_form() {
    assert_reads(
        None,
        &[
            ("CCB<=60 【SANチェック】", "CCB<=60 【SANチェック】"),
            ("1d100<=60 【正気度ロール】", "1D100<=60 【正気度ロール】"),
            ("CCB<=12*5", "CCB<=60"),
            ("CC<=50 目星", "CC<=50 目星"),
            ("1D3+1D4", "1D3+1D4"),
            ("ｃｃ（＋２）≦５０Ｈ", "CC(2)<=50h"),
            ("scc-1<=50r", "SCC(-1)<=50"),
            ("CC1<=50ep", "CC(1)<=50ep"),
            ("ccb98<=10-20", "CCB(98)<=0"),
            ("resb(10-12)", "RESB(-2)"),
            ("CBR（50、 10*2）", "CBR(50,20)"),
            ("CC<=60 (１／１ｄ６) グール", "CC<=60 1/1D6 グール"),
            ("CC<=60 1d3 / 1d10+1", "CC<=60 1D3/1D10+1"),
            ("CC<=60 1/2の確率", "CC<=60 1/2の確率"),
            ("CC<=60 2回目", "CC<=60 2回目"),
            ("CC<=60 Dodge", "CC<=60 Dodge"),
        ],
    );
    assert_reads(
        Some("coc6"),
        &[
            ("1d100<=60 1/1d6", "CC<=60 1/1D6"),
            ("1d100<=60", "1D100<=60"),
            ("1d6/2", "1D6/2"),
        ],
    );
    let loss_alone = Line::parse("1/1D6", CATALOG.dialect(Some("coc6")));
    assert_eq!(
        loss_alone.unwrap_err().cause,
        Cause::Named("coc-loss-alone")
    );
}

#[test]
fn mistakes_name_their_cause() {
    for (typed, expected) in [
        ("CC>=50", "only-at-most"),
        ("CC50", "coc-bonus"),
        ("CCB50", "coc-skill-missing"),
        ("3CC<=50", "count-not-allowed"),
        ("CCB<=50h", "unexpected"),
        ("CBR(50)", "coc-two-skills"),
        ("CC1<=60 1/1D6", "coc-sanity-modified"),
        ("CC<=120 1/1D6", "coc-san"),
        ("CC<=60 1/1D", "coc-loss-sides"),
        ("CC<=60 1/", "number-missing"),
        ("FAR(25,70,98)", "coc-automatic-fire"),
        ("sbmr", "book-table"),
    ] {
        assert_eq!(cause(typed), expected, "{typed}");
    }
}

#[test]
fn the_editions_keep_their_own_cc_wherever_it_is_stored() {
    let sixth = Line::from(in_sixth("CC(2)<=50"));
    let seventh = line("CC(2)<=50");
    assert_eq!(sixth.check.grammar().name, "coc6");
    assert_eq!(seventh.check.grammar().name, "coc7");
    for line in [sixth, seventh] {
        for played in ["coc6", "coc7"] {
            let stored = line.to_stored();
            assert_eq!(
                Line::from_stored(&stored, CATALOG.dialect(Some(played))),
                Ok(line.clone())
            );
        }
    }
}

#[test]
fn a_preset_takes_a_modifier_dice_a_difficulty_or_a_loss() {
    let presets =
        crate::internals::saved(vec![Preset::new("目星", "CC<=50", dialect())], Vec::new());
    for (typed, clean) in [
        ("目星+20", "CC<=70"),
        ("目星[-1][h]", "CC(-1)<=50h"),
        ("目星-10[1]", "CC(1)<=40"),
        ("目星<=30", "CC<=30"),
        ("目星 0/1d3", "CC<=50 0/1D3"),
    ] {
        assert_eq!(
            reader(Some(&presets))
                .read(typed)
                .unwrap()
                .check
                .to_string(),
            clean
        );
    }
}

#[test]
fn a_list_of_losses_takes_any_separator_and_names() {
    let clean = read_losses("0/1D3, 1/1D6");
    for typed in [
        "０／１ｄ３、１／１ｄ６",
        "0/1d3 1/1d6",
        "Dead body: 0/1D3\nSANc(1/1D6)",
    ] {
        assert_eq!(read_losses(typed), clean, "{typed}");
    }
    for wrong in ["", "1D6", "0/1D3 x3", "/1D6", "0/1D3/2", &"0/1,".repeat(21)] {
        assert!(read_losses(wrong).is_err(), "{wrong}");
    }
    let refusal = answer(&ask("coc sanity losses:0/1")).err();
    assert_eq!(refusal, Some(text!("coc-san-missing").into()));
}

#[test]
fn a_failure_is_weighed_between_a_push_and_luck() {
    for (options, best) in [
        ("skill:50 roll:55", json!("luck")),
        ("skill:50 roll:55 luck:4", json!("push")),
        ("skill:70 difficulty:hard roll:40 luck:5", json!("luck")),
        ("skill:40 bonus:2 roll:90", json!("push")),
        ("skill:50 difficulty:critical roll:2", json!("accept")),
        ("skill:25 roll:80 luck:60", json!("accept")),
        ("skill:49 roll:96", json!(null)),
        ("skill:50 roll:50", json!(null)),
        ("skill:50 roll:55 edition:6", json!(null)),
    ] {
        assert_eq!(
            figures(&format!("coc odds {options}"))["best"],
            best,
            "{options}"
        );
    }
    // Neither a push nor Luck saves the five fumbles.
    assert_figures(
        "coc odds skill:40 luck:70",
        json!({"options": {"bonus_die": 0.64, "push": 0.4 + 0.55 * 0.4, "luck": 0.95}}),
    );
}

#[test]
fn only_a_first_failure_of_the_seventh_offers_a_push() {
    let offers = |text: &str, roll| {
        let check = line(text).check;
        let outcome = check.downcast::<rules::Check>().unwrap().judge(roll);
        CATALOG
            .advice(&check)
            .unwrap()
            .report(&outcome)
            .offers()
            .len()
    };
    assert_eq!(offers("CC<=50", 70), 1);
    for (text, roll) in [
        ("CC<=50", 50),
        ("CC<=50", 100),
        ("CC<=50p", 70),
        ("CC<=50 0/1", 70),
        ("CCB<=50", 70),
    ] {
        assert_eq!(offers(text, roll), 0, "{text}");
    }
}

#[test]
fn a_combined_roll_passes_on_either_skill_in_the_sixth_and_on_both_in_the_seventh() {
    assert_eq!(rolled("CBRB(50,20)", &[30])["success"], true);
    assert_eq!(rolled("CBR(50,20)", &[30])["success"], false);
}

#[test]
fn a_question_takes_its_edition_from_the_channel() {
    for (played, edition) in [("coc6", 6), ("coc7", 7), ("dx", 7)] {
        let mut around = ReadContext::default();
        around.settings.game = Some(played.to_owned());
        let answered =
            crate::tests::ask("coc odds skill:50").answer(&around, &Meter::for_question());
        let figures = answered.unwrap().answer.into_json().unwrap();
        assert_eq!(figures["edition"], edition);
    }
}

#[test]
fn skills_are_compared_at_each_difficulty() {
    let said = words("compare checks:CC<=60 Aoi, CC1<=40 Ren");
    assert!(said.contains("60.00  30.00  12.00  Aoi"), "{said}");
    assert!(said.contains("64.00  36.00  15.20  Ren"), "{said}");
    assert!(!said.contains("期待値"));
}

#[test]
fn a_keeper_is_given_each_editions_own_difficulties() {
    let seventh = "gm difficulty party:CC<=80 Aoi, CC<=60 Ren want:30";
    assert_figures(
        seventh,
        json!({"suggested": {"each": 2, "any": 2, "all": 1}, "all": 0.12}),
    );
    assert!(words(seventh).starts_with("おすすめはハード"));
    let sixth = "gm difficulty party:CCB<=80 Aoi, CCB<=55 Ren";
    assert_figures(
        sixth,
        json!({"suggested": {"each": 20, "any": -20, "all": 20}}),
    );
    assert_figures(&format!("{sixth} target:25"), json!({"all": 0.99 * 0.8}));
    assert!(answer(&ask(&format!("{seventh} target:4"))).is_err());
    let mixed = reader(None).read_list("CBR(50,20) 葵、CC 4DX");
    assert_eq!(mixed.unwrap(), [line("CBR(50,20) 葵"), line("4DX CC")]);
}

#[test]
fn luck_that_would_leave_almost_none_is_kept() {
    assert_figures(
        "coc odds skill:25 roll:80 luck:60",
        json!({"best": "accept"}),
    );
}

#[test]
fn a_push_and_a_resistance_roll_are_titled_in_words() {
    assert!(roll_words("CC<=65p", &[3, 2]).starts_with("CC ≤ 65（プッシュ） → 32"));
    assert!(roll_words("RESB(12-11)", &[40]).starts_with("抵抗ロール（差+1） → 40"));
}
