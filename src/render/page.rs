//! A whole answer in words.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::throws::{self, Length};
use super::{Wording, escape, table};
use crate::answer::{Answer, Block, Headline, Table, Value};

/// In Discord, a longer roll is shortened: it would bury the chat, and 4,096 is all an embed holds.
const LONGEST_ROLL: usize = 2000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Page {
    /// Empty for a roll in Markdown, whose result is the first line of its body.
    pub title: String,
    pub body: String,
    /// Never in Markdown.
    pub footnotes: Vec<String>,
}

impl Page {
    /// All of it.
    pub fn new(answer: &Answer, wording: Wording) -> Self {
        Self::of_blocks(answer, &answer.body, wording)
    }

    /// What comes before the fold.
    pub fn first_screen(answer: &Answer, wording: Wording) -> Self {
        Self::of_blocks(answer, answer.first_screen(), wording)
    }

    fn of_blocks(answer: &Answer, blocks: &[Block], wording: Wording) -> Self {
        let plain = wording.without_markdown();
        let mut footnotes: Vec<_> = answer
            .footnotes
            .iter()
            .map(|note| plain.say(note))
            .collect();
        let mut body = String::with_capacity(1024);
        let mut takes_asides = false;
        for block in blocks {
            let text = match block {
                Block::Fold => continue,
                Block::Dice(outcome) if outcome.is_told_by_its_total() => continue,
                Block::Headline(_) if !wording.markdown => continue,
                Block::Headline(headline) => {
                    format!("## {}", with_chance(&headline.result, headline, wording))
                }
                Block::Line(line) | Block::Advice(line) | Block::Aside(line) => wording.say(line),
                Block::Table(table) => tabulated(table, wording),
                Block::Dice(outcome) => fit_dice(wording, &mut footnotes, |length| {
                    throws::single(outcome, length, wording)
                }),
                Block::Repeats(rolls) => fit_dice(wording, &mut footnotes, |length| {
                    throws::repeated(rolls, length, wording)
                }),
            };
            let repeats_blank = body.ends_with('\n') && text.starts_with('\n');
            if takes_asides && matches!(block, Block::Aside(_)) {
                body.push_str(" · ");
            } else if !body.is_empty() && !repeats_blank {
                body.push('\n');
            }
            body.push_str(&text);
            takes_asides = matches!(block, Block::Dice(_) | Block::Aside(_));
        }
        let title = match answer.headline() {
            Some(_) if wording.markdown => String::new(),
            Some(headline) => with_chance(&answer.title.clone().into(), headline, wording),
            None => wording.say(&answer.title),
        };
        Self {
            title,
            body: body.trim_end().to_owned(),
            footnotes,
        }
    }
}

fn with_chance(result: &Value, headline: &Headline, wording: Wording) -> String {
    match headline.chance {
        Some(chance) => wording.say(&text!(
            "roll-with-chance",
            result = result.clone(),
            chance = chance
        )),
        None => wording.value(result),
    }
}

/// The dice at the greatest length that fits, with a footnote if that isn't every face.
fn fit_dice(
    wording: Wording,
    footnotes: &mut Vec<String>,
    dice: impl Fn(Length) -> String,
) -> String {
    let fits = |text: &str| !wording.markdown || text.chars().count() <= LONGEST_ROLL;
    let faces = dice(Length::EveryFace);
    if fits(&faces) {
        return faces;
    }
    footnotes.push(wording.language.plain().say(&text!("roll-shortened")));
    let rounds = dice(Length::EveryRound);
    if fits(&rounds) {
        return rounds;
    }
    dice(Length::TotalsOnly)
}

fn tabulated(table: &Table, wording: Wording) -> String {
    let lines = table::lines(table, wording);
    let caption = match &table.headings.caption {
        Some(caption) => wording.say(caption) + "\n",
        None => String::new(),
    };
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
