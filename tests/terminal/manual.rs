//! The examples in the README and the manual.

use crate::{printed, run_in};
use tempfile::TempDir;

/// Each `saiyomi …` line that asks a question. One after a `$` is followed by its very output.
#[test]
fn every_example_in_the_manual_works() {
    let folder = TempDir::new().unwrap();
    std::fs::write(
        folder.path().join("palette.txt"),
        include_str!("../fixtures/palette.txt"),
    )
    .unwrap();
    let pages = [
        include_str!("../../README.md"),
        include_str!("../../README.ja.md"),
        include_str!("../../docs/terminal.md"),
    ];
    let mut examples = 0;
    for (page, line) in pages
        .iter()
        .flat_map(|page| page.lines().map(move |line| (page, line)))
    {
        let Some(arguments) = line.trim_start_matches("$ ").strip_prefix("saiyomi ") else {
            continue;
        };
        let output = run_in(&folder, arguments);
        assert!(output.status.success(), "{line}");
        assert!(
            !line.starts_with('$')
                || page.contains(&format!(
                    "{line}\n{}",
                    String::from_utf8(output.stdout).unwrap()
                )),
            "{line}"
        );
        examples += 1;
    }
    assert!(examples >= 10);
    assert!(folder.path().join("chart.png").exists());

    let notation = include_str!("../../docs/guide.md")
        .split("## Notation")
        .nth(1)
        .unwrap()
        .split("\n## ")
        .next()
        .unwrap();
    for forms in notation
        .lines()
        .filter_map(|row| row.strip_prefix("| `")?.split(" | ").next())
    {
        forms
            .split('`')
            .step_by(2)
            .filter(|form| !form.is_empty())
            .for_each(|form| drop(printed(&format!("roll '{form}'"))));
    }
}
