//! The messages in `locales/`, against each other and against the code.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;

use super::layout::sources;
use crate::answer::question::Accepts;
use crate::games::CATALOG;
use crate::render::SOURCES;

/// Calls whose first argument names a message, and that message's family.
const CALLS: [(&str, &str); 8] = [
    ("text!(", ""),
    ("Limit::new(", "limit-"),
    ("Cause::Named(", "mistake-"),
    ("Remark::new(", "remark-"),
    ("Remark::restating(", "remark-"),
    ("Remark::warning(", "remark-"),
    ("Step::new(", "step-"),
    ("Step::custom(", "step-"),
];

/// Messages that are looked up by a name which the code doesn't spell out beside a call.
const LOOKED_UP: [&str; 7] = [
    "timing-",
    "command-",
    "option-",
    "pick-",
    "gm-note-",
    "help-start-",
    "help-gm-",
];

/// Each message's key, with the arguments it uses.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut key = "";
    for line in source.lines() {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            key = line.split(' ').next().unwrap();
            assert!(
                messages.insert(key, BTreeSet::new()).is_none(),
                "{key} is defined twice"
            );
        }
        for argument in line.split("{ $").skip(1) {
            messages
                .get_mut(key)
                .unwrap()
                .insert(argument.split(' ').next().unwrap());
        }
    }
    messages
}

fn keys_in_use() -> BTreeSet<String> {
    let mut keys = BTreeSet::from(["list-separator".to_owned()]);
    for source in sources() {
        for (call, family) in CALLS {
            for after in source.code.split(call).skip(1) {
                if let Some(literal) = after.trim_start().strip_prefix('"') {
                    keys.insert(format!(
                        "{family}{}",
                        literal.split('"').next().unwrap().replace('_', "-")
                    ));
                }
            }
        }
    }
    keys.extend(["rules-declared", "form-declared"].map(String::from));
    for game in super::written_games() {
        keys.extend(
            ["game", "example", "help", "rules", "form"]
                .map(|family| format!("{family}-{}", game.name())),
        );
    }
    let typed = CATALOG
        .questions()
        .filter(|kind| kind.signature.route.path.is_some());
    for option in typed.flat_map(|kind| kind.signature.options) {
        if let Accepts::OneOf(names) = option.accepts {
            keys.extend(names().iter().map(|name| format!("pick-{name}")));
        }
    }
    keys
}

#[test]
fn both_languages_have_every_message_with_the_same_arguments() {
    for source in SOURCES {
        assert_eq!(
            FluentResource::try_new(source.to_owned())
                .err()
                .map(|(_, errors)| errors),
            None
        );
    }
    let [english, japanese] = SOURCES.map(messages);
    for key in english.keys().chain(japanese.keys()) {
        assert_eq!(english.get(key), japanese.get(key), "{key}");
    }
}

/// A use that the search misses shows up as an unused message.
#[test]
fn the_code_uses_every_message_and_no_other() {
    let written = messages(SOURCES[0]);
    let used = keys_in_use();
    let missing: Vec<_> = used
        .iter()
        .filter(|key| !written.contains_key(key.as_str()))
        .collect();
    assert!(missing.is_empty(), "no message for {missing:?}");
    let is_used =
        |key: &str| used.contains(key) || LOOKED_UP.iter().any(|family| key.starts_with(family));
    let unused: Vec<_> = written.keys().filter(|key| !is_used(key)).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

#[test]
fn no_message_says_a_line_twice() {
    for source in SOURCES {
        let mut lines = BTreeSet::new();
        for line in source.lines() {
            if line.starts_with(char::is_alphabetic) {
                lines.clear();
            }
            let is_prose = line.contains(['.', '。']) && !line.contains('{');
            assert!(!is_prose || lines.insert(line), "{line}");
        }
    }
}

/// A form or a button that few tests open is held to Discord's limits all the same.
#[test]
fn labels_are_as_short_as_discord_needs_them() {
    let is_template = |key: &str| {
        CATALOG
            .games()
            .iter()
            .any(|game| key == format!("form-{}", game.name()))
    };
    let mut checked = 0;
    for line in SOURCES.iter().flat_map(|source| source.lines()) {
        let Some((key, text)) = line.split_once(" = ") else {
            continue;
        };
        let longest = if key.ends_with("-label") && key.starts_with("import")
            || key.starts_with("form-") && !is_template(key)
        {
            45
        } else if key.contains("button-") {
            80
        } else {
            continue;
        };
        assert!(text.chars().count() <= longest, "{line}");
        checked += 1;
    }
    assert!(checked > 100);
}
