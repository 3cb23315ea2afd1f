//! The whole bot under load, through the stand-in for Discord. Memory is read from Linux's /proc.
#![allow(
    dead_code,
    unused_imports,
    reason = "the tests use more of the stand-in"
)]

#[path = "../tests/stand_in/mod.rs"]
mod stand_in;

use futures_util::future::join_all;
use stand_in::{Discord, Player, Process};
use std::time::Instant;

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

fn resident_megabytes(bot: &Process) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", bot.id())).unwrap();
    status
        .split("VmRSS:")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap()
        .parse::<f64>()
        .unwrap()
        * 1024.0
        / 1e6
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

#[tokio::main(flavor = "current_thread")]
async fn main() {
    latency().await;
    memory().await;
}
