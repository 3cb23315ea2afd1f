use serde_json::json;

use super::rules::Check;
use crate::games::testing::{assert_figures, assert_reads, cause, figures, roll_words, rolled};
use crate::notation::Cause;
use crate::notation::palette::Palette;
use crate::odds::expression::*;
use crate::odds::testing::{assert_close, assert_matches_enumeration, enumerate};
use crate::odds::{Comparison, Distribution, Goal, Meter, Span};
use crate::tests::{answer, line, reader};

fn dice(count: i32, sides: i32, keep: i32, highest: bool) -> Expr {
    Expr::sum(Handful::like(count, sides, keep, highest).unwrap())
}

fn assert_exact(expr: Expr) {
    use Comparison::*;
    let Span { low, high } = expr.bounds();
    for comparison in [AtLeast, Above, AtMost, Below, Equal, Unequal] {
        for target in [low - 1, low, low.midpoint(high), high - 1, high] {
            assert_matches_enumeration(&Check {
                expr: expr.clone(),
                goal: Some(Goal { comparison, target }),
            });
        }
    }
}

#[test]
fn kept_dice_equal_every_throw_scored() {
    for (count, sides) in [(0, 6), (1, 1), (3, 1), (2, 20), (4, 4), (5, 3)] {
        for keep in 0..=count + 1 {
            assert_exact(dice(count, sides, keep, true));
            assert_exact(dice(count, sides, keep, false));
        }
    }
}

#[test]
fn arithmetic_equals_every_throw_scored() {
    use Operator::*;
    use Rounding::*;
    for operator in [
        Add,
        Subtract,
        Multiply,
        Divide(Down),
        Divide(Up),
        Divide(Nearest),
    ] {
        let signed = Expr::binary(dice(2, 6, 2, true), Subtract, Expr::number(7)).unwrap();
        assert_exact(Expr::binary(signed.clone(), operator, dice(1, 4, 1, true).negate()).unwrap());
        assert_exact(Expr::binary(signed, operator, Expr::number(2)).unwrap());
    }
}

#[test]
fn rerolled_and_fudge_dice_equal_every_throw_scored() {
    for text in [
        "2D6RO2>=9",
        "3D4RO1K2>=6",
        "3D4RO3KL2<=3",
        "2D4RO4>=5",
        "4DF+1>=2",
        "MAX(1D8,2D4,3)>=6",
        "MIN(1D8,1D6-1)*2<>4",
    ] {
        assert_matches_enumeration(&*line(text).check);
    }
}

#[test]
fn dice_that_may_never_stop_are_within_what_short_runs_of_throws_leave_open() {
    for text in [
        "2D4!>=9",
        "2D4!3>=8",
        "3D3!K2>=7",
        "3D3!KL1>=4",
        "2D4RR1>=6",
        "3D4RR1K2>=7",
        "MAX(1D4!,1D3!)>=6",
        "1D4-1D4!<0",
    ] {
        let check = line(text).check;
        let rolls = enumerate(&*check, 11);
        let weight_of = |success| {
            let alike = rolls.iter().filter(|roll| roll.0.success == Some(success));
            alike.map(|roll| roll.1).sum::<f64>()
        };
        let curve = check.curve(&Meter::for_question()).unwrap();
        let chance = curve.chance(check.target().unwrap());
        assert!(weight_of(true) + weight_of(false) > 0.98, "{text}");
        assert!(chance.hit() >= weight_of(true) - 1e-12, "{text}");
        assert!(chance.miss() >= weight_of(false) - 1e-12, "{text}");
    }
}

#[test]
fn exploding_dice_have_no_last_result() {
    // Each die averages 3.5, and is thrown 6/5 times.
    assert_figures("odds 30D6!", json!({"mean": 126.0, "min": 30, "max": null}));
    let chance = |text: &str| figures(&format!("odds {text}"))["chance"].as_f64().unwrap();
    assert!(chance("1D6!>=9999") > 0.0 && chance("-1D6!<=-9999") > 0.0);
    assert!(chance("1D6!<=9999") < 1.0);
    assert_eq!(chance("MIN(1D6!,1D6)>=7"), 0.0);
    assert_eq!(chance("1D6!6=6"), 0.0);
}

#[test]
fn the_newer_dice_read_in_every_form_and_print_back() {
    assert_reads(
        None,
        &[
            ("3d6!6+1", "3D6!+1"),
            ("3D6!5>=12", "3D6!5>=12"),
            ("3D6!=10", "3D6<>10"),
            ("3D6=!10", "3D6<>10"),
            ("3D6!6=10", "(3D6!)=10"),
            ("４ｄ６ｒｏ１ｋ３", "4D6RO1KH3"),
            ("4df", "4DF"),
            ("d%<=30", "1D100<=30"),
            ("max(1d8!, 1d6!, 3)+2", "MAX(1D8!,1D6!,3)+2"),
        ],
    );
    for (typed, expected) in [
        ("2D6！", "wide-exclamation"),
        ("2D6!1", "exploding-for-ever"),
        ("2D6RR6", "exploding-for-ever"),
        ("2D6!7", "exploding-never"),
        ("200D100!2", "exploding-throws"),
        ("MAX(2D6)", "max-needs-two"),
    ] {
        assert_eq!(cause(typed), expected, "{typed}");
    }
    for (typed, ours) in [
        ("3D6e6", "3D6!6"),
        ("2D6 r2", "2D6RO2"),
        ("5d10t7", "5B10>=7"),
    ] {
        let mistake = reader(None).read(typed).unwrap_err();
        assert_eq!(mistake.cause, Cause::Suggesting(ours.to_owned()));
    }
    assert_eq!(
        roll_words("2D6RO2", &[1, 5, 2]).lines().nth(1),
        Some("[1 2* 5*] → 7")
    );
}

#[test]
fn successes_and_d66_equal_every_throw_scored() {
    let goal = Goal {
        comparison: Comparison::AtLeast,
        target: 5,
    };
    assert_exact(
        Expr::successes(
            vec![Group { count: 2, sides: 6 }, Group { count: 2, sides: 4 }],
            goal,
        )
        .unwrap(),
    );
    for order in [
        D66Order::AsRolled,
        D66Order::Ascending,
        D66Order::Descending,
    ] {
        assert_exact(Expr::sum(Handful::d66(2, order).unwrap()));
    }
}

#[test]
fn large_handfuls_sum_to_one_and_keep_their_extremes() {
    for (count, sides, keep) in [
        (200, 1000, 200),
        (200, 6, 100),
        (200, 1000, 1),
        (200, 2, 199),
        (50, 100, 10),
    ] {
        let results = dice(count, sides, keep, true)
            .distribution(&Meter::new(u64::MAX))
            .unwrap();
        assert_close(results.points().iter().map(|point| point.1).sum(), 1.0);
        assert_eq!((results.min(), results.max()), (keep, keep * sides));
        assert!(!results.at_least(keep + 1).is_certain());
    }
    let variance = Distribution::sum_of_dice(200, 1000)
        .standard_deviation()
        .powi(2);
    assert_close(variance, 200.0 * (1e6 - 1.0) / 12.0);
}

#[test]
fn a_choice_reads_in_every_form_and_keeps_its_items_as_typed() {
    assert_reads(
        None,
        &[
            ("CHOICE(a, B ,,c)", "choice[a,B,c]"),
            ("choice ラーメン　カレー", "choice[ラーメン,カレー]"),
            (
                "ｃｈｏｉｃｅ２［甲、乙、丙］ 標的",
                "choice2[甲,乙,丙] 標的",
            ),
            (
                "choice[はい、そうです,No way]",
                "choice[はい、そうです,No way]",
            ),
            ("schoice 1-100", "Schoice[1-100]"),
            ("choice(a[1],b:c)", "choice(a[1],b:c)"),
        ],
    );
    for (typed, expected) in [
        ("choice[a]", "choice-items"),
        ("choice[1-4000000000]", "choice-items"),
        ("choice[F-A]", "choice-items"),
        ("choice3[a,b]", "choice-picks"),
        ("choice[a,b", "bracket-open"),
        ("choice a] b)", "choice-brackets"),
        ("choice99[1-100]", "choice-length"),
    ] {
        assert_eq!(cause(typed), expected, "{typed}");
    }
}

#[test]
fn a_choice_never_picks_one_item_twice() {
    let chosen = |text, faces| rolled(text, faces)["chosen"].clone();
    assert_eq!(chosen("choice3[A-D]", &[2, 2, 2]), json!(["B", "C", "D"]));
    assert_eq!(chosen("choice[8-12]", &[5]), json!(["12"]));
    // Of the six pairs, one has no `a`.
    assert_figures(
        "odds choice2[b,a,a,c]",
        json!({"items": [{"name": "a", "chance": 5.0 / 6.0}, {"name": "b", "chance": 0.5}]}),
    );
}

#[test]
fn a_calculation_gives_its_value_or_the_reason_why_not() {
    for (typed, value) in [
        ("C(1+2*3)", 7),
        ("ｃ（７÷２）", 3),
        ("C(-7/2)", -4),
        ("C7/2U", 4),
        ("C(20000*20000)", 400_000_000),
    ] {
        assert_eq!(rolled(typed, &[])["total"], value, "{typed}");
    }
    assert_reads(None, &[("c( 30 - 12 ) 残りHP", "C(30-12) 残りHP")]);
    for (typed, expected) in [
        ("C(1/0)", "division-by-zero"),
        ("C(1D6)", "dice-not-allowed"),
        ("C(99999999999/1000)", "result"),
        ("C1", "not-a-check"),
    ] {
        assert_eq!(cause(typed), expected, "{typed}");
    }
}

#[test]
fn dice_without_a_target_are_rolled_and_not_judged() {
    assert_reads(None, &[("2D6>=?", "2D6"), ("3b6+2b4", "3B6+2B4")]);
    assert_eq!(rolled("2D6>=?", &[3, 4])["success"], json!(null));
    assert_eq!(rolled("3B6", &[5, 1, 3])["dice"], json!([[5, 1, 3]]));
    assert_eq!(roll_words("3B6", &[5, 1, 3]), "3B6 → 5 1 3\n");
    assert_eq!(roll_words("1D100", &[90]), "1D100 → 90\n");
    assert!(!roll_words("132-4D10", &[9, 9, 9, 2]).contains("位"));
    assert!(!roll_words("1D100<=50", &[90]).contains("位"));
    assert!(roll_words("2D6<=5", &[6, 6]).contains("下位3"));
}

#[test]
fn what_has_no_odds_is_refused_where_odds_are_asked_for() {
    for command in [
        "odds C(1+1)",
        "odds 3B6",
        "compare checks:2D6, choice[a,b]",
        "gm difficulty party:3B6",
    ] {
        let refusal = answer(&crate::tests::ask(command)).err().expect(command);
        assert_eq!(refusal.0[0].key, "refused-no-odds", "{command}");
    }
}

#[test]
fn a_difficulty_is_a_number_to_reach_whatever_sign_was_typed() {
    assert_figures(
        "gm difficulty party:2D6>7 target:7",
        json!({"any": 21.0 / 36.0}),
    );
}

#[test]
fn other_bots_commands_are_refused_by_name() {
    for (typed, expected) in [
        ("5TY6", "tally"),
        ("SST", "book-table"),
        ("Kate", "not-a-check"),
    ] {
        assert_eq!(cause(typed), expected, "{typed}");
    }
}

#[test]
fn names_in_a_list_stay_names_though_they_look_like_commands() {
    let party = reader(None)
        .read_list("C1 2D6, R2 2D6, K 2D6, U 2D6, ST 2D6, SG 2D6, DM 2D6, DA 2D6")
        .unwrap();
    let names: Vec<_> = party.iter().map(|line| line.comment.as_str()).collect();
    assert_eq!(names, ["C1", "R2", "K", "U", "ST", "SG", "DM", "DA"]);

    let list = reader(None)
        .read_list("1D8 choice, 2D6 # CC1, 2D6 # 3SG, choice2[a,b,c] 的")
        .unwrap();
    let names: Vec<_> = list.iter().map(|line| line.comment.as_str()).collect();
    assert_eq!(names, ["choice", "CC1", "3SG", "的"]);
}

#[test]
fn a_palette_keeps_these_commands_and_lists_those_that_are_refused() {
    let text = "choice[甲,乙] 標的\nC(10-3) 残り\n3R6>=5 回避\n2R目 2D6\n2D6!1 ダメージ\nST シーン表\n1R休み";
    let palette = Palette::parse(text, &Default::default(), reader(None)).unwrap();
    let checks: Vec<_> = palette.presets.iter().map(|preset| &preset.check).collect();
    assert_eq!(checks, ["choice[甲,乙]", "C(10-3)", "3R6>=5", "2D6"]);
    let skipped: Vec<_> = palette.skipped.iter().map(|line| line.number).collect();
    assert_eq!(skipped, [5, 6]);
}
