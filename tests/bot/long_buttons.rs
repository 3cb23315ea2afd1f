//! Buttons that hold more than an id has room for.

use crate::characters::import;
use crate::stand_in::Reply;
use crate::table;

/// With an id as long as a real one.
const USER: u64 = 1_234_567_890_123_456_789;

#[track_caller]
fn assert_no_raw_data(reply: &Reply) {
    let footer = reply.parts()[3];
    assert!(
        !footer.contains(['{', '|', '"']) && !footer.contains(&USER.to_string()),
        "{footer}"
    );
}

#[tokio::test]
async fn a_long_comment_leaves_no_raw_data_in_the_footer() {
    let (mut bot, other) = table().await;
    let roller = other.discord.player(USER);
    let roll = roller
        .say("/roll check:2JD4 崖の上から飛び降りて斬りかかる")
        .await;
    assert_no_raw_data(&roll);
    bot.restart().await;
    other
        .click(&roll, "Oppose")
        .await
        .says("崖の上から飛び降りて斬りかかる");
}

#[tokio::test]
async fn every_button_of_a_combo_with_a_long_name_works_in_a_fight() {
    let (mut bot, gm) = table().await;
    let player = gm.discord.player(USER);
    let name = "終わりなき夜を切り裂く漆黒の流星と紅蓮の刃による必殺の一撃";
    let commands = format!("(8+{{侵蝕率ダイスボーナス}})DX7+4[攻12] {name} :侵蝕+7");
    let status = serde_json::json!([{"label": "HP", "value": 30, "max": 30}, {"label": "侵蝕", "value": 90}, {"label": "ロイス", "value": 7}]);
    let sheet = serde_json::json!({"kind": "character", "data": {"name": "葵", "commands": commands, "status": status}});
    player
        .click(&import(&player, &sheet.to_string()).await, "Join the party")
        .await;
    gm.start_fight("Boss hp:999").await;

    let advice = player.say(&format!("/dx titus check:{name}>=60")).await;
    assert_no_raw_data(&advice);
    bot.restart().await;
    for button in advice
        .buttons()
        .into_iter()
        .rev()
        .filter(|button| button["label"].is_string() && button["disabled"] != true)
    {
        let reply = player
            .click(&advice, button["label"].as_str().unwrap())
            .await;
        assert_no_raw_data(reply.lacks("can't read that button").lacks("ask again"));
    }
}
