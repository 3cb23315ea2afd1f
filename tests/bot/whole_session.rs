//! One Double Cross session, from the import to the backtrack.

use crate::characters::{YTSHEET, counter, import};
use crate::stand_in::{Player, Reply};
use crate::table;

fn first_label(reply: &Reply) -> &str {
    reply.buttons()[0]["label"].as_str().unwrap()
}

/// Presses the first button, which must be the coloured one.
async fn follow(player: &Player, reply: &Reply) -> Reply {
    assert_eq!(reply.buttons()[0]["style"], 1, "{}", reply.data);
    player.click(reply, first_label(reply)).await
}

#[tokio::test]
async fn a_whole_session_is_played_with_a_restart_in_the_middle() {
    let (mut bot, player) = table().await;
    let player = player.japanese();
    import(&player, YTSHEET)
        .await
        .privately("試験 & 甲を取り込みました")
        .says("8DX8+4");

    let dashboard = player.say("/character show").await;
    bot.will_roll(&[3, 4, 1, 2, 7, 5, 6]);
    let scene = player.click(&dashboard, "シーン登場").await;
    scene.says("侵蝕 34 → 37%");
    player.click(&scene, "次のシーンに登場").await;
    player
        .click(&dashboard, "衝動判定")
        .await
        .says("3DX10+2 ≥ 9");
    assert_eq!(counter(&player, "侵蝕").await, 52);

    player.say("/roll check::侵蝕=97").await;
    let offered = player.suggest("/roll check:流").await;
    assert!(
        offered.choices()[0].0.contains("10DX8+4"),
        "{:?}",
        offered.choices()
    );
    bot.will_roll(&[9, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3]);
    let combo = player.say("/roll check:流星").await;
    combo
        .says("10DX8+4")
        .says("侵蝕 97 → 102%")
        .says("+3個")
        .says("流星は**100%～**のデータ");

    bot.restart().await;

    bot.will_roll(&[6, 1, 2, 3]);
    let raised = player.click(&combo, "タイタスで+1D10").await;
    raised.says("## 23").says("ロイス 5 → 4");
    follow(&player, &raised)
        .await
        .says("3D10+9（達成値23）")
        .says("## ダメージ 15");

    let titus = player.say("/dx titus check:流星>=45").await;
    follow(&player, &titus)
        .await
        .says("侵蝕 102 → 107%")
        .says("ロイス 4 → 3");

    let backtrack = player.say("/dx backtrack").await;
    backtrack
        .says("侵蝕率107%")
        .says("ロイス3個")
        .says("生還者");
    bot.will_roll(&[5; 6]);
    follow(&player, &backtrack).await.says("侵蝕 107 → 77%");

    player
        .click(&dashboard, "新しいセッション")
        .await
        .says("ロイス 3 → 5");
    assert_eq!(counter(&player, "侵蝕").await, 34);
}

#[tokio::test]
async fn whoever_has_fairy_hand_presses_it_and_pays() {
    let (bot, player) = table().await;
    let ally = player.discord.player(2);
    import(&player, YTSHEET).await;
    import(&ally, "//侵蝕=50\n//妖精の手の侵蝕値=4\n4DX 白兵").await;
    bot.will_roll(&[5, 1, 1, 1, 1, 1, 1, 1, 6, 1, 1, 1]);
    let missed = player.say("/roll check:流星>=20").await;
    missed.says("# 9");

    player
        .click(&missed, "Use Fairy Hand")
        .await
        .privately("doesn't have Fairy Hand");
    let raised = ally.click(&missed, "Use Fairy Hand").await;
    assert!(!raised.is_private());
    raised.says("## 20 Success");
    assert_eq!(counter(&ally, "侵蝕").await, 54);
    assert_eq!(counter(&player, "侵蝕").await, 39);
    follow(&player, &raised).await.says("## Damage 12");
}
