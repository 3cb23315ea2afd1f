//! Why a question gets no answer.

use super::text::clip;
use super::{Text, Value};
use crate::notation::palette::PaletteError;
use crate::notation::random_tables::{TableError, TableFault};
use crate::notation::{Cause, GameLabel, MissingRows, Mistake, RowFault, RowsError};
use crate::odds::limits::OutOfRange;
use crate::odds::{Exhausted, ScriptError};

/// The cause, then any lines that help to mend it.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal(pub Vec<Text>);

impl Refusal {
    pub fn with(mut self, line: Text) -> Self {
        self.0.push(line);
        self
    }

    /// The rows that it asks the group for, if that is what it is.
    pub fn missing_rows(&self) -> Option<MissingRows> {
        let asked = Self::from(MissingRows(Vec::new()));
        let cause = self.0.first().filter(|cause| cause.key == asked.0[0].key)?;
        let [(_, Value::List(numbers))] = &cause.args[..] else {
            return None;
        };
        let number = |value: &Value| match value {
            Value::Int(number) => i32::try_from(*number).ok(),
            _ => None,
        };
        numbers
            .iter()
            .map(number)
            .collect::<Option<_>>()
            .map(MissingRows)
    }
}

impl From<MissingRows> for Refusal {
    fn from(MissingRows(numbers): MissingRows) -> Self {
        text!("rows-missing", numbers = Value::list(numbers)).into()
    }
}

impl From<RowsError> for Refusal {
    fn from(RowsError { line, fault }: RowsError) -> Self {
        let cause = match fault {
            RowFault::OutOfRange(error) => Text::from(&Cause::from(error)),
            RowFault::NotANumber(word) => text!("not-a-number", text = Value::clipped(&word, 40)),
            RowFault::Count(count) => text!("rows-count", count = count),
            RowFault::Falls => text!("rows-falling"),
            RowFault::Twice => text!("rows-twice"),
        };
        text!("rows-refused", line = line, cause = cause).into()
    }
}

impl From<TableError> for Refusal {
    fn from(TableError { line, fault }: TableError) -> Self {
        let cause = match fault {
            TableFault::OutOfRange(error) => Text::from(&Cause::from(error)),
            TableFault::NotText => text!("table-not-text"),
            TableFault::NameMissing => text!("table-name-missing"),
            TableFault::NameUnclear => text!("table-name-unclear"),
            TableFault::NameForSeveral => text!("table-name-for-several"),
            TableFault::NameTwice => text!("table-name-twice"),
            TableFault::DiceMissing => text!("table-dice-missing"),
            TableFault::DiceUnfit => text!("table-dice-unfit"),
            TableFault::NotARow => text!("table-not-a-row"),
            TableFault::Backwards => text!("table-backwards"),
            TableFault::Gap(number) => text!("table-gap", number = number),
            TableFault::GapOfSortedD66(number) => text!("table-gap-sorted", number = number),
            TableFault::Overlap(number) => text!("table-overlap", number = number),
            TableFault::NeverThrown(number) => text!("table-never-thrown", number = number),
        };
        match line {
            Some(line) => text!("rows-refused", line = line, cause = cause).into(),
            None => cause.into(),
        }
    }
}

impl From<Exhausted> for Refusal {
    fn from(_: Exhausted) -> Self {
        text!("refused-too-heavy").into()
    }
}

impl From<Text> for Refusal {
    fn from(cause: Text) -> Self {
        Self(vec![cause])
    }
}

impl From<&Cause> for Text {
    fn from(cause: &Cause) -> Self {
        let code = |text: &str| Value::Code(clip(text, 60));
        match cause {
            Cause::NotACheck => text!("mistake-not-a-check"),
            Cause::BookTable => text!("mistake-book-table"),
            Cause::NumberMissing => text!("mistake-number-missing"),
            Cause::TooMuchWork => text!("mistake-too-much-work"),
            Cause::Suggesting(mended) => text!("mistake-did-you-mean", mended = code(mended)),
            Cause::Named(name) => Self::of_family("mistake", name),
            Cause::OutOfRange(OutOfRange(limit)) => Self::of_family("limit", limit.name)
                .with("min", limit.min)
                .with("max", limit.max),
            Cause::Ambiguous(mended) => text!("mistake-ambiguous", mended = code(mended)),
            Cause::UnclearName(names) => {
                text!("mistake-unclear-name", names = Value::clipped(names, 60))
            }
            Cause::UnknownRule(word) => text!("mistake-unknown-rule", word = code(word)),
            Cause::Lacking(value) => text!("mistake-lacking", value = *value),
            Cause::Unsaid(word) => text!("mistake-unsaid", word = *word),
            Cause::Unsupported(word) => text!("mistake-unsupported", word = code(word)),
            Cause::WhichGame(games) => {
                let names = games
                    .iter()
                    .map(|&game| Self::name_of(GameLabel::Listed(game)));
                text!("mistake-which-game", games = Value::list(names))
            }
            Cause::UnsetVariable(name) => text!("mistake-unset-variable", name = code(name)),
            Cause::CircularVariable(name) => text!("mistake-circular-variable", name = code(name)),
        }
    }
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Text::from(&cause).into()
    }
}

impl From<OutOfRange> for Refusal {
    fn from(error: OutOfRange) -> Self {
        Cause::from(error).into()
    }
}

impl From<Mistake> for Refusal {
    fn from(mistake: Mistake) -> Self {
        const CONTEXT: usize = 24;
        let (before, after) = mistake
            .text
            .split_at_checked(mistake.at)
            .unwrap_or(("", &mistake.text));
        let hidden = before.chars().count().saturating_sub(CONTEXT);
        let ellipsis = if hidden > 0 { "…" } else { "" };
        let before: String = before.chars().skip(hidden).collect();
        let place = Value::Code(format!("{ellipsis}{before}▶{}", clip(after, CONTEXT)));
        if let Cause::BookTable | Cause::Lacking(_) | Cause::WhichGame(_) = mistake.cause {
            return mistake.cause.into();
        }
        if let Cause::UnknownRule(_) | Cause::Unsaid(_) = mistake.cause {
            return Self(vec![
                Text::from(&mistake.cause),
                Text::about(mistake.game, "rules"),
            ]);
        }
        let example = Text::example_of(mistake.game);
        Self(vec![
            Text::from(&mistake.cause),
            text!("mistake-place", place = place),
            text!("mistake-example", example = example),
        ])
    }
}

impl From<PaletteError> for Refusal {
    fn from(error: PaletteError) -> Self {
        match error {
            PaletteError::OutOfRange(error) => error.into(),
            PaletteError::TooMuchWork => Cause::TooMuchWork.into(),
            PaletteError::Circular(name) => Cause::CircularVariable(name).into(),
        }
    }
}

impl From<ScriptError> for Refusal {
    fn from(error: ScriptError) -> Self {
        Self::from(match error {
            ScriptError::TooFew { given, sides } => {
                text!("faces-too-few", given = given, sides = sides)
            }
            ScriptError::TooMany { given, used } => {
                text!("faces-too-many", given = given, used = used)
            }
            ScriptError::NoSuchFace {
                position,
                face,
                sides,
            } => {
                text!(
                    "faces-impossible",
                    position = position,
                    face = face,
                    sides = sides
                )
            }
        })
    }
}
