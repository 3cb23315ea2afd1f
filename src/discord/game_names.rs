//! Finding a game by whatever a player calls it. There are too many for a list of choices.

use crate::answer::{Language, Refusal, Text, Value};
use crate::catalog::Game;
use crate::games::CATALOG;
use crate::notation::name_key;

pub fn title(game: &Game, language: Language) -> String {
    language.plain().say(&Text::name_of(game.grammar.label()))
}

/// Without the dots and spaces that people leave out of `ソード・ワールド2.5`.
fn key(name: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric();
    // Katakana may be typed as hiragana.
    let as_katakana = |c| match c {
        'ぁ'..='ゖ' => char::from_u32(c as u32 + ('ァ' as u32 - 'ぁ' as u32)).unwrap_or(c),
        _ => c,
    };
    name_key(name)
        .chars()
        .filter(is_kept)
        .map(as_katakana)
        .collect()
}

/// Its name, BCDice's id and its title in each language.
fn keys_of(game: &Game) -> Vec<String> {
    let titles = Language::ALL.map(|language| title(game, language));
    let ids = game.grammar.bcdice_id.into_iter().chain([game.name()]);
    ids.chain(titles.iter().map(String::as_str))
        .map(key)
        .collect()
}

/// Those with a name that holds what has been typed, in the catalog's order.
pub fn holding(typed: &str) -> Vec<&'static Game> {
    let wanted = key(typed);
    let mut games = CATALOG.games().to_vec();
    games.retain(|game| keys_of(game).iter().any(|name| name.contains(&wanted)));
    games
}

/// By any of its names in full, or by a part that fits it alone.
pub fn find(typed: &str) -> Result<&'static Game, Refusal> {
    if let Some(game) = CATALOG.game_called(typed) {
        return Ok(game);
    }
    let (wanted, alike) = (key(typed), holding(typed));
    let exact = alike.iter().find(|game| keys_of(game).contains(&wanted));
    let name = Value::clipped(typed, 40);
    match (exact, &alike[..]) {
        (Some(game), _) | (None, [game]) => Ok(game),
        (None, []) => Err(text!("game-unknown", name = name).into()),
        (None, several) => {
            let titles = several
                .iter()
                .map(|game| Text::name_of(game.grammar.label()).into());
            Err(text!(
                "game-unclear",
                name = name,
                games = Value::at_most(5, titles.collect())
            )
            .into())
        }
    }
}
