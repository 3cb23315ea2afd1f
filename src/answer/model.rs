//! The shape of every answer.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{Detail, Headings, Offer, Offered, Row, Spreadsheet, Table, Text, Value};
use crate::notation::Check;
use crate::odds::{Chance, Outcome};

pub struct Answer {
    /// The verdict.
    pub title: Text,
    pub body: Vec<Block>,
    pub footnotes: Vec<Text>,
    pub tone: Tone,
    figures: Box<dyn FnOnce() -> serde_json::Result<Json> + Send>,
    pub detail: Detail,
    /// What the player is likely to ask or to roll next.
    pub offers: Vec<Offer>,

    /// The first change is the verdict, once it has been made.
    pub is_about_changes: bool,
    /// It tells of the GM's enemies, or BCDice says that it is secret, and so it isn't shown to the channel.
    pub is_secret: bool,
    /// The question's options that had no bearing on it. The reply names those that were given.
    pub unused_options: Vec<&'static str>,
    /// False where the advice is to do something else first, so that the question's own rolls get no colour.
    pub advises_rolling: bool,
    /// False for a failure, and for a roll that the rules don't let a player simply make again.
    pub may_roll_again: bool,
    /// The checks that were rolled for it, as they now stand.
    pub rolled: Vec<(Check, Outcome)>,
    /// For each of those. Empty where it only changed an earlier roll.
    pub judged: Vec<Judged>,
}

/// What was said of a new roll.
pub struct Judged {
    pub chance: Option<Chance>,
    pub verdict: Value,
    /// For a roll without a target, in which higher is luckier.
    pub even_odds: Option<EvenOdds>,
    /// Whether a high total is something to talk about, as a d100's isn't.
    pub is_a_score: bool,
}

/// A roll against the highest total that it reaches at least half of the time.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct EvenOdds {
    pub chance: f64,
    pub is_reached: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    #[default]
    Neutral,
    Good,
    Bad,
}

pub enum Block {
    /// What follows is behind the More button. The terminal prints it all.
    Fold,
    Headline(Headline),
    Line(Text),
    /// A line about what may be done next. A row of a shared message keeps it only while that can be done.
    Advice(Text),
    /// A few words that a row of a shared message goes without, such as a modifier. After dice or another
    /// aside, they share its line.
    Aside(Text),
    Table(Table),
    Dice(Outcome),
    /// Several rolls, each with its verdict.
    Repeats(Vec<(Outcome, Value)>),
}

/// A roll's title in its parts. In Discord they take its place, so that the result can be set large.
#[derive(Clone)]
pub struct Headline {
    /// What was rolled.
    pub subject: Value,
    /// The number that is called out at the table, with its verdict.
    pub result: Value,
    /// That it had of passing.
    pub chance: Option<Chance>,
}

impl Headline {
    pub fn new(subject: impl Into<Value>, result: impl Into<Value>) -> Self {
        Self {
            subject: subject.into(),
            result: result.into(),
            chance: None,
        }
    }
}

impl Answer {
    /// `figures` is the struct that `--json` prints.
    pub fn new(
        title: Text,
        figures: impl Serialize + Send + 'static,
        detail: impl Into<Detail>,
    ) -> Self {
        Self {
            title,
            body: Vec::with_capacity(8),
            footnotes: Vec::new(),
            tone: Tone::Neutral,
            figures: Box::new(|| serde_json::to_value(figures)),
            detail: detail.into(),
            offers: Vec::new(),

            is_about_changes: false,
            is_secret: false,
            unused_options: Vec::new(),
            advises_rolling: true,
            may_roll_again: true,
            rolled: Vec::new(),
            judged: Vec::new(),
        }
    }

    /// One with no figures of its own.
    pub fn about_changes() -> Self {
        let sheet = Spreadsheet::new([text!("column-name")], Vec::new());
        Self {
            is_about_changes: true,
            ..Self::new(text!("nothing-changed"), serde_json::Map::new(), sheet)
        }
    }

    /// One whose changes are told under this title, and not in its place.
    pub fn about_changes_under(title: Text) -> Self {
        Self {
            title,
            is_about_changes: false,
            ..Self::about_changes()
        }
    }

    pub fn into_json(self) -> serde_json::Result<Json> {
        (self.figures)()
    }

    /// Ends what must fit a phone's screen.
    pub fn fold(&mut self) {
        self.body.push(Block::Fold);
    }

    /// The blocks that come before the fold.
    pub fn first_screen(&self) -> &[Block] {
        let fold = self
            .body
            .iter()
            .position(|block| matches!(block, Block::Fold));
        &self.body[..fold.unwrap_or(self.body.len())]
    }

    pub fn is_folded(&self) -> bool {
        self.first_screen().len() < self.body.len()
    }

    pub fn say(&mut self, line: Text) {
        self.body.push(Block::Line(line));
    }

    pub fn headline(&self) -> Option<&Headline> {
        self.body.iter().find_map(|block| match block {
            Block::Headline(headline) => Some(headline),
            _ => None,
        })
    }

    /// Takes back a line that another is about to say better.
    pub fn unsay(&mut self, line: &Text) {
        self.body
            .retain(|block| !matches!(block, Block::Line(said) if said == line));
    }

    pub fn advise(&mut self, line: Text) {
        self.body.push(Block::Advice(line));
    }

    pub fn say_aside(&mut self, line: Text) {
        self.body.push(Block::Aside(line));
    }

    /// An aside about a roll's own dice, whatever has been said since.
    pub fn say_beside_dice(&mut self, line: Text) {
        let is_of_roll = |block: &&Block| {
            matches!(
                block,
                Block::Headline(_) | Block::Dice(_) | Block::Repeats(_) | Block::Aside(_)
            )
        };
        let after = self.body.iter().take_while(is_of_roll).count();
        self.body.insert(after, Block::Aside(line));
    }

    pub fn offer_again(&mut self, roll: impl Into<Offered>) {
        if self.may_roll_again {
            self.offers
                .push(Offer::new(text!("button-roll-again"), roll));
        }
    }

    pub fn table(&mut self, headings: Headings, rows: impl IntoIterator<Item = Row>) {
        self.body.push(Block::Table(Table {
            headings,
            rows: rows.into_iter().collect(),
        }));
    }
}
