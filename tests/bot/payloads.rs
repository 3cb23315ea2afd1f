//! Interactions in shapes that serenity refuses, or would empty.

use crate::stand_in::{Frame, Reply};
use crate::{table, watched_table};
use serde_json::{Value as Json, json};

const QUESTION: &str = "/odds check:2D6>=7";

/// Spoils every field that the bot has no need of, and adds one that nobody knows.
fn spoil(value: &mut Json, junk: &Json) {
    const NEEDED: [&str; 25] = [
        "id",
        "application_id",
        "type",
        "token",
        "locale",
        "data",
        "member",
        "user",
        "channel",
        "guild_id",
        "message",
        "author",
        "embeds",
        "footer",
        "text",
        "components",
        "custom_id",
        "component_type",
        "name",
        "options",
        "value",
        "resolved",
        "attachments",
        "1",
        "url",
    ];
    match value {
        Json::Array(items) => {
            for item in items {
                spoil(item, junk);
            }
        }
        Json::Object(fields) => {
            for (key, field) in fields.iter_mut() {
                if NEEDED.contains(&key.as_str()) {
                    spoil(field, junk);
                } else {
                    *field = junk.clone();
                }
            }
            if fields.contains_key("id") {
                fields.insert("added_later".to_owned(), junk.clone());
            }
        }
        _ => {}
    }
}

#[tokio::test]
async fn no_field_that_the_bot_has_no_need_of_costs_an_answer() {
    let (_bot, player) = table().await;
    let nulls = player.with_quirk(|event| spoil(event, &Json::Null));
    let surprises = player.with_quirk(|event| spoil(event, &json!([{ "new": -1.5 }])));
    for player in [
        nulls.in_forum_post(601),
        surprises.in_forum_post(601),
        nulls,
        surprises,
    ] {
        let reply = player.say("/dx odds dice:10 crit:8 target:30").await;
        reply.says("23.94%");
        player.click(&reply, "Crit −1").await.says("48.39%");
        player.import(b"2D6 attack").await.privately("Imported");
    }
}

#[tokio::test]
async fn what_discord_may_leave_out_or_leave_unchecked_is_read() {
    let (_bot, player) = table().await;
    let bare = player.with_quirk(|event| event["data"]["options"][0]["options"] = Json::Null);
    bare.say("/preset list").await.says("no presets");

    let half_typed = player.with_quirk(|event| {
        let options = event["data"]["options"].as_array_mut().unwrap();
        options.push(json!({ "name": "target", "type": 4, "value": "-" }));
    });
    assert!(!half_typed.suggest(QUESTION).await.choices().is_empty());

    let manager = player.with_quirk(|event| {
        event["member"]["permissions"] = ((1_u128 << 70) | 0x30).to_string().into();
    });
    assert!(
        !manager
            .say("/forget scope:server")
            .await
            .buttons()
            .is_empty()
    );
}

#[tokio::test]
async fn a_menu_from_another_version_is_answered() {
    let (_bot, player) = table().await;
    let reply = player.say(QUESTION).await;
    let by_menu = player.select(&reply, "9|menu", &["first"]).await;
    let by_button = player.click_id(&reply, "9|menu").await;
    by_menu.privately(&by_button.text());
}

#[tokio::test]
async fn a_hopeless_interaction_gets_an_apology_a_log_line_and_a_count() {
    let (bot, player) = watched_table().await;
    let unknown_type = player.with_quirk(|event| event["type"] = 99.into());
    unknown_type
        .say(QUESTION)
        .await
        .privately("couldn't read what Discord sent");
    let empty = player
        .japanese()
        .with_quirk(|event| event["data"] = Json::Null);
    empty.say(QUESTION).await.privately("読み取れなかった");
    assert_eq!(empty.suggest(QUESTION).await.kind, Reply::CHOICES);
    let without_id = json!({ "token": "interaction-secret", "type": 2 });
    player
        .discord
        .push(0, Frame::Event("INTERACTION_CREATE", without_id));

    bot.counts("unknown", "unreadable", 4).await;
    assert_eq!(bot.log().matches("could not be read").count(), 4);
    player.say(QUESTION).await.says("58.33%");
}

#[tokio::test]
async fn the_import_dialog_takes_text_a_file_or_both() {
    let (_bot, player) = table().await;
    let dialog = player.say("/preset import").await;
    player
        .submit(&dialog, "2D6 pasted")
        .await
        .privately("Presets: pasted");
    player
        .submit_with_file(&dialog, "", Some(b"2D6 attached"))
        .await
        .privately("Presets: attached");
    player
        .submit_with_file(&dialog, "2D6 second", Some(b"2D6 first"))
        .await
        .privately("Presets: 2");
    player
        .submit(&dialog, "")
        .await
        .privately("Nothing was imported");
    player
        .submit_with_file(&dialog, "", Some(b"2D6 \x8D\x55"))
        .await
        .privately("UTF-8");

    let in_action_row = player.with_quirk(|event| {
        let input = event["data"]["components"][0]["component"].take();
        event["data"]["components"] = json!([{ "type": 1, "id": 1, "components": [input] }]);
    });
    in_action_row
        .submit(&dialog, "2D6 older")
        .await
        .privately("Presets: older");
}
