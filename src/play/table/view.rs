//! What the table shows, in words and controls that any front end can draw.

use super::press::Press;
use crate::answer::{Text, Tone, clip};
use crate::play::{Reply, ReplyButton};
use crate::render::{Language, Page};
use crate::store::EventId;

/// With its heading and notes, it stays inside what one message holds.
const LONGEST_BODY: usize = 3600;

#[derive(Clone, Debug)]
pub struct Control {
    pub label: String,
    pub press: Press,
    pub advised: bool,
}

impl Control {
    pub fn new(label: &Text, press: Press, language: Language) -> Self {
        Self {
            label: language.plain().say(label),
            press,
            advised: false,
        }
    }

    pub fn advised_if(self, advised: bool) -> Self {
        Self { advised, ..self }
    }
}

pub struct Menu {
    pub placeholder: String,
    pub options: Vec<Control>,
}

#[derive(Default)]
pub struct View {
    /// In Markdown.
    pub page: Page,
    pub tone: Tone,
    pub buttons: Vec<Control>,
    pub menus: Vec<Menu>,
    /// Ordinary questions and actions of the reader's. The actions are done in public.
    pub offers: Vec<ReplyButton>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Public,
    Private,
    /// In place of the message that was pressed.
    Update,
}

/// Boxes to fill in, after which its press comes again with the answers.
pub struct Form {
    pub title: Text,
    pub press: Press,
    pub boxes: Vec<Text>,
}

pub enum Shown {
    View {
        view: View,
        placement: Placement,
        /// What takes it back, for a new message that has cost something and was never shown.
        withdrawal: Option<Press>,
    },
    Form(Form),
    /// An ordinary result, with its event.
    Result(Reply, Option<EventId>),
}

/// One paragraph for each row. If they are too long together, the longest are cut short.
pub fn fitted(rows: &[String]) -> String {
    let length = |most: usize| {
        rows.iter()
            .map(|row| row.chars().count().min(most) + 1)
            .sum::<usize>()
    };
    let most = (2..=LONGEST_BODY)
        .rev()
        .step_by(10)
        .find(|&most| length(most) <= LONGEST_BODY)
        .unwrap_or(2);
    rows.iter()
        .map(|row| clip(row, most))
        .collect::<Vec<_>>()
        .join("\n")
}
