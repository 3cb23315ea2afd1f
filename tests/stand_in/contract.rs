//! Discord's limits, and a phone's. Every reply in every test is held to them.

use super::reply::items;
use super::{Discord, Reply};
use serde_json::{Value as Json, json};
use std::collections::HashSet;
use unicode_width::UnicodeWidthStr;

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
    let data = &reply.data;
    if reply.kind == Reply::CHOICES {
        assert!(items(&data["choices"]).len() <= 25);
        return items(&data["choices"])
            .iter()
            .flat_map(|choice| [&choice["name"], &choice["value"]])
            .for_each(|text| _ = within(text, 100));
    }
    if reply.kind == Reply::DIALOG {
        return [&data["title"], &reply.buttons()[0]["label"]]
            .into_iter()
            .for_each(|text| _ = within(text, 45));
    }
    assert_eq!(
        (&data["allowed_mentions"]["parse"], &data["content"]),
        (&json!([]), &Json::Null)
    );
    let lengths = reply.parts().map(|part| part.chars().count());
    assert!(
        lengths
            .iter()
            .zip([256, 256, 4096, 2048])
            .all(|(length, longest)| *length <= longest),
        "{lengths:?}"
    );
    assert!((1..=6000).contains(&lengths.iter().sum::<usize>()));
    let description = reply.parts()[2];
    assert!(
        lengths[2] < 4096 && description.matches("```").count().is_multiple_of(2),
        "cut short: {description}"
    );
    for line in description
        .split("```")
        .skip(1)
        .step_by(2)
        .flat_map(str::lines)
    {
        assert!(line.width() <= 32, "too wide for a phone: {line}");
    }

    let rows = items(&data["components"]);
    assert!(
        rows.len() <= 2
            && rows
                .iter()
                .all(|row| (1..=5).contains(&items(&row["components"]).len()))
    );
    let mut ids = HashSet::new();
    for button in reply.buttons() {
        within(&button["custom_id"], 100);
        within(&button["label"], 80);
        assert!(ids.insert(&button["custom_id"]), "{button} twice");
    }

    let attachment = &data["attachments"][0];
    assert_eq!(
        attachment["filename"].as_str(),
        reply.file.as_ref().map(|file| file.0.as_str())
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
    /// Also that every description, and every option's name, has its Japanese.
    pub fn check_commands(&self) {
        for command in &self.state().commands {
            assert!(check_node(command) <= 8000);
            assert_eq!(
                (&command["contexts"], &command["integration_types"]),
                (&json!([0, 1, 2]), &json!([0, 1]))
            );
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
