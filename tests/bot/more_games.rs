//! Finding a declared game, playing it, and giving the rows that it needs. The rows are invented.

use crate::seats::seated;
use crate::stand_in::Player;
use crate::table;

const ROW: &str = "0 1 1 2 3 5 8 13 21 34";

async fn give_rows(player: &Player, rows: &str) -> crate::stand_in::Reply {
    player
        .submit(&player.say("/settings rows").await, rows)
        .await
}

#[tokio::test]
async fn a_game_is_found_by_any_part_of_any_of_its_names() {
    let (_bot, player) = table().await;
    for typed in [
        "sword",
        "そーどわーるど",
        "ソード・ワールド2.5",
        "SWORDWORLD2",
    ] {
        for command in ["/settings channel", "/help", "/odds check:2D6"] {
            let suggested = player.suggest(&format!("{command} game:{typed}")).await;
            assert_eq!(suggested.choices()[0].1, "SwordWorld2.5", "{typed}");
        }
    }
    player.say("/help game:ネクロニカ").await.says("2NC+1");
    player
        .say("/help game:blood")
        .await
        .privately("Blood Crusade, Blood Moon");
    player
        .say("/odds check:2D6 game:Chess")
        .await
        .privately("no game called Chess");
}

#[tokio::test]
async fn the_game_of_a_command_comes_before_the_channels() {
    let (mut bot, player) = table().await;
    let asked = "/odds check:2D6+10>=12";
    player.say(asked).await.says("100%");
    let once = player.say(&format!("{asked} game:swordworld2.5")).await;
    once.says("97.22%");
    bot.restart().await;
    bot.will_roll(&[1, 1]);
    player.click(&once, "Roll").await.says("Automatic failure");

    let manager = player.manager();
    manager.say("/settings channel game:SwordWorld2.5").await;
    player.say(asked).await.says("97.22%");
    let plain = player.say(&format!("{asked} game:plain")).await;
    plain.says("100%");
}

#[tokio::test]
async fn a_check_of_several_games_asks_which() {
    let (bot, player) = table().await;
    let asked = player.say("/roll check:2D6@11>=20").await;
    asked.privately("could be a check of");
    bot.will_roll(&[5, 6]);
    let rolled = player.click(&asked, "Standard RPG System").await;
    assert!(!rolled.says("Automatic success").is_private());
}

#[tokio::test]
async fn a_called_check_is_scored_by_the_channels_game() {
    let (bot, gm, [aoi]) = seated(["game:Insane stats:Aoi HP6"]).await;
    gm.manager().say("/settings channel game:Insane").await;
    let call = gm.say("/gm call check:2D6+5>=7").await;
    bot.will_roll(&[1, 1]);
    aoi.click(call.says("97%"), "Roll").await.says("Fumble");
}

#[tokio::test]
async fn a_missing_row_is_asked_for_once_and_the_roll_goes_on() {
    let (mut bot, player) = table().await;
    let asked = player.say("/roll check:K20+5@10 斬撃").await;
    let form = player
        .click(asked.privately("power 20"), "Give the row")
        .await;
    player
        .submit(&form, "0 1 1 2 3 5 8 13 21")
        .await
        .privately("9 values");
    bot.will_roll(&[5, 6, 3, 4]);
    let rolled = player.submit(&form, ROW).await;
    rolled.says("## 29").says("斬撃").lacks("34");

    bot.restart().await;
    let elsewhere = Player {
        channel: 77,
        ..player.discord.player(2)
    };
    elsewhere.say("/odds check:K20>=34").await.says("%");
    let stranger = Player {
        guild: Some(78),
        channel: 79,
        ..elsewhere
    };
    stranger.say("/odds check:K20").await.privately("power 20");
}

#[tokio::test]
async fn a_row_is_corrected_by_its_giver_or_a_manager_and_goes_with_the_server() {
    let (bot, giver) = table().await;
    let other = giver.discord.player(2);
    let raised = |by| format!("20: 0 1 1 2 3 5 8 13 21 {by}\n30: {ROW}");
    let top_is = async |value: i32| {
        bot.will_roll(&[6, 6]);
        let rolled = giver.say("/roll check:K20@13").await;
        rolled.says(&format!("→ {value}"));
    };
    give_rows(&giver, &format!("20: {ROW}")).await;
    give_rows(&other, &raised(40))
        .await
        .privately("Nothing was saved");
    other.say("/roll check:K30").await.privately("power 30");
    top_is(34).await;
    give_rows(&giver, &raised(41)).await.privately("20, 30");
    top_is(41).await;
    give_rows(&other.manager(), &raised(42)).await;
    top_is(42).await;
    giver.say("/settings show").await.says("20, 30").lacks("42");

    let manager = giver.manager();
    let question = manager.say("/forget scope:server").await;
    let confirm = question.buttons()[0]["custom_id"].as_str().unwrap();
    manager.click_id(&question, confirm).await;
    giver.say("/roll check:K20").await.privately("power 20");
}

const FIGHTER: &str = "2d+3+2 命中力／長剣\nk20[(10+{C修正})]+4 ダメージ／長剣\n2d+4 回避力\n2d+6 探索\n//C修正=0\n//HP=20";

#[tokio::test]
async fn a_fight_opposes_accuracy_with_evasion_and_takes_damage_from_the_rows() {
    let (bot, gm) = table().await;
    gm.manager()
        .say("/settings channel game:SwordWorld2.5")
        .await;
    give_rows(&gm, &format!("20: {ROW}")).await;
    let aoi = gm.discord.player(2);
    let made = crate::characters::import(&aoi, FIGHTER).await;
    aoi.click(&made, "Join the party").await;
    gm.start_fight("狼 HP30 防護点1 命中力3(10) 打撃点2d+1 回避力4(11)")
        .await;

    // A tie is the defender's, and double ones miss whatever the total.
    for faces in [&[3, 3, 3, 4][..], &[1, 1]] {
        bot.will_roll(faces);
        let missed = aoi.say("/roll check:命中力／長剣+0 target:狼").await;
        assert!(!missed.text().contains("Hit"), "{}", missed.text());
    }
    bot.will_roll(&[4, 3, 3, 4, 4, 4]);
    let hit = aoi.say("/roll check:命中力／長剣 target:狼").await;
    aoi.click(&hit, hit.label_with("Damage"))
        .await
        .says("K20+4")
        .says("= 8");

    bot.will_roll(&[4, 4, 6, 6]);
    let bitten = gm.say("/roll check:攻撃 as:狼 target:all").await;
    bitten.says("58%");
    aoi.click(&bitten, "Evade").await.lacks("Hit");

    // Damage that is aimed is rolled once. Armour comes off a weapon's, and not off a spell's.
    for (check, taken) in [("K20+6", "takes **11**"), ("ダメージ／長剣", "takes **8**")] {
        bot.will_roll(&[4, 4]);
        let aimed = aoi.say(&format!("/roll check:{check} target:狼")).await;
        let dealt = aoi.click(&aimed, aimed.label_with("Damage")).await;
        dealt.says(taken);
    }
    assert_eq!(bot.unused_dice().trim(), "");
}
