//! While a call or an attack waits for someone, what they type is their answer.

use crate::characters::counter;
use crate::enemies::add;
use crate::only_once::roll;
use crate::seats::{AOI, REN, seated};
use crate::stand_in::{Player, Reply};
use crate::table;

const BOSS: &str = "Boss hp:140 init:20 attack:1DX+4[power 12][area]";

/// The shared message, once it has these words.
pub async fn showing(player: &Player, panel: &Reply, words: &str) -> Reply {
    let has_them = |text: &str| text.contains(words);
    player.discord.edited_until(panel.message, has_them).await
}

#[tokio::test]
async fn a_typed_roll_fills_its_row_and_leaves_no_second_try() {
    let (bot, gm, [aoi, _ren]) = seated([AOI, REN]).await;
    let call = gm.say("/gm call check:感覚>=8").await;
    aoi.say("/roll check:感覚 private:true").await;
    roll(&aoi, "肉体").await.lacks("≥ 8");

    bot.will_roll(&[6, 1]);
    let own = roll(&aoi, "感覚+2").await;
    assert!(own.says("8 Success").buttons().is_empty());
    let call = showing(&aoi, &call, "✅ **Aoi** 2DX10+2").await;
    aoi.click(call.says("⏳ **Ren**"), "Roll")
        .await
        .says("→ 8 Success");
    roll(&aoi, "感覚").await.lacks("≥ 8");
}

#[tokio::test]
async fn roll_takes_the_best_alternative_and_typing_picks_another() {
    for text in [
        "肉体>=8 or 感覚>=8",
        "肉体か感覚>=8",
        "肉体、感覚＞＝８",
        "body, sense>=8",
    ] {
        let (_bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
        let call = gm.say(&format!("/gm call check:{text}")).await;
        // 1 − 0.7⁴ for her body, and 1 − 0.7⁶ for his sense with a bonus die.
        call.says(" 76%").says(" 88%");
        roll(&aoi, "感覚").await.says("2DX10 ≥ 8");
        let call = showing(&aoi, &call, "· 感覚").await;
        ren.click(&call, "Roll").await.lacks("⏳ **Ren**");
    }
}

#[tokio::test]
async fn a_bare_target_takes_any_check_and_the_gm_may_roll_it_for_a_member() {
    let (bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    let call = gm.say("/gm call check:>=8").await;
    bot.will_roll(&[9, 1, 1]);
    roll(&ren, "精神").await.says("9 Success");
    ren.say("/roll check:社会 as:Aoi").await.privately("");
    bot.will_roll(&[2, 3]);
    gm.manager()
        .say("/roll check:社会 as:Aoi")
        .await
        .says("3 Failure");
    showing(&aoi, &call, "**Aoi** 3 Failure")
        .await
        .says("**Ren** 9 Success");
}

#[tokio::test]
async fn the_gms_typed_attack_is_the_enemys_and_typed_reactions_answer_it() {
    let (bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    gm.start_fight(BOSS).await;
    bot.will_roll(&[6]);
    let attack = roll(&gm, "攻撃 全員").await;
    attack.says("Boss: 攻撃").says("# 10");

    bot.will_roll(&[7, 1, 2, 3]);
    roll(&aoi, "回避+2").await.says("10 Success");
    roll(&ren, "ガード").await;
    let attack = showing(&gm, &attack, "**Ren** Guard").await;
    attack.says("**Aoi** Dodge 10").says("[1 2 3 7]");
    bot.will_roll(&[1, 1]);
    gm.click(&attack, "Damage").await;
    assert_eq!(
        (counter(&aoi, "HP").await, counter(&ren, "HP").await),
        (30, 10)
    );
}

#[tokio::test]
async fn a_secret_roll_is_shown_to_the_gm_alone() {
    let (bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    gm.start_fight(BOSS).await;
    bot.will_roll(&[7, 1]);
    let secret = aoi.say("/roll check:精神 private:true").await;
    let notice = aoi.click(&secret, "Show the GM").await;
    assert!(!notice.is_private());
    let label = notice.lacks("精神").buttons()[0]["label"].as_str().unwrap();
    ren.click(&notice, label).await.privately("").lacks("精神");
    gm.click(&notice, label)
        .await
        .privately("精神")
        .says("## 7");
}

#[tokio::test]
async fn a_skill_that_an_investigator_lacks_is_asked_for_once() {
    let (bot, kai) = table().await;
    kai.say("/character new game:coc7 stats:Kai SAN60 目星70")
        .await;
    let form = roll(&kai, "図書館").await;
    assert_eq!(form.kind, Reply::DIALOG);
    kai.fill_in(&form, &["high"]).await.privately("");
    bot.will_roll(&[15]);
    kai.fill_in(&form, &["２０"])
        .await
        .says("20")
        .says("図書館");
    assert_ne!(roll(&kai, "図書館").await.says("20").kind, Reply::DIALOG);
}

#[tokio::test]
async fn a_typed_backtrack_takes_the_calls_e_lois_and_a_palettes_line_enters_the_scene() {
    let (bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    let call = gm.say("/gm call check:登場").await;
    bot.will_roll(&[4, 5, 6]);
    roll(&aoi, ":侵蝕率+1d10").await;
    let call = showing(&gm, &call, "44").await;
    gm.manager().click(&call, "Roll for the rest").await;
    assert_eq!(
        (counter(&aoi, "侵蝕").await, counter(&ren, "侵蝕").await),
        (44, 67)
    );

    roll(&aoi, ":侵蝕=125").await;
    let call = gm.say("/gm call check:バックトラック Eロイス3").await;
    roll(&aoi, "バックトラック").await;
    showing(&gm, &call, "125").await.label_with("E-Lois");
}

#[tokio::test]
async fn will_answers_an_impulse_check_and_a_failure_is_berserk() {
    let (bot, gm, [aoi]) = seated(["Aoi hp:30 encroachment:40 lois:6 mind:2 意志2DX+1"]).await;
    let call = gm.say("/gm call check:衝動判定>=9").await;
    bot.will_roll(&[2, 3, 1, 1]);
    roll(&aoi, "意志+2").await.says("6 Failure");
    showing(&gm, &call, "Failure").await;
    aoi.say("/character show").await.says("暴走");
}

#[tokio::test]
async fn one_word_of_a_name_or_a_place_aims_a_typed_attack() {
    let (_bot, gm, [ken]) = seated(["game:detatoko stats:Ken 体力10 気力8 剣技2"]).await;
    gm.start_fight("赤鬼・ゴウ 体力9 怪力2; 小鬼×2 体力3 爪1")
        .await;
    gm.say("/fight set name:小鬼1、小鬼2 change:@奥").await;
    roll(&ken, "剣技 ゴウ")
        .await
        .says("**赤鬼・ゴウ**")
        .lacks("小鬼");
    roll(&ken, "剣技 奥")
        .await
        .says("**小鬼1**")
        .says("**小鬼2**")
        .lacks("ゴウ");

    // Its GM can only oppose with an enemy.
    let unaimed = roll(&ken, "剣技").await;
    let whom = gm.click(&unaimed, "Oppose").await;
    gm.click(whom.lacks("player1"), "小鬼1")
        .await
        .says("**小鬼1**");
}

#[tokio::test]
async fn first_aid_on_an_ally_is_no_attack_and_a_revolver_allows_no_reaction() {
    let (bot, gm, [kai, nora]) = seated([
        "game:coc7 stats:Kai HP10 SAN60 DEX50 First Aid 60% Intimidate 55%",
        "game:coc7 stats:Nora HP10 SAN60 DEX40 Dodge 40% Brawl 50%",
    ])
    .await;
    roll(&kai, "Intimidate").await.says("55");
    let first_aid = "/roll check:First Aid target:Nora";
    kai.say(first_aid).await.says("For Nora");
    let thug =
        "Thug\nDEX 70 HP 12\n.32 Revolver 35% (17/7), damage 1D8\nBrawl 50% (25/10), damage 1D3";
    add(&gm, thug).await;
    gm.say("/fight start").await;
    assert!(
        !kai.say(first_aid)
            .await
            .says("For Nora")
            .has_button("Dodge")
    );

    bot.every_die_shows(2);
    let shot = gm.say("/roll check:Revolver as:Thug target:Nora").await;
    assert!(
        shot.has_button("Damage") && !shot.has_button("Fight back"),
        "{}",
        shot.text()
    );
    gm.say("/roll check:Brawl as:Thug target:Nora").await;
    roll(&nora, "fight back").await.says("50");
}

#[tokio::test]
async fn a_skill_that_is_given_for_a_call_is_rolled_once_and_is_no_counter() {
    let (_bot, gm, [kai]) = seated(["game:coc7 stats:Kai SAN60 目星70"]).await;
    let call = gm.say("/gm call check:鍵開け").await;
    let call = kai.fill_in(&kai.click(&call, "Roll").await, &["99"]).await;
    assert!(
        call.buttons()
            .iter()
            .all(|button| !button["label"].to_string().contains("again"))
    );
    kai.say("/party list").await.lacks("鍵開け");
}

#[tokio::test]
async fn an_investigator_fights_back_with_whatever_they_attack_with() {
    let (bot, gm, [ken]) =
        seated(["game:coc7 stats:Ken HP10 SAN60 DEX50 バット60 ダメージ1D8"]).await;
    gm.start_fight("Ghoul HP13 DEX65 攻撃CC<=40[1D6]").await;
    bot.will_roll(&[3, 5, 10, 5]);
    let attack = roll(&gm, "攻撃").await;
    roll(&ken, "バット").await;
    showing(&gm, &attack, "Ken wins").await;
    ken.say("/roll check:投擲 target:Ghoul")
        .await
        .privately("isn't on the sheet");
}

#[tokio::test]
async fn typed_damage_is_dealt_once_and_only_by_whoever_hit() {
    let (bot, gm, [ken, nora]) = seated([
        "game:coc7 stats:Ken HP10 SAN60 DEX50 バット60 ダメージ1D8",
        "game:coc7 stats:Nora HP10 SAN60 DEX40 回避40",
    ])
    .await;
    gm.start_fight("Ghoul HP30 DEX65 攻撃CC<=40[1D6]").await;
    bot.every_die_shows(3);
    roll(&gm, "攻撃 Ken").await;
    roll(&ken, "no reaction").await;
    roll(&nora, "damage").await.privately("No attack");
    roll(&gm, "damage").await.says("Damage: 3");
    roll(&gm, "damage").await.privately("No attack");
    assert_eq!(counter(&ken, "HP").await, 7);

    for (typed, taken) in [("ダメージ", 3), ("2D6+1 ダメージ", 10), ("ダメージ +2", 15)]
    {
        let attack = roll(&ken, "バット").await;
        roll(&ken, typed).await;
        showing(&gm, &attack, &format!("damage taken {taken}")).await;
    }
}
