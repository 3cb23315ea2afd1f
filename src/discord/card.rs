//! A message: one embed, its buttons, a chart and a file.

use serde_json::{Value as Json, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateEmbedAuthor, CreateEmbedFooter, CreateSelectMenu,
};

use super::button::Packed;
use crate::answer::Language;
use crate::answer::{Answer, Text, Tone, clip};
use crate::render::{Page, chart};
use crate::request::Id;

// Discord's limits, in characters.
const HEADING: usize = 256;
const BODY: usize = 4096;
const FOOTER: usize = 2048;
const WHOLE_EMBED: usize = 6000;
const MOST_ROWS: usize = 5;
const ALT_TEXT: usize = 1024;

const BUTTONS_IN_A_ROW: usize = 5;
const CHART_FILE: &str = "chart.png";

pub fn button(label: &Text, id: String, language: Language) -> CreateButton {
    CreateButton::new(id)
        .label(language.plain().say(label))
        .style(ButtonStyle::Secondary)
}

#[derive(Clone)]
pub struct File {
    pub name: &'static str,
    pub contents: Vec<u8>,
}

#[derive(Clone)]
pub struct ChartImage {
    pub image: Vec<u8>,
    pub caption: String,
    pub alt_text: String,
}

impl ChartImage {
    /// `None` for an answer without a chart, and for one that can't be drawn.
    pub fn of(answer: &Answer, language: Language) -> Option<Self> {
        let plotted = answer.detail.chart()?;
        let image = chart::draw(&plotted.picture)
            .inspect_err(|error| tracing::error!("a chart was not drawn: {error}"))
            .ok()?;
        let wording = language.plain();
        let caption = wording.say(&plotted.caption);
        Some(Self {
            image,
            alt_text: format!("{}\n{caption}", wording.say(&answer.title)),
            caption,
        })
    }
}

/// All of a user's words go in the embed, where nothing pings.
#[derive(Clone, Default)]
pub struct Card {
    pub author: String,
    pub title: String,
    pub body: String,
    pub footnotes: Vec<String>,
    pub colour: Option<u32>,
    pub chart: Option<ChartImage>,

    pub file: Option<File>,
    /// Above the buttons.
    pub menu: Option<CreateSelectMenu>,
    /// Below them.
    pub menus: Vec<CreateSelectMenu>,
    /// One that is too long for Discord runs on into another.
    pub rows: Vec<Vec<CreateButton>>,
    /// What their ids rely on.
    pub packed: Packed,
    /// One of them copies it to the channel, so nothing else that is private may be added to it.
    pub may_be_revealed: bool,
    /// It counts as not shown if Discord makes it private.
    pub must_be_seen: bool,
    /// The id of the panel that it draws, so that its message can be found again.
    pub panel: Option<Id>,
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

    pub fn of_page(
        Page {
            title,
            body,
            footnotes,
        }: Page,
        tone: Tone,
    ) -> Self {
        let colour = match tone {
            Tone::Neutral => 0x56B4E9,
            Tone::Good => 0x009E73,
            Tone::Bad => 0xD55E00,
        };
        Self {
            title,
            body,
            footnotes,
            colour: Some(colour),
            ..Self::default()
        }
    }

    fn footer(&self) -> String {
        let mut lines = self.footnotes.clone();
        if let Some(chart) = &self.chart {
            lines.insert(0, chart.caption.clone());
        }
        lines.extend(self.packed.footer().cloned());
        lines.join("\n")
    }

    fn embed(&self) -> CreateEmbed {
        let mut embed = CreateEmbed::new();
        if !self.author.is_empty() {
            embed = embed.author(CreateEmbedAuthor::new(clip(&self.author, HEADING)));
        }
        if !self.title.is_empty() {
            embed = embed.title(clip(&self.title, HEADING));
        }
        let footer = clip(&self.footer(), FOOTER);
        if !self.body.is_empty() {
            let room = WHOLE_EMBED - 2 * HEADING - footer.chars().count();
            embed = embed.description(clip(&self.body, BODY.min(room)));
        }
        if !footer.is_empty() {
            embed = embed.footer(CreateEmbedFooter::new(footer));
        }
        if let Some(colour) = self.colour {
            embed = embed.colour(colour);
        }
        if self.chart.is_some() {
            embed = embed.attachment(CHART_FILE);
        }
        embed
    }

    fn attachments(&self) -> Vec<CreateAttachment> {
        let mut files = Vec::new();
        if let Some(chart) = &self.chart {
            files.push(
                CreateAttachment::bytes(chart.image.clone(), CHART_FILE)
                    .description(clip(&chart.alt_text, ALT_TEXT)),
            );
        }
        if let Some(file) = &self.file {
            files.push(CreateAttachment::bytes(file.contents.clone(), file.name));
        }
        files
    }

    /// Always lists its attachments, so that an update replaces the chart before it.
    pub fn message(&self) -> (Json, Vec<CreateAttachment>) {
        let mut rows = Vec::new();
        if let Some(menu) = &self.menu {
            rows.push(CreateActionRow::SelectMenu(menu.clone()));
        }
        for row in &self.rows {
            for buttons in row.chunks(BUTTONS_IN_A_ROW) {
                rows.push(CreateActionRow::Buttons(buttons.to_vec()));
            }
        }
        rows.extend(self.menus.iter().cloned().map(CreateActionRow::SelectMenu));
        rows.truncate(MOST_ROWS);
        let files = self.attachments();
        let listed = |(id, file): (usize, &CreateAttachment)| json!({ "id": id, "filename": file.filename, "description": file.description });
        let message = json!({
            "embeds": [self.embed()],
            "components": rows,
            "attachments": files.iter().enumerate().map(listed).collect::<Vec<_>>(),
            "allowed_mentions": CreateAllowedMentions::new(),
        });
        (message, files)
    }
}
