//! Discord's limits, and a phone's. Every reply in every test is held to them.

use super::reply::items;
use super::{Discord, Reply};
use serde_json::{Value as Json, json};
use std::collections::HashSet;
use unicode_width::UnicodeWidthStr;

const SELECT_MENU: u8 = 3;
pub const LABEL: u8 = 18;
pub const FILE_UPLOAD: u8 = 19;

#[track_caller]
fn within(text: &Json, longest: usize) -> usize {
    let length = text.as_str().unwrap_or_default().chars().count();
    assert!(
        (1..=longest).contains(&length),
        "{text} is not 1 to {longest} characters"
    );
    length
}

pub fn check_reply(reply: &Reply) {
    match reply.kind {
        Reply::CHOICES => check_choices(items(&reply.data["choices"])),
        Reply::DIALOG => check_dialog(&reply.data),
        _ => {
            check_words(reply);
            check_components(items(&reply.data["components"]));
            check_attachment(reply);
        }
    }
}

fn check_choices(choices: &[Json]) {
    assert!(choices.len() <= 25);
    for choice in choices {
        within(&choice["name"], 100);
        within(&choice["value"], 100);
    }
}

fn check_dialog(dialog: &Json) {
    within(&dialog["title"], 45);
    within(&dialog["custom_id"], 100);
    let labels = items(&dialog["components"]);
    assert!((1..=5).contains(&labels.len()));
    for label in labels {
        assert_eq!(label["type"], LABEL);
        within(&label["label"], 45);
        let input = &label["component"];
        within(&input["custom_id"], 100);
        for (field, longest) in [("placeholder", 100), ("value", 4000)] {
            if input[field].is_string() {
                within(&input[field], longest);
            }
        }
    }
}

fn check_words(reply: &Reply) {
    assert_eq!(reply.data["allowed_mentions"]["parse"], json!([]));
    assert_eq!(reply.data["content"], Json::Null);
    let lengths = reply.parts().map(|part| part.chars().count());
    for (length, longest) in lengths.into_iter().zip([256, 256, 4096, 2048]) {
        assert!(length <= longest, "{lengths:?}");
    }
    assert!((1..=6000).contains(&lengths.iter().sum::<usize>()));
    let description = reply.parts()[2];
    assert!(
        lengths[2] < 4096 && description.matches("```").count().is_multiple_of(2),
        "cut short: {description}"
    );
    let code_blocks = description.split("```").skip(1).step_by(2);
    for line in code_blocks.flat_map(str::lines) {
        // Discord draws a wide character at five thirds of a cell.
        let count = line.chars().count();
        let thirds = 3 * count + 2 * line.width().saturating_sub(count);
        assert!(thirds <= 3 * 32, "too wide for a phone: {line}");
    }
}

fn check_components(rows: &[Json]) {
    assert!(rows.len() <= 5);
    let mut ids = HashSet::new();
    for row in rows {
        let components = items(&row["components"]);
        assert!((1..=5).contains(&components.len()));
        for component in components {
            within(&component["custom_id"], 100);
            assert!(ids.insert(&component["custom_id"]), "{component} twice");
            if component["type"] == SELECT_MENU {
                assert_eq!(components.len(), 1, "a menu has a row to itself");
                if component["placeholder"].is_string() {
                    within(&component["placeholder"], 150);
                }
                check_menu(items(&component["options"]));
            } else {
                within(&component["label"], 80);
            }
        }
    }
}

fn check_menu(options: &[Json]) {
    assert!((1..=25).contains(&options.len()));
    let mut values = HashSet::new();
    for option in options {
        within(&option["label"], 100);
        within(&option["value"], 100);
        assert!(values.insert(&option["value"]), "{option} twice");
    }
    let chosen = options.iter().filter(|option| option["default"] == true);
    assert!(chosen.count() <= 1);
}

fn check_attachment(reply: &Reply) {
    let data = &reply.data;
    let attachment = &data["attachments"][0];
    assert_eq!(
        attachment["filename"].as_str(),
        reply.file.as_ref().map(|(name, _)| name.as_str())
    );
    if let Some(url) = data["embeds"][0]["image"]["url"].as_str() {
        let (name, image) = reply.file.as_ref().unwrap();
        assert!(
            url == format!("attachment://{name}")
                && image.starts_with(b"\x89PNG")
                && image.len() < 60_000
        );
        within(&attachment["description"], 1024);
    }
}

impl Discord {
    /// The registered command or option at this path.
    pub fn registered(&self, path: &[&str]) -> Json {
        let mut node = json!({ "options": self.state().commands });
        for name in path {
            node = items(&node["options"])
                .iter()
                .find(|option| option["name"] == *name)
                .unwrap()
                .clone();
        }
        node
    }

    /// Also that every description, and every option's name, has its Japanese.
    pub fn check_commands(&self) {
        for command in &self.state().commands {
            assert!(check_node(command) <= 8000);
            assert_eq!(command["contexts"], json!([0, 1, 2]));
            assert_eq!(command["integration_types"], json!([0, 1]));
        }
    }
}

fn check_node(node: &Json) -> usize {
    let is_option = node["type"].as_u64() > Some(2);
    let japanese = if is_option {
        &node["name_localizations"]["ja"]
    } else {
        &node["name"]
    };
    let mut size =
        within(&node["description"], 100) + within(&node["description_localizations"]["ja"], 100);
    for name in [&node["name"], japanese] {
        size += within(name, 32);
        assert!(
            name.as_str()
                .unwrap()
                .chars()
                .all(|c| (c.is_alphanumeric() && !c.is_uppercase()) || "-_".contains(c)),
            "{name}"
        );
    }
    assert_eq!(
        node["type"] == 4,
        node["min_value"].is_i64() && node["max_value"].is_i64(),
        "{node}"
    );
    for choice in items(&node["choices"]) {
        size += within(&choice["name"], 100)
            + within(&choice["name_localizations"]["ja"], 100)
            + within(&choice["value"], 100);
    }
    let options = items(&node["options"]);
    let names: HashSet<_> = options
        .iter()
        .map(|option| {
            option["name_localizations"]["ja"]
                .as_str()
                .or(option["name"].as_str())
        })
        .collect();
    assert!(
        options.len() <= 25
            && names.len() == options.len()
            && options.is_sorted_by_key(|option| option["required"] != true)
    );
    size + options.iter().map(check_node).sum::<usize>()
}
