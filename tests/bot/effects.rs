//! An effect is asked about once, and is one tap from then on.

use crate::characters::{counter, import};
use crate::only_once::roll;
use crate::seats::{AOI, REN, RIN, seated};
use crate::stand_in::{Player, Process, Reply};
use crate::table;
use crate::typed_answers::showing;

pub const BEAST: &str = include_str!("../fixtures/sheets/climax/beast.json");
const BOSS: &str = "Boss hp:140 init:20 attack:1DX+4[power 20][area]";

async fn buff(player: &Player, options: &str) -> Reply {
    player.say(&format!("/buff effect:{options}")).await
}

/// The boss's attack of 10 on everyone, whose damage is 2D10+20.
async fn attacked(bot: &Process, gm: &Player) -> Reply {
    bot.will_roll(&[6]);
    gm.say("/roll check:攻撃 as:Boss target:all").await
}

#[tokio::test]
async fn a_sheets_effect_asks_for_its_numbers_once_and_keeps_them_through_an_update() {
    let (_bot, player) = table().await;
    import(&player, BEAST).await.says("血の昂り");
    let before = counter(&player, "侵蝕").await;

    let form = roll(&player, "血の昂り").await;
    assert_eq!(form.kind, Reply::DIALOG);
    player
        .fill_in(&form, &["much stronger", "round", "", "", "4"])
        .await
        .privately("");
    assert_eq!(counter(&player, "侵蝕").await, before);
    let answers = ["+(LV+1)D [攻LV*3]", "round", "", "", "4"];
    player.fill_in(&form, &answers).await.says("+3D [攻6]");
    assert_eq!(counter(&player, "侵蝕").await, before + 4);

    let mut raised: serde_json::Value = serde_json::from_str(BEAST).unwrap();
    assert_eq!(raised["effect5Name"], "血の昂り");
    raised["effect5Lv"] = "3".into();
    import(&player, &raised.to_string()).await;
    roll(&player, "血の昂り").await.says("+4D [攻9]");
}

#[tokio::test]
async fn guarding_with_more_is_one_tap_and_running_out_asks_first() {
    let (bot, gm, [aoi]) = seated([AOI]).await;
    buff(
        &aoi,
        "guard+3D [auto] [self] [cost 3] name:Wall until:attack uses:2/scene",
    )
    .await;
    buff(&aoi, "-Wall").await;
    gm.start_fight(BOSS).await;

    let attack = attacked(&bot, &gm).await;
    let list = aoi.click(&attack, "Effects").await;
    bot.will_roll(&[2, 3, 4]);
    aoi.click(&list, list.label_with("Wall"))
        .await
        .says("0/2 left this scene");
    let attack = showing(&gm, &attack, "guard+9").await;
    bot.will_roll(&[1, 1]);
    gm.click(attack.says("**Aoi** Guard"), "Damage").await;
    // 22, less guard 4 and 9, and armour 3.
    assert_eq!(counter(&aoi, "HP").await, 24);
    aoi.say("/character show").await.lacks("guard+9");

    let asked = roll(&aoi, "Wall").await;
    let before = counter(&aoi, "侵蝕").await;
    aoi.click(asked.says("no use left"), "Go ahead").await;
    assert_eq!(counter(&aoi, "侵蝕").await, before + 3);
}

#[tokio::test]
async fn more_guard_is_refused_to_one_who_has_dodged() {
    let (bot, gm, [aoi]) = seated([AOI]).await;
    gm.start_fight(BOSS).await;
    let attack = attacked(&bot, &gm).await;
    bot.will_roll(&[2, 2, 2, 2]);
    aoi.click(&attack, "Dodge").await;
    buff(&aoi, "guard+3D [cost 3] until:attack")
        .await
        .privately("isn't guarding");
    assert_eq!(counter(&aoi, "侵蝕").await, 40);
}

#[tokio::test]
async fn in_a_double_cover_guard_and_armour_count_twice_and_a_reduction_once() {
    let (bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    gm.start_fight(BOSS).await;
    buff(&aoi, "armor+2 guard+1 reduce+5 to:Aoi").await;
    let attack = attacked(&bot, &gm).await;
    let attack = aoi.click(&aoi.click(&attack, "Guard").await, "Cover").await;
    bot.will_roll(&[1, 1]);
    gm.click(attack.says("uses their turn"), "Damage").await;
    // Twice (22 − guard 5 − armour 5), less 5.
    assert_eq!(
        (counter(&aoi, "HP").await, counter(&ren, "HP").await),
        (11, 24)
    );
    let board = gm.say("/fight show").await;
    gm.click(&board, "Next").await.says("Ren's turn");
}

#[tokio::test]
async fn one_use_heals_several_for_one_cost_and_one_roll() {
    let (bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    gm.start_fight(BOSS).await;
    for player in [&aoi, &ren] {
        roll(player, ":HP=5").await;
    }
    let whom = buff(&ren, "HP+2D+1 [major] [cost 3] name:Song").await;
    bot.will_roll(&[4, 5]);
    ren.pick_several(&whom, &["Aoi", "Ren"]).await;
    assert_eq!(
        (counter(&aoi, "HP").await, counter(&ren, "HP").await),
        (15, 15)
    );
    assert_eq!(counter(&ren, "侵蝕").await, 65);
}

#[tokio::test]
async fn an_effect_changes_the_order_gives_another_attack_or_fails_a_roll() {
    let (bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    let board = gm.start_fight(BOSS).await;
    let attack = attacked(&bot, &gm).await;
    buff(&ren, "[fails] to:Boss until:attack").await;
    let attack = showing(&gm, &attack, "[fails]").await;
    assert!(
        !attack.has_button("Dodge") && !attack.has_button("Damage"),
        "{}",
        attack.text()
    );

    buff(&aoi, "init=0 to:Aoi until:round").await;
    buff(&ren, "[extra] to:Ren").await;
    let mut board = gm.click(&board, "Next").await;
    for turn in ["Ren's turn", "Ren's turn", "Aoi's turn", "Boss's turn"] {
        board = gm.click(board.says(turn), "Next").await;
    }
    board.says("Round 2: Aoi's turn");
}

#[tokio::test]
async fn an_effect_below_its_threshold_asks_first() {
    let (_bot, _gm, [aoi]) = seated([AOI]).await;
    let asked = buff(&aoi, "+5D [100%] [self] [cost 5] name:Last").await;
    asked.says("100%");
    assert_eq!(counter(&aoi, "侵蝕").await, 40);
    aoi.click(&asked, "Go ahead").await.says("gains Last");
    assert_eq!(counter(&aoi, "侵蝕").await, 45);
}

#[tokio::test]
async fn a_table_without_effects_or_places_sees_none_of_it() {
    let (bot, gm, [aoi]) = seated([AOI]).await;
    let board = gm.start_fight(BOSS).await;
    let replies = [
        board,
        attacked(&bot, &gm).await,
        aoi.say("/character show").await,
    ];
    for reply in replies {
        reply.lacks("etup").lacks("📍");
        assert!(!reply.has_button("Effects") && !reply.has_button("Move"));
    }
}

#[tokio::test]
async fn an_attack_out_of_turn_uses_the_extra_turn_up() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    gm.start_fight(BOSS).await;
    buff(&aoi, "[extra] [self] name:Haste")
        .await
        .says("turns +1");
    roll(&aoi, "攻撃").await;
    let board = gm.click(&gm.say("/fight show").await, "Next").await;
    gm.click(board.says("Aoi's turn").lacks("Haste"), "Next")
        .await
        .says("Round 2");
}

#[tokio::test]
async fn what_helps_an_attacker_is_not_given_to_their_target() {
    let (_bot, gm, [aoi, _ren]) = seated([AOI, REN]).await;
    gm.start_fight(BOSS).await;
    let whom = buff(&aoi, "[pierce] name:Cracker until:attack").await;
    assert!(whom.has_button("Aoi") && !whom.has_button("Boss"));
    buff(&aoi, "[pierce] to:Boss").await.privately("own attack");
}

#[tokio::test]
async fn a_guard_effect_asks_before_a_second_use_and_ends_though_its_holder_is_covered() {
    let (bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    gm.start_fight(BOSS).await;
    let attack = attacked(&bot, &gm).await;
    buff(&ren, "guard+9 [auto] [self] [cost 3] name:Ice until:attack").await;
    roll(&ren, "Ice").await.says("in effect already");
    assert_eq!(counter(&ren, "侵蝕").await, 65);

    let attack = aoi
        .click(&showing(&gm, &attack, "Ice").await, "Guard")
        .await;
    gm.click(&aoi.click(&attack, "Cover").await, "Damage").await;
    gm.say("/fight show").await.lacks("Ice");
}

#[tokio::test]
async fn an_undo_says_whose_refund_it_is_and_that_the_numbers_went_with_it() {
    let (_bot, _gm, [aoi, ren]) = seated([AOI, REN]).await;
    let given = buff(&ren, "+2D [cost 3] name:Song to:Aoi").await;
    let undone = ren.click(&given, "Undo").await.text();
    assert!(
        undone.find("65 → 62") < undone.find("Aoi:") && undone.contains("65 → 62"),
        "{undone}"
    );
    assert!(undone.contains("Song's numbers are taken back"), "{undone}");
    aoi.say("/character show").await.lacks("Song");
}

#[tokio::test]
async fn fairy_hand_is_not_offered_on_a_total_that_a_titus_has_raised() {
    let (bot, gm, [aoi, _rin]) = seated([AOI, RIN]).await;
    gm.start_fight("Boss hp:140 dodge:12").await;
    bot.will_roll(&[3; 10]);
    let attack = roll(&aoi, "攻撃").await;
    let fairy_hand = attack.label_with("Fairy Hand").to_owned();
    bot.will_roll(&[2]);
    let raised = aoi.click(&attack, "Titus: +1D10").await;
    assert!(!raised.says("7 → 9").has_button(&fairy_hand));
}

#[tokio::test]
async fn a_reaction_combo_is_advised_unless_its_cost_would_lose_resurrect() {
    let mut sheet: serde_json::Value = serde_json::from_str(BEAST).unwrap();
    assert_eq!(sheet["combo3Name"], "噛み返し");
    sheet["combo3Timing"] = "リアクション".into();
    sheet["combo3Crit1"] = "5".into();
    sheet["combo3Atk1"] = "".into();
    let (bot, gm, []) = seated([]).await;
    let player = gm.discord.player(2);
    player
        .click(&import(&player, &sheet.to_string()).await, "Join the party")
        .await;
    gm.start_fight("Boss hp:140 attack:1DX+19[power 20]").await;
    attacked(&bot, &gm).await.says("**噛み返し**");
    roll(&player, ":侵蝕=98").await;
    attacked(&bot, &gm)
        .await
        .says("噛み返し")
        .lacks("**噛み返し**");
}

#[tokio::test]
async fn a_level_rises_with_encroachment_and_counts_in_the_uses() {
    let (_bot, player) = table().await;
    import(&player, BEAST).await;
    let form = roll(&player, "血の昂り").await;
    let answers = ["[攻LV*5]", "round", "", "シナリオLV+2回", "4"];
    player
        .fill_in(&form, &answers)
        .await
        .says("[攻10]")
        .says("3/4 left");
    for (encroachment, power) in [(99, "[攻10]"), (100, "[攻15]"), (160, "[攻20]")] {
        roll(&player, &format!(":侵蝕={encroachment}")).await;
        roll(&player, "血の昂り").await.says(power);
    }

    let form = player.say("/roll check:変身 target:牙城").await;
    player.fill_in(&form, &["+LVD"]).await.privately("no level");
}

#[tokio::test]
async fn a_players_effect_may_hurt_an_enemy_and_says_so() {
    let (bot, gm, [aoi]) = seated([AOI]).await;
    gm.start_fight(BOSS).await;
    buff(&aoi, "HP-9 [auto] name:Thorns to:Boss")
        .await
        .says("**Boss** takes **9**")
        .lacks("131");
    let list = aoi.click(&attacked(&bot, &gm).await, "Effects").await;
    aoi.click(&list, list.label_with("Thorns"))
        .await
        .says("damage taken 18");
    buff(&aoi, "HP+9 to:Boss").await.privately("GM");
}

#[tokio::test]
async fn a_modifier_turns_a_miss_into_a_hit_and_dice_that_come_too_late_ask_first() {
    let (bot, gm, [ken, sera]) = seated([
        "game:detatoko stats:Ken 体力10 気力8 フラグ3 剣技2",
        "game:detatoko stats:Sera 体力10 気力8 祈り1",
    ])
    .await;
    gm.start_fight("鬼 体力9 怪力1").await;
    bot.will_roll(&[4, 4, 1, 5, 5]);
    let lost = roll(&ken, "剣技 鬼").await;
    buff(&sera, "+3 [auto] to:Ken until:attack name:Prayer").await;
    showing(&gm, lost.says("鬼 wins"), "Ken wins")
        .await
        .says("# 11");
    gm.say("/fight show").await.lacks("Prayer");

    let (bot, gm, [aoi]) = seated([AOI]).await;
    gm.start_fight(BOSS).await;
    attacked(&bot, &gm).await;
    buff(&aoi, "-3D [auto] [cost 6] to:Boss until:attack")
        .await
        .says("next roll")
        .button("Go ahead");
    assert_eq!(counter(&aoi, "侵蝕").await, 40);
}

#[tokio::test]
async fn a_counter_attack_leaves_a_buff_for_its_holders_own_attack() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    let beast = gm.discord.player(9);
    beast
        .click(&import(&beast, BEAST).await, "Join the party")
        .await;
    gm.start_fight(BOSS).await;
    buff(&aoi, "+6D to:牙城 until:attack name:Light").await;
    roll(&beast, "噛み返し").await.says("6DX8");
    roll(&beast, "喰らいつく").await.says("12DX8");
}

#[tokio::test]
async fn a_status_may_stand_among_an_effects_words() {
    let (bot, gm, [aoi]) = seated([AOI]).await;
    gm.start_fight(BOSS).await;
    buff(&aoi, "[攻6] 暴走 [self] name:Rage until:round").await;
    aoi.say("/odds check:攻撃").await.says("18");
    assert!(!attacked(&bot, &gm).await.has_button("Dodge"));
}

#[tokio::test]
async fn a_rounds_uses_are_not_counted_outside_a_fight() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    let once = "+2 [self] name:Focus uses:1/round";
    buff(&aoi, once).await.lacks("left");
    gm.start_fight(BOSS).await;
    roll(&aoi, "Focus").await.says("0/1 left");
}

#[tokio::test]
async fn a_second_attack_in_one_turn_is_the_extra_one() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    let board = gm.start_fight("Boss hp:900 init:1").await;
    buff(&aoi, "[extra] to:Aoi until:round").await;
    for _ in 0..2 {
        aoi.click(&roll(&aoi, "攻撃").await, "Damage").await;
    }
    aoi.click(&board, "Next").await.says("Boss's turn");
}

#[tokio::test]
async fn an_enemys_attack_that_is_used_up_gives_way_to_its_next() {
    let (_bot, gm, [_aoi]) = seated([AOI]).await;
    gm.start_fight("Boss hp:90 init:20 attack:9DX[power 9][uses 1] attack:3DX[power 1]")
        .await;
    roll(&gm, "攻撃 Aoi").await.says("9DX");
    roll(&gm, "攻撃 Aoi").await.says("3DX");
}

#[tokio::test]
async fn an_effect_may_be_held_to_major_actions_or_to_reactions() {
    let (_bot, player) = table().await;
    import(&player, BEAST).await;
    let dice = async |name: &str| {
        let odds = player.say(&format!("/odds check:{name}")).await.text();
        let (before, _) = odds.split_once("DX").unwrap();
        let digits = before.rsplit(|c: char| !c.is_ascii_digit()).next();
        digits.unwrap().parse::<i32>().unwrap()
    };
    let names = ["喰らいつく", "白兵", "回避", "噛み返し"];
    let mut before = Vec::new();
    for name in names {
        before.push(dice(name).await);
    }
    buff(&player, "+4D only:メジャーアクション name:Plan").await;
    buff(&player, "+1D only:reaction name:Step").await;
    for (position, more) in [4, 4, 1, 0].into_iter().enumerate() {
        let name = names[position];
        assert_eq!(dice(name).await, before[position] + more, "{name}");
    }
}

#[tokio::test]
async fn a_value_may_stand_in_a_books_brackets() {
    let (_bot, _gm, [rin]) = seated([RIN]).await;
    roll(&rin, ":HP-10").await;
    buff(&rin, "HP+1+【精神】").await;
    assert_eq!(counter(&rin, "HP").await, 17);
}
