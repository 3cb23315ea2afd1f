//! Undo that is pressed late, twice or out of order.

use crate::seats::{AOI, seated};
use crate::stand_in::Fault;

#[tokio::test]
async fn a_knockout_is_not_undone_from_under_its_revival() {
    let (bot, _, [aoi]) = seated([AOI]).await;
    bot.every_die_shows(5);
    for (encroachment, revival) in [(40, "リザレクト"), (110, "タイタス復活")] {
        aoi.say(&format!("/roll check::HP=7 :侵蝕={encroachment}"))
            .await;
        let knockout = aoi.say("/roll check::HP-9").await;
        let revived = aoi.say(&format!("/roll check:{revival}")).await;
        aoi.click(&knockout, "Undo")
            .await
            .privately("Undo the later change first");
        aoi.click(&revived, "Undo").await;
        aoi.click(&knockout, "Undo").await.says("HP 0 → 7");
    }
}

#[tokio::test]
async fn an_attacks_undo_leaves_the_round_that_ended_under_it() {
    let (bot, gm, [aoi]) = seated([AOI]).await;
    let board = gm.start_fight("Boss hp:99 init:20").await;
    gm.click(&board, "Next").await;
    gm.say("/fight set name:Aoi change:poison3").await;
    bot.every_die_shows(3);
    let done = aoi
        .click(&aoi.say("/roll check:攻撃").await, "Damage")
        .await;
    aoi.click(&done, "Next").await.says("HP 30 → 21");
    aoi.click(&done, "Undo").await;
    let board = gm.say("/fight show").await;
    gm.click(board.says("**21/30**").says("damage taken 0"), "Undo")
        .await
        .says("**30/30**");
}

#[tokio::test]
async fn the_boards_undo_takes_back_one_step_and_never_loses_the_enemies() {
    let (_bot, gm, _) = seated([AOI]).await;
    gm.start_fight("Boss hp:99; Mook hp:5").await;
    let board = gm.say("/fight remove name:Mook").await;
    let back = gm.click(board.lacks("**Mook** damage"), "Undo").await;
    gm.click(&board, "Undo").await.says("**Mook** damage");
    gm.click(&back, "Undo").await.says("hasn't started");
    gm.say("/fight start").await.says("Boss").says("Mook");
}

#[tokio::test]
async fn nothing_is_half_undone_for_someone_who_may_be_brought_back() {
    let (bot, gm, [aoi]) = seated([AOI]).await;
    gm.start_fight("Boss hp:99; Mook hp:50").await;
    bot.every_die_shows(3);
    let done = aoi
        .click(&aoi.say("/roll check:攻撃 target:Mook").await, "Damage")
        .await;
    let board = gm.say("/fight remove name:Mook").await;
    aoi.click(&done, "Undo").await.privately("Play has gone on");
    gm.click(&board, "Undo")
        .await
        .says("**Mook** damage taken 15");
    aoi.click(&done, "Undo").await;

    let poisoned = gm.say("/fight set name:Aoi change:HP-5 poison3").await;
    let end = gm.say("/fight end").await;
    gm.click(&poisoned, "Undo")
        .await
        .privately("Play has gone on");
    gm.click(&end, "Undo")
        .await
        .says("**Mook** damage taken 0")
        .says("poison3");
    gm.click(&poisoned, "Undo")
        .await
        .says("Aoi:\n")
        .says("HP 25 → 30");
}

#[tokio::test]
async fn a_gm_who_has_lost_the_fight_no_longer_changes_its_enemies() {
    let (_bot, gm, _) = seated([AOI]).await;
    gm.start_fight("Boss hp:180").await;
    let corrected = gm.say("/fight set name:Boss change:HP-100").await;
    let manager = gm.discord.player(9).manager();
    let question = manager.say("/fight start").await;
    manager.click(&question, question.label_with("Take")).await;
    gm.click(&corrected, "Undo")
        .await
        .privately("Only the fight's GM");
}

#[tokio::test]
async fn a_row_that_was_undone_says_why_it_is_not_rolled_again() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    let call = aoi
        .click(&gm.say("/gm call check:登場").await, "Roll")
        .await;
    let call = aoi.click(&call, "Undo").await;
    aoi.click(&call, "Roll").await.privately("its dice stay");
}

#[tokio::test]
async fn a_secret_call_that_is_too_old_to_edit_stays_secret() {
    let (_bot, gm, _) = seated([AOI]).await;
    let gm = gm.manager();
    let call = gm.say("/gm call check::HP-1D6 secret:true").await;
    gm.click(&call, "Apply").await;
    gm.discord
        .state()
        .faults
        .push_back(Fault::Status(400, 30046));
    gm.click(&call, "Apply").await.privately("(secret)");
}

#[tokio::test]
async fn what_can_be_revealed_never_mentions_another_private_result() {
    let (bot, gm, _) = seated([AOI]).await;
    gm.start_fight("Boss hp:180").await;
    gm.discord
        .state()
        .faults
        .extend([500; 3].map(|status| Fault::Status(status, 0)));
    let _lost = gm.start_saying("/fight set name:Boss change:HP-12");
    bot.logs("a reply was not delivered").await;
    gm.say("/roll check:S2D6").await.lacks("180");
    gm.say("/fight show private:true")
        .await
        .privately("HP 180 → 168");
}
