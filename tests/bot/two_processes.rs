//! Two bots on one database.

use crate::characters::{YTSHEET, counter, import};
use crate::databases::postgres;
use crate::stand_in::Discord;

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn changes_through_two_processes_all_count_in_postgres() {
    let database = &postgres().await.expect("TEST_POSTGRES_URL");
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
async fn a_second_bot_on_one_sqlite_file_says_so_and_stops() {
    let discord = Discord::start(1).await;
    let mut first = discord.serve(&[("HTTP_LISTEN", "0")]).await;
    let file = first.file("saiyomi.db");
    let mut names = vec![file.clone()];
    #[cfg(unix)]
    {
        names.push(first.file("link.db"));
        std::os::unix::fs::symlink(&file, first.file("link.db")).unwrap();
    }
    for name in names {
        let url = format!("sqlite:{}", name.display());
        let same = [("DATABASE_URL", &*url), ("HTTP_LISTEN", &first.listener())];
        let mut second = discord.launch(&[], &same);
        assert_eq!(second.exit().await.code(), Some(1));
        let said = format!("already running on {}", name.display());
        assert!(second.log().contains(&said));
    }
    assert_eq!(discord.state().connections, 1);
    assert!(first.beside(&["check"]).await.status.success());

    // A bot that was killed leaves nothing in the way.
    import(&discord.player(41), YTSHEET).await;
    first.restart().await;
    assert_eq!(counter(&discord.player(41), "HP").await, 27);
}
