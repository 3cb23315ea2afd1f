//! Registering the commands with an application that isn't as expected.

use crate::stand_in::{Discord, Fault};
use crate::table;
use serde_json::json;

const QUESTION: &str = "/odds check:2D6>=7";

#[tokio::test]
async fn an_entry_point_command_is_carried_over() {
    let discord = Discord::start(1).await;
    let launch = json!({ "id": "3", "type": 4, "name": "launch", "description": "", "handler": 2 });
    discord.state().commands.push(launch);
    let mut bot = discord.serve(&[]).await;
    discord.player(1).say(QUESTION).await.says("58.33%");
    bot.restart().await;
    let state = discord.state();
    assert!(state.commands.iter().any(|command| command["handler"] == 2));
    assert_eq!(state.registrations, 1);
}

#[tokio::test]
async fn only_the_enabled_kinds_of_installation_are_registered() {
    let discord = Discord::start(1).await;
    discord.state().application["integration_types_config"] = json!({ "0": {} });
    let mut bot = discord.serve(&[]).await;
    discord.player(1).say(QUESTION).await.says("58.33%");
    assert!(bot.log().contains("tick User Install"));
    assert!(!bot.log().contains("integration_type=1"));
    assert_eq!(discord.state().commands[0]["integration_types"], json!([0]));
    assert_eq!(discord.state().commands[0]["contexts"], json!([0, 1]));

    discord.state().application["integration_types_config"] = json!({ "0": {}, "1": {} });
    bot.restart().await;
    discord.check_commands();
}

#[tokio::test]
async fn a_refused_installation_is_explained() {
    let discord = Discord::start(1).await;
    discord.state().application["integration_types_config"] = json!(null);
    let mut bot = discord.launch(&[], &[]);
    assert_eq!(bot.exit().await.code(), Some(1));
    assert!(bot.log().contains("tick User Install and Guild Install"));
}

#[tokio::test]
async fn a_refused_update_leaves_working_commands_up_and_is_tried_again() {
    let (mut bot, player) = table().await;
    let discord = &player.discord;
    discord.state().commands[0]["description"] = "An older one".into();

    discord
        .state()
        .registration_faults
        .push_back(Fault::Wait(3600.0));
    bot.restart().await;
    assert!(bot.log().contains("a wait of 3600 s"));
    player.say(QUESTION).await.says("58.33%");

    discord
        .state()
        .registration_faults
        .push_back(Fault::Status(400, 50035));
    bot.restart().await;
    assert!(bot.log().contains("code 50035"));
    player.say(QUESTION).await.says("58.33%");
    discord.until(|state| state.registrations == 2).await;
}

#[tokio::test]
async fn a_listing_that_fails_for_now_does_not_keep_the_bot_offline() {
    let (mut bot, player) = table().await;
    player.discord.state().broken = Some(("applications/1001/commands", 503));
    bot.restart().await;
    player.say(QUESTION).await.says("58.33%");
}

#[tokio::test]
async fn a_host_shows_only_their_own_games_and_any_notation_still_rolls() {
    let discord = crate::Discord::start(1).await;
    let mut bot = discord.serve(&[("GAMES", "utakaze, coc6")]).await;
    let registered = json!(discord.state().commands).to_string();
    let has = |name: &str| registered.contains(&format!(r#""name":"{name}""#));
    assert!(
        ["utakaze", "coc", "difficulty", "call", "roll"]
            .into_iter()
            .all(has)
    );
    assert!(!["dx", "boss", "detatoko", "emoklore"].into_iter().any(has));

    let player = discord.player(1);
    player.say("/odds check:10DX8>=30").await.says("23.94%");
    player.say("/roll check:2DS4").await.says("2DS4");
    player.say("/help").await.says("/utakaze odds").lacks("/dx");
    player.manager().say("/settings channel game:dx").await;
    player.say("/help").await.says("/utakaze odds");
    bot.restart().await;
    assert_eq!(discord.state().registrations, 1);
}
