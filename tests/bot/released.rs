//! What released versions promised. The fixtures may grow, and a value changes only to correct a wrong result.

use crate::stand_in::Discord;
use crate::stand_in::Player;
use crate::table;
use serde_json::{Value as Json, json};
use tempfile::TempDir;

fn rows(fixture: &str) -> impl Iterator<Item = (&str, &str)> {
    fixture.lines().map(|line| line.split_once('\t').unwrap())
}

fn named<'a>(list: &'a Json, name: &str) -> &'a Json {
    let found = list
        .as_array()
        .unwrap()
        .iter()
        .find(|item| item["name"] == name);
    found.unwrap_or_else(|| panic!("{name} is gone"))
}

/// An option may become optional, and may gain autocomplete, a wider range or more choices. Its choices may
/// become suggestions.
async fn assert_option_kept(player: &Player, path: &str, now: &Json, released: &Json) {
    let mut kept = now["type"] == released["type"];
    kept &= now["name_localizations"]["ja"] == released["ja"];
    kept &= now["required"] != true || released["required"] == true;
    kept &= now["autocomplete"] == true || released["autocomplete"] != true;
    kept &= now["min_value"].as_i64() <= released["min_value"].as_i64();
    kept &= now["max_value"].as_i64() >= released["max_value"].as_i64();
    for value in released["choices"].as_array().into_iter().flatten() {
        kept &= match now["choices"].as_array() {
            Some(choices) => choices.iter().any(|choice| choice["value"] == *value),
            None => {
                let (name, value) = (now["name"].as_str().unwrap(), value.as_str().unwrap());
                let suggested = player.suggest(&format!("/{path} {name}:{value}")).await;
                suggested.choices().iter().any(|choice| choice.1 == value)
            }
        };
    }
    assert!(kept, "{released} has become {now}");
}

#[tokio::test]
async fn released_commands_keep_their_options() {
    let (_bot, player) = table().await;
    let registered = json!({ "options": player.discord.state().commands });
    for (path, options) in rows(include_str!("../fixtures/released/commands.tsv")) {
        let mut command = &registered;
        for name in path.split(' ') {
            command = named(&command["options"], name);
        }
        let released: Vec<Json> = serde_json::from_str(options).unwrap();
        for option in &released {
            let now = named(&command["options"], option["name"].as_str().unwrap());
            assert_option_kept(&player, path, now, option).await;
        }
        for now in command["options"].as_array().into_iter().flatten() {
            let is_new = released.iter().all(|option| option["name"] != now["name"]);
            assert!(
                !is_new || now["required"] != true,
                "/{path} now needs {now}"
            );
        }
    }
}

#[tokio::test]
async fn stored_names_and_comments_never_become_keywords() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("saiyomi.db");
    std::fs::write(&file, include_bytes!("../fixtures/format-1-keywords.db")).unwrap();
    let discord = Discord::start(1).await;
    let url = format!("sqlite:{}", file.display());
    let _bot = discord.serve(&[("DATABASE_URL", &url)]).await;
    let player = discord.player(1);

    for (typed, name, check) in [
        ("CC", "CC", "3D6+1 ·"),
        ("CC <=10", "", "CC ≤ 10"),
        ("CCB", "CCB", "1D100 ≤ 35 ·"),
        ("2DM", "2DM", "4D6+2 ·"),
        ("choice", "choice", "5D6+3 ·"),
        ("SG", "SG", "6D6+4 ·"),
        ("2R6", "2R6", "7D6+5 ·"),
        ("a", "a SG", "2D6 ·"),
        ("b", "b CC", "2D6 ·"),
        ("c", "c 2DM", "2D6 ·"),
        ("j", "j choice", "2D6 ·"),
        ("e", "e クリティカル値7", "8DX10 ·"),
        ("f", "f k3", "4D6 ·"),
        ("g", "g 目標9", "8DX10+4 ·"),
        ("h", "h", "3D6+3 ·"),
    ] {
        let reply = player.say(&format!("/odds check:{typed}")).await;
        assert_eq!(reply.parts()[0], name, "{typed}");
        assert!(
            reply.title().starts_with(check),
            "{typed}: {}",
            reply.text()
        );
    }
    let party = "**CC** 4DX10\n**2DM** 5DX10\n**choice** 6DX10\n**SG** 7DX10\n**目標9** 8DX10";
    player.say("/party list").await.says(party);

    player
        .say("/preset save name:CC check:3D6+2")
        .await
        .privately("reads as a check");
    // This row records no game, so it follows the channel's.
    player.manager().say("/settings channel game:dx").await;
    player.say("/odds check:h").await.says("3D10+3");
}
