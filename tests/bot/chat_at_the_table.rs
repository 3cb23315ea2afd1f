//! Lines of chat that mean something only because of what the table is waiting for.

use crate::characters::{counter, import};
use crate::seats::{AOI, RIN, seated_at};
use crate::stand_in::{Discord, Player, Process};
use crate::typed_answers::showing;

async fn chatting<const N: usize>(blocks: [&str; N]) -> (Process, Player, [Player; N]) {
    let (bot, gm, players) = seated_at(Discord::with_message_content().await, blocks).await;
    gm.manager().say("/settings channel chat:true").await;
    (bot, gm, players)
}

#[tokio::test]
async fn an_effect_takes_its_holder_outside_a_fight_and_a_check_keeps_its_comment() {
    let (_bot, _gm, [aoi, rin]) = chatting([AOI, RIN]).await;
    rin.say("/buff effect:+2D name:加護 to:Rin").await;
    rin.chat("加護 Aoi").await.says("Aoi");
    aoi.say("/character show").await.says("加護");
    aoi.say("/roll check:攻撃 Rin").await.says("DX7");
}

#[tokio::test]
async fn an_enemy_resists_with_its_defence_and_its_gm_types_what_it_deals() {
    let (bot, gm, [ken]) = chatting(["game:detatoko stats:Ken 体力10 気力8 剣技2"]).await;
    gm.start_fight("鬼 体力9 攻撃5JD 防御1JD+1").await;
    bot.will_roll(&[2, 2, 1, 3, 3]);
    let lost = ken.chat("剣技 鬼").await;
    lost.says("**鬼 wins** by 3");
    gm.say("/roll check:ダメージ2").await.privately("気力");
    gm.chat("気力ダメージ２").await.says("Damage: 2");
    assert_eq!(
        (counter(&ken, "体力").await, counter(&ken, "気力").await),
        (10, 6)
    );
}

#[tokio::test]
async fn a_modifier_turns_a_lost_roll_and_a_heal_names_its_counter() {
    let (bot, gm, [ken]) = chatting(["game:detatoko stats:Ken 体力10 気力8 剣技2"]).await;
    gm.start_fight("鬼 体力9 攻撃1JD").await;
    bot.will_roll(&[2, 2, 1, 3, 3]);
    let lost = ken.chat("剣技 鬼").await;
    ken.say("/buff effect:+4 until:attack to:Ken").await;
    showing(&gm, &lost, "**Ken wins** by 2").await;

    ken.chat(":体力-9 :気力-7").await;
    ken.say("/buff effect:希望+1").await.privately("no 希望");
    bot.will_roll(&[6]);
    ken.say("/buff effect:気力+1D").await;
    assert_eq!(
        (counter(&ken, "体力").await, counter(&ken, "気力").await),
        (1, 7)
    );
    // Thirty seeded ten-sided dice would show something over 6.
    let healed = ken.say("/buff effect:体力+30D").await.text();
    let (_, faces) = healed.split_once('`').unwrap();
    let (faces, _) = faces.split_once('`').unwrap();
    let is_of_a_d6 = |face: &str| (1..=6).contains(&face.parse::<i32>().unwrap());
    assert!(faces.split(' ').all(is_of_a_d6), "{faces}");
}

#[tokio::test]
async fn call_is_said_in_a_word_and_a_latecomer_gets_a_row() {
    const PIP: &str = "game:utakaze stats:Pip 勇気4 戦い1 龍 月 希望6";
    let (bot, gm, [pip, _moss]) =
        chatting([PIP, "game:utakaze stats:Moss 勇気2 戦い1 希望6"]).await;
    let call = gm.say("/gm call check:勇気+戦い>=4").await;
    bot.every_die_shows(5);
    pip.chat("コール").await.says("@5").says("Success");

    let late = gm.discord.player(9);
    let made = late
        .say("/character new game:utakaze stats:Fern 勇気3 戦い1 希望6")
        .await;
    late.click(&made, "Join the party").await;
    late.chat("勇気+戦い").await;
    showing(&gm, &call, "✅ **Fern**").await.says("✅ **Pip**");
}

#[tokio::test]
async fn a_short_name_is_aimed_and_a_palettes_damage_line_answers_its_hit() {
    let (bot, gm, [kai]) = chatting(["game:coc7 stats:Kai HP10 SAN60 DEX70 射撃(拳銃)60"]).await;
    gm.start_fight("Ghoul HP30 DEX65; Rat HP3 DEX10").await;
    bot.every_die_shows(4);
    let noted = kai.say("/roll check:拳銃 b1 Rat").await;
    kai.click(noted.says("Comment: b1"), "Undo").await;
    let shot = kai.chat("拳銃 ボーナス1 Ghoul").await;
    kai.chat("1D10+2 拳銃・ダメージ").await.says("Damage: 6");
    showing(&gm, &shot, "damage taken 6").await;
}

#[tokio::test]
async fn fairy_hand_and_wealth_are_pressed_by_their_names() {
    let (bot, gm, [aoi, rin]) = chatting([AOI, RIN]).await;
    let call = gm.say("/gm call check:情報:噂話>=9").await;
    bot.will_roll(&[7, 1, 9, 1, 1, 1]);
    aoi.click(&call, "Roll").await;
    rin.click(&call, "Roll").await.says("✅ **Rin**");
    aoi.chat("財産3").await.says("No call or attack");
    aoi.chat("財産２").await.says("9 Success");
    assert_eq!(counter(&aoi, "財産").await, 1);

    gm.start_fight("Boss hp:99 guard:1").await;
    bot.every_die_shows(2);
    let attack = aoi.chat("攻撃").await;
    // Her 2 becomes a 10, and the die that it earns is a 2.
    rin.chat("妖精の手 Aoi").await.says("6 → 16");
    showing(&gm, &attack, "# 16").await;
    rin.chat("妖精の手").await.says("No call or attack");
    assert_eq!(counter(&rin, "侵蝕").await, 34);
}

#[tokio::test]
async fn a_reroll_is_said_in_a_word_and_damage_takes_the_rolls_own_figures() {
    let (bot, gm, [pip]) = chatting(["game:utakaze stats:Pip 勇気3 戦い1 龍 月 希望6"]).await;
    let call = gm.say("/gm call check:勇気+戦い>=3").await;
    bot.will_roll(&[1, 2, 3, 4, 2, 2, 2, 1]);
    pip.click(&call, "Roll").await;
    pip.chat("振り直し").await.says("Success");
    assert_eq!(counter(&pip, "希望").await, 5);

    gm.start_fight("Rat 希望30 勇気2 戦い1").await;
    for (typed, taken) in [("ダメージ 差分", 1), ("成功レベル+2 ダメージ", 6)] {
        bot.will_roll(&[4, 4, 4, 1, 2, 2, 3]);
        let won = pip.chat("勇気+戦い Rat").await;
        pip.chat(typed).await;
        showing(&gm, &won, &format!("damage taken {taken}")).await;
    }
}

#[tokio::test]
async fn a_target_may_stand_before_a_rule_word_and_not_in_a_comment() {
    let (_bot, gm, [kai, _nora]) = chatting([
        "game:coc7 stats:Kai HP10 SAN60 DEX70 拳銃60 応急手当50",
        "game:coc7 stats:Nora HP10 SAN60 DEX40",
    ])
    .await;
    gm.start_fight("Ghoul HP30 DEX65; Rat HP3 DEX10").await;
    kai.chat("拳銃 Ghoul ボーナス1")
        .await
        .says("CC(1)")
        .says("**Ghoul**");
    let unaimed = kai.say("/roll check:拳銃 Nora の仇").await;
    assert!(unaimed.has_button("Ghoul"));
    kai.chat("応急手当 Nora").await.says("50");
}

#[tokio::test]
async fn a_tie_awaits_no_damage_and_a_typed_effect_breaks_it() {
    let (bot, gm, [ken]) = chatting(["game:detatoko stats:Ken 体力10 気力8 剣技2"]).await;
    gm.start_fight("森の大鬼 体力9 攻撃1JD; 狼 体力3").await;
    bot.will_roll(&[3, 3, 1, 3, 3]);
    let tied = ken.chat("剣技 大鬼").await;
    ken.chat("ダメージ 1D6+2")
        .await
        .says("No attack is waiting");
    ken.say("/buff effect:+2 until:check to:Ken").await;
    showing(&gm, &tied, "**Ken wins** by 2").await;
}

#[tokio::test]
async fn effects_that_are_declared_in_one_line_are_each_used() {
    let (_bot, _gm, [aoi]) = chatting([AOI]).await;
    for (name, cost) in [("盾", 3), ("氷", 2)] {
        let options = format!("guard+5 [cost {cost}] [self] name:{name}");
        aoi.say(&format!("/buff effect:{options}")).await;
        aoi.say(&format!("/buff effect:-{name}")).await;
    }
    let message = aoi.write("《盾》＋《氷》");
    let replies = aoi.discord.replies_to(&message, 2).await;
    replies[0].says("gains 盾");
    replies[1].says("gains 氷");
    assert_eq!(counter(&aoi, "侵蝕").await, 50);
}

#[tokio::test]
async fn a_palettes_damage_line_is_heard_by_its_name() {
    let (bot, gm, []) = chatting([]).await;
    let kai = gm.discord.player(2);
    let commands = "CC<=60 【近接戦闘（格闘）】\n1D3+2 【ダメージ判定】";
    let piece = serde_json::json!({"kind": "character", "data": {
        "name": "Kai",
        "status": [{"label": "HP", "value": 10, "max": 10}],
        "commands": commands,
    }});
    kai.click(&import(&kai, &piece.to_string()).await, "Join the party")
        .await;
    gm.start_fight("Ghoul HP30 DEX65").await;
    bot.every_die_shows(3);
    kai.chat("格闘 Ghoul").await;
    kai.chat("ダメージ判定").await.says("Damage: 5");
}
