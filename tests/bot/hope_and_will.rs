//! Utakaze's Hope and dragon face, and Detatoko Saga's flag and Will, through Discord.

use serde_json::json;

use crate::characters::{counter, import};
use crate::stand_in::Reply;
use crate::table;

fn first_button(reply: &Reply) -> &str {
    reply.buttons()[0]["label"].as_str().unwrap()
}

#[tokio::test]
async fn a_call_is_for_the_face_that_the_character_or_else_the_channel_remembers() {
    let (_bot, player) = table().await;
    let calls = async |face: &str| {
        for command in [
            "/utakaze odds dice:6 target:4",
            "/utakaze versus dice:6 level:4",
            "/odds check:6UK>=4",
        ] {
            let reply = player.say(command).await;
            assert_eq!(
                first_button(&reply),
                format!("Call on face {face}"),
                "{command}"
            );
        }
    };
    calls("6 Song").await;
    player.manager().say("/settings channel dragon:2").await;
    calls("2 Rain").await;
    let typed = player.say("/odds check:6UK>=4").await;
    typed.says("As typed: 6UK ≥ 4 passes 5.22%");

    import(&player, "6UK>=4 戦い").await;
    calls("2 Rain").await;
    player.say("/character set variable:dragon value:5").await;
    calls("5 Moon").await;
}

#[tokio::test]
async fn a_reroll_spends_hope_once_and_only_for_its_own_player() {
    let (mut bot, player) = table().await;
    import(&player, "4UK>=4 奇跡").await;
    bot.will_roll(&[1, 2, 3, 4, 1, 2, 3, 4]);
    let failed = player.say("/roll check:奇跡").await;
    failed.says("**Don't reroll.** It passes <1%, for 1 Hope (5 left)");
    let reroll = first_button(&failed);
    bot.restart().await;
    let rerolled = player.click(&failed, reroll).await;
    rerolled.says("Reroll 1").says("6 → 5");
    player.click(&failed, reroll).await;
    let second = first_button(&rerolled);
    assert!(second.starts_with("Reroll for 2 Hope"));
    player.discord.player(2).click(&rerolled, second).await;
    assert_eq!(counter(&player, "希望").await, 5);

    let odds = player.say("/odds check:6UK>=4").await;
    odds.says("for 1 Hope (4 left)");
    player.click(&rerolled, "Undo").await;
    assert_eq!(counter(&player, "希望").await, 6);
}

#[tokio::test]
async fn the_roll_under_a_detatoko_answer_has_their_flag_and_takes_their_will() {
    let (_bot, player) = table().await;
    let sheet = json!({"kind": "character", "data": {
        "name": "Kai",
        "status": [{"label": "気力", "value": 10}, {"label": "フラグ", "value": 12}],
        "commands": "2DS{フラグ} 剣術",
    }});
    import(&player, &sheet.to_string())
        .await
        .privately("Detatoko Saga");

    // No dice escape a flag of 12, and its loss is a flat 6.
    let odds = player.say("/detatoko odds rank:2").await;
    odds.says("2JD12 ≥ 8");
    let rolled = player.click(&odds, "Roll").await;
    rolled.says("the flag is hit").says("10 → 4");
    assert_eq!(counter(&player, "気力").await, 4);
}

#[tokio::test]
async fn a_channel_can_make_every_reroll_cost_one() {
    let (bot, player) = table().await;
    player
        .manager()
        .say("/settings channel reroll_cost:flat")
        .await;
    let odds = player.say("/odds check:6UK>=4").await;
    player.click(&odds, "More").await.says("1 Hope each time");
    bot.will_roll(&[1, 2, 3, 4, 1, 2, 3, 4]);
    let failed = player.say("/roll check:4UK>=2").await;
    let rerolled = player.click(&failed, first_button(&failed)).await;
    assert!(first_button(&rerolled).starts_with("Reroll for 1 Hope"));
}
