//! A group's own table: each row's chance, and what a roll on it says.

use serde::Serialize;

use super::question::{Accepts, Declaration, Route};
use super::roll::describe;
use super::{
    Answer, Ask, AskContext, Block, Headings, Headline, Refusal, Row, Spreadsheet, Text, Value,
};
use crate::notation::random_tables::{RandomTable, RandomTables, TableRow};
use crate::odds::limits::MODIFIER;
use crate::odds::{Chance, Outcome, Remark};

/// A result of no more characters is set large, as a total is.
pub const LONGEST_RESULT: usize = 16;
const FIRST_SCREEN: usize = 12;
/// As many as a message holds. The CSV has them all.
const MOST_SHOWN: usize = 100;

pub fn table_called<'a>(name: &str, tables: &'a RandomTables) -> Result<&'a RandomTable, Refusal> {
    match tables.called(name) {
        Some(table) => Ok(table),
        None => Err(text!("table-unknown", name = Value::clipped(name, 50)).into()),
    }
}

/// `天気表 (2D6+1)`
fn subject(table: &RandomTable, modifier: i32) -> Text {
    let dice = match modifier {
        0 => table.dice.clone(),
        _ => format!("{}{modifier:+}", table.dice),
    };
    text!("table-subject", name = table.shown_name(), dice = dice)
}

question! {
    route = Route::unlisted("rows");
    pub struct TableOdds {
        name: String = Declaration::new(Accepts::Text),
        modifier: i32 = Declaration::new(Accepts::Number(MODIFIER)),
    }
}

#[derive(Serialize)]
struct OddsFigures {
    table: String,
    rows: Vec<RowFigures>,
}

#[derive(Serialize)]
struct RowFigures {
    #[serde(flatten)]
    row: TableRow,
    chance: Chance,
}

impl Ask for TableOdds {
    fn answer(&self, context: &AskContext) -> Result<Answer, Refusal> {
        let reader = context.reader;
        let table = table_called(&self.name, reader.tables)?;
        let odds = table.expr(reader.dialect)?.distribution(context.meter)?;
        let mut rows = Vec::new();
        for (position, row) in table.rows.iter().enumerate() {
            // The rows at the ends take whatever goes past them.
            let low = if position == 0 {
                i32::MIN
            } else {
                row.low - self.modifier
            };
            let is_last = position + 1 == table.rows.len();
            let high = if is_last {
                odds.max().max(low)
            } else {
                row.high - self.modifier
            };
            let (row, chance) = (row.clone(), odds.between(low, high));
            rows.push(RowFigures { row, chance });
        }

        let cells = |RowFigures { row, chance }: &RowFigures| {
            vec![
                row.low.into(),
                row.high.into(),
                (*chance).into(),
                row.text.as_str().into(),
            ]
        };
        let header = [
            text!("column-from"),
            text!("column-to"),
            text!("column-chance"),
            text!("column-result"),
        ];
        let sheet = Spreadsheet::new(header, rows.iter().map(cells));
        let shown = |RowFigures { row, chance }: &RowFigures| {
            Row::new(
                vec![row.label().into(), (*chance).into()],
                Value::clipped(&row.text, 14),
            )
        };
        let mut first: Vec<_> = rows.iter().take(MOST_SHOWN).map(shown).collect();
        let rest = first.split_off(first.len().min(FIRST_SCREEN));
        let left_out = rows.len().saturating_sub(MOST_SHOWN);

        let figures = OddsFigures {
            table: table.name.clone(),
            rows,
        };
        let mut answer = Answer::new(subject(table, self.modifier), figures, sheet);
        let headings = Headings::new([text!("head-thrown"), text!("head-probability")])
            .then(text!("head-result"));
        answer.table(headings.clone(), first);
        if !rest.is_empty() {
            answer.fold();
            answer.table(headings, rest);
        }
        if left_out > 0 {
            answer.say(text!("table-more-rows", count = left_out));
        }
        Ok(answer)
    }

    fn is_sheet(&self) -> bool {
        true
    }
}

#[derive(Clone, Serialize)]
struct Thrown {
    total: i32,
    dice: Vec<Vec<i32>>,
    text: String,
}

#[derive(Serialize)]
struct RollFigures {
    #[serde(flatten)]
    first: Option<Thrown>,
    table: String,
    rolls: Vec<Thrown>,
}

/// Each of a user's lines, as text.
pub fn say_lines(text: &str, answer: &mut Answer) {
    for line in text.lines() {
        answer.say(text!("button-name", name = line));
    }
}

/// Each outcome's total has the modifier in it.
pub fn rolled(table: &RandomTable, modifier: i32, outcomes: &[Outcome]) -> Answer {
    let thrown = |outcome: &Outcome| Thrown {
        total: outcome.total,
        dice: outcome.faces(),
        text: table.rows[table.position_of(outcome.total)].text.clone(),
    };
    let rolls: Vec<_> = outcomes.iter().map(thrown).collect();
    let cells = |roll: &Thrown| vec![roll.total.into(), roll.text.as_str().into()];
    let sheet = Spreadsheet::new(
        [text!("head-thrown"), text!("column-result")],
        rolls.iter().map(cells),
    );
    let figures = RollFigures {
        first: rolls.first().cloned(),
        table: table.name.clone(),
        rolls: rolls.clone(),
    };
    let subject = subject(table, modifier);
    let ([outcome], [roll]) = (outcomes, &rolls[..]) else {
        let title = text!("roll-title-repeats", check = subject, count = rolls.len());
        let mut answer = Answer::new(title, figures, sheet);
        for roll in &rolls {
            answer.say(text!(
                "table-one-of-several",
                total = roll.total,
                text = roll.text.as_str()
            ));
        }
        return answer;
    };
    let is_short = roll.text.chars().count() <= LONGEST_RESULT && !roll.text.contains('\n');
    let mut result = vec![Value::from(roll.total)];
    result.extend(is_short.then(|| roll.text.as_str().into()));
    let title = text!(
        "roll-headline",
        check = subject.clone(),
        result = Value::Spaced(result.clone())
    );
    let mut answer = Answer::new(title, figures, sheet);
    answer.body.push(Block::Headline(Headline::new(
        subject,
        Value::Spaced(result),
    )));
    if !is_short {
        say_lines(&roll.text, &mut answer);
    }
    answer.body.push(Block::Dice(outcome.clone()));
    if modifier != 0 {
        answer.say_aside(describe(&Remark::modifier(modifier)));
    }
    answer
}
