//! Every slash command that the help and the manual show.

use std::path::Path;

use crate::stand_in::{Player, eventually};
use crate::table;

struct Page {
    is_japanese: bool,
    text: String,
}

fn pages_in(folders: &[&str]) -> Vec<Page> {
    let mut pages = Vec::new();
    for folder in folders {
        for entry in std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap()
        {
            let path = entry.unwrap().path();
            let name = path.to_str().unwrap();
            if name.ends_with(".md") {
                pages.push(Page {
                    is_japanese: name.ends_with(".ja.md"),
                    text: std::fs::read_to_string(&path).unwrap(),
                });
            }
        }
    }
    pages
}

/// Code spans such as `/dx odds dice:10`. One without options is only a mention.
fn examples(text: &str) -> impl Iterator<Item = &str> {
    text.split('`')
        .filter(|span| span.starts_with('/') && span.contains(':') && !span.contains('\n'))
}

#[tokio::test]
async fn every_example_is_answered() {
    let discord = crate::Discord::start(1).await;
    let bot = discord.serve(&[("LOG_LEVEL", "debug")]).await;
    let player = discord.player(1).manager();
    let helps = [
        player.say("/help").await.text(),
        player.japanese().say("/help").await.text(),
    ];
    let mut asked = helps.len();
    let manual = pages_in(&[".", "docs", "docs/games"]);
    for (channel, page) in (1000..).zip(helps.iter().chain(manual.iter().map(|page| &page.text))) {
        let player = Player {
            channel,
            ..player.clone()
        };
        // The GM's guide begins by having each player join.
        for name in ["Aoi", "葵"]
            .into_iter()
            .filter(|name| page.contains("::HP") && page.contains(name))
        {
            let member = Player {
                user: 2,
                ..player.clone()
            };
            let made = member
                .say(&format!("/character new stats:{name} HP20 攻撃4DX"))
                .await;
            member.click(&made, "Join the party").await;
            asked += 2;
        }
        for example in examples(page) {
            let reply = player.say(example).await;
            asked += 1;
            eventually(async || bot.log().matches("outcome=").count() == asked).await;
            let answered = bot.log().matches("outcome=\"answered\"").count();
            assert_eq!(answered, asked, "{example}: {}", reply.text());
            if example.starts_with("/fight start") {
                let start = reply.buttons()[0]["custom_id"].as_str().unwrap();
                player.click_id(&reply, start).await;
                asked += 1;
            }
        }
    }
    assert!(asked > 60, "only {asked} examples were found");
}

#[tokio::test]
async fn the_players_guides_cover_every_command() {
    let (_bot, player) = table().await;
    let guides = pages_in(&["docs", "docs/games"]);
    for command in &player.discord.state().commands {
        let name = command["name"].as_str().unwrap();
        let mut mentions = vec![format!("`/{name}")];
        for option in command["options"].as_array().unwrap_or(&Vec::new()) {
            let is_subcommand = option["type"] == 1;
            if is_subcommand {
                mentions.push(format!("`/{name} {}", option["name"].as_str().unwrap()));
            }
        }
        for mention in mentions {
            for is_japanese in [false, true] {
                let mut pages = guides.iter().filter(|page| page.is_japanese == is_japanese);
                assert!(pages.any(|page| page.text.contains(&mention)), "{mention}");
            }
        }
    }
}
