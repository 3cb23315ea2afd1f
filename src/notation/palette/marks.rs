//! The lines that an export adds, so that it reads back unchanged. Other tools see headings.

use crate::notation::{NotationVersion, Origin};

/// Names the next line, for a preset that `check name` wouldn't carry.
pub const NAME_MARK: &str = "### name:";
/// Says how the lines below it are read: a game and a version, or `any` for a preset that records neither.
const GAME_MARK: &str = "### game:";

pub fn origin_line(Origin { game, version }: &Origin) -> String {
    match game {
        Some(game) => format!("{GAME_MARK} {game} {}\n", version.0),
        None => format!("{GAME_MARK} any\n"),
    }
}

/// `None` for any other line.
pub fn read_origin_line(line: &str) -> Option<Origin> {
    let words = line.strip_prefix(GAME_MARK)?.trim();
    if words == "any" {
        return Some(Origin {
            game: None,
            version: NotationVersion::FIRST,
        });
    }
    let (game, version) = words.split_once(' ')?;
    let version = NotationVersion(version.parse().ok()?)
        .clamp(NotationVersion::FIRST, NotationVersion::LATEST);
    Some(Origin {
        game: Some(game.to_owned()),
        version,
    })
}
