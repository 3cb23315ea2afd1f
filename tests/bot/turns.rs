//! Whose turn ends, what is paid, and what is offered next.

use crate::characters::{counter, import};
use crate::seats::{AOI, REN, RIN, seated};
use crate::table;

#[tokio::test]
async fn next_ends_the_turn_that_its_message_names_or_only_refreshes() {
    for (meanwhile, afterwards) in [
        ("/fight set name:Boss change:HP=0", "Aoi's turn"),
        ("/fight add enemies:Hare hp:1 init:99", "Hare's turn"),
        ("/fight set name:Ren change:init=30", "Ren's turn"),
    ] {
        let (_bot, gm, _) = seated([AOI, REN]).await;
        let board = gm.start_fight("Boss hp:50 init:20; Slug hp:5 init:1").await;
        board.says("Boss's turn");
        gm.say(meanwhile).await;
        gm.click(&board, "Next").await.says(afterwards);
    }
}

#[tokio::test]
async fn one_use_of_a_buff_is_paid_once() {
    let (_bot, _, [_aoi, _ren, rin]) = seated([AOI, REN, RIN]).await;
    rin.say("/buff effect:+3D :侵蝕+4 name:Blessing to:Aoi, Ren")
        .await;
    assert_eq!(counter(&rin, "侵蝕").await, 34);
    rin.say("/roll check:Blessing").await.privately("for whom");
    rin.say("/roll check:Blessing target:Aoi, Ren").await;
    assert_eq!(counter(&rin, "侵蝕").await, 38);

    let singer = rin.discord.player(8);
    let made = import(
        &singer,
        "//侵蝕=40\n### ■コンボ: 応援歌\n:侵蝕+6\n5DX+2 判定／100%未満／応援歌",
    )
    .await;
    singer.click(&made, "Join the party").await;
    let rolled = singer.say("/roll check:応援歌").await;
    singer
        .say("/buff effect:+2D name:応援歌 to:Aoi")
        .await
        .says("paid already");
    assert!(singer.click(&rolled, "Undo").await.is_private());
    assert_eq!(counter(&singer, "侵蝕").await, 46);
}

#[tokio::test]
async fn a_combo_that_is_locked_at_this_encroachment_is_not_advised() {
    let (_bot, gm) = table().await;
    let player = gm.discord.player(2);
    let sheet = include_str!("../fixtures/sheets/ytsheet-fixed.json")
        .replace(r#""encroachFixed": "1""#, r#""combo2Name": "天雷", "combo2Skill": "RC", "combo2Timing": "メジャー", "combo2Condition1": "100%以上", "combo2Dice1": "20", "combo2Crit1": "6", "combo2Atk1": "40""#)
        .replace(r#""comboNum": "1""#, r#""comboNum": "2""#);
    player
        .click(import(&player, &sheet).await.says("天雷"), "Join the party")
        .await;
    let board = gm.start_fight("Boss hp:50 init:1").await;
    assert!(!player.say("/dx choose").await.title().contains("天雷"));
    let attacks = player.click(&board, "Act").await;
    assert!(
        !attacks.data["components"].to_string().contains("天雷"),
        "{}",
        attacks.data
    );
    player.say("/roll check::侵蝕=100").await;
    player.click(&board, "Act").await.label_with("天雷");
}

#[tokio::test]
async fn one_whom_poison_fells_is_offered_the_way_back() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    let mut board = gm.start_fight("Boss hp:50 init:1").await;
    gm.say("/fight set name:Aoi change:HP=2 邪毒1").await;
    for _ in 0..2 {
        board = gm.click(&board, "Next").await;
    }
    aoi.click(&board, board.label_with("Resurrect")).await;
    assert!(counter(&aoi, "HP").await > 0);
}

#[tokio::test]
async fn fairy_hand_lifts_the_berserk_of_the_impulse_check_that_it_saves() {
    let (bot, gm, [rin]) = seated([RIN]).await;
    gm.start_fight("Boss hp:50").await;
    bot.every_die_shows(2);
    let failed = rin
        .click(&gm.say("/gm call check:衝動判定>=9").await, "Roll")
        .await;
    gm.say("/fight show").await.says("暴走");
    rin.click(&failed, failed.label_with("Fairy Hand")).await;
    gm.say("/fight show").await.lacks("暴走");
}

#[tokio::test]
async fn an_investigator_hears_of_idea_a_miss_and_a_bonus_die() {
    let (bot, gm, [kai]) =
        seated(["game:coc7 stats:Kai HP11 SAN60 INT65 目星70 Dodge 40% 攻撃CC<=50[1D3]"]).await;
    gm.say("/session start").await;
    kai.say("/roll check::SAN-6").await.says("Idea");
    kai.say("/odds check:CBRB(70,20)")
        .await
        .says("both pass 20.00%, at least one 70.00%");
    bot.every_die_shows(3);
    kai.say("/roll check:目星[+1]").await;
    kai.say("/roll check:Dodge").await;
    let recap = gm.say("/session end").await;
    let skills = kai.click(recap.says("目星 70 (bonus die)"), "Growth").await;
    skills.label_with(" 40");

    gm.start_fight("Ghoul HP13").await;
    bot.every_die_shows(9);
    let miss = kai.japanese().say("/roll check:攻撃 target:Ghoul").await;
    miss.lacks("回避");
}

#[tokio::test]
async fn a_call_offers_the_critical_call_before_anyone_has_joined() {
    let (bot, gm) = table().await;
    bot.every_die_shows(5);
    let mimi = gm.discord.player(2);
    mimi.say("/character new game:utakaze stats:ミミ 勇気4 戦い2 龍 月 希望10")
        .await;
    gm.manager().say("/settings channel game:utakaze").await;
    let call = gm.say("/gm call check:勇気+戦い>=3").await;
    mimi.click(&call, call.label_with("Call"))
        .await
        .says("6UK@5");
}

#[tokio::test]
async fn an_attacker_cannot_oppose_themselves_and_an_ended_fights_attack_says_so() {
    let (_bot, gm, [mimi]) = seated(["game:utakaze stats:ミミ 勇気4 戦い2 希望10 攻撃6UK"]).await;
    gm.start_fight("ネズミ 勇気3 希望3").await;
    let attack = mimi.say("/roll check:攻撃 target:ネズミ").await;
    mimi.click(&attack, "Oppose").await.privately("the GM does");

    let (bot, gm, [aoi]) = seated([AOI]).await;
    gm.start_fight("Boss hp:50 attack:9DX8").await;
    bot.every_die_shows(5);
    let attack = gm.say("/roll check:攻撃 as:Boss target:Aoi").await;
    attack.says("power unknown").lacks("on average");
    gm.say("/fight end").await;
    aoi.click(&attack, "Guard").await.privately("fight is over");
}
