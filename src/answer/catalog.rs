//! What a game hands to the engine, and the list of those that it was handed.

use super::Advise;
use super::character::{CharacterAdvice, Perform, Show, Silent};
use super::compare::Compare;
use super::difficulty::Difficulty;
use super::question::{Declaration, Kind};
use crate::character::{Character, CharacterRules, Playing};
use crate::notation::{Check, Dialect, GameCheck, Grammar, Vintage};

pub struct Game {
    pub grammar: &'static Grammar,
    pub questions: &'static [&'static Kind],
    pub characters: &'static dyn CharacterAdvice,
    advice: fn(&Check) -> Option<&dyn Advise>,
}

impl Game {
    /// `C` is the type that the grammar's checks have.
    pub const fn new<C: GameCheck + Advise>(
        grammar: &'static Grammar,
        questions: &'static [&'static Kind],
    ) -> Self {
        Self {
            grammar,
            questions,
            characters: &Silent,
            advice: |check| Some(check.downcast::<C>()?),
        }
    }

    /// For a game whose checks are of several types.
    pub const fn advised_by(self, advice: fn(&Check) -> Option<&dyn Advise>) -> Self {
        Self { advice, ..self }
    }

    pub const fn with_characters(self, characters: &'static dyn CharacterAdvice) -> Self {
        Self { characters, ..self }
    }

    pub fn name(&self) -> &'static str {
        self.grammar.name
    }
}

pub struct Catalog {
    games: &'static [&'static Game],
    grammars: Vec<&'static Grammar>,
    default: &'static Game,
}

impl Catalog {
    /// `default` is played where nobody has said what is.
    pub fn new(games: &'static [&'static Game], default: &'static Game) -> Self {
        Self {
            games,
            grammars: games.iter().map(|game| game.grammar).collect(),
            default,
        }
    }

    pub fn games(&self) -> &'static [&'static Game] {
        self.games
    }

    /// For text typed now, where the game of this name is played.
    pub fn dialect(&'static self, played: Option<&str>) -> Dialect {
        let default = self.default.grammar;
        let dialect = Dialect {
            grammars: &self.grammars,
            played: default,
            default,
            vintage: Vintage::LATEST,
        };
        match played.and_then(|name| dialect.grammar_named(name)) {
            Some(grammar) => dialect.playing(grammar),
            None => dialect,
        }
    }

    /// Each game's questions, and then those about any game.
    pub fn questions(&self) -> impl Iterator<Item = &'static Kind> {
        let of_games = self.games.iter().flat_map(|game| game.questions).copied();
        of_games.chain([
            &Compare::KIND,
            &Difficulty::KIND,
            &Perform::KIND,
            &Show::KIND,
        ])
    }

    /// `None` for a question about any game.
    pub fn game_of(&self, question: &Kind) -> Option<&'static Game> {
        self.games
            .iter()
            .copied()
            .find(|game| game.questions.contains(&question))
    }

    /// A game's own question reads its checks as that game's, wherever it is asked.
    pub fn dialect_for(&self, question: &Kind, dialect: Dialect) -> Dialect {
        // One edition's question may be another's too.
        let mut options = question.options.iter();
        if options.any(|option| dialect.played.implied(option.name).is_some()) {
            return dialect;
        }
        match self.game_of(question) {
            Some(game) => dialect.playing(game.grammar),
            None => dialect,
        }
    }

    /// The options that `/settings` can give a value, each once.
    pub fn remembered_options(&self) -> Vec<&'static Declaration> {
        let mut found: Vec<&Declaration> = Vec::new();
        for option in self.questions().flat_map(|kind| kind.options) {
            if option.remembered && found.iter().all(|other| other.name != option.name) {
                found.push(option);
            }
        }
        found
    }

    pub fn characters_named(&self, game: &str) -> &'static dyn CharacterAdvice {
        let found = self.games.iter().find(|each| each.name() == game);
        found.unwrap_or(&self.default).characters
    }

    pub fn characters_of(&self, who: &Playing) -> &'static dyn CharacterAdvice {
        self.characters_named(&who.character.sheet.game)
    }

    pub fn character_rules(&self) -> Vec<(&'static str, &'static dyn CharacterRules)> {
        self.games
            .iter()
            .map(|game| (game.name(), game.characters as &dyn CharacterRules))
            .collect()
    }

    pub fn playing(&'static self, character: Character) -> Playing {
        let rules = self.characters_named(&character.sheet.game);
        Playing::new(character, rules, self.dialect(None))
    }

    pub fn advice<'a>(&self, check: &'a Check) -> Option<&'a dyn Advise> {
        self.games.iter().find_map(|game| (game.advice)(check))
    }
}
