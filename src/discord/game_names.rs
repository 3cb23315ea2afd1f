//! Finding a game by whatever a player calls it. There are too many for a list of choices.

use crate::answer::{Language, Refusal, Text, Value};
use crate::bcdice::ListedSystem;
use crate::catalog::Game;
use crate::games::CATALOG;
use crate::notation::name_key;
use crate::play::Play;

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
    // A book's full title holds its game's name: `永い後日談のネクロニカ`.
    let is_in_title =
        |name: &str| !name.is_ascii() && name.chars().count() > 4 && wanted.ends_with(name);
    games.retain(|game| {
        keys_of(game)
            .iter()
            .any(|name| name.contains(&wanted) || is_in_title(name))
    });
    games
}

/// BCDice's that aren't ours too, and whose id, name or reading holds what has been typed.
pub fn remote_holding<'a>(typed: &str, listed: &'a [ListedSystem]) -> Vec<&'a ListedSystem> {
    let wanted = key(typed);
    let holds = |system: &&ListedSystem| {
        remote_keys(system)
            .iter()
            .any(|name| name.contains(&wanted))
    };
    let others = listed
        .iter()
        .filter(|system| CATALOG.game_called(&system.id).is_none());
    others.filter(holds).collect()
}

fn remote_keys(system: &ListedSystem) -> [String; 3] {
    [&system.id, &system.name, &system.sort_key].map(|name| key(name))
}

#[derive(Clone)]
pub enum Found {
    Ours(&'static Game),
    Remote(ListedSystem),
}

impl Found {
    /// As settings keep it.
    pub fn name(&self) -> &str {
        match self {
            Self::Ours(game) => game.name(),
            Self::Remote(system) => &system.id,
        }
    }

    fn is_called(&self, wanted: &String) -> bool {
        match self {
            Self::Ours(game) => keys_of(game).contains(wanted),
            Self::Remote(system) => remote_keys(system).contains(wanted),
        }
    }

    fn title(&self) -> Value {
        match self {
            Self::Ours(game) => Text::name_of(game.grammar.label()).into(),
            Self::Remote(system) => Value::clipped(&system.name, 40),
        }
    }
}

/// By any of its names in full, or by a part that fits it alone.
fn find_among(typed: &str, listed: &[ListedSystem]) -> Result<Found, Refusal> {
    let ours = holding(typed).into_iter().map(Found::Ours);
    let remote = remote_holding(typed, listed)
        .into_iter()
        .cloned()
        .map(Found::Remote);
    let alike: Vec<_> = ours.chain(remote).collect();
    let wanted = key(typed);
    let by_id = alike.iter().find(|game| game.name() == typed);
    let exact = by_id.or_else(|| alike.iter().find(|game| game.is_called(&wanted)));
    let name = Value::clipped(typed, 40);
    match (exact, &alike[..]) {
        (Some(game), _) | (None, [game]) => Ok(game.clone()),
        (None, []) => Err(text!("game-unknown", name = name).into()),
        (None, several) => {
            let games = Value::at_most(5, several.iter().map(Found::title).collect());
            Err(text!("game-unclear", name = name, games = games).into())
        }
    }
}

/// Of our games.
pub fn find(typed: &str) -> Result<&'static Game, Refusal> {
    match CATALOG.game_called(typed) {
        Some(game) => Ok(game),
        None => Ok(CATALOG.game_named(find_among(typed, &[])?.name())),
    }
}

/// Of ours and BCDice's, for an option that may be left out. One of ours by its full name waits for nothing.
pub async fn find_any(typed: Option<&str>, play: &Play) -> Result<Option<Found>, Refusal> {
    let Some(typed) = typed else { return Ok(None) };
    let ours = find(typed).map(Found::Ours);
    let is_exact = ours.as_ref().is_ok_and(|game| game.is_called(&key(typed)));
    let Some(api) = play.bcdice.as_ref().filter(|_| !is_exact) else {
        return ours.map(Some);
    };
    match api.list().await {
        Ok(listed) => find_among(typed, &listed).map(Some),
        Err(_) => ours
            .map(Some)
            .map_err(|refusal| refusal.with(text!("remote-list-not-read"))),
    }
}

/// Of the game that a setting names.
pub fn title_of_setting(name: &str, play: &Play, language: Language) -> String {
    if let Some(game) = CATALOG.game_called(name) {
        return title(game, language);
    }
    let listed = play
        .bcdice
        .as_ref()
        .and_then(|api| api.known_list())
        .unwrap_or_default();
    let system = listed.iter().find(|system| system.id == name);
    system.map_or(name, |system| &system.name).to_owned()
}
