//! What the board shows of the table's talk: places, setup, and who has acted.

use crate::only_once::roll;
use crate::seats::{AOI, REN, seated};

const ENEMIES: &str = "Boss hp:140 init:20; Agent×3 hp:20 init:6";

#[tokio::test]
async fn the_board_groups_by_place_and_an_area_attack_offers_each_group() {
    let (_bot, gm, [_aoi, ren]) = seated([AOI, REN]).await;
    gm.start_fight(ENEMIES).await;
    let board = gm.say("/fight set name:Agent1, Agent3 change:＠back").await;
    let text = board.text();
    let (rest, back) = text.split_once("📍 **back**").unwrap();
    assert!(back.contains("Agent1") && back.contains("Agent3") && rest.contains("Agent2"));

    let whom = roll(&ren, "攻撃").await;
    let attack = ren.click(&whom, "back (2)").await;
    attack
        .says("Agent1")
        .says("Agent3")
        .lacks("Agent2")
        .lacks("Boss");

    let whom = roll(&ren, "攻撃").await;
    let attack = ren.pick_several(&whom, &["Boss", "Agent2"]).await;
    attack.says("Boss").says("Agent2").lacks("Agent1");
    gm.say("/fight set name:Agent1, Agent3 change:-@")
        .await
        .lacks("📍");
}

#[tokio::test]
async fn a_round_opens_with_setup_only_where_someone_has_such_an_effect() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    gm.start_fight(ENEMIES).await.says("Boss's turn");
    gm.say("/fight end").await;

    aoi.say("/buff effect:+2D [setup] [self] name:Rage until:round")
        .await;
    aoi.say("/buff effect:-Rage").await;
    let board = gm.start_fight(ENEMIES).await;
    gm.click(board.says("etup"), "Next")
        .await
        .says("Round 1: Boss's turn");
}

#[tokio::test]
async fn having_acted_skips_a_turn_and_ends_with_the_round() {
    let (_bot, gm, [_aoi, _ren]) = seated([AOI, REN]).await;
    gm.start_fight("Boss hp:140 init:20").await;
    gm.say("/fight set name:Aoi change:行動済み").await;
    let mut board = gm.say("/fight show").await;
    for turn in ["Ren's turn", "Round 2: Boss's turn", "Aoi's turn"] {
        board = gm.click(&board, "Next").await;
        board.says(turn);
    }
}

#[tokio::test]
async fn a_maximum_is_not_taken_for_the_present_value() {
    let (_bot, gm, [_aoi]) = seated([AOI]).await;
    gm.start_fight(ENEMIES).await;
    gm.say("/fight set name:Boss change:最大HP=300")
        .await
        .privately("maximum");
    gm.say("/fight show private:true").await.says("140/140");
}

#[tokio::test]
async fn an_effect_on_a_place_is_for_the_givers_side_unless_it_hinders() {
    let (_bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    gm.start_fight(ENEMIES).await;
    gm.say("/fight set name:Ren, Boss change:@front").await;
    aoi.say("/buff effect:+2D to:front")
        .await
        .says("Ren")
        .lacks("Boss");
    ren.say("/buff effect:-1D to:front")
        .await
        .says("Boss")
        .lacks("Ren:");
}
