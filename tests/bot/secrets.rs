//! What players can't learn, and what can't be done to them unseen.

use crate::characters::counter;
use crate::seats::{AOI, REN, seated};

const BOSS: &str =
    "Boss hp:4321 init:20 revive:77 dodge:5 attack:9DX8[power 10] 奥の手:15DX7[power 30]";

#[tokio::test]
async fn a_command_that_holds_a_secret_is_answered_privately_and_start_posts_the_board() {
    let (_bot, gm, _) = seated([AOI]).await;
    let prepared = gm.say(&format!("/fight start enemies:{BOSS}")).await;
    prepared.privately("4321");
    let board = gm.click(&prepared, "Start").await;
    assert!(!board.says("Round 1").lacks("4321").is_private());
    for line in [
        "/fight set name:Boss change:HP=4000",
        "/fight add enemies:Agent hp:12",
        "/gm call check:知覚>=9 secret:true",
        "/gm boss hp:4321",
    ] {
        assert!(gm.say(line).await.is_private(), "{line}");
    }
}

#[tokio::test]
async fn a_players_text_never_sees_an_enemys_values() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    gm.start_fight(BOSS).await;
    for player in [&aoi, &gm.discord.player(9)] {
        let refused = player.say("/buff effect:+({HP}+{復活}+9999) to:Boss").await;
        refused.lacks("4321").lacks("77").lacks("14397");
    }
    let [had, guessed] = [
        aoi.say("/buff effect:-2D to:Boss only:奥の手").await,
        aoi.say("/buff effect:-2D to:Boss only:必殺技").await,
    ];
    assert_eq!(had.text().replace("奥の手", "必殺技"), guessed.text());

    let attack = aoi.say("/roll check:攻撃 target:Boss").await;
    let form = aoi.click(&attack, "Adjust").await;
    aoi.fill_in(&form, &["0D6+{HP}"]).await.lacks("4321");
}

#[tokio::test]
async fn a_secret_call_changes_nobody_until_the_tables_gm_applies_it_in_the_open() {
    let (_bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    let outsider = gm.discord.player(9);
    let held = outsider.say("/gm call check::HP=0 secret:true").await;
    outsider.click(&held, "Apply").await.privately("table's GM");
    // Preparing enemies makes nobody a GM.
    ren.say("/fight add enemies:Rat hp:1").await;
    ren.say("/gm call check::HP=0 secret:true")
        .await
        .privately("table's GM");
    assert_eq!(counter(&aoi, "HP").await, 30);

    let gm = gm.manager();
    let held = gm.say("/gm call check::HP-1D1-6 secret:true").await;
    held.privately("Nobody has been changed");
    assert_eq!(counter(&aoi, "HP").await, 30);
    let applied = gm.click(&held, "Apply").await;
    assert!(
        !applied
            .says("HP 30 → 23")
            .says("player1")
            .lacks("1D1")
            .is_private()
    );

    aoi.click(&applied, "Undo").await;
    assert_eq!(counter(&aoi, "HP").await, 30);
    assert_eq!(counter(&ren, "HP").await, 17);
}

#[tokio::test]
async fn a_sessions_starter_acts_for_others_once_a_player_has_confirmed_them() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    let started = gm.say("/session start").await;
    let call = gm.say("/gm call check::HP-2").await;
    gm.click(&call, "Roll for the rest")
        .await
        .privately("Confirm as GM");
    for not_a_member in [&gm, &gm.discord.player(9)] {
        not_a_member
            .click(&started, "Confirm as GM")
            .await
            .privately("Another player");
    }
    aoi.click(&started, "Confirm as GM").await;
    gm.click(&call, "Roll for the rest")
        .await
        .says("HP 30 → 28")
        .says("Applied by player1");
}

#[tokio::test]
async fn only_those_in_the_fight_put_an_effect_on_an_enemy_and_only_its_giver_or_the_gm_takes_it_off()
 {
    let (_bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    gm.start_fight(BOSS).await;
    let outsider = gm.discord.player(9);
    outsider
        .say("/buff effect:-30D to:Boss")
        .await
        .privately("no character in this fight");
    for remover in [&aoi, &gm] {
        aoi.say("/buff effect:poison2 to:Boss").await;
        outsider
            .say("/buff effect:-poison to:Boss")
            .await
            .privately("no character in this fight");
        ren.say("/buff effect:-poison to:Boss")
            .await
            .privately("whoever gave it");
        gm.say("/fight show").await.says("poison2");
        remover.say("/buff effect:-poison to:Boss").await;
        gm.say("/fight show").await.lacks("poison");
    }
}

#[tokio::test]
async fn whoever_has_left_the_party_is_left_alone() {
    let (bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    bot.every_die_shows(3);
    gm.start_fight("Boss hp:50 attack:9DX8[power 10][area]")
        .await;
    let call = gm.say("/gm call check::HP-2").await;
    let attack = gm.say("/roll check:攻撃 as:Boss target:all").await;
    let attack = ren.click(&aoi.click(&attack, "Guard").await, "Guard").await;
    aoi.say("/party remove").await;
    gm.click(&call, "Roll for the rest")
        .await
        .says("HP 24 → 22")
        .lacks("30");
    gm.click(&attack, attack.label_with("Damage"))
        .await
        .says("HP 22 →")
        .lacks("HP 30");
    assert_eq!(counter(&aoi, "HP").await, 30);
}

#[tokio::test]
async fn an_outsider_neither_lifts_a_pause_nor_erases_an_ended_session() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    let outsider = gm.discord.player(9);
    gm.say("/session start").await;
    aoi.say("/roll check:知覚>=8 the first evening").await;
    gm.say("/session pause").await;
    for other in [&outsider, &aoi] {
        other
            .say("/session start")
            .await
            .privately("Only whoever started");
    }
    gm.say("/session end").await;

    outsider.say("/session start").await;
    outsider.say("/roll check:2D6").await;
    let later = outsider.say("/session end").await;
    let earlier = gm.click(&later, "Earlier session").await;
    assert!(
        String::from_utf8(earlier.file.unwrap().1)
            .unwrap()
            .contains("the first evening")
    );
}

#[tokio::test]
async fn nothing_that_must_be_seen_is_done_where_replies_are_forced_private() {
    let (_bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    gm.discord.state().forcing_private = true;
    gm.say("/session start")
        .await
        .privately("the channel has to see this");
    ren.say("/roll check::HP-9 target:Aoi")
        .await
        .privately("the channel has to see this");
    gm.discord.state().forcing_private = false;
    ren.say("/roll check::HP-9 target:Aoi private:true")
        .await
        .privately("always shown");
    assert_eq!(counter(&aoi, "HP").await, 30);
    gm.say("/session end").await.privately("session");
}

#[tokio::test]
async fn an_owner_can_undo_after_they_have_left_and_after_the_fight_has_ended() {
    let (bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    let hurt = aoi.say("/roll check::HP-20 target:Ren").await;
    ren.say("/party remove").await;
    aoi.click(&hurt, "Undo")
        .await
        .privately("only their player");
    ren.click(&hurt, "Undo").await;
    assert_eq!(counter(&ren, "HP").await, 24);

    bot.every_die_shows(3);
    gm.start_fight("Boss hp:50 attack:9DX8[power 30]").await;
    let attack = gm.say("/roll check:攻撃 as:Boss target:Aoi").await;
    let attack = gm.click(&attack, "Guard").await;
    let hit = gm.click(&attack, attack.label_with("Damage")).await;
    gm.say("/fight end").await;
    assert_eq!(counter(&aoi, "HP").await, 4);
    aoi.click(&hit, "Undo").await.says("Undone");
    assert_eq!(counter(&aoi, "HP").await, 30);
}

#[tokio::test]
async fn forgetting_takes_a_name_off_the_board() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    aoi.say("/buff effect:init=0").await.says("init=0");
    gm.start_fight("Boss hp:50").await.lacks("Applied by");
    let manager = gm.discord.player(9).manager();
    manager
        .click(&manager.say("/fight end").await, "Undo")
        .await
        .says("Applied by player9");
    manager.click(&manager.say("/forget").await, "Erase").await;
    gm.say("/fight show").await.says("Boss").lacks("player9");
}
