//! What a user entered in a dialog.

use std::collections::HashMap;

use serde_json::Value as Json;

use super::reduce::items;

const ACTION_ROW: u64 = 1;
const TEXT_INPUT: u64 = 4;
const LABEL: u64 = 18;
const FILE_UPLOAD: u64 = 19;

pub struct Submission {
    /// The dialog's.
    pub custom_id: String,
    pub uploads: Vec<Upload>,
    /// By the custom id of each text box.
    texts: HashMap<String, String>,
}

pub struct Upload {
    pub url: String,
    /// In bytes.
    pub size: usize,
}

impl Submission {
    /// Empty for a box that was left empty.
    pub fn text(&self, custom_id: &str) -> &str {
        self.texts.get(custom_id).map_or("", String::as_str)
    }

    /// Of the boxes whose ids are 0, 1, 2 and so on.
    pub fn numbered_texts(&self) -> Vec<String> {
        (0..self.texts.len())
            .map(|position| self.text(&position.to_string()).to_owned())
            .collect()
    }

    pub(super) fn read(data: &Json) -> Self {
        let mut submission = Self {
            custom_id: string(&data["custom_id"]),
            uploads: Vec::new(),
            texts: HashMap::new(),
        };
        for component in items(&data["components"]) {
            submission.add(component, &data["resolved"]["attachments"]);
        }
        submission
    }

    fn add(&mut self, component: &Json, attachments: &Json) {
        match component["type"].as_u64() {
            Some(ACTION_ROW) => {
                for inner in items(&component["components"]) {
                    self.add(inner, attachments);
                }
            }
            Some(LABEL) => self.add(&component["component"], attachments),
            Some(TEXT_INPUT) => {
                self.texts
                    .insert(string(&component["custom_id"]), string(&component["value"]));
            }
            Some(FILE_UPLOAD) => {
                for id in items(&component["values"]) {
                    let attachment = &attachments[string(id)];
                    self.uploads.push(Upload {
                        url: string(&attachment["url"]),
                        size: attachment["size"].as_u64().unwrap_or(0) as usize,
                    });
                }
            }
            _ => {}
        }
    }
}

fn string(value: &Json) -> String {
    value.as_str().unwrap_or_default().to_owned()
}
