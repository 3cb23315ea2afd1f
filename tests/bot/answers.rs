//! What the commands say.

use std::collections::BTreeMap;

use serde_json::json;

use crate::stand_in::Player;
use crate::table;

/// The usual commands of each game, by the name of their file in `questions/`.
pub fn questions() -> BTreeMap<String, Vec<String>> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bot/questions");
    let mut questions = BTreeMap::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let text = std::fs::read_to_string(&path).unwrap();
        questions.insert(name, text.lines().map(String::from).collect());
    }
    questions
}

#[tokio::test]
async fn it_registers_valid_commands_once_and_asks_for_no_privileged_intent() {
    let (mut bot, player) = table().await;
    player.discord.check_commands();
    bot.logs("https://discord.com/oauth2/authorize?client_id=1001")
        .await;
    assert_eq!(
        player.discord.state().identifies[0]["intents"],
        1 << 9 | 1 << 12
    );
    bot.restart().await;
    assert_eq!(player.discord.state().registrations, 1);
    player.discord.state().commands[0]["description_localizations"]["ja"] = "古い説明".into();
    bot.restart().await;
    assert_eq!(player.discord.state().registrations, 2);
}

#[tokio::test]
async fn the_wording_is_as_reviewed() {
    let (_bot, player) = table().await;
    let mut topics = questions();
    let help = ["/help", "/roll check:10DX8+>=30", "/odds check:5+2DX7"];
    topics.insert("help".to_owned(), help.map(String::from).into());
    for (topic, lines) in topics {
        for (language, player) in [("en", player.clone()), ("ja", player.japanese())] {
            let mut transcript = String::new();
            for line in &lines {
                let reply = player.say(line).await;
                let labels: Vec<_> = reply
                    .buttons()
                    .iter()
                    .filter_map(|button| Some(format!("[{}]", button["label"].as_str()?)))
                    .collect();
                transcript += &format!("> {line}\n{}\n{}\n\n", reply.text(), labels.concat());
            }
            insta::assert_snapshot!(format!("{topic}_{language}"), transcript);
        }
    }
}

#[tokio::test]
async fn it_answers_in_servers_threads_and_direct_messages() {
    let (_bot, player) = table().await;
    for asker in [
        Player {
            thread: Some(601),
            ..player.clone()
        },
        Player {
            guild: None,
            locale: "fr",
            ..player.clone()
        },
        player.clone(),
    ] {
        let reply = asker.say("/dx odds dice:10 crit:8 target:30").await;
        assert_eq!(
            (reply.title(), reply.is_private(), reply.file.is_some()),
            ("10DX8 ≥ 30 · 23.94%", false, true)
        );
    }
    player
        .say("/dx odds dice:10 crit:8 target:30 private:true")
        .await
        .privately("23.94%");
    player
        .say("/odds check:S10DX8>=30 private:false")
        .await
        .privately("23.94%");
    player
        .say("/dx attack check:10DX7 dodge:S6DX8")
        .await
        .privately("6DX8");
    player
        .say("/gm difficulty party:4DX")
        .await
        .privately("4DX10");
}

/// The stand-in holds each of these to Discord's limits.
#[tokio::test]
async fn the_largest_replies_fit_in_both_languages() {
    let (_bot, player) = table().await;
    let name = "長い*名_前`".repeat(60);
    let list = |check: &str, count| vec![format!("{check} {name}"); count].join("、");
    let lines = [
        "/dx odds dice:192 crit:2 target:9999 modifier:-9999 extra_dice:200 rerolls:20 encroachment:9999"
            .to_owned(),
        "/dx odds dice:0 crit:11 target:-9999 modifier:9999".to_owned(),
        "/dx titus dice:200 crit:3 target:-9000 modifier:-9999".to_owned(),
        "/dx attack check:200DX2+9999 dodge:200DX2+9999 power:9999 guard:9999 hp:9999".to_owned(),
        "/dx backtrack encroachment:9999 lois:7 e_lois:100".to_owned(),
        "/dx chart crit:2".to_owned(),
        "/dx chart crit:11".to_owned(),
        "/utakaze odds dice:100 target:40 rerolls:20".to_owned(),
        "/utakaze chart dice:100".to_owned(),
        "/utakaze versus dice:30 against:30".to_owned(),
        "/detatoko odds rank:100 target:-9990 modifier:-9999 flag:9999 rerolls:20".to_owned(),
        "/odds check:1D1000*9999*-100>=-9999".to_owned(),
        format!("/odds check:D{}", "+D".repeat(199)),
        format!("/roll check:x20 200D1000KH100>=9999 {name}"),
        format!("/roll check:200DX2 {name}"),
        format!("/roll check:x20 100DS9999-9999 {name}"),
        format!("/compare checks:{} private:true", list("200DX2-9999>=-9500", 6)),
        format!("/compare checks:{}", list("1D6*9999*9999", 3)),
        format!("/gm difficulty party:{}", list("100UK", 12)),
        format!("/gm difficulty party:{} target:-9999", list("200DX2-9999", 12)),
    ];
    for line in &lines {
        for asker in [&player, &player.japanese()] {
            let [author, title, ..] = asker.say(line).await.parts().map(str::len);
            assert!(author + title > 0, "refused: {line}");
        }
    }
}

#[tokio::test]
async fn a_long_roll_shortens_its_dice_and_keeps_every_total() {
    let (_bot, player) = table().await;
    let reply = player.say("/roll check:x20 100DX@2").await;
    (1..=20).for_each(|number| _ = reply.says(&format!("#{number} **")));
    reply.says("shortened");
}

#[tokio::test]
async fn bad_input_is_refused_privately_with_its_cause() {
    let (_bot, player) = table().await;
    for (line, english, japanese) in [
        ("/dx odds dice:99999999999", "0 to 200", "0〜200"),
        (
            "/dx odds dice:200 encroachment:60",
            "more than 200",
            "上限の200個",
        ),
        (
            "/dx rescue total:19 target:25 crit:8",
            "rolled again",
            "クリティカルしている",
        ),
        ("/roll check:10DX8>=", "`10DX8>=▶`", "目標値がありません"),
        ("/odds check:100D1000*100D10", "100 ms", "0.1秒"),
        ("/compare checks:2D6", "2 to 6", "2〜6"),
        (
            "/gm difficulty party:4DX, 3UK",
            "mixes games",
            "別のシステム",
        ),
    ] {
        player.say(line).await.privately(english);
        player.japanese().say(line).await.privately(japanese);
    }
    player
        .send_command(json!({ "id": "7", "name": "gone", "type": 1 }))
        .await
        .privately("has changed");
    player
        .send_command(json!({ "id": "7", "name": "roll", "type": 1 }))
        .await
        .privately("has changed");
}

#[tokio::test]
async fn names_stay_text_and_out_of_the_log() {
    let discord = crate::Discord::start(1).await;
    let (bot, player) = (
        discord
            .serve(&[("LOG_LEVEL", "debug"), ("LOG_FORMAT", "json")])
            .await,
        discord.player(1),
    );
    player
        .say("/compare checks:2D6 # **Zanzibar** <@1>, 3D6 [a](http://b)")
        .await
        .says(r"\*\*Zanzibar\*\* \<@1>")
        .says(r"\[a\](http\://b)");
    player
        .say("/gm difficulty party:4DX # ```Zanzibar")
        .await
        .says("ˋˋˋZanz");
    bot.logs("\"outcome\":\"answered\"").await;
    assert!(!bot.log().contains("Zanzibar"));
    assert!(
        bot.log()
            .lines()
            .all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok())
    );
}

#[tokio::test]
async fn autocomplete_shows_the_reading_or_the_mistake() {
    let (_bot, player) = table().await;
    assert_eq!(
        player
            .suggest("/roll check:１０ｄｘ＠８≧３０")
            .await
            .choices(),
        [(
            "⟦ 10DX8 ≥ 30 · 23.94% ⟧ １０ｄｘ＠８≧３０",
            "１０ｄｘ＠８≧３０"
        )]
    );
    assert_eq!(
        player.suggest("/odds check:10DX8+").await.choices(),
        [("⟦ ⚠ A number is missing. ⟧ 10DX8+", "10DX8+")]
    );
    assert_eq!(
        player.suggest("/compare checks:2D6, 3D6").await.choices(),
        [("⟦ 3D6 · average 10.50 ⟧ 2D6, 3D6", "2D6, 3D6")]
    );
    assert_eq!(
        player
            .suggest(&format!("/roll check:2D6 {}", "x".repeat(200)))
            .await
            .choices(),
        []
    );
}
