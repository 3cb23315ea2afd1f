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

/// A fumble has nothing to follow, so it is taken back and rolled again.
async fn roll_unfumbled(player: &Player, check: &str) -> Reply {
    loop {
        let roll = player.say(&format!("/roll check:{check}")).await;
        if !roll.title().contains("ファンブル") {
            return roll;
        }
        player.click(&roll, "取り消す").await;
    }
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
    let scene = player.click(&dashboard, "シーン登場").await;
    scene.says("侵蝕 34 → ");
    player.click(&scene, "次のシーンに登場").await;
    player
        .click(&dashboard, "衝動判定")
        .await
        .says("3DX10+2 ≥ 9");
    assert!((38..=74).contains(&counter(&player, "侵蝕").await));

    player.say("/roll check::侵蝕=97").await;
    let offered = player.suggest("/roll check:流").await;
    assert!(
        offered.choices()[0].0.contains("10DX8+4"),
        "{:?}",
        offered.choices()
    );
    let combo = roll_unfumbled(&player, "流星").await;
    combo
        .says("10DX8+4")
        .says("侵蝕 97 → 102%")
        .says("+3個")
        .says("流星は**100%～**のデータ");

    bot.restart().await;

    let total: i32 = combo.title().split(' ').nth(2).unwrap().parse().unwrap();
    let damage = format!("ダメージ {}D10+9", total / 10 + 1);
    follow(&player, &combo).await.says(&damage);
    player
        .click(&combo, "タイタスで+1D10")
        .await
        .says("ロイス 5 → 4");

    let titus = player.say("/dx titus check:流星>=60").await;
    follow(&player, &titus)
        .await
        .says("侵蝕 102 → 107%")
        .says("ロイス 4 → 3");

    let backtrack = player.say("/dx backtrack").await;
    backtrack
        .says("侵蝕率107%")
        .says("ロイス3個")
        .says("生還者");
    follow(&player, &backtrack).await.says("侵蝕 107 → ");
    assert!(counter(&player, "侵蝕").await <= 101);

    player
        .click(&dashboard, "新しいセッション")
        .await
        .says("ロイス 3 → 5");
    assert_eq!(counter(&player, "侵蝕").await, 34);
}
