//! A whole answer in words.

use super::throws::{self, Length};
use super::{Wording, escape, table};
use crate::answer::{Answer, Block, Table};
use std::fmt;

/// In Discord, a longer roll is shortened: it would bury the chat, and 4,096 is all an embed holds.
const LONGEST_ROLL: usize = 2000;

pub struct Page {
    pub title: String,
    pub body: String,
    /// Never in Markdown.
    pub footnotes: Vec<String>,
}

impl Page {
    pub fn new(answer: &Answer, wording: Wording) -> Self {
        let plain = wording.language.plain();
        let mut footnotes: Vec<_> = answer
            .footnotes
            .iter()
            .map(|note| plain.say(note))
            .collect();
        let mut fitted = |dice: &dyn Fn(Length) -> String| {
            let fits = |text: &String| !wording.markdown || text.chars().count() <= LONGEST_ROLL;
            let found = Length::LONGEST_FIRST
                .into_iter()
                .find_map(|length| Some((length, Some(dice(length)).filter(fits)?)));
            let (length, text) =
                found.unwrap_or_else(|| (Length::TotalsOnly, dice(Length::TotalsOnly)));
            footnotes
                .extend((length != Length::EveryFace).then(|| plain.say(&text!("roll-shortened"))));
            text
        };
        let mut body = String::with_capacity(1024);
        for block in &answer.body {
            let text = match block {
                Block::Line(line) => wording.say(line),
                Block::Table(table) => tabulated(table, wording),
                Block::Dice(outcome) => fitted(&|length| throws::single(outcome, length, wording)),
                Block::Repeats(rolls) => fitted(&|length| throws::repeated(rolls, length, wording)),
            };
            let repeats_blank = body.ends_with('\n') && text.starts_with('\n');
            body.extend((!body.is_empty() && !repeats_blank).then_some('\n'));
            body.push_str(&text);
        }
        Self {
            title: wording.say(&answer.title),
            body: body.trim_end().to_owned(),
            footnotes,
        }
    }
}

fn tabulated(table: &Table, wording: Wording) -> String {
    let lines = table::lines(&table.rows, wording.language);
    let caption = table
        .caption
        .as_ref()
        .map(|caption| wording.say(caption) + "\n")
        .unwrap_or_default();
    if wording.markdown {
        format!("{caption}```\n{}\n```", escape::code(&lines.join("\n")))
    } else {
        format!("\n{caption}  {}\n", lines.join("\n  "))
    }
}

impl fmt::Display for Page {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.title)?;
        if !self.body.is_empty() {
            writeln!(out, "{}", self.body)?;
        }
        if !self.footnotes.is_empty() {
            writeln!(out, "\n{}", self.footnotes.join("\n"))?;
        }
        Ok(())
    }
}
