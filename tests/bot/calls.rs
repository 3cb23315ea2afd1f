//! `/gm call`

use crate::seats::{AOI, REN, seated};

#[tokio::test]
async fn a_stranger_joins_by_pressing_and_one_without_a_character_rolls_plain_dice() {
    let (bot, gm, _) = seated([AOI]).await;
    let late = gm.discord.player(8);
    late.say(&format!("/character new stats:{REN}")).await;
    bot.every_die_shows(5);
    let call = late
        .click(&gm.say("/gm call check:2D6>=8").await, "Roll")
        .await;
    gm.discord
        .player(9)
        .click(call.says("✅ **Ren**"), "Roll")
        .await
        .says("✅ **player9**")
        .says("⏳ **Aoi** 42%");
    gm.say("/party list").await.says("Ren").lacks("player9");
}

#[tokio::test]
async fn only_the_gm_rolls_for_others_closes_or_calls_in_secret() {
    let (bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    let own = aoi.say("/gm call check::HP-9").await;
    aoi.click(&own, "Roll for the rest")
        .await
        .privately("table's GM");
    aoi.say("/gm call check:知覚>=8 secret:true")
        .await
        .privately("table's GM");
    let call = gm.say("/gm call check:登場").await;
    ren.click(&call, "Close")
        .await
        .privately("whoever called it");
    gm.click(&call, "Roll for the rest")
        .await
        .privately("Confirm as GM");
    let started = gm.say("/session start").await;
    for unfit in [&gm, &gm.discord.player(8)] {
        unfit
            .click(&started, "Confirm as GM")
            .await
            .privately("Another player");
    }
    ren.click(&started, "Confirm as GM")
        .await
        .says("player3 has confirmed");
    bot.every_die_shows(2);
    let call = gm
        .click(&aoi.click(&call, "Roll").await, "Roll for the rest")
        .await;
    let call = aoi.click(call.says("62 → 64%"), "Undo").await;
    aoi.click(call.says("Undone").says("Applied by player1"), "Undo")
        .await
        .privately("nothing to undo");
    gm.say("/party list").await.says("**40%**").says("**64%**");
    gm.say("/gm call check:知覚>=8 secret:true")
        .await
        .privately("❌ **Aoi**")
        .lacks("✅");

    let open = gm.say("/gm call check:知覚>=8").await;
    gm.click(&open, "Close").await;
    aoi.click(&open, "Roll")
        .await
        .says("didn't roll")
        .lacks("✅");
    gm.say("/gm call check:no such skill")
        .await
        .privately("no such skill");
}

#[tokio::test]
async fn a_san_check_takes_its_loss_and_the_idea_roll_lands_in_the_row() {
    let (bot, gm, [player]) = seated(["game:coc6 stats:Sato HP12 SAN55 アイデア70 目星60"]).await;
    let call = gm.say("/gm call check:1/1D6").await;
    bot.will_roll(&[90, 6, 20]);
    let failed = player.click(call.says("55%"), "Roll").await;
    let idea = failed.says("55 → 49").label_with("Idea");
    let done = player.click(&failed, idea).await;
    assert!(!done.says("↳").has_button(idea));
    assert_eq!(bot.unused_dice(), "");
}

#[tokio::test]
async fn a_called_check_with_no_flag_takes_the_rollers() {
    let (bot, gm, [ken]) = seated(["game:detatoko stats:Ken 体力10 気力8 フラグ12"]).await;
    let call = gm.say("/gm call check:2DS>=8").await;
    bot.will_roll(&[1, 2, 2]);
    ken.click(&call, "Roll").await.says("気力 8 → 2");
}
