use serde_json::json;

use crate::games::testing::Player;

const FAILING: [i32; 4] = [1, 2, 3, 4];
const PASSING: [i32; 4] = [1, 1, 3, 4];

fn with_hope(hope: i32) -> Player {
    Player::of_ccfolia(json!({
        "name": "リコ",
        "status": [{"label": "希望", "value": hope, "max": 6}],
        "params": [{"label": "勇気", "value": "3"}, {"label": "龍のダイス", "value": "5"}],
        "commands": "({勇気}+1)UK>=2 戦い\n### ■コンボ: 奥の手\n4UK>=2\n:希望-1",
    }))
}

#[test]
fn each_reroll_costs_one_more_and_is_advised_only_while_it_leaves_hope() {
    // Four dice pass 72% of the time.
    let mut player = with_hope(6);
    let mut reply = player.roll("戦い", &FAILING);
    for (hope, advised, said) in [
        (6, true, "おすすめ。 成功率72.22%、希望を1点消費（残り5）"),
        (5, true, "おすすめ。 成功率72.22%、希望を2点消費（残り3）"),
        (3, false, "最後の希望"),
    ] {
        assert_eq!(player.counter("希望"), hope);
        assert!(reply.words.contains(said), "{}", reply.words);
        assert_eq!(reply.offers.len(), 1);
        assert_eq!(reply.offers[0].advised, advised);
        reply = player.press(&reply, 0, &FAILING);
    }
    assert!(reply.words.starts_with("振り直し3回目"), "{}", reply.words);
    assert!(reply.words.contains("希望が尽きました") && reply.offers.is_empty());
    assert_eq!(player.counter("希望"), 0);
}

#[test]
fn a_checks_own_cost_is_counted_in_the_advice_and_not_paid_again() {
    let mut player = with_hope(6);
    let failed = player.roll("奥の手", &FAILING);
    assert!(failed.words.contains("（残り4）"), "{}", failed.words);
    let passed = player.press(&failed, 0, &PASSING);
    assert_eq!(player.counter("希望"), 4);
    assert!(passed.offers.is_empty());
}

#[test]
fn questions_use_their_hope_unless_another_is_given() {
    let player = with_hope(3);
    for (command, said) in [
        ("utakaze odds dice:6 target:4", "（残り2）"),
        ("utakaze versus dice:6 level:3", "（残り2）"),
        ("utakaze odds dice:6 target:4 hope:6", "（残り5）"),
    ] {
        let words = player.ask(command).words;
        assert!(words.contains(said), "{words}");
    }
}

#[test]
fn a_call_is_for_their_face_and_a_face_of_0_is_none() {
    let mut player = with_hope(6);
    for (change, call) in [
        (":希望=6", "4UK@5"),
        (":dragon=2", "4UK@2"),
        (":龍のダイス=0", "4UK@6"),
    ] {
        player.roll(change, &[]);
        let odds = player.ask("utakaze odds dice:4");
        let position = odds
            .labels()
            .iter()
            .position(|label| label.starts_with("Call"));
        let words = player.press(&odds, position.unwrap(), &FAILING).words;
        assert!(words.starts_with(call), "{words}");
    }
}

#[test]
fn a_sheet_without_hope_starts_with_the_usual() {
    let player = Player::of_ccfolia(json!({"commands": "4UK 戦い"}));
    assert_eq!(
        (player.game().as_str(), player.counter("hope")),
        ("utakaze", 6)
    );
}
