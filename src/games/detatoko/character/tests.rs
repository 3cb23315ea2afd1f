use crate::games::testing::{Player, figures};
use serde_json::json;

fn player() -> Player {
    Player::of_ccfolia(json!({
        "name": "カイ",
        "status": [{"label": "気力", "value": 8, "max": 8}, {"label": "フラグ", "value": 4}],
        "commands": "1DS{フラグ} 剣術\n1JD+1 交渉\n1DS2 幸運",
    }))
}

#[test]
fn their_checks_follow_their_flag_unless_they_have_one_of_their_own() {
    let mut player = player();
    assert_eq!(player.checks(), ["1DS4>=8", "1JD4+1", "1DS2>=8"]);
    let raised = player.roll(":flag+1", &[]).words;
    assert!(raised.contains("ランク1で27.78%"), "{raised}");
    assert_eq!(player.checks(), ["1DS5>=8", "1JD5+1", "1DS2>=8"]);
}

#[test]
fn hitting_the_flag_takes_their_will_down_to_nothing() {
    let mut player = player();
    player.roll("剣術", &[2, 3]);
    assert_eq!(player.counter("気力"), 8);
    player.roll("交渉", &[2, 2, 5]);
    assert_eq!(player.counter("気力"), 3);
    let last = player.roll("1DS4", &[1, 2, 6]).words;
    assert!(last.contains("気力が尽きました"), "{last}");
    assert_eq!(player.counter("気力"), 0);
}

#[test]
fn a_typed_check_with_another_flag_says_so_and_only_offers_its_loss() {
    let mut player = player();
    let reply = player.roll("1DS7", &[3, 3, 2]);
    assert!(reply.words.contains("カイのフラグは4"), "{}", reply.words);
    assert_eq!(player.counter("気力"), 8);
    player.press(&reply, 0, &[]);
    assert_eq!(player.counter("気力"), 6);
}

#[test]
fn a_sheet_without_will_is_told_how_to_keep_it() {
    let mut player = Player::of_ccfolia(json!({"commands": "1DS 剣術"}));
    player.roll(":フラグ+3", &[]);
    assert!(player.roll("剣術", &[1, 1, 4]).words.contains(":気力=10"));
    player.roll(":気力=10", &[]);
    player.roll("剣術", &[1, 1, 4]);
    assert_eq!(player.counter("気力"), 6);
}

#[test]
fn questions_take_their_flag_and_the_roll_under_one_takes_their_will() {
    let mut player = player();
    for (asked, left_out) in [
        ("detatoko odds rank:1", "flag:4"),
        ("detatoko odds rank:1 flag:0", ""),
    ] {
        assert_eq!(
            player.figures(asked),
            figures(&format!("{asked} {left_out}"))
        );
    }
    player.press(
        &player.ask("detatoko versus rank:1 against:1"),
        0,
        &[1, 3, 2],
    );
    assert_eq!(player.counter("気力"), 6);
}
