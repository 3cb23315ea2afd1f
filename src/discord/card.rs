//! A message: one embed, its buttons, and at most one file.

use crate::answer::clip;
use serde_json::{Value as Json, json};
use serenity::all::{
    CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed,
    CreateEmbedAuthor, CreateEmbedFooter,
};

// Discord's limits, in characters.
const HEADING: usize = 256;
const BODY: usize = 4096;
const FOOTER: usize = 2048;
const ALT_TEXT: usize = 1024;

const CHART_FILE: &str = "chart.png";

pub struct Chart {
    pub image: Vec<u8>,
    pub caption: String,
    pub alt_text: String,
}

/// All of a user's words go in the embed, where nothing pings.
#[derive(Default)]
pub struct Card {
    pub author: String,
    pub title: String,
    pub body: String,
    pub footnotes: Vec<String>,
    pub colour: Option<u32>,
    pub chart: Option<Chart>,
    /// A name and its contents, on a card without a chart.
    pub file: Option<(&'static str, Vec<u8>)>,
    pub rows: Vec<Vec<CreateButton>>,
}

impl Card {
    /// The message flag for what only the asker sees.
    pub const PRIVATE: u64 = 64;

    pub fn notice(body: String) -> Self {
        Self {
            body,
            ..Self::default()
        }
    }

    /// Always lists its attachments, so that an update replaces the chart before it.
    pub fn message(&self) -> (Json, Option<CreateAttachment>) {
        let footer = self
            .chart
            .iter()
            .map(|chart| &chart.caption)
            .chain(&self.footnotes)
            .cloned()
            .collect::<Vec<_>>()
            .join("\n");
        let mut embed = CreateEmbed::new();
        type Setter = fn(CreateEmbed, String) -> CreateEmbed;
        let parts: [(&str, usize, Setter); 4] = [
            (&self.author, HEADING, |embed, name| {
                embed.author(CreateEmbedAuthor::new(name))
            }),
            (&self.title, HEADING, CreateEmbed::title),
            (&self.body, BODY, CreateEmbed::description),
            (&footer, FOOTER, |embed, text| {
                embed.footer(CreateEmbedFooter::new(text))
            }),
        ];
        for (text, longest, set) in parts.into_iter().filter(|part| !part.0.is_empty()) {
            embed = set(embed, clip(text, longest));
        }
        embed = self.colour.into_iter().fold(embed, CreateEmbed::colour);
        let mut file = self
            .file
            .clone()
            .map(|(name, contents)| CreateAttachment::bytes(contents, name));
        if let Some(chart) = &self.chart {
            embed = embed.attachment(CHART_FILE);
            file = Some(
                CreateAttachment::bytes(chart.image.clone(), CHART_FILE)
                    .description(clip(&chart.alt_text, ALT_TEXT)),
            );
        }
        let rows: Vec<_> = self
            .rows
            .iter()
            .filter(|row| !row.is_empty())
            .cloned()
            .map(CreateActionRow::Buttons)
            .collect();
        let attachments = file.as_slice();
        (
            json!({ "embeds": [embed], "components": rows, "attachments": attachments, "allowed_mentions": CreateAllowedMentions::new() }),
            file,
        )
    }
}
