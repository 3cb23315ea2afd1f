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

#[tokio::test]
async fn a_call_has_no_attack_for_a_skill_no_word_twice_and_no_other_games_button() {
    use crate::seats::seated;
    let (_bot, gm, [_aoi]) = seated(["Aoi hp:30 body:2 attack:10DX7+4[power 12]"]).await;
    gm.say("/gm call check:>=8").await.says("51%").lacks("攻撃");
    gm.say("/gm difficulty").await.lacks("攻撃");

    let (_bot, gm, [_kai]) = seated(["game:coc7 stats:Kai SAN60 目星70 聞き耳20"]).await;
    let call = gm.say("/gm call check:目星 ハード、聞き耳 ハード").await;
    call.says("35%").lacks("ハード ハード");

    let (_bot, gm, [ken]) = seated(["game:detatoko stats:Ken 体力10 気力8 説得2"]).await;
    let call = gm.say("/gm call check:説得>=8").await;
    assert!(!ken.click(&call, "Roll").await.has_button("Call"));
}
