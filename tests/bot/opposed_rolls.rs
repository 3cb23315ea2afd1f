//! Fights and opposed rolls in Utakaze, Detatoko Saga and Cthulhu.

use crate::seats::{attack, seated};

#[tokio::test]
async fn utakaze_shows_a_call_against_the_very_level_and_the_loser_may_reroll() {
    let (bot, gm, [player]) = seated(["game:utakaze stats:Kaze 勇気3 戦い1 龍 月 希望6"]).await;
    let call = gm.say("/gm call check:勇気+戦い>=4").await;
    assert_eq!(call.says("**Call** 13%").button("Call")["style"], 1);

    bot.will_roll(&[2, 2, 2, 1, 3]);
    let theirs = gm.say("/roll check:5UR").await;
    let duel = player.click(&theirs, "Oppose").await;
    let duel = player
        .fill_in(&player.click(&duel, "Oppose").await, &["勇気+戦い"])
        .await;
    // Four alike in four dice, against two or more dragons.
    duel.says("Roll <1% · **Call** 13%");
    bot.will_roll(&[1, 2, 3, 4]);
    let lost = player.click(&duel, "Call").await;
    let reroll = lost.says("The challenger wins").label_with("eroll");
    bot.will_roll(&[5, 5, 3, 4]);
    player
        .click(&lost, reroll)
        .await
        .says("Kaze wins")
        .says("6 → 5");

    bot.will_roll(&[3, 3, 1, 6]);
    let board = gm.start_fight("Rat 希望3 勇気2 戦い1").await;
    board.says("party 1, enemies 6").says("Rat's turn");
    bot.will_roll(&[4, 4, 4, 1, 1, 2, 3]);
    let won = player.say("/roll check:勇気+戦い target:Rat").await;
    let form = player.click(won.says("Kaze wins"), "Damage").await;
    player
        .fill_in(&form, &["3"])
        .await
        .says("damage taken 3")
        .says("**down**");
}

#[tokio::test]
async fn any_utakaze_roll_can_be_opposed_and_the_challenger_may_reroll_too() {
    let (bot, _gm, [pip, moss]) = seated([
        "game:utakaze stats:Pip 勇気4 戦い1 龍 月 希望6",
        "game:utakaze stats:Moss 勇気2 戦い1 龍 雨 希望6",
    ])
    .await;
    bot.will_roll(&[1, 1, 2, 3, 4]);
    let duel = moss
        .click(&pip.say("/roll check:戦い").await, "Oppose")
        .await;
    bot.will_roll(&[2, 2, 3]);
    let lost = moss.click(&duel, "Call").await;
    bot.will_roll(&[4, 4, 4, 4, 4]);
    let reroll = lost.says("Moss wins").label_with("eroll");
    moss.click(&lost, reroll).await.privately("");
    pip.click(&lost, reroll)
        .await
        .says("6 → 5")
        .says("Pip wins");
}

#[tokio::test]
async fn detatoko_names_the_winner_and_the_margin_and_asks_what_to_take() {
    let (bot, gm, [first, second]) = seated([
        "game:detatoko stats:Ken 体力10 気力8 剣技2",
        "game:detatoko stats:Mai 体力4 気力9 祈り1 魔法3",
    ])
    .await;
    bot.will_roll(&[6, 5, 1]);
    let duel = second
        .click(&first.say("/roll check:剣技").await, "Oppose")
        .await;
    bot.will_roll(&[4, 3, 1, 1]);
    let lost = second.click(duel.says("**魔法** 13%"), "魔法").await;
    gm.click(lost.says("**Ken wins** by 4"), "Damage to 体力")
        .await
        .privately("Only Ken");
    let form = first.click(&lost, "Damage to 体力").await;
    first
        .fill_in(&form, &["4"])
        .await
        .says("4 → 0")
        .says("烙印");
}

#[tokio::test]
async fn cthulhu_dodges_or_fights_back_and_an_extreme_deals_the_most() {
    let (bot, gm, [player]) =
        seated(["game:coc7 stats:Sato HP12 DEX50 CON60 回避40 近接戦闘50"]).await;
    gm.manager().say("/settings channel game:coc7").await;
    let board = gm
        .start_fight("Ghoul HP13 DEX65 装甲1 攻撃CC<=50[1D6+1D4]")
        .await;
    bot.will_roll(&[4, 10]);
    let claw = attack(&gm, &board, "攻撃 → Sato").await;
    claw.says("**Dodge** 40% · Fight back 25%");
    bot.will_roll(&[10, 5]);
    let form = player
        .click(
            player.click(&claw, "Fight back").await.says("Sato wins"),
            "Damage",
        )
        .await;
    bot.will_roll(&[2]);
    player
        .fill_in(&form, &["1D3"])
        .await
        .says("2 − armour 1 = 1");

    bot.will_roll(&[10, 5, 9, 9]);
    let claw = player
        .click(&attack(&gm, &board, "攻撃 → Sato").await, "Dodge")
        .await;
    let wounded = gm.click(&claw, "Damage").await;
    let con = wounded
        .says("Damage 10")
        .says("12 → 2")
        .says("ajor wound")
        .label_with("CON");
    bot.will_roll(&[7, 7]);
    let failed = player.click(&wounded, con).await;
    assert!(!failed.says("77").has_button("Push"));
}

#[tokio::test]
async fn the_same_roll_in_two_channels_is_opposed_in_each_by_itself() {
    let (bot, ken) = crate::table().await;
    let mai = ken.discord.player(2);
    let [ken_elsewhere, mai_elsewhere] = [&ken, &mai].map(|player| crate::Player {
        channel: 700,
        ..player.clone()
    });
    bot.every_die_shows(4);
    let rolls = [
        ken.say("/roll check:2JD").await,
        ken_elsewhere.say("/roll check:2JD").await,
    ];
    let (here, there) = (
        mai.click(&rolls[0], "Oppose").await,
        mai_elsewhere.click(&rolls[1], "Oppose").await,
    );
    for (mai, duel, check, verdict) in [
        (mai, here, "1JD+3", "player2 wins"),
        (mai_elsewhere, there, "1JD-3", "challenger wins"),
    ] {
        let duel = mai
            .fill_in(&mai.click(&duel, "Oppose").await, &[check])
            .await;
        mai.click(&duel, "Roll").await.says(verdict);
    }
}

#[tokio::test]
async fn a_buff_for_the_next_attack_reaches_any_skill_where_any_may_attack() {
    let (_bot, gm, [ken]) = seated(["game:detatoko stats:Ken 体力10 気力8 剣技2"]).await;
    gm.start_fight("鬼 体力9 怪力2").await;
    ken.say("/buff effect:+2 to:Ken until:attack name:加護")
        .await;
    ken.say("/roll check:剣技 target:鬼")
        .await
        .says("+2")
        .lacks("Not counted");
    gm.say("/fight show").await.lacks("加護");
}

#[tokio::test]
async fn an_utakaze_enemy_without_a_dragon_may_call_and_is_met_with_battle() {
    let (_bot, gm, [pip]) = seated(["game:utakaze stats:Pip 勇気4 戦い1 龍 風 希望6"]).await;
    gm.start_fight("イタチ 希望8 攻撃5UK").await;
    let attack = gm.say("/roll check:攻撃 コール as:イタチ target:Pip").await;
    pip.click(attack.says("5UK@6"), "Call")
        .await
        .says("5UR@1 →");
}
