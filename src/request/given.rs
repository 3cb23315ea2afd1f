//! Checks and options' values, as buttons and the store hold them.

use super::codec::{Coded, Decoder, Encoder};
use crate::answer::question::Given;
use crate::games::CATALOG;
use crate::notation::{Check, Line};

const BETWEEN_LINES: &str = " · ";

/// The lines' games go in the mark, so that the text reads as a player would type it.
fn write_lines(mark: &str, lines: &[Line], out: &mut Encoder) {
    let mut games = Vec::new();
    let mut texts = Vec::new();
    for line in lines {
        let stored = line.to_stored();
        let (game, text) = stored.split_once(':').unwrap_or_default();
        games.push(game.to_owned());
        texts.push(text.replace('·', "··"));
    }
    // The last game that is named holds for the lines after it.
    while matches!(&games[..], [.., before, last] if before == last) {
        games.pop();
    }
    out.text(
        &format!("{mark}{}:", games.join(",")),
        &texts.join(BETWEEN_LINES),
    );
}

fn read_lines(field: &str, input: &Decoder) -> Option<Vec<Line>> {
    let (games, written) = field.split_once(':')?;
    let mut games = games.split(',');
    let mut game = "";
    let mut lines = Vec::new();
    for text in input.text(written)?.split_terminator(BETWEEN_LINES) {
        game = games.next().unwrap_or(game);
        let stored = format!("{game}:{}", text.replace("··", "·"));
        lines.push(Line::from_stored(&stored, CATALOG.dialect(None)).ok()?);
    }
    Some(lines)
}

impl Coded for Check {
    fn write(&self, out: &mut Encoder) {
        write_lines("", &[self.clone().into()], out);
    }

    fn read(input: &mut Decoder) -> Option<Self> {
        let field = input.field()?;
        Some(read_lines(field, input)?.pop()?.check)
    }
}

/// Each value's first character says what it is.
impl Coded for Given {
    fn write(&self, out: &mut Encoder) {
        match self {
            Self::LeftOut => out.field(""),
            Self::Nothing => out.field("n"),
            Self::Number(number) => out.field(number.to_string()),
            Self::Switch(on) => out.field(if *on { "t" } else { "f" }),
            Self::Word(word) => out.text("'", word),
            Self::Typed(text) => out.text("?", text),
            Self::Check(check) => write_lines("=", &[check.clone().into()], out),
            Self::Lines(lines) => write_lines("[", lines, out),
        }
    }

    fn read(input: &mut Decoder) -> Option<Self> {
        let field = input.field()?;
        Some(match field.split_at_checked(1) {
            None if field.is_empty() => Self::LeftOut,
            Some(("n", "")) => Self::Nothing,
            Some((switch @ ("t" | "f"), "")) => Self::Switch(switch == "t"),
            Some(("'", word)) => Self::Word(input.text(word)?),
            Some(("?", text)) => Self::Typed(input.text(text)?),
            Some(("=", check)) => Self::Check(read_lines(check, input)?.pop()?.check),
            Some(("[", lines)) => Self::Lines(read_lines(lines, input)?),
            _ => Self::Number(field.parse().ok()?),
        })
    }
}

/// They come last in a code, and so need no count.
pub(super) fn read_the_rest(input: &mut Decoder) -> Option<Vec<Given>> {
    let mut values = Vec::new();
    while !input.is_finished() {
        values.push(Given::read(input)?);
    }
    Some(values)
}
