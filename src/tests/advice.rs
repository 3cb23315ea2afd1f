//! Ordinary questions, drawn from a fixed seed: the coloured button does what the verdict says, and
//! costs what it said.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::Value as Json;

use crate::answer::question::Given;
use crate::games::testing::{Player, Reply};
use crate::request::Next;

const SHEET: &str = include_str!("../../tests/fixtures/sheets/ytsheet.json");

fn for_each<S: Strategy>(cases: u32, questions: S, test: impl Fn(S::Value)) {
    let config = Config {
        cases,
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let run = runner.run(&questions, |question| {
        test(question);
        Ok(())
    });
    run.unwrap();
}

/// The label of the coloured button, of which there is at most one.
fn coloured(reply: &Reply) -> Option<String> {
    let count = reply.offers.iter().filter(|offer| offer.advised).count();
    assert!(count <= 1, "{}", reply.english);
    reply.labels().into_iter().take(count).next()
}

fn number(figure: &Json) -> f64 {
    figure.as_f64().unwrap_or(0.0)
}

fn overed(encroachment: i32, lois: i32, tituses: i32) -> Player {
    let mut player = Player::of_file(SHEET);
    for (counter, value) in [
        ("侵蝕", encroachment),
        ("ロイス", lois),
        ("タイタス", tituses),
    ] {
        player.roll(&format!(":{counter}={value}"), &[]);
    }
    player
}

fn risk(player: &Player) -> f64 {
    1.0 - number(&player.figures("dx backtrack")["double_extra"])
}

/// Presses a button that rolls a Double Cross check, with a 2 on every die.
fn roll_twos(player: &mut Player, reply: &Reply, position: usize) {
    let Next::Do(order) = &reply.offers[position].action else {
        panic!("it is a question")
    };
    let Given::Check(check) = &order.values[0] else {
        panic!("it has no check")
    };
    let dice = check
        .to_string()
        .split('D')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    player.press(reply, position, &vec![2; dice]);
}

#[test]
fn the_odds_hint_is_the_best_that_the_player_can_get() {
    let player = Player::without_a_character();
    for_each(
        150,
        (1..=16, 7..=10, 0..=8, 6..=45),
        |(dice, crit, modifier, target)| {
            let at = |modifier| {
                format!("dx odds dice:{dice} crit:{crit} modifier:{modifier} target:{target}")
            };
            let (reply, figures) = (player.ask(&at(modifier)), player.figures(&at(modifier)));
            let said = &reply.english;
            let now = number(&figures["chance"]);
            let lower_crit = if crit > 7 {
                number(&figures["options"]["lower_crit"])
            } else {
                0.0
            };
            let effects = [
                ("lower_crit", "crit −1", lower_crit),
                (
                    "add_dice",
                    "+1 die",
                    number(&figures["options"]["add_dice"]),
                ),
                (
                    "add_modifier",
                    "modifier +1",
                    number(&player.figures(&at(modifier + 1))["chance"]),
                ),
            ];
            let top = effects
                .iter()
                .map(|&(.., chance)| chance)
                .fold(0.0, f64::max);
            let button = match figures["best"].as_str() {
                None => {
                    assert!(
                        now >= 0.9 - 1e-9 || top < 0.05 || top - now < 0.005,
                        "{said}"
                    );
                    (now >= 0.05).then_some("Roll")
                }
                Some("titus") => {
                    assert!(
                        said.contains("With a Titus") && said.contains("1 Lois") && now < 0.5,
                        "{said}"
                    );
                    Some("Use a Titus")
                }
                Some(best) => {
                    let (_, words, chance) =
                        effects.iter().find(|(key, ..)| *key == best).expect(best);
                    assert!(said.contains(&format!("Take {words}")), "{said}");
                    assert!(*chance >= top - 1e-12, "{said}");
                    None
                }
            };
            assert_eq!(coloured(&reply).as_deref(), button, "{said}");
        },
    );
}

#[test]
fn a_titus_costs_what_was_said_and_is_never_coloured_at_real_risk() {
    for_each(
        60,
        (40..=160, 1..=6, 0..=1, 15..=60),
        |(encroachment, lois, held, target)| {
            let mut player = overed(encroachment, lois, held);
            let command = format!("dx titus check:流星>={target}");
            let (reply, figures) = (player.ask(&command), player.figures(&command));
            let said = &reply.english;
            let before = risk(&player);
            let is_spent_first =
                matches!(figures["best"].as_str(), Some("add_dice" | "lower_crit"));
            roll_twos(&mut player, &reply, 0);

            let spent = lois + held - player.counter("ロイス") - player.counter("タイタス");
            if spent > 0 {
                assert!(
                    (risk(&player) - number(&figures["lost"])).abs() < 1e-9,
                    "{said}"
                );
            }
            if coloured(&reply).is_some() {
                assert_eq!(spent, i32::from(is_spent_first), "{said}");
                assert!(risk(&player) - before < 0.01, "{said}");
            }
            if is_spent_first {
                let options = &figures["options"];
                let advised = number(&options[figures["best"].as_str().unwrap()]);
                assert!(
                    options
                        .as_object()
                        .unwrap()
                        .values()
                        .all(|other| number(other) <= advised),
                    "{said}"
                );
            }
        },
    );
}

#[test]
fn a_rescue_spends_what_it_advises() {
    for_each(
        60,
        (60..=150, 0..=5, 1..=9, 1..=14, 0..=5),
        |(encroachment, lois, total, short, wealth)| {
            let mut player = overed(encroachment, lois, 0);
            let command = format!(
                "dx rescue total:{total} target:{} wealth:{wealth}",
                total + short
            );
            let (reply, figures) = (player.ask(&command), player.figures(&command));
            let before = (risk(&player), player.counter("財産"));
            let (faces, lois_spent, wealth_spent): (&[i32], _, _) = match figures["best"].as_str() {
                None => return assert_eq!(coloured(&reply), None),
                Some("wealth") => (&[], 0, short),
                Some("add_d10") => (&[1], 1, 0),
                Some(other) => panic!("this sheet has no {other}"),
            };
            assert!(coloured(&reply).is_some());
            player.press(&reply, 0, faces);
            assert_eq!(player.counter("ロイス"), lois - lois_spent);
            assert_eq!(player.counter("財産"), before.1 - wealth_spent);
            assert!(risk(&player) - before.0 < 0.01, "{}", reply.english);
        },
    );
}

#[test]
fn the_coloured_button_is_the_best_in_the_json() {
    let questions = prop_oneof![
        (2..=10, 2..=5)
            .prop_map(|(dice, target)| format!("utakaze odds dice:{dice} target:{target}")),
        (60..=160, 1..=6)
            .prop_map(|(rate, lois)| format!("dx backtrack encroachment:{rate} lois:{lois}")),
        (10..=70, 1..=25).prop_map(|(skill, short)| format!(
            "coc odds skill:{skill} roll:{} luck:0",
            skill + short
        )),
    ];
    let player = Player::without_a_character();
    for_each(120, questions, |command| {
        let (reply, figures) = (player.ask(&command), player.figures(&command));
        let is_hopeless = figures["chance"]
            .as_f64()
            .is_some_and(|chance| chance < 0.05);
        let label = match figures["best"].as_str() {
            _ if is_hopeless => None,
            None | Some("accept") => None,
            Some("call") => Some("Call on face 6 Song"),
            Some("normal" | "either") => Some("Roll normally"),
            Some("single") => Some("Roll single"),
            Some("double") => Some("Roll double"),
            Some("push") => Some("Push"),
            Some(other) => panic!("{command}: {other}"),
        };
        assert_eq!(coloured(&reply).as_deref(), label, "{command}");
    });
}

#[test]
fn a_gm_is_given_what_somebody_passes_beside_the_usual_difficulty() {
    let player = Player::without_a_character();
    for (party, title, usual) in [
        (
            "4DX+1 A, 2DX B, 1DX C, 3DX+2 D",
            "Set it at difficulty 11",
            "≥9",
        ),
        ("5UK A, 4UK B, 3UK C", "Set it at difficulty 2", "≥2"),
        ("CC<=60 A, CC<=45 B, CC<=25 C", "Set it at Regular", " R "),
        (
            "CCB<=60 A, CCB<=45 B, CCB<=25 C",
            "Set it at skill -10",
            "±0",
        ),
        ("CCB<=20 A, CCB<=10 B", "At the plain skill", "±0"),
        ("2DS A, 1DS B, 0DS C", "Set it at difficulty 8", "≥8"),
    ] {
        let said = player.ask(&format!("gm difficulty party:{party}")).english;
        assert!(said.starts_with(title) && said.contains(usual), "{said}");
        assert!(!said.contains("+50"), "{said}");
    }
}
