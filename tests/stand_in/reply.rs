//! What the bot sent back.

use serde_json::Value as Json;

#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub kind: u64,
    pub data: Json,
    /// Its name and its bytes.
    pub file: Option<(String, Vec<u8>)>,
    /// Beside a chart.
    pub second_file: Option<Vec<u8>>,
    /// The id of the message that it made or edited.
    pub message: u64,
    /// For a dialog: the message whose button opened it.
    pub opened_from: Option<Json>,
}

pub(super) fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}

impl Reply {
    pub const MESSAGE: u64 = 4;
    pub const DEFERRED: u64 = 5;
    pub const ACKNOWLEDGED: u64 = 6;
    pub const UPDATE: u64 = 7;
    pub const CHOICES: u64 = 8;
    pub const DIALOG: u64 = 9;

    pub fn is_private(&self) -> bool {
        self.data["flags"] == 64
    }

    /// The embed's author, title, description and footer.
    pub fn parts(&self) -> [&str; 4] {
        let embed = &self.data["embeds"][0];
        [
            &embed["author"]["name"],
            &embed["title"],
            &embed["description"],
            &embed["footer"]["text"],
        ]
        .map(|part| part.as_str().unwrap_or_default())
    }

    pub fn title(&self) -> &str {
        self.parts()[1]
    }

    pub fn text(&self) -> String {
        self.parts()
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn buttons(&self) -> Vec<&Json> {
        items(&self.data["components"])
            .iter()
            .flat_map(|row| items(&row["components"]))
            .collect()
    }

    #[track_caller]
    pub fn button(&self, label: &str) -> &Json {
        self.buttons()
            .into_iter()
            .find(|button| button["label"] == label)
            .unwrap_or_else(|| panic!("no {label} in {}", self.data))
    }

    /// Each autocomplete choice's name and value.
    pub fn choices(&self) -> Vec<(&str, &str)> {
        items(&self.data["choices"])
            .iter()
            .map(|choice| {
                (
                    choice["name"].as_str().unwrap(),
                    choice["value"].as_str().unwrap(),
                )
            })
            .collect()
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(
            self.text().contains(words),
            "no {words:?} in:\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn lacks(&self, words: &str) -> &Self {
        assert!(
            !self.text().contains(words),
            "{words:?} in:\n{}",
            self.text()
        );
        self
    }

    /// The first button's label that holds these words.
    #[track_caller]
    pub fn label_with(&self, words: &str) -> &str {
        let mut labels = self
            .buttons()
            .into_iter()
            .filter_map(|button| button["label"].as_str());
        labels
            .find(|label| label.contains(words))
            .unwrap_or_else(|| panic!("no {words} in {}", self.data))
    }

    pub fn has_button(&self, label: &str) -> bool {
        self.buttons().iter().any(|button| button["label"] == label)
    }

    #[track_caller]
    pub fn privately(&self, words: &str) -> &Self {
        assert!(self.is_private(), "everyone sees:\n{}", self.text());
        self.says(words)
    }
}
