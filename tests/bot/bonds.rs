//! What a character keeps by name: Lois, friends and brands.

use crate::characters::{counter, import};
use crate::only_once::roll;
use crate::seats::{AOI, seated};
use crate::stand_in::{Player, Reply};
use crate::table;

async fn from_sheet(player: &Player, label: &str) -> Reply {
    player
        .click(&player.say("/character show").await, label)
        .await
}

#[tokio::test]
async fn a_lois_is_added_turned_and_spent_by_name_and_the_counters_follow() {
    let (_bot, player) = table().await;
    import(
        &player,
        include_str!("../fixtures/sheets/climax/beast.json"),
    )
    .await;
    let form = from_sheet(&player, "Add a Lois").await;
    player.fill_in(&form, &["@everyone"]).await;
    assert_eq!(counter(&player, "ロイス").await, 4);

    player
        .click(&from_sheet(&player, "Turn to a Titus").await, "師匠")
        .await;
    player.say("/character show").await.says("Titus: 師匠");
    assert_eq!(
        (
            counter(&player, "ロイス").await,
            counter(&player, "タイタス").await
        ),
        (3, 1)
    );
    from_sheet(&player, "Spend a Titus").await;
    player.say("/character show").await.says("Spent: 師匠");
    assert_eq!(counter(&player, "ロイス").await, 3);
}

#[tokio::test]
async fn a_sheet_with_only_a_number_turns_one_without_being_asked_which() {
    let (_bot, _gm, [aoi]) = seated([AOI]).await;
    from_sheet(&aoi, "Turn to a Titus").await;
    assert_eq!(
        (
            counter(&aoi, "ロイス").await,
            counter(&aoi, "タイタス").await
        ),
        (5, 1)
    );
}

#[tokio::test]
async fn titus_after_a_combo_asks_what_it_is_for_and_then_rolls() {
    let (_bot, _gm, [aoi]) = seated([AOI]).await;
    let asked = roll(&aoi, "攻撃 タイタス").await;
    asked.says("Best use of the Titus");
    assert_eq!(counter(&aoi, "ロイス").await, 6);
    aoi.click(&asked, "Spend it and roll").await.says("DX6");
    assert_eq!(
        (counter(&aoi, "ロイス").await, counter(&aoi, "侵蝕").await),
        (5, 46)
    );
}

#[tokio::test]
async fn friendship_adds_the_dice_that_its_player_names() {
    let (_bot, pip) = table().await;
    pip.say("/character new game:utakaze stats:Pip courage:3 battle:2 hope:6")
        .await;
    pip.fill_in(&from_sheet(&pip, "Add a friend").await, &["ミミ"])
        .await;
    from_sheet(&pip, "ミミ +1").await;
    for (text, pool) in [
        ("戦い 友情:ミミ", "7UK"),
        ("戦い 友情1", "6UK"),
        ("戦い+3", "8UK"),
    ] {
        roll(&pip, text).await.says(pool);
    }
    roll(&pip, "戦い 友情:モモ").await.privately("モモ");
}

#[tokio::test]
async fn a_brand_outlasts_the_fight() {
    let (_bot, gm, [mai]) = seated(["game:detatoko stats:Mai 体力4 気力6 攻撃3JD"]).await;
    gm.start_fight("Ken 体力9 攻撃3JD").await;
    mai.fill_in(&from_sheet(&mai, "Take a 烙印").await, &["痛手"])
        .await;
    gm.say("/fight end").await.says("烙印:痛手");
    mai.say("/character show").await.says("烙印:痛手");
    mai.say("/buff effect:-烙印:痛手").await;
    mai.say("/character show").await.lacks("痛手");
}

#[tokio::test]
async fn a_flag_that_takes_the_last_will_in_an_attack_offers_a_brand() {
    let (bot, gm, [mai]) = seated(["game:detatoko stats:Mai 体力4 気力1 フラグ9 剣技1"]).await;
    gm.start_fight("Ken 体力9 怪力1").await;
    bot.will_roll(&[2, 2, 3, 1, 1]);
    let attack = roll(&mai, "剣技 Ken").await;
    let form = mai.click(&attack, attack.label_with("烙印")).await;
    mai.fill_in(&form, &["恐怖"]).await.says("烙印:恐怖");
}
