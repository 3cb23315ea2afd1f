//! The rules of the source tree.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::written_games;
use crate::games::CATALOG;

/// Each imports only those before it.
const LAYERS: [&str; 21] = [
    "odds",
    "notation",
    "character",
    "answer",
    "action",
    "combat",
    "declared",
    "catalog",
    "render",
    "games",
    "request",
    "table",
    "view",
    "store",
    "bcdice",
    "play",
    "config",
    "discord",
    "service",
    "cli",
    "internals",
];

pub struct Source {
    /// From `src/`.
    pub path: PathBuf,
    /// Up to its tests.
    pub code: String,
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Every file that goes into the program.
pub fn sources() -> Vec<Source> {
    let mut sources = Vec::new();
    let mut unread = vec![root()];
    while let Some(path) = unread.pop() {
        if path
            .file_stem()
            .is_some_and(|stem| stem == "tests" || stem == "testing")
        {
            continue;
        }
        if path.is_dir() {
            unread.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let text = std::fs::read_to_string(&path).unwrap();
        let code = text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .to_owned();
        sources.push(Source {
            path: path.strip_prefix(root()).unwrap().to_owned(),
            code,
        });
    }
    sources
}

/// The first word of each path that begins with `start`, such as `odds` in `crate::{odds::Meter, …}`.
fn imported<'a>(code: &'a str, start: &str) -> Vec<&'a str> {
    let word = |text: &'a str| {
        text.trim_start()
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
            .unwrap()
    };
    let mut found = Vec::new();
    for path in code.split(start).skip(1) {
        let Some(list) = path.strip_prefix('{') else {
            found.push(word(path));
            continue;
        };
        found.push(word(list));
        let mut depth = 0;
        for (at, c) in list.char_indices() {
            match c {
                '{' => depth += 1,
                '}' if depth == 0 => break,
                '}' => depth -= 1,
                ',' if depth == 0 => found.push(word(&list[at + 1..])),
                _ => {}
            }
        }
    }
    found
}

#[test]
fn imports_are_found_in_lists_too() {
    assert_eq!(
        imported("use crate::{a::{b, c}, d}; crate::e::f()", "crate::"),
        ["a", "d", "e"]
    );
}

#[test]
fn imports_point_one_way() {
    for Source { path, code } in sources() {
        let top = Path::new(path.iter().next().unwrap()).file_stem().unwrap();
        if top == "lib" || top == "main" || top == "allocator" {
            continue;
        }
        let layer = LAYERS
            .iter()
            .position(|layer| top == *layer)
            .expect("a module without a layer");
        for used in imported(&code, "crate::") {
            assert!(
                !LAYERS[layer + 1..].contains(&used),
                "{path:?} imports {used}"
            );
        }
    }
}

#[test]
fn the_rules_of_play_neither_wait_nor_store_nor_word_anything() {
    let impure = [
        "tokio",
        "sqlx",
        "async ",
        "SystemTime",
        "Instant::now",
        "crate::render",
        ".plain()",
        ".markdown()",
    ];
    let mut checked = 0;
    for Source { path, code } in sources() {
        if path.starts_with("table") {
            checked += 1;
            for word in impure {
                assert!(!code.contains(word), "{path:?} has {word}");
            }
        }
    }
    assert!(checked > 0);
}

/// So whatever changes play is a `Command`, which the suite of repeats, lost replies and Undo then has to cover.
#[test]
fn one_place_commits_play() {
    let mut committing = sources();
    committing.retain(|source| source.code.contains("Commit::new("));
    let paths: Vec<_> = committing
        .iter()
        .map(|source| source.path.as_path())
        .collect();
    assert_eq!(paths, [Path::new("play/run.rs")]);
}

/// Editions of one game share a folder, which has their name without its number.
fn folder_of(game: &str) -> &str {
    game.trim_end_matches(|c: char| c.is_ascii_digit())
}

/// One game's keyword may be another's word, as `CC` is for a Critical Call.
fn is_a_rule_word(letters: &str) -> bool {
    CATALOG
        .games()
        .iter()
        .flat_map(|game| game.grammar.rule_words)
        .any(|rule| rule.words.contains(&letters))
}

#[test]
fn only_its_own_folder_names_a_game() {
    for game in CATALOG
        .games()
        .iter()
        .filter(|game| game.declaration.is_some())
    {
        let mention = format!("\"{}\"", game.name());
        let mut naming = sources();
        naming.retain(|source| source.code.contains(&mention));
        let paths: Vec<_> = naming.into_iter().map(|source| source.path).collect();
        assert!(
            matches!(&paths[..], [only] if only.starts_with("games")),
            "{paths:?}"
        );
    }
    for game in written_games() {
        let name = game.name();
        let folder = folder_of(name);
        let mut mentions = vec![
            format!("games::{folder}"),
            format!("\"{name}\""),
            format!("\"{folder}-"),
        ];
        for keyword in game.grammar.keywords {
            if keyword.letters.len() > 1 && !is_a_rule_word(keyword.letters) {
                mentions.push(format!("\"{}\"", keyword.letters));
            }
        }
        for Source { path, code } in sources() {
            // A declared game's keywords are its own channel's, and may be another game's elsewhere.
            let is_declared = code.contains(": Declaration =");
            if is_declared || path.starts_with(Path::new("games").join(folder)) {
                continue;
            }
            for mention in &mentions {
                assert!(!code.contains(mention), "{path:?} has {mention}");
            }
        }
    }
}

#[test]
fn every_game_is_in_the_list() {
    let mut games = sources();
    games.retain(|source| source.path.starts_with("games"));
    let lines = games.iter().flat_map(|source| source.code.lines());
    let declared = lines
        .filter(|line| line.starts_with("pub static"))
        .filter(|line| line.contains(": Game =") || line.contains(": Declaration ="));
    assert_eq!(declared.count(), CATALOG.games().len());
}

#[test]
fn every_question_is_listed_under_a_tag_of_its_own() {
    let declared: usize = sources()
        .iter()
        .map(|source| source.code.matches("\nquestion! {").count())
        .sum();
    let tags: HashSet<_> = CATALOG
        .questions()
        .map(|kind| kind.signature.route.tag)
        .collect();
    assert_eq!(tags.len(), declared);
}

#[test]
fn every_action_is_listed_under_a_tag_of_its_own() {
    let declared: usize = sources()
        .iter()
        .map(|source| source.code.matches("\naction! {").count())
        .sum();
    let tags: HashSet<_> = CATALOG.actions().map(|kind| kind.tag).collect();
    assert_eq!(tags.len(), declared);
}
