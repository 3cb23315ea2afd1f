//! The odds against icepool and the rolls against BCDice, in one run. `benches/run` installs them.
use saiyomi::internals::{BookRows, CATALOG, Line, Meter, RandomDice};

#[path = "../../src/allocator.rs"]
mod allocator;

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

const SAMPLES: usize = 7;

/// Each with its game. `odds.py` has the same checks. The power table's row is invented.
const ODDS: [(&str, &str); 16] = [
    ("dx", "10DX7>=30"),
    ("dx", "100DX2>=500"),
    ("utakaze", "100UK>=25"),
    ("plain", "100D10K20>=190"),
    ("plain", "30D6!>=130"),
    ("SwordWorld2.5", "K[1,2,3,4,5,6,7,8,9,10]+5@10>=23"),
    ("BeginningIdol", "PD20>=10"),
    ("plain", "20D6K5 vs 20D6K5"),
    ("plain", "3D6!5>=20"),
    ("plain", "2D6RO2>=9"),
    ("plain", "2D6RR1>=9"),
    ("plain", "4D6K3>=15"),
    ("plain", "4DF>=2"),
    ("plain", "D%>=96"),
    ("plain", "MAX(1D8!,1D6!)>=9"),
    ("plain", "MIN(1D8!,2D4)-1>=4"),
];

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

fn seconds_each<T>(mut work: impl FnMut() -> T) -> f64 {
    const CALLS: u32 = 2000;
    let mut sample = || {
        let start = Instant::now();
        for _ in 0..CALLS {
            black_box(work());
        }
        start.elapsed().as_secs_f64() / f64::from(CALLS)
    };
    median((0..SAMPLES).map(|_| sample()).collect())
}

/// The numbers that a peer's script prints; the first is its seconds, timed inside its own process.
fn peer(program: &str, arguments: &[&str]) -> Vec<f64> {
    let output = Command::new(program)
        .args(arguments)
        .output()
        .expect("run this through benches/run");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    serde_json::from_slice(&output.stdout).unwrap()
}

fn report(question: &str, peer: &str, ours: f64, theirs: f64) {
    println!(
        "{question:34} Saiyomi {:8.2} µs   {peer} {:12.1} µs   {:9.0} times",
        ours * 1e6,
        theirs * 1e6,
        theirs / ours
    );
}

fn main() {
    allocator::configure();
    for (game, question) in ODDS {
        let line = Line::parse(question, CATALOG.dialect(Some(game))).unwrap();
        let check = line.check.given(BookRows::none()).unwrap();
        let solve = || {
            let curve = black_box(&check).curve(&Meter::for_question()).unwrap();
            [curve.chance(check.target().unwrap()).hit(), curve.mean()]
        };
        // A process for each sample, since icepool remembers its results.
        let runs: Vec<_> = (0..SAMPLES)
            .map(|_| peer("python3", &["benches/peers/odds.py", question]))
            .collect();
        for (ours, theirs) in solve().into_iter().zip(&runs[0][1..]) {
            assert!(
                (ours - theirs).abs() <= 1e-12 * theirs.max(1.0),
                "{question}: {ours} against icepool's {theirs}"
            );
        }
        report(
            question,
            "icepool",
            seconds_each(solve),
            median(runs.iter().map(|run| run[0]).collect()),
        );
    }
    for (system, text) in [
        ("DoubleCross", "10DX7+4>=30"),
        ("Utakaze", "6UK>=3"),
        ("DetatokoSaga", "3DS7+1>=10"),
        ("DiceBot", "2D6+3>=8"),
    ] {
        let roll = || {
            Line::parse(black_box(text), CATALOG.dialect(None))
                .unwrap()
                .check
                .roll(&mut RandomDice::secure())
        };
        report(
            text,
            "BCDice ",
            seconds_each(roll),
            peer("node", &["benches/peers/rolls.js", system, text])[0],
        );
    }
}
