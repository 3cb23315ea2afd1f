//! Actions run on the stored state, and each happens once.

use crate::characters::{YTSHEET, counter, import};
use crate::stand_in::{Player, Process, Reply};
use crate::table;
use serde_json::json;

/// Eight dice that score 7, for 11 in all.
const LOW: [i32; 8] = [1, 1, 1, 1, 1, 1, 1, 7];

async fn overed() -> (Process, Player) {
    let (bot, player) = table().await;
    import(&player, YTSHEET).await;
    (bot, player)
}

pub async fn investigator(san: i32) -> (Process, Player) {
    let (bot, player) = table().await;
    let status = json!([{"label": "SAN", "value": san}, {"label": "幸運", "value": 50}, {"label": "HP", "value": 13, "max": 13}]);
    let sheet = json!({"kind": "character", "data": {"name": "Aoi", "status": status, "commands": "CC<=60 目星\nCC<=50 アイデア"}});
    import(&player, &sheet.to_string()).await;
    (bot, player)
}

pub async fn roll(player: &Player, text: &str) -> Reply {
    player.say(&format!("/roll check:{text}")).await
}

/// Both replies, as one text.
async fn twice_at_once(player: &Player, text: &str) -> String {
    let (first, second) = tokio::join!(roll(player, text), roll(player, text));
    first.text() + &second.text()
}

#[tokio::test]
async fn the_second_of_two_at_once_finds_what_the_first_left() {
    let (bot, player) = overed().await;
    roll(&player, ":HP-30").await.says("HP 27 → 0");
    bot.will_roll(&[6]);
    assert!(
        twice_at_once(&player, "リザレクト")
            .await
            .contains("at 6 HP")
    );
    assert_eq!(counter(&player, "HP").await, 6);

    roll(&player, ":侵蝕=98").await;
    let both = twice_at_once(&player, "流星").await;
    assert!(
        both.contains("10DX8+4") && both.contains("12DX7+4"),
        "{both}"
    );

    let (_bot, player) = investigator(3).await;
    twice_at_once(&player, "SANc(2/2)").await;
    assert_eq!(counter(&player, "SAN").await, 0);
}

#[tokio::test]
async fn roll_again_has_the_dice_that_the_character_has_by_then() {
    let (bot, player) = overed().await;
    bot.every_die_shows(6);
    roll(&player, ":侵蝕=97").await;
    let odds = player.say("/odds check:流星>=10").await;
    let first = player.click(&odds, "Roll").await;
    first.says("10DX8+4");
    player
        .click(&first, "Roll again")
        .await
        .says("12DX7+4")
        .says("102 → 107");
}

#[tokio::test]
async fn a_button_that_would_now_do_something_else_shows_the_new_offer() {
    let (bot, player) = overed().await;
    roll(&player, ":侵蝕=120").await;
    let backtrack = player.say("/dx backtrack").await;
    roll(&player, ":ロイス=1").await;
    let offer = player.click(&backtrack, "Roll double").await;
    offer.says("nothing was done").says("Lois 1,");
    assert_eq!(counter(&player, "侵蝕").await, 120);
    // Two for the Lois, and three for 生還者.
    bot.will_roll(&[1; 5]);
    player.click(&offer, "Roll double").await.says("120 → 115");

    roll(&player, ":侵蝕=34 :タイタス=1").await;
    bot.will_roll(&LOW);
    let combo = roll(&player, "流星").await;
    roll(&player, ":タイタス=0").await;
    let offer = player.click(&combo, "Titus: +1D10").await;
    offer.privately("ロイス-1");
    assert_eq!(counter(&player, "ロイス").await, 1);
    player.click(&offer, "Go ahead").await.says("ロイス 1 → 0");

    let down = roll(&player, ":HP=0").await;
    roll(&player, ":HP=20").await;
    player.click(&down, "Resurrect").await.privately("at 20 HP");

    let before = counter(&player, "侵蝕").await;
    import(&player, &YTSHEET.replace("流星", "流星群")).await;
    assert!(player.click(&combo, "Roll again").await.is_private());
    assert_eq!(counter(&player, "侵蝕").await, before);
}

#[tokio::test]
async fn a_titus_is_paid_once_for_a_roll_on_any_copy_of_it() {
    let (bot, player) = overed().await;
    bot.will_roll(&[&LOW[..], &[4]].concat());
    let secret = roll(&player, "S流星").await;
    player
        .click(&secret, "Titus: +1D10")
        .await
        .says("on 11 流星")
        .says("## 15");
    let revealed = player.click(&secret, "Reveal").await;
    player
        .click(&revealed, "Titus: +1D10")
        .await
        .privately("done already")
        .says("on 11 流星")
        .says("## 15");
    player
        .click(&revealed, "Damage 2D10+9")
        .await
        .privately("done already");
    assert_eq!(counter(&player, "ロイス").await, 4);

    bot.will_roll(&[&LOW[..], &[2, 9]].concat());
    let missed = roll(&player, "流星>=20").await;
    let cards = [
        player.click(&missed, "Can I save it?").await,
        player.click(&missed, "Can I save it?").await,
    ];
    let raised = player.click(&cards[0], "Titus: +1D10").await;
    player
        .click(&cards[1], "Titus: +1D10")
        .await
        .privately("## 13 Failure");
    player
        .click(&raised, "Titus: +1D10")
        .await
        .says("## 22 Success");
    assert_eq!(counter(&player, "ロイス").await, 2);
}

#[tokio::test]
async fn damage_and_a_push_are_rolled_once_with_or_without_a_character() {
    let (bot, player) = table().await;
    bot.will_roll(&[7, 3]);
    let hit = roll(&player, "1DX[攻5]").await;
    let presses = (0..8).map(|_| player.click(&hit, "Damage 1D10+5"));
    let replies = futures_util::future::join_all(presses).await;
    assert!(
        replies
            .iter()
            .all(|reply| reply.text().contains("## Damage 8"))
    );
    assert_eq!(
        replies.iter().filter(|reply| !reply.is_private()).count(),
        1
    );

    let (bot, player) = investigator(50).await;
    bot.will_roll(&[6, 5]);
    let failed = roll(&player, "目星").await;
    let advice = player.click(&failed, "Push or Luck?").await;
    player.click(&advice, "Spend 5 Luck").await.says("50 → 45");
    player
        .click(&advice, "Push")
        .await
        .privately("done already");
}

#[tokio::test]
async fn an_undo_never_counts_against_a_value_that_was_set_since() {
    let (_bot, player) = overed().await;
    let hurt = roll(&player, ":HP-12").await;
    roll(&player, ":HP=27").await;
    player.click(&hurt, "Undo").await.privately("HP");
    assert_eq!(counter(&player, "HP").await, 27);
}
