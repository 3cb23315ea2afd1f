//! A whole Double Cross evening, as a GM and three players.

use std::cell::Cell;

use crate::seats::{AOI, REN, RIN, attack, seated};
use crate::stand_in::{Player, Reply};

/// Everyone presses a button, and gives the message as the last of them left it.
async fn all_press(players: &[Player], mut message: Reply, label: &str) -> Reply {
    for player in players {
        message = player.click(&message, label).await;
        assert_eq!(message.kind, Reply::UPDATE);
    }
    message
}

/// No command after the characters are made holds a number that the bot has shown.
#[tokio::test]
async fn an_evening_takes_eighteen_commands_and_nobody_copies_a_number() {
    let (mut bot, gm, players) = seated([AOI, REN, RIN]).await;
    let [aoi, ren, rin] = &players;
    let commands = Cell::new(players.len());
    let typed = async |player: &Player, line: &str| {
        commands.set(commands.get() + 1);
        player.say(line).await
    };

    bot.every_die_shows(3);
    for scene in 1..=5 {
        let call = all_press(&players, typed(&gm, "/gm call check:登場").await, "Roll").await;
        call.says(&format!("→ {}%", 40 + 3 * scene))
            .says(&format!("→ {}%", 62 + 3 * scene));
    }

    bot.every_die_shows(6);
    all_press(&players, typed(&gm, "/gm call check:知覚>=6").await, "Roll")
        .await
        .says("✅ **Rin**")
        .lacks("❌");
    all_press(
        &players,
        typed(&gm, "/gm call check:情報:噂話>=20").await,
        "Roll",
    )
    .await
    .says("❌ **Rin**")
    .lacks("✅");
    let call = typed(&gm, "/gm call check:情報:UGN>=8").await;
    call.says("Somebody passes");
    let failed = aoi.click(&call, "Roll").await;
    let spend = failed.label_with("2");
    aoi.click(&failed, spend)
        .await
        .says("3 → 1")
        .says("✅ **Aoi**");

    let prepared = typed(
        &gm,
        "/fight start enemies:Agent×2 hp:20 init:8 dodge:9 attack:6DX+2[power 8]",
    )
    .await;
    let board = gm.click(&prepared, "Start").await;
    let board = rin.click(board.says("Rin's turn"), "Next").await;
    let hit = attack(aoi, &board, "攻撃 → Agent1").await;
    let hit = aoi
        .click(hit.says("# 10").says("Dodge 9 · **hit**"), "Damage")
        .await;
    let board = aoi
        .click(hit.says("Damage 24").says("**down**"), "Next")
        .await;
    let shot = attack(&gm, board.says("Agent2's turn"), "攻撃 → Aoi").await;
    let shot = gm.click(&aoi.click(&shot, "Guard").await, "Damage").await;
    let board = gm
        .click(
            shot.says("14 − guard 4 − armour 3 = 7").says("30 → 23"),
            "Next",
        )
        .await;
    ren.click(&attack(ren, &board, "攻撃 → Agent2").await, "Damage")
        .await
        .says("**down**");
    typed(&gm, "/fight end").await.says("HP **23/30**");

    bot.every_die_shows(9);
    all_press(
        &players,
        typed(&gm, "/gm call check:衝動判定>=9").await,
        "Roll",
    )
    .await
    .says("61 → 79%")
    .says("81 → 99%");

    let boss = "Boss hp:115 init:10 armor:5 revive:1 attack:12DX7+4[power 15][area][uses 2] attack:14DX7+4[power 25]";
    typed(&gm, &format!("/fight add enemies:{boss}"))
        .await
        .privately("115/115");
    let board = typed(&gm, "/fight start").await;
    bot.every_die_shows(5);
    typed(
        rin,
        "/buff effect:+6D C-1 +6[power 5] :侵蝕+4 to:Aoi until:attack name:Blessing",
    )
    .await
    .says("63 → 67%")
    .says("gains Blessing");
    let board = rin.click(&board, "Next").await;
    let hit = attack(aoi, board.says("Blessing"), "攻撃 → Boss").await;
    let hit = aoi
        .click(hit.says("17DX6+10").says("Counted: Blessing"), "Damage")
        .await;
    let board = aoi.click(hit.says("27 − armour 5 = 22"), "Next").await;

    // An area attack: Aoi covers Rin, and takes both hits. Ren fails to dodge, and at 99% can still Resurrect.
    bot.every_die_shows(6);
    let blast = attack(&gm, &board, "攻撃 → Everyone").await;
    let blast = ren.click(&aoi.click(&blast, "Guard").await, "Dodge").await;
    assert!(!blast.has_button("Damage"));
    let blast = aoi
        .pick(&aoi.click(&blast, "Cover").await, "Aoi covers Rin")
        .await;
    let blast = gm.click(&blast, "Damage").await;
    blast
        .says("(27 − guard 4 − armour 3) × 2 = 40")
        .says("24 → 0")
        .says("covered by Aoi")
        .says("HP 24 → 0 · **down**");
    let blast = aoi.click(&blast, "Resurrect").await;
    let blast = players[1].click(&blast, "Ren: Resurrect").await;
    let board = gm
        .click(blast.says("99 → 105%").says("85 → 91%"), "Next")
        .await;
    let board = ren
        .click(
            &ren.click(&attack(ren, &board, "攻撃 → Boss").await, "Damage")
                .await,
            "Next",
        )
        .await;

    bot.restart().await;
    bot.every_die_shows(5);
    rin.click(
        &rin.click(board.says("Round 2"), "Act").await,
        "Blessing → Aoi",
    )
    .await
    .says("67 → 71%");
    let board = rin.click(&board, "Next").await;
    let board = aoi
        .click(
            &aoi.click(&attack(aoi, &board, "攻撃 → Boss").await, "Damage")
                .await,
            "Next",
        )
        .await;
    let blow = gm
        .click(
            &ren.click(&attack(&gm, &board, "攻撃 (2) → Ren").await, "Guard")
                .await,
            "Damage",
        )
        .await;
    let blow = ren.click(&blow, "Revive").await;
    let board = gm.click(blow.says("5 → 4").says("0 → 12"), "Next").await;
    let board = ren
        .click(
            &ren.click(&attack(ren, &board, "攻撃 → Boss").await, "Damage")
                .await,
            "Next",
        )
        .await;

    let board = rin
        .click(board.says("Round 3").says("damage taken 69"), "Next")
        .await;
    let hit = attack(aoi, &board, "攻撃 → Boss").await;
    let hit = rin.fill_in(&rin.click(&hit, "Adjust").await, &["8D"]).await;
    let hit = aoi.click(hit.says("8D → 40"), "Damage").await;
    let board = gm
        .click(&aoi.click(hit.says("gets up again"), "Next").await, "Next")
        .await;
    ren.click(&attack(ren, &board, "攻撃 → Boss").await, "Damage")
        .await
        .says("**down**");

    let end = typed(&gm, "/fight end").await;
    let backtrack = all_press(&players, gm.click(&end, "Backtrack").await, "Roll").await;
    let doubled = backtrack.label_with("oubl").to_owned();
    ren.click(&backtrack, &doubled).await.says("117 → 77%");
    assert_eq!(commands.get(), 18);
}
