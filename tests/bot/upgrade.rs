//! An evening that was stored in format 3, in mid-round, goes on.

use tempfile::TempDir;

use crate::databases::{connect, holding, sqlite};
use crate::stand_in::{Discord, Player, Process, Reply};

/// As the release that wrote the file showed it.
pub const BOARD: &str = "Round 1: Boss's turn
▫️ `15` **Rin** HP **22/22**, 侵蝕 **34%**, ロイス **6**
▫️ `13` **Aoi** HP **18/30**, 侵蝕 **46%**, ロイス **6**, 財産 **3**, 邪毒2
▶️ `10` **Boss** damage taken 11, 放心 (-2D, this round)
🔸 ` 8` **Agent1** damage taken 0
🔹 ` 3` **Kai** HP **1/20**, 侵蝕 **55%**, ロイス **4**, 邪毒1
🔹 ` 7` **Ren** waiting, HP **24/24**, 侵蝕 **62%**, ロイス **5**, Blessing (+6D C-1 +6[power 5], next attack), Oath (+1, only 回避, this session)";

/// The GM, Aoi, Ren and Rin.
async fn upgraded() -> (TempDir, Process, [Player; 4]) {
    let folder = holding(include_bytes!("../fixtures/format-3.db"));
    let discord = Discord::start(1).await;
    let bot = discord.serve(&[("DATABASE_URL", &sqlite(&folder))]).await;
    (folder, bot, [1, 2, 3, 4].map(|user| discord.player(user)))
}

#[tokio::test]
async fn a_database_of_the_third_format_opens_whole() {
    let (folder, mut bot, [gm, _, ren, rin]) = upgraded().await;
    bot.restart().await;
    let board = gm.say("/fight show").await;
    assert_eq!(board.text(), BOARD);
    gm.click(&board, "GM")
        .await
        .says("**Boss** HP **104/115**, init **10**, armour **5**, revivals **1**")
        .says("10DX7+4[攻15], area, 1 left");
    ren.say("/odds check:攻撃").await.says("15DX7+10[攻14]");
    rin.say("/roll check:Blessing target:Aoi")
        .await
        .says("34 → 38%")
        .says("gains Blessing");
    let query = sqlx::query_scalar("SELECT stat_block FROM party_members WHERE name = 'Kai'");
    let kai: String = query
        .fetch_one(&mut connect(&sqlite(&folder)).await)
        .await
        .unwrap();
    assert!(
        kai.contains(r#""name":"支援","adjustment":"+3D""#) && !kai.contains("gives:"),
        "{kai}"
    );

    let preparing = Player {
        channel: 700,
        ..gm.clone()
    };
    preparing
        .say("/fight show")
        .await
        .privately("**Sniper** HP **33/33**");
    let alone = Player {
        channel: 800,
        ..gm.discord.player(6)
    };
    alone.say("/odds check:攻撃").await.says("12DX7+4[攻12]");
    alone.say("/roll check:Focus").await.says("(+3)");

    let old_button = r#"3|0|t|{"Fight":[3897861518,{"Next":2}]}"#;
    gm.click_id(&board, old_button).await.privately("again");
    gm.say("/session end")
        .await
        .says("5 rolls")
        .says("**Aoi** · 3 rolls")
        .says("侵蝕 50 → 55");
}

#[tokio::test]
async fn a_file_that_the_third_format_exported_keeps_its_buffs() {
    let (_bot, player) = crate::table().await;
    player
        .say_with_file(
            "/character import file:1",
            include_bytes!("../fixtures/sheets/format-3-export.json"),
        )
        .await
        .says("Solo");
    player.say("/odds check:攻撃").await.says("12DX7+4[攻12]");
    player.say("/roll check:Focus").await.says("(+3)");
}

async fn pass_turn(gm: &Player) -> Reply {
    gm.click(&gm.say("/fight show").await, "Next").await
}

#[tokio::test]
async fn the_three_questions_are_answered_and_the_fight_is_played_to_its_backtrack() {
    let (_folder, bot, [gm, aoi, ren, _]) = upgraded().await;
    aoi.say("/dx odds dice:10 crit:8 target:30")
        .await
        .says("23.94%");
    aoi.say("/utakaze odds dice:3 target:4")
        .await
        .says("Call")
        .says("7.41%");
    gm.say("/gm difficulty party:6UK Aoi, 3UK Ren, 1UK Mao target:3")
        .await
        .says("someone passes 41.42%");

    bot.every_die_shows(6);
    // Its last use, with 放心's two dice fewer.
    let blast = gm.say("/roll check:攻撃 as:Boss target:Aoi").await;
    let blast = aoi.click(blast.says("10DX7+4"), "Guard").await;
    let blast = gm.click(&blast, "Damage").await;
    aoi.click(blast.says("HP 18 → 0"), "Resurrect")
        .await
        .says("46 → 52%");
    for next in ["Agent1", "Kai", "Ren"] {
        pass_turn(&gm).await.says(&format!("{next}'s turn"));
    }
    let hit = ren.say("/roll check:攻撃 target:Boss").await;
    ren.click(
        hit.says("15DX7+10[攻14]").says("Counted: Blessing"),
        "Damage",
    )
    .await
    .says("damage taken 32");
    pass_turn(&gm)
        .await
        .says("Round 2")
        .says("邪毒2 takes 6")
        .lacks("放心");

    let end = gm.say("/fight end").await;
    let backtrack = gm.click(&end, "Backtrack").await;
    ren.say("/character show").await.says("Oath");
    aoi.say("/character show").await.lacks("邪毒");
    let backtrack = ren.click(&backtrack, "Roll").await;
    ren.click(&backtrack, "Ren: Roll single")
        .await
        .says("66 → 36%");
}
