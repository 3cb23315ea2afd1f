//! The terminal commands, through the real binary.

mod figures;
mod manual;
mod usage;

use serde_json::Value as Json;
use std::process::{Command, Output};
use tempfile::TempDir;

/// Words in single quotes stay together, as in a shell.
fn run_in(folder: &TempDir, line: &str) -> Output {
    let words = line.split('\'').enumerate().flat_map(|(index, part)| {
        if index % 2 == 1 {
            vec![part]
        } else {
            part.split_whitespace().collect()
        }
    });
    let mut command = Command::new(env!("CARGO_BIN_EXE_saiyomi"));
    command
        .env_clear()
        .env("LANG", "en_US.UTF-8")
        // Or it would find the token that a first run saved on this machine.
        .envs([("HOME", folder.path()), ("APPDATA", folder.path())])
        .current_dir(folder)
        .args(words)
        .output()
        .unwrap()
}

fn run(line: &str) -> Output {
    let folder = TempDir::new().unwrap();
    let output = run_in(&folder, line);
    assert_eq!(
        folder.path().read_dir().unwrap().count(),
        0,
        "{line} left a file behind"
    );
    output
}

fn printed(line: &str) -> String {
    let output = run(line);
    assert!(
        output.status.success(),
        "{line}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

fn figures(line: &str) -> Json {
    serde_json::from_str(&printed(&format!("{line} --json"))).unwrap()
}

#[track_caller]
fn assert_holds(actual: &Json, expected: &Json, line: &str) {
    assert_holds_within(|expected| 1e-12 * expected.abs(), actual, expected, line);
}

#[track_caller]
fn assert_holds_within(error: fn(f64) -> f64, actual: &Json, expected: &Json, line: &str) {
    match expected {
        Json::Object(fields) => fields.iter().for_each(|(key, value)| {
            assert_holds_within(error, actual.get(key).expect(key), value, line)
        }),
        Json::Array(items) => {
            assert_eq!(actual.as_array().map(Vec::len), Some(items.len()), "{line}");
            for (index, item) in items.iter().enumerate() {
                assert_holds_within(error, &actual[index], item, line);
            }
        }
        Json::Number(number) => {
            let (actual, expected) = (actual.as_f64().expect(line), number.as_f64().unwrap());
            assert!(
                (actual - expected).abs() <= error(expected),
                "{line}: {actual} is not {expected}"
            );
        }
        _ => assert_eq!(actual, expected, "{line}"),
    }
}
