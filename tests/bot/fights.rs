//! Who may do what in a fight, what stays the GM's, and the limits.

use crate::seats::{AOI, REN, RIN, attack, seated};
use crate::stand_in::{Fault, Reply};

const BOSS: &str =
    "Boss hp:777 init:20 armor:5 attack:12DX7+4[power 40][uses 1] attack:13DX9+77[power 66]";

#[tokio::test]
async fn a_player_acts_for_nobody_else_and_sees_none_of_the_gms_numbers() {
    let (bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    gm.say(&format!("/fight add enemies:{BOSS}"))
        .await
        .privately("777/777");
    aoi.say("/fight show").await.privately("no fight");
    assert!(
        aoi.suggest("/roll check:攻撃 target:B")
            .await
            .choices()
            .is_empty()
    );
    let board = gm.say("/fight start").await;
    assert_eq!(
        aoi.suggest("/roll check:攻撃 target:B").await.choices(),
        [("Boss", "Boss")]
    );

    for line in [
        "/fight set name:Boss change:HP-1",
        "/fight set name:Ren change:HP-1",
        "/roll check:攻撃 as:Boss",
        "/roll check:攻撃 as:Ren target:Boss",
        "/fight remove name:Ren",
        "/fight end",
        "/fight start",
    ] {
        aoi.say(line).await.privately("GM").lacks("777");
    }
    for label in ["Next", "GM"] {
        aoi.click(&board, label).await.privately("GM").lacks("777");
    }
    aoi.say("/fight show private:true")
        .await
        .privately("damage taken 0")
        .lacks("777");

    bot.every_die_shows(2);
    let blow = attack(&gm, &board, "攻撃 → Aoi").await;
    ren.click(&blow, "Guard")
        .await
        .privately("That button is Aoi's");
    let blow = aoi.click(&blow, "Guard").await;
    for label in ["Damage", "Undo"] {
        aoi.click(&blow, label).await.privately("GM");
    }
    assert!(
        !gm.click(&board, "Act").await.has_button("攻撃 → Aoi"),
        "its one use is spent"
    );
    let corrected = gm.say("/fight set name:Boss change:HP-12 放心").await;
    assert!(!corrected.privately("777 → 765").has_button("Reveal"));
    gm.say("/fight set name:Boss change:HP+5").await;
    aoi.say("/fight show")
        .await
        .says("damage taken 12")
        .says("放心")
        .lacks("765");

    let manager = ren.manager();
    let question = manager.say("/fight start").await;
    assert!(
        !manager
            .click(question.privately("take it over"), "Take it over")
            .await
            .is_private()
    );
    manager
        .say("/fight show private:true")
        .await
        .says("770/777");
}

#[tokio::test]
async fn one_undo_takes_back_the_damage_and_the_resurrect_and_the_dice_stay() {
    let (bot, gm, [aoi, _]) = seated([AOI, REN]).await;
    let board = gm.start_fight(BOSS).await;
    bot.every_die_shows(3);
    let guarded = aoi
        .click(&attack(&gm, &board, "攻撃 → Aoi").await, "Guard")
        .await;
    let (first, second) = tokio::join!(gm.click(&guarded, "Damage"), gm.click(&guarded, "Damage"));
    assert_eq!(
        first.says("43 − guard 4 − armour 3 = 36").text(),
        second.text()
    );
    let (risen, _) = tokio::join!(
        aoi.click(&first, "Resurrect"),
        aoi.click(&first, "Resurrect")
    );
    gm.say("/party list").await.says("**3/30**").says("**43%**");

    let undone = gm.click(&risen, "Undo").await;
    gm.click(&risen, "Undo").await.lacks("Undone");
    gm.say("/party list")
        .await
        .says("**30/30**")
        .says("**40%**");
    let reduced = aoi
        .fill_in(&aoi.click(&undone, "Adjust").await, &["", "２Ｄ＋４"])
        .await;
    bot.every_die_shows(9);
    gm.click(&reduced, "Damage")
        .await
        .says("43 − guard 4 − armour 3 − reduction 10 = 26");
}

#[tokio::test]
async fn a_titus_and_an_allys_fairy_hand_turn_a_miss_into_a_hit() {
    let (bot, gm, [aoi, rin]) = seated([AOI, RIN]).await;
    gm.start_fight("Boss hp:99 dodge:20").await;
    bot.every_die_shows(4);
    let missed = aoi.say("/roll check:攻撃").await;
    let helps = missed.says("**missed**").label_with("Fairy");
    aoi.click(&missed, helps).await.privately("other players");
    let helped = rin.click(&missed, helps).await;
    let titus = helped.says("# 18").says("30 → 34%").label_with("Titus");
    let raised = aoi.click(&helped, titus).await;
    aoi.click(raised.says("# 22").says("**hit**").says("6 → 5"), "Damage")
        .await
        .says("Damage 24");
}

#[tokio::test]
async fn a_round_ends_once_with_its_poison_and_undo_gives_that_back() {
    let (_bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    let board = gm.say("/fight start").await;
    gm.say("/fight set name:aoi change:邪毒2 放心").await;
    aoi.say("/odds check:攻撃").await.says("8DX7").says("放心");
    let board = aoi.click(&board, "Wait").await;
    let board = ren
        .click(board.says("Ren's turn").says("waiting"), "Next")
        .await;
    let (next, again) = tokio::join!(aoi.click(&board, "Next"), gm.click(&board, "Next"));
    next.says("Round 2").says("**24/30**").lacks("放心");
    let back = gm.click(again.says("Round 2: Aoi's turn"), "Undo").await;
    back.says("Round 1: Aoi's turn")
        .says("**30/30**")
        .says("放心");
    aoi.say("/fight set name:Aoi change:-邪毒")
        .await
        .says("邪毒2 ends");
    aoi.say("/fight set name:Aoi change:HP12")
        .await
        .privately("more than one way");
    gm.say("/fight set name:Ren change:行動 = 20").await;
    gm.say("/fight show").await.says("`20` **Ren**");
    gm.say("/fight end").await.lacks("放心");
    gm.click(&back, "Next").await.privately("over");
    gm.say("/fight start").await.says("` 7` **Ren**");
}

#[tokio::test]
async fn a_bad_stat_block_adds_nothing_and_a_piece_is_read_as_it_is_written() {
    let (_bot, gm, _) = seated([AOI]).await;
    gm.say("/fight add enemies:Good hp:5; Bad hp:5 init:x7y")
        .await
        .privately("init:x7y")
        .says("2");
    gm.say("/fight show").await.privately("no fight");
    let piece = r#"{"kind":"character","data":{"name":"Piece","initiative":9,"commands":"(8+{侵蝕率D})DX7[攻10] Claw :侵蝕+5",
        "params":[{"label":"侵蝕率D","value":"2"}],"status":[{"label":"HP","value":60,"max":60},{"label":"侵蝕","value":150}]}}"#;
    gm.say_with_file("/fight add file:1", piece.as_bytes())
        .await
        .privately("60/60")
        .says("Claw 10DX7");
    gm.submit(
        &gm.say("/fight add").await,
        "■ Enemies\n\nＰｉｅｃｅ２　ＨＰ１０\r\n",
    )
    .await
    .privately("10/10");
}

#[tokio::test]
async fn the_largest_fight_fits_discords_limits() {
    let name = |seat: usize| format!("{seat}{}", "*_".repeat(19));
    let blocks: [_; 12] =
        std::array::from_fn(|seat| AOI.replace("Aoi", &format!("P{}", name(seat))));
    let (_bot, gm, players) = seated(blocks.each_ref().map(String::as_str)).await;
    let attacks = "attack:9DX7[power 99][area] ".repeat(12);
    let board = gm
        .start_fight(&format!(
            "E{}×20 hp:9 init:99 dodge:9DX {attacks} attack:1DX[power 1]",
            "~|".repeat(15)
        ))
        .await;
    gm.say("/fight add enemies:More hp:1")
        .await
        .privately("at most 20");
    for number in 0..12 {
        gm.say(&format!("/buff effect:+1 to:all name:{}", name(number)))
            .await;
    }
    gm.say("/buff effect:+1 to:all name:more")
        .await
        .privately("at most 12");
    assert_eq!(gm.say("/fight show").await.parts()[2].lines().count(), 32);
    gm.say("/fight show private:true").await.says("9/9");
    let mut blast = gm
        .pick(&gm.click(&board, "Act").await, "攻撃 → Everyone")
        .await;
    for player in &players {
        blast = player.click(&blast, "Dodge").await;
    }
    assert_eq!(blast.text().matches("Dodge ").count(), 12);
    players[0]
        .say("/roll check:攻撃 target:all")
        .await
        .says("Dodge");
}

#[tokio::test]
async fn an_attack_that_was_never_shown_costs_nothing_and_an_old_board_is_posted_afresh() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    let board = gm.start_fight("Boss hp:99").await;
    gm.discord
        .state()
        .faults
        .push_back(Fault::Status(400, 50035));
    aoi.say("/roll check:攻撃").await.privately("");
    gm.say("/party list").await.says("**40%**");
    gm.discord
        .state()
        .faults
        .push_back(Fault::Status(400, 30046));
    assert_eq!(
        aoi.click(&board, "Next").await.says("Boss's turn").kind,
        Reply::MESSAGE
    );
}

#[tokio::test]
async fn forgetting_a_player_or_the_gm_leaves_nothing_of_them() {
    let (bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    gm.start_fight("Dreadful hp:99").await;
    let hit = aoi.click(&aoi.say("/roll check:攻撃").await, "Undo").await;
    let stored = || {
        ["saiyomi.db", "saiyomi.db-wal"]
            .map(|file| {
                String::from_utf8_lossy(&std::fs::read(bot.file(file)).unwrap_or_default())
                    .into_owned()
            })
            .concat()
    };
    assert!(
        stored().contains("Aoi") && stored().contains("Dreadful") && hit.text().contains("Undone")
    );
    aoi.click(&aoi.say("/forget").await, "Erase").await;
    assert!(!stored().contains("Aoi"));
    ren.say("/fight show").await.says("Ren").lacks("Aoi");
    gm.click(&gm.say("/forget").await, "Erase").await;
    assert!(!stored().contains("Dreadful"));
    ren.say("/fight show").await.privately("no fight");
}

#[tokio::test]
async fn the_forecast_follows_the_fight_and_is_the_gms_alone() {
    let (_bot, gm, [aoi, _]) = seated([AOI, REN]).await;
    let board = gm.start_fight(BOSS).await;
    let view = gm.click(&board, "GM").await;
    let forecast = gm.click(&view, "Forecast").await;
    forecast.privately("At 777 HP").says("estimate");
    assert!(
        !forecast.has_button("Post") && !forecast.data["components"].to_string().contains("777")
    );

    gm.say("/fight set name:Boss change:HP=7").await;
    gm.click(&view, "Forecast")
        .await
        .privately("At 7 HP the party wins over 99%");
    gm.say("/gm boss private:false").await.privately("At 7 HP");
    // A player's question is about a boss that does nothing.
    aoi.say("/gm boss")
        .await
        .says("nobody hits back")
        .lacks("7 HP");
}

#[tokio::test]
async fn a_reinforcement_waits_for_the_turn_that_is_under_way() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    let board = gm.start_fight("Agent hp:9 init:1").await;
    gm.say("/fight add enemies:Swift hp:9 init:99 turns:2")
        .await;
    gm.say("/fight show").await.says("Aoi's turn");
    let board = aoi.click(&board, "Next").await;
    gm.click(board.says("Swift's turn"), "Next")
        .await
        .says("Swift's turn 2");

    // Whoever opens the backtrack, it is the GM's call.
    let call = aoi.click(&gm.say("/fight end").await, "Backtrack").await;
    assert!(!gm.click(&call, "Roll for the rest").await.is_private());
}

#[tokio::test]
async fn a_buff_asks_for_whom_in_buttons_alone_and_is_given_once() {
    let (_bot, _, [aoi, _, rin]) = seated([AOI, REN, RIN]).await;
    let rin = crate::stand_in::Player {
        user: 1 << 60,
        ..rin
    };
    rin.say(&format!("/character new stats:{RIN}")).await;
    let question = rin.say("/buff effect:+3D C-1 :侵蝕+4 name:Blessing").await;
    assert_eq!(question.parts()[3], "", "ids are shown in the footer");
    rin.click(&question, "Aoi").await.says("30 → 34%");
    rin.click(&question, "Aoi").await.privately("already");
    aoi.say("/odds check:攻撃").await.says("13DX6");
}

#[tokio::test]
async fn a_titus_that_saves_an_impulse_check_lifts_the_berserk() {
    let (bot, gm, [aoi]) = seated([AOI]).await;
    bot.will_roll(&[6, 6, 1, 1, 9]);
    let failed = aoi
        .click(&gm.say("/gm call check:衝動判定>=9").await, "Roll")
        .await;
    aoi.click(failed.says("暴走"), failed.label_with("Titus"))
        .await;
    gm.say("/fight start").await.says("Aoi").lacks("暴走");
}

#[tokio::test]
async fn an_attack_that_may_not_have_been_shown_comes_with_the_next_reply() {
    let (bot, gm, [aoi]) = seated([AOI]).await;
    gm.start_fight("Boss hp:99").await;
    gm.discord
        .state()
        .faults
        .extend([500; 3].map(|status| Fault::Status(status, 0)));
    let _lost = aoi.start_saying("/roll check:攻撃");
    bot.logs("a reply was not delivered").await;
    let next = aoi.say("/odds check:2D6").await;
    aoi.click(next.says("侵蝕 40 → 46%"), "Undo the earlier one")
        .await
        .says("46 → 40%");
}

#[tokio::test]
async fn one_who_has_fallen_past_100_percent_revives_from_act() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    let board = gm.start_fight("Boss hp:99").await;
    aoi.say("/roll check::侵蝕=110 :HP=0").await;
    let menu = aoi.click(&board, "Act").await;
    aoi.click(&menu, menu.label_with("Revive"))
        .await
        .says("HP 0 → 14")
        .says("ロイス 6 → 5");
}

#[tokio::test]
async fn an_attack_that_is_rolled_from_advice_has_one_damage_roll_at_a_target() {
    let limited = "Aoi hp:30 encroachment:40 lois:6 attack:2DX7+1[power 12][uses 2]";
    let (bot, gm, [aoi]) = seated([limited]).await;
    let board = gm.start_fight("Boss hp:99").await;
    let advice = aoi.say("/dx titus check:攻撃").await;
    bot.every_die_shows(5);
    let hit = aoi.click(&advice, "Spend it and roll").await;
    let done = aoi
        .click(hit.says("ロイス 6 →").says("**Boss**"), "Damage")
        .await;
    assert!(!done.says("damage taken").has_button("Pick a target") && !done.has_button("Damage"));
    gm.click(&board, "GM").await.lacks("99/99");
    aoi.click(&board, "Act").await.says("1 left");
}

#[tokio::test]
async fn each_fight_keeps_its_own_statuses_and_initiative() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    let [gm_elsewhere, aoi_elsewhere] = [&gm, &aoi].map(|player| crate::Player {
        channel: 700,
        ..player.clone()
    });
    aoi_elsewhere.say("/character use name:Aoi").await;
    aoi_elsewhere.say("/party add").await;
    for gm in [&gm, &gm_elsewhere] {
        gm.start_fight("Boss hp:99").await;
    }
    gm_elsewhere
        .say("/fight set name:Aoi change:邪毒2 init=33")
        .await;
    gm.say("/fight show")
        .await
        .says("`12` **Aoi**")
        .lacks("邪毒");
    gm.say("/fight end").await;
    gm_elsewhere
        .say("/fight show")
        .await
        .says("`33` **Aoi**")
        .says("邪毒2");
}

#[tokio::test]
async fn an_area_attack_goes_on_without_a_target_who_is_deleted() {
    let (bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    gm.start_fight("Boss hp:99 attack:4DX+20[power 1][area]")
        .await;
    bot.every_die_shows(2);
    let blast = gm.say("/roll check:攻撃 as:Boss target:all").await;
    ren.say("/character delete name:Ren").await;
    let blast = aoi.click(blast.says("**Ren**"), "Dodge").await;
    gm.click(blast.lacks("Ren"), "Damage")
        .await
        .says("HP 30 → 26");
}

#[tokio::test]
async fn a_fight_that_was_ended_by_mistake_comes_back_whole() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    gm.start_fight("Boss hp:99").await;
    gm.say("/fight set name:Boss change:HP-9 放心").await;
    aoi.say("/buff effect:+2D to:Aoi").await;
    let board = gm.say("/fight show").await;
    let end = gm.say("/fight end").await;
    aoi.click(&end, "Undo").await.privately("");
    assert_eq!(
        gm.click(&end, "Undo").await.text(),
        board.says("放心").says("+2D").text() + "\nApplied by player1"
    );
}
