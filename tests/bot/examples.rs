//! Every slash command that the help and the manual show.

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
    for page in helps.iter().map(String::as_str).chain(PAGES) {
        assert!(examples(page).count() >= 3);
        for example in examples(page) {
            let before = bot.log().matches("outcome=").count();
            let reply = player.say(example).await;
            crate::stand_in::eventually(async || bot.log().matches("outcome=").count() > before)
                .await;
            assert!(
                !bot.log().contains("refused"),
                "{example}: {}",
                reply.text()
            );
        }
    }
}

#[tokio::test]
async fn the_players_guides_cover_every_command() {
    let (_bot, player) = table().await;
    for command in &player.discord.state().commands {
        let inner = command["options"]
            .as_array()
            .into_iter()
            .flatten()
            .filter(|option| option["type"] == 1);
        for inner in inner
            .map(|inner| format!(" {}", inner["name"].as_str().unwrap()))
            .chain([String::new()])
        {
            let name = format!("`/{}{inner}", command["name"].as_str().unwrap());
            assert!(
                PAGES[2..].iter().all(|guide| guide.contains(&name)),
                "{name}"
            );
        }
    }
}
