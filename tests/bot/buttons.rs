//! What the buttons do.

use crate::answers::questions;
use crate::stand_in::{Fault, Reply};
use crate::table;

#[tokio::test]
async fn every_button_works_after_a_restart() {
    let (mut bot, player) = table().await;
    let mut replies = Vec::new();
    for line in questions().values().flatten() {
        replies.push(player.say(&format!("{line} private:true")).await);
    }
    bot.restart().await;
    for reply in &replies {
        for label in reply
            .buttons()
            .iter()
            .filter(|button| button["disabled"] != true)
            .map(|button| button["label"].as_str().unwrap())
        {
            let clicked = player.click(reply, label).await;
            match label {
                "Post" => assert!(
                    !clicked.is_private()
                        && clicked.text() == reply.text()
                        && clicked.file == reply.file
                ),
                "CSV" => assert!(clicked.file.unwrap().1.starts_with("\u{FEFF}".as_bytes())),
                "More" => assert!(
                    clicked.text().len() > reply.text().len()
                        || clicked.buttons().len() > reply.buttons().len()
                ),
                "Give the row" => assert_eq!(clicked.kind, Reply::DIALOG),
                "Use a Titus" => assert!(clicked.title().contains("Titus")),
                "As curves" | "At the climax" => assert_ne!(clicked.file, reply.file),
                _ if label.ends_with('1') || label.ends_with("+10") || label.ends_with("−10") => {
                    assert!(
                        clicked.kind == Reply::UPDATE
                            && clicked.data["components"] != reply.data["components"],
                        "{label}"
                    );
                    assert_eq!(clicked.file.is_some(), reply.file.is_some());
                }
                _ => _ = clicked.privately("🎲 player1"),
            }
        }
    }
}

#[tokio::test]
async fn the_asker_updates_in_place_and_anyone_else_gets_a_private_copy() {
    let (bot, asker) = table().await;
    let (reply, other) = (
        asker.say("/dx odds dice:10 crit:8 target:30").await,
        asker.discord.player(2),
    );
    let updated = asker.click(&reply, "Crit −1").await;
    assert_eq!(
        (updated.kind, updated.title()),
        (Reply::UPDATE, "10DX7 ≥ 30 · 48.39%")
    );
    assert_ne!(updated.file, reply.file);
    let copy = other.click(&reply, "Dice +1").await;
    assert_eq!(
        (copy.kind, copy.is_private(), copy.title()),
        (Reply::MESSAGE, true, "11DX8 ≥ 30 · 26.00%")
    );
    assert_eq!(other.click(&copy, "Dice +1").await.kind, Reply::UPDATE);
    // Only a success may be rolled again.
    bot.will_roll(&[&[10; 30][..], &[5; 10]].concat());
    let rolled = other.click(&reply, "Roll").await;
    assert_eq!(
        (rolled.kind, rolled.is_private(), rolled.parts()[0]),
        (Reply::MESSAGE, false, "🎲 player2 | 10DX8 ≥ 30")
    );
    assert_eq!(
        asker
            .click(&rolled, "Roll again")
            .await
            .says("🎲 player1")
            .kind,
        Reply::MESSAGE
    );
}

#[tokio::test]
async fn a_button_at_the_end_of_its_range_is_disabled() {
    let (_bot, player) = table().await;
    let reply = player
        .say("/dx odds dice:200 crit:2 target:9999 rerolls:20")
        .await;
    let whole = player.click(&reply, "More").await;
    let disabled: Vec<_> = whole
        .buttons()
        .into_iter()
        .filter(|button| button["disabled"] == true)
        .map(|button| &button["label"])
        .collect();
    assert_eq!(
        disabled,
        [
            "Dice +1",
            "Crit −1",
            "Target +1",
            "Reroll +1",
            "Fairy Hand −1",
            "Dominion −1"
        ]
    );
}

#[tokio::test]
async fn a_secret_roll_is_revealed_with_the_same_dice_by_its_owner_alone() {
    let (mut bot, player) = table().await;
    let secret = player
        .say(&format!("/roll check:S30D1000 {}", "長い名前".repeat(30)))
        .await;
    secret.privately("secret roll");
    bot.restart().await;
    player
        .discord
        .player(2)
        .click(&secret, "Reveal")
        .await
        .privately("person who asked");
    let revealed = player.click(&secret, "Reveal").await;
    assert_eq!(
        (
            revealed.is_private(),
            revealed.text(),
            revealed.buttons().len()
        ),
        (false, secret.text(), 1)
    );
    player
        .click(&secret, "Roll again")
        .await
        .privately(&"長い名前".repeat(30));
    assert!(
        !player
            .click(&revealed, "Roll again")
            .await
            .says("30D1000")
            .is_private()
    );
}

#[tokio::test]
async fn a_failed_double_cross_roll_offers_its_rescue() {
    let (_bot, player) = table().await;
    let failed = player.say("/roll check:200DX11+2>=15").await;
    player
        .click(&failed, "Can I save it?")
        .await
        .says("and need 15");
}

#[tokio::test]
async fn a_button_of_another_format_says_to_ask_again() {
    let (_bot, player) = table().await;
    let message = player.say("/help").await;
    for id in [
        "",
        "9|1|ask|",
        "2|1|undo:66114:4|",
        "3|1|do|",
        "1|1|dice+|[\"dx\",[10,8,30,0,1,0,null]]",
    ] {
        player.click_id(&message, id).await.privately("again");
    }
}

#[tokio::test]
async fn an_answer_arrives_without_a_chart_that_discord_refuses() {
    let (_bot, player) = table().await;
    player
        .discord
        .state()
        .faults
        .push_back(Fault::Status(413, 40005));
    let reply = player.say("/dx odds dice:10 crit:8 target:30").await;
    assert!(reply.says("23.94%").file.is_none() && !reply.text().contains("Chart:"));
    player
        .discord
        .state()
        .faults
        .push_back(Fault::Status(400, 50035));
    player
        .say("/roll check:2D6")
        .await
        .privately("something went wrong");
}
