//! Opposed rolls against every throw, and the questions against figures from elsewhere.

use serde_json::Value as Json;

use super::hope::RerollCost;
use super::opposed::{Duel, standings};
use super::rules::{self, Pool, Style};
use super::standing::Standing;
use crate::answer::Advise;
use crate::answer::Language;
use crate::games::testing::Player;
use crate::notation::Line;
use crate::odds::testing::{assert_close, enumerate};
use crate::odds::{Distribution, Outcome};
use crate::render::Page;
use crate::tests::{answer, ask, dialect, line};

fn check(text: &str) -> rules::Check {
    *line(text).check.downcast().unwrap()
}

fn rank(outcome: &Outcome) -> i32 {
    let standing = Standing {
        level: outcome.total,
        sets: outcome.remarks[0].figure,
    };
    standing.rank()
}

fn figures(command: &str) -> Json {
    answer(&ask(command)).unwrap().into_json().unwrap()
}

fn words(command: &str) -> String {
    Page::first_screen(&answer(&ask(command)).unwrap(), Language::En.plain()).to_string()
}

#[test]
fn standings_equal_every_throw_scored() {
    for dice in 1..=6 {
        for check in [check(&format!("{dice}UR")), check(&format!("{dice}UR@1"))] {
            let throws = enumerate(&check, 9);
            let scored = throws.iter().map(|(throw, weight)| (rank(throw), *weight));
            let scored = Distribution::gather(0, 200, scored);
            let computed = standings(check.pool, check.style());
            for value in 0..200 {
                assert_close(computed.exactly(value).hit(), scored.exactly(value).hit());
            }
        }
    }
}

#[test]
fn both_methods_agree_on_the_largest_opposed_pool() {
    let pool = Pool::opposed(30).unwrap();
    let by_shape = standings(pool, Style::Normal).map(|rank| rank / 10);
    let by_group = pool.levels(Style::Normal).results;
    for level in 0..=31 {
        assert_close(by_shape.exactly(level).hit(), by_group.exactly(level).hit());
    }
}

#[test]
fn a_duel_equals_every_throw_rerolled_until_it_wins() {
    let ours = enumerate(&check("4UR"), 9);
    let theirs = enumerate(&check("3UR@2"), 9);
    let mut by_ending = [0.0; 3];
    let mut spent = 0.0;
    for (their_throw, their_weight) in &theirs {
        let mut once = [0.0; 3];
        for (our_throw, weight) in &ours {
            let ending = 1 - rank(our_throw).cmp(&rank(their_throw)) as i32;
            once[ending as usize] += weight;
        }
        let [win, draw, loss] = once;
        let mut rolling = *their_weight;
        for _reroll in 0..2 {
            by_ending[0] += rolling * win;
            rolling *= draw + loss;
            if win > 0.0 {
                spent += rolling;
            }
        }
        for (total, last) in by_ending.iter_mut().zip(once) {
            *total += rolling * last;
        }
    }

    let duel = Duel {
        theirs: &standings(check("3UR").pool, Style::Call),
        rerolls: 2,
    };
    let ranks = standings(check("4UR").pool, Style::Normal);
    let contest = duel.contest(&ranks);
    assert_close(contest.win.hit(), by_ending[0]);
    assert_close(contest.draw.hit(), by_ending[1]);
    assert_close(contest.loss.hit(), by_ending[2]);
    assert_close(duel.mean_hope(&ranks, RerollCost::Flat), spent);
}

#[test]
fn a_remote_loss_stays_possible() {
    let win = &figures("utakaze versus dice:30 level:5 sets:6 rerolls:20")["normal"]["win"];
    assert!(win.as_f64().unwrap() < 1.0);
}

/// These figures were computed apart from this program, to 10 significant digits.
#[test]
fn answers_match_independent_figures() {
    let beyond_normal = "utakaze versus dice:4 level:4 sets:1 rerolls:3";
    let two_sets = "utakaze versus dice:9 level:3 sets:2 rerolls:0";
    for (command, key, expected) in [
        (beyond_normal, "/normal/win", 0.0),
        (beyond_normal, "/call/win", 0.06325640357),
        (two_sets, "/normal/win", 0.6924296982),
        (two_sets, "/call/win", 0.4573412415),
        (
            "utakaze odds dice:6 target:3 rerolls:3",
            "/mean_rerolls",
            1.286340611,
        ),
        (
            "utakaze odds dice:7 target:2 rerolls:4",
            "/mean_rerolls",
            0.0,
        ),
    ] {
        let actual = figures(command).pointer(key).unwrap().as_f64().unwrap();
        assert!(
            (actual - expected).abs() <= 1e-9 * expected,
            "{command}: {key} is {actual}"
        );
    }
}

#[test]
fn a_reroll_is_advised_on_only_where_the_stakes_hardly_matter() {
    for (options, advice) in [
        (
            "dice:7 target:3",
            "Reroll. It passes 54.09%, for 1 Hope (5 left)",
        ),
        (
            "dice:7 target:3 hope:3",
            "Reroll. It passes 54.09%, for 1 Hope (2 left)",
        ),
        (
            "dice:7 target:3 hope:2",
            "Up to you. A reroll passes 54.09%, for 1 Hope (1 left)",
        ),
        (
            "dice:7 target:3 hope:1",
            "Don't reroll. It passes 54.09%, but takes your last Hope",
        ),
        ("dice:7 target:3 hope:0", "costs 1 Hope, and you have 0"),
        ("dice:3 target:2", "Up to you. A reroll passes 44.44%"),
        ("dice:6 target:5", "Up to you. A reroll passes 6.23%"),
        ("dice:5 target:5", "Don't reroll. It passes 3.55%"),
        (
            "dice:6 target:4 hope:3 rerolls:2",
            "would take all of your 3 Hope",
        ),
    ] {
        let said = words(&format!("utakaze odds {options}"));
        assert!(said.contains(advice), "{said}");
    }
}

#[test]
fn the_difficulties_lead_and_the_rerolls_are_under_more() {
    for (options, row) in [("", "60.01% 1.82 3"), ("reroll_cost:flat", "60.01% 1.28 2")] {
        let command = format!("utakaze odds dice:6 target:4 {options}");
        let first = words(&command);
        let whole = Page::new(&answer(&ask(&command)).unwrap(), Language::En.plain()).body;
        assert!(first.contains("»   4   5.22%  26.32%  call"), "{first}");
        assert!(!first.contains("60.01%"), "{first}");
        let squeezed = whole.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(squeezed.contains(row), "{whole}");
    }
    for (dice, target) in [(1, 1), (1, 2), (2, 9), (100, 40), (100, 9999)] {
        let said = words(&format!("utakaze odds dice:{dice} target:{target}"));
        let marked = said.lines().find_map(|line| line.trim().strip_prefix('»'));
        assert_eq!(
            marked.unwrap().split_whitespace().next(),
            Some(&*target.to_string())
        );
    }
}

#[test]
fn an_opposed_roll_needs_the_other_sides_dice_or_its_level() {
    assert!(answer(&ask("utakaze versus dice:5")).is_err());
    assert_eq!(
        figures("utakaze versus dice:5 against:9 level:3"),
        figures("utakaze versus dice:5 level:3")
    );
    assert!(words("utakaze versus dice:2 level:4").starts_with("You can't win"));
}

#[test]
fn a_roll_to_beat_reads_back_and_has_the_same_odds_as_its_question() {
    for (typed, printed) in [
        ("5ur[VS 3/1]", "5UR[vs3]"),
        ("５ＵＲ＠２［ｖｓ３／２］", "5UR@2[vs3/2]"),
        ("5UO[vs1]", "5UR[vs0]"),
    ] {
        assert_eq!(line(typed).check.to_string(), printed);
        assert_eq!(check(printed), check(typed));
    }
    for mistyped in ["5UR[vs]", "5UR[vs3/7]", "5UR[vs3", "5UK[vs3]"] {
        assert!(Line::parse(mistyped, dialect()).is_err(), "{mistyped}");
    }
    assert_eq!(
        figures("odds 9UR[vs3/2]"),
        figures("utakaze versus dice:9 level:3 sets:2")
    );
}

#[test]
fn without_a_character_rerolls_are_counted_and_advised_as_from_the_usual_hope() {
    let mut player = Player::without_a_character();
    let mut reply = player.roll("4UK>=2", &[1, 2, 3, 4]);
    let mut advised = Vec::new();
    for spent in [0, 1, 3, 6, 10] {
        let said = &reply.english;
        let count = format!("Hope spent on this check: {spent}");
        assert_eq!(said.contains(&count), spent > 0, "{said}");
        advised.push(reply.offers[0].advised);
        reply = player.press(&reply, 0, &[1, 2, 3, 4]);
    }
    assert_eq!(advised, [true, true, false, false, false]);
}

#[test]
fn the_better_way_alone_is_the_advised_roll() {
    for (command, advised) in [
        ("utakaze odds dice:6 target:3", [true, false]),
        ("utakaze odds dice:6 target:4", [false, true]),
        ("utakaze odds dice:2 target:5", [false, false]),
        ("utakaze versus dice:9 level:3 sets:2", [true, false]),
        ("utakaze versus dice:6 level:4", [false, true]),
        ("utakaze versus dice:4 level:4", [false, false]),
    ] {
        let reply = Player::without_a_character().ask(command);
        let is_advised = |is_call| {
            reply
                .labels()
                .iter()
                .zip(&reply.offers)
                .any(|(label, offer)| label.starts_with("Call") == is_call && offer.advised)
        };
        assert_eq!([is_advised(false), is_advised(true)], advised, "{command}");
    }
}

#[test]
fn each_failed_throw_offers_a_reroll_at_the_chance_of_passing() {
    for text in ["4UK>=3", "4UK@2>=2", "4UR[vs2]", "4UR@1[vs2/2]"] {
        let check = check(text);
        let mut passing = 0.0;
        for (throw, weight) in enumerate(&check, 9) {
            let passed = throw.success.unwrap();
            assert_eq!(check.report(&throw).offers().is_empty(), passed, "{text}");
            passing += weight * f64::from(passed);
        }
        assert_close(check.chance().unwrap().hit(), passing);
    }
    let hopeless = check("2UK>=3");
    assert!(
        hopeless
            .report(&enumerate(&hopeless, 9)[0].0)
            .offers()
            .is_empty()
    );
}
