//! A Call of Cthulhu character, through Discord.

use serde_json::json;

use crate::characters::{counter, import};
use crate::table;

#[tokio::test]
async fn a_san_check_is_previewed_rolled_kept_and_undone() {
    let (mut bot, player) = table().await;
    let sheet = json!({"kind": "character", "data": {
        "name": "Aoi",
        "status": [{"label": "SAN", "value": 60, "max": 60}],
        "commands": "1d100<={SAN} 【正気度ロール】\nCCB<=70 【アイデア】",
    }});
    import(&player, &sheet.to_string())
        .await
        .privately("Call of Cthulhu 6th");
    assert_eq!(
        player.suggest("/roll check:1/1D6").await.choices()[0],
        ("⟦ CCB ≤ 60 1/1D6 · 60.00% ⟧ 1/1D6", "1/1D6")
    );

    // Both losses are the same, so the dice don't matter.
    let first = player.say("/roll check:6/6").await;
    first.says("60 → 54").says("Idea roll");
    bot.restart().await;
    let second = player.say("/roll check:6/6").await;
    second.says("CCB ≤ 54").says("indefinite insanity");
    player.click(&second, "Undo").await;
    assert_eq!(counter(&player, "SAN").await, 54);

    player
        .say("/coc sanity losses:6/6")
        .await
        .says("From SAN 54")
        .says("70.00%  temporary insanity");
}

#[tokio::test]
async fn a_passed_idea_roll_leaves_the_san_check_failed() {
    let (bot, gm, [kai]) = crate::seats::seated(["game:coc6 stats:Kai SAN60 アイデア70"]).await;
    let call = gm.say("/gm call check:1/5").await;
    bot.will_roll(&[90, 10]);
    let call = kai.click(&call, "Roll").await;
    kai.click(&call, call.label_with("Idea"))
        .await
        .says("❌ **Kai**")
        .lacks("~~");
}
