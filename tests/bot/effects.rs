//! An effect is asked about once, and is one tap from then on.

use crate::characters::{counter, import};
use crate::only_once::roll;
use crate::seats::{AOI, REN, seated};
use crate::stand_in::{Player, Process, Reply};
use crate::table;
use crate::typed_answers::showing;

const BEAST: &str = include_str!("../fixtures/sheets/climax/beast.json");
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
