//! An auto effect raises a called check that has just failed.

use crate::characters::{counter, import};
use crate::effects::BEAST;
use crate::only_once::roll;
use crate::seats::{AOI, RIN, seated};
use crate::stand_in::Player;
use crate::typed_answers::showing;

/// It costs 2 each time, this first time too.
async fn learn_push(giver: &Player, adjustment: &str) {
    let options = format!("{adjustment} [auto] [cost 2] name:Push until:attack to:Rin");
    giver.say(&format!("/buff effect:{options}")).await;
    giver.say("/buff effect:-Push to:Rin").await;
}

#[tokio::test]
async fn it_passes_the_row_once_and_its_undo_fails_it_again() {
    let (bot, gm, [aoi, rin]) = seated([AOI, RIN]).await;
    learn_push(&rin, "+3").await;
    let call = gm.say("/gm call check:感覚>=8").await;
    bot.will_roll(&[6, 1, 9, 9]);
    aoi.click(&call, "Roll").await.says("❌ **Aoi**");
    rin.click(&call, "Roll").await;

    let used = roll(&rin, "Push Aoi").await;
    used.says("6 → **9 Success**");
    showing(&gm, &call, "✅ **Aoi** ~~")
        .await
        .says("Push: 6 → 9 Success");
    assert_eq!(counter(&rin, "侵蝕").await, 34);
    aoi.say("/character show").await.lacks("Push");

    rin.click(&used, "Undo").await;
    showing(&gm, &call, "❌ **Aoi**").await.lacks("Push");
    assert_eq!(counter(&rin, "侵蝕").await, 32);
}

#[tokio::test]
async fn what_is_still_offered_goes_on_from_the_new_total() {
    let (bot, gm, [aoi, rin]) = seated([AOI, RIN]).await;
    learn_push(&rin, "+3").await;
    let call = gm.say("/gm call check:情報:噂話>=9").await;
    bot.will_roll(&[4, 1]);
    // 4 and her 3 wealth leave 2 for the Titus, which alone would need a 5.
    aoi.click(&call, "Roll").await.says("and wealth");
    roll(&rin, "Push").await.says("4 → **7 Failure**");
    let call = showing(&gm, &call, "Push").await;
    aoi.click(&call, call.label_with("ealth"))
        .await
        .says("✅ **Aoi**");
    assert_eq!(counter(&aoi, "財産").await, 1);
}

#[tokio::test]
async fn a_passed_impulse_check_ends_berserk_and_dice_come_too_late() {
    let (bot, gm, [aoi, rin]) = seated([AOI, RIN]).await;
    learn_push(&rin, "+3").await;
    let call = gm.say("/gm call check:衝動判定>=9").await;
    bot.will_roll(&[7, 1, 1, 1]);
    aoi.click(&call, "Roll").await;
    aoi.say("/character show").await.says("暴走");
    rin.say("/buff effect:+2D [auto] until:attack to:Aoi")
        .await
        .says("can't change dice");
    roll(&rin, "Push").await.says("10 Success");
    aoi.say("/character show").await.lacks("暴走");
}

#[tokio::test]
async fn an_effect_for_the_next_check_is_used_up_by_one_that_is_no_attack() {
    let (_bot, _gm, [aoi]) = seated([AOI]).await;
    for options in ["+3D until:check", "+3D until:attack only:感覚"] {
        aoi.say(&format!("/buff effect:{options}")).await;
        roll(&aoi, "感覚").await.says("5DX10");
        roll(&aoi, "感覚").await.says("2DX10");
    }
    aoi.say("/buff effect:+3D [power 5] until:check")
        .await
        .says("next attack");
    roll(&aoi, "感覚").await.says("2DX10");
    roll(&aoi, "攻撃").await.says("13DX7");
}

#[tokio::test]
async fn an_ally_who_saves_a_typed_impulse_check_ends_berserk() {
    let (bot, gm, [rin]) = seated([RIN]).await;
    let beast = gm.discord.player(9);
    beast
        .click(&import(&beast, BEAST).await, "Join the party")
        .await;
    let call = gm.say("/gm call check:衝動判定>=11").await;
    bot.every_die_shows(4);
    roll(&beast, "意志").await;
    beast.say("/character show").await.says("暴走");
    let call = showing(&gm, &call, "❌").await;
    rin.click(&call, call.label_with("Fairy Hand"))
        .await
        .says("✅");
    beast.say("/character show").await.lacks("暴走");
}

#[tokio::test]
async fn fairy_hand_is_advised_only_while_it_has_a_use_left() {
    let mut sheet: serde_json::Value = serde_json::from_str(BEAST).unwrap();
    sheet["effect19Name"] = "妖精の手".into();
    sheet["effect19Lv"] = "1".into();
    let (bot, gm, []) = seated([]).await;
    let beast = gm.discord.player(9);
    let imported = import(&beast, &sheet.to_string()).await;
    beast.click(&imported, "Join the party").await;
    bot.every_die_shows(4);
    let call = gm.say("/gm call check:肉体>=11").await;
    let failed = beast.click(&call, "Roll").await;
    failed.says("▸ Fairy Hand");
    beast.click(&failed, failed.label_with("Fairy Hand")).await;

    let call = gm.say("/gm call check:肉体>=11").await;
    beast.click(&call, "Roll").await.lacks("▸ Fairy Hand");
}
