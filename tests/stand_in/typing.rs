//! A typed line, turned into a command's data as Discord's client would.

use super::reply::items;
use serde_json::{Value as Json, json};

const SUBCOMMAND: u8 = 1;
const INTEGER: u8 = 4;
const BOOLEAN: u8 = 5;

struct Given<'a> {
    option: &'a Json,
    text: String,
}

/// With `typing`, the last option is focused, and required ones may be missing.
pub fn command(registered: &[Json], line: &str, typing: bool) -> Json {
    let mut path = Vec::new();
    let mut given: Vec<Given> = Vec::new();
    let mut choices = registered;
    for word in line.trim_start_matches('/').split(' ') {
        if let Some((name, text)) = word.split_once(':')
            && let Some(option) = named(choices, name)
        {
            given.push(Given {
                option,
                text: text.to_owned(),
            });
        } else if let Some(last) = given.last_mut() {
            last.text.push(' ');
            last.text.push_str(word);
        } else {
            let command = named(choices, word)
                .unwrap_or_else(|| panic!("{word} is not registered, in {line}"));
            path.push(word);
            choices = items(&command["options"]);
        }
    }
    if !typing {
        for choice in choices {
            let needed = choice["type"] == SUBCOMMAND || choice["required"] == true;
            let present = given.iter().any(|given| given.option == choice);
            assert!(present || !needed, "{line} is incomplete");
        }
    }

    let mut options: Vec<_> = given.iter().map(as_sent).collect();
    if typing && let Some(last) = options.last_mut() {
        last["focused"] = true.into();
    }
    for name in &path[1..] {
        options = vec![json!({ "name": name, "type": SUBCOMMAND, "options": options })];
    }
    json!({ "id": "7", "name": path[0], "type": 1, "options": options })
}

fn named<'a>(nodes: &'a [Json], name: &str) -> Option<&'a Json> {
    nodes
        .iter()
        .find(|node| node["name"] == name || node["name_localizations"]["ja"] == name)
}

fn as_sent(given: &Given) -> Json {
    let kind = &given.option["type"];
    let value = if *kind == INTEGER || *kind == BOOLEAN {
        given.text.parse().unwrap()
    } else {
        json!(given.text)
    };
    json!({ "name": given.option["name"], "type": kind, "value": value })
}
