//! Every slash command that the help and the manual show.

use crate::stand_in::eventually;
use crate::table;

const PAGES: [&str; 4] = [
    include_str!("../../README.md"),
    include_str!("../../README.ja.md"),
    include_str!("../../docs/guide.md"),
    include_str!("../../docs/guide.ja.md"),
];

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
    for page in helps.iter().map(String::as_str).chain(PAGES) {
        assert!(examples(page).count() >= 3);
        for example in examples(page) {
            let reply = player.say(example).await;
            asked += 1;
            eventually(async || bot.log().matches("outcome=").count() == asked).await;
            let answered = bot.log().matches("outcome=\"answered\"").count();
            assert_eq!(answered, asked, "{example}: {}", reply.text());
        }
    }
}

#[tokio::test]
async fn the_players_guides_cover_every_command() {
    let (_bot, player) = table().await;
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
            assert!(
                PAGES[2..].iter().all(|guide| guide.contains(&mention)),
                "{mention}"
            );
        }
    }
}
