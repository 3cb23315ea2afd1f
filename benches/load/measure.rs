//! Waits, memory and processor time. The last two are read from Linux's /proc.

use std::time::Instant;

use crate::stand_in::{Process, Reply};

pub fn resident_megabytes(bot: &Process) -> f64 {
    megabytes(bot, "VmRSS:")
}

pub fn megabytes(bot: &Process, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", bot.id())).unwrap();
    status
        .split(field)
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

pub fn processor_seconds(bot: &Process) -> f64 {
    const TICKS_IN_A_SECOND: f64 = 100.0;
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", bot.id())).unwrap();
    let user_and_system = stat.split(' ').skip(13).take(2);
    user_and_system
        .map(|ticks| ticks.parse::<f64>().unwrap())
        .sum::<f64>()
        / TICKS_IN_A_SECOND
}

/// A public reply, and the milliseconds that it took.
pub async fn timed(reply: impl Future<Output = Reply>) -> (Reply, f64) {
    let sent = Instant::now();
    let reply = reply.await;
    assert!(!reply.is_private(), "turned away: {}", reply.text());
    (reply, sent.elapsed().as_secs_f64() * 1e3)
}

pub fn report(what: &str, mut waits: Vec<f64>, bot: &Process) {
    waits.sort_by(f64::total_cmp);
    let [median, most, slowest] =
        [waits.len() / 2, waits.len() * 99 / 100, waits.len() - 1].map(|place| waits[place]);
    println!(
        "{what}: {} answers, median {median:.1} ms, 99% within {most:.1} ms, slowest {slowest:.1} ms",
        waits.len()
    );
    println!("afterwards: {:.1} MB resident", resident_megabytes(bot));
}
