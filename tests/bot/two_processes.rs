//! One character, changed through two bots that share a database.

use crate::characters::{YTSHEET, counter, import};
use crate::stand_in::Discord;

async fn changes_through_two_processes_all_count(database: &str) {
    let mut bots = Vec::new();
    let mut players = Vec::new();
    for _ in 0..2 {
        let discord = Discord::start(1).await;
        bots.push(discord.serve(&[("DATABASE_URL", database)]).await);
        players.push(discord.player(41));
    }
    import(&players[0], YTSHEET).await;
    let second = &players[1];
    players[0].say("/roll check::HP=27").await;
    for _ in 0..5 {
        let (one, two) = tokio::join!(
            players[0].say("/roll check::HP-1"),
            second.say("/roll check::HP-2")
        );
        one.says("(−1)");
        two.says("(−2)");
    }
    for bot in &mut bots {
        bot.restart().await;
    }
    assert_eq!(
        (
            counter(&players[0], "HP").await,
            counter(second, "HP").await
        ),
        (12, 12)
    );
}

#[tokio::test]
async fn changes_through_two_processes_all_count_in_sqlite() {
    let folder = tempfile::tempdir().unwrap();
    changes_through_two_processes_all_count(&format!(
        "sqlite:{}",
        folder.path().join("shared.db").display()
    ))
    .await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn changes_through_two_processes_all_count_in_postgres() {
    changes_through_two_processes_all_count(
        &crate::databases::postgres()
            .await
            .expect("TEST_POSTGRES_URL"),
    )
    .await;
}
