//! The whole bot under load, through the stand-in for Discord.
#![allow(
    dead_code,
    unused_imports,
    reason = "the tests use more of the stand-in"
)]

#[path = "../../tests/stand_in/mod.rs"]
mod stand_in;

mod measure;
mod table;

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use measure::{megabytes, processor_seconds, report, resident_megabytes, timed};
use stand_in::bcdice::Bcdice;
use stand_in::{Discord, Player};
use table::{calls, fights, press};

const CHARTED: &str = "/dx odds dice:10 crit:8 target:30";
const MIXED: [&str; 4] = [
    CHARTED,
    "/roll check:10DX7+4>=30 attack",
    "/utakaze odds dice:6 target:4",
    "/odds check:no such preset",
];

/// Each player asks again as soon as they are answered. Prints the waits, and gives their median.
async fn at_once(discord: &Discord, players: u64, each: usize, line: &str) -> f64 {
    let play = async |player: Player| {
        let mut waits = Vec::new();
        for _ in 0..each {
            let start = Instant::now();
            let reply = player.say(line).await;
            assert!(!reply.title().is_empty(), "{}", reply.text());
            waits.push((start.elapsed().as_secs_f64() * 1e3, reply.file.is_some()));
        }
        waits
    };
    let mut waits = join_all((1..=players).map(|user| play(discord.player(user))))
        .await
        .concat();
    waits.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (median, slowest, charts) = (
        waits[waits.len() / 2].0,
        waits[waits.len() - 1].0,
        waits.iter().filter(|wait| wait.1).count(),
    );
    println!(
        "{players:4} players  {line:36} median {median:7.2} ms  slowest {slowest:7.1} ms  {charts} charts in {}",
        waits.len()
    );
    median
}

async fn latency() {
    let discord = Discord::start(1).await;
    let _bot = discord.serve(&[]).await;
    let (help, charted) = (
        at_once(&discord, 8, 1000, "/help").await,
        at_once(&discord, 8, 1000, CHARTED).await,
    );
    println!(
        "a charted answer takes {:.1} times as long as /help",
        charted / help
    );
    at_once(&discord, 80, 100, CHARTED).await;
    at_once(&discord, 800, 10, CHARTED).await;
}

/// Every interaction is from a new user in a new channel, with the rate limiter and the metrics on.
async fn memory() {
    const ROUND: u64 = 100_000;
    let discord = Discord::start(1).await;
    let bot = discord
        .serve(&[("RATE_LIMIT_PER_MINUTE", "120"), ("HTTP_LISTEN", "0")])
        .await;
    println!(
        "      0 interactions  {:.1} MB resident",
        resident_megabytes(&bot)
    );
    for round in 0..10 {
        let play = async |seat: u64| {
            for user in (round * ROUND + seat..=(round + 1) * ROUND).step_by(8) {
                Player {
                    channel: user,
                    ..discord.player(user)
                }
                .say(MIXED[(user / 8) as usize % MIXED.len()])
                .await;
            }
        };
        join_all((1..=8).map(play)).await;
        println!(
            "{:7} interactions  {:.1} MB resident",
            (round + 1) * ROUND,
            resident_megabytes(&bot)
        );
    }
}

/// The heaviest input that is accepted, and some that is only refused after a whole budget.
const HEAVY: [&str; 8] = [
    "/gm boss party:P×5 HP28 侵蝕90 ロイス6 コスト7 ドッジ5DX 攻撃9DX7[攻12] enemies:Boss 行動回数2 攻撃14DX7[攻15][範囲]; E×3 HP35 攻撃7DX8[攻8] rounds:4",
    "/gm boss party:P×12 HP900 ロイス7 コスト3 ドッジ4DX 攻撃5DX[攻1] enemies:Boss 攻撃9DX[範囲]; E×8 HP9 行動回数2 攻撃5DX[範囲] rounds:4",
    "/odds check:1D1000*1D1000",
    "/odds check:200D1000",
    "/odds check:2D1000/3D1000",
    "/dx attack check:200DX2+9999 dodge:200DX2+9999 guard:6 hp:30",
    "/odds check:20D1000DL1",
    "/odds check:(80D1000*D1*D1)/(80D1000*D1*D1)",
];

/// One user spends a whole minute's allowance at once, and then keeps to the limit, while eight others play.
async fn flood() {
    let discord = Discord::start(1).await;
    let bot = discord.serve(&[("RATE_LIMIT_PER_MINUTE", "120")]).await;
    let flooder = discord.player(1);
    let long = "ﷺ".repeat(98);
    let palette = format!(
        "//{long}=\n//b={}\n{}",
        format!("{{{long}}}").repeat(4),
        format!("1D6{}\n", "{b}".repeat(39)).repeat(500)
    );
    let send = async |turn: usize| {
        tokio::time::sleep(Duration::from_millis(500) * turn.saturating_sub(120) as u32).await;
        match HEAVY.get(turn % (HEAVY.len() + 1)) {
            Some(line) => flooder.say(line).await,
            None => flooder.import(palette.as_bytes()).await,
        }
    };
    let play = async |seat: u64| {
        let mut waits = Vec::new();
        for turn in 0..200 {
            let start = Instant::now();
            let reply = discord.player(1000 * seat + turn).say(CHARTED).await;
            assert!(!reply.title().is_empty(), "turned away: {}", reply.text());
            waits.push(start.elapsed().as_secs_f64() * 1e3);
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        waits
    };
    let (_, waits) = tokio::join!(join_all((0..160).map(send)), join_all((1..=8).map(play)));
    report("beside a flood", waits.concat(), &bot);
}

/// In each of 200 channels a player acts once a second, all of them within `spread` of the first.
async fn tables(spread: Duration) {
    const ACTIONS: [&str; 4] = ["流星", ":HP-1D10", "登場", ":HP=27 :侵蝕=34"];
    let discord = Discord::start(1).await;
    let bot = discord.serve(&[]).await;
    let mut players = Vec::new();
    for user in 1..=200 {
        let player = Player {
            channel: 1000 + user,
            ..discord.player(user)
        };
        let sheet = include_bytes!("../../tests/fixtures/sheets/ytsheet.json");
        player
            .say_with_file("/character import file:1", sheet)
            .await
            .says("Imported");
        players.push(player);
    }
    let start = tokio::time::Instant::now();
    let play = async |player: &Player| {
        let mut waits = Vec::new();
        for turn in 0..20 {
            tokio::time::sleep_until(
                start + Duration::from_secs(turn) + spread * player.user as u32 / 200,
            )
            .await;
            let sent = Instant::now();
            let reply = player
                .say(&format!(
                    "/roll check:{}",
                    ACTIONS[(turn + player.user) as usize % ACTIONS.len()]
                ))
                .await;
            assert!(!reply.is_private(), "turned away: {}", reply.text());
            waits.push(sent.elapsed().as_secs_f64() * 1e3);
        }
        waits
    };
    report(
        &format!("200 channels within {spread:?}"),
        join_all(players.iter().map(play)).await.concat(),
        &bot,
    );
}

/// The processor time of the whole bot for a line of conversation, from the socket on.
/// With `tables`, the server has as many of its own, and BCDice-API is set.
async fn chat(tables: usize) {
    const LINES: usize = 200_000;
    let (discord, api) = (Discord::with_message_content().await, Bcdice::start().await);
    let address = if tables > 0 { &api.address } else { "" };
    let bot = discord.serve(&[("BCDICE_API", address)]).await;
    let player = discord.player(1).manager();
    if tables > 0 {
        let rows: String = (1..=36)
            .map(|row| format!("{row}:{}\n", "出来事".repeat(15)))
            .collect();
        let file: String = (0..tables)
            .map(|number| format!("第{number}章のシーン表\n1D36\n{rows}"))
            .collect();
        for part in file
            .split_inclusive("\n")
            .collect::<Vec<_>>()
            .chunks(38 * 50)
        {
            player
                .say_with_file("/table add file:1", part.concat().as_bytes())
                .await
                .says("added");
        }
        player.say("/settings channel game:dx").await;
        player.say("/roll check:ET").await;
    }
    player.say("/settings channel chat:true").await;
    player
        .say_with_file(
            "/character import file:1",
            include_bytes!("../../tests/fixtures/sheets/ytsheet.json"),
        )
        .await;
    player.chat("2d6").await;
    api.take_commands();
    let before = processor_seconds(&bot);
    let mut lines = include_str!("../../tests/fixtures/conversation.txt")
        .lines()
        .cycle();
    for _ in 0..LINES / 1000 {
        for line in lines.by_ref().take(1000) {
            player.write(line);
        }
        player.say("/help").await;
    }
    println!(
        "a line of conversation, with {tables} tables: {:.1} µs, and {} requests to BCDice-API in all",
        (processor_seconds(&bot) - before) * 1e6 / LINES as f64,
        api.seen().requests.len()
    );
    assert_eq!(discord.state().posts.len(), 1);
}

/// Four investigators' rolls, from `/session end` to its chart and its file.
async fn recap() {
    let discord = Discord::start(1).await;
    let bot = discord.serve(&[]).await;
    let players = [1, 2, 3, 4].map(|user| discord.player(user));
    for player in &players {
        player
            .say("/character new game:coc7 stats:A SAN60 目星70 聞き耳45")
            .await;
    }
    for rolls in [2000, 20_000] {
        for player in &players {
            player.say("/roll check::SAN=60").await;
        }
        players[0].say("/session start").await;
        for turn in 0..rolls / 20 {
            players[turn % 4]
                .say(
                    [
                        "/roll check:x20 目星",
                        "/roll check:x20 聞き耳",
                        "/roll check:x20 0/1",
                    ][turn % 3],
                )
                .await;
        }
        let mut waits = Vec::new();
        for _ in 0..5 {
            let (recap, wait) = timed(players[0].say("/session end")).await;
            assert!(recap.says(&format!("{rolls} rolls")).second_file.is_some());
            waits.push(wait);
        }
        report(&format!("the recap of {rolls} rolls"), waits, &bot);
    }
}

/// A full session, with comments that are as long as are kept and that no zip can shorten much.
async fn largest_recap() {
    let discord = Discord::start(1).await;
    let bot = discord.serve(&[]).await;
    let gm = discord.player(1);
    gm.say("/session start").await;
    for turn in 0..1250 {
        let comment: String = (0..100).map(|_| rand::random_range('一'..='龥')).collect();
        let player = discord.player(1 + turn % 10);
        player
            .say(&format!("/roll check:x20 2D6>=7 {comment}"))
            .await;
    }
    let (recap, wait) = timed(gm.say("/session end")).await;
    recap.says("25000 rolls");
    report("the largest recap", vec![wait], &bot);
    println!("at its peak: {:.1} MB", megabytes(&bot, "VmHWM:"));
}

/// Ten users at once send each of the files that take the most memory.
async fn imports() {
    let discord = Discord::start(1).await;
    let bot = discord.serve(&[]).await;
    let files = [
        format!(
            r#"{{"characterName":"{}","x":[{}0]}}"#,
            "a".repeat(900_000),
            "[[[[[[0]]]]]],".repeat(2850)
        ),
        format!(r#"{{"x":[{}0]}}"#, "[[[[[[0]]]]]],".repeat(74_000)),
        format!(
            "<character>{}</character>",
            r#"<data name="a">1</data>"#.repeat(45_000)
        ),
        "2D+\n".repeat(25_000),
    ];
    for file in files {
        let send = async |user| {
            discord
                .player(user)
                .say_with_file("/character import file:1", file.as_bytes())
                .await
        };
        join_all((1..=10).map(send)).await;
    }
    println!(
        "ten of the worst files at once: {:.1} MB at the peak",
        megabytes(&bot, "VmHWM:")
    );
}

/// Arguments pick among `latency`, `flood`, `imports`, `tables`, `press`, `fights`, `calls`, `chat`, `recap` and `memory`.
#[tokio::main(flavor = "current_thread")]
async fn main() {
    let picked: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let is_picked = |name: &str| picked.is_empty() || picked.iter().any(|word| word == name);
    if is_picked("latency") {
        latency().await;
    }
    if is_picked("flood") {
        flood().await;
    }
    if is_picked("tables") {
        tables(Duration::from_secs(1)).await;
        tables(Duration::from_millis(100)).await;
    }
    if is_picked("press") {
        press().await;
    }
    if is_picked("calls") {
        calls().await;
    }
    if is_picked("fights") {
        fights().await;
    }
    if is_picked("chat") {
        chat(0).await;
        chat(200).await;
    }
    if is_picked("recap") {
        recap().await;
        largest_recap().await;
    }
    if is_picked("imports") {
        imports().await;
    }
    if is_picked("memory") {
        memory().await;
    }
}
