//! The lines that an export adds, so that it reads back unchanged. Other tools see headings.

use crate::notation::{Origin, Vintage};

/// Names the next line, for a preset that `check name` wouldn't carry.
pub const NAME_MARK: &str = "### name:";
/// Says how the lines below it are read: a game and a vintage, or `any` for a preset that records neither.
const GAME_MARK: &str = "### game:";

pub fn origin_line(origin: Option<&Origin>) -> String {
    match origin {
        Some(Origin { game, vintage }) => format!("{GAME_MARK} {game} {}\n", vintage.0),
        None => format!("{GAME_MARK} any\n"),
    }
}

/// `None` for any other line.
pub fn read_origin_line(line: &str) -> Option<Option<Origin>> {
    let words = line.strip_prefix(GAME_MARK)?.trim();
    if words == "any" {
        return Some(None);
    }
    let (game, vintage) = words.split_once(' ')?;
    let vintage = Vintage(vintage.parse().ok()?).clamp(Vintage::FIRST, Vintage::LATEST);
    Some(Some(Origin {
        game: game.to_owned(),
        vintage,
    }))
}
